//! Words for a hint.

use super::crawl::bearing;
use super::look::cost;
use super::{Line, Tone, counted};
use crate::rules::crawl::{Direction, Pos, Price};
use crate::solver::{AutoResult, Instruction, Thing};

pub fn already_won() -> Line {
    Tone::Good.says("Hint: the level is already won.")
}

/// For a hero who stands `here`.
pub fn next(here: Pos, instructions: &[Instruction]) -> Line {
    let clauses: Vec<String> = instructions.iter().map(|one| clause(here, one)).collect();
    let mut text = format!("Hint: this can be won. Next, {}.", clauses.join(", then "));
    if instructions
        .iter()
        .any(|one| leads_elsewhere_first(here, one))
    {
        text += " All places are counted from where you stand now.";
    }
    Tone::Good.says(text)
}

/// `winnable_ago` is in moves.
pub fn lost(winnable_ago: Option<usize>) -> Line {
    let before = way_back(winnable_ago);
    Tone::Bad.says(format!("Hint: this position is lost. {before}"))
}

/// `winnable_ago` is in moves.
pub fn undecided(winnable_ago: Option<usize>) -> Line {
    let now = "the search cannot tell: it found no sure win from here, though there may be one";
    Tone::Bad.says(format!("Hint: {now}. {}", way_back(winnable_ago)))
}

fn way_back(winnable_ago: Option<usize>) -> String {
    match winnable_ago {
        Some(moves) => format!("It was still winnable {} ago.", counted(moves, "move")),
        None => "No earlier position was found winnable; the menu can restart the level.".into(),
    }
}

/// Whether he has moved by the time of the next instruction.
fn leads_elsewhere_first(here: Pos, instruction: &Instruction) -> bool {
    match instruction {
        Instruction::ExactSteps(_) => true,
        Instruction::Swap { at, .. } => *at != here,
        _ => false,
    }
}

fn clause(here: Pos, instruction: &Instruction) -> String {
    let place = |pos: &Pos| bearing(here, *pos);
    let tile = |pos: &Pos| {
        if *pos == here {
            "here".to_owned()
        } else {
            format!("the tile {}", place(pos))
        }
    };
    match instruction {
        Instruction::Rest => "rest".into(),
        Instruction::ExactSteps(steps) => {
            let steps: Vec<String> = steps.iter().map(Direction::to_string).collect();
            format!("take just these steps and no rest ({})", steps.join(" "))
        }
        Instruction::Swap { spell, at } => format!("swap your spell for {spell} ({})", place(at)),
        Instruction::Explore { to, onwards } => {
            format!("explore: walk to {} and look {onwards}", tile(to))
        }
        Instruction::StepOnto { thing, at } => match thing {
            Thing::Chest => format!("open the chest {}", place(at)),
            Thing::Key => format!("pick up the key {}", place(at)),
            Thing::Door => format!("open the door {}", place(at)),
            Thing::Gateway => format!("walk to the gateway, {}", place(at)),
        },
        Instruction::WalkInto { enemy, at, price } => {
            format!("walk into {enemy} ({}); {}", place(at), outcome(*price))
        }
        Instruction::Cast {
            enemy,
            at,
            from,
            price,
        } => {
            format!(
                "cast at {enemy} ({}) from {}; {}",
                place(at),
                tile(from),
                outcome(*price)
            )
        }
        Instruction::CastUnseen { from, towards } => {
            format!("cast {towards} into the dark from {}", tile(from))
        }
        Instruction::Meet { name, at } => format!("go to {name} ({})", place(at)),
        Instruction::Auto(result) => auto(*result).into(),
        Instruction::Yield => "yield this life, from the menu".into(),
    }
}

fn outcome(price: Price) -> String {
    match price {
        Price::Life(_) => format!("it {}, but your next life can win", cost(price)),
        Price::Health(_) | Price::Endless => format!("it {}", cost(price)),
    }
}

fn auto(result: AutoResult) -> &'static str {
    match result {
        AutoResult::Wins => "choose auto, which wins it",
        AutoResult::DoesNotWin => {
            "choose auto, which does not win this time but keeps the level winnable"
        }
        AutoResult::ChoosesWhoLeaves => "choose auto, which picks who leaves the party",
    }
}
