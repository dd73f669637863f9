//! Putting this level or a new one into a pack, and making the code of either.

use std::io;
use std::path::{Path, PathBuf};

use super::action::{Dialog, Question, Wish};
use super::copying::{remove_level, standing_alone};
use super::state::Editor;
use super::surroundings::{Overlay, Surroundings};
use crate::content::draft::Draft;
use crate::content::files::{self, Bundle, file_name, shown};
use crate::content::schema::{KeyPath, Literal};
use crate::content::{PACK_FILE, Pack, Problems, shortened};
use crate::game::host::{Durable, Host, no_home};
use crate::narration::Tone;

const CODE_EXTENSION: &str = "coil";

impl Editor {
    /// The folder that the level is in, unless that is only where loose levels are kept.
    pub(super) fn own_pack(&self) -> Option<&Path> {
        let folder = self.path().parent()?;
        let loose = self
            .host
            .home()
            .levels()
            .map(|it| files::true_path(&*self.host, &it));
        (loose.as_deref() != Some(folder)).then_some(folder)
    }

    /// The packs among the player's levels, apart from the level's own.
    pub(super) fn other_packs(&self) -> Vec<PathBuf> {
        let host = &*self.host;
        let mut folders = host
            .home()
            .levels()
            .map_or_else(Vec::new, |it| host.entries(&it));
        folders.retain(|folder| {
            files::looks_like_a_pack(host, folder)
                && !self.path().starts_with(files::true_path(host, folder))
        });
        folders
    }

    pub(super) fn start_a_pack(&mut self, title: &str) -> Result<(), String> {
        let title = shortened(title);
        let name = files::folder_name_for(&title)
            .ok_or("Give it another title, such as `The Old Mine`.")?;
        let levels = self.host.home().levels();
        let folder = levels
            .ok_or_else(|| format!("It cannot be made: {}.", no_home()))?
            .join(&name);
        if self.host.exists(&folder) {
            return Err(format!(
                "There is a `{name}` already. Choose it from the list, or another title."
            ));
        }
        self.put_in_pack(&folder, Some(&title));
        Ok(())
    }

    /// It goes in as the last level, and is edited there from now on. With a `title`, the pack is a new one.
    pub(super) fn put_in_pack(&mut self, folder: &Path, title: Option<&str>) {
        let is_loose = self.own_pack().is_none();
        // A file that could not be read is not copied, and so must stay.
        let can_go = is_loose && self.surroundings.is_all_read();
        let path =
            place_in(&*self.host, folder, title, self.path()).map_err(|error| error.to_string());
        let old = match path.and_then(|path| self.go_on_in_a_copy(&path)) {
            Ok(old) => old,
            Err(why) => return self.say(Tone::Bad, format!("It cannot go into the pack: {why}.")),
        };
        let is_moved = can_go && old.changed_on_the_disk().is_none();
        if is_moved {
            // At worst the old file stays.
            _ = remove_level(&*self.host, old.path());
        }
        if let Some(top) = self.dialogs.last_mut() {
            top.row = None;
        }
        let how = if is_moved { "Moved" } else { "Copied" };
        let place = Path::new(&file_name(folder)).join(file_name(self.path()));
        self.join_the_pack(&format!(
            "{how} to {} in My dungeons, which you are now editing.",
            shown(&place)
        ));
        if self.draft.get(&KeyPath::of(&["title"])).is_none() {
            self.ask(Question::LevelTitle);
        }
    }

    /// The level has just been saved into its pack, so this is saved too.
    pub(super) fn give_a_title(&mut self, title: &str) -> Result<(), String> {
        if !title.is_empty() {
            self.enter(&KeyPath::of(&["title"]), title)?;
            self.save();
        }
        Ok(())
    }

    /// Saves this level, and goes on in an empty room at the end of its pack.
    pub(super) fn start_a_level(&mut self, title: &str) -> Result<(), String> {
        let stem = files::folder_name_for(title)
            .ok_or("Give it another title, such as `The Pump Room`.")?;
        let others = files::files_in(&*self.host, &self.path().with_file_name(""), "txt");
        let name = name_after(&others, &stem);
        let path = self.path().with_file_name(&name);
        let mut draft = Draft::new(&name, Surroundings::of(&*self.host, &path).setting());
        let titled = draft.enter(&KeyPath::of(&["title"]), title);
        titled.map_err(|why| why.to_string())?;
        if self.is_modified && !self.save() {
            // It has said why.
            return Ok(());
        }
        self.go_on_in_a_new_file(&path, &draft.bytes())
            .map_err(|why| format!("It cannot be made: {why}."))?;
        self.dialogs.clear();
        let placed = self.edit_the_pack(|pack| pack.take_in_last(&name));
        self.say(
            Tone::Good,
            format!("Made {name}, which you are now editing."),
        );
        self.tell_if_refused(placed);
        Ok(())
    }

    pub(super) fn share_the_level(&mut self) {
        let billing = self.surroundings.billing();
        // TOML that cannot take the pack's keys does not load either, which `share` then says.
        let draft = standing_alone(self.draft.without_history(), billing);
        let bytes = draft.map_or_else(|_| self.draft.bytes(), |draft| draft.bytes());
        self.share(
            self.surroundings.pack(&bytes),
            self.path().with_extension(CODE_EXTENSION),
        );
    }

    pub(super) fn share_the_pack(&mut self) {
        let Some(folder) = self.own_pack() else {
            return;
        };
        let level = Overlay {
            files: &*self.host,
            path: self.path(),
            bytes: &self.draft.bytes(),
        };
        self.share(
            files::open(&level, folder),
            folder.join("pack").with_extension(CODE_EXTENSION),
        );
    }

    fn share(&mut self, pack: Result<Pack, Problems>, file: PathBuf) {
        let code = pack.and_then(|pack| {
            pack.load_all()?;
            Ok(Bundle::of(&pack)?.to_code()?)
        });
        let code = match code {
            Ok(code) => code,
            Err(problems) => {
                return self.say(
                    Tone::Bad,
                    format!("There is no code yet: {}", first_of(&problems)),
                );
            }
        };
        if let Some(link) = self.host.web_page().map(|page| page.link_to(&code)) {
            self.wish = Some(Wish::Copy(link.clone()));
            return self.show(Dialog::Link(link));
        }
        let written = self
            .host
            .replace(&file, format!("{code}\n").as_bytes(), Durable::Now);
        let file = written.map(|()| file).map_err(|error| error.to_string());
        self.wish = Some(Wish::Copy(code.clone()));
        self.say(
            Tone::Good,
            "It is on the clipboard, if this terminal allows that.",
        );
        self.show(Dialog::Code { code, file });
    }
}

fn first_of(problems: &Problems) -> String {
    problems.shown()[0].brief()
}

/// Where `level` is to go in the pack in `folder`. With a `title`, it begins that pack.
fn place_in(
    host: &dyn Host,
    folder: &Path,
    title: Option<&str>,
    level: &Path,
) -> io::Result<PathBuf> {
    if let Some(title) = title {
        host.create_folder(folder)?;
        let text = format!("title = {}\n", Literal::text(title));
        host.create_file(&folder.join(PACK_FILE), text.as_bytes())?;
    }
    let nested = folder.join("levels");
    let levels = if host.is_folder(&nested) {
        &nested
    } else {
        folder
    };
    let others = files::files_in(host, levels, "txt");
    let stem = level.file_stem().unwrap_or_default().to_string_lossy();
    Ok(levels.join(name_after(&others, &stem)))
}

/// Numbered, so that a pack of such levels is played in the order in which they were put in.
fn name_after(others: &[PathBuf], stem: &str) -> String {
    let number_of = |name: &str| name.split_once('-')?.0.parse::<usize>().ok();
    let numbers = others.iter().filter_map(|path| number_of(&file_name(path)));
    let number = numbers.fold(others.len(), usize::max).saturating_add(1);
    let unnumbered = stem.split_once('-').filter(|_| number_of(stem).is_some());
    format!("{number}-{}.txt", unnumbered.map_or(stem, |(_, rest)| rest))
}
