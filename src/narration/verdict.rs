//! Words for what the solver found.

use super::crawl::bearing;
use super::look::{cost, treasure_name};
use super::{counted, listed};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Pos, Price, Tile, Treasure};
use crate::solver::{Explanation, PlanAction, PlanStep, Reason, Solution, Verdict};

/// A thing and its place on the map, counted from 1.
fn thing_at(adventure: &Adventure, pos: Pos) -> String {
    let crawl = adventure.crawl();
    let name = match (crawl.enemy(pos), adventure.encounter_at(pos)) {
        (Some(enemy), _) => &enemy.name,
        (_, Some(encounter)) => &encounter.name,
        _ if crawl.tile(pos) == Tile::Door => "the door",
        _ => "the gateway",
    };
    format!("{name} at row {}, column {}", pos.row + 1, pos.column + 1)
}

pub fn reason(adventure: &Adventure, reason: Reason) -> String {
    match reason {
        Reason::Dead => "the hero is dead".into(),
        Reason::NoPath(None) => "no path leads to the gateway".into(),
        Reason::NoPath(Some(boss)) => {
            format!("no path leads to the boss, {}", thing_at(adventure, boss))
        }
        Reason::TooFewKeys => "there are too few keys for the doors on the way".into(),
        Reason::StoppedBy(pos) if adventure.crawl().tile(pos) == Tile::Door => {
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

/// The next thing to do. It does not give away what a dealt chest holds.
pub fn advice(adventure: &Adventure, step: &PlanStep) -> String {
    let here = adventure.crawl().at();
    let there = bearing(here, step.at);
    match &step.action {
        PlanAction::Fight {
            enemy,
            price,
            by_spell,
            after_rest,
        } => {
            let rest = if *after_rest { "rest, then " } else { "" };
            let stand = if step.from == here {
                "here".into()
            } else {
                format!("the tile {}", bearing(here, step.from))
            };
            match by_spell {
                true => format!(
                    "{rest}cast at {enemy} ({there}) from {stand}; it {}",
                    cost(*price)
                ),
                false => format!("{rest}walk into {enemy} ({there}); it {}", cost(*price)),
            }
        }
        PlanAction::Open(_) => format!("open the chest {there}"),
        PlanAction::Key => format!("pick up the key {there}"),
        PlanAction::Door => format!("open the door {there}"),
        PlanAction::Swap(spell) => format!("swap your spell for {} ({there})", spell.name),
        PlanAction::Yield => "yield this life, from the menu".into(),
        PlanAction::Meet(name) => format!("go to {name} ({there})"),
        PlanAction::Gateway => format!("walk to the gateway, {there}"),
    }
}

/// `Hexcoil -56, Pike, Boa -0`
pub fn decisions(adventure: &Adventure, solution: &Solution) -> String {
    let word = |step: &PlanStep| match &step.action {
        PlanAction::Fight {
            enemy,
            price: Price::Health(lost),
            ..
        } => format!("{enemy} -{lost}"),
        PlanAction::Fight { enemy, .. } => format!("die to {enemy}"),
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
        PlanAction::Meet(name) => name.to_string(),
        PlanAction::Gateway => "gateway".into(),
    };
    solution
        .steps
        .iter()
        .map(word)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn explanation(adventure: &Adventure, explanation: &Explanation) -> Vec<String> {
    let Explanation {
        best,
        rush_wins,
        cheapest_fight_wins,
        skippable,
        undecided,
    } = explanation;
    let outcome = |wins: bool| if wins { "wins" } else { "loses" };
    let enemies = |places: &[Pos]| {
        listed(
            places
                .iter()
                .map(|&pos| thing_at(adventure, pos).replacen(" at ", " (", 1) + ")"),
        )
    };
    let par = adventure
        .level()
        .par
        .map(|par| format!(" (par is {par})"))
        .unwrap_or_default();
    let mut lines = vec![
        format!("decisions: {}", decisions(adventure, best)),
        format!("best finishing health found: {}{par}", best.health),
        format!("rushing the gateway {}", outcome(*rush_wins)),
        format!(
            "always taking the cheapest fight {}",
            outcome(*cheapest_fight_wins)
        ),
        format!(
            "can be skipped: {}",
            if skippable.is_empty() {
                "no enemy".into()
            } else {
                enemies(skippable)
            }
        ),
    ];
    lines.extend(
        (!undecided.is_empty())
            .then(|| format!("no way round was found for: {}", enemies(undecided))),
    );
    lines
}
