//! What one frame shows of a game: the things in view, their prices, and the one that matters most.

use super::marks::Marks;
use super::price_tag::PriceTag;
use crate::content::art::{Figure, Gallery};
use crate::game::MapView;
use crate::narration::look::{self, Sight};
use crate::players::Odds;
use crate::players::exact::is_exact_at;
use crate::rules::adventure::EncounterKind;
use crate::rules::crawl::{Crawl, Forecast, Pos, Reward, Tile, Treasure};

/// The map and the side panels are both drawn from this, so they cannot disagree.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub map_view: MapView<'a>,
    pub gallery: Gallery<'a>,
    /// All that is in view but the ground, nearest first.
    pub things: &'a [(Pos, Option<Forecast>)],
    pub marks: &'a Marks<'a>,
}

impl<'a> Survey<'a> {
    pub fn crawl(self) -> &'a Crawl {
        self.map_view.adventure.crawl()
    }

    pub fn figure(self, pos: Pos) -> Option<Figure<'a>> {
        let level = self.map_view.adventure.level();
        self.gallery.at(level, self.crawl(), pos)
    }

    /// What is on `pos` in words, without an enemy's prices.
    pub fn sight(self, pos: Pos) -> Sight {
        let adventure = self.map_view.adventure;
        let cache = self.marks.odds_cache;
        let odds = cache.and_then(|cache| cache.odds(adventure, pos));
        look::describe(adventure, pos, None, odds)
    }

    pub fn enemies(self) -> impl Iterator<Item = (Pos, &'a Forecast)> {
        let things = self.things.iter();
        things.filter_map(|(pos, forecast)| Some((*pos, forecast.as_ref()?)))
    }

    pub fn tags(self) -> impl Iterator<Item = (Pos, PriceTag)> {
        let tag = move |(pos, forecast): &(Pos, Option<Forecast>)| {
            Some((*pos, self.tag(*pos, forecast.as_ref())?))
        };
        self.things.iter().filter_map(tag)
    }

    /// An exact encounter has one once it has been worked out. A riddle has none: winning it costs nothing.
    pub fn tag(self, pos: Pos, forecast: Option<&Forecast>) -> Option<PriceTag> {
        if let Some(forecast) = forecast {
            return Some(PriceTag::of(self.crawl(), pos, forecast));
        }
        let adventure = self.map_view.adventure;
        let is_a_fight = !matches!(adventure.encounter_at(pos)?.kind, EncounterKind::Table(_));
        if !(is_a_fight && self.crawl().hero().is_alive() && is_exact_at(adventure, pos)) {
            return None;
        }
        match self.marks.odds_cache?.odds(adventure, pos)? {
            Odds::Exact(price) => Some(PriceTag::of_an_encounter(self.crawl(), price)),
            Odds::Tenths(_) => None,
        }
    }

    /// What is looked at, or else what he is most likely to deal with next.
    pub fn subject(self) -> Option<Pos> {
        let first = |is_wanted: &dyn Fn(Pos, Option<&Forecast>) -> bool| {
            let mut things = self.things.iter();
            things.find_map(|(pos, forecast)| is_wanted(*pos, forecast.as_ref()).then_some(*pos))
        };
        self.marks
            .looked_at()
            .or_else(|| first(&|_, forecast| forecast.is_some_and(|one| one.here.is_some())))
            .or_else(|| first(&|pos, _| self.is_at_hand(pos)))
            .or_else(|| first(&|_, forecast| forecast.is_some_and(|one| one.in_reach)))
            .or_else(|| first(&|pos, _| matches!(self.crawl().tile(pos), Tile::Challenger(_))))
            .or_else(|| first(&|_, forecast| forecast.is_some()))
    }

    fn is_at_hand(self, pos: Pos) -> bool {
        let distance = pos.distance(self.crawl().at());
        match self.crawl().tile(pos) {
            Tile::Challenger(_) => distance <= 3,
            Tile::Enemy(_) | Tile::Pickup(Reward::Fixed(_)) | Tile::Friend(_) => distance <= 1,
            Tile::Shop(_) | Tile::Floor => distance == 0,
            _ => false,
        }
    }

    /// The level as it would be if he took the treasure or the spell on `pos`.
    pub fn if_taken(self, pos: Pos) -> Option<Crawl> {
        let crawl = self.crawl();
        match (crawl.tile(pos), crawl.lying().get(&pos)) {
            _ if !self.map_view.knows(pos) => None,
            (Tile::Pickup(Reward::Fixed(kind)), _) => {
                Some(crawl.if_found(crawl.map().treasure(kind)).0)
            }
            (_, Some(spell)) => Some(crawl.if_bought(&Treasure::Spell(spell.clone()))),
            _ => None,
        }
    }

    /// Each enemy whose price would differ in `supposed`, with its tag as it is and as it would be.
    pub fn changes(self, supposed: &Crawl) -> Vec<(Pos, PriceTag, PriceTag)> {
        let change = |(pos, tag): (Pos, PriceTag)| {
            let price = self.map_view.best_price_in(supposed, pos)?;
            Some((pos, tag, tag.changed_to(price, supposed)?))
        };
        self.tags().filter_map(change).collect()
    }
}
