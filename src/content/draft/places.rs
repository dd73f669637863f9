//! A draft's lines by number: what is on each, and changing one by hand.

use std::sync::Arc;

use super::lines::{count_ends, lines_of, split_end};
use super::sheet::Sheet;
use super::{Draft, Refusal};
use crate::content::Source;
use crate::rules::crawl::Pos;

impl Draft {
    /// The tile at a problem's `line` and `column`, which are counted from 1.
    pub fn pos_at(&self, line: usize, column: usize) -> Option<Pos> {
        let sheet = self.sheet();
        let mut number = 0;
        for (index, floor) in sheet.floors.iter().enumerate().filter(|_| sheet.has_a_map) {
            number += floor.above_rows().map(count_ends).iter().sum::<usize>();
            for (row_index, row) in floor.rows.iter().enumerate() {
                number += count_ends(&row.gap) + 1;
                if number == line {
                    let before = row.text.chars().take(column.saturating_sub(1));
                    let byte: usize = before.map(char::len_utf8).sum();
                    let begun = row
                        .tiles
                        .partition_point(|tile| tile.start as usize <= byte);
                    return Some(Pos {
                        floor: index as u8,
                        row: row_index as u16,
                        column: begun.saturating_sub(1) as u16,
                    });
                }
            }
        }
        None
    }

    /// As it is in the file, so it may hold control characters.
    pub fn line(&self, number: usize) -> Option<String> {
        let body = self.sheet().body();
        let line = lines_of(&body).nth(number.checked_sub(1)?)?;
        Some(split_end(line).0.into())
    }

    /// For mending what no form can. `text` may be several lines.
    pub fn replace_line(&mut self, number: usize, text: &str) -> Result<(), Refusal> {
        let text = Source::new("", &text.replace('\0', "")).text;
        self.rewrite_line(number, |end| [&text.replace('\n', end), end].concat())
    }

    pub fn remove_line(&mut self, number: usize) -> Result<(), Refusal> {
        self.rewrite_line(number, |_| String::new())
    }

    /// `write` is given the line's end.
    fn rewrite_line(
        &mut self,
        number: usize,
        write: impl FnOnce(&str) -> String,
    ) -> Result<(), Refusal> {
        let old = self.sheet();
        let body = old.body();
        let mut lines: Vec<&str> = lines_of(&body).collect();
        let line = number.checked_sub(1).and_then(|index| lines.get_mut(index));
        let line = line.ok_or(Refusal::NoSuchPlace)?;
        let new_line = write(split_end(line).1);
        if new_line == *line {
            return Ok(());
        }
        *line = &new_line;
        let new_body = lines.concat();
        let mut new = Sheet::from_body(Arc::clone(&old.wrapping), &new_body, self.setting());

        // A row that the loader would skip is not lost to a change in the TOML.
        let above = &body[..body.len() - old.definitions.raw.len()];
        let is_only_toml = new_body.strip_suffix(&new.definitions.raw) == Some(above);
        if is_only_toml && self.misreading().is_some() {
            let definitions = new.definitions;
            new = old.clone();
            new.definitions = definitions;
        }
        self.edit(|sheet| {
            *sheet = new;
            Ok(())
        })
    }
}
