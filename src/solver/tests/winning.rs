//! Solving a level, and playing the solution to see that it wins.

use crate::content::moves::Word;
use crate::players::close_encounter;
use crate::rules::adventure::{Adventure, Command};
use crate::rules::crawl::Outcome;
use crate::solver::{Budget, DEFAULT_BUDGET, Solution, Verdict, play_word, solve};

pub fn budget() -> Budget {
    Budget::new(DEFAULT_BUDGET)
}

/// Where `solution` leads, which must be through the gateway.
#[track_caller]
pub fn played(start: &Adventure, solution: &Solution) -> Adventure {
    let mut adventure = start.clone();
    for word in &solution.moves {
        match *word {
            Word::Crawl(command) => _ = adventure.play(&Command::Crawl(command)).unwrap(),
            Word::Auto => close_encounter(&mut adventure),
            Word::OtherWay(_) => play_word(&mut adventure, *word),
            Word::Undo => panic!("a solution has no use for undo"),
        }
    }
    assert_eq!(adventure.crawl().outcome(), Outcome::Won);
    adventure
}

#[track_caller]
pub fn win(start: &Adventure) -> Adventure {
    match solve(start, &budget()) {
        Verdict::Winnable(solution) => played(start, &solution),
        other => panic!(
            "{} on seed {}: {other:?}",
            start.level().title,
            start.seed()
        ),
    }
}
