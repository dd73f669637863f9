//! Whether a level's par can be made.

use crate::content::level::place_of_par;
use crate::content::{Problem, Source};
use crate::rules::adventure::Adventure;
use crate::solver::{self, Budget, Solution};

/// A warning, if it is proven that no win makes par.
pub fn warning(
    file: &Source,
    start: &Adventure,
    known: &Solution,
    budget: &Budget,
) -> Option<Problem> {
    let par = start.level().par?;
    // The loader has warned of a par above full health.
    if known.health >= par || par > start.level().hero.fighter.health.full() {
        return None;
    }
    let best = solver::proven_best_finish(start, budget)?;
    if best >= par {
        return None;
    }
    let seed = start.seed();
    let message =
        format!("par {par} cannot be made: on seed {seed}, no win has more than {best} health");
    let help = "`par` is the health left at the gateway: lower it";
    Some(Problem::at(file, place_of_par(file)?, message).help(help))
}
