//! A report as JSON. Its keys are a promise.

use serde_json::{Value, json};

use super::finding::{Finding, Report};
use crate::cli::output::json_number;
use crate::content::{Problem, moves};
use crate::narration::verdict;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Pos;
use crate::solver::{Explanation, Verdict};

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
    let finding = report.finding.as_ref();
    if report.seeds.is_some() {
        object["winnable_seeds"] = finding.map_or(0, |found| found.winnable_seeds).into();
    }
    if let Some(finding) = finding {
        add_finding(&mut object, finding);
        if let Some(explained) = &report.explanation {
            object["explain"] = explanation(&finding.start, explained);
        }
    }
    object
}

fn add_finding(object: &mut Value, finding: &Finding) {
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
            object["reason"] = verdict::reason(start, *why).into();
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
    json!({
        "decisions": verdict::decisions(start, &explanation.best),
        "solution": moves::spell_out(&explanation.best.moves),
        "best_health": json_number(explanation.best.health),
        "rush_wins": explanation.rush_wins,
        "cheapest_fight_wins": explanation.cheapest_fight_wins,
        "skippable": places(&explanation.skippable),
    })
}

fn places(places: &[Pos]) -> Value {
    let place = |pos: &Pos| json!({ "row": pos.row, "column": pos.column });
    places.iter().map(place).collect()
}
