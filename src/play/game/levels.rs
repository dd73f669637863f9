//! Getting from one level to another: through a gateway, or because its file has changed.

use std::cell::OnceCell;
use std::sync::Arc;

use super::{Denied, Game};
use crate::bots::generator;
use crate::content::{Book, Chapter, Problem, Problems, Source};
use crate::narration::{self, Tone};
use crate::play::timeline::Timeline;
use crate::rules::adventure::{Run, Stage};
use crate::store::record::{Notes, Origin};

impl Game {
    /// The level's title, numbered if it is one of a set.
    pub fn heading(&self) -> String {
        let Some(adventure) = self.adventure() else {
            return "Arena".into();
        };
        let (title, count) = (&adventure.stage().title, self.book().chapters.len());
        match self.origin() {
            Origin::Endless { .. } => title.to_string(),
            _ if count == 1 => title.to_string(),
            // A level with no title of its own is named after its file, which is usually numbered already.
            _ if **title == *self.book().chapters[adventure.depth()].level.stem() => {
                format!("{title} · {} of {count}", adventure.depth() + 1)
            }
            _ => format!("{} · {title}", adventure.depth() + 1),
        }
    }

    pub fn has_next_level(&self) -> bool {
        let is_endless = matches!(self.origin, Origin::Endless { .. });
        self.adventure()
            .is_some_and(|adventure| is_endless || adventure.depth() + 1 < self.book.chapters.len())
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

    pub(super) fn descend(&mut self, floor: Option<Chapter>) -> Result<(), Denied> {
        let (adventure, mut book) = (
            self.adventure().ok_or(Denied::NoNextLevel)?,
            self.book.clone(),
        );
        let depth = adventure.depth() + 1;
        if let Some(floor) = floor {
            let chapters = &mut Arc::make_mut(&mut book).chapters;
            chapters.truncate(depth);
            chapters.push(floor);
            // After an undo, this may not be the floor that was seen before.
            self.notes.known.remove(&depth);
        }
        let stage = stage_of(&book, depth).map_err(Denied::Unloadable)?;
        let next = self.adventure().ok_or(Denied::NoNextLevel)?.descend(stage);
        (self.run, self.book) = (Run::Adventure(Box::new(next)), book);
        (self.notes.undos, self.notes.hints) = (0, 0);
        self.timeline.amend(&self.run);
        self.announce_level();
        Ok(())
    }

    pub(super) fn reload(
        &mut self,
        book: Arc<Book>,
        restart_at: Option<usize>,
    ) -> Result<(), Denied> {
        let adventure = self.adventure().ok_or(Denied::NoNextLevel)?;
        let here = adventure.depth();
        if let Some(depth) = restart_at {
            let stage = stage_of(&book, depth).map_err(Denied::Unloadable)?;
            self.run = Run::Adventure(Box::new(adventure.reload(stage, depth)));
            self.notes = Notes::default();
            self.say(Tone::Notice.says("Reloaded the level."));
            self.announce_level();
            self.timeline = Timeline::new(&self.run);
        } else {
            // Undo must not lead onto a level as the new book no longer has it.
            let way_back_is_same = book.has_same_text(&self.book, ..here);
            self.timeline.forget_all_but(|run| {
                way_back_is_same || run.adventure().is_some_and(|then| then.depth() == here)
            });
        }
        (self.book, self.data) = (book, OnceCell::new());
        Ok(())
    }

    pub(super) fn announce_level(&mut self) {
        let Run::Adventure(adventure) = &self.run else {
            return;
        };
        if adventure.depth() > 0 {
            self.log.add(Tone::Heading.says(&*adventure.stage().title));
        }
        self.log.extend(narration::arrival(adventure));
    }
}

pub fn stage_of(book: &Book, depth: usize) -> Result<Arc<Stage>, Problems> {
    if depth >= book.chapters.len() {
        return Err(Problem::error("the save", "a level is missing").into());
    }
    Ok(book.load(depth)?.stage)
}
