//! The duellist who closes in, and repeats the attack that deals most for its cost.

use super::planning::{fill, project};
use crate::rules::duel::{Action, Effect, LENGTH, Plan, View, Whom};

/// An action, used from one distance.
struct Favourite {
    action: usize,
    distance: i32,
    damage_rate: f64,
}

pub fn plan(view: View) -> Plan {
    let class = view.classes[view.me];
    let Some(favourite) = favourite(view) else {
        return Plan::new();
    };
    let mut distance = view.line.distance() as i32;
    fill(class, |affordable| {
        let after =
            |action: usize| project(view.line, view.me, &class.actions[action], distance).distance;
        let longest_advance = affordable
            .iter()
            .copied()
            .filter(|&action| is_advance(&class.actions[action]))
            .filter(|&action| after(action) >= favourite.distance)
            .min_by_key(|&action| after(action));
        let chosen = match longest_advance {
            Some(advance) if distance > favourite.distance => advance,
            _ if affordable.contains(&favourite.action) => favourite.action,
            _ => return None,
        };
        distance = after(chosen);
        Some(chosen)
    })
}

fn favourite(view: View) -> Option<Favourite> {
    let mut every_use = Vec::new();
    for (place, action) in view.classes[view.me].actions.iter().enumerate() {
        for distance in 1..LENGTH {
            every_use.push(Favourite {
                action: place,
                distance,
                damage_rate: project(view.line, view.me, action, distance).damage_rate,
            });
        }
    }
    every_use
        .into_iter()
        .max_by(|a, b| a.damage_rate.total_cmp(&b.damage_rate))
}

fn is_advance(action: &Action) -> bool {
    matches!(
        action.effects[..],
        [Effect::Move {
            whom: Whom::Oneself,
            tiles: 1..,
            ..
        }]
    )
}
