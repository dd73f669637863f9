//! Windows: crossterm reads the console on a thread of its own, and there is no job control.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{
    self as console, DisableMouseCapture, EnableMouseCapture, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::execute;
use ratatui::layout::Position;

use crate::game::Post;
use crate::game::keys::Key;
use crate::screens::Mouse;
use crate::terminal::event::{Event, Gesture, HUNG_UP, Reach};

/// Where everything that can wake the event loop arrives.
pub struct Inbox {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    events: VecDeque<Event>,
}

impl Inbox {
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        Ok(Self {
            sender,
            receiver,
            events: VecDeque::new(),
        })
    }

    pub fn post(&self) -> Post {
        let sender = self.sender.clone();
        Arc::new(move |result| _ = sender.send(Event::Job(result)))
    }

    /// Starts to hear the console.
    pub fn listen(&mut self) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(report) = console::read() {
                if let Some(event) = translate(report) {
                    _ = sender.send(event);
                }
            }
            _ = sender.send(Event::End(HUNG_UP));
        })?;
        Ok(())
    }

    /// Sleeps until there is an event to take, or until `deadline`.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        if self.events.is_empty() {
            let first = match deadline {
                Some(deadline) => {
                    let time_left = deadline.saturating_duration_since(Instant::now());
                    self.receiver.recv_timeout(time_left).ok()
                }
                None => self.receiver.recv().ok(),
            };
            self.events.extend(first);
        }
        self.events.extend(self.receiver.try_iter());
        Ok(())
    }

    pub fn take(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub fn wait_for_foreground(&mut self) -> ControlFlow<u8> {
        ControlFlow::Continue(())
    }
}

pub fn screen() -> io::Result<impl io::Write + 'static> {
    Ok(io::stdout())
}

pub fn report_mouse(wanted: bool) -> io::Result<()> {
    if wanted {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// The console hands a paste to crossterm as keys, with no mark around them.
pub fn mark_pastes(_wanted: bool) -> io::Result<()> {
    Ok(())
}

pub fn may_reset_line_modes() -> bool {
    true
}

pub fn suspend(_: Reach) {}

fn translate(report: console::Event) -> Option<Event> {
    match report {
        console::Event::Key(key) => pressed(key).map(Event::Gesture),
        console::Event::Mouse(mouse) => pointed(mouse).map(Event::Gesture),
        console::Event::Resize(..) => Some(Event::Resized),
        _ => None,
    }
}

fn pressed(report: KeyEvent) -> Option<Gesture> {
    if report.kind == KeyEventKind::Release {
        return None;
    }
    let has_control = report.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = report.modifiers.contains(KeyModifiers::ALT);
    let key = match report.code {
        KeyCode::Char(typed) if has_control && !has_alt => return Gesture::of_control(typed),
        // AltGr, with which many keyboards type ordinary characters, is reported as Ctrl and Alt.
        KeyCode::Char(typed) if has_control == has_alt && !typed.is_control() => Key::Char(typed),
        _ if has_control || has_alt => return None,
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(Gesture::Key(key))
}

fn pointed(report: MouseEvent) -> Option<Gesture> {
    let mouse = match report.kind {
        MouseEventKind::Moved => Mouse::Hover,
        MouseEventKind::Down(MouseButton::Left) => Mouse::Click,
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::ScrollUp => Mouse::WheelUp,
        MouseEventKind::ScrollDown => Mouse::WheelDown,
        _ => return None,
    };
    let cell = Position::new(report.column, report.row);
    Some(Gesture::Mouse(mouse, cell))
}
