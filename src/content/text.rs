//! Making a file's words fit to show.

use super::LONGEST_NAME;

/// Text that is safe to show: nothing in it can move the cursor or reorder the line.
pub fn clean(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// No longer than a name may be.
pub fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_NAME).collect()
}

/// Fails with what to tell the author.
pub fn check_name_length(name: &str) -> Result<(), String> {
    if name.chars().count() > LONGEST_NAME {
        return Err(format!(
            "this name is past the limit of {LONGEST_NAME} characters"
        ));
    }
    Ok(())
}

pub fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
