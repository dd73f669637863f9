//! The player's files: taking in an edit, writing a new level, handing one out, and removing one.

use std::io;
use std::path::{Path, PathBuf};

use super::state::{App, log_warnings};
use crate::content::files::{file_name, shown};
use crate::formats::Entry;
use crate::game::advisor::Advisor;
use crate::game::editor::{copy_floor, free_level_path, remove_level};
use crate::game::job_result::Revision;
use crate::game::menus::{Page, Unwanted};
use crate::game::reload::Reload;
use crate::game::saving;
use crate::narration::{Tone, counted};

impl App {
    pub(super) fn take_revision(&mut self, path: &Path, revision: Revision) {
        let (Some(game), Some(reloader)) = (&mut self.game, &mut self.reloader) else {
            return;
        };
        if reloader.path != path {
            return;
        }
        let (files, warnings) = match revision {
            Ok(revised) => revised,
            Err(problems) => {
                let count = counted(problems.shown().len(), "problem");
                game.say(Tone::Bad.says(format!(
                    "The saved file has {count}, so the old level stays."
                )));
                reloader.problems = Some(problems);
                self.advisor.cancel_verdict();
                return;
            }
        };
        if reloader.problems.take().is_some() {
            game.say(Tone::Good.says("The problems are mended."));
        }
        let depth = game.adventure().map_or(0, |adventure| adventure.depth());
        let Some(reload) = reloader.take(files, game.levels().pack(), depth) else {
            return;
        };
        let restarts = reload.restart_at.is_some();
        self.apply_reload(reload);
        if restarts && let Some(game) = &mut self.game {
            log_warnings(game, &warnings);
        }
        self.refresh();
    }

    pub(super) fn apply_reload(&mut self, Reload { pack, restart_at }: Reload) {
        let Some(game) = &mut self.game else {
            return;
        };
        // An offer of the files as they were before this is out of date.
        self.pages
            .retain(|page| !matches!(page, Page::FilesChanged(_)));
        if game.apply(Entry::Reload { pack, restart_at }).is_err() || restart_at.is_none() {
            return;
        }
        self.pages.clear();
        self.contest_view.dismiss_finished();
        self.advisor = Advisor::default();
        if let Some(adventure) = game.adventure() {
            self.advisor.seek_verdict(&*self.host, adventure.clone());
        }
    }

    pub(super) fn download(&mut self, path: &Path) {
        match (self.host.read_start(path, u64::MAX), self.host.web_page()) {
            (Ok(bytes), Some(page)) => page.download(&file_name(path), &bytes),
            (Ok(_), None) => {}
            (Err(error), _) => self.say(Tone::Bad.says(format!("It cannot be read: {error}."))),
        }
    }

    pub(super) fn remove(&mut self, unwanted: &Unwanted) {
        self.pages.retain(|page| {
            !matches!(
                page,
                Page::Removal(_) | Page::SavedRun(_) | Page::RemoveDungeon
            )
        });
        let removed = match unwanted {
            Unwanted::Run(run) => saving::remove_run(&*self.host, &run.folder),
            Unwanted::Dungeon(path) if self.host.is_folder(path) => self.host.remove(path),
            Unwanted::Dungeon(path) => remove_level(&*self.host, path),
        };
        if let Err(error) = removed {
            self.say(Tone::Bad.says(format!("It cannot be removed: {error}.")));
        }
    }

    pub(super) fn keep_floor(&mut self) {
        self.pages.clear();
        let Some((game, adventure)) = self.game().and_then(|it| Some((it, it.adventure()?))) else {
            return;
        };
        let floor = &game.levels().pack().levels[adventure.depth()];
        let wounds = adventure
            .as_proven()
            .crawl()
            .hero()
            .fighter
            .health
            .missing();
        self.say(match copy_floor(&*self.host, floor, wounds) {
            Ok(path) => Tone::Good.says(format!("Saved as {}. Edit it as you play.", shown(&path))),
            Err(error) => Tone::Bad.says(format!("The level cannot be saved: {error}.")),
        });
    }

    pub(super) fn create_level_file(&self, stem: &str, text: &str) -> io::Result<PathBuf> {
        let path = free_level_path(&*self.host, stem)?;
        self.host.create_file(&path, text.as_bytes())?;
        Ok(path)
    }
}
