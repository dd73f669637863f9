//! When the open run is saved, and what becomes of one that could not be.

use std::sync::Arc;

use super::host::Host;
use super::job_result::SaveStatus;
use super::playthrough::Game;
use super::saving::{Destination, Saver, Update};
use crate::narration::{Line, Tone, counted};
use crate::rules::adventure::Contest;

/// Saves the open run, and keeps trying for those that were left unsaved.
#[derive(Default)]
pub struct Autosave {
    /// Where the open run will go. One that is never shown is not saved: it would only push the last one out of `continue`.
    unstarted: Option<Destination>,
    /// How many entries the open run's replay had when it was opened.
    recorded_at_start: usize,
    saver: Option<Saver>,
    is_failing: bool,
    left_unsaved: Vec<Saver>,
}

impl Autosave {
    pub fn begin(&mut self, destination: Destination, game: &Game) {
        self.recorded_at_start = game.recorded();
        self.unstarted = Some(destination);
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn hear(&mut self, status: &SaveStatus) {
        self.is_failing = matches!(status, SaveStatus::CannotSave(_));
    }

    /// Hands any new moves to the saver.
    pub fn save(&mut self, host: &Arc<dyn Host>, game: &mut Game) {
        let entries = game.take_unsaved();
        match self.unstarted.take() {
            Some(destination) => self.saver = Some(Saver::new(host.clone(), destination)),
            None if entries.is_empty() => return,
            None => {}
        }
        let Some(saver) = &self.saver else {
            return;
        };
        saver.save(Update {
            entries,
            snapshot: game.snapshot(),
            about: about(game),
        });
        if game
            .adventure()
            .is_some_and(|adventure| adventure.victory().is_some())
        {
            saver.sync_soon();
        }
    }

    /// Waits until `game`, and any run left before it, is on the disk. Gives what to say if one is not.
    pub fn finish(&mut self, host: &Arc<dyn Host>, game: Option<&mut Game>) -> Option<Line> {
        if let Some(game) = game
            && (self.saver.is_some() || game.recorded() > self.recorded_at_start)
        {
            self.save(host, game);
        }
        self.unstarted = None;
        self.is_failing = false;
        self.left_unsaved.extend(self.saver.take());

        let mut last_error = None;
        self.left_unsaved.retain(|saver| match saver.finish() {
            Ok(()) => false,
            Err(error) => {
                last_error = Some(error);
                true
            }
        });
        let error = last_error?;
        Some(Tone::Bad.says(format!(
            "The run is not saved. The game cannot save: {error}."
        )))
    }
}

/// A line for lists of saves.
fn about(game: &Game) -> String {
    let Some(arena) = game.run().arena() else {
        let steps = game
            .adventure()
            .map_or(0, |adventure| adventure.crawl().steps());
        let mode = match game.descent() {
            Some(descent) if descent.daily => "Daily Descent, ",
            Some(_) => "Descent, ",
            None => "",
        };
        return format!("{mode}{}, {}", game.heading(), counted(steps, "step"));
    };
    let kind = match game.run().contest() {
        Some(Contest::Battle(_)) => "battles",
        Some(Contest::Duel(_)) => "duels",
        Some(Contest::Cards(_)) | None => "cards",
    };
    let [won, lost] = arena.tally().wins;
    format!("Arena {kind}, {won} won and {lost} lost")
}
