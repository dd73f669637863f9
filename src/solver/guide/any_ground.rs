//! Instructions for any level. They bring the player to each decision just as the solution comes to it.

use super::exploring::{exact_steps, explore_towards, knows_all_of};
use crate::rules::RuleSet;
use crate::rules::crawl::{Command, Crawl, Pos, Tile, TileSet};
use crate::solver::instructions::Instruction;
use crate::solver::paths::{Paths, free_step};
use crate::solver::solution::{PlanAction, PlanStep, Solution};

pub fn instructions(
    crawl: &Crawl,
    solution: &Solution,
    known: Option<TileSet>,
) -> Vec<Instruction> {
    let mut guide = Guide {
        crawl: crawl.clone(),
        known,
        instructions: Vec::new(),
    };
    for step in solution.opening() {
        // A new life begins elsewhere with full mana, so the way there does not matter.
        if step.action == PlanAction::Yield {
            guide.instructions.push(Instruction::Yield);
            break;
        }
        if !guide.can_tell(step) {
            let counts = guide.must_count_steps(step);
            let way = explore_towards(step, guide.crawl.at(), counts, |pos| guide.knows(pos));
            guide.instructions.extend(way);
            break;
        }
        guide.tell(step);
        // Stairs may lead to what he has not seen.
        if guide.follow(step).is_none() || !guide.knows(guide.crawl.at()) {
            break;
        }
    }
    guide.instructions
}

/// Gives instructions, and plays them.
struct Guide {
    crawl: Crawl,
    known: Option<TileSet>,
    instructions: Vec<Instruction>,
}

impl Guide {
    fn tell(&mut self, step: &PlanStep) {
        if self.must_count_steps(step) {
            self.instructions.extend(exact_steps(&step.walk));
        } else {
            self.tell_rest_and_side(step);
        }
        let action = Instruction::for_step(step, self.knows(step.at));
        self.instructions.extend(action);
    }

    fn tell_rest_and_side(&mut self, step: &PlanStep) {
        let must_rest = self.may_arrive_short_of_mana(step);
        let rests_first = must_rest && self.crawl.can_pace();
        let rests_there = must_rest && !rests_first;
        if rests_first {
            self.instructions.push(Instruction::Rest);
        }
        if step.from != self.crawl.at() && (rests_there || self.side_matters(step)) {
            self.instructions.push(Instruction::WalkTo(step.from));
        }
        // The solution gets more mana than the shortest walk gives, so it has room to pace there.
        if rests_there {
            self.instructions.push(Instruction::Rest);
        }
    }

    fn follow(&mut self, step: &PlanStep) -> Option<()> {
        for &towards in &step.walk {
            self.crawl.play(Command::Step(towards)).ok()?;
        }
        if self.crawl.hero().mana() < step.mana {
            self.crawl.play(Command::Rest).ok()?;
        }
        self.crawl.play(step.command).ok().map(drop)
    }

    /// Whether he has seen enough.
    fn can_tell(&self, step: &PlanStep) -> bool {
        if !self.knows(step.at) && self.crawl.sees(step.from, step.at) {
            return false;
        }
        if self.must_count_steps(step) {
            return knows_all_of(&step.walk, self.crawl.at(), |pos| self.knows(pos));
        }
        self.steps_to(|pos| pos == step.from).is_some()
    }

    /// Full mana is had by resting, but any other exact amount only by the right number of steps.
    fn must_count_steps(&self, step: &PlanStep) -> bool {
        let hero = self.crawl.hero();
        !hero.mana_per_step.is_zero()
            && step.mana < hero.fighter.mana.full()
            && step.action != PlanAction::Gateway
    }

    fn may_arrive_short_of_mana(&self, step: &PlanStep) -> bool {
        let takes_any_side = matches!(step.command, Command::Step(_)) && self.crawl.can_pace();
        let is_a_stand =
            |pos: Pos| pos == step.from || (takes_any_side && pos.neighbours().contains(&step.at));
        let steps = self.steps_to(is_a_stand).unwrap_or(0);
        step.action != PlanAction::Gateway
            && (steps as u64) < self.crawl.hero().steps_to_full_mana()
    }

    /// Whether he has another side to come at it from, where it might go differently.
    fn side_matters(&self, step: &PlanStep) -> bool {
        if !matches!(step.command, Command::Step(_)) {
            return false;
        }
        let crawl = &self.crawl;
        let depends_on_the_side = match crawl.tile(step.at) {
            // He stays where he is, or the step may be refused.
            Tile::Lever(_) | Tile::Challenger(_) | Tile::Slope(_) => true,
            Tile::Enemy(kind) => crawl.map().enemy_kind(kind).becomes.is_some(),
            _ => false,
        };
        // Where he could not rest first, he counts on the mana of the walk to this very side.
        let counts_on_the_walk = !crawl.can_pace() && crawl.hero().steps_to_full_mana() > 0;
        let is_another = |side: Pos| side != step.from && step.at.neighbours().contains(&side);
        crawl.at().distance(step.at) <= 1
            || ((depends_on_the_side || counts_on_the_walk) && self.steps_to(is_another).is_some())
    }

    /// The fewest that cost nothing, over what he knows. Travel takes no more.
    fn steps_to(&self, is_goal: impl Fn(Pos) -> bool) -> Option<usize> {
        let crawl = &self.crawl;
        let step = |from, towards| {
            let lands = free_step(crawl, from, towards)?;
            (self.knows(from.step(towards)) && self.knows(lands)).then_some(lands)
        };
        let way = Paths::spread(crawl, [crawl.at()], step, &is_goal).way_to(&is_goal)?;
        Some(way.len())
    }

    fn knows(&self, pos: Pos) -> bool {
        self.known.as_ref().is_none_or(|known| known.contains(pos))
    }
}
