//! A battle at one moment, as plain data.

use super::{Ability, Aim, Command, Fighter, Order, Seat, Tactics, Turn, Turns};
use crate::rules::dice::Dice;
use crate::rules::player::{Ending, Player};

pub const MAX_PER_SIDE: usize = 4;
/// Sides that cannot hurt each other would fight for ever; after this many rounds they part, as in an escape.
pub const ROUND_LIMIT: u32 = 200;

/// Everything that a battle is.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleState {
    pub field: Field,
    pub dice: Dice,
}

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// How a battle ended for the allies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Escaped,
}

/// What an enemy will do on its next turn, under open tactics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intent {
    /// The place in its routine.
    pub step: usize,
    /// The member of the party on whom its next aimed blow falls.
    pub mark: Seat,
    pub command: Command,
}

/// Everything about a battle but its dice, which is all that a computer player may see.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub fighters: Vec<Fighter>,
    pub items: Vec<Ability>,
    /// How many of the fighters are allies.
    pub allies: usize,
    pub may_escape: bool,
    pub turns: Turns,
    /// One for each enemy, under open tactics.
    pub intents: Option<Vec<Intent>>,
    pub outcome: Option<Outcome>,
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
        self.turns.current.seat
    }

    pub fn round(&self) -> u32 {
        self.turns.round
    }

    pub fn order(&self) -> Order {
        self.turns.order()
    }

    /// This turn and those after it, as far as they are known, up to `count`.
    pub fn coming_turns(&self, count: usize) -> Vec<Turn> {
        // After the end, one side may have nobody left to take a turn.
        let known = if self.outcome.is_some() { 1 } else { count };
        let turns = self
            .turns
            .coming(&self.fighters, self.allies, self.tactics());
        turns.take(count.min(known)).collect()
    }

    pub fn tactics(&self) -> Tactics {
        match self.intents {
            Some(_) => Tactics::Open,
            None => Tactics::Dice,
        }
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
        if !self.may_escape {
            return None;
        }
        let size = |team| self.seats(team).len() as u64;
        let levels = |team| -> u64 {
            let side = self.fighters[self.seats(team)].iter();
            side.map(|fighter| u64::from(fighter.profile.level)).sum()
        };
        // The two mean levels, over a common denominator.
        let ours = levels(Team::Allies) * size(Team::Enemies);
        let theirs = levels(Team::Enemies) * size(Team::Allies);
        let whole_levels_apart = ours.abs_diff(theirs) / (size(Team::Allies) * size(Team::Enemies));
        let chance = (10 + 10 * whole_levels_apart).min(90) as u32;
        Some(match self.tactics() {
            Tactics::Dice => chance,
            Tactics::Open if chance >= 50 => 100,
            Tactics::Open => 0,
        })
    }
}
