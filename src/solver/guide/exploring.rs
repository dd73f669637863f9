//! Leading the player along a solution's own walk, for as long as he knows it.

use crate::rules::crawl::{Command, Direction, Pos};
use crate::solver::instructions::Instruction;
use crate::solver::solution::PlanStep;

/// He stands at `from`, and cannot be told `step` until he has seen more.
pub fn explore_towards(
    step: &PlanStep,
    from: Pos,
    must_count_steps: bool,
    knows: impl Fn(Pos) -> bool,
) -> Vec<Instruction> {
    let known_part = known_part_of(&step.walk, from, knows);
    let to = known_part.iter().copied().fold(from, Pos::step);
    let onwards = match (step.walk.get(known_part.len()), step.command) {
        (Some(&towards), _) | (None, Command::Step(towards) | Command::Cast(Some(towards))) => {
            towards
        }
        (None, _) => unreachable!("what is done on a known tile to that tile can be told"),
    };
    let mut instructions = Vec::new();
    if must_count_steps {
        instructions.extend(exact_steps(known_part));
    }
    instructions.push(Instruction::Explore { to, onwards });
    instructions
}

/// `None` if there is no step to take.
pub fn exact_steps(walk: &[Direction]) -> Option<Instruction> {
    (!walk.is_empty()).then(|| Instruction::ExactSteps(walk.to_vec()))
}

pub fn knows_all_of(walk: &[Direction], from: Pos, knows: impl Fn(Pos) -> bool) -> bool {
    known_part_of(walk, from, knows).len() == walk.len()
}

fn known_part_of(walk: &[Direction], from: Pos, knows: impl Fn(Pos) -> bool) -> &[Direction] {
    let mut at = from;
    for (taken, &towards) in walk.iter().enumerate() {
        at = at.step(towards);
        if !knows(at) {
            return &walk[..taken];
        }
    }
    walk
}
