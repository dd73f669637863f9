//! A pack's file. It is read afresh for each change and written at once, and undo takes a change back.

use std::path::{Path, PathBuf};

use crate::content::draft::{PackDraft, Refusal};
use crate::content::files;
use crate::content::{MOST_FILE_BYTES, PACK_FILE};
use crate::game::host::{Durable, Host};

/// The pack that some level is in, as the disk has it. Errors are in words for the author.
pub struct PackOnDisk {
    pub draft: PackDraft,
    path: PathBuf,
    /// `None` while the pack has no file.
    bytes: Option<Vec<u8>>,
}

/// One change to a pack's file. `None` is no file at all.
pub struct Rewrite {
    path: PathBuf,
    before: Option<Vec<u8>>,
    after: Option<Vec<u8>>,
}

/// The rewrites of this sitting, each with how many steps the level's own history had by then.
#[derive(Default)]
pub struct PackHistory {
    past: Vec<(usize, Rewrite)>,
    future: Vec<(usize, Rewrite)>,
}

impl PackOnDisk {
    pub fn around(host: &dyn Host, level: &Path) -> Result<Self, String> {
        let found = files::pack_file_of(host, level);
        let bytes = found.as_ref().map(|path| read(host, path)).transpose()?;
        let names = files::levels_beside(host, level);
        Ok(Self {
            draft: PackDraft::open(bytes.as_deref().unwrap_or_default(), names).map_err(refused)?,
            path: found.unwrap_or_else(|| level.with_file_name(PACK_FILE)),
            bytes,
        })
    }

    /// What `edit` would make of the file. `None` if it would change nothing.
    pub fn plan(
        mut self,
        edit: impl FnOnce(&mut PackDraft) -> Result<(), Refusal>,
    ) -> Result<Option<Rewrite>, String> {
        edit(&mut self.draft).map_err(refused)?;
        let after = self.draft.bytes();
        let is_a_change = after != self.bytes.as_deref().unwrap_or_default();
        Ok(is_a_change.then_some(Rewrite {
            path: self.path,
            before: self.bytes,
            after: Some(after),
        }))
    }
}

impl Rewrite {
    /// It writes over nothing but what it was planned on.
    pub fn make(&self, host: &dyn Host) -> Result<(), String> {
        let now = host.exists(&self.path).then(|| read(host, &self.path));
        if now.transpose()? != self.before {
            return Err(format!(
                "Another program has written {PACK_FILE}, so it is left as it is."
            ));
        }
        let written = match &self.after {
            Some(bytes) => host.replace(&self.path, bytes, Durable::Now),
            None => host.remove(&self.path),
        };
        written.map_err(|error| format!("Cannot write {PACK_FILE}: {error}."))
    }

    fn reversed(self) -> Self {
        Self {
            path: self.path,
            before: self.after,
            after: self.before,
        }
    }
}

impl PackHistory {
    pub fn record(&mut self, steps: usize, rewrite: Rewrite) {
        self.past.push((steps, rewrite.reversed()));
        self.future.clear();
    }

    /// `None` if the level itself, whose history has these `steps`, was edited more lately.
    pub fn undo(&mut self, steps: usize, host: &dyn Host) -> Option<Result<(), String>> {
        let (steps, rewrite) = self.past.pop_if(|(then, _)| *then >= steps)?;
        let made = rewrite.make(host);
        Some(made.map(|()| self.future.push((steps, rewrite.reversed()))))
    }

    pub fn redo(&mut self, steps: usize, host: &dyn Host) -> Option<Result<(), String>> {
        let (steps, rewrite) = self.future.pop_if(|(then, _)| *then == steps)?;
        let made = rewrite.make(host);
        Some(made.map(|()| self.past.push((steps, rewrite.reversed()))))
    }
}

fn read(host: &dyn Host, path: &Path) -> Result<Vec<u8>, String> {
    files::read_bytes(host, path, MOST_FILE_BYTES).map_err(|problem| problem.brief())
}

fn refused(why: Refusal) -> String {
    format!("In {PACK_FILE}, {why}.")
}
