//! What each thing in a run looks like.

use super::{Art, Figure, Prop, Theme, stock};
use crate::content::gifts::GiftEntry;
use crate::content::{Data, PackLevel};
use crate::rules::Appearance;
use crate::rules::adventure::{Encounter, Level};
use crate::rules::battle::Profile;
use crate::rules::cards::{Card, HeroKind};
use crate::rules::crawl::{Crawl, EnemyKind, Pos, Reward, Shop, Tile, Treasure};
use crate::rules::duel::Class;

/// A pack's art, and who wears what. It costs nothing to make.
#[derive(Clone, Copy)]
pub struct Gallery<'a> {
    data: &'a Data,
    /// An ally keeps his looks beyond the level in which he joined.
    levels: &'a [PackLevel],
}

impl<'a> Gallery<'a> {
    pub fn new(data: &'a Data, levels: &'a [PackLevel]) -> Self {
        Self { data, levels }
    }

    pub fn art(self) -> &'a Art {
        self.data.art()
    }

    pub fn prop(self, prop: Prop) -> Figure<'a> {
        self.art().prop(prop)
    }

    pub fn theme(self, level: &Level) -> &'a Theme {
        self.art().theme(level.scenery.theme.as_deref())
    }

    pub fn hero(self, level: &Level) -> Figure<'a> {
        self.figure(Some(&level.scenery.hero), stock::HERO)
    }

    /// What stands or lies on `pos` now, apart from the hero.
    pub fn at(self, level: &Level, crawl: &Crawl, pos: Pos) -> Option<Figure<'a>> {
        let prop = match crawl.tile(pos) {
            Tile::Floor if crawl.lying().contains_key(&pos) => Prop::LyingSpell,
            Tile::Gateway if crawl.living_bosses().next().is_some() => Prop::ShutGateway,
            Tile::Lever(colour) => Prop::Lever {
                colour,
                pulled: crawl.state().pulled[colour],
            },
            tile => return self.tile(level, tile),
        };
        Some(self.prop(prop))
    }

    /// `None` for wall, floor and water, which are the theme's.
    pub fn tile(self, level: &Level, tile: Tile) -> Option<Figure<'a>> {
        let map = &level.map;
        Some(match tile {
            Tile::Wall | Tile::Floor | Tile::Water => return None,
            Tile::Enemy(kind) => self.enemy(map.enemy_kind(kind)),
            Tile::Shop(kind) => self.shop(map.shop(kind)),
            Tile::Friend(id) | Tile::Challenger(id) => self.encounter(level.encounter(id)),
            Tile::Pickup(Reward::Fixed(kind)) => {
                let usual = stock::of_treasure(map.treasure(kind), &level.prizes);
                let given = level.scenery.treasures.get(usize::from(kind));
                self.figure(given.map(|(_, looks)| looks), usual)
            }
            Tile::Pickup(Reward::Key) => self.prop(Prop::Key(Default::default())),
            Tile::Pickup(Reward::Deal) => self.prop(Prop::Chest),
            Tile::Spawn => self.prop(Prop::Spawn),
            Tile::Gateway => self.prop(Prop::Gateway),
            Tile::Door(colour) => self.prop(Prop::Door(colour)),
            Tile::Sign(_) => self.prop(Prop::Sign),
            Tile::Spikes(_) => self.prop(Prop::Spikes),
            Tile::Lever(colour) => self.prop(Prop::Lever {
                colour,
                pulled: false,
            }),
            Tile::Gate { opener, open } => self.prop(Prop::Gate { opener, open }),
            Tile::Stairs(end) => self.prop(Prop::Stairs(end)),
            Tile::Slope(towards) => self.prop(Prop::Slope(towards)),
        })
    }

    pub fn enemy(self, kind: &EnemyKind) -> Figure<'a> {
        self.figure(Some(&kind.appearance), stock::ENEMY)
    }

    pub fn shop(self, shop: &Shop) -> Figure<'a> {
        self.figure(Some(&shop.appearance), stock::SHOP)
    }

    pub fn encounter(self, encounter: &Encounter) -> Figure<'a> {
        self.figure(
            Some(&encounter.appearance),
            stock::of_encounter(&encounter.kind),
        )
    }

    /// A ware, or what a chest holds.
    pub fn treasure(self, level: &Level, treasure: &Treasure) -> Figure<'a> {
        let usual = stock::of_treasure(treasure, &level.prizes);
        let mut all = level.scenery.treasures.iter();
        let given = all.rfind(|(known, _)| known == treasure);
        self.figure(given.map(|(_, looks)| looks), usual)
    }

    /// Not for the hero of an adventure, who is no fighter of the data's.
    pub fn fighter(self, profile: &Profile) -> Figure<'a> {
        let mut sceneries = self.levels.iter().map(|read| &read.level.scenery);
        let in_a_level = sceneries.find_map(|scenery| scenery.fighters.get(&profile.name));
        let in_the_data = || Some(&self.data.party().fighters.get(&profile.name)?.appearance);
        let given = in_a_level.or_else(in_the_data);
        self.figure(given, stock::FIGHTER)
    }

    pub fn class(self, class: &Class) -> Figure<'a> {
        let entry = self.data.duel().classes.get(&class.name);
        let given = entry.map(|entry| &entry.appearance);
        self.figure(given, stock::CLASS)
    }

    pub fn card(self, card: Card) -> Figure<'a> {
        let given = self.data.cards().entry(card).map(|entry| &entry.appearance);
        self.figure(given, stock::of_card(card.kind))
    }

    pub fn gift(self, entry: &GiftEntry) -> Figure<'a> {
        self.figure(Some(&entry.appearance), stock::GIFT)
    }

    pub fn deck_hero(self, kind: HeroKind) -> Figure<'a> {
        self.art().sprite(stock::of_deck_hero(kind)).figure()
    }

    fn figure(self, given: Option<&Appearance>, usual: &str) -> Figure<'a> {
        let name = given.and_then(|given| given.sprite.as_deref());
        let figure = self.art().sprite(name.unwrap_or(usual)).figure();
        match given.and_then(|given| given.colour) {
            Some(colour) => figure.tinted(colour.into()),
            None => figure,
        }
    }
}
