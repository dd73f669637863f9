//! The few shapes that every screen is drawn with. All of them clip to the area that they are given.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{self, FAINT, STRONG};
use crate::narration::Line;
use crate::rules::points::Pool;

pub fn width(text: &str) -> u16 {
    text.width().min(u16::MAX.into()) as u16
}

/// Cutting rectangles up.
pub trait Cut: Sized {
    /// The first `rows`, and the rest.
    fn cut_top(self, rows: u16) -> (Self, Self);
    /// The rest, and the last `rows`.
    fn cut_bottom(self, rows: u16) -> (Self, Self);
    fn cut_left(self, columns: u16) -> (Self, Self);
    fn cut_right(self, columns: u16) -> (Self, Self);
    /// One row, which is empty past the last.
    fn row(self, index: u16) -> Self;
    fn middle(self, columns: u16, rows: u16) -> Self;
}

impl Cut for Rect {
    fn cut_top(self, rows: u16) -> (Self, Self) {
        let height = rows.min(self.height);
        (
            Self { height, ..self },
            Self {
                y: self.y + height,
                height: self.height - height,
                ..self
            },
        )
    }

    fn cut_bottom(self, rows: u16) -> (Self, Self) {
        self.cut_top(self.height.saturating_sub(rows))
    }

    fn cut_left(self, columns: u16) -> (Self, Self) {
        let width = columns.min(self.width);
        (
            Self { width, ..self },
            Self {
                x: self.x + width,
                width: self.width - width,
                ..self
            },
        )
    }

    fn cut_right(self, columns: u16) -> (Self, Self) {
        self.cut_left(self.width.saturating_sub(columns))
    }

    fn row(self, index: u16) -> Self {
        self.cut_top(index).1.cut_top(1).0
    }

    fn middle(self, columns: u16, rows: u16) -> Self {
        let (width, height) = (columns.min(self.width), rows.min(self.height));
        Self {
            x: self.x + (self.width - width) / 2,
            y: self.y + (self.height - height) / 2,
            width,
            height,
        }
    }
}

pub trait Canvas {
    /// Writes on the first row of `area`, ending in `…` if it does not fit. Gives what is left of the row.
    fn put(&mut self, area: Rect, text: &str, style: Style) -> Rect;
    /// Gives what is left of the row, to the left.
    fn put_right(&mut self, area: Rect, text: &str, style: Style) -> Rect;
    fn put_centred(&mut self, area: Rect, text: &str, style: Style);
    fn put_lines(&mut self, area: Rect, lines: &[Line]);
    /// Draws a titled border, and gives the space inside it, a column in from each side.
    fn frame(&mut self, area: Rect, title: &str) -> Rect;
    /// A frame that hides what was under it.
    fn popup(&mut self, area: Rect, title: &str) -> Rect;
    fn bar(&mut self, area: Rect, pool: Pool, style: Style);
}

impl Canvas for Buffer {
    fn put(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.area).row(0);
        if area.is_empty() {
            return area;
        }
        let is_cut = text.len() > area.width.into() && width(text) > area.width;
        let (mut end, _) = self.set_stringn(
            area.x,
            area.y,
            text,
            usize::from(area.width - u16::from(is_cut)),
            style,
        );
        if is_cut {
            end = self.set_stringn(end, area.y, "…", 1, style).0;
        }
        area.cut_left(end - area.x).1
    }

    fn put_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let (rest, end) = area.cut_right(width(text));
        self.put(end, text, style);
        rest
    }

    fn put_centred(&mut self, area: Rect, text: &str, style: Style) {
        self.put(area.row(0).middle(width(text), 1), text, style);
    }

    fn put_lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in area.rows().zip(lines) {
            self.put(row, &line.text, theme::of_tone(line.tone));
        }
    }

    fn frame(&mut self, area: Rect, title: &str) -> Rect {
        Block::bordered().border_style(FAINT).render(area, self);
        if !title.is_empty() {
            self.put(area.inner(Margin::new(1, 0)), &format!(" {title} "), STRONG);
        }
        area.inner(Margin::new(2, 1))
    }

    fn popup(&mut self, area: Rect, title: &str) -> Rect {
        // A wide character just outside would hang over the border.
        for y in area.top()..area.bottom() {
            if let Some(cell) = self
                .cell_mut((area.x.wrapping_sub(1), y))
                .filter(|cell| width(cell.symbol()) > 1)
            {
                cell.reset();
            }
        }
        Clear.render(area, self);
        let inside = self.frame(area, title);
        self.set_style(area, Style::new().fg(ratatui::style::Color::Reset));
        inside
    }

    fn bar(&mut self, area: Rect, pool: Pool, style: Style) {
        let filled = (pool.fraction() * f64::from(area.width)).ceil() as u16;
        let rest = self.put(area, &"▇".repeat(filled.into()), style);
        self.put(rest, &"▁".repeat(rest.width.into()), FAINT);
    }
}

/// Breaks `line` at spaces, or anywhere in a word that is too long. Later rows keep its indentation.
pub fn wrap(line: &Line, columns: u16) -> Vec<Line> {
    let indent = &line.text[..line.text.len() - line.text.trim_start_matches(' ').len()];
    let indent = &indent[..indent.len().min(usize::from(columns / 4))];
    let (mut rows, mut rest) = (Vec::new(), line.text.as_str());
    loop {
        let lead = if rows.is_empty() { "" } else { indent };
        let mut used = lead.len();
        let overflow = rest.char_indices().find(|&(at, c)| {
            used += c.width().unwrap_or(0);
            used > columns.into() && at > 0
        });
        let Some((overflow, over)) = overflow else {
            rows.push(line.tone.says(format!("{lead}{rest}")));
            return rows;
        };
        let end = rest[..overflow + over.len_utf8()]
            .rfind(' ')
            .filter(|&space| space > indent.len())
            .unwrap_or(overflow);
        rows.push(line.tone.says(format!("{lead}{}", &rest[..end])));
        rest = rest[end..].trim_start();
        if rest.is_empty() {
            return rows;
        }
    }
}

pub fn wrap_all<'a>(lines: impl IntoIterator<Item = &'a Line>, columns: u16) -> Vec<Line> {
    lines
        .into_iter()
        .flat_map(|line| wrap(line, columns))
        .collect()
}
