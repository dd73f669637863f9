//! Duels: two fighters on a line, each planning a round in secret.

mod action;
mod command;
mod line;

#[cfg(test)]
mod tests;

use super::RuleSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use action::{Action, Class, Effect, Mark, MarkKind, Whom};
pub use command::{Command, Event, Refusal};
pub use line::{Duellist, LENGTH, Line};

use super::fingerprint::Fingerprint;
use super::player::{Ending, Player};
use super::points::{Points, Pool};
use super::{Text, require};

pub const ROUND_LIMIT: u32 = 30;

/// A queue of actions, by their place in the class's list.
pub type Plan = Vec<usize>;

/// Someone about to duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Text,
    /// `None` to pick one as the duel begins.
    pub class: Option<usize>,
    /// `None` for the class's own.
    pub health: Option<Pool>,
    pub bonus_damage: Points,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Picking(Player),
    Planning(Player),
    /// How many actions of each queue have been played.
    Playing([usize; 2]),
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    classes: Arc<[Class]>,
    entrants: [Entrant; 2],
    line: Line,
    plans: [Plan; 2],
    /// Those of the round before, which both have seen played.
    last_plans: [Plan; 2],
    phase: Phase,
    round: u32,
}

/// What one player knows: everything but the other's queue.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub me: Player,
    pub line: &'a Line,
    pub classes: [&'a Class; 2],
    pub their_last_plan: &'a [usize],
}

impl RuleSet for Duel {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;

    fn check(&self, command: Command) -> Result<(), Refusal> {
        match (self.phase, &command) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (Phase::Picking(_), Command::Pick(class)) => {
                require(*class < self.classes.len(), Refusal::NoSuchChoice)
            }
            (Phase::Planning(player), Command::Plan(plan)) => {
                let class = self.class(player);
                require(
                    plan.iter().all(|&action| action < class.actions.len()),
                    Refusal::NoSuchChoice,
                )?;
                require(class.cost(plan) <= class.energy, Refusal::NotEnoughEnergy)
            }
            (Phase::Planning(_), Command::Commit) | (Phase::Playing(_), Command::Next) => Ok(()),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command.clone())?;
        let mut events = Vec::new();
        match (self.phase, command) {
            (Phase::Picking(player), Command::Pick(class)) => {
                self.entrants[player].class = Some(class);
                *self = Self::new(self.classes.clone(), self.entrants.clone());
                events.push(Event::Picked(player));
            }
            (Phase::Planning(player), Command::Plan(plan)) => self.plans[player] = plan,
            (Phase::Planning(Player::One), _) => self.phase = Phase::Planning(Player::Two),
            (Phase::Planning(Player::Two), _) => {
                self.phase = Phase::Playing([0, 0]);
                events.push(Event::RoundBegan(self.round));
            }
            (Phase::Playing(played), _) => self.next(played, &mut events),
            (Phase::Picking(_) | Phase::Over(_), _) => unreachable!("`check` refuses these"),
        }
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        match self.phase {
            Phase::Picking(player) | Phase::Planning(player) => Some(player),
            Phase::Playing(_) | Phase::Over(_) => None,
        }
    }

    fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    fn view(&self, me: Player) -> View<'_> {
        let classes = Player::BOTH.map(|player| self.class(player));
        View {
            me,
            line: &self.line,
            classes,
            their_last_plan: self.last_plan(me.other()),
        }
    }

    fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        let of = |fighter: &Duellist| [fighter.health.now().hundredths(), fighter.position as u64];
        print
            .numbers(self.line.fighters.iter().flat_map(of))
            .numbers([self.round.into()])
    }
}

impl Duel {
    /// `classes` must not be empty.
    pub fn new(classes: Arc<[Class]>, entrants: [Entrant; 2]) -> Self {
        let line = Line::new(
            Player::BOTH.map(|player| Duellist::new(&entrants[player], &classes, player)),
        );
        let unpicked = Player::BOTH
            .into_iter()
            .find(|&player| entrants[player].class.is_none());
        let phase = unpicked.map_or(Phase::Planning(Player::One), Phase::Picking);
        Self {
            classes,
            entrants,
            line,
            plans: Default::default(),
            last_plans: Default::default(),
            phase,
            round: 1,
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn name(&self, player: Player) -> &Text {
        &self.entrants[player].name
    }

    pub fn classes(&self) -> &[Class] {
        &self.classes
    }

    pub fn has_class(&self, player: Player) -> bool {
        self.entrants[player].class.is_some()
    }

    /// The first class stands in until one is picked.
    pub fn class(&self, player: Player) -> &Class {
        &self.classes[self.entrants[player].class.unwrap_or(0)]
    }

    pub fn plan(&self, player: Player) -> &[usize] {
        &self.plans[player]
    }

    pub fn last_plan(&self, player: Player) -> &[usize] {
        &self.last_plans[player]
    }

    fn next(&mut self, mut played: [usize; 2], events: &mut Vec<Event>) {
        let classes =
            Player::BOTH.map(|player| &self.classes[self.entrants[player].class.unwrap_or(0)]);
        let plans = Player::BOTH.map(|player| &self.plans[player][..]);
        let acted = self
            .line
            .play_next(classes, plans, &mut played, &mut |event| events.push(event));
        self.phase = match self.line.ending() {
            Some(ending) => Phase::Over(ending),
            None if acted => Phase::Playing(played),
            None if self.round == ROUND_LIMIT => Phase::Over(Ending::Drawn),
            None => {
                self.line.end_round();
                self.last_plans = std::mem::take(&mut self.plans);
                self.round += 1;
                Phase::Planning(Player::One)
            }
        };
        if let Phase::Over(ending) = self.phase {
            events.push(Event::Ended(ending));
        }
    }
}

impl View<'_> {
    /// The line as it would be after a round with these two queues.
    pub fn imagine(&self, mine: &[usize], theirs: &[usize]) -> Line {
        let plans = if self.me == Player::One {
            [mine, theirs]
        } else {
            [theirs, mine]
        };
        let (mut line, mut played) = (self.line.clone(), [0, 0]);
        while line.ending().is_none() && line.play_next(self.classes, plans, &mut played, &mut drop)
        {
        }
        line
    }
}
