//! Instructions for a level on which every walk is free and can be walked back.

use super::exploring::{exact_steps, explore_towards, knows_all_of};
use crate::rules::crawl::{Command, Crawl, Pos, Tile, TileSet};
use crate::rules::points::Points;
use crate::solver::instructions::Instruction;
use crate::solver::solution::{PlanAction, PlanStep, Solution};

pub fn instructions(
    crawl: &Crawl,
    solution: &Solution,
    known: Option<TileSet>,
) -> Vec<Instruction> {
    let mut guide = Guide {
        crawl,
        known,
        needs_exact_mana: solution.needs_exact_mana,
        at: crawl.at(),
        mana: crawl.hero().mana(),
        instructions: Vec::new(),
    };
    for step in solution.opening() {
        if guide.tell(step) == Told::OnlyTheWay {
            break;
        }
    }
    guide.instructions
}

/// How much of a decision the player could be told.
#[derive(PartialEq, Eq)]
enum Told {
    All,
    OnlyTheWay,
}

/// Gives instructions, and keeps track of the player who follows them. Until the last, only he moves.
struct Guide<'a> {
    crawl: &'a Crawl,
    known: Option<TileSet>,
    needs_exact_mana: bool,
    at: Pos,
    /// The least that he can have.
    mana: Points,
    instructions: Vec<Instruction>,
}

impl Guide<'_> {
    fn tell(&mut self, step: &PlanStep) -> Told {
        // A new life begins elsewhere with full mana, so the way there does not matter.
        if step.action == PlanAction::Yield {
            self.instructions.push(Instruction::Yield);
            return Told::All;
        }
        let Some(length) = self.length_of_way_to(step) else {
            let counts = self.must_count_steps(step);
            let way = explore_towards(step, self.at, counts, |pos| self.knows(pos));
            self.instructions.extend(way);
            return Told::OnlyTheWay;
        };
        self.mana = self.mana_after(length);
        if self.must_count_steps(step) {
            self.instructions.extend(exact_steps(&step.walk));
        } else if self.mana < step.mana && self.mana_matters(step) {
            // Resting before the walk comes to the same as resting after it.
            self.instructions.push(Instruction::Rest);
            self.mana = self.full_mana();
        }
        let action = Instruction::for_step(step, self.knows(step.at));
        self.instructions.extend(action);
        self.at = step.from;
        Told::All
    }

    /// The fewest steps that he might take before doing `step`. `None` if he must see more first.
    fn length_of_way_to(&self, step: &PlanStep) -> Option<usize> {
        if !self.knows(step.at) && self.crawl.sees(step.from, step.at) {
            return None;
        }
        if self.must_count_steps(step) {
            let knows_the_walk = knows_all_of(&step.walk, self.at, |pos| self.knows(pos));
            return knows_the_walk.then_some(step.walk.len());
        }
        let is_a_stand = |pos: Pos| match step.command {
            Command::Step(_) => pos.distance(step.at) == 1,
            _ => pos == step.from,
        };
        let mut moved = self.crawl.clone();
        moved.skip_walk_to(self.at);
        let route = moved.route(|pos| self.knows(pos), is_a_stand)?;
        Some(route.len())
    }

    /// Full mana is had by resting, but any other exact amount only by the right number of steps.
    fn must_count_steps(&self, step: &PlanStep) -> bool {
        self.needs_exact_mana && self.mana_matters(step) && step.mana < self.full_mana()
    }

    fn mana_matters(&self, step: &PlanStep) -> bool {
        match self.crawl.tile(step.at) {
            Tile::Enemy(_) | Tile::Challenger(_) => true,
            Tile::Gateway => false,
            _ => self.needs_exact_mana,
        }
    }

    fn mana_after(&self, steps: usize) -> Points {
        let gained = self.crawl.hero().mana_per_step * steps as u32;
        self.full_mana().min(self.mana + gained)
    }

    fn full_mana(&self) -> Points {
        self.crawl.hero().fighter.mana.full()
    }

    fn knows(&self, pos: Pos) -> bool {
        self.known.as_ref().is_none_or(|known| known.contains(pos))
    }
}
