//! Classes and their actions, as values.

use crate::rules::Text;
use crate::rules::player::Player;
use crate::rules::points::Points;

/// A way of duelling: its numbers, and the actions that it can queue.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: Text,
    pub description: Text,
    pub health: Points,
    pub damage: Points,
    pub defence: Points,
    /// To spend each round.
    pub energy: u32,
    pub actions: Vec<Action>,
}

impl Class {
    pub fn cost(&self, plan: &[usize]) -> u32 {
        plan.iter().fold(0, |cost, &action| {
            cost.saturating_add(self.actions[action].cost)
        })
    }

    /// Each action of `plan`, with its time.
    pub fn timed<'a>(&'a self, plan: &'a [usize]) -> impl Iterator<Item = (&'a Action, u32)> {
        plan.iter().scan(0, |time, &place| {
            let action = &self.actions[place];
            *time += action.priority;
            Some((action, *time))
        })
    }

    /// When the last action of `plan` comes: the sum of the priorities up to and including it.
    pub fn time(&self, plan: &[usize]) -> u32 {
        plan.iter()
            .map(|&action| self.actions[action].priority)
            .sum()
    }
}

/// One thing that can be queued.
/// A compound action is only a longer list of effects.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub name: Text,
    pub cost: u32,
    pub priority: u32,
    pub effects: Vec<Effect>,
}

impl Action {
    pub fn undoes(&self) -> bool {
        self.effects.contains(&Effect::Undo)
    }
}

/// Whom an effect falls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whom {
    Oneself,
    Opponent,
}

impl Whom {
    /// Which player that is, in an action of `by`.
    pub fn of(self, by: Player) -> Player {
        match self {
            Self::Oneself => by,
            Self::Opponent => by.other(),
        }
    }
}

/// One thing that an action does.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Forward is towards the other fighter; negative `tiles` go back.
    /// Like a mark, it misses from farther than its `reach`.
    Move {
        whom: Whom,
        tiles: i32,
        reach: u32,
    },
    /// The percent of the attacker's damage at distance 1, 2 and so on. Past the list, or at 0, it misses.
    Attack {
        percents: Vec<u32>,
        piercing: bool,
    },
    Heal(Points),
    Mark {
        whom: Whom,
        mark: Mark,
        reach: u32,
    },
    Undo,
}

/// A status or a boost. They stack, and last across rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: MarkKind,
    pub amount: Points,
    /// How many more times it applies.
    pub times: u32,
}

/// What a mark does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// These two apply after each action that the bearer takes.
    Mending,
    Poison,
    /// These two apply to each attack that the bearer makes.
    DamageUp,
    DamageDown,
    /// These two apply to each attack that hits the bearer.
    DefenceUp,
    DefenceDown,
}

/// A queue of actions, by their place in the class's list.
pub type Plan = Vec<usize>;
