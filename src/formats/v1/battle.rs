//! Party battles.

use std::num::TryFromIntError;

use serde::{Deserialize, Serialize};

use super::added::{Tactics, Unusual};
use super::stored::{StoredAs, frozen};
use super::values::{Dice, Points, Pool};
use crate::rules::Impossible;
use crate::rules::battle as live;

frozen! {
    enum Command for live::Command {
        Attack(target: u32),
        Skill(skill: u32, target: Option<u32>),
        Item(item: u32, target: Option<u32>),
        Rest,
        Wait,
        Escape,
        Instinct,
    }

    struct Setup for live::Setup {
        allies: Vec<Fighter>,
        enemies: Vec<Fighter>,
        #[serde(rename = "pack")]
        items: Vec<Ability>,
        order: Order,
        may_escape: bool,
        #[serde(default, skip_serializing_if = "Unusual::is_usual")]
        tactics: Unusual<Tactics>,
    }

    struct Battle for live::BattleState {
        field: Field,
        dice: Dice,
    }

    struct Field for live::Field {
        fighters: Vec<Fighter>,
        #[serde(rename = "pack")]
        items: Vec<Ability>,
        allies: u32,
        may_escape: bool,
        turns: Turns,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        intents: Option<Vec<Intent>>,
        outcome: Option<Outcome>,
    }

    struct Intent for live::Intent {
        step: u32,
        mark: u32,
        command: Command,
    }

    enum Outcome for live::Outcome {
        Won,
        Lost,
        Escaped,
    }

    enum Order for live::Order {
        Initiative,
        Alternating,
        Speed,
    }

    struct Turns for live::Turns {
        queue: Queue,
        current: Turn,
        round: u32,
    }

    enum Queue for live::Queue {
        Initiative { ranking: Vec<Turn>, begun: u32 },
        Alternating { side: u32, first_side: u32, next: [NextSeat; 2] },
        Speed { had: Vec<u32> },
    }

    struct Turn for live::Turn {
        seat: u32,
        roll: Option<u32>,
    }

    struct Fighter for live::Fighter {
        profile: Profile,
        health: Pool,
        mana: Pool,
        poison_turns: u32,
        poison_damage: Points,
        buffed: bool,
        salved: Points,
    }

    struct Profile for live::Profile {
        name: String,
        level: u32,
        health: Points,
        mana: Points,
        armour: Points,
        damage: Points,
        initiative: u32,
        crits: bool,
        rests_fully: bool,
        attack_chance: u32,
        skills: Vec<Ability>,
    }

    struct Ability for live::Ability {
        name: String,
        mana: Points,
        aim: Aim,
        fails_one_in: u32,
        effects: Vec<Effect>,
    }

    enum Aim for live::Aim {
        Enemy,
        RandomEnemy,
        AllEnemies,
        Ally,
        AllAllies,
    }

    enum Effect for live::Effect {
        Damage { amount: Amount, piercing: bool },
        Heal(amount: Amount),
        Poison { damage: Points, least_turns: u32, most_turns: u32 },
        Cure,
        Buff,
    }

    struct Amount for live::Amount {
        fixed: Points,
        percent_of_damage: u32,
        sides: u32,
        times: u32,
    }
}

impl StoredAs<Battle> for live::Battle {
    fn store(&self) -> Battle {
        self.state().store()
    }

    fn restore(frozen: &Battle) -> Result<Self, Impossible> {
        Self::resume(StoredAs::restore(frozen)?)
    }
}

/// `null` for a side that has had no turn, which version 1 wrote as its machine's largest word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Option<u64>")]
pub struct NextSeat(Option<u32>);

impl TryFrom<Option<u64>> for NextSeat {
    type Error = TryFromIntError;

    fn try_from(written: Option<u64>) -> Result<Self, TryFromIntError> {
        match written {
            None | Some(0xffff_ffff | u64::MAX) => Ok(Self(None)),
            Some(seat) => Ok(Self(Some(seat.try_into()?))),
        }
    }
}

impl StoredAs<NextSeat> for Option<live::Seat> {
    fn store(&self) -> NextSeat {
        NextSeat(self.store())
    }

    fn restore(NextSeat(seat): &NextSeat) -> Result<Self, Impossible> {
        Self::restore(seat)
    }
}
