//! A duel against a rival with a plan.
//!
//! Beams look for a good win. Then full sweeps try to prove, in turn, that there is no win, that
//! there is no better one, and that the duel can end in no other way.

mod ceiling;
mod ledger;
mod moment;
mod seen;
mod sweep;
#[cfg(test)]
mod tests;

use super::allowance::Allowance;
use super::findings::Findings;
use crate::players::duel::nothing_but;
use crate::rules::RuleSet;
use crate::rules::duel::{Duel, Plan};
use crate::rules::player::Ending;
use ledger::{Ledger, Opening, Stop};
use moment::{HERO, Moment, Pairing};
use seen::Aim;
use sweep::{Beam, Sweep};

const NARROWEST_BEAM: usize = 3;
const WIDEST_BEAM: usize = 100_000;
/// Beams take turns to be bold and careful.
const CAUTIONS: [f64; 2] = [1.0, 3.0];

pub fn search(duel: &Duel, allowance: &mut Allowance) -> Findings {
    let openings = Opening::all_from(duel);
    let mut ledger = Ledger::new(duel, allowance);
    if let [opening] = &openings[..]
        && let Some(ending) = opening.duel.ending()
    {
        let health = opening.duel.line().fighters[HERO].health.now();
        _ = ledger.note(opening, (ending, health), Vec::new);
        return ledger.into_findings().whole();
    }
    if settle_the_best(&openings, &mut ledger) == Err(Stop::OutOfStates) {
        return ledger.into_findings();
    }
    // Only a small duel has few enough endings, so little is risked on listing them.
    ledger.ration(8);
    let list = |opening| {
        Sweep::new(opening, Aim::EveryEnding, None)
            .run(&mut ledger)
            .is_ok()
    };
    if openings.iter().all(list) {
        ledger.into_findings().whole()
    } else {
        ledger.into_findings().unbeaten()
    }
}

/// Unless the states run out, there is no better win than the ledger's, and none if it has none.
fn settle_the_best(openings: &[Opening], ledger: &mut Ledger) -> Result<(), Stop> {
    ledger.ration(2);
    unless_flawless(look_for_a_win(openings, ledger))?;
    if !ledger.has_a_win() {
        ledger.ration(2);
        unless_flawless(
            openings
                .iter()
                .try_for_each(|opening| hold_out(opening, ledger)),
        )?;
    }
    ledger.ration(1);
    let mut hopeful = Vec::new();
    for opening in openings {
        if !ledger.has_a_win() {
            Sweep::new(opening, Aim::AnyWin, None).run(ledger)?;
        }
        if ledger.has_a_win() {
            hopeful.push(opening);
        }
    }
    for opening in hopeful {
        Sweep::new(opening, Aim::BestWin, None).run(ledger)?;
    }
    Ok(())
}

/// A part of the search that has used up its ration leaves the rest to go on.
fn unless_flawless(outcome: Result<(), Stop>) -> Result<(), Stop> {
    match outcome {
        Err(Stop::Flawless) => outcome,
        Ok(()) | Err(Stop::OutOfStates) => Ok(()),
    }
}

/// Ever wider beams, until one is wide enough to miss no win.
fn look_for_a_win(openings: &[Opening], ledger: &mut Ledger) -> Result<(), Stop> {
    let widths = std::iter::successors(Some(NARROWEST_BEAM), |width| Some(width * 2));
    let widths = widths.take_while(|&width| width <= WIDEST_BEAM);
    let mut open: Vec<&Opening> = openings.iter().collect();
    for (width, caution) in widths.zip(CAUTIONS.into_iter().cycle()) {
        for opening in std::mem::take(&mut open) {
            let beam = Beam { width, caution };
            let missed_nothing = Sweep::new(opening, Aim::AnyWin, Some(beam)).run(ledger)?;
            if !missed_nothing {
                open.push(opening);
            }
        }
    }
    Ok(())
}

/// A line for when there is no win, and a draw if one comes easily: each round, he repeats
/// whichever action leaves him the most health.
fn hold_out(opening: &Opening, ledger: &mut Ledger) -> Result<(), Stop> {
    let (pairing, mut moment) = Pairing::of(&opening.duel);
    let class = pairing.classes[HERO];
    let repeats = (0..class.actions.len()).map(|action| nothing_but(class, action));
    let choices: Vec<Plan> = repeats.chain([Plan::new()]).collect();
    let actions: usize = choices.iter().map(|plan| 1 + plan.len()).sum();
    let mut plans = Vec::new();
    loop {
        if let Some(ending) = moment.ending() {
            return ledger.note(opening, (ending, moment.health(HERO)), || plans);
        }
        ledger.spend(pairing.cost_of_a_step(&moment) * actions as u64)?;
        let worth = |(_, after): &(&Plan, Moment)| {
            (
                after.ending() == Some(Ending::Won(HERO)),
                after.health(HERO),
            )
        };
        let outcomes = choices
            .iter()
            .map(|plan| (plan, pairing.play_round(&moment, plan)));
        let (plan, after) = outcomes
            .max_by_key(worth)
            .expect("he can always stand still");
        plans.push(plan.clone());
        moment = after;
    }
}
