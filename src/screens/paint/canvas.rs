//! The few shapes that every screen is drawn with.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Clear, Widget};

use super::caps::ColourDepth;
use super::cut::Cut;
use super::palette::BACKDROP;
use super::scraps::remove_what_is_cut;
use super::text::{is_a_cell_to_a_char, width};
use super::theme::{self, BORDER, HEADING, PLAIN, POPUP_BORDER, TRACK};
use crate::content::art::Rgb;
use crate::narration::{Line, Tone};
use crate::rules::points::Pool;

/// Drawing into a frame. Everything clips to the area that it is given.
pub trait Canvas {
    /// Those of the first row of `area`.
    fn cells_of(&mut self, area: Rect) -> &mut [Cell];
    /// Writes on the first row of `area`, ending in `…` if it does not fit. Gives what is left of the row.
    fn put(&mut self, area: Rect, text: &str, style: Style) -> Rect;
    /// Gives what is left of the row, to the left.
    fn put_right(&mut self, area: Rect, text: &str, style: Style) -> Rect;
    fn put_centred(&mut self, area: Rect, text: &str, style: Style);
    /// As `put`, with each part in the colour of its ink.
    fn put_line(&mut self, area: Rect, line: &Line) -> Rect;
    fn put_lines(&mut self, area: Rect, lines: &[Line]);
    fn erase(&mut self, area: Rect);
    /// Makes a picture dark and even enough to write on.
    fn shade(&mut self, area: Rect);
    /// Writes on a picture, which is shaded behind the words.
    fn write_over(&mut self, area: Rect, text: &str, style: Style);
    /// Puts a picture in the background.
    fn darken(&mut self, area: Rect, depth: ColourDepth);
    /// A line round the inside of `area`.
    fn outline(&mut self, area: Rect, style: Style);
    /// Draws a titled border, and gives the space inside it, a column in from each side.
    fn frame(&mut self, area: Rect, title: &str) -> Rect;
    /// A frame that hides what was under it.
    fn popup(&mut self, area: Rect, title: &str) -> Rect;
    fn bar(&mut self, area: Rect, pool: Pool, style: Style);
}

impl Canvas for Buffer {
    fn cells_of(&mut self, area: Rect) -> &mut [Cell] {
        let row = area.row(0).intersection(self.area);
        if row.is_empty() {
            return &mut [];
        }
        let first = self.index_of(row.x, row.y);
        &mut self.content[first..][..row.width.into()]
    }

    fn put(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.area).row(0);
        if area.is_empty() {
            return area;
        }
        let is_cut = text.len() > area.width.into() && width(text) > area.width;
        let room = if is_cut {
            before_any_number_at(text, area.width - 1)
        } else {
            area.width
        };
        let rest = area.skip_left(write(self, area.first_columns(room), text, style));
        if is_cut {
            return rest.skip_left(write(self, rest, "…", style));
        }
        rest
    }

    fn put_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let (rest, end) = area.cut_right(width(text));
        self.put(end, text, style);
        rest
    }

    fn put_centred(&mut self, area: Rect, text: &str, style: Style) {
        self.put(area.row(0).middle(width(text), 1), text, style);
    }

    fn put_line(&mut self, area: Rect, line: &Line) -> Rect {
        // Inks are lost among words that have a colour too.
        let usual = match line.tone {
            Tone::Good | Tone::Bad | Tone::Notice if line.is_inked() => PLAIN,
            tone => theme::of_tone(tone),
        };
        let mut rest = area.row(0);
        for (words, ink) in line.parts() {
            rest = self.put(rest, words, ink.map_or(usual, theme::of_ink));
        }
        rest
    }

    fn put_lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in area.rows().zip(lines) {
            self.put_line(row, line);
        }
    }

    fn erase(&mut self, area: Rect) {
        // A wide character to the left would hang over the edge.
        for y in area.top()..area.bottom() {
            for x in self.area.left()..area.left() {
                if let Some(cell) = self.cell_mut((x, y))
                    && width(cell.symbol()) > area.left() - x
                {
                    cell.reset();
                }
            }
        }
        Clear.render(area, self);
    }

    fn shade(&mut self, area: Rect) {
        for at in area.intersection(self.area).positions() {
            let paper = changed(self[at].bg, |colour| colour.towards(BACKDROP, 70));
            self[at].reset();
            self[at].bg = paper;
        }
    }

    fn write_over(&mut self, area: Rect, text: &str, style: Style) {
        self.shade(area.row(0).first_columns(width(text)));
        self.put(area, text, style);
    }

    fn darken(&mut self, area: Rect, depth: ColourDepth) {
        let behind = |colour: Rgb| depth.subdued(colour.towards(BACKDROP, 45));
        for at in area.intersection(self.area).positions() {
            let cell = &mut self[at];
            (cell.fg, cell.bg) = (changed(cell.fg, behind), changed(cell.bg, behind));
        }
    }

    fn outline(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.area);
        for row in area.rows() {
            let (left, across, right) = match row.y {
                y if y == area.top() => ("┌", Some("─"), "┐"),
                y if y == area.bottom() - 1 => ("└", Some("─"), "┘"),
                _ => ("│", None, "│"),
            };
            let cells = self.cells_of(row);
            if let Some(across) = across {
                let mut line = Cell::new(across);
                line.set_style(style);
                for cell in &mut *cells {
                    line.bg = style.bg.unwrap_or(cell.bg);
                    cell.clone_from(&line);
                }
            }
            if let Some(cell) = cells.last_mut() {
                cell.set_symbol(right).set_style(style);
            }
            if let Some(cell) = cells.first_mut() {
                cell.set_symbol(left).set_style(style);
            }
        }
    }

    fn frame(&mut self, area: Rect, title: &str) -> Rect {
        bordered(self, area, title, BORDER)
    }

    fn popup(&mut self, area: Rect, title: &str) -> Rect {
        remove_what_is_cut(self, area);
        self.erase(area);
        bordered(self, area, title, POPUP_BORDER)
    }

    fn bar(&mut self, area: Rect, pool: Pool, style: Style) {
        let filled = (pool.fraction() * f64::from(area.width)).ceil() as usize;
        let rest = self.put(area, &"━".repeat(filled), style);
        self.put(rest, &"─".repeat(rest.width.into()), TRACK);
    }
}

/// Where to cut `text`, at `column` or before it. A part of a number would be read as another number.
fn before_any_number_at(text: &str, column: u16) -> u16 {
    let mut start = 0;
    for (place, one) in (0..=column).zip(text.chars()) {
        if !one.is_ascii_digit() {
            start = (place + 1).min(column);
        }
    }
    if is_a_cell_to_a_char(text) {
        start
    } else {
        column
    }
}

/// As much of `text` as fits in `row`. Gives how many columns that takes.
fn write(frame: &mut Buffer, row: Rect, text: &str, style: Style) -> u16 {
    if !is_a_cell_to_a_char(text) {
        let (end, _) = frame.set_stringn(row.x, row.y, text, row.width.into(), style);
        return end - row.x;
    }
    let mut columns = 0;
    for (cell, one) in frame.cells_of(row).iter_mut().zip(text.chars()) {
        cell.set_char(one).set_style(style);
        columns += 1;
    }
    columns
}

/// Only exact colours change.
fn changed(colour: Color, change: impl Fn(Rgb) -> Rgb) -> Color {
    match colour {
        Color::Rgb(red, green, blue) => theme::exactly(change(Rgb(red, green, blue))),
        named => named,
    }
}

fn bordered(frame: &mut Buffer, area: Rect, title: &str, border: Style) -> Rect {
    frame.outline(area, border);
    if !title.is_empty() {
        let title = format!(" {title} ");
        let row = area.inner(Margin::new(1, 0));
        let has_room = width(&title) + 2 <= row.width;
        frame.put(row.skip_left(has_room.into()), &title, HEADING);
    }
    area.inner(Margin::new(2, 1))
}

#[test]
fn text_is_not_cut_inside_a_number() {
    let cut = |text, columns| {
        let mut frame = Buffer::empty(Rect::new(0, 0, columns, 1));
        frame.put(frame.area, text, PLAIN);
        String::from_iter(frame.content.iter().map(Cell::symbol))
    };
    assert_eq!(cut("luck 100% or so", 7), "luck … ");
    assert_eq!(cut("luck 100% or so", 9), "luck 100…");
    assert_eq!(cut("luck 100% or so", 4), "luc…");
}
