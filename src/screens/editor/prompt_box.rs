//! A line of text being typed, with keys to click for whoever has only a mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::hotspots::Hotspots;
use crate::content::clean;
use crate::game::editor::{Action, Prompt};
use crate::game::keys::Key;
use crate::narration::Tone;
use crate::screens::paint::theme::{FAINT, HEADING, SELECTED, STRONG};
use crate::screens::paint::{Canvas, Cut, width, wrap};
use crate::screens::widgets::touch;

const COLUMNS: u16 = 58;
const KEY: Size = Size::new(2, 1);
const KEY_FOR_A_FINGER: Size = Size::new(4, 2);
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
    let key = if frame.area.is_upright() {
        KEY_FOR_A_FINGER
    } else {
        KEY
    };
    let letters: Vec<Vec<char>> = keyboard.iter().map(|row| row.chars().collect()).collect();
    let across = usize::from((COLUMNS - 4) / key.width);
    let key_rows: Vec<&[char]> = letters.iter().flat_map(|row| row.chunks(across)).collect();
    let rows = words.len() as u16 + (key_rows.len() as u16 + 1) * key.height + 5;
    let inside = frame.popup(room.middle(COLUMNS, rows), &prompt.title);
    draw_line(frame, inside.row(0), prompt);
    let (help, keys) = inside.skip_top(2).cut_top(words.len() as u16 + 1);
    frame.put_lines(help, &words);
    let (keys, mut buttons) = keys.cut_bottom(key.height);
    for (band, letters) in touch::bands(keys, key.height).zip(key_rows) {
        for (place, &letter) in (0..).zip(letters) {
            let cells = band.skip_left(place * key.width).first_columns(key.width);
            hotspots.key(
                frame,
                cells,
                &letter.to_string(),
                FAINT,
                Action::Press(Key::Char(letter)),
            );
        }
    }
    for (label, key) in BUTTONS {
        let (cells, rest) = buttons.cut_left(width(label));
        hotspots.key(frame, cells, label, HEADING, Action::Press(key));
        buttons = rest.skip_left(1);
    }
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
