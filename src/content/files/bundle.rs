//! The files of a level or a pack, held in memory under names of their own.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};

use super::reading::{FileKind, Files};
use crate::rules::Text;
use crate::rules::fingerprint::Fingerprint;

/// The folder that a bundle's files seem to be in.
pub const ROOT: &str = "code";
const MOST_FILES: usize = 4_000;
/// In bytes, which is what most disks allow.
const LONGEST_FILE_NAME: usize = 255;

/// The folders of a pack, and the endings of the files that each may hold.
const PLACES: [(&str, &[&str]); 4] = [
    ("", &[".txt", ".moves", ".toml"]),
    ("levels", &[".txt", ".moves"]),
    ("loot", &[".toml"]),
    ("data", &[".toml"]),
];

/// Each file's text, by a name such as `loot/cellar.toml`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle(BTreeMap<String, Text>);

impl Bundle {
    pub fn add(&mut self, name: String, text: Text) {
        self.0.insert(name, text);
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), &**text))
    }

    /// The same for the same files, however their code was compressed or sent.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::EMPTY.bytes(self.to_text().as_bytes())
    }

    /// A name that could lead out of a folder, or that no pack has a use for.
    pub fn first_bad_name(&self) -> Option<&str> {
        let mut names = self.0.keys().map(String::as_str);
        names.find(|name| !has_a_place_in_a_pack(name))
    }

    /// For each file, a line of its length in bytes, a space and its name; and then its text.
    pub(super) fn to_text(&self) -> String {
        self.files()
            .map(|(name, text)| format!("{} {name}\n{text}", text.len()))
            .collect()
    }

    pub(super) fn from_text(mut rest: &str) -> Option<Self> {
        let mut bundle = Self::default();
        while !rest.is_empty() {
            let (heading, after_it) = rest.split_once('\n')?;
            let (length, name) = heading.split_once(' ')?;
            let (text, after_the_text) = after_it.split_at_checked(length.parse().ok()?)?;
            if bundle.0.contains_key(name) || bundle.0.len() == MOST_FILES {
                return None;
            }
            bundle.add(name.to_owned(), text.into());
            rest = after_the_text;
        }
        Some(bundle)
    }

    /// Whether a code may hold this many files.
    pub(super) fn is_within_the_count(&self) -> bool {
        self.0.len() <= MOST_FILES
    }

    fn text_at(&self, path: &Path) -> Option<&Text> {
        self.0.get(&name_at(path)?)
    }

    /// The rest of each name that begins in `folder`.
    fn names_in(&self, folder: &Path) -> impl Iterator<Item = &str> {
        let start = name_at(folder).map(|name| match name.as_str() {
            "" => name,
            _ => name + "/",
        });
        let names = self.0.keys();
        names.filter_map(move |name| name.strip_prefix(start.as_ref()?))
    }
}

pub fn has_a_place_in_a_pack(name: &str) -> bool {
    let (folder, file) = name.split_once('/').unwrap_or(("", name));
    let is_its_place = |&(place, endings): &(&str, &[&str])| {
        place == folder && endings.iter().any(|ending| file.ends_with(ending))
    };
    // `C:x` is on another drive in Windows.
    let is_plain = !file.contains(['/', '\\'])
        && !file.contains(char::is_control)
        && !file.starts_with('.')
        && file.chars().nth(1) != Some(':')
        && file.len() <= LONGEST_FILE_NAME;
    !name.starts_with('/') && is_plain && PLACES.iter().any(is_its_place)
}

/// `None` for a path that is not under the root.
fn name_at(path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for component in path.strip_prefix(ROOT).ok()?.components() {
        let Component::Normal(part) = component else {
            return None;
        };
        parts.push(part.to_str()?);
    }
    Some(parts.join("/"))
}

impl Files for Bundle {
    fn read_start(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.text_at(path).ok_or(io::ErrorKind::NotFound)?.bytes();
        Ok(bytes.take(limit.try_into().unwrap_or(usize::MAX)).collect())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let names = self.names_in(folder);
        let entries: BTreeSet<&str> = names.filter_map(|name| name.split('/').next()).collect();
        entries.into_iter().map(|name| folder.join(name)).collect()
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        if self.text_at(path).is_some() {
            return Some(FileKind::File);
        }
        let is_a_folder = path == Path::new(ROOT) || self.names_in(path).next().is_some();
        is_a_folder.then_some(FileKind::Folder)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.exists(path).then(|| path.to_owned())
    }
}
