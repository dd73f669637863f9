//! Whether a level's par can be made, and its medal won.

use std::cell::LazyCell;
use std::ops::Range;

use crate::content::level::place_of_value;
use crate::content::{Problem, Problems, Source, place_in_a_pack_file};
use crate::rules::adventure::Adventure;
use crate::solver::{self, Budget, Solution};

/// The files that can set a level's par and medal.
pub struct Setters<'a> {
    pub level: &'a Source,
    pub pack: Option<&'a Source>,
}

impl Setters<'_> {
    /// Where the value that counts is written.
    fn place_of(&self, key: &'static str) -> Option<(&Source, Range<usize>)> {
        let in_the_pack = |pack| Some((pack, place_in_a_pack_file(pack, self.level, key)?));
        let in_the_level = || Some((self.level, place_of_value(self.level, key)?));
        self.pack.and_then(in_the_pack).or_else(in_the_level)
    }
}

/// A warning for each of the two that is proven to be out of reach.
pub fn warnings(
    setters: &Setters,
    start: &Adventure,
    known: &Solution,
    loader_warnings: &Problems,
    budget: &Budget,
) -> Vec<Problem> {
    let best = LazyCell::new(|| solver::proven_best_finish(start, budget));
    let warning = |key, goal: Option<_>| {
        let goal = goal.filter(|&goal| known.health < goal)?;
        let (file, span) = setters.place_of(key)?;
        // The loader warns of a par above full health, where nothing can take him past it.
        let place = Problem::at(file, span.clone(), "").place;
        let is_of_it = |warning: &&Problem| warning.file == *file.name && warning.place == place;
        if loader_warnings.shown().iter().any(is_of_it) {
            return None;
        }
        let (best, seed) = (best.filter(|&best| best < goal)?, start.seed());
        let message = format!(
            "{key} {goal} cannot be made: on seed {seed}, no win has more than {best} health"
        );
        let help = format!("`{key}` is the health left at the gateway: lower it");
        Some(Problem::at(file, span, message).help(help))
    };
    let level = start.level();
    let warnings = [warning("par", level.par), warning("medal", level.medal)];
    warnings.into_iter().flatten().collect()
}
