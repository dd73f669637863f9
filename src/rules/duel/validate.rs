//! Whether a duel, and its classes, could have come about.

use super::check::check_plan;
use super::{
    Action, Change, Class, DuelState, Duellist, Effect, Entrant, LENGTH, Mark, Phase, ROUND_LIMIT,
    Terms,
};
use crate::rules::limits::{self, consistent};
use crate::rules::player::{Ending, Player};
use crate::rules::{Impossible, require};

/// It keeps a queue short enough to show, and to plan quickly.
pub const MOST_ENERGY: u32 = 200;
/// The common actions and a class's own, together.
const MOST_ACTIONS: usize = 48;
const MOST_EFFECTS: usize = 8;
/// Both sides can spend all their energy on marks.
const MOST_MARKS_A_ROUND: usize = 2 * MOST_ENERGY as usize * MOST_EFFECTS;

/// For what a duel begins with.
pub fn validate_entry(classes: &[Class], entrants: &[Entrant]) -> Result<(), Impossible> {
    limits::length(classes, 1..)?;
    classes.iter().try_for_each(Class::validate)?;
    for entrant in entrants {
        limits::name(&entrant.name)?;
        if let Some(class) = entrant.class {
            limits::index(class, classes)?;
        }
        if let Some(health) = entrant.health {
            // It has no limit, because hearts add to it.
            require(!health.is_empty(), Impossible::Number)?;
        }
    }
    Ok(())
}

impl Terms {
    /// `class` is that of player two.
    pub fn validate(&self, class: &Class) -> Result<(), Impossible> {
        limits::length(&self.routine, ..=ROUND_LIMIT as usize)?;
        self.routine
            .iter()
            .try_for_each(|plan| class.validate_plan(plan))
    }
}

impl DuelState {
    /// Whether this is the duel that began as `start`.
    pub fn follows_from(&self, start: &Self) -> bool {
        let is_same = |player: Player| {
            let mut entered = start.entrants[player].clone();
            entered.class = entered.class.or(self.entrants[player].class);
            entered == self.entrants[player]
        };
        // What is withheld may differ: the level of a version 1 save is read again by today's rules.
        self.terms.routine == start.terms.routine
            && self.classes == start.classes
            && Player::BOTH.into_iter().all(is_same)
    }

    pub(super) fn validate(&self) -> Result<(), Impossible> {
        validate_entry(&self.classes, &self.entrants)?;
        self.terms.validate(self.class(Player::Two))?;
        let start = Self::new(
            self.terms.clone(),
            self.classes.clone(),
            self.entrants.clone(),
        );
        if let Phase::Picking(_) = start.phase {
            return consistent(*self == start);
        }
        limits::within(self.round, 1..=ROUND_LIMIT)?;
        let [left, right] = &self.line.fighters;
        let is_in_order = 0 <= left.position && left.position < right.position;
        require(is_in_order && right.position < LENGTH, Impossible::Place)?;
        for player in Player::BOTH {
            self.validate_fighter(&self.line.fighters[player], &start.line.fighters[player])?;
            self.class(player).validate_plan(&self.plans[player])?;
            self.class(player).validate_plan(&self.last_plans[player])?;
            if let Some((action, changes)) = &self.line.latest[player] {
                limits::index(*action, &self.class(player).actions)?;
                self.validate_undo(changes)?;
            }
        }
        self.validate_phase()?;
        consistent(self.keeps_to_the_routine())
    }

    fn keeps_to_the_routine(&self) -> bool {
        let Some(foretold) = self.terms.foretold(self.round) else {
            return true;
        };
        match self.phase {
            Phase::Picking(player) | Phase::Planning(player) => player == Player::One,
            Phase::Playing(_) | Phase::Over(_) => self.plans[Player::Two] == foretold,
        }
    }

    fn validate_fighter(&self, fighter: &Duellist, at_first: &Duellist) -> Result<(), Impossible> {
        consistent(fighter.health.full() == at_first.health.full())?;
        consistent(fighter.damage == at_first.damage)?;
        consistent(fighter.defence == at_first.defence)?;
        limits::length(&fighter.marks, ..=self.round as usize * MOST_MARKS_A_ROUND)?;
        fighter.marks.iter().try_for_each(Mark::validate)
    }

    /// Follows an undo through, so that each mark is still there when it is reached.
    fn validate_undo(&self, changes: &[Change]) -> Result<(), Impossible> {
        let mut marks = self
            .line
            .fighters
            .each_ref()
            .map(|fighter| fighter.marks.len());
        for &change in changes.iter().rev() {
            match change {
                Change::Moved(_, tiles) => limits::within(tiles, 1 - LENGTH..LENGTH)?,
                Change::Lost(who, amount) | Change::Gained(who, amount) => {
                    limits::within(amount, ..=self.line.fighters[who].health.full())?;
                }
                Change::Spent(who, place) => require(place < marks[who], Impossible::Reference)?,
                Change::Marked(who, place) => {
                    require(place < marks[who], Impossible::Reference)?;
                    marks[who] -= 1;
                }
            }
        }
        Ok(())
    }

    fn validate_phase(&self) -> Result<(), Impossible> {
        let on_the_line = self.line.ending();
        consistent(match self.phase {
            Phase::Picking(_) => false,
            Phase::Planning(player) => {
                let is_in_turn = player == Player::Two || self.plans[Player::Two].is_empty();
                on_the_line.is_none() && is_in_turn && self.line.latest == [None, None]
            }
            Phase::Playing(played) => {
                let fits = |player: Player| played[player] <= self.plans[player].len();
                on_the_line.is_none() && Player::BOTH.into_iter().all(fits)
            }
            Phase::Over(ending) => match on_the_line {
                Some(decided) => ending == decided,
                None => ending == Ending::Drawn && self.round == ROUND_LIMIT,
            },
        })
    }
}

impl Class {
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::health(self.health)?;
        limits::amount(self.damage)?;
        limits::amount(self.defence)?;
        limits::within(self.energy, 1..=MOST_ENERGY)?;
        limits::length(&self.actions, ..=MOST_ACTIONS)?;
        self.actions.iter().try_for_each(Action::validate)
    }

    fn validate_plan(&self, plan: &[usize]) -> Result<(), Impossible> {
        check_plan(self, plan).map_err(|_| Impossible::Contradiction)
    }
}

impl Action {
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::within(self.cost, 1..=MOST_ENERGY)?;
        limits::count(self.priority)?;
        limits::length(&self.effects, 1..=MOST_EFFECTS)?;
        self.effects.iter().try_for_each(Effect::validate)
    }
}

impl Effect {
    fn validate(&self) -> Result<(), Impossible> {
        match self {
            Self::Move { tiles, reach, .. } => {
                limits::count(tiles.unsigned_abs())?;
                limits::count(*reach)
            }
            Self::Attack { percents, .. } => {
                limits::length(percents, 1..LENGTH as usize)?;
                percents.iter().copied().try_for_each(limits::count)
            }
            Self::Heal(amount) => limits::amount(*amount),
            Self::Mark { mark, reach, .. } => {
                mark.validate()?;
                limits::count(*reach)
            }
            Self::Undo => Ok(()),
        }
    }
}

impl Mark {
    fn validate(&self) -> Result<(), Impossible> {
        limits::amount(self.amount)?;
        limits::count(self.times)
    }
}
