//! Opening the game, on the screen or as lines of text.

use std::env;
use std::process::ExitCode;

use anyhow::Result;

use super::Shared;
use crate::game::home::Home;
use crate::game::{App, Inbox, Launch, Options, Playback, Post};
use crate::{plain, screens, terminal};

pub enum Opening {
    Title,
    Start(Launch),
    Continue,
    Watch(Box<Playback>),
}

pub fn open(opening: Opening, shared: Shared) -> Result<ExitCode> {
    if shared.plain {
        let inbox = Inbox::new();
        plain::run(app(&opening, shared, inbox.post())?, inbox)?;
        return Ok(ExitCode::SUCCESS);
    }
    terminal::run(|post| {
        let app = app(&opening, shared, post)?;
        let replay = if let Opening::Watch(playback) = opening {
            Some(*playback)
        } else {
            None
        };
        let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(screens::Ui::new(app, colour, replay))
    })
}

fn app(
    opening: &Opening,
    Shared {
        seed,
        ascii,
        ironman,
        ..
    }: Shared,
    post: Post,
) -> Result<App> {
    let mut app = App::new(
        Home::of_user(),
        Options {
            seed,
            ironman,
            ascii,
        },
        post,
    );
    match opening {
        Opening::Title => app.show_title(),
        Opening::Start(launch) => app.start(launch)?,
        Opening::Continue => app.resume(None)?,
        Opening::Watch(_) => {}
    }
    Ok(app)
}
