//! Finding the saved runs.

use std::path::{Path, PathBuf};

use super::folder::{
    REPLAY, SAVE, SAVE_BEFORE, SECOND_COPY, is_untouched, saves_folder, slot_name,
};
use super::reading::read_save;
use crate::formats::{Origin, Timestamp, Unreadable};
use crate::game::host::Host;

/// A run on the disk, as far as a list needs it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedRun {
    pub folder: PathBuf,
    /// A line about where it stands.
    pub about: String,
    /// When it was last played. A copy of the folder keeps this, unless the save is of format 1.
    pub played: Timestamp,
    /// A save that holds its own time comes from a later release than one that does not.
    is_of_format_1: bool,
}

impl SavedRun {
    /// `None` if `folder` holds no run.
    fn read(host: &dyn Host, folder: &Path) -> Option<Self> {
        let files = [SAVE, SAVE_BEFORE, REPLAY].map(|name| folder.join(name));
        let modified = files.iter().filter_map(|file| host.modified(file)).max()?;
        let latest = read_save(host, &files[0]);
        let about = match &latest {
            Ok(save) => save.about.clone(),
            Err(Unreadable::Newer(_)) => "A run from a newer version".into(),
            Err(_) => "A run whose save is damaged".into(),
        };
        let save = latest.or_else(|_| read_save(host, &files[1])).ok();
        Some(Self {
            folder: folder.to_owned(),
            about,
            played: save
                .as_ref()
                .and_then(|save| save.played)
                .unwrap_or(modified),
            is_of_format_1: save.is_some_and(|save| save.played.is_none()),
        })
    }
}

/// The one played last comes first. With an `origin`, only the runs of its slot.
pub fn saved_runs(host: &dyn Host, origin: Option<&Origin>) -> Vec<SavedRun> {
    let Some(saves) = saves_folder(host) else {
        return Vec::new();
    };
    let slots = match origin {
        Some(origin) => vec![saves.join(slot_name(origin))],
        None => host.entries(&saves),
    };
    let folders = slots.iter().flat_map(|slot| host.entries(slot));
    let mut runs: Vec<SavedRun> = folders
        .filter_map(|folder| SavedRun::read(host, &folder))
        .collect();
    // The sort is stable, so of two runs from one moment the one with the higher number ends up first.
    runs.sort_by_key(|run| (!run.is_of_format_1, run.played));
    runs.reverse();
    put_the_real_run_first(host, &mut runs);
    runs
}

/// Neither a second copy's run, nor one that was only opened, hides the real run of its slot.
fn put_the_real_run_first(host: &dyn Host, runs: &mut [SavedRun]) {
    let Some(latest) = runs.first() else {
        return;
    };
    let is_real = |run: &SavedRun| {
        run.folder.parent() == latest.folder.parent()
            && !host.exists(&run.folder.join(SECOND_COPY))
            && !is_untouched(host, &run.folder)
    };
    if let Some(real) = runs.iter().position(is_real) {
        runs[..=real].rotate_right(1);
    }
}
