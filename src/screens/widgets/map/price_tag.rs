//! What an enemy would cost. It is only ever drawn on that enemy's own tile.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::rules::crawl::{Crawl, Forecast, Price};
use crate::screens::paint::theme::{BAD, FAINT, GOOD, PLAIN};
use crate::screens::paint::{Canvas, Cut, width};

/// A fight is dear if it takes one part in this many of the hero's health, or more.
const DEAR_SHARE: u64 = 3;

/// Roughly what a fight costs, for a tile with no room for the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Free,
    Cheap,
    Dear,
    /// It would kill him, or never end.
    Fatal,
}

impl Band {
    const ALL: [Self; 4] = [Self::Free, Self::Cheap, Self::Dear, Self::Fatal];

    fn of(price: Price, crawl: &Crawl) -> Self {
        let health = crawl.hero().health().hundredths();
        match price {
            Price::Health(lost) if lost.is_zero() => Self::Free,
            Price::Health(lost) if lost.hundredths() * DEAR_SHARE < health => Self::Cheap,
            Price::Health(_) => Self::Dear,
            Price::Life(_) | Price::Endless => Self::Fatal,
        }
    }

    fn mark(self) -> &'static str {
        match self {
            Self::Free => "0",
            Self::Cheap => "-",
            Self::Dear => "$",
            Self::Fatal => "!",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Cheap => "cheap",
            Self::Dear => "dear",
            Self::Fatal => "fatal",
        }
    }

    /// For both the enemy and its mark.
    pub fn colour(self) -> Style {
        match self {
            Self::Free => GOOD.remove_modifier(Modifier::BOLD),
            Self::Cheap => PLAIN,
            Self::Dear => BAD,
            Self::Fatal => BAD.bold(),
        }
    }
}

/// One enemy's price.
pub struct PriceTag {
    number: String,
    band: Band,
    in_reach: bool,
}

impl PriceTag {
    pub fn of(forecast: &Forecast, crawl: &Crawl) -> Self {
        // An enemy in range is one key from a fight, so its tag is what that key would cost.
        let price = forecast.here.unwrap_or(forecast.unhurried().best());
        Self {
            number: short_price(price),
            band: Band::of(price, crawl),
            in_reach: forecast.in_reach,
        }
    }

    /// `None` where the whole number fits under the glyph. Part of one would be a wrong price.
    pub fn band_shown_in(&self, tile: Rect) -> Option<Band> {
        let fits = tile.height > 1 && width(&self.number) <= tile.width;
        if fits { None } else { Some(self.band) }
    }

    pub fn draw(&self, frame: &mut Buffer, tile: Rect) {
        let band = self.band_shown_in(tile);
        let style = match band {
            _ if !self.in_reach => FAINT,
            Some(band) => band.colour(),
            None if self.band == Band::Free => GOOD,
            None => BAD,
        };
        let text = band.map_or(self.number.as_str(), |band| band.mark());
        let cells = place_for(text, tile);
        for cell in cells.positions() {
            frame[cell].reset();
        }
        frame.put(cells, text, style);
    }
}

/// Under the glyph, or beside it on a tile of one row.
fn place_for(text: &str, tile: Rect) -> Rect {
    if tile.height == 1 {
        return tile.skip_left(1);
    }
    let columns = width(text);
    let glyph_column = tile.width / 2 - 1;
    // A number's minus sign hangs to the left.
    let start = if columns == 1 {
        glyph_column
    } else {
        glyph_column - 1
    };
    let row = tile.row(tile.height.div_ceil(2));
    row.skip_left(start.min(tile.width - columns))
        .first_columns(columns)
}

/// Says what the marks mean, at the right of `row`, as spaciously as fits.
pub fn draw_legend(frame: &mut Buffer, row: Rect) {
    let legend = |gap: &str| {
        let entries = Band::ALL.map(|band| format!("{}{gap}{}", band.mark(), band.name()));
        format!(" {} ", entries.join(&format!(" {gap}")))
    };
    let mut legends = [legend(" "), legend("")].into_iter();
    if let Some(legend) = legends.find(|legend| width(legend) <= row.width) {
        frame.put_right(row, &legend, FAINT);
    }
}

pub fn short_price(price: Price) -> String {
    match price {
        Price::Health(lost) => format!("-{lost}"),
        Price::Life(_) => "die".into(),
        Price::Endless => "no".into(),
    }
}
