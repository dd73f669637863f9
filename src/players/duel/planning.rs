//! What every way of planning a round needs.

use crate::rules::dice::Dice;
use crate::rules::duel::{Action, Class, Effect, LENGTH, Line, Plan};
use crate::rules::player::Player;

/// What an action would do, if the opponent stood still.
pub struct Projection {
    /// For each point of energy.
    pub damage_rate: f64,
    /// Between the two, afterwards.
    pub distance: i32,
}

/// Queues actions until the energy is gone or `pick` has no more to add.
pub fn fill(class: &Class, mut pick: impl FnMut(&[usize]) -> Option<usize>) -> Plan {
    let mut plan = Plan::new();
    let mut affordable: Vec<usize> = (0..class.actions.len()).collect();
    loop {
        let energy_left = class.energy - class.cost(&plan);
        affordable.retain(|&action| class.actions[action].cost <= energy_left);
        match pick(&affordable) {
            Some(action) => plan.push(action),
            None => return plan,
        }
    }
}

pub fn project(line: &Line, by: Player, action: &Action, mut distance: i32) -> Projection {
    let mut damage = 0.0;
    for effect in &action.effects {
        match effect {
            Effect::Move { tiles, reach, .. } if distance as u32 <= *reach => {
                distance = on_the_line(distance - tiles);
            }
            Effect::Attack { percents, piercing } => {
                if let Some(hit) = line.damage(by, percents, *piercing, distance as u32) {
                    damage += hit.approximate();
                }
            }
            _ => {}
        }
    }
    Projection {
        damage_rate: damage / f64::from(action.cost),
        distance,
    }
}

/// The nearest distance that two duellists can be apart.
pub fn on_the_line(distance: i32) -> i32 {
    distance.clamp(1, LENGTH - 1)
}

/// A place in `weights`, each as likely as its weight. `None` if they are all 0.
pub fn weighted(weights: &[f64], dice: &mut Dice) -> Option<usize> {
    const GRAINS: u32 = 1 << 20;
    let total: f64 = weights.iter().sum();
    let mut left = total * dice.below(GRAINS.into()) as f64 / f64::from(GRAINS);
    for (place, weight) in weights.iter().enumerate() {
        left -= weight;
        if left < 0.0 {
            return Some(place);
        }
    }
    None
}
