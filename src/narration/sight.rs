//! What a look at one tile tells.

use super::{Line, Tone};

/// A tile in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sight {
    pub name: String,
    /// What a player needs at a glance, each short enough for a side panel.
    pub facts: Vec<Line>,
    /// The rest, for a closer look.
    pub more: Vec<Line>,
}

impl Sight {
    pub(super) fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub(super) fn explained(name: &str, more: impl Into<String>) -> Self {
        Self {
            more: vec![Tone::Plain.says(more)],
            ..Self::named(name)
        }
    }

    /// Adds to what a closer look tells, unless there is nothing to say.
    pub(super) fn add_more(&mut self, tone: Tone, text: &str) {
        if !text.is_empty() {
            self.more.push(tone.says(text));
        }
    }
}
