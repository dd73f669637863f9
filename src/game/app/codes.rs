//! Opening a pasted code, a link or dropped files: they join the player's own dungeons, and are played.

use std::io;
use std::path::{Path, PathBuf};

use super::state::App;
use crate::content::files::{self, Bundle};
use crate::content::{Pack, Problems};
use crate::game::given::{GivenFile, GivenFiles};
use crate::game::host::{Host, no_home};
use crate::game::launch::{Launch, origin_of};
use crate::game::menus::Page;
use crate::game::playthrough::Game;
use crate::game::saving;
use crate::narration::{Line, Tone};

/// A dungeon that has come from outside, and what became of its files.
struct Received {
    /// Its folder, or else its code.
    path: PathBuf,
    news: Line,
}

impl App {
    pub(super) fn take_paste(&mut self, text: &str) {
        if self.game.is_none() && files::has_a_code(text) {
            self.open_code(text);
        }
    }

    pub(super) fn open_code(&mut self, code: &str) {
        self.play_received(Received::from_code(&*self.host, code));
    }

    /// Unlike a code, a link goes on with its run if one is under way: the page may only have been reloaded.
    pub fn open_link(&mut self, link: &str) {
        let received = Received::from_code(&*self.host, link);
        let is_resumed = received.as_ref().is_ok_and(|it| self.go_on_with(&it.path));
        if !is_resumed {
            self.play_received(received);
        }
    }

    pub fn open_files(&mut self, files: Vec<GivenFile>) {
        let received = match GivenFiles::sort(files) {
            Ok(GivenFiles::Code(code)) => Received::from_code(&*self.host, &code),
            Ok(GivenFiles::Dungeon(files, bundle)) => {
                Received::from_files(&*self.host, &files, &bundle)
            }
            Err(problem) => Err(problem.into()),
        };
        self.play_received(received);
    }

    fn go_on_with(&mut self, path: &Path) -> bool {
        let origin = origin_of(&*self.host, path);
        let Some(run) = saving::saved_runs(&*self.host, Some(&origin))
            .into_iter()
            .next()
        else {
            return false;
        };
        self.resume(Some(run.folder)).is_ok() && !self.game().is_some_and(is_won_to_its_end)
    }

    fn play_received(&mut self, received: Result<Received, Problems>) {
        let opened = received.and_then(|Received { path, news }| {
            self.open(&Launch::Path(path))?;
            self.say(news);
            Ok(())
        });
        if let Err(problems) = opened {
            self.pages.push(Page::Problems(problems));
        }
        self.refresh();
    }
}

fn is_won_to_its_end(game: &Game) -> bool {
    let level_count = game.levels().pack().levels.len();
    game.adventure()
        .is_some_and(|now| now.victory().is_some() && now.depth() + 1 == level_count)
}

impl Received {
    fn from_code(host: &dyn Host, code: &str) -> Result<Self, Problems> {
        let bundle = Bundle::from_code(code)?;
        let pack = bundle.open()?;
        pack.load_all()?;
        let files = bundle.files().map(|(name, text)| GivenFile {
            name: name.into(),
            bytes: text.into(),
        });
        match keep(host, title_of(&pack), &Vec::from_iter(files)) {
            Ok(folder) => Ok(Self::kept(folder)),
            Err(error) => Ok(Self::not_kept(code, &error)),
        }
    }

    /// They are kept even with mistakes in them, so that the editor can mend those.
    fn from_files(host: &dyn Host, files: &[GivenFile], bundle: &Bundle) -> Result<Self, Problems> {
        let pack = bundle.open();
        let first_name = files
            .first()
            .map_or("", |file| file.name.trim_end_matches(".txt"));
        let title = pack.as_ref().map_or(first_name, title_of);
        match keep(host, title, files) {
            Ok(folder) => Ok(Self::kept(folder)),
            Err(error) => Ok(Self::not_kept(&bundle.to_code()?, &error)),
        }
    }

    fn kept(folder: PathBuf) -> Self {
        Self {
            path: folder,
            news: Tone::Good.says("It is kept under My dungeons."),
        }
    }

    fn not_kept(code: &str, error: &io::Error) -> Self {
        Self {
            path: code.into(),
            news: Tone::Bad.says(format!("Its files cannot be kept: {error}.")),
        }
    }
}

/// Gives the folder that has the `files`: a new one, unless they have been kept before.
fn keep(host: &dyn Host, title: &str, files: &[GivenFile]) -> io::Result<PathBuf> {
    let levels = host.home().levels().ok_or_else(no_home)?;
    let name = files::folder_name_for(title).unwrap_or_else(|| "shared".into());
    let mut folder = levels.join(&name);
    let mut copies = 1;
    while host.exists(&folder) {
        if files.iter().all(|file| holds(host, &folder, file)) {
            return Ok(folder);
        }
        copies += 1;
        folder = levels.join(format!("{name}-{copies}"));
    }
    host.create_folder(&folder)?;
    let written = files.iter().try_for_each(|file| {
        let path = folder.join(&file.name);
        host.ensure_folder(path.parent().unwrap_or(&folder))?;
        host.create_file(&path, &file.bytes)
    });
    if written.is_err() {
        // Half a pack would be listed as a dungeon.
        _ = host.remove(&folder);
    }
    written.map(|()| folder)
}

fn holds(host: &dyn Host, folder: &Path, file: &GivenFile) -> bool {
    let kept = files::read(host, &folder.join(&file.name));
    kept.is_ok_and(|kept| file.decode().is_ok_and(|given| given.text == kept.text))
}

fn title_of(pack: &Pack) -> &str {
    match &pack.cover.title {
        Some(title) => title,
        None => pack.levels[0].level.stem(),
    }
}
