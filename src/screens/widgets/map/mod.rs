//! The map with its panels: the hero, what is nearby or looked at, and the log.

mod glyph;
mod hero;
mod layout;
mod links;
mod look;
mod marks;
mod nearby;
mod price_tag;
mod side_panel;
mod tiles;
mod viewport;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

pub use marks::Marks;
pub use viewport::Viewport;

use super::log_view::{self, LogView};
use crate::game::Game;
use crate::narration::places::floor_title;
use crate::rules::crawl::{Crawl, Forecast, Pos};
use crate::screens::paint::theme::{FAINT, NOTICE};
use crate::screens::paint::{Canvas, Cut};
use layout::Layout;
use price_tag::PriceTag;
use side_panel::Describer;

/// Gives the area of the map's own panel.
pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    game: &Game,
    viewport: &mut Viewport,
    log: &mut LogView,
    marks: &Marks,
) -> Rect {
    let Some(map_view) = game.map_view() else {
        return area;
    };
    let adventure = map_view.adventure;
    let crawl = adventure.crawl();
    let followed = marks.cursor.unwrap_or(crawl.at());
    let map_view = map_view.of_floor(followed.floor).unwrap_or(map_view);
    let floor = crawl.map().floor(followed.floor);
    let layout = Layout::of(area, floor, log_view::rows_wanted(game, area.width));

    let title = match floor_title(crawl.map(), followed.floor) {
        Some(floor_title) => format!("{floor_title} · {}", game.heading()),
        None => game.heading(),
    };
    frame.frame(layout.map, &title);
    let inside = layout.map.inner(Margin::new(1, 1));
    viewport.follow(followed, crawl.map(), inside, layout.scale);
    let things = map_view.visible(viewport.rows(), viewport.columns());
    tiles::draw(frame, viewport, map_view, &things, marks);
    viewport.draw_arrows(frame, layout.map, floor);

    let mut border = layout.map.last_row().skip_right(2);
    if let Some(par) = adventure.level().par {
        border = frame.put_right(border, &format!(" par {par} health "), FAINT);
    }
    if marks.is_searching {
        frame.put_right(border, " solving… ", NOTICE);
    } else if shows_a_band(&things, viewport, crawl) {
        // The arrow for more rows has the left end.
        price_tag::draw_legend(frame, border.skip_left(4));
    }

    let under_hero = hero::draw(frame, layout.side, adventure);
    log.draw(frame, layout.log, game.log());
    let describer = Describer {
        map_view,
        odds_cache: marks.odds_cache,
    };
    match marks.looked_at() {
        Some(pos) => look::draw(frame, under_hero, &layout, describer, pos),
        None => nearby::draw(frame, under_hero, describer, &things),
    }
    layout.map
}

fn shows_a_band(things: &[(Pos, Option<Forecast>)], viewport: &Viewport, crawl: &Crawl) -> bool {
    things
        .iter()
        .any(|(pos, forecast)| match (forecast, viewport.cells(*pos)) {
            (Some(forecast), Some(tile)) => {
                PriceTag::of(forecast, crawl).band_shown_in(tile).is_some()
            }
            _ => false,
        })
}
