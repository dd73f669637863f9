//! The duellist who closes in, and repeats one action.

use super::planning::{fill, is_a_step, own_move};
use super::prospects::Prospects;
use crate::rules::duel::{LENGTH, Plan, View};

/// An action, and the distance from which it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Favourite {
    pub action: usize,
    pub distance: i32,
}

/// Repeats the attack that deals most for its cost.
pub fn plan(view: View) -> Plan {
    let class = view.classes[view.me];
    let prospects = Prospects::of(view.line, view.me, class);
    let rate = |it: &Favourite| prospects.at(it.distance, it.action).damage_rate;
    let best = (0..class.actions.len())
        .flat_map(|action| (1..LENGTH).map(move |distance| Favourite { action, distance }))
        .max_by(|one, other| rate(one).total_cmp(&rate(other)));
    best.map_or(Plan::new(), |favourite| repeat(view, &prospects, favourite))
}

/// Walks up to the distance of `favourite`, and spends the rest on its action.
pub fn repeat(view: View, prospects: &Prospects, favourite: Favourite) -> Plan {
    let class = view.classes[view.me];
    let is_an_advance = |action: usize| {
        let action = &class.actions[action];
        is_a_step(action) && own_move(action) > 0
    };
    let mut distance = view.line.distance() as i32;
    fill(class, Plan::new(), |affordable| {
        let after = |action: usize| prospects.at(distance, action).distance;
        let longest_advance = affordable
            .iter()
            .copied()
            .filter(|&action| is_an_advance(action) && after(action) >= favourite.distance)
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
