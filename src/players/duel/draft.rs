//! Making up a plausible plan, on a guess at how the opponent will move.

use super::planning::{fill, on_the_line, project, weighted};
use crate::rules::dice::Dice;
use crate::rules::duel::{Action, Effect, LENGTH, Line, Plan, View, Whom};
use crate::rules::player::Player;

/// How the opponent may change the distance between one action and the next.
const DRIFTS: [i32; 8] = [0, 0, 0, -1, -2, -3, 1, 2];

// The appeal of what deals no damage.
const FOR_EACH_TILE_CLOSED: f64 = 0.3;
const HEALING_WHEN_NEAR_DEATH: f64 = 0.4;
const MARK_OR_UNDO: f64 = 0.2;
const ANY_MOVE: f64 = 0.1;
const LONG_SHOT: f64 = 0.02;

pub fn draft(view: View, by: Player, dice: &mut Dice) -> Plan {
    let actions = &view.classes[by].actions;
    let mut imagined = Imagined {
        line: view.line,
        by,
        best_rates: best_rates(view.line, by, actions),
        distance: view.line.distance() as i32,
        room_behind: view.line.room_behind(by),
    };
    let drift = DRIFTS[dice.index(DRIFTS.len())];
    fill(view.classes[by], |affordable| {
        imagined.distance = on_the_line(imagined.distance + drift);
        let appeal = |&action: &usize| imagined.appeal(&actions[action]);
        let appeals: Vec<f64> = affordable.iter().map(appeal).collect();
        let chosen = affordable[weighted(&appeals, dice)?];
        imagined.take(&actions[chosen]);
        Some(chosen)
    })
}

/// For each distance, the most damage that a point of energy buys there.
fn best_rates(line: &Line, by: Player, actions: &[Action]) -> Vec<f64> {
    let best_at = |distance: i32| {
        let rate = |action| project(line, by, action, distance.max(1)).damage_rate;
        actions.iter().map(rate).fold(0.0, f64::max)
    };
    (0..LENGTH).map(best_at).collect()
}

/// Where the duellist thinks he will be, part of the way through his plan.
struct Imagined<'a> {
    line: &'a Line,
    by: Player,
    best_rates: Vec<f64>,
    distance: i32,
    room_behind: i32,
}

impl Imagined<'_> {
    fn appeal(&self, action: &Action) -> f64 {
        let is_retreat = own_move(&action.effects[0]).is_some_and(|tiles| tiles < 0);
        if is_retreat && self.room_behind <= 0 {
            return 0.0;
        }
        let after = project(self.line, self.by, action, self.distance);
        let harm = 2.0 * after.damage_rate * after.damage_rate;

        let best_here = self.best_rates[self.distance as usize];
        let best_there = self.best_rates[after.distance as usize];
        let better_placed = (best_there - best_here).max(0.0);
        let closing = if best_here == 0.0 {
            f64::from((self.distance - after.distance).max(0)) * FOR_EACH_TILE_CLOSED
        } else {
            0.0
        };

        let hurt = 1.0 - self.line.fighters[self.by].health.fraction();
        let other = match action.effects[0] {
            Effect::Mark { reach, .. } if self.distance as u32 > reach => LONG_SHOT,
            Effect::Heal(_) => HEALING_WHEN_NEAR_DEATH * hurt,
            Effect::Mark { .. } | Effect::Undo => MARK_OR_UNDO,
            Effect::Move { .. } if after.distance != self.distance => ANY_MOVE,
            Effect::Move { .. } | Effect::Attack { .. } => LONG_SHOT,
        };
        harm + better_placed + closing + other
    }

    fn take(&mut self, action: &Action) {
        self.distance = project(self.line, self.by, action, self.distance).distance;
        for tiles in action.effects.iter().filter_map(own_move) {
            self.room_behind = (self.room_behind + tiles).max(0);
        }
    }
}

/// How far forwards `effect` moves the one who acts.
fn own_move(effect: &Effect) -> Option<i32> {
    match *effect {
        Effect::Move {
            whom: Whom::Oneself,
            tiles,
            ..
        } => Some(tiles),
        _ => None,
    }
}
