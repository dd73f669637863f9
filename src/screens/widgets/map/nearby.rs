//! The panel of what is in view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::price_tag::short_price;
use super::side_panel::{Describer, divide, put_name};
use crate::narration::Tone;
use crate::narration::look::Sight;
use crate::rules::crawl::{Crawl, Forecast, Pos, Reward, Tile};
use crate::screens::paint::theme::{FAINT, PLAIN};
use crate::screens::paint::{Canvas, Cut, wrap, wrap_all};

/// Many things read alike, so this many are described for each row that there is to fill.
const THINGS_PER_ROW: usize = 8;

/// The order of the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    AtHand,
    Harmless,
    LaterFight,
}

impl Rank {
    fn of(crawl: &Crawl, pos: Pos, forecast: Option<&Forecast>) -> Self {
        let distance = pos.distance(crawl.at());
        match (forecast, crawl.tile(pos)) {
            (Some(forecast), _) if forecast.in_reach => Self::AtHand,
            (_, Tile::Challenger(_)) if distance <= 3 => Self::AtHand,
            (_, Tile::Pickup(Reward::Fixed(_)) | Tile::Friend(_)) if distance <= 1 => Self::AtHand,
            (_, Tile::Shop(_)) if distance == 0 => Self::AtHand,
            (Some(_), _) | (_, Tile::Challenger(_)) => Self::LaterFight,

            (None, _) => Self::Harmless,
        }
    }
}

struct Entry<'a> {
    pos: Pos,
    glyph: char,
    sight: Sight,
    forecast: Option<&'a Forecast>,
}

/// What can be fought now comes first. Each thing gets a row while they last, and then its facts.
pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    describer: Describer,
    things: &[(Pos, Option<Forecast>)],
) {
    let mut rest = divide(frame, area, "Nearby");
    let entries = entries(describer, things, rest.height.into());
    for (place, entry) in entries.iter().enumerate() {
        let later = entries[place + 1..].iter();
        let enemies_to_come = later.filter(|entry| entry.is_enemy_in_reach()).count();
        let has_room = 1 + entry.sight.facts.len() + enemies_to_come <= usize::from(rest.height);
        rest = if place == 0 || has_room {
            entry.draw_whole(frame, rest, describer.crawl())
        } else {
            entry.draw_brief(frame, rest, describer.crawl())
        };
    }
}

fn entries<'a>(
    describer: Describer,
    things: &'a [(Pos, Option<Forecast>)],
    rows: usize,
) -> Vec<Entry<'a>> {
    let crawl = describer.crawl();
    let mut ranked: Vec<_> = things.iter().collect();
    ranked.sort_by_key(|(pos, forecast)| Rank::of(crawl, *pos, forecast.as_ref()));
    let mut entries: Vec<Entry> = Vec::new();
    for (pos, forecast) in ranked.into_iter().take(THINGS_PER_ROW * rows) {
        let entry = Entry {
            pos: *pos,
            glyph: crawl.glyph(*pos),
            sight: describer.sight(*pos, forecast.as_ref()),
            forecast: forecast.as_ref(),
        };
        if !entries.iter().any(|listed| listed.reads_like(&entry)) {
            entries.push(entry);
        }
    }
    entries
}

impl Entry<'_> {
    fn is_enemy_in_reach(&self) -> bool {
        self.forecast.is_some_and(|forecast| forecast.in_reach)
    }

    fn reads_like(&self, other: &Self) -> bool {
        self.glyph == other.glyph
            && self.sight.name == other.sight.name
            && self.sight.facts == other.sight.facts
    }

    /// Gives the area under it.
    fn draw_whole(&self, frame: &mut Buffer, area: Rect, crawl: &Crawl) -> Rect {
        let indented = area.skip_top(1).skip_left(2);
        let name = wrap(&Tone::Plain.says(&self.sight.name), indented.width);
        put_name(frame, area, crawl, self.pos, &name[0].text);
        let facts = wrap_all(name[1..].iter().chain(&self.sight.facts), indented.width);
        frame.put_lines(indented, &facts);
        area.skip_top(1).skip_top(facts.len() as u16)
    }

    /// Takes one row, and gives the area under it.
    fn draw_brief(&self, frame: &mut Buffer, area: Rect, crawl: &Crawl) -> Rect {
        let mut row = area.row(0);
        if let Some(forecast) = self.forecast {
            let style = if forecast.in_reach { PLAIN } else { FAINT };
            row = frame.put_right(row, &format!(" {}", both_prices(forecast)), style);
        }
        let wrapped = wrap(&Tone::Plain.says(&self.sight.name), area.skip_left(2).width);
        let name: &str = match crawl.enemy(self.pos) {
            Some(enemy) => &enemy.name,
            None => &wrapped[0].text,
        };
        put_name(frame, row, crawl, self.pos, name);
        area.skip_top(1)
    }
}

/// `-20/-60`: of casting, and of walking in.
fn both_prices(forecast: &Forecast) -> String {
    let prices = forecast.unhurried();
    let walk_in = short_price(prices.walk_in);
    match &prices.cast {
        Some((cast, _)) => format!("{}/{walk_in}", short_price(*cast)),
        None => walk_in,
    }
}
