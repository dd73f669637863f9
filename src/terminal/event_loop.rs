//! Draw, sleep until something happens, handle it, and draw again.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::event::{Event, Gesture, HUNG_UP, Reach};
use super::modes::Terminal;
use super::output::Output;
use super::system::{self, Inbox};
use super::window;
use crate::game::keys::Key;
use crate::screens::{Input, Ui};

/// The terminal has this long to take a frame before saving competes with it for a core. Any event ends the wait.
const HEAD_START: Duration = Duration::from_millis(1);

/// Why the terminal is given back.
enum Leaving {
    /// With this exit code.
    End(u8),
    Suspend(Reach),
    /// Another program may have changed its modes and written on it.
    TakeItAfresh,
}

/// Plays until the end. However that comes, the terminal has been given back by then.
pub fn play(ui: &mut Ui, inbox: &mut Inbox) -> io::Result<ExitCode> {
    inbox.listen()?;
    loop {
        if let Break(code) = inbox.wait_for_foreground() {
            return Ok(code.into());
        }
        match hold_terminal(ui, inbox) {
            Ok(Leaving::End(code)) => return Ok(code.into()),
            Ok(Leaving::Suspend(reach)) => {
                // The last moves are saved first: a stopped program may never be continued.
                ui.after_drawing();
                system::suspend(reach);
            }
            Ok(Leaving::TakeItAfresh) => {}
            Err(_) if !window::is_open() => return Ok(HUNG_UP.into()),
            Err(error) => return Err(error),
        }
    }
}

fn hold_terminal(ui: &mut Ui, inbox: &mut Inbox) -> io::Result<Leaving> {
    let mut terminal = Terminal::take()?;
    let mut output = Output::new(window::size());
    loop {
        terminal.capture_mouse(ui.wants_mouse())?;
        terminal.write(output.show(ui))?;
        if let Some(text) = ui.take_copied() {
            terminal.copy(&text)?;
        }
        inbox.wait(Some(Instant::now() + HEAD_START))?;
        output.tidy();
        ui.after_drawing();

        let next_change = ui.next_change_in().map(|wait| Instant::now() + wait);
        inbox.wait(next_change)?;
        let is_due = next_change.is_some_and(|moment| moment <= Instant::now());
        if is_due && let Break(leaving) = tell(ui, Input::Tick) {
            return Ok(leaving);
        }
        if let Break(leaving) = handle_events(ui, inbox, &mut output) {
            return Ok(leaving);
        }
    }
}

/// Everything that has piled up is handled before the next frame is drawn.
fn handle_events(ui: &mut Ui, inbox: &mut Inbox, output: &mut Output) -> ControlFlow<Leaving> {
    while let Some(event) = inbox.take() {
        match event {
            Event::Gesture(Gesture::Key(key)) => tell(ui, Input::Key(key))?,
            Event::Gesture(Gesture::Mouse(mouse, cell)) => tell(ui, Input::Mouse(mouse, cell))?,
            Event::Gesture(Gesture::Paste(text)) => tell(ui, Input::Paste(text))?,
            Event::Job(result) => tell(ui, Input::Job(result))?,
            Event::Gesture(Gesture::Repaint) | Event::Resized => {
                *output = Output::new(window::size());
                // What the next key or click does depends on a frame of the new size.
                break;
            }
            Event::Gesture(Gesture::Suspend) if ui.is_editing() => {
                tell(ui, Input::Key(Key::Control('z')))?
            }
            Event::Gesture(Gesture::Quit) if ui.has_an_editor() => {
                tell(ui, Input::Key(Key::Control('c')))?
            }
            Event::Gesture(Gesture::Suspend) => return Break(Leaving::Suspend(Reach::WholeJob)),
            Event::AskedToStop => return Break(Leaving::Suspend(Reach::ThisProcess)),
            Event::Continued => return Break(Leaving::TakeItAfresh),
            Event::Gesture(Gesture::Quit) => return Break(Leaving::End(0)),
            Event::End(code) => return Break(Leaving::End(code)),
        }
    }
    Continue(())
}

fn tell(ui: &mut Ui, input: Input) -> ControlFlow<Leaving> {
    #[cfg(feature = "harness")]
    if let Input::Key(Key::Function(12)) = input {
        let is_asked_for = std::env::var_os("UNDERCOIL_PANIC_ON_F12").is_some();
        assert!(!is_asked_for, "a panic was asked for");
    }
    ui.handle(input).map_break(|()| Leaving::End(0))
}
