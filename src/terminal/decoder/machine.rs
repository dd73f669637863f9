//! Finding where each key's bytes begin and end, however they are split across reads.

use std::time::{Duration, Instant};
use std::{mem, str};

use super::paste::Paste;
use super::{keys, mouse};
use crate::game::keys::Key;
use crate::terminal::event::Gesture;

/// How long Esc waits to see whether it starts a sequence.
pub const ESC_WAIT: Duration = Duration::from_millis(50);
/// How long a sequence that has begun waits for its next byte.
pub const SEQUENCE_WAIT: Duration = Duration::from_millis(250);
/// Longer than any that means something here. What goes beyond it is not kept.
const LONGEST_PARAMETERS: usize = 64;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

/// Turns a terminal's bytes into gestures, and skips all that is not one.
#[derive(Default)]
pub struct Decoder {
    state: State,
    last_read: Option<Instant>,
    found: Vec<Gesture>,
}

/// What the latest bytes are the start of.
#[derive(Default)]
enum State {
    #[default]
    Nothing,
    /// The first bytes of a character.
    Character(Vec<u8>),
    Escape,
    /// Esc has been given as a key. On a very slow link, the rest of a sequence may still follow.
    AfterEsc,
    /// `ESC [`, and its parameters so far.
    Csi(String),
    /// `ESC O`, and its parameters so far.
    Ss3(String),
    /// `ESC [ [`, which one letter follows.
    LinuxFunctionKey,
    /// `ESC [ M`, and some of the three raw bytes that follow.
    X10Mouse(Vec<u8>),
    /// `ESC` and this byte, which opens a reply.
    ReplyOpening(u8),
    /// The text of a reply (OSC, DCS, APC, PM or SOS), which ends with a bell or `ESC \`.
    Reply,
    ReplyEscape,
    Paste(Paste),
}

impl Decoder {
    /// The gestures that `bytes` complete.
    pub fn read(&mut self, bytes: &[u8], now: Instant) -> Vec<Gesture> {
        self.last_read = Some(now);
        for &byte in bytes {
            let state = mem::take(&mut self.state);
            self.state = self.step(state, byte, now);
        }
        mem::take(&mut self.found)
    }

    /// When it will stop waiting for the rest of what has begun.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.state {
            // The next byte shows whether it belongs to the character, so there is no hurry.
            State::Nothing | State::Character(_) => None,
            State::Paste(paste) => Some(paste.deadline),
            State::Escape => Some(self.last_read? + ESC_WAIT),
            _ => Some(self.last_read? + SEQUENCE_WAIT),
        }
    }

    /// The gestures that are certain, given that nothing more has come by `now`.
    pub fn silence(&mut self, now: Instant) -> Vec<Gesture> {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            let state = mem::take(&mut self.state);
            if matches!(state, State::Escape) {
                self.state = State::AfterEsc;
            }
            self.give_up(state);
        }
        mem::take(&mut self.found)
    }

    fn step(&mut self, state: State, byte: u8, now: Instant) -> State {
        match (state, byte) {
            (State::Paste(mut paste), _) => {
                paste.take(byte, now);
                if paste.is_over() {
                    self.finish(Some(Gesture::Paste(paste.text())))
                } else {
                    State::Paste(paste)
                }
            }
            (State::Character(bytes), 0x80..=0xbf) => self.character(bytes, byte),

            (State::Escape | State::AfterEsc | State::ReplyEscape, b'[') => {
                State::Csi(String::new())
            }
            (State::Escape | State::ReplyEscape, b'O') => State::Ss3(String::new()),
            (State::Escape | State::ReplyEscape, b']' | b'P' | b'_' | b'^' | b'X') => {
                State::ReplyOpening(byte)
            }

            (State::Csi(parameters), b' '..=b'~') => self.csi(parameters, byte, now),
            (State::Ss3(parameters), b'0'..=b'9' | b';') => State::Ss3(with(parameters, byte)),
            (State::Ss3(parameters), b' '..=b'~') => self.finish(keys::ss3(&parameters, byte)),
            (State::LinuxFunctionKey, b' '..=b'~') => self.finish(keys::linux_function(byte)),
            // A place too far out to be told is sent as zero.
            (State::X10Mouse(bytes), 0 | b' '..) => self.x10_mouse(bytes, byte),

            (State::ReplyOpening(_) | State::Reply, BELL) => State::Nothing,
            (State::ReplyOpening(_) | State::Reply, b' '..) => State::Reply,
            (State::Reply, ESC) => State::ReplyEscape,
            (State::ReplyEscape, b'\\') => State::Nothing,

            // The byte has no place in what came before, so it is a key's first.
            (state, _) => {
                self.give_up(state);
                self.begin(byte)
            }
        }
    }

    fn begin(&mut self, byte: u8) -> State {
        match byte {
            ESC => State::Escape,
            _ => self.character(Vec::new(), byte),
        }
    }

    /// What will never be finished is dropped, unless it was Esc, or Esc and a letter.
    fn give_up(&mut self, state: State) {
        let letter = match state {
            State::Escape | State::ReplyEscape => None,
            State::Ss3(parameters) if parameters.is_empty() => Some('O'),
            State::ReplyOpening(byte) if byte.is_ascii_alphabetic() => Some(char::from(byte)),
            _ => return,
        };
        self.found.push(Gesture::Key(Key::Esc));
        if let Some(letter) = letter {
            self.found.push(Gesture::Key(Key::Char(letter)));
        }
    }

    fn finish(&mut self, gesture: Option<Gesture>) -> State {
        self.found.extend(gesture);
        State::Nothing
    }

    fn character(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        bytes.push(byte);
        match str::from_utf8(&bytes) {
            Ok(text) => self.finish(text.chars().next().and_then(keys::character)),
            Err(error) if error.error_len().is_none() => State::Character(bytes),
            Err(_) => State::Nothing,
        }
    }

    fn csi(&mut self, parameters: String, byte: u8, now: Instant) -> State {
        match (parameters.as_str(), byte) {
            ("", b'[') => State::LinuxFunctionKey,
            ("", b'M') => State::X10Mouse(Vec::new()),
            ("200", b'~') => State::Paste(Paste::begin(now)),
            // rxvt ends a shifted key with `$`, which elsewhere comes before the last byte.
            (number, b'$') if number.parse::<u8>().is_ok() => State::Nothing,
            (_, b' '..=b'?') => State::Csi(with(parameters, byte)),
            (_, b'M') => self.finish(mouse::in_numbers(&parameters)),
            (_, b'm') => self.finish(mouse::released(&parameters)),
            _ => self.finish(keys::csi(&parameters, byte)),
        }
    }

    fn x10_mouse(&mut self, mut bytes: Vec<u8>, byte: u8) -> State {
        bytes.push(byte);
        match bytes[..] {
            [button, column, row] => self.finish(mouse::in_bytes(button, column, row)),
            _ => State::X10Mouse(bytes),
        }
    }
}

fn with(mut parameters: String, byte: u8) -> String {
    if parameters.len() < LONGEST_PARAMETERS {
        parameters.push(char::from(byte));
    }
    parameters
}
