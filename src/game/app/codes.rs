//! Opening a pasted code: its files join the player's own dungeons, and it is played.

use std::io;
use std::path::{Path, PathBuf};

use super::state::App;
use crate::content::files::{self, Bundle};
use crate::content::{Pack, Problems};
use crate::game::host::{Host, no_home};
use crate::game::launch::Launch;
use crate::game::menus::Page;
use crate::narration::Tone;

impl App {
    pub(super) fn take_paste(&mut self, text: &str) {
        if self.game.is_none() && files::has_a_code(text) {
            self.open_code(text);
        }
    }

    pub(super) fn open_code(&mut self, code: &str) {
        if let Err(problems) = self.keep_and_open(code) {
            self.pages.push(Page::Problems(problems));
        }
    }

    fn keep_and_open(&mut self, code: &str) -> Result<(), Problems> {
        let bundle = Bundle::from_code(code)?;
        let pack = bundle.open()?;
        pack.load_all()?;
        let (path, news) = match keep(&*self.host, &bundle, &pack) {
            Ok(folder) => (folder, Tone::Good.says("It is kept under My dungeons.")),
            Err(error) => (
                PathBuf::from(code),
                Tone::Bad.says(format!("Its files cannot be kept: {error}.")),
            ),
        };
        self.open(&Launch::Path(path))?;
        self.say(news);
        Ok(())
    }
}

/// Gives the folder that has its files: a new one, unless this code has been kept before.
fn keep(host: &dyn Host, bundle: &Bundle, pack: &Pack) -> io::Result<PathBuf> {
    let levels = host.home().levels().ok_or_else(no_home)?;
    let name = folder_name(pack);
    let mut folder = levels.join(&name);
    let mut copies = 1;
    while host.exists(&folder) {
        if holds(host, &folder, bundle) {
            return Ok(folder);
        }
        copies += 1;
        folder = levels.join(format!("{name}-{copies}"));
    }
    for (name, text) in bundle.files() {
        let path = folder.join(name);
        host.ensure_folder(path.parent().unwrap_or(&folder))?;
        host.create_file(&path, text.as_bytes())?;
    }
    Ok(folder)
}

fn holds(host: &dyn Host, folder: &Path, bundle: &Bundle) -> bool {
    bundle.files().all(|(name, text)| {
        files::read(host, &folder.join(name)).is_ok_and(|file| *file.text == *text)
    })
}

fn folder_name(pack: &Pack) -> String {
    let title = match &pack.cover.title {
        Some(title) => title,
        None => pack.levels[0].level.stem(),
    };
    files::folder_name_for(title).unwrap_or_else(|| "shared".into())
}
