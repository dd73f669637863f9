//! A page to read, laid out: text, and then sections whose entries stand in columns beside their pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::scroll::Scroll;
use crate::content::art::{Picture, Rgb};
use crate::game::menus::{Entry, Section};
use crate::narration::{Line, Tone};
use crate::screens::paint::{
    BACKDROP, Canvas, Cut, Pixels, Point, Pose, width, wrap_all, wrap_by_clause,
};

const GUTTER: u16 = 3;
const MOST_SIDE_BY_SIDE: u16 = 3;
/// So few entries are not worth a wider page.
const SHORT_COLUMN: usize = 4;
/// A narrower page gives each clause a row.
const NARROW: u16 = 52;
const FEWEST_COLUMNS_WITH_PICTURES: u16 = 34;
/// Behind a picture, so that its dark pixels show.
const MOUNT: Rgb = Rgb::hex(0x24222e);

/// Everything on the page, each thing at its column and row.
#[derive(Default)]
pub struct Sheet<'a> {
    words: Vec<(Place, Line)>,
    pictures: Vec<(Place, &'a Picture)>,
    rows: usize,
}

#[derive(Clone, Copy)]
struct Place {
    column: u16,
    row: usize,
}

impl<'a> Sheet<'a> {
    /// `text` is already wrapped.
    pub fn new(
        text: Vec<Line>,
        sections: &'a [Section],
        columns: u16,
        draws_pictures: bool,
    ) -> Self {
        let mut sheet = Self::default();
        sheet.rows = sheet.add_lines(Place { column: 0, row: 0 }, text);
        for section in sections {
            sheet.add_section(section, columns, draws_pictures);
        }
        sheet
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn draw(&self, frame: &mut Buffer, area: Rect, scroll: &mut Scroll) {
        let top = scroll.settle(frame, area, self.rows);
        let shown = top..top + usize::from(area.height);
        for (place, picture) in &self.pictures {
            let (first, end) = (
                place.row.max(top),
                (place.row + rows_of(picture)).min(shown.end),
            );
            if first >= end {
                continue;
            }
            let band = area
                .skip_top((first - top) as u16)
                .first_rows((end - first) as u16);
            let (width, height) = (picture.width() as i32, picture.height() as i32);
            let mut pixels = Pixels::new(
                band.skip_left(place.column).first_columns(width as u16),
                BACKDROP,
            );
            let corner = Point::new(0, -2 * (first - place.row) as i32);
            pixels.fill(corner, width, height, MOUNT);
            pixels.stamp(picture, corner, Pose::PLAIN);
            pixels.blit(frame);
        }
        for (place, line) in self
            .words
            .iter()
            .filter(|(place, _)| shown.contains(&place.row))
        {
            frame.put_line(
                area.row((place.row - top) as u16).skip_left(place.column),
                line,
            );
        }
    }

    /// Entries go down the first column, and then down the next.
    fn add_section(&mut self, section: &'a Section, columns: u16, draws_pictures: bool) {
        if self.rows > 0 {
            self.rows += 1;
        }
        if !section.heading.is_empty() {
            let place = Place {
                column: 0,
                row: self.rows,
            };
            self.rows = self.add_lines(place, vec![Tone::Heading.says(section.heading)]);
        }
        let is_narrow = columns < section.measure.min(NARROW);
        let draws_pictures =
            draws_pictures && columns >= section.measure.min(FEWEST_COLUMNS_WITH_PICTURES);
        let entries: Vec<&Entry> = section.entries_for(draws_pictures).collect();
        let picture_of = |entry: &'a Entry| entry.picture.as_ref().filter(|_| draws_pictures);
        let beside = |entry: &&'a Entry| match picture_of(entry) {
            Some(picture) => picture.width() as u16,
            None => width(&entry.mark.text),
        };
        let indent = entries
            .iter()
            .map(beside)
            .max()
            .filter(|&most| most > 0)
            .map_or(0, |most| most + 2);
        let across = ((columns + GUTTER) / (section.measure + GUTTER)).max(1);
        let stride = (columns + GUTTER) / across;
        let room = stride.saturating_sub(GUTTER + indent).max(1);

        let top = self.rows;
        let in_a_column = entries.len().div_ceil(across.into()).max(1);
        for (column, entries) in (0..)
            .step_by(stride.into())
            .zip(entries.chunks(in_a_column))
        {
            let mut row = top;
            for entry in entries {
                let place = Place { column, row };
                let lines = if is_narrow {
                    entry
                        .lines
                        .iter()
                        .flat_map(|line| wrap_by_clause(line, room))
                        .collect()
                } else {
                    wrap_all(&entry.lines, room)
                };
                row = self.add_lines(
                    Place {
                        column: column + indent,
                        row,
                    },
                    lines,
                );
                match picture_of(entry) {
                    Some(picture) => {
                        self.pictures.push((place, picture));
                        row = row.max(place.row + rows_of(picture));
                    }
                    None => self.words.push((place, entry.mark.clone())),
                }
                self.rows = self.rows.max(row);
                row += usize::from(section.is_spaced);
            }
        }
    }

    /// Gives the row after them.
    fn add_lines(&mut self, Place { column, row }: Place, lines: Vec<Line>) -> usize {
        let end = row + lines.len();
        self.words
            .extend((row..).map(|row| Place { column, row }).zip(lines));
        end
    }
}

/// The columns that `section` fills, with as many entries side by side as `room` allows.
pub fn columns_for(section: &Section, room: u16) -> u16 {
    let stride = section.measure + GUTTER;
    let fitting = (room.saturating_add(GUTTER) / stride).min(MOST_SIDE_BY_SIDE);
    let across = section
        .entries
        .len()
        .div_ceil(SHORT_COLUMN)
        .min(fitting.into())
        .max(1) as u16;
    across * stride - GUTTER
}

fn rows_of(picture: &Picture) -> usize {
    picture.height().div_ceil(2)
}
