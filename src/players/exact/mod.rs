//! Contests with no dice and nothing hidden, searched in full. `auto`, hints, price tags and the
//! solver all ask here.
//!
//! Each kind of exact contest has a file with one search, an arm in [`search`] and an arm in
//! [`is_exact`]. Every search keeps this contract:
//!
//! - It starts from any moment of the contest, whoever is up, and not only from the first.
//! - It depends on nothing but the contest and the allowance, so that `check` and `run` agree.
//! - It calls [`Allowance::spend`] for each state that it makes, and stops when that says no.
//! - It gives [`Findings::note`] each finished contest that it reaches: lost and drawn ones too,
//!   and wins that are worse than the best, since the map may need any of them.
//! - It calls [`Findings::whole`] only if no other [`Upshot`] can be reached. A level is called
//!   unwinnable on the strength of that, so a search that prunes by a guess must not.
//!   One that has only ruled out a better win calls [`Findings::unbeaten`].
//! - It looks for a good win first, since on a large contest the allowance runs out.

mod allowance;
mod battle;
#[cfg(test)]
pub mod everything;
mod findings;
mod plan;
pub(super) mod riddle;

pub use allowance::Allowance;
pub use findings::{Findings, Line, Upshot};

use crate::rules::adventure::{Adventure, Contest};
use crate::rules::battle::Tactics;
use crate::rules::crawl::Pos;
use crate::rules::dice::Dice;

/// Whether [`search`] has an answer for `contest`. It costs nothing to ask.
pub fn is_exact(contest: &Contest) -> bool {
    match contest {
        Contest::Battle(battle) => battle.field().tactics() == Tactics::Open,
        Contest::Duel(duel) => duel.terms().has_a_routine(),
        Contest::Cards(table) => table.is_a_riddle(),
    }
}

/// Whether the challenger on `pos`, if there is one, plays an exact contest.
pub fn is_exact_at(adventure: &Adventure, pos: Pos) -> bool {
    let encounter = adventure.encounter_at(pos);
    let contest = encounter.and_then(|encounter| adventure.contest_with(encounter, Dice::new(0)));
    contest.is_some_and(|contest| is_exact(&contest))
}

/// The ways that `contest` can end from here. `None` if it has dice or hides something.
pub fn search(contest: &Contest, allowance: &mut Allowance) -> Option<Findings> {
    is_exact(contest).then(|| match contest {
        Contest::Battle(open) => battle::search(open, allowance),
        Contest::Duel(duel) => plan::search(duel, allowance),
        Contest::Cards(table) => riddle::search(table, allowance),
    })
}
