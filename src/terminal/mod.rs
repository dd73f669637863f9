//! The terminal: its modes, its keys and signals, its escape codes, and the event loop.

mod input;
mod modes;
mod output;
mod platform;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

pub use input::Event;
pub use output::Output;

use crate::game::Inbox;
use crate::screens::Ui;
use modes::Terminal;

/// Sleeps until there is input, or until `deadline` if something on screen is moving.
fn wait(inbox: &Inbox<Event>, deadline: Option<Duration>) -> Event {
    // The inbox holds a sender of its own, so only the deadline can end a wait empty-handed.
    let received = match deadline {
        Some(deadline) => inbox.receiver.recv_timeout(deadline).ok(),
        None => inbox.receiver.recv().ok(),
    };
    received.unwrap_or(Event::Input(crate::screens::Input::Tick))
}

/// Takes over the terminal until the player quits.
pub fn run(mut ui: Ui, inbox: Inbox<Event>) -> io::Result<ExitCode> {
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
            std::iter::once(wait(&inbox, ui.next_change_in())).chain(inbox.receiver.try_iter());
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
