//! A line of words, and what each part of it names.

use std::fmt::Display;
use std::ops::{Add, AddAssign, Range};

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

/// What a few words within a line stand for. It outranks the line's tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Friend,
    Foe,
    /// Health that is lost, or damage that the player's side takes.
    Harm,
    /// Health that is won back, and any other number that has risen.
    Gain,
    Mana,
    Gold,
    /// A treasure, a weapon or a card.
    Thing,
    /// A key to press.
    Key,
    /// What can be skipped at a glance.
    Aside,
}

/// A sentence or two for the player. Parts are joined with `+`, and keep their inks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// In order, and apart.
    spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Span {
    bytes: Range<usize>,
    ink: Ink,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Line {
        Line {
            text: text.into(),
            tone: self,
            spans: Vec::new(),
        }
    }

    /// `line` in this tone.
    pub fn of(self, line: Line) -> Line {
        Line { tone: self, ..line }
    }

    /// Good or bad news, by whose it is.
    pub(super) fn for_us(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}

impl Ink {
    pub fn on(self, words: impl Display) -> Line {
        let text = words.to_string();
        let bytes = 0..text.len();
        Line {
            text,
            tone: Tone::Plain,
            spans: vec![Span { bytes, ink: self }],
        }
    }
}

impl Line {
    pub fn is_inked(&self) -> bool {
        !self.spans.is_empty()
    }

    /// The whole text, cut wherever the ink changes.
    pub fn parts(&self) -> Vec<(&str, Option<Ink>)> {
        let mut parts = Vec::new();
        let mut done = 0;
        for Span { bytes, ink } in &self.spans {
            parts.push((&self.text[done..bytes.start], None));
            parts.push((&self.text[bytes.clone()], Some(*ink)));
            done = bytes.end;
        }
        parts.push((&self.text[done..], None));
        parts.retain(|(text, _)| !text.is_empty());
        parts
    }

    /// A stretch of an inked line counts as inked, so that all the rows of one line look alike.
    pub fn stretch(&self, bytes: Range<usize>) -> Self {
        let within = |place: usize| place.clamp(bytes.start, bytes.end) - bytes.start;
        let spans = self.spans.iter().map(|span| Span {
            bytes: within(span.bytes.start)..within(span.bytes.end),
            ink: span.ink,
        });
        Self {
            text: self.text[bytes.clone()].into(),
            tone: self.tone,
            spans: spans.collect(),
        }
    }
}

impl AddAssign for Line {
    fn add_assign(&mut self, more: Self) {
        let start = self.text.len();
        self.text.push_str(&more.text);
        self.spans.extend(more.spans.into_iter().map(|span| Span {
            bytes: start + span.bytes.start..start + span.bytes.end,
            ink: span.ink,
        }));
    }
}

impl AddAssign<&str> for Line {
    fn add_assign(&mut self, more: &str) {
        self.text.push_str(more);
    }
}

impl AddAssign<String> for Line {
    fn add_assign(&mut self, more: String) {
        self.text.push_str(&more);
    }
}

impl<More> Add<More> for Line
where
    Self: AddAssign<More>,
{
    type Output = Self;

    fn add(mut self, more: More) -> Self {
        self += more;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bite() -> Line {
        Tone::Bad.of(Ink::Foe.on("Ærg")) + " bites for " + Ink::Harm.on(20) + "."
    }

    #[test]
    fn joined_parts_keep_their_inks_and_the_first_tone() {
        assert_eq!(bite().text, "Ærg bites for 20.");
        assert_eq!(bite().tone, Tone::Bad);
        assert_eq!(
            bite().parts(),
            [
                ("Ærg", Some(Ink::Foe)),
                (" bites for ", None),
                ("20", Some(Ink::Harm)),
                (".", None)
            ]
        );
    }

    #[test]
    fn a_stretch_keeps_the_inks_within_it() {
        assert_eq!(
            bite().stretch(2..16).parts(),
            [
                ("rg", Some(Ink::Foe)),
                (" bites for ", None),
                ("2", Some(Ink::Harm))
            ]
        );
    }
}
