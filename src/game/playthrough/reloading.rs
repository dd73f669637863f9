//! Taking in a new version of a run's files.

use std::sync::Arc;

use super::Game;
use crate::content::LoadedPack;
use crate::formats::PlayerKnowledge;
use crate::game::help_used::HelpUsed;
use crate::game::history::History;
use crate::game::request::Refusal;
use crate::narration::Tone;
use crate::rules::adventure::Run;

impl Game {
    pub(super) fn restart_on(
        &mut self,
        pack: &Arc<LoadedPack>,
        depth: usize,
    ) -> Result<(), Refusal> {
        let adventure = self.adventure().ok_or(Refusal::NoNextLevel)?;
        let level = pack.level(depth).ok_or(Refusal::NoNextLevel)?;
        self.run = Run::Adventure(Box::new(adventure.reload(level, depth)));
        self.levels.replace(pack.clone());
        self.knowledge = PlayerKnowledge::default();
        self.help_used = HelpUsed::default();
        self.history = History::new(&self.run);
        self.say(Tone::Notice.says("Reloaded the level."));
        self.announce_level();
        Ok(())
    }

    pub(super) fn carry_on_with(&mut self, pack: &Arc<LoadedPack>) -> Result<(), Refusal> {
        let old = self.levels.pack().clone();
        // Worked out once for each level: comparing two large maps is slow, and a history is long.
        let unchanged: Vec<bool> = (0..old.levels.len())
            .map(|depth| pack.level(depth) == old.level(depth))
            .collect();
        let is_unchanged = |depth: usize| unchanged.get(depth) == Some(&true);
        let is_on_an_unchanged_level = |run: &Run| {
            run.adventure()
                .is_some_and(|then| is_unchanged(then.depth()))
        };
        if !is_on_an_unchanged_level(&self.run) {
            return Err(Refusal::NoNextLevel);
        }
        // Undo must not lead onto a level that a save could no longer find.
        self.history.keep_while(is_on_an_unchanged_level);
        self.knowledge.known.retain(|&depth, _| is_unchanged(depth));
        self.levels.replace(pack.clone());
        Ok(())
    }
}
