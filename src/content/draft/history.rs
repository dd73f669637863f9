//! A draft: the file as it is, as it was, and as it was saved.

use std::mem;
use std::sync::Arc;

use super::sheet::Sheet;
use super::{Refusal, Setting};
use crate::content::{Problem, Source};
use crate::rules::Text;

const NEW_LEVEL: &str = "\
###############
#S............#
#.............#
#.............#
#.............#
#.............#
#.............#
#............G#
###############
";

/// A level file that is being edited. Each edit is one step to undo, unless it is refused or
/// changes nothing.
#[derive(Clone)]
pub struct Draft {
    name: Text,
    setting: Setting,
    sheet: Sheet,
    past: Vec<Sheet>,
    future: Vec<Sheet>,
    saved: Arc<[u8]>,
    revision: u64,
}

impl Draft {
    /// Any bytes open. Those that are not text refuse every edit.
    pub fn open(name: &str, bytes: &[u8], setting: Setting) -> Self {
        Self {
            name: name.into(),
            sheet: Sheet::from_bytes(bytes, &setting),
            setting,
            past: Vec::new(),
            future: Vec::new(),
            saved: bytes.into(),
            revision: 0,
        }
    }

    /// A room with a spawn point and a gateway, not saved yet.
    pub fn new(name: &str, setting: Setting) -> Self {
        let mut draft = Self::open(name, NEW_LEVEL.as_bytes(), setting);
        draft.mark_saved(&[]);
        draft
    }

    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    pub fn set_setting(&mut self, setting: Setting) {
        self.setting = setting;
        self.revision += 1;
    }

    /// What to save. Bytes that the file's encoding could not read come back only until it is
    /// edited, and then become U+FFFD.
    pub fn bytes(&self) -> Vec<u8> {
        self.sheet.bytes()
    }

    /// Whether it has a character that its encoding lacks, so that [`bytes`](Self::bytes) are UTF-8.
    pub fn outgrows_its_encoding(&self) -> bool {
        !self.sheet.wrapping.can_hold(&self.sheet.body())
    }

    /// What the loader would read if it were saved.
    pub fn source(&self) -> Result<Source, Problem> {
        Source::decode(&self.name, &self.bytes())
    }

    /// It takes as long as [`bytes`](Self::bytes).
    pub fn is_modified(&self) -> bool {
        self.bytes() != *self.saved
    }

    /// The file now holds `bytes`.
    pub fn mark_saved(&mut self, bytes: &[u8]) {
        self.saved = bytes.into();
    }

    /// One step to undo, for a file that changed on disk or work that was recovered.
    pub fn replace_with(&mut self, bytes: &[u8]) {
        if self.bytes() != bytes {
            self.step_to(Sheet::from_bytes(bytes, &self.setting));
        }
    }

    /// A cheap copy, for work in the background.
    pub fn without_history(&self) -> Self {
        Self {
            name: self.name.clone(),
            setting: self.setting.clone(),
            sheet: self.sheet.clone(),
            past: Vec::new(),
            future: Vec::new(),
            saved: Arc::clone(&self.saved),
            revision: self.revision,
        }
    }

    /// Whether there was a step to take back.
    pub fn undo(&mut self) -> bool {
        let Some(sheet) = self.past.pop() else {
            return false;
        };
        self.future.push(mem::replace(&mut self.sheet, sheet));
        self.revision += 1;
        true
    }

    /// Whether there was a step to take again.
    pub fn redo(&mut self) -> bool {
        let Some(sheet) = self.future.pop() else {
            return false;
        };
        self.past.push(mem::replace(&mut self.sheet, sheet));
        self.revision += 1;
        true
    }

    /// Goes up with every edit, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// How many steps can be undone.
    pub fn steps(&self) -> usize {
        self.past.len()
    }

    /// Makes one step of all those since [`steps`](Self::steps) was `steps`.
    pub fn merge_steps_since(&mut self, steps: usize) {
        self.past.truncate(steps + 1);
    }

    /// Makes one step of `edits`, or none of them if they end in a refusal.
    pub fn group<T>(
        &mut self,
        edits: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut trial = self.without_history();
        let outcome = edits(&mut trial)?;
        self.step_to(trial.sheet);
        Ok(outcome)
    }

    pub(super) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub(super) fn edit(
        &mut self,
        change: impl FnOnce(&mut Sheet) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if !self.sheet.wrapping.is_text {
            return Err(Refusal::NotText);
        }
        let mut sheet = self.sheet.clone();
        change(&mut sheet)?;
        self.step_to(sheet);
        Ok(())
    }

    fn step_to(&mut self, sheet: Sheet) {
        if sheet != self.sheet {
            self.past.push(mem::replace(&mut self.sheet, sheet));
            self.future.clear();
            self.revision += 1;
        }
    }
}
