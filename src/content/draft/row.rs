//! One row of the map, as the file writes it.

use std::ops::Range;

use crate::content::map::TileLayout;

/// How a floor writes its rows.
#[derive(Clone, PartialEq, Eq)]
pub struct Style {
    /// Before the first tile.
    pub margin: String,
    /// Between two tiles.
    joint: String,
    /// After the last tile.
    pub tail: String,
    pub line_end: &'static str,
    /// The blank lines between two rows.
    pub spacing: String,
}

/// A line of the file, and where its tiles are in it.
#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    /// The lines between the row above and this one.
    pub gap: String,
    pub text: String,
    pub line_end: &'static str,
    pub tiles: Vec<TileLayout>,
    /// As of the last [`settle`](Self::settle).
    pub has_capitals: bool,
}

impl Style {
    pub fn plain(line_end: &'static str) -> Self {
        Self {
            margin: String::new(),
            joint: String::new(),
            tail: String::new(),
            line_end,
            spacing: String::new(),
        }
    }

    /// That of `rows`, of which there is at least one.
    pub fn of(rows: &[Row]) -> Self {
        let is_written = |tile: &TileLayout| tile.end > tile.start;
        let margin = rows.iter().find_map(|row| {
            let first = row.tiles.first().filter(|tile| is_written(tile))?;
            Some(&row.text[..first.start as usize])
        });
        let joint = rows.iter().find_map(|row| {
            let pair = row
                .tiles
                .windows(2)
                .find(|pair| pair.iter().all(is_written))?;
            Some(&row.text[pair[0].end as usize..pair[1].start as usize])
        });
        let widest = rows.iter().max_by_key(|row| row.tiles.len());
        let tail = widest.map(|row| row.text[row.end_of_tiles()..].trim_end());
        let spacing = rows.get(1).map(|row| row.gap.as_str());
        Self {
            margin: margin.unwrap_or_default().into(),
            joint: joint.unwrap_or_default().into(),
            tail: tail.unwrap_or_default().into(),
            line_end: rows[0].line_end,
            spacing: spacing
                .filter(|gap| !gap.contains(['`', '~']))
                .unwrap_or_default()
                .into(),
        }
    }

    pub fn row(&self, typed: impl IntoIterator<Item = char>) -> Row {
        let mut row = Row::new(
            self.spacing.clone(),
            &self.margin,
            self.line_end,
            Vec::new(),
        );
        for typed in typed {
            let joint = if row.tiles.is_empty() {
                ""
            } else {
                &self.joint
            };
            row.text.push_str(joint);
            row.tiles.push(tile_at(row.text.len(), typed));
            row.text.push(typed);
        }
        row.text.push_str(&self.tail);
        row
    }
}

impl Row {
    pub fn new(gap: String, text: &str, line_end: &'static str, tiles: Vec<TileLayout>) -> Self {
        Self {
            gap,
            text: text.into(),
            line_end,
            tiles,
            has_capitals: false,
        }
    }

    /// A short row ends in wall.
    pub fn typed(&self, column: usize) -> char {
        self.tiles.get(column).map_or('#', |tile| tile.typed)
    }

    /// `typed` is ASCII, here and below.
    pub fn put(&mut self, column: usize, typed: char, style: &Style) {
        self.fill_out(column + 1, style);
        let old = self.tiles[column];
        let bytes = old.start as usize..old.end as usize;
        self.splice(bytes, typed.encode_utf8(&mut [0; 4]), column + 1);
        self.tiles[column] = tile_at(old.start as usize, typed);
    }

    /// Writes out the wall that a short row ends in.
    pub fn fill_out(&mut self, width: usize, style: &Style) {
        while self.tiles.len() < width {
            let at = self.end_of_tiles();
            let joint = if self.tiles.is_empty() {
                ""
            } else {
                &style.joint
            };
            self.text.insert_str(at, joint);
            self.text.insert(at + joint.len(), '#');
            self.tiles.push(tile_at(at + joint.len(), '#'));
        }
    }

    pub fn add_on_the_left(&mut self, count: usize, typed: char, style: &Style) {
        self.fill_out(1, style);
        let at = self.tiles[0].start as usize;
        let one = format!("{typed}{}", style.joint);
        self.splice(at..at, &one.repeat(count), 0);
        let new = (0..count).map(|index| tile_at(at + index * one.len(), typed));
        self.tiles.splice(0..0, new);
    }

    /// What is left of a row that loses all its tiles is wall.
    pub fn cut_on_the_left(&mut self, count: usize, style: &Style) {
        self.fill_out(count + 1, style);
        let bytes = self.tiles[0].start as usize..self.tiles[count].start as usize;
        self.splice(bytes, "", count);
        self.tiles.drain(..count);
    }

    /// `width` is at least 1.
    pub fn cut_to(&mut self, width: usize) {
        if let Some(last) = self.tiles.get(width - 1) {
            let bytes = last.end as usize..self.end_of_tiles();
            self.text.replace_range(bytes, "");
            self.tiles.truncate(width);
        }
    }

    pub fn has_spaces(&self) -> bool {
        self.tiles.iter().any(|tile| tile.typed == ' ')
    }

    /// Writes `.` for each space, which at the end of a row would be no tile at all.
    pub fn dot_spaces(&mut self, style: &Style) {
        for column in 0..self.tiles.len() {
            if self.typed(column) == ' ' {
                self.put(column, '.', style);
            }
        }
    }

    /// To follow any change.
    pub fn settle(&mut self, style: &Style) {
        // `S . G` would be read as three tiles with spaces between them.
        let alternates =
            |(column, tile): (usize, &TileLayout)| (tile.typed == ' ') == (column % 2 == 1);
        if style.joint.is_empty() && self.tiles.iter().enumerate().all(alternates) {
            self.dot_spaces(style);
        }
        self.look_for_capitals();
    }

    pub fn look_for_capitals(&mut self) {
        self.has_capitals = self.text.bytes().any(|byte| byte.is_ascii_uppercase());
    }

    fn end_of_tiles(&self) -> usize {
        self.tiles.last().map_or(0, |tile| tile.end as usize)
    }

    /// Replaces `bytes`, and moves the tiles from `first_after` on to match.
    fn splice(&mut self, bytes: Range<usize>, new: &str, first_after: usize) {
        let (added, removed) = (new.len() as u32, bytes.len() as u32);
        self.text.replace_range(bytes, new);
        if added != removed {
            for tile in &mut self.tiles[first_after..] {
                tile.start = tile.start + added - removed;
                tile.end = tile.end + added - removed;
            }
        }
    }
}

fn tile_at(start: usize, typed: char) -> TileLayout {
    let start = start as u32;
    TileLayout {
        typed,
        start,
        end: start + 1,
    }
}
