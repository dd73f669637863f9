//! Reading the keyboard and mouse, on a thread of its own.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::{modes, platform};
use crate::game::JobResult;
use crate::game::keys::Key;
use crate::screens::{Input, Mouse};

const LONGEST_BURST: usize = 4_096;
/// With no time at all, crossterm would not even look.
const A_GLANCE: Duration = Duration::from_micros(5);

#[derive(Debug)]
pub enum Event {
    /// What arrived together, and so is drawn once.
    Burst(Vec<Event>),
    Input(Input),
    Resize,
    Suspend,
    Resume,
    /// End the program, with this exit code.
    Stop(u8),
}

impl From<JobResult> for Event {
    fn from(wake: JobResult) -> Self {
        Self::Input(Input::Job(wake))
    }
}

/// `size` is what the screen has been drawn for.
pub fn start_reading(inbox: Sender<Event>, size: Size) {
    platform::forward_hang_up(inbox.clone());
    thread::spawn(move || {
        // crossterm hears of resizes only from its first call on.
        if event::poll(Duration::ZERO).is_ok() && modes::size() != size {
            _ = inbox.send(Event::Resize);
        }
        while inbox
            .send(read_burst().map_or(Event::Stop(1), Event::Burst))
            .is_ok()
        {}
    });
}

/// Waits for one event, and takes with it all that is already there.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = Vec::new();
    loop {
        burst.extend(translate(event::read()?).into_iter().flatten());
        if burst.len() >= LONGEST_BURST || !event::poll(A_GLANCE)? {
            return Ok(burst);
        }
    }
}

fn translate(event: event::Event) -> [Option<Event>; 2] {
    match event {
        // Windows reports releases too, and so can a terminal that another program left in that mode.
        event::Event::Key(key) if key.kind == KeyEventKind::Release => [None, None],
        // Esc and a key that arrive together are read as that key with Alt.
        event::Event::Key(key) => [
            (key.modifiers == KeyModifiers::ALT).then(|| Event::Input(Input::Key(Key::Esc))),
            pressed(key),
        ],
        event::Event::Mouse(mouse) => [None, moved(mouse)],
        event::Event::Resize(..) => [None, Some(Event::Resize)],
        _ => [None, None],
    }
}

fn pressed(
    KeyEvent {
        code, modifiers, ..
    }: KeyEvent,
) -> Option<Event> {
    let key = match (code, modifiers == KeyModifiers::CONTROL) {
        // Ctrl-\ is reported as Ctrl-4.
        (KeyCode::Char('c' | '\\' | '4'), true) => return Some(Event::Stop(0)),
        (KeyCode::Char('z'), true) => return Some(Event::Suspend),
        (KeyCode::Char('l'), true) => return Some(Event::Resize),
        (KeyCode::Char('h'), true) | (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Char('j'), true) | (KeyCode::Enter, _) => Key::Enter,
        (KeyCode::Char(typed), false) if !typed.is_control() => Key::Char(typed),
        (KeyCode::F(number @ 1..=12), _) => Key::Function(number),
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::Esc, _) => Key::Esc,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::Delete, _) => Key::Delete,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        _ => return None,
    };
    #[cfg(feature = "harness")]
    assert!(
        key != Key::Function(12) || std::env::var_os("UNDERCOIL_PANIC_ON_F12").is_none(),
        "a panic was asked for"
    );
    Some(Event::Input(Input::Key(key)))
}

fn moved(
    MouseEvent {
        kind, column, row, ..
    }: MouseEvent,
) -> Option<Event> {
    let mouse = match kind {
        MouseEventKind::Moved => Mouse::Hover,
        MouseEventKind::Down(MouseButton::Left) => Mouse::Click,
        MouseEventKind::ScrollUp => Mouse::WheelUp,
        MouseEventKind::ScrollDown => Mouse::WheelDown,
        _ => return None,
    };
    Some(Event::Input(Input::Mouse(
        mouse,
        Position::new(column, row),
    )))
}
