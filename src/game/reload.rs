//! Following a run's files as they are edited.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::host::{Held, Host};
use super::job_result::JobResult;
use crate::content::files::{self, file_name, natural_order};
use crate::content::moves::Word;
use crate::content::{LoadedPack, Pack, PackLevel, Problems, Proof};

/// Watches the files behind one path, and remembers them as they last were.
pub struct Reloader {
    pub path: PathBuf,
    /// What is wrong with the files as they were last saved.
    pub problems: Option<Problems>,
    /// The last version of the files that loaded.
    last_files: Option<Arc<LoadedPack>>,
    watch: Option<Held>,
}

/// How a run takes a new version of its files.
#[derive(Clone, Debug, PartialEq)]
pub struct Reload {
    pub pack: Arc<LoadedPack>,
    /// The depth to start over on, if the level being played has changed.
    pub restart_at: Option<usize>,
}

impl Reloader {
    /// `files` are the files as they are now, if they load.
    pub fn new(path: PathBuf, files: Option<Arc<LoadedPack>>) -> Self {
        Self {
            path,
            problems: None,
            last_files: files,
            watch: None,
        }
    }

    /// From now on, each change to the files comes back as `JobResult::Revised`.
    pub fn watch(&mut self, host: &Arc<dyn Host>) {
        if self.watch.is_some() {
            return;
        }
        let job_host = host.clone();
        let path = self.path.clone();
        let mut known_at_first = Some(self.last_files.clone());
        let mut last_text: Option<Result<Pack, Problems>> = None;
        let job = move || {
            let text = files::open(&*job_host, &path);
            if last_text.as_ref() == Some(&text) {
                return None;
            }
            let revision = last_text
                .insert(text)
                .clone()
                .and_then(|pack| pack.load_whole());
            let is_known = match (known_at_first.take(), &revision) {
                (Some(Some(known)), Ok((files, _))) => has_same_levels(&known, files),
                (Some(None), Err(_)) => true,
                _ => false,
            };
            (!is_known).then(|| JobResult::Revised(path.clone(), revision))
        };
        self.watch = Some(host.watch(&self.path, Box::new(job)));
    }

    /// What `files` change for a run that is at `depth` of `playing`.
    pub fn take(
        &mut self,
        files: LoadedPack,
        playing: &LoadedPack,
        depth: usize,
    ) -> Option<Reload> {
        let files = Arc::new(files);
        let before = self.last_files.replace(files.clone());
        reload(playing, depth, &files, before.as_deref())
    }
}

/// `None` if nothing that lies ahead of the hero has changed.
///
/// The levels behind him stay as he played them, so undo can always go back through them. His own
/// starts over only if it is not as he has it, and not as the files had it `before`.
pub fn reload(
    playing: &LoadedPack,
    depth: usize,
    files: &Arc<LoadedPack>,
    before: Option<&LoadedPack>,
) -> Option<Reload> {
    let current = &playing.levels[depth];
    let place = place_of(current, playing, files);
    if let Some(place) = place {
        let saved = &files.levels[place];
        let is_renamed = name_of(saved) != name_of(current);
        let is_old_news = before.is_some_and(|before| {
            before
                .levels
                .iter()
                .any(|level| name_of(level) == name_of(saved) && level.is_same_as(saved))
        });
        if !saved.is_same_as(current) && !is_renamed && !is_old_news {
            return Some(Reload {
                pack: files.clone(),
                restart_at: Some(place),
            });
        }
    }

    let mut levels = playing.levels[..=depth].to_vec();
    let ahead = match place {
        Some(place) => {
            levels[depth].file.name = files.levels[place].file.name.clone();
            levels[depth].proof = files.levels[place].proof.clone();
            place + 1
        }
        // Its file is gone, perhaps only for a moment.
        None => {
            let own_order = natural_order(&name_of(current));
            files
                .levels
                .partition_point(|level| natural_order(&name_of(level)) <= own_order)
        }
    };
    levels.extend_from_slice(&files.levels[ahead..]);
    let pack = LoadedPack {
        levels,
        data: files.data.clone(),
    };
    (!has_same_levels(&pack, playing)).then(|| Reload {
        pack: Arc::new(pack),
        restart_at: None,
    })
}

/// Where `level` is among `files`: under its own name, or else unchanged under a new one.
fn place_of(level: &PackLevel, playing: &LoadedPack, files: &LoadedPack) -> Option<usize> {
    let is_a_new_name = |file: &PackLevel| {
        playing
            .levels
            .iter()
            .all(|old| name_of(old) != name_of(file))
    };
    let is_renamed = |file: &PackLevel| file.file.text == level.file.text && is_a_new_name(file);
    let by_name = files
        .levels
        .iter()
        .position(|file| name_of(file) == name_of(level));
    by_name.or_else(|| files.levels.iter().position(is_renamed))
}

fn has_same_levels(one: &LoadedPack, other: &LoadedPack) -> bool {
    let is_same = |(one, other): (&PackLevel, &PackLevel)| {
        one.is_same_as(other) && name_of(one) == name_of(other) && proof_of(one) == proof_of(other)
    };
    one.levels.len() == other.levels.len() && one.levels.iter().zip(&other.levels).all(is_same)
}

/// Only the moves count, as the path to them may be spelt in another way.
fn proof_of(level: &PackLevel) -> Option<&[Word]> {
    level.proof.as_ref().map(Proof::words)
}

/// The path to a file can be spelt in many ways, but its name cannot.
fn name_of(level: &PackLevel) -> String {
    file_name(Path::new(&*level.file.name))
}
