//! Making up a plausible plan, on a guess at how the opponent will move.

use super::planning::{fill, own_move, weighted};
use super::prospects::{Prospects, on_the_line};
use crate::rules::dice::Dice;
use crate::rules::duel::{Class, Effect, LENGTH, Plan, View};
use crate::rules::player::Player;

/// How the opponent may change the distance between one action and the next.
const DRIFTS: [i32; 8] = [0, 0, 0, -1, -2, -3, 1, 2];

// The appeal of what deals no damage.
const FOR_EACH_TILE_CLOSED: f64 = 0.3;
const HEALING_WHEN_NEAR_DEATH: f64 = 0.4;
const MARK_OR_UNDO: f64 = 0.3;
const ANY_MOVE: f64 = 0.1;

/// Makes up plans for one side.
pub struct Drafter<'a> {
    class: &'a Class,
    pub prospects: Prospects,
    /// By distance, and then by action.
    appeals: Vec<Vec<f64>>,
    /// By action, how far forwards it takes him.
    strides: Vec<i32>,
    distance: i32,
    room_behind: i32,
}

impl<'a> Drafter<'a> {
    pub fn new(view: View<'a>, by: Player) -> Self {
        let class = view.classes[by];
        let prospects = Prospects::of(view.line, by, class);
        let hurt = 1.0 - view.line.fighters[by].health.fraction();
        let appeals_at = |distance| {
            let appeal = |action| appeal(class, &prospects, hurt, distance, action);
            (0..class.actions.len()).map(appeal).collect()
        };
        Self {
            class,
            appeals: (0..LENGTH).map(appeals_at).collect(),
            prospects,
            strides: class.actions.iter().map(own_move).collect(),
            distance: view.line.distance() as i32,
            room_behind: view.line.room_behind(by),
        }
    }

    /// `start`, with the rest of the energy spent.
    pub fn draft(&self, start: Plan, dice: &mut Dice) -> Plan {
        let drift = DRIFTS[dice.index(DRIFTS.len())];
        let after = |(distance, room): (i32, i32), action: usize| {
            let distance = self.prospects.at(distance, action).distance;
            (
                on_the_line(distance + drift),
                (room + self.strides[action]).max(0),
            )
        };
        let at_first = (on_the_line(self.distance + drift), self.room_behind);
        let mut place = start.iter().copied().fold(at_first, after);
        fill(self.class, start, |affordable| {
            let (distance, room_behind) = place;
            let appeal = |&action: &usize| match self.strides[action] {
                ..0 if room_behind == 0 => 0.0,
                _ => self.appeals[distance as usize][action],
            };
            let chosen = affordable[weighted(affordable.iter().map(appeal), dice)?];
            place = after(place, chosen);
            Some(chosen)
        })
    }

    /// `plan` with one action moved, or swapped for any other.
    pub fn vary(&self, plan: &[usize], dice: &mut Dice) -> Plan {
        let mut plan = plan.to_vec();
        if self.class.actions.is_empty() {
            return plan;
        }
        let removed = (!plan.is_empty()).then(|| plan.remove(dice.index(plan.len())));
        let action = match removed {
            Some(action) if dice.percent(25) => action,
            _ => dice.index(self.class.actions.len()),
        };
        plan.insert(dice.index(plan.len() + 1), action);
        while self.class.cost(&plan) > self.class.energy {
            plan.remove(dice.index(plan.len()));
        }
        self.draft(plan, dice)
    }
}

/// `hurt` is from 0 to 1.
fn appeal(class: &Class, prospects: &Prospects, hurt: f64, distance: i32, action: usize) -> f64 {
    let after = prospects.at(distance, action);
    let harm = 2.0 * after.damage_rate * after.damage_rate;

    let best_here = prospects.best_rate(distance);
    let better_placed = (prospects.best_rate(after.distance) - best_here).max(0.0);
    let closing = if best_here == 0.0 {
        f64::from((distance - after.distance).max(0)) * FOR_EACH_TILE_CLOSED
    } else {
        0.0
    };

    let other = match class.actions[action].effects[0] {
        Effect::Move { .. } if after.distance != distance => ANY_MOVE,
        _ if after.falls_short => 0.0,
        Effect::Heal(_) => HEALING_WHEN_NEAR_DEATH * hurt,
        Effect::Mark { .. } | Effect::Undo => MARK_OR_UNDO,
        Effect::Move { .. } | Effect::Attack { .. } => 0.0,
    };
    harm + better_placed + closing + other
}
