//! The border round the floor, and what is written on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::glyph::arrow;
use super::layout::Layout;
use super::price_tag;
use super::survey::Survey;
use crate::game::Game;
use crate::narration::places::floor_title;
use crate::rules::crawl::{Crawl, Direction, Walk};
use crate::screens::paint::theme::{BAD, BORDER, FAINT, MAGIC, NOTICE};
use crate::screens::paint::{Canvas, Cut, width};

/// What the border says that can change from one step to the next.
#[derive(Clone, PartialEq, Eq)]
pub struct Legend {
    pub tolls: Option<String>,
    pub has_bands: bool,
    /// How the best tile to cast from is marked, if one is.
    pub stand: Option<&'static str>,
    pub is_searching: bool,
}

pub fn draw(frame: &mut Buffer, layout: &Layout, game: &Game, survey: Survey, legend: &Legend) {
    let title = match floor_title(survey.crawl().map(), survey.map_view.floor()) {
        Some(floor_title) => format!("{floor_title} · {}", game.heading()),
        None => game.heading(),
    };
    let panel = layout.map;
    frame.frame(panel, &title);
    if layout.ground.width == panel.width {
        frame.erase(layout.ground);
    }
    let mut beside_the_title = panel.row(0).skip_right(2).skip_left(width(&title) + 4);
    let has_a_lower_border = layout.ground.bottom() < panel.bottom();
    if !has_a_lower_border {
        open_at_the_bottom(frame, panel);
    }
    let mut border = if has_a_lower_border {
        // The arrow for more rows has the left end.
        panel.last_row().skip_right(2).skip_left(4)
    } else {
        beside_the_title
    };
    if let Some(tolls) = &legend.tolls {
        border = frame.put(border, tolls, BAD);
    }
    let par = survey.map_view.adventure.level().par;
    let par = par.map(|par| format!(" par: keep {par} health "));
    let stand = legend
        .stand
        .map(|mark| format!(" {mark} best place to cast "));
    // The bands need most of the lower border.
    let place = if legend.has_bands && has_a_lower_border {
        &mut beside_the_title
    } else {
        &mut border
    };
    let stand = stand.filter(|stand| width(stand) <= place.width);
    let room = place.width - stand.as_deref().map_or(0, width);
    if let Some(par) = par.filter(|par| width(par) <= room) {
        *place = frame.put_right(*place, &par, FAINT);
    }
    if let Some(stand) = stand {
        *place = frame.put_right(*place, &stand, MAGIC);
    }
    if legend.is_searching {
        frame.put_right(border, " solving… ", NOTICE);
    } else if legend.has_bands {
        price_tag::draw_legend(frame, border);
    }
}

/// The floor has the last row, where scraps of the border would show through it.
fn open_at_the_bottom(frame: &mut Buffer, panel: Rect) {
    let gap = " ".repeat(panel.width.saturating_sub(2).into());
    frame.put(panel.last_row(), &format!("│{gap}│"), BORDER);
}

/// What spikes and gazes would take from his next step, such as ` → costs 5 `. On a tile, it would be taken for a price.
pub fn tolls_next_door(crawl: &Crawl) -> Option<String> {
    let mut tolls = String::new();
    for towards in Direction::ALL {
        let toll = match crawl.walk(crawl.at(), towards) {
            Ok(Walk::Pass(way)) => crawl.toll(crawl.map().landing(way.onto)),
            Ok(Walk::Clear(onto)) => crawl.toll(onto),
            _ => continue,
        };
        if !toll.is_zero() {
            tolls += &format!(" {} costs {toll} ", arrow(towards));
        }
    }
    (!tolls.is_empty()).then_some(tolls)
}
