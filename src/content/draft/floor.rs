//! One floor of the map, with its heading and the notes above it.

use std::iter::repeat_n;
use std::sync::Arc;

use super::lines::split_end;
use super::row::{Row, Style};
use crate::content::map::{FloorLayout, name_in_heading};
use crate::rules::crawl::Direction;

/// The lines from the last row of the floor above to the last row of this one.
#[derive(Clone, PartialEq, Eq)]
pub struct Floor {
    /// The lines above its heading, which stay where they are if it moves.
    pub lead: Arc<str>,
    /// Its `==` line, or nothing.
    pub heading: Arc<str>,
    /// The lines between its heading and its rows.
    pub notes: Arc<str>,
    pub rows: Vec<Arc<Row>>,
    pub style: Arc<Style>,
    pub width: usize,
}

impl Floor {
    /// `lines` are the whole file's, of which `taken` belong to earlier floors.
    pub fn cut_from(lines: &[&str], taken: &mut usize, layout: FloorLayout) -> Self {
        let mut take_until = |count: usize| lines[std::mem::replace(taken, count)..count].concat();
        let first_row = layout.rows[0].line;
        let lead = take_until(layout.heading.unwrap_or(first_row) - 1);
        let heading = layout.heading.map(&mut take_until).unwrap_or_default();
        let notes = take_until(first_row - 1);
        let mut rows = Vec::new();
        for row in layout.rows {
            let gap = take_until(row.line - 1);
            let line = take_until(row.line);
            let (text, line_end) = split_end(&line);
            let mut row = Row::new(gap, text, line_end, row.tiles);
            row.look_for_capitals();
            rows.push(row);
        }
        Self {
            lead: lead.into(),
            heading: heading.into(),
            notes: notes.into(),
            ..Self::of(Arc::new(Style::of(&rows)), rows)
        }
    }

    /// Bare floor with a wall round it.
    pub fn room(width: usize, height: usize, style: Arc<Style>) -> Self {
        let is_wall = |at: usize, length: usize| at == 0 || at + 1 == length;
        let row = |row| {
            let glyph = |column| {
                if is_wall(row, height) || is_wall(column, width) {
                    '#'
                } else {
                    '.'
                }
            };
            style.row((0..width).map(glyph))
        };
        let mut rows: Vec<Row> = (0..height).map(row).collect();
        rows[0].gap.clear();
        Self::of(style, rows)
    }

    fn of(style: Arc<Style>, rows: Vec<Row>) -> Self {
        Self {
            lead: "".into(),
            heading: "".into(),
            notes: "".into(),
            width: rows.iter().map(|row| row.tiles.len()).fold(1, usize::max),
            rows: rows.into_iter().map(Arc::new).collect(),
            style,
        }
    }

    /// Its text, a part at a time.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter();
        let rows = rows.flat_map(|row| [row.gap.as_str(), row.text.as_str(), row.line_end]);
        self.above_rows().into_iter().chain(rows)
    }

    pub fn above_rows(&self) -> [&str; 3] {
        [&self.lead, &self.heading, &self.notes]
    }

    pub fn area(&self) -> usize {
        self.width * self.rows.len()
    }

    /// Empty if it has none.
    pub fn name(&self) -> &str {
        &self.heading[name_in_heading(&self.heading)]
    }

    /// Gives it a heading if it has none.
    pub fn rename(&mut self, name: &str) {
        let heading = if self.name().is_empty() || name.is_empty() {
            let margin = &self.style.margin;
            let indent = &margin[..margin.len() - margin.trim_start().len()];
            let line = format!("{indent}== {name}");
            [line.trim_end(), self.style.line_end].concat()
        } else {
            let mut heading = self.heading.to_string();
            heading.replace_range(name_in_heading(&self.heading), name);
            heading
        };
        self.heading = heading.into();
    }

    pub fn put(&mut self, row: usize, column: usize, typed: char) {
        Arc::make_mut(&mut self.rows[row]).put(column, typed, &self.style);
    }

    pub fn grow(&mut self, edge: Direction, count: usize, typed: char) {
        let (width, style) = (self.width, Arc::clone(&self.style));
        let new_row = |_| Arc::new(style.row(repeat_n(typed, width)));
        match edge {
            Direction::Up => {
                Arc::make_mut(&mut self.rows[0]).gap = style.spacing.clone();
                self.rows.splice(0..0, (0..count).map(new_row));
                Arc::make_mut(&mut self.rows[0]).gap.clear();
            }
            Direction::Down => self.rows.extend((0..count).map(new_row)),
            Direction::Left => {
                self.each_row(|row| row.add_on_the_left(count, typed, &style));
                self.width += count;
            }
            Direction::Right => {
                self.each_row(|row| {
                    (width..width + count).for_each(|at| row.put(at, typed, &style))
                });
                self.width += count;
            }
        }
    }

    /// `count` must leave at least one row and column.
    pub fn shrink(&mut self, edge: Direction, count: usize) {
        let style = Arc::clone(&self.style);
        // Spaces that came to be at an edge would be read as a margin.
        for row in self.rows.iter_mut().filter(|row| row.has_spaces()) {
            Arc::make_mut(row).dot_spaces(&style);
        }
        match edge {
            Direction::Up => {
                self.rows.drain(..count);
                Arc::make_mut(&mut self.rows[0]).gap.clear();
            }
            Direction::Down => self.rows.truncate(self.rows.len() - count),
            Direction::Left => {
                self.width -= count;
                self.each_row(|row| row.cut_on_the_left(count, &style));
            }
            Direction::Right => {
                self.width -= count;
                let width = self.width;
                self.each_row(|row| row.cut_to(width));
            }
        }
        // The only row of full width may have gone.
        if self.rows.iter().all(|row| row.tiles.len() < self.width) {
            Arc::make_mut(&mut self.rows[0]).fill_out(self.width, &style);
        }
    }

    /// To follow any change. A row that no other sheet shares is one that has changed.
    pub fn settle(&mut self) {
        for row in self.rows.iter_mut().filter_map(Arc::get_mut) {
            row.settle(&self.style);
        }
    }

    fn each_row(&mut self, change: impl FnMut(&mut Row)) {
        self.rows.iter_mut().map(Arc::make_mut).for_each(change);
    }
}
