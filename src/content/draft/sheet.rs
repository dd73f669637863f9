//! The whole file at one moment.

use std::sync::Arc;

use super::Setting;
use super::definitions::Definitions;
use super::floor::Floor;
use super::lines::{count_ends, lines_of, raw_offset};
use super::row::Style;
use super::wrapping::Wrapping;
use crate::content::Source;
use crate::content::level::reading_of;
use crate::content::map::{FloorLayout, Glyphs, Parts, Reading, lay_out};

/// The width and height of the floor that a file with no map is shown with.
const BLANK_FLOOR: (usize, usize) = (15, 9);

/// Its parts, in order, are the file's body. A copy shares them all.
#[derive(Clone, PartialEq, Eq)]
pub struct Sheet {
    pub wrapping: Arc<Wrapping>,
    /// There is at least one.
    pub floors: Vec<Arc<Floor>>,
    /// If not, the one floor is a blank that is not in the file yet.
    pub has_a_map: bool,
    /// What follows the last row, up to the end of the dashes.
    pub notes: Arc<str>,
    pub definitions: Arc<Definitions>,
    /// Whether the author writes `s` for `S`.
    pub writes_small: bool,
    /// With none, small letters stand for capitals.
    has_capitals: bool,
}

impl Sheet {
    pub fn from_bytes(bytes: &[u8], setting: &Setting) -> Self {
        let (wrapping, body) = Wrapping::take_off(bytes);
        Self::from_body(Arc::new(wrapping), &body, setting)
    }

    pub fn from_body(wrapping: Arc<Wrapping>, body: &str, setting: &Setting) -> Self {
        let source = Source::new("", if wrapping.is_text { body } else { "" });
        let reading = reading_of(&source, &setting.loot, &setting.data);
        let parts = Parts::of(&source, reading);
        let (above, definitions) = match &parts {
            Ok(parts) if parts.toml_offset > 0 => {
                let (above, raw) = body.split_at(raw_offset(body, parts.toml_offset));
                (above, Definitions::new(raw.into(), parts.toml.clone()))
            }
            Err(problem) if problem.place.is_some() => (body, Definitions::lost()),
            _ => (body, Definitions::absent()),
        };

        let lines: Vec<&str> = lines_of(above).collect();
        let mut taken = 0;
        let glyphs = Glyphs::new(definitions.own, reading);
        let layouts = lay_out(&source, parts.as_ref().ok(), glyphs).into_iter();
        let mut floors: Vec<Arc<Floor>> = layouts
            .take(u8::MAX.into())
            .take_while(has_places)
            .map(|layout| Arc::new(Floor::cut_from(&lines, &mut taken, layout)))
            .collect();
        let has_a_map = !floors.is_empty();
        if !has_a_map {
            let (width, height) = BLANK_FLOOR;
            let style = Arc::new(Style::plain(wrapping.line_end));
            floors.push(Arc::new(Floor::room(width, height, style)));
        }

        let mut sheet = Self {
            wrapping,
            floors,
            has_a_map,
            notes: lines[taken..].concat().into(),
            definitions: Arc::new(definitions),
            writes_small: false,
            has_capitals: false,
        };
        sheet.look_for_capitals();
        let stands_for_a_capital = |typed| sheet.shown(typed).is_ascii_uppercase();
        sheet.writes_small = !sheet.has_capitals && sheet.typed().any(stands_for_a_capital);
        sheet
    }

    pub fn body(&self) -> String {
        let toml = self.definitions.raw.as_str();
        self.above_the_toml().chain([toml]).collect()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.wrapping.put_on(&self.body())
    }

    /// The number of the line that holds the dashes.
    pub fn line_of_dashes(&self) -> usize {
        self.above_the_toml().map(count_ends).sum::<usize>() + 1
    }

    fn above_the_toml(&self) -> impl Iterator<Item = &str> {
        let floors = self.floors.iter().filter(|_| self.has_a_map);
        floors
            .flat_map(|floor| floor.pieces())
            .chain([&*self.notes])
    }

    /// Every tile, as it was typed.
    pub fn typed(&self) -> impl Iterator<Item = char> {
        let rows = self.floors.iter().flat_map(|floor| &floor.rows);
        rows.flat_map(|row| &row.tiles).map(|tile| tile.typed)
    }

    pub fn glyphs(&self) -> Glyphs {
        let glyphs = Glyphs::new(self.definitions.own, Reading::Marked);
        if self.has_capitals {
            glyphs
        } else {
            glyphs.in_lower_case()
        }
    }

    /// The glyph that `typed` stands for, or itself if it means nothing.
    pub fn shown(&self, typed: char) -> char {
        match typed {
            ' ' => '.',
            _ => self.glyphs().resolve(typed).unwrap_or(typed),
        }
    }

    /// What to write for `glyph`. A map in lower case that cannot show it is put into capitals.
    pub fn spelling_of(&mut self, glyph: char) -> char {
        let small = glyph.to_ascii_lowercase();
        if self.writes_small && self.shown(small) == self.shown(glyph) {
            return small;
        }
        if !self.has_capitals && glyph.is_ascii_uppercase() {
            self.capitalise();
        }
        glyph
    }

    fn capitalise(&mut self) {
        let glyphs = self.glyphs();
        let is_meant_large = |typed: char| {
            typed.is_ascii_lowercase() && glyphs.resolve(typed).is_some_and(|glyph| glyph != typed)
        };
        for floor in self.floors.iter_mut().map(Arc::make_mut) {
            for row in 0..floor.rows.len() {
                for column in 0..floor.rows[row].tiles.len() {
                    let typed = floor.rows[row].typed(column);
                    if is_meant_large(typed) {
                        floor.put(row, column, typed.to_ascii_uppercase());
                    }
                }
            }
        }
        self.writes_small = false;
        self.has_capitals = true;
    }

    /// To follow any change to the floors.
    pub fn settle(&mut self) {
        self.floors
            .iter_mut()
            .filter_map(Arc::get_mut)
            .for_each(Floor::settle);
        self.look_for_capitals();
        if !self.has_a_map {
            self.has_a_map = true;
            // A note that touched the map could be taken for a row.
            if !self.notes.is_empty() && !self.notes.starts_with("---") {
                self.notes = [self.wrapping.line_end, &self.notes].concat().into();
            }
        }
    }

    fn look_for_capitals(&mut self) {
        let mut rows = self.floors.iter().flat_map(|floor| &floor.rows);
        self.has_capitals = rows.any(|row| row.has_capitals);
    }
}

/// Whether a `Pos` can name each of its tiles. It may still be past the game's limits.
fn has_places(floor: &FloorLayout) -> bool {
    let most = usize::from(u16::MAX);
    floor.rows.len() <= most && floor.rows.iter().all(|row| row.tiles.len() <= most)
}
