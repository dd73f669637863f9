//! Opening the game, on the screen or as lines of text.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::flags::GlobalFlags;
use super::output::misuse;
use crate::content::{Problem, Problems};
use crate::disk::DiskHost;
use crate::game::{App, Launch, Options, Playback, Post};
use crate::screens::{ColourDepth, Ui};
use crate::{plain, terminal};

/// What the game shows first.
pub enum FirstScreen {
    Title,
    Start(Launch),
    Continue,
    Watch(Box<Playback>),
}

pub fn open(first: FirstScreen, flags: GlobalFlags) -> Result<ExitCode> {
    if flags.plain {
        plain::run(|post| open_app(&first, flags, post))?;
        return Ok(ExitCode::SUCCESS);
    }
    terminal::run(|post| {
        let app = open_app(&first, flags, post)?;
        let replay = match first {
            FirstScreen::Watch(playback) => Some(*playback),
            _ => None,
        };
        Ok(Ui::new(app, colour_depth(), replay))
    })
}

pub fn path(path: PathBuf, flags: GlobalFlags) -> Result<ExitCode> {
    // People guess these from `undercoil descent`.
    if let Some(mode @ ("campaign" | "endless")) = path.to_str()
        && !path.exists()
    {
        let help = format!("to play {mode} mode, run `undercoil` alone and choose it in the menu");
        let problem = Problem::error(mode, "no such file or folder").help(help);
        return Err(Problems::from(problem).into());
    }
    open(FirstScreen::Start(Launch::Path(path)), flags)
}

pub fn descent(daily: bool, flags: GlobalFlags) -> Result<ExitCode> {
    let launch = match (daily, flags.seed) {
        (false, seed) => Launch::Descent(seed),
        (true, None) => Launch::DailyDescent,
        (true, Some(_)) => {
            return Err(misuse(
                "the daily run has its own seed, so give either --daily or --seed",
            ));
        }
    };
    open(FirstScreen::Start(launch), flags)
}

pub fn edit(path: &Path, flags: GlobalFlags) -> Result<ExitCode> {
    if flags.plain {
        bail!(plain::how_to_edit(path));
    }
    terminal::run(|post| {
        let app = open_app(&FirstScreen::Title, flags, post)?;
        let editor = app.open_editor(path).map_err(Problems::from)?;
        Ok(Ui::of_an_editor(app, colour_depth(), editor))
    })
}

fn colour_depth() -> ColourDepth {
    ColourDepth::detect(|name| env::var(name).unwrap_or_default())
}

fn open_app(first: &FirstScreen, flags: GlobalFlags, post: Post) -> Result<App> {
    let options = Options {
        seed: flags.seed,
        ironman: flags.ironman,
        ascii: flags.ascii,
        look: flags.look,
    };
    let mut app = App::new(Arc::new(DiskHost::new(post)), options);
    match first {
        FirstScreen::Title => app.show_title(),
        FirstScreen::Start(launch) => app.open(launch)?,
        FirstScreen::Continue => app.resume(None)?,
        FirstScreen::Watch(_) => {}
    }
    Ok(app)
}
