//! Going out to play the level, and coming back.

use std::sync::Arc;

use super::action::{Action, Dialog, Wish};
use super::findings::News;
use super::state::Editor;
use super::surroundings::Overlay;
use super::trial::{self, Outset, Player};
use crate::content::PROOF_EXTENSION;
use crate::content::files::file_name;
use crate::content::moves::{Word, spell_out};
use crate::game::host::Durable;
use crate::game::playthrough::Game;
use crate::narration::Tone;
use crate::rules::adventure::{Adventure, Level};
use crate::solver::Budget;

impl Editor {
    /// Takes back the game that `Wish::Play` began.
    pub fn come_back(&mut self, mut played: Game) {
        let start = self.provable_trial.take();
        let victory = played.adventure().and_then(Adventure::victory);
        match (victory, start) {
            (None, _) => {}
            (Some(won), None) => {
                self.say(Tone::Good, format!("You won with {} health.", won.health))
            }
            (Some(_), Some(start)) => match trial::proof(start, &mut played) {
                Some(words) => self.show(Dialog::Proof(words)),
                None => self.say(
                    Tone::Notice,
                    "You won, but a proof leaves contests to `auto`, which does not win this way.",
                ),
            },
        }
        self.refresh();
    }

    pub(super) fn try_out(&mut self, outset: Outset) {
        if !self.judge.has_read_it() {
            return self.wait_to(Action::Try(outset), "Reading the level…");
        }
        let Some(level) = self.judge.pack().and_then(|pack| pack.level(0)) else {
            self.show(Dialog::Problems);
            return self.say(
                Tone::Bad,
                "It cannot be played until its errors are mended.",
            );
        };
        if outset == Outset::Cursor && !level.map.tile(self.hand.cursor).is_floor() {
            return self.say(
                Tone::Notice,
                "The hero cannot stand there. Put the cursor on floor first.",
            );
        }
        let level = match (self.player, self.surroundings.sampler("")) {
            (Player::Arriving, _) => return self.send_for_the_hero(outset),
            (Player::Default, Some(silent)) => Arc::new(Level {
                hero: silent.hero.clone(),
                ..Level::clone(&level)
            }),
            _ => level,
        };
        self.play(Adventure::begin(level, self.judge.seed(), 0), outset);
    }

    fn send_for_the_hero(&mut self, outset: Outset) {
        let levels = trial::levels_before(&Overlay {
            files: &*self.host,
            path: self.path(),
            bytes: &self.draft.bytes(),
        });
        let seed = self.judge.seed();
        let work = move |budget: &Budget| trial::hero_after(&levels?, seed, budget).map(Box::new);
        self.judge.search(work, News::Arrived);
        self.awaited_arrival = Some(outset);
        self.say(Tone::Notice, "Playing the levels before this one…");
    }

    pub(super) fn welcome(&mut self, version: u64, above: Result<Box<Adventure>, String>) {
        let level = self.judge.pack().and_then(|pack| pack.level(0));
        let outset = self
            .awaited_arrival
            .take_if(|_| version == self.judge.version());
        match (above, level.zip(outset)) {
            (_, None) => {}
            (Err(why), _) => self.say(Tone::Bad, format!("No hero arrives: {why}.")),
            (Ok(above), Some((level, outset))) => {
                // The trial is a pack of this one level, so he must be at its top.
                self.play(above.descend(level.clone()).reload(level, 0), outset);
            }
        }
    }

    fn play(&mut self, mut start: Adventure, outset: Outset) {
        let Some(pack) = self.judge.pack() else {
            return;
        };
        if outset == Outset::Cursor && start.crawl().tile(self.hand.cursor).is_floor() {
            start.skip_walk_to(self.hand.cursor);
        }
        let snapshot = trial::snapshot(self.path(), pack, start);
        let can_prove = outset == Outset::Spawn && self.player == Player::LevelsOwn;
        self.provable_trial = can_prove.then(|| snapshot.clone());
        self.dialogs.pop_if(|top| top.dialog == Dialog::Try);
        self.message = None;
        self.wish = Some(Wish::Play(Box::new(snapshot)));
    }

    pub(super) fn keep_proof(&mut self, words: &[Word]) {
        let path = self.path().with_extension(PROOF_EXTENSION);
        let text = spell_out(words) + "\n";
        match self.host.replace(&path, text.as_bytes(), Durable::Now) {
            Ok(()) => {
                self.dialogs.pop();
                self.say(
                    Tone::Good,
                    format!("The win is kept as {}.", file_name(&path)),
                );
            }
            Err(error) => self.say(Tone::Bad, format!("The win cannot be kept: {error}.")),
        }
    }
}
