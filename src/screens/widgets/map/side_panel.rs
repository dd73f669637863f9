//! What the panels under the hero's share.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::glyph::Symbol;
use crate::game::{MapView, OddsCache};
use crate::narration::look::{self, Sight};
use crate::rules::crawl::{Crawl, Forecast, Pos};
use crate::screens::paint::theme::{FAINT, PLAIN, STRONG};
use crate::screens::paint::{Canvas, Cut, width};

/// Puts what is on a tile into words.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub map_view: MapView<'a>,
    pub odds_cache: Option<&'a OddsCache>,
}

impl<'a> Describer<'a> {
    pub fn crawl(self) -> &'a Crawl {
        self.map_view.adventure.crawl()
    }

    pub fn sight(self, pos: Pos, forecast: Option<&Forecast>) -> Sight {
        let adventure = self.map_view.adventure;
        let odds = self.odds_cache.and_then(|cache| cache.odds(adventure, pos));
        look::describe(adventure, pos, forecast, odds)
    }
}

/// Draws the divider at the top of `area`, and gives the space under it.
pub fn divide(frame: &mut Buffer, area: Rect, title: &str) -> Rect {
    let rule = "─".repeat(area.width.saturating_sub(width(title) + 4).into());
    let rest = frame.put(area, "├", FAINT);
    let rest = frame.put(rest, &format!(" {title} "), STRONG);
    frame.put(rest, &format!("{rule}┤"), FAINT);
    area.inner(Margin::new(2, 1))
}

/// The glyph on `pos`, and then `name`.
pub fn put_name(frame: &mut Buffer, row: Rect, crawl: &Crawl, pos: Pos, name: &str) {
    let symbol = Symbol::of(crawl, pos);
    let rest = frame.put(row, &symbol.text(), symbol.style);
    frame.put(rest.skip_left(1), name, PLAIN);
}
