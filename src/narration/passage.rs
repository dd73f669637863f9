//! Lines that belong together.

use super::{Line, Tone};
use crate::rules::Text;

/// One piece of news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    Line(Line),
    /// A line for each paragraph.
    Story(Vec<Line>),
    Fight(Box<Account>),
}

/// A fight on the map, told at three lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// Who, how it ended, what it cost and what it paid.
    pub headline: Line,
    /// A few words for each blow.
    pub blows: Vec<Line>,
    /// All of it, in sentences.
    pub in_full: Vec<Line>,
}

impl Passage {
    pub(super) fn story(paragraphs: &[Text]) -> Self {
        Self::Story(story(paragraphs).collect())
    }

    /// Everything that it says, for a reader who has no screen to fold it on.
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Line(line) => std::slice::from_ref(line),
            Self::Story(paragraphs) => paragraphs,
            Self::Fight(account) => &account.in_full,
        }
    }
}

impl From<Line> for Passage {
    fn from(line: Line) -> Self {
        Self::Line(line)
    }
}

pub fn story(paragraphs: &[Text]) -> impl Iterator<Item = Line> {
    paragraphs.iter().map(|text| Tone::Story.says(&**text))
}
