//! Duels: two fighters on a line, each planning a round in secret.

mod action;
mod command;
mod line;
mod state;
mod validate;

#[cfg(test)]
mod tests;

use super::RuleSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use action::{Action, Class, Effect, Mark, MarkKind, Plan, Whom};
pub use command::{Command, Event, Refusal};
pub use line::{Change, Duellist, Entrant, LENGTH, Line};
pub use state::{DuelState, Phase, ROUND_LIMIT};
pub use validate::validate_entry;

use super::fingerprint::Fingerprint;
use super::player::{Ending, Player};
use super::points::Points;
use super::{Impossible, Text, require};

/// A duel being played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Duel {
    state: DuelState,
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
        match (self.state.phase, &command) {
            (Phase::Over(_), _) => Err(Refusal::Over),
            (Phase::Picking(_), Command::Pick(class)) => {
                require(*class < self.state.classes.len(), Refusal::NoSuchChoice)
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
        match (self.state.phase, command) {
            (Phase::Picking(player), Command::Pick(class)) => {
                self.state.entrants[player].class = Some(class);
                *self = Self::new(self.state.classes.clone(), self.state.entrants.clone());
                events.push(Event::Picked(player));
            }
            (Phase::Planning(player), Command::Plan(plan)) => self.state.plans[player] = plan,
            (Phase::Planning(Player::One), _) => self.state.phase = Phase::Planning(Player::Two),
            (Phase::Planning(Player::Two), _) => {
                self.state.phase = Phase::Playing([0, 0]);
                events.push(Event::RoundBegan(self.state.round));
            }
            (Phase::Playing(played), _) => self.next(played, &mut events),
            (Phase::Picking(_) | Phase::Over(_), _) => unreachable!("`check` refuses these"),
        }
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        match self.state.phase {
            Phase::Picking(player) | Phase::Planning(player) => Some(player),
            Phase::Playing(_) | Phase::Over(_) => None,
        }
    }

    fn ending(&self) -> Option<Ending> {
        match self.state.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    fn view(&self, me: Player) -> View<'_> {
        let classes = Player::BOTH.map(|player| self.class(player));
        View {
            me,
            line: &self.state.line,
            classes,
            their_last_plan: self.last_plan(me.other()),
        }
    }

    fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        let of = |fighter: &Duellist| [fighter.health.now().hundredths(), fighter.position as u64];
        print
            .numbers(self.state.line.fighters.iter().flat_map(of))
            .numbers([self.state.round.into()])
    }
}

impl Duel {
    /// `classes` must not be empty.
    pub fn new(classes: Arc<[Class]>, entrants: [Entrant; 2]) -> Self {
        Self {
            state: DuelState::new(classes, entrants),
        }
    }

    /// Picks up where `state` left off, if play could have led there.
    pub fn resume(state: DuelState) -> Result<Self, Impossible> {
        state.validate()?;
        Ok(Self { state })
    }

    pub fn state(&self) -> &DuelState {
        &self.state
    }

    /// The damage that `player` would have on picking `class`, with any bonus that he brings.
    pub fn damage_as(&self, player: Player, class: usize) -> Points {
        self.state.entrants[player].damage_as(&self.state.classes[class])
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    pub fn round(&self) -> u32 {
        self.state.round
    }

    pub fn line(&self) -> &Line {
        &self.state.line
    }

    pub fn name(&self, player: Player) -> &Text {
        &self.state.entrants[player].name
    }

    pub fn classes(&self) -> &[Class] {
        &self.state.classes
    }

    pub fn has_class(&self, player: Player) -> bool {
        self.state.entrants[player].class.is_some()
    }

    /// The first class stands in until one is picked.
    pub fn class(&self, player: Player) -> &Class {
        self.state.class(player)
    }

    pub fn plan(&self, player: Player) -> &[usize] {
        &self.state.plans[player]
    }

    pub fn last_plan(&self, player: Player) -> &[usize] {
        &self.state.last_plans[player]
    }

    fn next(&mut self, mut played: [usize; 2], events: &mut Vec<Event>) {
        let classes = Player::BOTH
            .map(|player| &self.state.classes[self.state.entrants[player].class.unwrap_or(0)]);
        let plans = Player::BOTH.map(|player| &self.state.plans[player][..]);
        let acted = self
            .state
            .line
            .play_next(classes, plans, &mut played, &mut |event| events.push(event));
        self.state.phase = match self.state.line.ending() {
            Some(ending) => Phase::Over(ending),
            None if acted => Phase::Playing(played),
            None if self.state.round == ROUND_LIMIT => Phase::Over(Ending::Drawn),
            None => {
                self.state.line.end_round();
                self.state.last_plans = std::mem::take(&mut self.state.plans);
                self.state.round += 1;
                Phase::Planning(Player::One)
            }
        };
        if let Phase::Over(ending) = self.state.phase {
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
