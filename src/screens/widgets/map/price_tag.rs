//! What an enemy or an exact encounter would cost. It is only ever drawn on its own tile.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::content::art::Rgb;
use crate::players::ExactPrice;
use crate::rules::crawl::{Crawl, Forecast, Pos, Price};
use crate::rules::points::Points;
use crate::screens::paint::theme::{ACCENT, BAD, FAINT, GOOD, MAGIC, WARNING, exactly};
use crate::screens::paint::{Canvas, Cut, width};

/// A fight is dear if it takes one part in this many of the hero's health, or more.
const DEAR_SHARE: u64 = 3;
/// What a tag is written on, over a picture.
const LABEL: Rgb = Rgb::hex(0x08070c);

/// Roughly what a fight costs.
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

    pub fn of(price: Price, crawl: &Crawl) -> Self {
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

    pub fn style(self) -> Style {
        match self {
            Self::Free => GOOD,
            Self::Cheap => ACCENT,
            Self::Dear => WARNING,
            Self::Fatal => BAD,
        }
    }
}

/// How far a price can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Certainty {
    /// He can go and pay it now.
    Sure,
    /// Something else is in the way, and may leave him changed.
    Guess,
    /// It is what the price would become, if he took what he is looking at.
    Supposed,
}

/// One enemy's price, by the cheapest way into the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PriceTag {
    pub price: Price,
    pub band: Band,
    certainty: Certainty,
    /// What the fight takes of mana that will not come back.
    pub mana: Option<Points>,
}

impl PriceTag {
    pub fn of(crawl: &Crawl, pos: Pos, forecast: &Forecast) -> Self {
        let price = forecast.unhurried().best();
        let stand = forecast.best_stands().first().copied();
        let is_mana_finite = crawl.hero().mana_per_step.is_zero();
        let mana = is_mana_finite.then(|| crawl.mana_spent(pos, stand));
        Self {
            price,
            band: Band::of(price, crawl),
            certainty: if forecast.in_reach {
                Certainty::Sure
            } else {
                Certainty::Guess
            },
            mana: mana.filter(|mana| !mana.is_zero()),
        }
    }

    /// Of an open band or a rival with a plan. It is a guess if a better line may exist.
    pub fn of_an_encounter(crawl: &Crawl, exact: ExactPrice) -> Self {
        let price = exact
            .health
            .map_or(Price::Life(Points::ZERO), Price::Health);
        Self {
            price,
            band: Band::of(price, crawl),
            certainty: if exact.is_certain {
                Certainty::Sure
            } else {
                Certainty::Guess
            },
            mana: None,
        }
    }

    /// The tag if the price were `price`, for the hero of `supposed`. `None` if it would read the same.
    pub fn changed_to(self, price: Price, supposed: &Crawl) -> Option<Self> {
        (short_price(price) != short_price(self.price)).then(|| Self {
            price,
            band: Band::of(price, supposed),
            certainty: Certainty::Supposed,
            mana: None,
        })
    }

    /// `-20`; `~20` for a guess, and `→20` for what it would become.
    pub fn text(self) -> String {
        match self.certainty {
            Certainty::Sure => short_price(self.price),
            Certainty::Guess => format!("~{}", bare_price(self.price)),
            Certainty::Supposed => format!("→{}", bare_price(self.price)),
        }
    }

    pub fn is_a_guess(self) -> bool {
        self.certainty == Certainty::Guess
    }

    pub fn mana_text(self) -> Option<String> {
        self.mana.map(|mana| format!("{mana}m"))
    }

    pub fn style(self) -> Style {
        match self.certainty {
            Certainty::Sure => self.band.style().bold(),
            Certainty::Guess => self.band.style(),
            Certainty::Supposed => self.band.style().bold().reversed(),
        }
    }

    /// `None` where the whole number fits under the glyph. Part of one would be a wrong price.
    pub fn band_shown_in(self, tile: Rect) -> Option<Band> {
        let fits = tile.height > 1 && width(&bare_price(self.price)) <= tile.width;
        if fits { None } else { Some(self.band) }
    }

    /// At the foot of the sprite, with the mana at its head if that leaves something of it to see.
    pub fn draw_on_a_picture(self, frame: &mut Buffer, tile: Rect, is_flipped: bool) {
        let mut label = |row: Rect, text: &str, style: Style| {
            let margin = if row.width >= 2 * (width(text) + 2) {
                " "
            } else {
                ""
            };
            let text = format!("{margin}{text}{margin}");
            let (_, cells) = row.cut_right(width(&text));
            write(frame, cells, &text, style.bg(exactly(LABEL)));
        };
        label(tile.last_row(), &self.fitted(tile.width), self.style());
        if let Some(mana) = self.mana_text()
            && width(&mana) <= tile.width
            && (tile.height > 2 || is_flipped && tile.height > 1)
        {
            label(tile.skip_bottom(1).last_row(), &mana, MAGIC);
        }
    }

    /// Under the letter, or its band beside it on a tile of one row.
    pub fn draw_by_a_letter(self, frame: &mut Buffer, tile: Rect) {
        if tile.height == 1 {
            let beside = tile.skip_left(tile.width.div_ceil(2)).first_columns(1);
            return write(frame, beside, self.band.mark(), self.style());
        }
        let below = tile.skip_top(tile.height.div_ceil(2));
        write_centred(frame, below.row(0), &self.fitted(tile.width), self.style());
        let spare_row = if below.height > 1 {
            below.row(1)
        } else {
            tile.row(0)
        };
        if let Some(mana) = self.mana_text()
            && tile.height > 2
            && width(&mana) <= tile.width
        {
            write_centred(frame, spare_row, &mana, MAGIC);
        }
    }

    pub fn draw_in_place_of_a_letter(self, frame: &mut Buffer, tile: Rect) {
        let row = tile.row(tile.height.saturating_sub(1) / 2);
        write(frame, row, &" ".repeat(row.width.into()), FAINT);
        write_centred(frame, row, &self.fitted(tile.width), self.style());
        if let Some(mana) = self.mana_text().filter(|mana| width(mana) <= tile.width) {
            write_centred(frame, tile.row(tile.height.div_ceil(2)), &mana, MAGIC);
        }
    }

    /// The most that can be said in so many columns.
    fn fitted(self, columns: u16) -> String {
        let mut ways = [self.text(), bare_price(self.price)].into_iter();
        let fitting = ways.find(|text| width(text) <= columns);
        fitting.unwrap_or_else(|| self.band.mark().into())
    }
}

fn write(frame: &mut Buffer, cells: Rect, text: &str, style: Style) {
    for cell in cells.positions() {
        frame[cell].modifier = Modifier::empty();
    }
    frame.put(cells, text, style);
}

fn write_centred(frame: &mut Buffer, row: Rect, text: &str, style: Style) {
    write(frame, row.middle(width(text), 1), text, style);
}

/// Says what the bands' marks mean, at the right of `row`, as spaciously as fits.
pub fn draw_legend(frame: &mut Buffer, row: Rect) {
    let entries =
        |gap: &str| Band::ALL.map(|band| format!(" {}{gap}{}{gap}", band.mark(), band.name()));
    let columns = |entries: &[String; 4]| width(&entries.concat());
    let mut legends = [entries(" "), entries("")].into_iter();
    if let Some(legend) = legends.find(|legend| columns(legend) <= row.width) {
        let (_, mut rest) = row.cut_right(columns(&legend));
        for (entry, band) in legend.iter().zip(Band::ALL) {
            rest = frame.put(rest, entry, band.style());
        }
    }
}

fn bare_price(price: Price) -> String {
    match price {
        Price::Health(lost) => lost.to_string(),
        Price::Life(_) => "die".into(),
        Price::Endless => "no".into(),
    }
}

fn short_price(price: Price) -> String {
    match price {
        Price::Health(lost) if !lost.is_zero() => format!("-{lost}"),
        _ => bare_price(price),
    }
}
