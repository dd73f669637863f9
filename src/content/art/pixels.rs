//! Reading squares of pixels from rows of letters.

use super::Size;
use super::palette::{Ink, Palette};
use crate::content::fields::{Table, Value};

/// The inks of one picture, row by row.
pub type Square = Vec<Ink>;

/// One of something for each [`Size`].
#[derive(Clone, Debug, PartialEq)]
pub struct BySize<T> {
    small: T,
    large: T,
}

impl<T> BySize<T> {
    /// From the keys `small` and `large`.
    pub fn read(table: &mut Table, read: impl Fn(Value, Size) -> Option<T>) -> Option<Self> {
        let mut one = |key, size| read(table.need(key)?, size);
        let large = one("large", Size::Large);
        let small = one("small", Size::Small);
        Some(Self {
            small: small?,
            large: large?,
        })
    }

    pub fn get(&self, size: Size) -> &T {
        match size {
            Size::Small => &self.small,
            Size::Large => &self.large,
        }
    }
}

/// From one to `most` squares, side by side with spaces between them.
pub fn read_squares(
    value: Value,
    size: Size,
    palette: &Palette,
    most: usize,
) -> Option<Vec<Square>> {
    let side = size.side();
    let lines = value.word()?.lines().map(str::trim);
    let rows: Vec<&str> = lines.filter(|row| !row.is_empty()).collect();
    if rows.len() != side {
        let message = format!("`{}` takes {side} rows, not {}", value.key, rows.len());
        let help = format!("write {side} lines of {side} letters, between two lines of \"\"\"");
        return value.refuse(message, help);
    }
    let count = rows[0].split_whitespace().count().min(most);
    let mut squares = vec![Square::new(); count];
    for row in rows {
        let parts: Vec<&str> = row.split_whitespace().collect();
        if parts.len() != count {
            return refuse_spaces(value, row, count, most);
        }
        for (square, part) in squares.iter_mut().zip(parts) {
            square.extend(read_row(value, part, side, palette)?);
        }
    }
    Some(squares)
}

fn refuse_spaces<T>(value: Value, row: &str, count: usize, most: usize) -> Option<T> {
    if most == 1 {
        let help = "write `.` for a see-through pixel";
        return value.refuse_part(row, "this row has a space in it", help);
    }
    let found = row.split_whitespace().count();
    let message = format!("the number of variants on this line is {found}, not {count}");
    let help = format!("give every line the same number, {most} at most, parted by spaces");
    value.refuse_part(row, message, help)
}

fn read_row(value: Value, row: &str, side: usize, palette: &Palette) -> Option<Vec<Ink>> {
    let width = row.chars().count();
    if width != side {
        let message = format!("a row of `{}` takes {side} letters, not {width}", value.key);
        let help = if width < side {
            format!("add {}: `.` is a see-through pixel", side - width)
        } else {
            format!("take out {}", width - side)
        };
        return value.refuse_part(row, message, help);
    }
    let read_letter = |(at, letter): (usize, char)| {
        palette.ink(letter).or_else(|| {
            let help = if letter.is_ascii_alphabetic() {
                format!("give it a colour, as in palette = {{ {letter} = \"#ff8800\" }}")
            } else {
                "use a letter, `.` for see-through, or 1, 2 and 3 for its own colour".to_owned()
            };
            let place = &row[at..at + letter.len_utf8()];
            value.refuse_part(place, format!("`{letter}` is not in the palette"), help)
        })
    };
    row.char_indices().map(read_letter).collect()
}
