//! A line of text being typed, with keys to click for whoever has only a mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::hotspots::Hotspots;
use crate::content::clean;
use crate::game::editor::{Action, Prompt};
use crate::game::keys::Key;
use crate::narration::Tone;
use crate::screens::paint::theme::{FAINT, HEADING, SELECTED, STRONG};
use crate::screens::paint::{Canvas, Cut, width, wrap};

const COLUMNS: u16 = 58;
const DIGITS: &[&str] = &["1234567890."];
const LETTERS: &[&str] = &[
    "abcdefghijklmnopqrstuvwxyz",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "1234567890.,'!?:-#=\"[]{}_\\",
    "/|^~<>$%&()+",
];
const BUTTONS: [(&str, Key); 6] = [
    ("[Done]", Key::Enter),
    ("[Cancel]", Key::Esc),
    ("[Erase]", Key::Backspace),
    ("[Space]", Key::Char(' ')),
    ("[◂]", Key::Left),
    ("[▸]", Key::Right),
];

pub fn draw(frame: &mut Buffer, room: Rect, prompt: &Prompt, hotspots: &mut Hotspots) {
    let keyboard = if prompt.wants_a_number {
        DIGITS
    } else {
        LETTERS
    };
    let words = match &prompt.refusal {
        Some(why) => Tone::Bad.says(why),
        None => Tone::Story.says(&prompt.help),
    };
    let words = wrap(&words, COLUMNS - 4);
    let rows = words.len() + keyboard.len() + 6;
    let inside = frame.popup(room.middle(COLUMNS, rows as u16), &prompt.title);
    draw_line(frame, inside.row(0), prompt);
    let (help, keys) = inside.skip_top(2).cut_top(words.len() as u16 + 1);
    frame.put_lines(help, &words);
    for (row, letters) in keys.rows().zip(keyboard) {
        letters.chars().fold(row, |rest, letter| {
            hotspots.button(
                frame,
                rest,
                &format!("{letter} "),
                FAINT,
                Action::Press(Key::Char(letter)),
            )
        });
    }
    BUTTONS
        .into_iter()
        .fold(keys.last_row(), |rest, (label, key)| {
            hotspots
                .button(frame, rest, label, HEADING, Action::Press(key))
                .skip_left(1)
        });
}

/// It scrolls to keep the caret in view.
fn draw_line(frame: &mut Buffer, row: Rect, prompt: &Prompt) {
    let row = frame.put(row, "» ", HEADING);
    let room = row.width.saturating_sub(6);
    let mut before: Vec<char> = clean(&prompt.line.before)
        .chars()
        .rev()
        .take(room.into())
        .collect();
    while width(&String::from_iter(&before)) > room {
        before.pop();
    }
    let style = if prompt.line.is_selected {
        STRONG.patch(SELECTED)
    } else {
        STRONG
    };
    let rest = frame.put(row, &String::from_iter(before.iter().rev()), style);
    let after = clean(&prompt.line.after);
    let mut after = after.chars();
    let rest = frame.put(
        rest,
        &after.next().unwrap_or(' ').to_string(),
        STRONG.patch(SELECTED),
    );
    frame.put(rest, after.as_str(), STRONG);
}
