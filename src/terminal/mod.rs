//! The terminal: its modes, its keys and signals, its escape codes, and the event loop.

mod input;
mod modes;
mod output;
mod pen;
mod platform;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Result, ensure};

pub use output::Output;

use crate::game::JobResult;
use crate::screens::Ui;
use input::Event;
use modes::Terminal;

/// How a background job reaches the event loop.
pub type Post = Arc<dyn Fn(JobResult) + Send + Sync>;

struct Inbox {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

/// Opens the game, and plays it on the whole screen until the player quits.
///
/// `open` comes first, so that a mistake in a file is told before the screen is taken.
pub fn run(open: impl FnOnce(Post) -> Result<Ui>) -> Result<ExitCode> {
    let (sender, receiver) = mpsc::channel::<Event>();
    let jobs = sender.clone();
    let mut ui = open(Arc::new(move |result| _ = jobs.send(result.into())))?;
    let inbox = Inbox { sender, receiver };
    let ending = check_terminal().and_then(|()| Ok(play(&mut ui, &inbox)?));
    for line in ui.close() {
        // The window may be gone.
        _ = writeln!(io::stderr(), "{}", line.text);
    }
    ending
}

fn check_terminal() -> Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full-screen game needs a terminal for its input and output.\n\
         Use `undercoil --plain` to play as lines of text, or `undercoil run PATH --moves ...` to play a list of moves."
    );
    Ok(())
}

/// Sleeps until there is input, or until `deadline` if something on screen is moving.
fn wait(inbox: &Inbox, deadline: Option<Duration>) -> Event {
    // The inbox holds a sender of its own, so only the deadline can end a wait empty-handed.
    let received = match deadline {
        Some(deadline) => inbox.receiver.recv_timeout(deadline).ok(),
        None => inbox.receiver.recv().ok(),
    };
    received.unwrap_or(Event::Input(crate::screens::Input::Tick))
}

/// Takes over the terminal until the player quits.
fn play(ui: &mut Ui, inbox: &Inbox) -> io::Result<ExitCode> {
    platform::forward_signals(inbox.sender.clone())?;
    let mut terminal = Terminal::take()?;
    let first_size = modes::size();
    let mut output = Output::new(first_size);
    let mut reader = Some(inbox.sender.clone());
    loop {
        terminal.capture_mouse(ui.wants_mouse())?;
        ui.draw(output.blank_frame());
        terminal.write(output.finish_frame())?;
        ui.after_drawing();
        reader
            .take()
            .into_iter()
            .for_each(|sender| input::start_reading(sender, first_size));

        // Everything that has piled up is handled before the next frame is drawn.
        let piled_up =
            std::iter::once(wait(inbox, ui.next_change_in())).chain(inbox.receiver.try_iter());
        for input in piled_up.flat_map(|input| {
            if let Event::Burst(burst) = input {
                burst
            } else {
                vec![input]
            }
        }) {
            match input {
                Event::Stop(code) => return Ok(code.into()),
                Event::Resize => output = Output::new(modes::size()),
                Event::Suspend | Event::Resume => {
                    drop(terminal);
                    if matches!(input, Event::Suspend) {
                        ui.after_drawing();
                        platform::stop_until_continued();
                    }
                    (terminal, output) = (Terminal::take()?, Output::new(modes::size()));
                }
                Event::Burst(_) => {}
                Event::Input(input) => {
                    if ui.handle(input).is_break() {
                        return Ok(ExitCode::SUCCESS);
                    }
                }
            }
        }
    }
}
