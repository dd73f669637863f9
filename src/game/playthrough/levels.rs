//! Getting from one level to another: through a gateway, or because its file has changed.

use std::cell::OnceCell;
use std::sync::Arc;

use super::{Denied, Game};
use crate::content::{LevelSource, Pack, Problem, Problems, Source};
use crate::formats::record::{Origin, PlayerKnowledge};
use crate::game::history::History;
use crate::generator;
use crate::narration::{self, Tone};
use crate::rules::adventure::{Level, Run};

impl Game {
    /// The level's title, numbered if it is one of a set.
    pub fn heading(&self) -> String {
        let Some(adventure) = self.adventure() else {
            return "Arena".into();
        };
        let (title, count) = (&adventure.level().title, self.pack().levels.len());
        match self.origin() {
            Origin::Endless { .. } => title.to_string(),
            _ if count == 1 => title.to_string(),
            // A level with no title of its own is named after its file, which is usually numbered already.
            _ if **title == *self.pack().levels[adventure.depth()].level.stem() => {
                format!("{title} · {} of {count}", adventure.depth() + 1)
            }
            _ => format!("{} · {title}", adventure.depth() + 1),
        }
    }

    pub fn has_next_level(&self) -> bool {
        let is_endless = matches!(self.origin, Origin::Endless { .. });
        self.adventure()
            .is_some_and(|adventure| is_endless || adventure.depth() + 1 < self.pack.levels.len())
    }

    pub(super) fn next_floor(&self) -> Option<Source> {
        let adventure = self
            .adventure()
            .filter(|_| matches!(self.origin, Origin::Endless { .. }))?;
        Some(generator::floor(
            adventure.seed(),
            adventure.depth() as u32 + 2,
            Some(adventure),
        ))
    }

    pub(super) fn descend(&mut self, floor: Option<LevelSource>) -> Result<(), Denied> {
        let (adventure, mut pack) = (
            self.adventure().ok_or(Denied::NoNextLevel)?,
            self.pack.clone(),
        );
        let depth = adventure.depth() + 1;
        if let Some(floor) = floor {
            let levels = &mut Arc::make_mut(&mut pack).levels;
            levels.truncate(depth);
            levels.push(floor);
            // After an undo, this may not be the floor that was seen before.
            self.notes.known.remove(&depth);
        }
        let level = level_at(&pack, depth).map_err(Denied::Unloadable)?;
        let next = self.adventure().ok_or(Denied::NoNextLevel)?.descend(level);
        (self.run, self.pack) = (Run::Adventure(Box::new(next)), pack);
        (self.notes.undos, self.notes.hints) = (0, 0);
        self.history.enter_level(&self.run);
        self.announce_level();
        Ok(())
    }

    pub(super) fn reload(
        &mut self,
        pack: Arc<Pack>,
        restart_at: Option<usize>,
    ) -> Result<(), Denied> {
        let adventure = self.adventure().ok_or(Denied::NoNextLevel)?;
        let here = adventure.depth();
        if let Some(depth) = restart_at {
            let level = level_at(&pack, depth).map_err(Denied::Unloadable)?;
            self.run = Run::Adventure(Box::new(adventure.reload(level, depth)));
            self.notes = PlayerKnowledge::default();
            self.say(Tone::Notice.says("Reloaded the level."));
            self.announce_level();
            self.history = History::new(&self.run);
        } else {
            // Undo must not lead onto a level as the new book no longer has it.
            let way_back_is_same = pack.has_same_text(&self.pack, ..here);
            self.history.keep_while(|run| {
                way_back_is_same || run.adventure().is_some_and(|then| then.depth() == here)
            });
        }
        (self.pack, self.data) = (pack, OnceCell::new());
        Ok(())
    }

    pub(super) fn announce_level(&mut self) {
        let Run::Adventure(adventure) = &self.run else {
            return;
        };
        if adventure.depth() > 0 {
            self.log.add(Tone::Heading.says(&*adventure.level().title));
        }
        self.log.extend(narration::arrival(adventure));
    }
}

pub fn level_at(pack: &Pack, depth: usize) -> Result<Arc<Level>, Problems> {
    if depth >= pack.levels.len() {
        return Err(Problem::error("the save", "a level is missing").into());
    }
    Ok(pack.load(depth)?.level)
}
