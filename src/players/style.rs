//! The ways that a computer player can play, and their names on the command line.

use crate::rules::adventure::Contest;
use crate::rules::cards::Strength;

/// A way of playing. In a game that a style does not know, it plays as `Smart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    Focus,
    Casual,
    Spam,
    Smart,
    Expert,
}

impl Style {
    /// How the built-in player plays each side of `contest`.
    pub fn of_sides(contest: &Contest) -> [Self; 2] {
        let Contest::Cards(table) = contest else {
            return [Self::Smart; 2];
        };
        let opponent = match table.state().terms.opponent {
            Strength::Random => Self::Random,
            Strength::Smart => Self::Smart,
            Strength::Expert => Self::Expert,
        };
        [Self::Smart, opponent]
    }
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
pub const CARD_STYLES: &[(&str, Style)] = &[
    ("random", Style::Random),
    ("smart", Style::Smart),
    ("expert", Style::Expert),
];
