//! Cutting rectangles up.

use ratatui::layout::Rect;

/// The fewest rows that are worth stacking panels in.
const LEAST_UPRIGHT: u16 = 54;

/// Ways to take part of a rectangle. Asking for more than there is gives all of it.
pub trait Cut: Sized {
    /// The first `rows`, and the rest.
    fn cut_top(self, rows: u16) -> (Self, Self);
    /// The rest, and the last `rows`.
    fn cut_bottom(self, rows: u16) -> (Self, Self);
    fn cut_left(self, columns: u16) -> (Self, Self);
    fn cut_right(self, columns: u16) -> (Self, Self);
    fn middle(self, columns: u16, rows: u16) -> Self;
    /// Whether it is shaped like a phone that is held upright. Panels then go one above the other.
    fn is_upright(&self) -> bool;

    fn skip_top(self, rows: u16) -> Self {
        let (_, rest) = self.cut_top(rows);
        rest
    }

    fn skip_left(self, columns: u16) -> Self {
        let (_, rest) = self.cut_left(columns);
        rest
    }

    fn skip_bottom(self, rows: u16) -> Self {
        let (rest, _) = self.cut_bottom(rows);
        rest
    }

    fn skip_right(self, columns: u16) -> Self {
        let (rest, _) = self.cut_right(columns);
        rest
    }

    fn last_columns(self, columns: u16) -> Self {
        let (_, last) = self.cut_right(columns);
        last
    }

    fn first_rows(self, rows: u16) -> Self {
        let (first, _) = self.cut_top(rows);
        first
    }

    fn first_columns(self, columns: u16) -> Self {
        let (first, _) = self.cut_left(columns);
        first
    }

    /// One row, which is empty past the last.
    fn row(self, index: u16) -> Self {
        self.skip_top(index).first_rows(1)
    }

    fn last_row(self) -> Self {
        let (_, last) = self.cut_bottom(1);
        last
    }
}

impl Cut for Rect {
    fn is_upright(&self) -> bool {
        self.height >= LEAST_UPRIGHT && self.height > self.width / 5 * 3
    }

    fn cut_top(self, rows: u16) -> (Self, Self) {
        let height = rows.min(self.height);
        let rest = Self {
            y: self.y + height,
            height: self.height - height,
            ..self
        };
        (Self { height, ..self }, rest)
    }

    fn cut_bottom(self, rows: u16) -> (Self, Self) {
        self.cut_top(self.height.saturating_sub(rows))
    }

    fn cut_left(self, columns: u16) -> (Self, Self) {
        let width = columns.min(self.width);
        let rest = Self {
            x: self.x + width,
            width: self.width - width,
            ..self
        };
        (Self { width, ..self }, rest)
    }

    fn cut_right(self, columns: u16) -> (Self, Self) {
        self.cut_left(self.width.saturating_sub(columns))
    }

    fn middle(self, columns: u16, rows: u16) -> Self {
        let width = columns.min(self.width);
        let height = rows.min(self.height);
        Self {
            x: self.x + (self.width - width) / 2,
            y: self.y + (self.height - height) / 2,
            width,
            height,
        }
    }
}
