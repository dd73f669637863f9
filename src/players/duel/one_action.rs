//! `smart` against every plan of one action. `ONE_ACTION_GAMES` sets the duels against each.

use super::prospects::Prospects;
use super::spam::{self, Favourite};
use crate::rules::RuleSet;
use crate::rules::dice::Dice;
use crate::rules::duel::{Command, Duel, LENGTH, Phase};
use crate::rules::player::{Ending, Player};

/// Each action from where he stands, from as far as it reaches, and from where it deals most.
pub fn every_plan(duel: &Duel, by: Player) -> Vec<Favourite> {
    let prospects = Prospects::of(duel.line(), by, duel.class(by));
    let mut plans = Vec::new();
    for action in 0..duel.class(by).actions.len() {
        let at = |distance| prospects.at(distance, action);
        let in_range = (1..LENGTH).filter(|&distance| !at(distance).falls_short);
        let best = in_range.clone().max_by(|&a, &b| at(a).damage_rate.total_cmp(&at(b).damage_rate));
        let distances = [Some(LENGTH - 1), in_range.max(), best].into_iter().flatten();
        plans.extend(distances.map(|distance| Favourite { action, distance }));
    }
    plans.dedup();
    plans
}

pub fn smart_wins(mut duel: Duel, smart: Player, against: Favourite, dice: &mut Dice) -> bool {
    let prospects = Prospects::of(duel.line(), smart.other(), duel.class(smart.other()));
    while duel.ending().is_none() {
        let Phase::Planning(me) = duel.phase() else {
            duel.play(Command::Next).unwrap();
            continue;
        };
        let plan = match me == smart {
            true => super::smart::plan(duel.view(me), dice),
            false => spam::repeat(duel.view(me), &prospects, against),
        };
        duel.play(Command::Plan(plan)).unwrap();
        duel.play(Command::Commit).unwrap();
    }
    duel.ending() == Some(Ending::Won(smart))
}
