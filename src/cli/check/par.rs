//! Whether a level's par can be made.

use crate::content::level::place_of_par;
use crate::content::{Problem, Problems, Source};
use crate::rules::adventure::Adventure;
use crate::solver::{self, Budget, Solution};

/// A warning, if it is proven that no win makes par.
pub fn warning(
    file: &Source,
    start: &Adventure,
    known: &Solution,
    loader_warnings: &Problems,
    budget: &Budget,
) -> Option<Problem> {
    let par = start.level().par?;
    let span = place_of_par(file)?;
    // The loader warns of a par above full health, where nothing can take him past it.
    let place = Problem::at(file, span.clone(), "").place;
    let is_of_par = |warning: &&Problem| warning.file == *file.name && warning.place == place;
    if known.health >= par || loader_warnings.shown().iter().any(is_of_par) {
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
    Some(Problem::at(file, span, message).help(help))
}
