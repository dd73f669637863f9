//! Saving the level under another name, and renaming it. Neither writes over any file.

use std::path::{Path, PathBuf};

use super::action::Dialog;
use super::copying::{self, standing_alone};
use super::keeper::Keeper;
use super::pack_keeper::{PackHistory, PackOnDisk, Rewrite};
use super::sketch::Sketch;
use super::state::Editor;
use super::surroundings::Surroundings;
use crate::content::draft::{Draft, PackDraft, Refusal};
use crate::content::files::{self, DEFAULT_LOOT, file_name, shown};
use crate::content::{LONGEST_NAME, PROOF_EXTENSION};
use crate::game::host::Host;
use crate::narration::Tone;

/// Some system, or a code, has no room for these in a name.
const FORBIDDEN: [char; 9] = ['/', '\\', '<', '>', ':', '"', '|', '?', '*'];

impl Editor {
    /// `typed` is a name, or a path from the level's folder.
    pub(super) fn save_as(&mut self, typed: &str) -> Result<(), String> {
        let (folder, name) =
            typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
        if self.host.web_page().is_some() && !folder.is_empty() {
            return Err("Give only a name: a browser has no other folders.".into());
        }
        let folder = self.path().with_file_name("").join(folder);
        if !self.host.is_folder(&folder) {
            return Err(format!("There is no folder {}.", shown(&folder)));
        }
        let path = folder.join(file_called(name)?);
        self.go_on_in_a_copy(&path)
            .map_err(|why| format!("It cannot be saved there: {why}."))?;
        self.dialogs.pop_if(|top| top.dialog == Dialog::Naming);
        let news = format!("Saved as {}, which you are now editing.", file_name(&path));
        self.enter_in_the_pack(&news, PackDraft::take_in);
        Ok(())
    }

    /// Writes the level with all that it needs, and edits it there. Gives the file that is left.
    pub(super) fn go_on_in_a_copy(&mut self, path: &Path) -> Result<Keeper, String> {
        let mut keeper = self.keeper_of_a_free_name(path)?;
        let draft = standing_alone(self.draft.clone(), self.surroundings.billing());
        let draft = draft.map_err(|why| why.to_string())?;
        let bytes = draft.bytes();
        let pack = self.surroundings.pack(&bytes);
        let pack = pack.map_err(|problems| problems.shown()[0].brief())?;
        let written = copying::write_with_its_files(&*self.host, keeper.path(), &bytes, &pack);
        written.map_err(|error| error.to_string())?;
        keeper.accept(bytes.clone());
        self.draft = draft;
        self.mark_as_saved(&bytes);
        Ok(self.go_over_to(keeper))
    }

    /// Writes another level, and edits that. Undo does not lead back to this one.
    pub(super) fn go_on_in_a_new_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let mut keeper = self.keeper_of_a_free_name(path)?;
        keeper
            .save(bytes.to_vec())
            .map_err(|error| error.to_string())?;
        self.go_over_to(keeper);
        let surroundings = Surroundings::of(&*self.host, self.path());
        self.draft = Draft::open(surroundings.name(), bytes, surroundings.setting());
        self.kept_revision = self.draft.revision();
        self.sketch = Sketch::of(&self.draft, &surroundings);
        self.move_into(surroundings);
        Ok(())
    }

    /// A file that is put into a pack is played last, whatever its name.
    pub(super) fn join_the_pack(&mut self, news: &str) {
        self.enter_in_the_pack(news, PackDraft::take_in_last);
    }

    fn enter_in_the_pack(
        &mut self,
        news: &str,
        take_in: fn(&mut PackDraft, &str) -> Result<(), Refusal>,
    ) {
        let level = file_name(self.path());
        let rewrite = self
            .pack_on_disk()
            .and_then(|pack| pack.plan(|pack| take_in(pack, &level)));
        match rewrite.and_then(|rewrite| make(&*self.host, rewrite)) {
            Ok(()) => self.say(Tone::Good, news),
            Err(why) => self.say(Tone::Notice, format!("{news} It is in no chapter. {why}")),
        }
        self.look_around();
    }

    /// Its loot, its proof and its place in its pack go with it. Unsaved work stays unsaved.
    pub(super) fn rename(&mut self, typed: &str) -> Result<(), String> {
        let (host, old) = (self.host.clone(), self.path().to_owned());
        let new = old.with_file_name(file_called(typed)?);
        if new == old {
            return Ok(());
        }
        let keeper = self.keeper_of_a_free_name(&new);
        let mut keeper = keeper.map_err(|why| format!("It cannot be renamed: {why}."))?;
        let rewrite = match files::pack_file_of(&*host, &old) {
            Some(_) => PackOnDisk::around(&*host, &old)?
                .plan(|pack| pack.rename(&file_name(&old), &file_name(&new)))?,
            None => None,
        };
        move_all(&*host, &moves_for(&*host, &old, &new), rewrite)?;
        if let Some(saved) = self.keeper.saved() {
            keeper.accept(saved.to_vec());
        }
        if self.is_modified {
            keeper.keep_a_spare(self.draft.bytes());
        }
        self.go_over_to(keeper);
        self.look_around();
        self.dialogs.pop_if(|top| top.dialog == Dialog::Naming);
        self.say(Tone::Good, format!("It is now called {}.", file_name(&new)));
        Ok(())
    }

    /// A name is taken by a level, and also by a proof, loot or unsaved work that waits for one.
    fn keeper_of_a_free_name(&self, path: &Path) -> Result<Keeper, String> {
        let host = &*self.host;
        let neighbours = host.list(&path.with_file_name(""));
        let names = [path, &path.with_extension(PROOF_EXTENSION)].map(file_name);
        let is_in_the_way = |other: &PathBuf| {
            names
                .iter()
                .any(|name| name.eq_ignore_ascii_case(&file_name(other)))
        };
        let taken = neighbours.into_iter().find(is_in_the_way);
        if let Some(taken) = taken.or_else(|| files::own_loot(host, path)) {
            return Err(format!("there is a {} already", file_name(&taken)));
        }
        let keeper = Keeper::open(self.host.clone(), path).map_err(|problem| problem.brief())?;
        if keeper.path() != self.path() && keeper.recovered().is_some() {
            return Err(format!("there is unsaved work on a {}", file_name(path)));
        }
        Ok(keeper)
    }

    fn go_over_to(&mut self, keeper: Keeper) -> Keeper {
        let old = std::mem::replace(&mut self.keeper, keeper);
        old.drop_the_spare();
        // Its older texts name the files as they were.
        self.pack_history = PackHistory::default();
        old
    }
}

/// The `.txt` may be typed or left out.
fn file_called(typed: &str) -> Result<String, String> {
    let stem = typed.strip_suffix(".txt").unwrap_or(typed).trim();
    let is_forbidden = |letter: char| letter.is_control() || FORBIDDEN.contains(&letter);
    if stem.is_empty() || stem.starts_with('.') || stem.contains(is_forbidden) {
        return Err("Use letters, digits and dashes, as in `old-mine`.".into());
    }
    if stem.chars().count() > LONGEST_NAME {
        return Err(format!("Use at most {LONGEST_NAME} characters."));
    }
    if stem.eq_ignore_ascii_case(DEFAULT_LOOT) {
        return Err("That is the name of the loot that levels share. Give it another.".into());
    }
    Ok(format!("{stem}.txt"))
}

/// Each file that is named after the level at `old`, and where it is to go.
fn moves_for(host: &dyn Host, old: &Path, new: &Path) -> Vec<(PathBuf, PathBuf)> {
    let proof = |level: &Path| level.with_extension(PROOF_EXTENSION);
    let mut moves = vec![(old.to_owned(), new.to_owned()), (proof(old), proof(new))];
    moves.extend(files::own_loot(host, old).map(|loot| {
        let renamed = loot.with_file_name(file_name(&new.with_extension("toml")));
        (loot, renamed)
    }));
    moves.retain(|(from, _)| host.exists(from));
    moves
}

/// If any of it fails, the files go back to where they were.
fn move_all(
    host: &dyn Host,
    moves: &[(PathBuf, PathBuf)],
    rewrite: Option<Rewrite>,
) -> Result<(), String> {
    let Some(((from, to), rest)) = moves.split_first() else {
        return make(host, rewrite);
    };
    if host.exists(to) {
        return Err(format!("There is a {} already.", shown(to)));
    }
    let moved = host.rename(from, to);
    moved.map_err(|error| format!("{} cannot be renamed: {error}.", file_name(from)))?;
    move_all(host, rest, rewrite).inspect_err(|_| _ = host.rename(to, from))
}

fn make(host: &dyn Host, rewrite: Option<Rewrite>) -> Result<(), String> {
    rewrite.map_or(Ok(()), |rewrite| rewrite.make(host))
}
