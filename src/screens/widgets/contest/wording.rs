//! Words in small places, and the colours of tags.

use ratatui::style::{Color, Style};

use crate::screens::paint::width;

// For tags, which are reversed. Faint would be taken for a selection, and on a light
// terminal green cannot be read, so these are exact colours, which the classic look leaves plain.
pub const MUTED: Style = Style::new().fg(Color::Rgb(158, 156, 178));
pub const BOON: Style = Style::new().fg(Color::Rgb(122, 208, 108));

/// The first of `wordings` that fits in `columns`, or else the last.
pub fn fitting<const N: usize>(columns: u16, wordings: [String; N]) -> String {
    let last = N - 1;
    let mut wordings = wordings.into_iter().enumerate();
    let found = wordings.find(|(place, words)| *place == last || width(words) <= columns);
    found.map(|(_, words)| words).unwrap_or_default()
}
