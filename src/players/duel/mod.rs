//! Planning a round of a duel.

mod draft;
mod planning;
mod smart;
mod spam;

use super::style::Style;
use crate::rules::dice::Dice;
use crate::rules::duel::{Plan, View};

pub fn plan(view: View, style: Style, dice: &mut Dice) -> Plan {
    match style {
        Style::Random => planning::fill(view.classes[view.me], |affordable| {
            dice.pick(affordable.iter().copied())
        }),
        Style::Spam => spam::plan(view),
        Style::Focus | Style::Casual | Style::Smart | Style::Expert => smart::plan(view, dice),
    }
}
