//! The lines of a level file, and the kinds of line that are never rows.

use std::ops::Range;

use toml::de::DeTable;

use crate::content::fold;

/// The keys by which TOML that has lost its dashes is known.
#[rustfmt::skip]
const TELLTALE_KEYS: &[&str] = &[
    "title", "intro", "outro", "seed", "fog", "par", "hero", "enemies", "enemy", "treasures",
    "loot", "signs", "allies", "bands", "rivals", "tables", "fighters", "skills", "items", "name",
    "health", "mana", "damage", "armour", "weapon", "spell", "kind", "amount", "like",
];

/// A line without its trailing space.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Of its first byte in the file.
    pub offset: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The lines of `text` that hold anything.
    pub fn all_in(text: &'a str) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut offset = 0;
        for (index, whole) in text.split('\n').enumerate() {
            let line = Self {
                number: index + 1,
                offset,
                text: whole.trim_end(),
            };
            if !line.is_blank() {
                lines.push(line);
            }
            offset += whole.len() + 1;
        }
        lines
    }

    /// Its bytes in the file, less the indentation.
    pub fn span(self) -> Range<usize> {
        let end = self.offset + self.text.len();
        end - self.text.trim_start().len()..end
    }

    pub fn has_capitals(self) -> bool {
        self.text.contains(|c: char| c.is_ascii_uppercase())
    }

    pub fn is_fence(self) -> bool {
        self.text.trim_start().starts_with("```") || self.begins_with_tildes()
    }

    /// `~~~`, alone or with the name of a language. Any other tildes may be water.
    pub fn is_a_fence_of_tildes(self) -> bool {
        let language = self.text.trim_start().trim_start_matches('~').trim_start();
        let is_a_word = language.len() >= 3 && language.chars().all(|c| c.is_ascii_lowercase());
        self.begins_with_tildes() && (language.is_empty() || is_a_word)
    }

    pub fn begins_with_tildes(self) -> bool {
        self.text.trim_start().starts_with("~~~")
    }

    /// What follows the `==`, if this is a floor's heading. A spreadsheet adds separators to it.
    pub fn heading(self) -> Option<&'a str> {
        let name = self.text.trim_start().strip_prefix("==")?;
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '=' | ',' | ';');
        Some(name.trim_matches(is_padding))
    }

    /// A word processor turns `---` into one long dash, which is three bytes too.
    pub fn is_dashes(self) -> bool {
        let text = self.text.trim().trim_end_matches([',', ';']);
        text.chars().all(|c| matches!(c, '-' | '–' | '—')) && text.len() >= 3
    }

    pub fn is_conflict_marker(self) -> bool {
        self.text.starts_with("<<<<<<<") || self.text.starts_with(">>>>>>>")
    }

    /// Whether a TOML string of several lines begins or ends here.
    pub fn toggles_long_string(self) -> bool {
        let marks = self.text.matches("\"\"\"").count() + self.text.matches("'''").count();
        marks % 2 == 1
    }

    /// Whether this reads as a header or a key, or the start of one. `Hero = S` in a legend does not.
    pub fn could_be_toml(self) -> bool {
        let text = self.text.trim_start();
        if !text.contains(['=', '[']) || text.starts_with('#') {
            return false;
        }
        let value = text.split_once('=').map_or("", |(_, value)| value);
        let opens_a_value = value.trim_start().starts_with(['"', '\'', '[', '{']);
        opens_a_value || DeTable::parse(text).is_ok()
    }

    /// Whether this is TOML with one of a level's own keys, give or take a slip.
    pub fn is_level_toml(self) -> bool {
        if !self.could_be_toml() || !self.begins_as_toml_does() {
            return false;
        }
        let text = self.text.trim_start().trim_start_matches(['[', '"', '\'']);
        let first_word = text.split(['.', ']', '=', '"', '\'']).next();
        let key = fold(first_word.unwrap_or_default());
        let is_near = |known: &&str| {
            key == *known || (key.len() > 3 && strsim::damerau_levenshtein(&key, known) == 1)
        };
        key.len() < 12 && TELLTALE_KEYS.iter().any(is_near)
    }

    /// A header is TOML as it stands, and a key begins with a word. `[(name="rat")]` is neither.
    fn begins_as_toml_does(self) -> bool {
        let text = self.text.trim_start();
        if text.starts_with('[') {
            return DeTable::parse(text).is_ok();
        }
        // The dashes may have been typed on the first key's line.
        text.starts_with("--")
            || text.starts_with(|c: char| c.is_alphanumeric() || "\"'".contains(c))
    }

    /// A spreadsheet saves an empty row as its separators.
    fn is_blank(self) -> bool {
        let is_filler = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
        self.text.chars().all(is_filler)
    }
}
