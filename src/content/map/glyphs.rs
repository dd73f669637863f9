//! Which characters are glyphs.

/// What a file's marks and `==` lines are taken for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Reading {
    /// They mean nothing, so they can only be in notes.
    #[default]
    Plain,
    /// They are tiles, and the headings of floors.
    Marked,
}

/// Water, spikes, a lever, a gate and the two ends of a staircase.
pub fn is_a_mark(glyph: char) -> bool {
    matches!(glyph, '~' | '^' | '/' | '|' | '<' | '>')
}

/// `H` is another way to write `S`.
pub fn is_built_in(glyph: char) -> bool {
    matches!(
        glyph,
        '#' | '.' | 'A'..='E' | 'G' | 'H' | 'K' | 'R' | 'S' | 'T'
    )
}

/// Whether a level may give `glyph` a meaning.
pub fn can_be_defined(glyph: char) -> bool {
    glyph.is_ascii_alphanumeric() || "!?$%&".contains(glyph)
}

/// `P` for `p`, and `p` for `P`.
pub fn other_case(glyph: char) -> char {
    if glyph.is_ascii_uppercase() {
        glyph.to_ascii_lowercase()
    } else {
        glyph.to_ascii_uppercase()
    }
}

/// A set of ASCII characters, as a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct GlyphSet(u128);

impl GlyphSet {
    /// `glyph` must be ASCII.
    pub fn insert(&mut self, glyph: char) {
        self.0 |= 1 << u32::from(glyph);
    }

    pub fn contains(self, glyph: char) -> bool {
        glyph.is_ascii() && self.0 & (1 << u32::from(glyph)) != 0
    }

    /// The glyph that a key means by `typed`, if these are the level's own: a small letter that is
    /// not among them stands for its capital.
    pub fn meant_by(self, typed: char) -> char {
        if self.contains(typed) {
            typed
        } else {
            typed.to_ascii_uppercase()
        }
    }

    pub fn iter(self) -> impl Iterator<Item = char> {
        ('\0'..='\x7f').filter(move |&glyph| self.contains(glyph))
    }
}

impl Extend<char> for GlyphSet {
    fn extend<I: IntoIterator<Item = char>>(&mut self, glyphs: I) {
        for glyph in glyphs {
            self.insert(glyph);
        }
    }
}

/// The glyphs that one map is read with: the built-in ones, and the level's own.
#[derive(Clone, Copy, Default)]
pub struct Glyphs {
    own: GlyphSet,
    /// Whether small letters stand for capitals, as they do in a map with no capitals at all.
    is_lower_case: bool,
    reading: Reading,
}

impl Glyphs {
    pub fn new(own: GlyphSet, reading: Reading) -> Self {
        Self {
            own,
            is_lower_case: false,
            reading,
        }
    }

    pub(super) fn has_marks(self) -> bool {
        self.reading == Reading::Marked
    }

    pub(super) fn is_own(self, glyph: char) -> bool {
        self.own.contains(glyph)
    }

    /// The same glyphs, for a map with no capitals.
    pub fn in_lower_case(self) -> Self {
        Self {
            is_lower_case: true,
            ..self
        }
    }

    /// The glyph that `typed` stands for.
    pub fn resolve(self, typed: char) -> Option<char> {
        let is_known = |glyph: char| {
            is_built_in(glyph) || self.is_own(glyph) || (self.has_marks() && is_a_mark(glyph))
        };
        let capital = typed.to_ascii_uppercase();
        let glyph = if is_known(typed) {
            typed
        } else if self.is_lower_case && is_known(capital) {
            capital
        } else {
            return None;
        };
        Some(if glyph == 'H' { 'S' } else { glyph })
    }

    pub(super) fn knows(self, typed: char) -> bool {
        self.resolve(typed).is_some()
    }
}
