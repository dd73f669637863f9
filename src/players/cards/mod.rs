//! Choosing a move at the card table.

mod expert;
mod smart;
#[cfg(test)]
mod tests;
mod worth;

use super::style::Style;
use crate::rules::cards::{Command, Match};
use crate::rules::dice::Dice;

pub fn choose(view: &Match, style: Style, dice: &mut Dice) -> Command {
    match style {
        Style::Random => {
            let moves = view.legal_moves();
            moves[dice.index(moves.len())]
        }
        Style::Expert => expert::choose(view),
        _ => smart::choose(view),
    }
}
