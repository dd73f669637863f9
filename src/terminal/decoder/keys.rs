//! Which key a whole character or sequence stands for.

use crate::game::keys::Key;
use crate::terminal::event::Gesture;

const SHIFT: u16 = 1;
const CONTROL: u16 = 4;
const CAPS_LOCK: u16 = 64;
const NUM_LOCK: u16 = 128;
/// With Ctrl, a key sends its capital's code less this.
const CONTROL_OFFSET: u8 = 0x40;

/// The parameters of a key that is down: `number;modifiers:action`, any of which may be left out.
struct Press {
    number: u16,
    /// Without Shift and the locks, which do not change what a key does.
    modifiers: u16,
}

impl Press {
    /// `None` for a release, and for parameters of any other shape.
    fn parse(parameters: &str) -> Option<Self> {
        let (number, rest) = parameters.split_once(';').unwrap_or((parameters, ""));
        let (modifiers, action) = rest.split_once(':').unwrap_or((rest, ""));
        let is_press_or_repeat = matches!(action, "" | "1" | "2");
        if !is_press_or_repeat {
            return None;
        }
        // They are sent with one added.
        let modifiers = number_or_one(modifiers)?.checked_sub(1)?;
        Some(Self {
            number: number_or_one(number)?,
            modifiers: modifiers & !(SHIFT | CAPS_LOCK | NUM_LOCK),
        })
    }
}

fn number_or_one(text: &str) -> Option<u16> {
    match text {
        "" => Some(1),
        _ => text.parse().ok(),
    }
}

pub fn character(typed: char) -> Option<Gesture> {
    match typed {
        '\x7f' => Some(Gesture::Key(Key::Backspace)),
        '\0'..='\x1f' => Gesture::of_control(char::from(typed as u8 + CONTROL_OFFSET)),
        _ if typed.is_control() => None,
        _ => Some(Gesture::Key(Key::Char(typed))),
    }
}

/// `ESC [`, `parameters` and `last`.
pub fn csi(parameters: &str, last: u8) -> Option<Gesture> {
    let Press { number, modifiers } = Press::parse(parameters)?;
    let key = match (number, modifiers, last) {
        // A terminal that another program left in kitty's mode has no other way to send these.
        (27, 0, b'u') => Key::Esc,
        (_, CONTROL, b'u') => return Gesture::of_control(char::from_u32(number.into())?),
        (_, 0, b'~') => numbered(number)?,
        // A report of the cursor's place, which F3 would be mistaken for.
        (_, _, b'R') => return None,
        (1, 0, _) => lettered(last)?,
        _ => return None,
    };
    Some(Gesture::Key(key))
}

/// `ESC O`, `parameters` and `last`. Parameters mean that it was pressed with a modifier.
pub fn ss3(parameters: &str, last: u8) -> Option<Gesture> {
    match (parameters, last) {
        ("", b'M') => Some(Gesture::Key(Key::Enter)),
        ("", _) => lettered(last).map(Gesture::Key),
        _ => None,
    }
}

/// `ESC [ [` and `last`: F1 to F5 on the Linux console.
pub fn linux_function(last: u8) -> Option<Gesture> {
    match last {
        b'A'..=b'E' => Some(Gesture::Key(Key::Function(last - b'A' + 1))),
        _ => None,
    }
}

fn lettered(letter: u8) -> Option<Key> {
    match letter {
        b'A' => Some(Key::Up),
        b'B' => Some(Key::Down),
        b'C' => Some(Key::Right),
        b'D' => Some(Key::Left),
        b'F' => Some(Key::End),
        b'H' => Some(Key::Home),
        b'P'..=b'S' => Some(Key::Function(letter - b'P' + 1)),
        _ => None,
    }
}

fn numbered(number: u16) -> Option<Key> {
    const FUNCTION_KEYS: [u16; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    match number {
        1 | 7 => Some(Key::Home),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        _ => {
            let place = FUNCTION_KEYS.iter().position(|&known| known == number)?;
            Some(Key::Function(place as u8 + 1))
        }
    }
}
