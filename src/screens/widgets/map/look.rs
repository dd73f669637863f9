//! The panel of the tile that is looked at.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::hero::VITAL_ROWS;
use super::layout::Layout;
use super::links::linked_to;
use super::side_panel::{Describer, divide, put_name};
use crate::narration::Tone;
use crate::narration::crawl::bearing;
use crate::narration::places::floor_number;
use crate::rules::crawl::{Crawl, Opener, Pos, Tile};
use crate::screens::paint::theme::FAINT;
use crate::screens::paint::{Canvas, Cut, wrap, wrap_all};

/// One tile in full. What does not fit `under_hero` takes the log's place, and then most of the hero's.
pub fn draw(frame: &mut Buffer, under_hero: Rect, layout: &Layout, describer: Describer, pos: Pos) {
    let hero_at = describer.crawl().at();
    let title = if pos.floor == hero_at.floor {
        format!("Look: {}", bearing(hero_at, pos))
    } else {
        format!("Look: floor {}", floor_number(pos.floor))
    };
    if !describer.map_view.knows(pos) {
        let inside = divide(frame, under_hero, &title);
        frame.put(inside, "Not seen yet.", FAINT);
        return;
    }
    let forecast = describer.map_view.forecast(pos);
    let mut sight = describer.sight(pos, forecast.as_ref());
    if forecast.is_some_and(|forecast| !forecast.best_stands().is_empty()) {
        sight
            .more
            .push(Tone::Plain.says("( ) marks the best tile to cast from."));
    }

    if let Some(meaning) = meaning_of_braces(describer.crawl(), pos) {
        sight.more.push(Tone::Plain.says(meaning));
    }

    let columns = layout.side.width.saturating_sub(4);
    // The divider, the name and the border take a row each.
    let room = usize::from(under_hero.height.saturating_sub(3));
    let name = wrap(&Tone::Plain.says(sight.name), columns.saturating_sub(2));
    let mut lines = wrap_all(name[1..].iter().chain(&sight.facts), columns);
    let more = wrap_all(&sight.more, columns);
    if lines.len() + more.len() <= room {
        lines.extend(more);
    } else if !more.is_empty() {
        let inside = frame.popup(layout.log, &name[0].text);
        frame.put_lines(inside, &wrap_all(&sight.more, inside.width));
    }

    let area = if lines.len() <= room {
        under_hero
    } else {
        layout.side.skip_top(VITAL_ROWS)
    };
    frame.erase(area.skip_bottom(1).inner(Margin::new(1, 0)));
    let inside = divide(frame, area, &title);
    put_name(frame, inside, describer.crawl(), pos, &name[0].text);
    frame.put_lines(inside.skip_top(1), &lines);
}

/// `None` if the tile is tied to nothing on its floor.
fn meaning_of_braces(crawl: &Crawl, pos: Pos) -> Option<&'static str> {
    if !linked_to(crawl, pos)
        .iter()
        .any(|linked| linked.floor == pos.floor)
    {
        return None;
    }
    Some(match crawl.tile(pos) {
        Tile::Lever(_) => "{ } marks its gates.",
        Tile::Gate {
            opener: Opener::Lever(_),
            ..
        } => "{ } marks its levers.",
        Tile::Gate { .. } => "{ } marks its guards.",
        _ => "{ } marks whom its aura reaches.",
    })
}
