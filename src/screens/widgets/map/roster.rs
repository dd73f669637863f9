//! The list of what is on the floor: each kind of thing once, with its price.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::glyph::Symbol;
use super::price_tag::PriceTag;
use super::row::{Row, draw_rows};
use super::survey::Survey;
use crate::content::capitalise;
use crate::narration::{Ink, Line, Tone, look};
use crate::rules::crawl::{Pos, Reward, Tile, Treasure};
use crate::screens::paint::theme::FAINT;
use crate::screens::paint::{Canvas, TerminalCaps};

/// Things with one glyph, and for enemies one price.
struct Group {
    first: Pos,
    count: usize,
    tile: Tile,
    tag: Option<PriceTag>,
}

/// Fills `area`, enemies first, and says how many had no room on the border under it, if it has that to itself.
/// The order does not depend on where he stands, so a step leaves it alone.
pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    survey: Survey,
    caps: TerminalCaps,
    has_the_border: bool,
) {
    let most = usize::from(area.height);
    let crawl = survey.crawl();
    let mut groups: Vec<Group> = Vec::new();
    for (pos, forecast) in survey.things {
        let tile = crawl.tile(*pos);
        let tag = survey.tag(*pos, forecast.as_ref());
        match groups
            .iter_mut()
            .find(|group| group.tile == tile && group.tag == tag)
        {
            Some(group) => {
                group.count += 1;
                group.first = group.first.min(*pos);
            }
            None => groups.push(Group {
                first: *pos,
                count: 1,
                tile,
                tag,
            }),
        }
    }
    groups.sort_by_key(|group| {
        let price = group.tag.map(|tag| (tag.is_a_guess(), tag.price));
        (rank(group.tile), price, group.first)
    });
    let left_out = groups.len().saturating_sub(most);
    groups.truncate(most);
    let rows: Vec<Row> = groups.iter().map(|group| group.row(survey, caps)).collect();
    draw_rows(frame, area, &rows);
    if left_out > 0 && most > 0 && has_the_border {
        let border = Rect {
            y: area.bottom(),
            ..area
        };
        frame.put(border, &format!(" and {left_out} more "), FAINT);
    }
}

fn rank(tile: Tile) -> u8 {
    match tile {
        Tile::Enemy(_) => 0,
        Tile::Challenger(_) => 1,
        Tile::Shop(_) | Tile::Friend(_) => 2,
        Tile::Pickup(_) | Tile::Floor => 3,
        Tile::Gateway | Tile::Stairs(_) => 4,
        _ => 5,
    }
}

impl Group {
    fn row(&self, survey: Survey, caps: TerminalCaps) -> Row {
        let crawl = survey.crawl();
        let mut symbol = Symbol::of(crawl, self.first);
        if let Some(figure) = survey.figure(self.first).filter(|_| caps.is_painted()) {
            symbol = symbol.painted(figure);
        }
        let mut words = self.name(survey);
        if self.count > 1 {
            words += Ink::Aside.on(format!(" ×{}", self.count));
        }
        let row = Row {
            symbol: Some(symbol),
            ..Row::of(words)
        };
        match (self.tag, crawl.prices_left(self.first).first()) {
            (Some(tag), _) => match tag.mana_text() {
                Some(mana) => row.noting(format!("{} {mana}", tag.text()), tag.style()),
                None => row.noting(tag.text(), tag.style()),
            },
            (None, Some(price)) => row.noting(format!("{price} gold"), FAINT),
            (None, None) => row,
        }
    }

    fn name(&self, survey: Survey) -> Line {
        let adventure = survey.map_view.adventure;
        let crawl = adventure.crawl();
        let name = match (
            crawl.enemy(self.first),
            self.tile,
            crawl.treasure(self.first),
        ) {
            (Some(enemy), ..) => enemy.name.to_string(),
            (_, Tile::Pickup(Reward::Fixed(_)), Some(treasure))
                if !matches!(treasure, Treasure::Key { .. }) =>
            {
                capitalise(&look::treasure_name(adventure, treasure))
            }
            _ => look::describe(adventure, self.first, None, None).name,
        };
        Tone::Plain.says(name)
    }
}
