//! Choosing an ally's action in a battle.

mod simple;
mod smart;
mod worth;

use super::style::Style;
use crate::rules::battle::{Command, Field};
use crate::rules::dice::Dice;

pub fn choose(field: &Field, style: Style, dice: &mut Dice) -> Command {
    match style {
        Style::Random => simple::random(field, dice),
        Style::Focus => simple::focus(field),
        Style::Casual => simple::casual(field),
        Style::Spam | Style::Smart | Style::Expert => smart::choose(field),
    }
}
