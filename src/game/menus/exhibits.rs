//! What a menu has to show beyond its words. A front end that cannot draw it leaves it out.

use crate::content::art::{Figure, Picture, Size};
use crate::narration::Line;

/// A little scene over a menu: figures in a row, before a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub cast: Vec<Actor>,
    pub mood: Mood,
}

/// The light in a [`Banner`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Warm,
    Grim,
}

/// One figure of a [`Banner`].
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    pub picture: Picture,
    pub part: Part,
}

/// How an [`Actor`] is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Present,
    /// Only its shadow, as of a star that was not earned.
    Missing,
    /// Picked out while the choice at this index is selected.
    Of(usize),
}

/// A heading, and entries that may stand side by side.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub heading: &'static str,
    /// The least width, in characters, in which an entry reads well.
    pub measure: u16,
    /// Whether a blank line parts one entry from the next.
    pub is_spaced: bool,
    pub entries: Vec<Entry>,
}

/// A few lines, beside what they are about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Beside the lines, where pictures are drawn.
    pub picture: Option<Picture>,
    /// Beside the lines, where no picture is.
    pub mark: Line,
    pub lines: Vec<Line>,
    pub shown: Shown,
    /// Whether it is left out where the game is only lines of text.
    pub needs_a_screen: bool,
}

/// The looks in which an [`Entry`] has a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    #[default]
    Always,
    WithPictures,
    WithoutPictures,
}

/// A level of a pack, as a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelCard {
    pub depth: usize,
    /// 0 until it is won.
    pub stars: u8,
    pub has_medal: bool,
}

impl Actor {
    pub(super) fn new(figure: Figure, part: Part) -> Self {
        Self {
            picture: figure.picture(Size::Large),
            part,
        }
    }

    pub(super) fn present(figure: Figure) -> Self {
        Self::new(figure, Part::Present)
    }

    pub(super) fn earned_if(is_earned: bool, figure: Figure) -> Self {
        Self::new(
            figure,
            if is_earned {
                Part::Present
            } else {
                Part::Missing
            },
        )
    }

    /// Turned to those on its left.
    pub(super) fn facing_back(self) -> Self {
        Self {
            picture: self.picture.mirrored(),
            ..self
        }
    }
}

impl Entry {
    pub(super) fn portrait(figure: Option<Figure>, lines: Vec<Line>) -> Self {
        Self {
            picture: figure.map(|figure| figure.picture(Size::Large)),
            lines,
            ..Self::default()
        }
    }

    pub(super) fn marked(mark: Line, line: Line) -> Self {
        Self {
            mark,
            lines: vec![line],
            ..Self::default()
        }
    }

    pub(super) fn needing_a_screen(self, needs_a_screen: bool) -> Self {
        Self {
            needs_a_screen,
            ..self
        }
    }
}

impl Section {
    pub(super) fn of_portraits(heading: &'static str, entries: Vec<Entry>) -> Self {
        Self {
            heading,
            measure: 76,
            is_spaced: true,
            entries,
        }
    }

    /// Its entries for one kind of look.
    pub fn entries_for(&self, draws_pictures: bool) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| match entry.shown {
            Shown::Always => true,
            Shown::WithPictures => draws_pictures,
            Shown::WithoutPictures => !draws_pictures,
        })
    }
}
