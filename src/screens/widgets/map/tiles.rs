//! The tiles of the map, and the marks on them.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};

use super::glyph::Symbol;
use super::links::linked_to;
use super::marks::Marks;
use super::price_tag::PriceTag;
use super::viewport::Viewport;
use crate::game::{Clash, MapView};
use crate::rules::crawl::{Crawl, Direction, Forecast, Outcome, Pos, Tile};
use crate::screens::paint::theme::{
    BAD, EXIT, FAINT, MAGIC, NOTICE, PLAIN, SELECTED, STONE, STRONG,
};
use crate::screens::paint::{Canvas, Cut, width};

/// The mark of a tile under a gaze.
const GAZE: char = ':';

/// `things` are all that is in view but wall and floor, nearest first.
pub fn draw(
    frame: &mut Buffer,
    viewport: &Viewport,
    map_view: MapView,
    things: &[(Pos, Option<Forecast>)],
    marks: &Marks,
) {
    let crawl = map_view.adventure.crawl();
    let mut painter = Painter {
        frame,
        viewport,
        map_view,
        crawl,
    };
    painter.ground();
    painter.gazes();
    painter.casting_range();
    for (pos, forecast) in things {
        painter.thing(*pos, forecast.as_ref());
    }
    if let Some(clash) = marks.clash {
        painter.clash(clash);
    }
    painter.hero();
    if let Some(pos) = best_stand(things, marks.looked_at(), crawl.at()) {
        painter.flank(pos, ['(', ')'], MAGIC.bold());
    }
    let linked = match marks.looked_at() {
        Some(pos) if map_view.knows(pos) => linked_to(crawl, pos),
        _ => Vec::new(),
    };
    for &pos in &linked {
        if map_view.knows(pos) {
            painter.flank(pos, ['{', '}'], NOTICE.bold());
        }
    }
    if let Some(pos) = marks.hinted {
        painter.flank(pos, ['>', '<'], EXIT);
    }
    if let Some(pos) = marks.looked_at() {
        painter.flank(pos, ['[', ']'], STRONG);
    }
    // Last, as on the smallest tiles a bracket reaches into the neighbour on its left.
    for (pos, forecast) in things {
        let is_bracketed =
            [marks.hinted, marks.looked_at()].contains(&Some(*pos)) || linked.contains(pos);
        let is_cell_taken = is_bracketed && viewport.scale() == 1;
        if let Some(forecast) = forecast
            && !is_cell_taken
        {
            painter.price_tag(*pos, forecast);
        }
    }
}

/// The tile to cast from at the enemy that is looked at, or else at the nearest one in reach.
fn best_stand(
    things: &[(Pos, Option<Forecast>)],
    looked_at: Option<Pos>,
    hero: Pos,
) -> Option<Pos> {
    let mut enemies = things
        .iter()
        .filter_map(|(pos, forecast)| Some((*pos, forecast.as_ref()?)));
    let (_, forecast) = match looked_at {
        Some(looked_at) => enemies.find(|(pos, _)| *pos == looked_at)?,
        None => enemies.find(|(_, forecast)| forecast.in_reach)?,
    };
    let stands = forecast.best_stands().iter().copied();
    stands.min_by_key(|stand| stand.distance(hero))
}

struct Painter<'a> {
    frame: &'a mut Buffer,
    viewport: &'a Viewport,
    map_view: MapView<'a>,
    crawl: &'a Crawl,
}

impl Painter<'_> {
    fn ground(&mut self) {
        for row in self.viewport.rows() {
            for column in self.viewport.columns() {
                let pos = Pos {
                    floor: self.viewport.floor(),
                    row,
                    column,
                };
                if !self.map_view.knows(pos) {
                    continue;
                }
                match self.crawl.tile(pos) {
                    Tile::Wall => self.fill(pos, STONE, PLAIN),
                    Tile::Water => self.fill(pos, '~', MAGIC),
                    Tile::Spikes(_) | Tile::Slope(_) | Tile::Gate { .. } => {
                        self.symbol(pos, Symbol::of(self.crawl, pos))
                    }
                    _ => self.glyph(pos, '·', FAINT),
                }
            }
        }
    }

    fn fill(&mut self, pos: Pos, symbol: char, style: Style) {
        for cell in self.viewport.cells(pos).unwrap_or_default().positions() {
            self.cell(cell, symbol, style);
        }
    }

    fn gazes(&mut self) {
        let crawl = self.crawl;
        for &source in crawl.map().gazers() {
            if source.floor != self.viewport.floor() {
                continue;
            }
            for pos in crawl.gazed_by(source) {
                if self.map_view.knows(pos) && crawl.tile(pos) != Tile::Water {
                    self.gaze(pos);
                }
            }
        }
    }

    /// The mark is beside the glyph too, so that it outlasts whatever is drawn on the tile. The toll goes under it, if it fits.
    fn gaze(&mut self, pos: Pos) {
        let (Some(cells), Some(spot)) = (self.viewport.cells(pos), self.viewport.spot(pos)) else {
            return;
        };
        if self.crawl.tile(pos) == Tile::Floor {
            self.cell(spot, GAZE, BAD);
        }
        self.cell(Position::new(spot.x + 1, spot.y), GAZE, BAD);
        let toll = format!("-{}", self.crawl.toll(pos));
        if cells.height > 1 && width(&toll) <= cells.width {
            let row = cells.row(cells.height.div_ceil(2));
            self.frame.put(row.middle(width(&toll), 1), &toll, BAD);
        }
    }

    fn symbol(&mut self, pos: Pos, symbol: Symbol) {
        self.badge(pos, symbol.glyph, symbol.style);
        if let Some(suffix) = symbol.suffix
            && let Some(Position { x, y }) = self.viewport.spot(pos)
        {
            self.cell(Position::new(x + 1, y), suffix, symbol.style);
        }
    }

    fn cell(&mut self, cell: Position, symbol: char, style: Style) {
        self.frame[cell].reset();
        self.frame[cell].set_char(symbol).set_style(style);
    }

    fn glyph(&mut self, pos: Pos, glyph: char, style: Style) {
        if let Some(spot) = self.viewport.spot(pos) {
            self.cell(spot, glyph, style);
        }
    }

    /// A glyph with its background carried a cell to each side, where there is room.
    fn badge(&mut self, pos: Pos, glyph: char, style: Style) {
        self.glyph(pos, glyph, style);
        let is_filled = style.bg.is_some() || style.add_modifier.contains(Modifier::REVERSED);
        if is_filled && self.viewport.scale() > 1 {
            self.flank(pos, [' ', ' '], style);
        }
    }

    fn flank(&mut self, pos: Pos, [left, right]: [char; 2], style: Style) {
        if let Some(Position { x, y }) = self.viewport.spot(pos) {
            self.cell(Position::new(x - 1, y), left, style);
            self.cell(Position::new(x + 1, y), right, style);
        }
    }

    fn casting_range(&mut self) {
        let crawl = self.crawl;
        let range = match &crawl.hero().fighter.spell {
            Some(spell) if crawl.hero().can_cast() => spell.cast_range,
            _ => return,
        };
        for towards in Direction::ALL {
            for (_, pos) in crawl.free_line(crawl.at(), towards, range) {
                if self.map_view.knows(pos) && crawl.tile(pos) == Tile::Floor {
                    self.glyph(pos, '+', MAGIC);
                }
            }
        }
    }

    fn thing(&mut self, pos: Pos, forecast: Option<&Forecast>) {
        let mut symbol = Symbol::of(self.crawl, pos);
        if let Some(forecast) = forecast {
            if let Some(cells) = self.viewport.cells(pos)
                && let Some(band) = PriceTag::of(forecast, self.crawl).band_shown_in(cells)
            {
                symbol.style = symbol.style.patch(band.colour());
            }
            let is_in_range = forecast.here.is_some();
            if is_in_range {
                symbol.style = symbol.style.reversed();
            }
        }
        self.symbol(pos, symbol);
    }

    fn price_tag(&mut self, pos: Pos, forecast: &Forecast) {
        if let Some(cells) = self.viewport.cells(pos) {
            PriceTag::of(forecast, self.crawl).draw(self.frame, cells);
        }
    }

    fn clash(&mut self, Clash { from, at }: Clash) {
        let length = from.distance(at) as usize;
        for towards in Direction::ALL {
            let line: Vec<Pos> = from
                .line(towards)
                .take(length)
                .map(|(_, pos)| pos)
                .collect();
            if line.last() == Some(&at) {
                for pos in line {
                    self.glyph(pos, '*', BAD.bold());
                }
            }
        }
        self.badge(at, '*', BAD.reversed());
    }

    fn hero(&mut self) {
        let at = self.crawl.at();
        match self.crawl.outcome() {
            Outcome::Dead => self.glyph(at, '%', BAD.bold()),
            Outcome::Playing | Outcome::Won => self.badge(at, 'H', SELECTED.bold()),
        }
    }
}
