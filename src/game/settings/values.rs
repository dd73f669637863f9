//! The settings, and reading them from TOML.

use std::cell::RefCell;

use super::look::Look;
use crate::content::fields::{Document, Value};
use crate::content::{Problems, Source, suggest};
use crate::game::keys::{BINDINGS, Intent, Key, Keymap};

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub look: Look,
    pub animation: bool,
    /// `None` leaves it to the locale.
    pub ascii: Option<bool>,
    pub mouse: bool,
    pub keys: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            look: Look::default(),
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
    Look(Look),
    Animation(bool),
    Ascii(bool),
    Mouse(bool),
    Bind(Intent, Key),
    UsualKeys,
}

impl Settings {
    pub fn read(source: &Source) -> Result<Self, Problems> {
        let mut settings = Self::default();
        let problems = RefCell::default();
        let document = Document::whole(source, &problems);
        if document.is_well_formed {
            let mut root = document.root();
            let looks = Look::ALL.map(|look| (look.name(), look));
            root.set("look", &mut settings.look, |value| value.one_of(&looks));
            root.set("animation", &mut settings.animation, Value::flag);
            root.set("mouse", &mut settings.mouse, Value::flag);
            settings.ascii = root.read("ascii", Value::flag);
            root.set("keys", &mut settings.keys, read_keymap);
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
            Change::Look(look) => self.look = look,
            Change::Animation(on) => self.animation = on,
            Change::Ascii(on) => self.ascii = Some(on),
            Change::Mouse(on) => self.mouse = on,
            Change::UsualKeys => self.keys = Keymap::default(),
            Change::Bind(intent, key) => {
                for keys in self.keys.rebound.values_mut() {
                    keys.retain(|&bound| bound != key);
                }
                self.keys.rebound.insert(intent, vec![key]);
            }
        }
    }
}

fn read_keymap(section: Value) -> Option<Keymap> {
    section.table(|table| {
        let mut keymap = Keymap::default();
        for binding in BINDINGS {
            let intent = binding.intent;
            if let Some(keys) = table.read(binding.name, |value| read_keys(value, intent, &keymap))
            {
                keymap.rebound.insert(intent, keys);
            }
        }
        Some(keymap)
    })
}

/// One key, or a list of them.
fn read_keys(value: Value, intent: Intent, so_far: &Keymap) -> Option<Vec<Key>> {
    if value.is_text() {
        Some(vec![read_key(value, intent, so_far)?])
    } else {
        value.list(|value| read_key(value, intent, so_far))
    }
}

fn read_key(value: Value, intent: Intent, so_far: &Keymap) -> Option<Key> {
    let name = value.word()?;
    let Some(key) = Key::parse(name) else {
        let help = format!("give one character, or {}", suggest(name, Key::names()));
        return value.refuse("unknown key name", help);
    };
    for (other, keys) in &so_far.rebound {
        if keys.contains(&key) {
            let message = format!("`{key}` is bound to `{}` too", other.binding().name);
            return value.refuse(message, "give each key one meaning");
        }
    }
    if key.is_fixed() && !intent.has_by_default(key) {
        return value.refuse(
            "arrows, Enter and Esc cannot be rebound",
            "pick another key",
        );
    }
    Some(key)
}
