//! The settings, and reading them from TOML.

use std::cell::RefCell;

use crate::content::fields::{Document, Value};
use crate::content::{Problems, Source, suggest};
use crate::game::keys::{BINDINGS, Intent, Key, Keymap};

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub animation: bool,
    /// `None` leaves it to the locale.
    pub ascii: Option<bool>,
    pub mouse: bool,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            animation: true,
            ascii: None,
            mouse: true,
            keys: Keymap::default(),
        }
    }
}

/// One change to the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Animation(bool),
    Ascii(bool),
    Mouse(bool),
    Bind(Intent, Key),
    UsualKeys,
}

impl Settings {
    pub fn read(source: &Source) -> Result<Self, Problems> {
        let (mut settings, problems) = (Self::default(), RefCell::default());
        let document = Document::whole(source, &problems);
        if document.is_well_formed {
            let mut root = document.root();
            root.set("animation", &mut settings.animation, Value::flag);
            root.set("mouse", &mut settings.mouse, Value::flag);
            settings.ascii = root.read("ascii", Value::flag);
            root.read("keys", |keys| {
                keys.table(|table| {
                    for binding in BINDINGS {
                        let bound = table.read(binding.name, |value| {
                            read_keys(value, binding.intent, &settings.keys)
                        });
                        settings
                            .keys
                            .rebound
                            .extend(bound.map(|keys| (binding.intent, keys)));
                    }
                    Some(())
                })
            });
            root.finish();
        }
        if problems.borrow().is_empty() {
            Ok(settings)
        } else {
            Err(problems.take())
        }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Animation(on) => self.animation = on,
            Change::Ascii(on) => self.ascii = Some(on),
            Change::Mouse(on) => self.mouse = on,
            Change::UsualKeys => self.keys = Keymap::default(),
            Change::Bind(intent, key) => {
                self.keys
                    .rebound
                    .values_mut()
                    .for_each(|keys| keys.retain(|&bound| bound != key));
                self.keys.rebound.insert(intent, vec![key]);
            }
        }
    }
}

fn read_keys(value: Value, intent: Intent, so_far: &Keymap) -> Option<Vec<Key>> {
    let read_key = |value: Value| {
        let name = value.word()?;
        let Some(key) = Key::parse(name) else {
            return value.refuse(
                "unknown key name",
                format!("give one character, or {}", suggest(name, Key::names())),
            );
        };
        match so_far.rebound.iter().find(|(_, keys)| keys.contains(&key)) {
            Some((other, _)) => value.refuse(
                format!("`{key}` is bound to `{}` too", other.binding().name),
                "give each key one meaning",
            ),
            None if key.is_fixed() && !intent.has_by_default(key) => value.refuse(
                "arrows, Enter and Esc cannot be rebound",
                "pick another key",
            ),
            None => Some(key),
        }
    };
    if value.is_text() {
        read_key(value).map(|key| vec![key])
    } else {
        value.list(read_key)
    }
}
