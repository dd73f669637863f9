//! Saving, following the file on the disk, and never losing an edit.

use std::sync::Arc;

use super::action::{Dialog, Wish};
use super::state::Editor;
use super::surroundings::Surroundings;
use crate::content::files::{file_name, shown};
use crate::narration::{Line, Tone};

impl Editor {
    /// Waits until any unsaved work has been put aside. Gives what the author must still be told.
    pub fn close(mut self) -> Option<Line> {
        self.keep_unsaved_work();
        let name = shown(self.path());
        match self.keeper.finish() {
            Err(error) if self.is_modified => Some(Tone::Bad.says(format!(
                "The changes to {name} are not saved, and could not be put aside: {error}."
            ))),
            _ if self.is_modified && self.keeper.recovered().is_some() => Some(Tone::Notice.says(format!(
                "The changes to {name} are not saved. They will be offered when it is next edited."
            ))),
            _ => None,
        }
    }

    pub(super) fn keep_unsaved_work(&mut self) {
        let is_on_offer = self
            .dialogs
            .iter()
            .any(|open| open.dialog == Dialog::Recovery);
        if self.kept_revision == self.draft.revision() || is_on_offer {
            return;
        }
        self.kept_revision = self.draft.revision();
        if self.is_modified {
            self.keeper.keep_a_spare(self.draft.bytes());
        } else {
            self.keeper.drop_the_spare();
        }
    }

    /// Gives whether it is saved. It asks before it writes over another program's change.
    pub(super) fn save(&mut self) -> bool {
        if self.keeper.changed_on_the_disk().is_none() {
            return self.write();
        }
        if self.is_modified {
            self.show(Dialog::Conflict);
            return false;
        }
        self.reload();
        true
    }

    pub(super) fn overwrite(&mut self) {
        self.dialogs.retain(|open| open.dialog != Dialog::Conflict);
        self.write();
    }

    fn write(&mut self) -> bool {
        let bytes = self.draft.bytes();
        let is_recoded = self.draft.outgrows_its_encoding();
        if let Err(error) = self.keeper.save(bytes.clone()) {
            self.say(
                Tone::Bad,
                format!("Cannot save: {error}. Your work is still here; Ctrl-S tries again, and F12 saves it elsewhere."),
            );
            return false;
        }
        self.mark_as_saved(&bytes);
        let how = if is_recoded {
            ", in UTF-8: its old encoding lacks some of its letters"
        } else {
            ""
        };
        let name = file_name(self.path());
        let news = match self.host.web_page() {
            Some(_) => format!("Saved {name} in this browser{how}. The menu can download it."),
            None => format!("Saved {name}{how}."),
        };
        self.say(Tone::Good, news);
        true
    }

    /// As it stands, saved or not.
    pub(super) fn download(&mut self) {
        let name = file_name(self.path());
        if let Some(page) = self.host.web_page() {
            page.download(&name, &self.draft.bytes());
            self.say(
                Tone::Good,
                format!("{name} is on its way to your downloads."),
            );
        }
    }

    pub(super) fn mark_as_saved(&mut self, bytes: &[u8]) {
        self.draft.mark_saved(bytes);
        self.is_modified = self.draft.is_modified();
    }

    pub(super) fn reload(&mut self) {
        self.dialogs.retain(|open| open.dialog != Dialog::Conflict);
        let Some(bytes) = self.keeper.changed_on_the_disk() else {
            return;
        };
        self.prompt = None;
        self.draft.replace_with(&bytes);
        self.draft.mark_saved(&bytes);
        self.keeper.accept(bytes);
        self.take_in_a_change();
        self.say(
            Tone::Notice,
            "The file changed on disk, and is reloaded. Undo takes that back.",
        );
    }

    pub(super) fn follow_the_disk(&mut self, surroundings: Surroundings) {
        // The watch on a file that has been left may still have a word to say.
        if surroundings.name() == self.surroundings.name() {
            self.move_into(surroundings);
        }
        let Some(bytes) = self.keeper.changed_on_the_disk() else {
            return;
        };
        if !self.is_modified || bytes == self.draft.bytes() {
            self.reload();
        } else {
            self.prompt = None;
            self.show(Dialog::Conflict);
        }
    }

    pub(super) fn move_into(&mut self, surroundings: Surroundings) {
        if *self.surroundings != surroundings {
            self.draft.set_setting(surroundings.setting());
            self.judge.come_after(&surroundings.before);
            self.surroundings = Arc::new(surroundings);
            self.take_in_a_change();
        }
    }

    pub(super) fn recover(&mut self) {
        self.dialogs.pop();
        if let Some(bytes) = self.keeper.recovered() {
            self.draft.replace_with(&bytes);
            self.take_in_a_change();
            self.say(
                Tone::Good,
                "Your unsaved work is back. Ctrl-S saves it, and Undo shows the file.",
            );
        }
    }

    /// Asked for twice, it leaves unsaved work to be offered next time.
    pub(super) fn leave(&mut self) {
        let has_been_asked =
            self.is_showing(&Dialog::Leaving) || self.is_showing(&Dialog::Recovery);
        if has_been_asked || !self.is_modified {
            self.wish = Some(Wish::Leave);
        } else {
            self.show(Dialog::Leaving);
        }
    }

    pub(super) fn abandon(&mut self) {
        self.kept_revision = self.draft.revision();
        self.keeper.drop_the_spare();
        self.wish = Some(Wish::Leave);
    }
}
