//! How hard an enemy's declared attack will land.

use super::{Battle, BattleState, Command, Field, Seat, Team};
use crate::rules::RuleSet;
use crate::rules::dice::Dice;
use crate::rules::points::Points;

/// By speed, a slow fighter may wait for very many turns.
const MOST_TURNS_AHEAD: usize = 100;

impl Field {
    /// The damage of the attack that the enemy in `seat` means to make, with any buff that is to come first.
    pub fn intended_blow(&self, seat: Seat) -> Option<Points> {
        let Command::Attack(target) = self.intent(seat)?.command else {
            return None;
        };
        let then = self.after_waiting_for(seat);
        Some(then.fighters[seat].attack_on(&self.fighters[target], 100))
    }

    /// As it would be at the next turn of `seat`, if the party only waited.
    fn after_waiting_for(&self, seat: Seat) -> Self {
        let (field, dice) = (self.clone(), Dice::new(0));
        let mut battle = Battle {
            state: BattleState { field, dice },
        };
        for _ in 0..MOST_TURNS_AHEAD {
            let actor = battle.field().actor();
            let command = match self.team(actor) {
                Team::Allies => Command::Wait,
                Team::Enemies => Command::Instinct,
            };
            if actor == seat || battle.play(command).is_err() {
                break;
            }
        }
        battle.state.field
    }
}
