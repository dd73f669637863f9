//! Parting the map's rows into floors, at the `==` lines.

use std::ops::Range;

use super::Glyphs;
use super::line::Line;
use super::looks::{is_only_marks, is_plainly_a_row};
use super::rows::{Rows, span_of_rows};
use super::seams::{check_apart, check_one_map};
use crate::content::text::check_name_length;
use crate::content::{Problem, Source, clean};
use crate::rules::Text;

/// The floors among the lines above the dashes, and the glyphs to read them with.
pub struct Drawing<'a> {
    pub floors: Vec<DrawnFloor<'a>>,
    pub glyphs: Glyphs,
}

/// The lines from one heading to the next, some of which are rows.
pub struct DrawnFloor<'a> {
    pub heading: Option<Line<'a>>,
    lines: Vec<Line<'a>>,
    rows: Range<usize>,
}

impl<'a> Drawing<'a> {
    /// `None` if no line looks at all like a row.
    pub fn among(lines: &[Line<'a>], glyphs: Glyphs) -> Option<Self> {
        let mut floors = cut_at_headings(lines, glyphs);
        let drawn: Vec<Line> = floors
            .iter()
            .flat_map(|floor| floor.lines.clone())
            .collect();
        let Rows { span, glyphs } = Rows::among(&drawn, glyphs)?;
        let whole_map = drawn[span.start].number..drawn[span.end - 1].number + 1;
        for floor in &mut floors {
            floor.rows = floor.find_rows(&whole_map, glyphs).unwrap_or_default();
        }
        floors.retain(|floor| !floor.rows.is_empty());
        Some(Self { floors, glyphs })
    }
}

fn cut_at_headings<'a>(lines: &[Line<'a>], glyphs: Glyphs) -> Vec<DrawnFloor<'a>> {
    let mut floors = Vec::new();
    let mut floor = DrawnFloor::under(None);
    for &line in lines {
        if glyphs.has_marks() && line.heading().is_some() {
            floors.push(floor);
            floor = DrawnFloor::under(Some(line));
        } else {
            floor.lines.push(line);
        }
    }
    floors.push(floor);
    floors
}

impl<'a> DrawnFloor<'a> {
    fn under(heading: Option<Line<'a>>) -> Self {
        Self {
            heading,
            lines: Vec::new(),
            rows: 0..0,
        }
    }

    pub fn rows(&self) -> &[Line<'a>] {
        &self.lines[self.rows.clone()]
    }

    pub fn first_line(&self) -> Line<'a> {
        self.heading.unwrap_or(self.rows()[0])
    }

    pub fn name(&self, source: &Source) -> Result<Option<Text>, Problem> {
        let name = self.heading.and_then(Line::heading).unwrap_or_default();
        if let Err(message) = check_name_length(name) {
            return Err(Problem::at(source, self.first_line().span(), message).help("shorten it"));
        }
        Ok((!name.is_empty()).then(|| clean(name).into()))
    }

    /// That its rows are one map, and that the lines next to them are surely notes.
    pub fn check(&self, source: &Source, glyphs: Glyphs) -> Result<(), Problem> {
        let Range { start, end } = self.rows;
        check_one_map(source, self.rows(), glyphs)?;
        if let Some(&note) = self.lines[..start].last() {
            check_apart(source, note, self.lines[start], glyphs)?;
        }
        if let Some(&note) = self.lines.get(end) {
            check_apart(source, note, self.lines[end - 1], glyphs)?;
        }
        Ok(())
    }

    /// `whole_map` is the line numbers from the first row of any floor to the last. Within them,
    /// a line of nothing but marks is a row too.
    fn find_rows(&self, whole_map: &Range<usize>, glyphs: Glyphs) -> Option<Range<usize>> {
        let start = self
            .lines
            .partition_point(|line| line.number < whole_map.start);
        let end = self
            .lines
            .partition_point(|line| line.number < whole_map.end);
        let is_a_row = |line: Line| {
            let is_outermost = [whole_map.start, whole_map.end - 1].contains(&line.number);
            is_outermost || is_only_marks(line) || is_plainly_a_row(line, glyphs)
        };
        let rows = span_of_rows(&self.lines[start..end], glyphs, is_a_row)?;
        Some(start + rows.start..start + rows.end)
    }
}
