//! The characters beyond ASCII that the game prints.

pub const MEDAL: char = '●';

pub fn stars(count: u8) -> String {
    (0..3)
        .map(|star| if star < count { '★' } else { '☆' })
        .collect()
}

/// The nearest ASCII to a character that the game draws.
pub fn ascii(wide: char) -> char {
    const PAIRS: &[(&str, char)] = &[
        ("█▇░", '#'),
        ("▁·…", '.'),
        ("─–—☆", '-'),
        ("│║", '|'),
        ("┌┐└┘├┤╭╮╰╯╔╗╚╝•", '+'),
        ("★◆", '*'),
        ("●", '@'),
        ("═", '='),
        ("≈", '~'),
        ("×", 'x'),
        ("╍", '~'),
        ("†", 'A'),
        ("♥", 'H'),
        ("←◂", '<'),
        ("→▸»›", '>'),
        ("↑▴", '^'),
        ("↓▾▼", 'v'),
        ("‘’", '\''),
        ("“”", '"'),
    ];
    if wide.is_ascii() {
        wide
    } else {
        PAIRS
            .iter()
            .find(|(from, _)| from.contains(wide))
            .map_or('?', |&(_, to)| to)
    }
}
