//! What the side panel says about one tile.

use super::glyph::arrow;
use super::links::meaning_of_links;
use super::price_tag::{Band, PriceTag};
use super::row::Row;
use super::survey::Survey;
use crate::content::art::Figure;
use crate::content::capitalise;
use crate::game::keys::Intent;
use crate::narration::look;
use crate::narration::prices::{self, Way};
use crate::narration::{Ink, Line, Tone};
use crate::rules::crawl::{Boost, Command, Crawl, Direction, Forecast, Pos, Price};
use crate::screens::paint::theme::MAGIC;

/// How many changed prices are listed for one treasure.
const MOST_CHANGES: usize = 6;

/// One tile in full, most wanted first.
#[derive(Default)]
pub struct Card<'a> {
    pub name: String,
    pub figure: Option<Figure<'a>>,
    /// Short, to go beside the portrait.
    pub facts: Vec<Line>,
    /// The ways into a fight, or what a treasure would do to the prices.
    pub prices: Vec<Row>,
    pub more: Vec<Line>,
}

impl<'a> Card<'a> {
    pub fn of(survey: Survey<'a>, pos: Pos) -> Self {
        if !survey.map_view.knows(pos) {
            return Self {
                name: "Not seen yet".into(),
                ..Self::default()
            };
        }
        let sight = survey.sight(pos);
        let mut card = Self {
            name: sight.name,
            figure: survey.figure(pos),
            facts: sight.facts,
            prices: what_would_change(survey, pos),
            more: sight.more,
        };
        if let Some(enemy) = survey.crawl().opponent(pos) {
            card.name = enemy.name.to_string();
            let numbers = [("Health", enemy.health()), ("Hits", enemy.melee())];
            let numbers =
                numbers.map(|(name, number)| plain(format!("{name} ")) + Ink::Thing.on(number));
            card.facts.splice(0..0, numbers);
        }
        if let Some((_, forecast)) = survey.enemies().find(|&(enemy, _)| enemy == pos) {
            card.prices = ways(survey, pos, forecast);
        }
        if survey.marks.looked_at().is_some() {
            card.more
                .extend(meaning_of_links(survey.crawl(), pos).map(plain));
        }
        card
    }
}

fn plain(words: impl Into<String>) -> Line {
    Tone::Plain.says(words)
}

fn priced(words: Line, price: Price, crawl: &Crawl) -> Row {
    Row::of(words).noting(prices::price(price), Band::of(price, crawl).style())
}

/// Each has its key before it, if that key would start the fight now.
fn ways(survey: Survey, pos: Pos, forecast: &Forecast) -> Vec<Row> {
    let crawl = survey.crawl();
    let leads_to_it = |&towards: &Direction| {
        let target = crawl.target(Command::Step(towards));
        target.is_some_and(|target| target.at == pos)
    };
    let key_for = |way| match way {
        Way::Cast | Way::CastHere if forecast.here.is_some() => {
            Some(survey.marks.keys?.first_name(Intent::Cast))
        }
        Way::WalkIn => Some(arrow(Direction::ALL.into_iter().find(leads_to_it)?).into()),
        _ => None,
    };
    let mut rows = Vec::new();
    for (way, price) in prices::ways(forecast) {
        let words = match key_for(way) {
            Some(key) => Ink::Key.on(key) + " " + plain(way.words(", ")),
            None => plain(way.words(", ")),
        };
        rows.push(priced(words, price, crawl));
    }
    if let Some(mana) = PriceTag::of(crawl, pos, forecast).mana {
        rows.push(Row::of(Ink::Aside.on("at best, with")).noting(format!("{mana} mana"), MAGIC));
    }
    if !forecast.in_reach {
        rows.push(Row::of(Ink::Aside.on("~ a guess until in reach")));
    }
    rows
}

/// The least that he would have to gain for the enemy on `pos` to cost less. It is slow, so ask only if there is room.
pub fn breakpoints(survey: Survey, pos: Pos) -> Vec<Row> {
    let crawl = survey.crawl();
    let price = |boosted: &Crawl| survey.map_view.best_price_in(boosted, pos);
    let mut rows = Vec::new();
    for breakpoint in crawl.breakpoints(pos, price) {
        let what = match breakpoint.boost {
            Boost::Weapon => " weapon ",
            Boost::Spell => " spell ",
            Boost::Armour => " armour ",
        };
        let words = plain(what) + Ink::Gain.on(format!("+{}", breakpoint.extra));
        let band = Band::of(Price::Health(breakpoint.after), crawl);
        rows.push(Row::of(words).noting(format!("costs {}", breakpoint.after), band.style()));
    }
    if !rows.is_empty() {
        rows.insert(0, Row::of(Ink::Aside.on("Cheaper with")));
    }
    rows
}

/// For a chest, a spell on the floor, or each ware of a shop.
fn what_would_change(survey: Survey, pos: Pos) -> Vec<Row> {
    let crawl = survey.crawl();
    let mut rows = Vec::new();
    let mut list = |heading: String, supposed: &Crawl| {
        let changes = changes(survey, supposed);
        if !changes.is_empty() {
            rows.push(Row::of(Ink::Aside.on(heading)));
            rows.extend(changes);
        }
    };
    if let Some(supposed) = survey.if_taken(pos) {
        list("If you take it".into(), &supposed);
    }
    if let Some(shop) = crawl
        .shop_at(pos)
        .filter(|_| !crawl.prices_left(pos).is_empty())
    {
        for ware in &shop.wares {
            let name = look::treasure_name(survey.map_view.adventure, ware);
            list(capitalise(&name), &crawl.if_bought(ware));
        }
    }
    rows
}

fn changes(survey: Survey, supposed: &Crawl) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (pos, before, after) in survey.changes(supposed) {
        let Some(enemy) = survey.crawl().enemy(pos) else {
            continue;
        };
        let note = format!("{} {}", before.text(), after.text());
        let row = Row::of(plain(format!(" {}", enemy.name))).noting(note, after.band.style());
        let is_listed = |other: &Row| other.words == row.words && other.note == row.note;
        if rows.len() < MOST_CHANGES && !rows.iter().any(is_listed) {
            rows.push(row);
        }
    }
    rows
}
