//! A report as JSON. Its keys are a promise.

use serde_json::{Value, json};

use super::finding::{Finding, Report};
use crate::cli::output::{json_keyring, json_number};
use crate::content::{Problem, moves};
use crate::narration::explanation::deed;
use crate::narration::verdict;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Pos;
use crate::solver::{Explanation, Milestone, Obstacle, Verdict};

pub fn object(report: &Report) -> Value {
    let problems: Vec<Value> = report.problems.shown().into_iter().map(problem).collect();
    let mut object = json!({
        "file": report.file,
        "verdict": "invalid",
        "seed": report.seed.number().to_string(),
        "solution": null,
        "reason": null,
        "width": null,
        "height": null,
        "problems": problems,
    });
    if let Some(kind) = report.side_file {
        object["kind"] = kind.name().into();
    }
    if report.is_of_a_sound_side_file() {
        object["verdict"] = "valid".into();
    }
    let finding = report.finding.as_ref();
    if report.seeds.is_some() {
        object["winnable_seeds"] = finding.map_or(0, |found| found.winnable_seeds).into();
    }
    if let Some(finding) = finding {
        add_finding(&mut object, finding, &report.obstacles);
        if let Some(explained) = &report.explanation {
            object["explain"] = explanation(&finding.start, explained);
        }
    }
    object
}

fn add_finding(object: &mut Value, finding: &Finding, obstacles: &[Obstacle]) {
    let start = &finding.start;
    object["seed"] = start.seed().to_string().into();
    object["width"] = start.crawl().map().width().into();
    object["height"] = start.crawl().map().height().into();
    match &finding.verdict {
        Verdict::Winnable(solution) => {
            object["verdict"] = "winnable".into();
            object["solution"] = moves::spell_out(&solution.moves).into();
        }
        Verdict::Unwinnable(why) => {
            object["verdict"] = "unwinnable".into();
            object["reason"] = verdict::reason(start, *why, obstacles).into();
            object["obstacles"] = obstacles.iter().map(obstacle).collect();
        }
        Verdict::Unknown => object["verdict"] = "unknown".into(),
    }
}

fn problem(problem: &Problem) -> Value {
    let place = problem.place.as_deref();
    json!({
        "severity": problem.severity,
        "file": problem.file,
        "line": place.map(|place| place.line),
        "column": place.map(|place| place.column),
        "message": problem.sentence(),
    })
}

fn explanation(start: &Adventure, explanation: &Explanation) -> Value {
    let roles = &explanation.roles;
    let route = explanation.route.iter().map(|step| milestone(start, step));
    let alternatives = roles.alternatives.iter().map(|group| places(group));
    json!({
        "decisions": verdict::decisions(start, &explanation.best),
        "solution": moves::spell_out(&explanation.best.moves),
        "best_health": json_number(explanation.best.health),
        "best_is_proven": explanation.best_is_proven,
        "route": Value::from_iter(route),
        "rush_wins": explanation.rush_wins,
        "cheapest_fight_wins": explanation.cheapest_fight_wins,
        "luck": explanation.luck.share(),
        "luck_players": explanation.luck.players,
        "skippable": places(&roles.skippable()),
        "needed": places(&roles.needed),
        "alternatives": Value::from_iter(alternatives),
        "has_every_alternative": roles.has_every_alternative,
        "optional": places(&roles.optional),
        "untouched": places(&roles.untouched),
        "not_settled": places(&roles.not_settled),
        "idle_chests": places(&roles.idle_chests),
    })
}

fn milestone(start: &Adventure, milestone: &Milestone) -> Value {
    let purse = milestone.purse;
    let mut object = place(milestone.at);
    object["decision"] = deed(start, milestone).into();
    object["cost"] = json_number(milestone.cost);
    object["health"] = json_number(milestone.health);
    object["keyring"] = json_keyring(purse.keys);
    object["gold"] = json_number(purse.gold);
    object
}

fn obstacle(obstacle: &Obstacle) -> Value {
    let (kind, costs, has) = match *obstacle {
        Obstacle::Fight { cost, health, .. } | Obstacle::FightWithAllGear { cost, health, .. } => {
            ("enemy", cost, Some(health))
        }
        Obstacle::Contest { health, .. } => ("encounter", None, Some(health)),
        Obstacle::Toll { cost, health, .. } => ("toll", Some(cost), Some(health)),
        Obstacle::Shop { price, gold, .. } => ("shop", Some(price), Some(gold)),
        Obstacle::Door { .. } => ("door", None, None),
        Obstacle::Gate { .. } => ("gate", None, None),
    };
    let mut object = place(obstacle.at());
    object["kind"] = kind.into();
    object["costs"] = costs.map(json_number).into();
    object["has"] = has.map(json_number).into();
    object
}

fn place(pos: Pos) -> Value {
    json!({ "floor": pos.floor, "row": pos.row, "column": pos.column })
}

fn places(places: &[Pos]) -> Value {
    places.iter().copied().map(place).collect()
}
