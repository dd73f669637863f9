//! Words for what the solver found.

use super::look::treasure_name;
use super::{counted, listed};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Pos, Price, Tile, Treasure};
use crate::solver::{Explanation, Ground, PlanAction, Reason, Solution, Verdict};

fn name_of(adventure: &Adventure, pos: Pos) -> &str {
    let crawl = adventure.crawl();
    if let Some(enemy) = crawl.enemy(pos) {
        &enemy.name
    } else if let Some(encounter) = adventure.encounter_at(pos) {
        &encounter.name
    } else if matches!(crawl.tile(pos), Tile::Door(_)) {
        "the door"
    } else if matches!(crawl.tile(pos), Tile::Gate { .. }) {
        "the gate"
    } else if matches!(crawl.tile(pos), Tile::Spikes(_)) {
        "the spikes"
    } else {
        "the gateway"
    }
}

/// Counted from 1.
fn place(pos: Pos) -> String {
    format!("row {}, column {}", pos.row + 1, pos.column + 1)
}

fn thing_at(adventure: &Adventure, pos: Pos) -> String {
    format!("{} at {}", name_of(adventure, pos), place(pos))
}

pub fn reason(adventure: &Adventure, reason: Reason) -> String {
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
pub fn verdict(adventure: &Adventure, verdict: &Verdict) -> String {
    let seed = adventure.seed();
    match verdict {
        Verdict::Winnable(solution) => {
            format!(
                "winnable on seed {seed}, in {}",
                counted(solution.moves.len(), "move")
            )
        }
        Verdict::Unwinnable(why) => {
            format!("unwinnable on seed {seed}: {}", reason(adventure, *why))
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

fn decision(adventure: &Adventure, action: &PlanAction) -> String {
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

pub fn explanation(adventure: &Adventure, explanation: &Explanation) -> Vec<String> {
    let Explanation {
        best,
        skippable,
        undecided,
        ..
    } = explanation;
    let par = match adventure.level().par {
        Some(par) => format!(" (par is {par})"),
        None => String::new(),
    };
    let rush = wins_or_loses(explanation.rush_wins);
    let cheapest = wins_or_loses(explanation.cheapest_fight_wins);
    let mut lines = vec![
        format!("decisions: {}", decisions(adventure, best)),
        format!("best finishing health found: {}{par}", best.health),
        format!("rushing the gateway {rush}"),
        format!("always taking the cheapest fight {cheapest}"),
        format!("can be skipped: {}", enemies(adventure, skippable)),
    ];
    if !undecided.is_empty() {
        let undecided = enemies(adventure, undecided);
        lines.push(format!("no way round was found for: {undecided}"));
    }
    lines
}

fn wins_or_loses(wins: bool) -> &'static str {
    if wins { "wins" } else { "loses" }
}

fn enemies(adventure: &Adventure, places: &[Pos]) -> String {
    if places.is_empty() {
        return "no enemy".into();
    }
    let named = |&pos: &Pos| format!("{} ({})", name_of(adventure, pos), place(pos));
    listed(places.iter().map(named))
}
