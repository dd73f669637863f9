//! The browser's names for keys and buttons, as the game's.

use undercoil::embedding::{Intent, Key, Ui};

/// `None` for a key that is left to the browser.
pub fn key(name: &str, with_control: bool, ui: &mut Ui) -> Option<Key> {
    let key = match name {
        "Escape" => Key::Esc,
        _ => Key::parse(name.strip_prefix("Arrow").unwrap_or(name))?,
    };
    match (key, with_control) {
        // Outside the editor, Ctrl-R and F5 reload the page as ever.
        (_, true) if !ui.has_an_editor() => None,
        (Key::Function(_), _) if !ui.has_a_use_for(key) => None,
        (Key::Function(11), _) => None,
        // Into a line of text, it is the system's clipboard that is wanted.
        (Key::Char('v'), true) if !ui.is_painting() => None,
        (Key::Char(letter), true) if letter.is_ascii_alphabetic() => {
            Some(Key::Control(letter.to_ascii_lowercase()))
        }
        (_, true) => None,
        (_, false) => Some(key),
    }
}

/// It follows the player's own bindings.
pub fn button(name: &str, ui: &mut Ui) -> Option<Key> {
    match name {
        "cast" => ui.key_for(Intent::Cast),
        "undo" => ui.key_for(Intent::Undo),
        "hint" => ui.key_for(Intent::Hint),
        _ => key(name, false, ui),
    }
}
