//! Party battles: up to four a side, one turn at a time.

mod ability;
mod command;
mod fighter;
mod order;
mod turn;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use ability::{Ability, Aim, Amount, Effect};
pub use command::{Command, Event, Refusal};
pub use fighter::{Fighter, Profile};
pub use order::{Order, Turn};

use super::dice::Dice;
use super::player::{Ending, Player};
use super::require;
use order::Turns;

pub const MAX_PER_SIDE: usize = 4;
/// Sides that cannot hurt each other would fight for ever; after this many rounds they part, as in an escape.
pub const ROUND_LIMIT: u32 = 200;

/// A fighter's place in the battle: the allies come first, then the enemies.
pub type Seat = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Team {
    Allies,
    Enemies,
}

impl Team {
    pub fn other(self) -> Self {
        match self {
            Self::Allies => Self::Enemies,
            Self::Enemies => Self::Allies,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
    Escaped,
}

/// Everything about a battle but its dice, which is all that a computer player may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub fighters: Vec<Fighter>,
    #[serde(rename = "pack")]
    pub items: Vec<Ability>,
    allies: usize,
    may_escape: bool,
    turns: Turns,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    field: Field,
    dice: Dice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub allies: Vec<Fighter>,
    pub enemies: Vec<Fighter>,
    #[serde(rename = "pack")]
    pub items: Vec<Ability>,
    pub order: Order,
    pub may_escape: bool,
}

impl Battle {
    /// Each side must have someone alive.
    pub fn new(setup: Setup, mut dice: Dice) -> Self {
        let Setup {
            allies: mut fighters,
            enemies,
            items,
            order,
            may_escape,
        } = setup;
        let allies = fighters.len();
        fighters.extend(enemies);
        let turns = Turns::new(order, &fighters, allies, &mut dice);
        Self {
            field: Field {
                fighters,
                items,
                allies,
                may_escape,
                turns,
                outcome: None,
            },
            dice,
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }
}

impl Field {
    /// An escape counts as a draw.
    pub fn ending(&self) -> Option<Ending> {
        self.outcome.map(|outcome| match outcome {
            Outcome::Won => Ending::Won(Player::One),
            Outcome::Lost => Ending::Won(Player::Two),
            Outcome::Escaped => Ending::Drawn,
        })
    }

    /// Whose turn it is.
    pub fn actor(&self) -> Seat {
        self.turns.current().seat
    }

    pub fn round(&self) -> u32 {
        self.turns.round()
    }

    pub fn order(&self) -> Order {
        self.turns.order()
    }

    /// This turn and those after it, as far as they are known, up to `count`.
    pub fn coming_turns(&self, count: usize) -> Vec<Turn> {
        self.turns.coming(&self.fighters, self.allies, count)
    }

    pub fn team(&self, seat: Seat) -> Team {
        if seat < self.allies {
            Team::Allies
        } else {
            Team::Enemies
        }
    }

    pub fn seats(&self, team: Team) -> std::ops::Range<Seat> {
        match team {
            Team::Allies => 0..self.allies,
            Team::Enemies => self.allies..self.fighters.len(),
        }
    }

    pub fn living(&self, team: Team) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.seats(team)
            .filter(|&seat| self.fighters[seat].is_alive())
    }

    /// The side that the actor's `aim` falls on.
    pub fn aimed_at(&self, aim: Aim) -> Team {
        let own = self.team(self.actor());
        if aim.is_hostile() { own.other() } else { own }
    }

    /// In percent, or `None` where escape is barred.
    pub fn escape_chance(&self) -> Option<u32> {
        let levels = |team| {
            let total: u64 = self
                .seats(team)
                .map(|seat| u64::from(self.fighters[seat].profile.level))
                .sum();
            (total, self.seats(team).len() as u64)
        };
        let ((ours, us), (theirs, them)) = (levels(Team::Allies), levels(Team::Enemies));
        let whole_levels_apart = (ours * them).abs_diff(theirs * us) / (us * them);
        self.may_escape
            .then(|| (10 + 10 * whole_levels_apart).min(90) as u32)
    }

    /// Whether `command` is allowed. It reveals no roll, so menus and bots can ask too.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        require(self.outcome.is_none(), Refusal::Over)?;
        let enemy_turn = self.team(self.actor()) == Team::Enemies;
        require(
            enemy_turn == (command == Command::Instinct),
            Refusal::OutOfTurn,
        )?;
        let actor = &self.fighters[self.actor()];
        match command {
            Command::Attack(target) => self.check_target(Aim::Enemy, Some(target)),
            Command::Skill(skill, target) => {
                let skill = actor
                    .profile
                    .skills
                    .get(skill)
                    .ok_or(Refusal::NoSuchAbility)?;
                require(
                    actor.pays_for(skill),
                    Refusal::NotEnoughMana { needs: skill.mana },
                )?;
                self.check_target(skill.aim, target)
            }
            Command::Item(item, target) => self.check_target(
                self.items.get(item).ok_or(Refusal::NoSuchAbility)?.aim,
                target,
            ),
            Command::Escape => require(self.may_escape, Refusal::NoEscape),
            Command::Rest | Command::Wait | Command::Instinct => Ok(()),
        }
    }

    fn check_target(&self, aim: Aim, target: Option<Seat>) -> Result<(), Refusal> {
        let fits = match target {
            Some(target) => {
                aim.is_chosen() && self.living(self.aimed_at(aim)).any(|seat| seat == target)
            }
            None => !aim.is_chosen(),
        };
        require(fits, Refusal::BadTarget)
    }
}
