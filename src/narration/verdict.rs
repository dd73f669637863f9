//! Words for what the solver found.

use super::counted;
use super::look::treasure_name;
use super::obstacle::{obstacle, thing_at};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Price, Tile, Treasure};
use crate::solver::{Ground, Obstacle, PlanAction, Reason, Solution, Verdict};

/// Why a level cannot be won. The `obstacles`, if there are any, say it more exactly than the proof does.
pub fn reason(adventure: &Adventure, reason: Reason, obstacles: &[Obstacle]) -> String {
    let mut clauses = Vec::new();
    if obstacles.is_empty() || reason == Reason::TooFewKeys {
        clauses.push(proven_reason(adventure, reason));
    }
    clauses.extend(obstacles.iter().map(|found| obstacle(adventure, found)));
    clauses.join("; ")
}

fn proven_reason(adventure: &Adventure, reason: Reason) -> String {
    match reason {
        Reason::Dead => "the hero is dead".into(),
        Reason::NoPath(None) => "no path leads to the gateway".into(),
        Reason::NoPath(Some(boss)) => {
            format!("no path leads to the boss, {}", thing_at(adventure, boss))
        }
        Reason::EveryWayFails => "every way was tried, and none wins".into(),
        Reason::TooFewKeys => "there are too few keys for the doors on the way".into(),
        Reason::StoppedBy(pos) if matches!(adventure.crawl().tile(pos), Tile::Door(_)) => {
            format!(
                "the hero gets as far as {}, with too few keys",
                thing_at(adventure, pos)
            )
        }
        Reason::StoppedBy(pos) => format!("the hero gets as far as {}", thing_at(adventure, pos)),
    }
}

/// `winnable on seed 0, ...`
pub fn verdict(adventure: &Adventure, verdict: &Verdict, obstacles: &[Obstacle]) -> String {
    let seed = adventure.seed();
    match verdict {
        Verdict::Winnable(solution) => {
            format!(
                "winnable on seed {seed}, in {}",
                counted(solution.moves.len(), "move")
            )
        }
        Verdict::Unwinnable(why) => {
            format!(
                "unwinnable on seed {seed}: {}",
                reason(adventure, *why, obstacles)
            )
        }
        Verdict::Unknown => {
            format!("unknown on seed {seed}: no win was found, and none could be ruled out")
        }
    }
}

/// `Hexcoil -56, Pike, Boa -0`
pub fn decisions(adventure: &Adventure, solution: &Solution) -> String {
    let steps = solution.steps.iter();
    let words: Vec<String> = steps
        .map(|step| decision(adventure, &step.action))
        .collect();
    words.join(", ")
}

pub(super) fn decision(adventure: &Adventure, action: &PlanAction) -> String {
    match action {
        PlanAction::Fight { enemy, price } => match price {
            Price::Health(lost) => format!("{enemy} -{lost}"),
            Price::Life(_) | Price::Endless => format!("die to {enemy}"),
        },
        PlanAction::Open(Some(Treasure::Weapon(weapon))) => weapon.name.to_string(),
        PlanAction::Open(Some(Treasure::Spell(spell))) => spell.name.to_string(),
        PlanAction::Open(Some(Treasure::Health(amount))) => format!("health +{amount}"),
        PlanAction::Open(Some(Treasure::Mana(amount))) => format!("mana +{amount}"),
        PlanAction::Open(Some(treasure)) => treasure_name(adventure, treasure),
        PlanAction::Open(None) => "empty chest".into(),
        PlanAction::Key => "key".into(),
        PlanAction::Door => "door".into(),
        PlanAction::Swap(spell) => format!("swap for {}", spell.name),
        PlanAction::Yield => "yield".into(),
        PlanAction::Meet { name, .. } => name.to_string(),
        PlanAction::Gateway => "gateway".into(),
        PlanAction::Pull(colour) => format!("{} lever", colour.name()),
        PlanAction::Buy { ware, .. } => format!("buy {}", treasure_name(adventure, ware)),
        PlanAction::Cross(crossing) => {
            let ground = match crossing.ground {
                Ground::Stairs => "stairs",
                Ground::Slope => "slope",
                Ground::Spikes => "spikes",
                Ground::UnderAGaze => "gaze",
            };
            if crossing.toll.is_zero() {
                ground.into()
            } else {
                format!("{ground} -{}", crossing.toll)
            }
        }
    }
}
