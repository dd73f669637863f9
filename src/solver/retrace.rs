//! Solutions from what is already written down: a list of moves, or the decisions of an earlier plan.

use super::budget::Budget;
use super::decision::{Decision, Resting};
use super::method::suits_a_graph;
use super::solution::{PlanStep, Solution};
use super::walker::Walker;
use crate::content::moves::Word;
use crate::players::close_encounter;
use crate::rules::adventure::{self, Adventure};
use crate::rules::crawl::{Command, Outcome, Pos};

impl Solution {
    /// `None` unless `moves` win from `start`, with no refusal or undo. Any after the win are dropped.
    pub fn from_moves(start: &Adventure, moves: Vec<Word>) -> Option<Self> {
        let budget = Budget::new(u64::MAX);
        let mut walker = Walker::new(start, &budget);
        walker.close_any_encounter();
        let mut awaits_auto = walker.has_just_played_auto();
        for word in moves {
            match word {
                _ if walker.crawl().outcome() == Outcome::Won => break,
                Word::Crawl(_) if awaits_auto => return None,
                Word::Crawl(command) => {
                    walker.play(command)?;
                    awaits_auto = walker.has_just_played_auto();
                }
                Word::Auto => awaits_auto = false,
                Word::Undo => return None,
            }
        }
        walker.finish_as_played()
    }
}

/// The solution that `steps` make from `start`, if they win from there. Walks and rests are made anew.
pub fn replay(start: &Adventure, steps: &[PlanStep], budget: &Budget) -> Option<Solution> {
    if suits_a_graph(start.crawl()) {
        return over_floor(start, steps, budget);
    }
    Solution::better_of(
        rested(start, steps, budget),
        as_planned(start, steps, budget),
    )
}

fn over_floor(start: &Adventure, steps: &[PlanStep], budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(start, budget);
    for &PlanStep { from, command, .. } in steps {
        walker.follow(Decision { from, command }, Resting::BeforeEachDecision)?;
    }
    walker.finish()
}

/// This is the easier to tell, since no steps need counting.
fn rested(start: &Adventure, steps: &[PlanStep], budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(start, budget);
    for step in steps {
        walker.walk_freely_to(step.from)?;
        walker.rest_if_he_can()?;
        walker.play(step.command)?;
    }
    walker.finish_as_played()
}

/// With the plan's own walks where they fit, and its own rests.
fn as_planned(start: &Adventure, steps: &[PlanStep], budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(start, budget);
    for step in steps {
        let walk = step.walk.iter().copied();
        if walk.clone().fold(walker.crawl().at(), Pos::step) == step.from {
            for towards in walk {
                walker.play(Command::Step(towards))?;
            }
        }
        walker.walk_freely_to(step.from)?;
        if walker.crawl().hero().mana() < step.mana {
            walker.rest_if_he_can()?;
        }
        walker.play(step.command)?;
    }
    walker.finish_as_played()
}

/// Where `moves` lead.
pub fn played(start: &Adventure, moves: &[Word]) -> Adventure {
    let mut adventure = start.clone();
    for &word in moves {
        play_word(&mut adventure, word);
    }
    adventure
}

/// One move of a solution. If it is refused, nothing happens.
pub fn play_word(adventure: &mut Adventure, word: Word) {
    match word {
        Word::Crawl(command) => _ = adventure.play(&adventure::Command::Crawl(command)),
        Word::Auto => close_encounter(adventure),
        Word::Undo => {}
    }
}
