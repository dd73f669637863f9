//! Computer players. Each is given a view with no dice, hidden cards or hidden plans in it.

mod auto;
mod battle;
mod cards;
mod choice;
mod duel;
pub mod exact;
pub mod simulation;
mod style;

pub use auto::{advised, built_in, close_encounter, towards_closing};
#[cfg(test)]
pub use choice::choose;
pub use style::{BATTLE_STYLES, CARD_STYLES, DUEL_STYLES, Style};
