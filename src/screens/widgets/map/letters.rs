//! A scene as letters: on lit ground in the glyphs look, and on the terminal's own in the classic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::glyph::Symbol;
use super::scene::{Actor, Mark, Scene, Sight, Thing};
use super::viewport::{Place, Viewport};
use crate::content::art::{Figure, Rgb};
use crate::rules::crawl::{Pos, Tile};
use crate::screens::paint::theme::{
    BAD, BORDER, EXIT, FAINT, GOOD, HEADING, MAGIC, NOTICE, PLAIN, STONE, exactly,
};
use crate::screens::paint::{BACKDROP, Cut, Tint, ink_of};

const WHITE: Rgb = Rgb::hex(0xffffff);

/// Walls, floor and water. With `is_painted`, their colours are in the frame already.
pub fn draw_ground(frame: &mut Buffer, scene: &Scene, viewport: &Viewport, is_painted: bool) {
    let mut writer = Writer {
        frame,
        scene,
        viewport,
        is_painted,
    };
    if !is_painted {
        writer.edge();
    }
    for pos in viewport.places() {
        writer.ground(pos);
    }
}

/// All that is on the ground.
pub fn draw(frame: &mut Buffer, scene: &Scene, viewport: &Viewport, is_painted: bool) {
    let mut writer = Writer {
        frame,
        scene,
        viewport,
        is_painted,
    };
    for &(pos, mark) in &scene.marks {
        writer.mark_the_ground(pos, mark);
    }
    for thing in &scene.things {
        writer.thing(thing);
    }
    for actor in &scene.actors {
        writer.actor(actor);
    }
    for &(pos, mark) in &scene.marks {
        if let Some((brackets, style)) = brackets_of(mark) {
            writer.flank(pos.into(), brackets, style);
        }
    }
    // Last, as on the smallest tiles a bracket reaches into the neighbour on its left.
    for thing in &scene.things {
        writer.tag(thing);
    }
}

fn brackets_of(mark: Mark) -> Option<([char; 2], Style)> {
    match mark {
        Mark::Stand => Some((['(', ')'], MAGIC.bold())),
        Mark::Linked => Some((['{', '}'], NOTICE.bold())),
        Mark::Hinted => Some((['>', '<'], EXIT.bold())),
        Mark::Cursor => Some((['[', ']'], HEADING)),
        Mark::Warning => Some((['?', '?'], NOTICE.bold())),
        Mark::Error => Some((['!', '!'], BAD.bold())),
        Mark::Planned => Some((['*', '*'], HEADING)),
        Mark::Gaze | Mark::Aura | Mark::InLine | Mark::Target | Mark::Route(_) => None,
    }
}

struct Writer<'a> {
    frame: &'a mut Buffer,
    scene: &'a Scene<'a>,
    viewport: &'a Viewport,
    is_painted: bool,
}

impl Writer<'_> {
    /// A line round the floor, on each side that has room for it.
    fn edge(&mut self) {
        let ends = [self.viewport.places().next(), self.viewport.places().last()];
        let [first, last] = ends.map(|end| self.viewport.cells(end.unwrap_or_default()));
        let floor = first.union(last);
        let (x, y) = (floor.x.saturating_sub(1), floor.y.saturating_sub(1));
        let edge = Rect::new(x, y, floor.width + 2, floor.height + 2);
        let (left, right) = (edge.first_columns(1), edge.last_columns(1));
        let strokes = [
            (edge.row(0), '─'),
            (edge.last_row(), '─'),
            (left, '│'),
            (right, '│'),
            (left.row(0), '┌'),
            (right.row(0), '┐'),
            (left.last_row(), '└'),
            (right.last_row(), '┘'),
        ];
        for (cells, stroke) in strokes {
            let in_view = cells.intersection(self.viewport.area());
            for cell in in_view.positions() {
                self.write(cell, stroke, BORDER);
            }
        }
    }

    fn ground(&mut self, pos: Pos) {
        let sight = self.scene.sight(pos);
        let is_in_sight = self.scene.fog.is_some() && sight == Sight::Seen;
        let or_faint = |style| if sight == Sight::Seen { style } else { FAINT };
        match (self.scene.level.map.tile(pos), self.is_painted) {
            _ if sight == Sight::Unseen => {}
            (Tile::Wall, true) => self.hatch(pos),
            (Tile::Wall, false) => self.fill(pos, STONE, or_faint(PLAIN)),
            (Tile::Water, false) => self.fill(pos, '~', or_faint(MAGIC)),
            (Tile::Water, true) => self.texture(pos, '≈', 32),
            (_, true) => self.texture(pos, '·', 20),
            (_, false) => {
                // As wide as the hero, so that rubbing him out takes one change of style.
                let dot = Symbol::floor(if is_in_sight { PLAIN } else { FAINT });
                self.symbol(pos.into(), dot);
            }
        }
    }

    /// A wall has its letter too, in every cell that no torch is on.
    fn hatch(&mut self, pos: Pos) {
        for cell in self.viewport.cells(pos).positions() {
            if self.frame[cell].symbol() == " " {
                let ink = self.paper(cell).towards(BACKDROP, 30);
                self.write(cell, '#', PLAIN.fg(exactly(ink)));
            }
        }
    }

    /// A glyph that is so many per cent lighter than its ground.
    fn texture(&mut self, pos: Pos, glyph: char, percent: u8) {
        if let Some(cell) = self.viewport.spot(pos, 0) {
            let ink = self.paper(cell).towards(WHITE, percent);
            self.write(cell, glyph, PLAIN.fg(exactly(ink)));
        }
    }

    fn mark_the_ground(&mut self, pos: Pos, mark: Mark) {
        match mark {
            Mark::Gaze => {
                self.wash(pos, ink_of(BAD), 24);
                // Beside the glyph too, so that it outlasts whatever is drawn on the tile.
                self.put(pos.into(), 0, ':', BAD);
                self.put(pos.into(), 1, ':', BAD);
            }
            Mark::Aura => {
                self.wash(pos, ink_of(NOTICE), 30);
                self.put(pos.into(), 1, '\'', NOTICE);
            }
            Mark::InLine => self.put(pos.into(), 0, '+', MAGIC),
            Mark::Route(_) => self.put(pos.into(), 0, '•', GOOD.bold()),
            Mark::Planned => self.wash(pos, ink_of(HEADING), 35),
            _ => {}
        }
    }

    fn thing(&mut self, thing: &Thing) {
        let mut symbol = self.coloured(thing.symbol, thing.figure);
        let cells = self.viewport.cells(thing.pos);
        if let Some(band) = thing.tag.as_ref().and_then(|tag| tag.band_shown_in(cells)) {
            symbol.style = symbol.style.patch(band.style());
        }
        if self.is_painted && self.scene.sight(thing.pos) != Sight::Seen {
            let dim = ink_of(symbol.style).towards(BACKDROP, 35);
            symbol.style = symbol.style.fg(exactly(dim));
        }
        if self.scene.marks.contains(&(thing.pos, Mark::Target)) {
            symbol.style = symbol.style.reversed();
            symbol.is_badge = true;
        }
        self.symbol(thing.pos.into(), symbol);
    }

    fn actor(&mut self, actor: &Actor) {
        if let Some(mut symbol) = actor.symbol {
            symbol = self.coloured(symbol, actor.figure);
            if matches!(actor.tint, Tint::Flash(..)) {
                symbol.style = BAD.bold().reversed();
            }
            self.symbol(actor.at, symbol);
        }
    }

    /// On lit ground a thing has the colour of its sprite.
    fn coloured(&self, symbol: Symbol, figure: Figure) -> Symbol {
        if self.is_painted {
            symbol.painted(figure)
        } else {
            symbol
        }
    }

    fn tag(&mut self, thing: &Thing) {
        let Some(tag) = &thing.tag else {
            return;
        };
        let cells = self.viewport.cells(thing.pos);
        let mut marks = self.scene.marks.iter();
        let is_bracketed =
            marks.any(|&(pos, mark)| pos == thing.pos && brackets_of(mark).is_some());
        if self.scene.is_flipped {
            tag.draw_in_place_of_a_letter(self.frame, cells);
        } else if cells.height > 1 || !is_bracketed {
            tag.draw_by_a_letter(self.frame, cells);
        }
    }

    fn drawing(&mut self, at: Place, symbol: Symbol) {
        let a_row = 2.0 / self.viewport.size().height() as f32;
        for (up, row) in [a_row, 0.0, -a_row].into_iter().zip(symbol.drawing) {
            let left = -(row.len() as i32 / 2);
            for (right, stroke) in (left..).zip(row.chars()) {
                self.put(at.raised(up), right, stroke, PLAIN.patch(symbol.style));
            }
        }
    }

    fn symbol(&mut self, at: Place, symbol: Symbol) {
        if self.viewport.size().has_drawings() {
            self.drawing(at, symbol);
        }
        if symbol.is_badge && self.viewport.size().width() > 2 {
            self.flank(at, [' ', ' '], symbol.style);
        }
        self.put(at, 0, symbol.glyph, symbol.style);
        if let Some(suffix) = symbol.suffix {
            self.put(at, 1, suffix, symbol.style);
        }
    }

    fn flank(&mut self, at: Place, [left, right]: [char; 2], style: Style) {
        self.put(at, -1, left, style);
        self.put(at, 1, right, style);
    }

    fn fill(&mut self, pos: Pos, glyph: char, style: Style) {
        for cell in self.viewport.cells(pos).positions() {
            self.write(cell, glyph, style);
        }
    }

    fn wash(&mut self, pos: Pos, colour: Rgb, percent: u8) {
        for cell in self.viewport.cells(pos).positions() {
            self.frame[cell].bg = exactly(self.paper(cell).towards(colour, percent));
        }
    }

    /// `right` is counted from the middle of the tile.
    fn put(&mut self, at: Place, right: i32, glyph: char, style: Style) {
        if let Some(cell) = self.viewport.spot(at, right) {
            self.write(cell, glyph, style);
        }
    }

    /// It keeps the cell's paper.
    fn write(&mut self, cell: Position, glyph: char, style: Style) {
        let cell = &mut self.frame[cell];
        cell.modifier = Modifier::empty();
        cell.set_char(glyph).set_style(style);
    }

    fn paper(&self, cell: Position) -> Rgb {
        match self.frame[cell].bg {
            Color::Rgb(red, green, blue) => Rgb(red, green, blue),
            _ => BACKDROP,
        }
    }
}
