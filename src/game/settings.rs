//! `settings.toml`: reading it, and changing one value while keeping the rest as the player wrote it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::{fs, io};

use toml_edit::{DocumentMut, Item, TableLike};

use super::home::{Home, no_home, replace};
use super::keys::{BINDINGS, Intent, Key, Keymap};
use crate::content::fields::{Document, Value};
use crate::content::{Problems, Source, files, fold, suggest};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Animation(bool),
    Ascii(bool),
    Mouse(bool),
    Bind(Intent, Key),
    UsualKeys,
}

pub fn path(home: &Home) -> Option<PathBuf> {
    home.config
        .as_ref()
        .map(|folder| folder.join("settings.toml"))
}

impl Settings {
    /// The defaults if there is no file.
    pub fn load(home: &Home) -> Result<Self, Problems> {
        path(home).filter(|path| path.exists()).map_or_else(
            || Ok(Self::default()),
            |path| Self::read(&files::read(&path)?),
        )
    }

    fn read(source: &Source) -> Result<Self, Problems> {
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

    /// Makes `change` in the file. One with a mistake in it is left for the player to mend.
    pub fn save(home: &Home, change: Change) -> io::Result<()> {
        let path = path(home).ok_or_else(no_home)?;
        let broken =
            || io::Error::other("settings.toml has a mistake in it, so it is left as it is");
        let mut settings = Self::load(home).map_err(|_| broken())?;
        settings.apply(change);
        let text = files::read(&path)
            .map(|source| source.text)
            .unwrap_or_default();
        let mut document: DocumentMut = text.parse().map_err(|_| broken())?;
        let root = document.as_table_mut();
        match change {
            Change::Animation(on) => set(root, "animation", on.into()),
            Change::Ascii(on) => set(root, "ascii", on.into()),
            Change::Mouse(on) => set(root, "mouse", on.into()),
            Change::UsualKeys => root.retain(|key, _| fold(key) != "keys"),
            Change::Bind(..) => {
                let keys = entry(root, "keys", toml_edit::table())
                    .as_table_like_mut()
                    .ok_or_else(broken)?;
                for (intent, bound) in &settings.keys.rebound {
                    set(
                        keys,
                        intent.binding().name,
                        bound.iter().map(Key::to_string).collect(),
                    );
                }
            }
        }
        path.parent().map(fs::create_dir_all).transpose()?;
        // Through a link, so that a file kept with the player's other dotfiles stays there.
        replace(
            &fs::canonicalize(&path).unwrap_or(path),
            document.to_string().as_bytes(),
            None,
        )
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

/// The entry for `key` however the player spelt it, which is `blank` if it is new.
fn entry<'a>(table: &'a mut dyn TableLike, key: &str, blank: Item) -> &'a mut Item {
    let spelt = table
        .iter()
        .map(|(spelt, _)| spelt)
        .find(|spelt| fold(spelt) == fold(key))
        .unwrap_or(key)
        .to_owned();
    table.entry(&spelt).or_insert(blank)
}

/// Keeps any comment beside the old value.
fn set(table: &mut dyn TableLike, key: &str, mut value: toml_edit::Value) {
    let item = entry(table, key, Item::None);
    if let Some(old) = item.as_value() {
        value.decor_mut().clone_from(old.decor());
    }
    *item = Item::Value(value);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Settings, String> {
        Settings::read(&Source::new("settings.toml", text))
            .map_err(|problems| problems.shown()[0].brief())
    }

    #[test]
    fn a_binding_replaces_the_usual_key_and_takes_it_from_its_old_meaning() {
        let keys = read("[Keys]\r\nCAST = ['r', 'f2']\r\nup = 'i'")
            .unwrap()
            .keys;
        assert_eq!(keys.all_names(Intent::Cast), "r F2");
        assert_eq!(keys.all_names(Intent::Up), "Up i");
        assert_eq!(
            (keys.intent(Key::Char('c')), keys.keys(Intent::Rest)),
            (None, vec![])
        );
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let mistakes = [
            (
                "mouse = true\nanimaton = false",
                "settings.toml:2:1: unknown key `animaton`: did you mean `animation`?",
            ),
            (
                "[keys]\ncast = 'z'\nrest = 'z'",
                "settings.toml:3:8: `z` is bound to `cast` too: give each key one meaning",
            ),
            (
                "[keys]\ncast = 'Enter'",
                "settings.toml:2:8: arrows, Enter and Esc cannot be rebound: pick another key",
            ),
        ];
        for (text, told) in mistakes {
            assert_eq!(read(text).unwrap_err(), told);
        }
    }

    #[test]
    fn saving_keeps_comments_and_leaves_a_broken_file_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (home, file) = (
            Home {
                data: None,
                config: Some(folder.path().into()),
            },
            folder.path().join("settings.toml"),
        );
        fs::write(&file, "# mine\nMouse = true # for now\n").unwrap();
        Settings::save(&home, Change::Mouse(false)).unwrap();
        Settings::save(&home, Change::Bind(Intent::Cast, Key::Char('z'))).unwrap();
        assert_eq!(
            fs::read_to_string(&file).unwrap(),
            "# mine\nMouse = false # for now\n\n[keys]\ncast = [\"z\"]\n"
        );

        fs::write(&file, "mouse = maybe").unwrap();
        assert!(Settings::save(&home, Change::Ascii(true)).is_err());
        assert_eq!(fs::read_to_string(&file).unwrap(), "mouse = maybe");
    }
}
