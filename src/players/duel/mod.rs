//! Planning a round of a duel.

mod draft;
mod effort;
mod expectation;
mod planning;
mod prospects;
mod smart;
mod spam;
#[cfg(test)]
mod tests;

pub(super) use planning::{nothing_but, strength};
pub(super) use prospects::Prospects;

use super::style::Style;
use crate::rules::dice::Dice;
use crate::rules::duel::{Plan, View};

pub fn plan(view: View, style: Style, dice: &mut Dice) -> Plan {
    match style {
        Style::Random => planning::fill(view.classes[view.me], Plan::new(), |affordable| {
            dice.pick(affordable.iter().copied())
        }),
        Style::Spam => spam::plan(view),
        Style::Focus | Style::Casual | Style::Smart | Style::Expert => smart::plan(view, dice),
    }
}
