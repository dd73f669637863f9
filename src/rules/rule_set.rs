//! What the crawl, battles, duels and card matches have in common.

use super::fingerprint::Fingerprint;
use super::player::{Ending, Player};

/// A game in progress that takes commands and answers with events.
///
/// The hero's side is always [`Player::One`].
pub trait RuleSet {
    type Command;
    type Event;
    type Refusal;
    /// What a player may know: no dice, and nothing that the other side hides.
    type View<'a>
    where
        Self: 'a;

    /// Whether `command` is allowed. It reveals no roll, so menus and computer players can ask too.
    fn check(&self, command: Self::Command) -> Result<(), Self::Refusal>;

    /// Plays one command. A refusal changes nothing, not even the dice.
    fn play(&mut self, command: Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Who has a choice to make. `None` while the rules play by themselves, and after the end.
    fn chooser(&self) -> Option<Player>;

    /// How it ended. `None` until it is over.
    fn ending(&self) -> Option<Ending>;

    fn view(&self, player: Player) -> Self::View<'_>;

    /// Adds the numbers that a replay checks after each move. Saved files hold the result, so
    /// it must never change for a state that a release could reach.
    fn fingerprint(&self, print: Fingerprint) -> Fingerprint;
}

/// Turns a condition into a refusal, so that a `check` reads as a list of rules.
pub fn require<R>(holds: bool, otherwise: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(otherwise) }
}
