//! The full-screen game: the terminal, the event loop, and a module for each screen.

mod battle;
mod canvas;
mod cards;
mod contest;
mod duel;
mod hints;
mod input;
mod map;
mod menu;
mod output;
mod panels;
mod platform;
mod reel;
mod terminal;
mod theatre;
mod theme;
mod title;
mod ui;

#[cfg(test)]
mod tests;

use std::io;
use std::process::ExitCode;
use std::time::Instant;

pub use input::Input;
pub use output::Output;
pub use ui::Ui;

use crate::play::Inbox;
use terminal::Terminal;

/// Sleeps until there is input, or until `deadline` if something on screen is moving.
fn wait(inbox: &Inbox<Input>, deadline: Option<Instant>) -> Input {
    // The inbox holds a sender of its own, so only the deadline can end a wait empty-handed.
    let received = match deadline {
        Some(deadline) => inbox
            .receiver
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            .ok(),
        None => inbox.receiver.recv().ok(),
    };
    received.unwrap_or(Input::Tick)
}

/// Takes over the terminal until the player quits.
pub fn run(mut ui: Ui, inbox: Inbox<Input>) -> io::Result<ExitCode> {
    platform::forward_signals(inbox.sender.clone())?;
    let mut terminal = Terminal::take()?;
    let first_size = terminal::size();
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
            std::iter::once(wait(&inbox, ui.deadline())).chain(inbox.receiver.try_iter());
        for input in piled_up.flat_map(|input| {
            if let Input::Burst(burst) = input {
                burst
            } else {
                vec![input]
            }
        }) {
            match input {
                Input::Stop(code) => return Ok(code.into()),
                Input::Resize => output = Output::new(terminal::size()),
                Input::Suspend | Input::Resume => {
                    drop(terminal);
                    if matches!(input, Input::Suspend) {
                        ui.after_drawing();
                        platform::stop_until_continued();
                    }
                    (terminal, output) = (Terminal::take()?, Output::new(terminal::size()));
                }
                input => {
                    if ui.handle(input).is_break() {
                        return Ok(ExitCode::SUCCESS);
                    }
                }
            }
        }
    }
}
