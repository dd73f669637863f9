//! GwentStone's own wording, which scripts compare to the letter.

use crate::narration::InWords;
use crate::rules::cards::{Command, Refusal};
use crate::rules::player::Player;

pub const NO_CARD: &str = "No card available at that position.";

pub fn game_ended(winner: Player) -> &'static str {
    match winner {
        Player::One => "Player one killed the enemy hero.",
        Player::Two => "Player two killed the enemy hero.",
    }
}

/// A refusal with no official message gets ours.
pub fn error(command: Command, refusal: Refusal) -> String {
    let message = match (refusal, command) {
        (Refusal::NotAMinion, _) => "Cannot place environment card on table.",
        (Refusal::NotEnoughMana, Command::Place { .. }) => {
            "Not enough mana to place card on table."
        }
        (Refusal::NotEnoughMana, Command::Environment { .. }) => {
            "Not enough mana to use environment card."
        }
        (Refusal::NotEnoughMana, _) => "Not enough mana to use hero's ability.",
        (Refusal::RowIsFull, _) => "Cannot place card on table since row is full.",
        (Refusal::NotAnEnvironment, _) => "Chosen card is not of type environment.",
        (Refusal::NotAnEnemyRow, Command::Environment { .. }) => {
            "Chosen row does not belong to the enemy."
        }
        (Refusal::NotAnEnemyRow, _) => "Selected row does not belong to the enemy.",
        (Refusal::NotYourRow, _) => "Selected row does not belong to the current player.",
        (Refusal::NoRoomToSteal, _) => "Cannot steal enemy card since the player's row is full.",
        (Refusal::NotAnEnemy, _) => "Attacked card does not belong to the enemy.",
        (Refusal::NotAFriend, _) => "Attacked card does not belong to the current player.",
        (Refusal::HasActed, _) => "Attacker card has already attacked this turn.",
        (Refusal::Frozen, _) => "Attacker card is frozen.",
        (Refusal::TankFirst, _) => "Attacked card is not of type 'Tank'.",
        (Refusal::HeroHasActed, _) => "Hero has already attacked this turn.",
        (
            Refusal::Over
            | Refusal::NoSuchCard
            | Refusal::NoSuchRow
            | Refusal::NoSuchMinion
            | Refusal::NotYourMinion
            | Refusal::NoAbility
            | Refusal::NoHero,
            _,
        ) => {
            return refusal.in_words();
        }
    };
    message.into()
}
