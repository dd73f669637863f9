//! Computer players. Each is given a view with no dice, hidden cards or hidden plans in it.

mod auto;
mod battle;
mod cards;
mod choice;
mod duel;
pub mod exact;
mod memo;
mod price;
pub mod simulation;
mod style;
mod ways;

#[cfg(test)]
pub use auto::close_encounter;
pub use auto::{advised, next_in, towards_closing};
#[cfg(test)]
pub use choice::choose;
pub use choice::effort;
pub use memo::{Memo, ways};
pub use price::{ExactPrice, Odds, odds};
pub use style::{BATTLE_STYLES, CARD_STYLES, DUEL_STYLES, Style};
pub use ways::Ways;
