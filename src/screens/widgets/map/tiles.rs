//! The tiles of the map, and the marks on them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::glyph::style_of;
use super::marks::Marks;
use super::price_tag::short_price;
use super::viewport::Viewport;
use crate::game::{Clash, MapView};
use crate::rules::crawl::{Crawl, Direction, Forecast, Outcome, Pos, Price, Tile};
use crate::screens::paint::theme::{BAD, EXIT, FAINT, GOOD, MAGIC, SELECTED, STONE, STRONG};
use crate::screens::paint::{Canvas, Cut, width};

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
        tags: Vec::new(),
    };
    painter.ground();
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
    if let Some(pos) = marks.hinted {
        painter.flank(pos, ['>', '<'], EXIT);
    }
    if let Some(pos) = marks.looked_at() {
        painter.flank(pos, ['[', ']'], STRONG);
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
    /// The walls that have been written on.
    tags: Vec<Rect>,
}

impl Painter<'_> {
    fn ground(&mut self) {
        for row in self.viewport.rows() {
            for column in self.viewport.columns() {
                let pos = Pos { row, column };
                if !self.map_view.knows(pos) {
                    continue;
                }
                match self.crawl.tile(pos) {
                    Tile::Wall => self.wall(pos),
                    _ => self.glyph(pos, '·', FAINT),
                }
            }
        }
    }

    fn wall(&mut self, pos: Pos) {
        for cell in self.viewport.cells(pos).unwrap_or_default().positions() {
            self.cell(cell, STONE, FAINT);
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
                if self.map_view.knows(pos) {
                    self.glyph(pos, '+', MAGIC);
                }
            }
        }
    }

    fn thing(&mut self, pos: Pos, forecast: Option<&Forecast>) {
        let mut style = style_of(self.crawl, pos);
        let is_in_range = forecast.is_some_and(|forecast| forecast.here.is_some());
        if is_in_range {
            style = style.reversed();
        }
        self.badge(pos, self.crawl.glyph(pos), style);
        if let Some(forecast) = forecast {
            self.price_tag(pos, forecast);
        }
    }

    /// Under the enemy; or where tiles are too small for that, written on the wall beside it.
    fn price_tag(&mut self, pos: Pos, forecast: &Forecast) {
        let Some(cells) = self.viewport.cells(pos) else {
            return;
        };
        // An enemy in range is one key from a fight, so its tag is what that key would cost.
        let price = forecast.here.unwrap_or(forecast.unhurried().best());
        let tag = short_price(price);
        let style = match price {
            _ if !forecast.in_reach => FAINT,
            Price::Health(lost) if lost.is_zero() => GOOD,
            _ => BAD,
        };
        let scale = self.viewport.scale();
        if scale > 1 {
            let below = cells.row((scale - 1) / 2 + 1).skip_left(scale - 2);
            self.frame.put(below, &tag, style);
        } else if let Some(wall) = self.bare_wall_beside(cells, width(&tag)) {
            self.frame.put(wall, &tag, style.reversed());
            self.tags.push(wall);
        }
    }

    fn bare_wall_beside(&self, cells: Rect, length: u16) -> Option<Rect> {
        let leftwards = -(length as i16);
        let offsets = [
            (-1, 1),
            (0, 1),
            (-1, -1),
            (0, -1),
            (2, 0),
            (leftwards, 0),
            (2, 1),
            (2, -1),
        ];
        let is_bare_wall = |cell: Position| {
            let is_wall = |pos| self.crawl.tile(pos) == Tile::Wall && self.map_view.knows(pos);
            let is_taken = self.tags.iter().any(|tag| tag.contains(cell));
            !is_taken && self.viewport.tile_at(cell).is_some_and(is_wall)
        };
        let place = |(across, down)| {
            let x = cells.x.checked_add_signed(across)?;
            let y = cells.y.checked_add_signed(down)?;
            Some(Rect::new(x, y, length, 1))
        };
        offsets
            .into_iter()
            .filter_map(place)
            .find(|wall| wall.positions().all(is_bare_wall))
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
