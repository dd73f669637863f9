//! Solutions from what is already written down: a list of moves, or the decisions of an earlier plan.

use super::budget::Budget;
use super::closing::close;
use super::decision::{Decision, Resting};
use super::graph::suits_a_graph;
use super::solution::{PlanStep, Solution};
use super::walker::Walker;
use crate::content::moves::Word;
use crate::rules::adventure::{self, Adventure, Refusal};
use crate::rules::crawl::{Command, Outcome, Pos};

impl Solution {
    /// `None` unless `moves` win from `start`, with no refusal or undo. Any after the win are dropped.
    pub fn from_moves(start: &Adventure, moves: Vec<Word>) -> Option<Self> {
        let budget = Budget::new(u64::MAX);
        let mut walker = Walker::new(start, &budget);
        let way_at = |place: usize| moves.get(place).and_then(|word| word.rank()).unwrap_or(0);
        walker.close_any_encounter(way_at(0))?;
        let mut awaits_auto = walker.has_just_played_auto();
        for (place, &word) in moves.iter().enumerate() {
            match word {
                _ if walker.crawl().outcome() == Outcome::Won => break,
                Word::Crawl(_) if awaits_auto => return None,
                Word::Crawl(command) => {
                    walker.play_by(command, way_at(place + 1))?;
                    awaits_auto = walker.has_just_played_auto();
                }
                Word::Auto | Word::OtherWay(_) => awaits_auto = false,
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
    for step in steps {
        let decision = Decision::new(step.from, step.command).by_way(step.way);
        walker.follow(decision, Resting::BeforeEachDecision)?;
    }
    walker.finish()
}

/// This is the easier to tell, since no steps need counting.
fn rested(start: &Adventure, steps: &[PlanStep], budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(start, budget);
    for step in steps {
        walker.walk_freely_to(step.from)?;
        walker.rest_if_he_can()?;
        walker.play_by(step.command, step.way)?;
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
        walker.play_by(step.command, step.way)?;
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
    _ = try_word(adventure, word);
}

/// An `auto` with no encounter open is allowed, and does nothing.
pub(super) fn try_word(adventure: &mut Adventure, word: Word) -> Result<(), Refusal> {
    if let Word::Crawl(command) = word {
        adventure.play(&adventure::Command::Crawl(command))?;
    } else if let Some(way) = word.rank() {
        let mut after = adventure.clone();
        close(&mut after, way, &Budget::new(u64::MAX))?;
        *adventure = after;
    }
    Ok(())
}

/// `win`, with `auto` for each other way through an encounter that it does as well without.
pub(super) fn preferring_auto(start: &Adventure, mut win: Solution, budget: &Budget) -> Solution {
    for place in (0..win.moves.len()).take_while(|_| !budget.is_called_off()) {
        if let Some(Word::OtherWay(_)) = win.moves.get(place) {
            let mut moves = win.moves.clone();
            moves[place] = Word::Auto;
            let plainer = Solution::from_moves(start, moves);
            if let Some(plainer) = plainer.filter(|plainer| !win.is_better_than(plainer)) {
                win = Solution {
                    needs_exact_mana: win.needs_exact_mana,
                    ..plainer
                };
            }
        }
    }
    win
}
