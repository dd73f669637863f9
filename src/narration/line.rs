//! A line of the log.

/// What kind of news a line is. A screen picks its colour by this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// A refusal, or word from the program rather than the dungeon.
    Notice,
    Story,
    Heading,
}

/// A sentence or two for the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Line {
        Line {
            text: text.into(),
            tone: self,
        }
    }

    /// Good or bad news, by whose it is.
    pub(super) fn for_us(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}
