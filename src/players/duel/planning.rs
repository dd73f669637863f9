//! What every way of planning a round needs.

use crate::rules::dice::Dice;
use crate::rules::duel::{Action, Class, Duellist, Effect, MarkKind, Plan, Whom};
use crate::rules::points::Points;

/// No computer player queues more. It is enough to spend the most energy on the cheapest built-in action.
pub const LONGEST_QUEUE: usize = 40;
/// What a mark has still to do, beside health now.
const WORTH_OF_A_MARK: f64 = 0.6;
/// A mark is counted on no more often than this.
const MOST_TIMES: u32 = 8;

/// Adds actions to `plan` until the energy is gone or `pick`, given those affordable, has no more.
pub fn fill(
    class: &Class,
    mut plan: Plan,
    mut pick: impl FnMut(&[usize]) -> Option<usize>,
) -> Plan {
    let mut energy_left = class.energy - class.cost(&plan);
    let mut affordable: Vec<usize> = (0..class.actions.len()).collect();
    while plan.len() < LONGEST_QUEUE {
        affordable.retain(|&action| class.actions[action].cost <= energy_left);
        let Some(action) = pick(&affordable) else {
            break;
        };
        energy_left -= class.actions[action].cost;
        plan.push(action);
    }
    plan
}

/// `action`, as often as the energy allows.
pub fn nothing_but(class: &Class, action: usize) -> Plan {
    fill(class, Plan::new(), |affordable| {
        affordable.contains(&action).then_some(action)
    })
}

/// How far forwards `action` moves the one who takes it.
pub fn own_move(action: &Action) -> i32 {
    let tiles = |effect: &Effect| match *effect {
        Effect::Move {
            whom: Whom::Oneself,
            tiles,
            ..
        } => tiles,
        _ => 0,
    };
    action.effects.iter().map(tiles).sum()
}

/// Whether `action` only moves the one who takes it.
pub fn is_a_step(action: &Action) -> bool {
    action.effects.len() == 1 && own_move(action) != 0
}

/// Health, with what his marks have still to do for him or against him.
pub fn strength(fighter: &Duellist) -> f64 {
    let (mut gains, mut poison) = (0.0, 0.0);
    let (mut weakness, mut exposure) = (Drain::default(), Drain::default());
    for mark in fighter.marks() {
        let amount = mark.amount.approximate();
        let in_all = amount * f64::from(mark.times.min(MOST_TIMES));
        match mark.kind {
            MarkKind::Mending | MarkKind::DamageUp | MarkKind::DefenceUp => gains += in_all,
            MarkKind::Poison => poison += in_all,
            MarkKind::DamageDown => weakness.add(amount, in_all),
            MarkKind::DefenceDown => exposure.add(amount, in_all),
        }
    }
    let marks = gains - poison - weakness.of(fighter.damage) - exposure.of(fighter.defence);
    // Boosts that are piled up for ever must not look better than using them.
    let most = fighter.health.full().approximate() / 2.0;
    let marks = (WORTH_OF_A_MARK * marks).clamp(-most, most);
    fighter.health.now().approximate() + marks
}

/// The marks that lower one number, which they cannot take below 0.
#[derive(Default)]
struct Drain {
    at_once: f64,
    in_all: f64,
}

impl Drain {
    fn add(&mut self, at_once: f64, in_all: f64) {
        self.at_once += at_once;
        self.in_all += in_all;
    }

    fn of(&self, number: Points) -> f64 {
        match number.approximate() {
            number if self.at_once > number => self.in_all * number / self.at_once,
            _ => self.in_all,
        }
    }
}

/// A place in `weights`, each as likely as its weight. `None` if they are all 0.
pub fn weighted(weights: impl Iterator<Item = f64> + Clone, dice: &mut Dice) -> Option<usize> {
    const GRAINS: u32 = 1 << 20;
    let total: f64 = weights.clone().sum();
    let mut left = total * dice.below(GRAINS.into()) as f64 / f64::from(GRAINS);
    weights.into_iter().position(|weight| {
        left -= weight;
        left < 0.0
    })
}
