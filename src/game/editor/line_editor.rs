//! One line of text that is being typed.

use crate::content::clean;
use crate::game::keys::Key;

/// Text and a caret. At first all of it is selected, so that typing replaces it and an arrow keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineEditor {
    pub before: String,
    pub after: String,
    pub is_selected: bool,
}

impl LineEditor {
    pub fn of(text: &str) -> Self {
        Self {
            before: text.into(),
            after: String::new(),
            is_selected: !text.is_empty(),
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn insert(&mut self, text: &str) {
        if self.is_selected {
            *self = Self::default();
        }
        self.before += &clean(text);
    }

    pub fn press(&mut self, key: Key) {
        match key {
            Key::Char(typed) => self.insert(&typed.to_string()),
            Key::Backspace | Key::Delete if self.is_selected => *self = Self::default(),
            Key::Control('u') => self.before.clear(),
            Key::Backspace => _ = self.before.pop(),
            Key::Delete => _ = self.take_the_next(),
            Key::Left => {
                if let Some(last) = self.before.pop() {
                    self.after.insert(0, last);
                }
            }
            Key::Right => {
                let next = self.take_the_next();
                self.before.extend(next);
            }
            Key::Home | Key::Control('a') => {
                self.after = self.text();
                self.before.clear();
            }
            Key::End | Key::Control('e') => self.before += &std::mem::take(&mut self.after),
            _ => return,
        }
        self.is_selected = false;
    }

    fn take_the_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }
}
