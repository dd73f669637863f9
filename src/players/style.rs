//! The ways that a computer player can play, and their names on the command line.

/// A way of playing. In a game that a style does not know, it plays as `Smart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    Focus,
    Casual,
    Spam,
    Smart,
}

pub const BATTLE_STYLES: &[(&str, Style)] = &[
    ("random", Style::Random),
    ("focus", Style::Focus),
    ("casual", Style::Casual),
    ("smart", Style::Smart),
];
pub const DUEL_STYLES: &[(&str, Style)] = &[
    ("random", Style::Random),
    ("spam", Style::Spam),
    ("smart", Style::Smart),
];
pub const CARD_STYLES: &[(&str, Style)] = &[("random", Style::Random), ("smart", Style::Smart)];
