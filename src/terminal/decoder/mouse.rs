//! The three forms of a mouse report.

use ratatui::layout::Position;

use crate::screens::Mouse;
use crate::terminal::event::Gesture;

/// The older forms add this to a number, to make it a printable byte.
const OFFSET: u16 = 32;
/// Shift, Alt and Ctrl, in a button's number.
const MODIFIERS: u16 = 4 | 8 | 16;
const LEFT_BUTTON: u16 = 0;
/// Of any button, in the older forms.
const RELEASE: u16 = 3;
const MOTION_WITH_THE_LEFT_BUTTON: u16 = 32;
const MOTION_WITH_NO_BUTTON: u16 = 35;
const WHEEL_UP: u16 = 64;
const WHEEL_DOWN: u16 = 65;

/// The X10 form.
pub fn in_bytes(button: u8, column: u8, row: u8) -> Option<Gesture> {
    let number = |byte| u16::from(byte).checked_sub(OFFSET);
    gesture(number(button)?, number(column)?, number(row)?)
}

/// The SGR form, `<button;column;row`, or rxvt's, which has no `<`.
pub fn in_numbers(parameters: &str) -> Option<Gesture> {
    let (numbers, offset) = match parameters.strip_prefix('<') {
        Some(numbers) => (numbers, 0),
        None => (parameters, OFFSET),
    };
    let mut numbers = numbers.split(';');
    let mut next = || numbers.next()?.parse::<u16>().ok();
    let button = next()?.checked_sub(offset)?;
    let column = next()?;
    let row = next()?;
    gesture(button, column, row)
}

/// The SGR form of a button coming up.
pub fn released(parameters: &str) -> Option<Gesture> {
    match in_numbers(parameters).filter(|_| parameters.starts_with('<'))? {
        Gesture::Mouse(Mouse::Click, cell) => Some(Gesture::Mouse(Mouse::Release, cell)),
        _ => None,
    }
}

/// `column` and `row` count from one.
fn gesture(button: u16, column: u16, row: u16) -> Option<Gesture> {
    let mouse = match button & !MODIFIERS {
        LEFT_BUTTON => Mouse::Click,
        RELEASE => Mouse::Release,
        MOTION_WITH_THE_LEFT_BUTTON => Mouse::Drag,
        MOTION_WITH_NO_BUTTON => Mouse::Hover,
        WHEEL_UP => Mouse::WheelUp,
        WHEEL_DOWN => Mouse::WheelDown,
        _ => return None,
    };
    let cell = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Gesture::Mouse(mouse, cell))
}
