//! Changing the pack that the level is in: its cover, its chapters, and what it says of the level.

use super::action::{Dialog, Move};
use super::pack_keeper::PackOnDisk;
use super::state::Editor;
use super::surroundings::Surroundings;
use crate::content::PACK_FILE;
use crate::content::draft::{PackDraft, Refusal};
use crate::content::files::file_name;
use crate::content::schema::{CHAPTER_TITLE, Key, KeyPath, Literal, PACK, Step, TOP};
use crate::narration::Tone;

impl Editor {
    pub(super) fn pack_on_disk(&self) -> Result<PackOnDisk, String> {
        PackOnDisk::around(&*self.host, self.path())
    }

    /// The key at `path` and its value, if the pack gives it in place of the level.
    pub(super) fn billed(&self, path: &KeyPath) -> Option<(&'static Key, Literal)> {
        let [Step::Key(name)] = path.steps() else {
            return None;
        };
        let mut given = self.surroundings.billing().values().into_iter();
        let (_, value) = given.find(|(key, _)| key == name)?;
        Some((TOP.key(name)?, value))
    }

    /// Gives a key of the level what was typed, in whichever file has the last word on it.
    pub(super) fn enter(&mut self, path: &KeyPath, typed: &str) -> Result<(), String> {
        let Some((key, _)) = self.billed(path) else {
            let entered = self.try_edit(|draft| draft.enter(path, typed));
            return entered.map_err(|why| why.to_string());
        };
        let value = value_of(key, typed, &self.draft.choices(path))?;
        let level = file_name(self.path());
        self.edit_the_pack(|pack| {
            let entry = pack.entry_of(&level).ok_or(Refusal::NoSuchPlace)?;
            pack.set(&entry.key(key.name), value)
        })
    }

    pub(super) fn write_on_the_cover(&mut self, name: &str, typed: &str) -> Result<(), String> {
        let key = PACK.key(name).expect("the cover's rows are the schema's");
        let value = value_of(key, typed, &[])?;
        self.edit_the_pack(|pack| pack.set(&KeyPath::of(&[name]), value))
    }

    /// Gives the level's folder a pack file, where it is.
    pub(super) fn make_the_folder_a_pack(&mut self, title: &str) -> Result<(), String> {
        if title.is_empty() {
            return Err("Give it a title, such as `The Old Mine`.".into());
        }
        self.write_on_the_cover("title", title)?;
        self.show(Dialog::Pack(file_name(self.path())));
        Ok(())
    }

    /// The chapter after the last is a new one. From a level's list of chapters, that level begins it.
    pub(super) fn name_a_chapter(&mut self, chapter: usize, typed: &str) -> Result<(), String> {
        let title = value_of(&CHAPTER_TITLE, typed, &[])?;
        let level = match self.dialogs.last().map(|top| &top.dialog) {
            Some(Dialog::Chapters(_)) if title.is_none() => {
                return Err("Give it a title, such as `The Upper Workings`.".into());
            }
            Some(Dialog::Chapters(level)) => Some(level.clone()),
            _ => None,
        };
        self.edit_the_pack(|pack| {
            pack.name_chapter(chapter, title)?;
            match &level {
                Some(level) => pack.put_in(level, chapter),
                None => Ok(()),
            }
        })?;
        if let Some(level) = level {
            self.follow(level);
        }
        Ok(())
    }

    pub(super) fn remove_a_chapter(&mut self, chapter: usize) {
        let removed = self.edit_the_pack(|pack| pack.remove_chapter(chapter));
        self.tell_if_refused(removed);
    }

    pub(super) fn move_in_the_pack(&mut self, level: String, to: Move) {
        let moved = self.edit_the_pack(|pack| match to {
            Move::Earlier => pack.play_earlier(&level),
            Move::Later => pack.play_later(&level),
            Move::Into(chapter) => pack.put_in(&level, chapter),
        });
        self.tell_if_refused(moved);
        self.follow(level);
    }

    /// Goes back to the pack's dialog, at the row of `level`.
    fn follow(&mut self, level: String) {
        self.dialogs
            .pop_if(|top| matches!(top.dialog, Dialog::Chapters(_)));
        if self
            .dialogs
            .pop_if(|top| matches!(top.dialog, Dialog::Pack(_)))
            .is_some()
        {
            self.show(Dialog::Pack(level));
        }
    }

    pub(super) fn edit_the_pack(
        &mut self,
        edit: impl FnOnce(&mut PackDraft) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        if let Some(rewrite) = self.pack_on_disk()?.plan(edit)? {
            rewrite.make(&*self.host)?;
            self.pack_history.record(self.draft.steps(), rewrite);
            self.look_around();
            self.say(
                Tone::Good,
                format!("Saved {PACK_FILE}. Undo takes that back."),
            );
        }
        Ok(())
    }

    /// Tells what came of an undo or a redo of the pack's file.
    pub(super) fn take_in_a_rewrite(&mut self, made: Result<(), String>, how: &str) {
        self.look_around();
        self.say(Tone::Notice, format!("The change to {PACK_FILE} is {how}."));
        self.tell_if_refused(made);
    }

    pub(super) fn look_around(&mut self) {
        self.move_into(Surroundings::of(&*self.host, self.path()));
    }
}

/// `None` if nothing was typed.
fn value_of(key: &Key, typed: &str, choices: &[String]) -> Result<Option<Literal>, String> {
    let is_given = !typed.trim().is_empty();
    is_given.then(|| key.parse(typed, choices)).transpose()
}
