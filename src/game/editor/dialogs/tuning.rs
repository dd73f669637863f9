//! The best route as a graph and a table, and the figures of `check --explain`.

use crate::content::schema::KeyPath;
use crate::game::editor::action::{Action, Dialog};
use crate::game::editor::panel::{Graph, Panel, Row};
use crate::game::editor::state::Editor;
use crate::narration::places::{floor_number, row_and_column};
use crate::narration::{Ink, Line, Tone, explanation};
use crate::rules::adventure::Adventure;
use crate::solver::{Explanation, Milestone};

const ADVICE: [(&str, &str); 4] = [
    (
        "The cheapest-fight player",
        "leaves as soon as he can. Until then he takes all that is free, and then the cheapest fight. To make him lose, offer cheap fights that gain nothing, so that he has too little health for the one that matters. Or hide a weapon behind a dear enemy, which makes the rest cheap.",
    ),
    (
        "A rush",
        "walks the shortest way to the gateway, into whatever stands there.",
    ),
    (
        "Luck",
        "is the share of players who win by choosing at random among the things that do not kill them.",
    ),
    (
        "The graph",
        "has a bar for the hero's health after each decision of the best route. The decisions are listed under it.",
    ),
];

pub fn advice() -> Panel {
    let paragraph =
        |(name, meaning)| [Ink::Thing.on(format!("{name} ")) + meaning, Line::default()];
    Panel {
        text: ADVICE.into_iter().flat_map(paragraph).collect(),
        ..Panel::new("What the figures mean", [])
    }
}

fn findings(editor: &Editor) -> Option<(&Adventure, &Explanation)> {
    Some((editor.judge.start()?, editor.judge.explanation()?))
}

fn verdict_alone(editor: &Editor, title: &str) -> Panel {
    let panel = Panel {
        text: vec![editor.verdict(), Line::default()],
        ..Panel::new(title, [])
    };
    panel.says("The graph and the figures come with the best finish.")
}

pub fn tune(editor: &Editor) -> Panel {
    let Some((start, found)) = findings(editor) else {
        return verdict_alone(editor, "Tune");
    };
    let (level, best) = (start.level(), found.best.health);
    let now = |key: &str, given: Option<_>| {
        let is_billed = editor.billed(&KeyPath::of(&[key])).is_some();
        Ink::Aside.on(match given {
            Some(health) if is_billed => format!("it is {health} in its pack"),
            Some(health) => format!("it is {health}"),
            None => "it has none".into(),
        })
    };
    let mut rows = vec![
        Row::new(format!("Set par to {best}"), Action::SetPar)
            .value(now("par", level.par))
            .help("The health at the gateway that earns the third star."),
        Row::new(format!("Set medal to {best}"), Action::SetMedal)
            .value(now("medal", level.medal))
            .help("The best finish known. To match it earns a medal."),
        Row::new("What the figures mean", Action::Open(Dialog::Advice))
            .help("Who the simple players are, and how to make them lose."),
        Row::new("The whole analysis", Action::Open(Dialog::Explanation))
            .help("Which enemies are needed, and which chests are never worth opening."),
    ];
    let steps = found.route.iter().enumerate();
    rows.extend(steps.map(|(place, milestone)| decision(start, place + 1, milestone)));

    let mut health = vec![start.crawl().hero().health()];
    health.extend(found.route.iter().map(|milestone| milestone.health));
    Panel {
        text: figures(found),
        graph: Some(Graph {
            health,
            par: level.par,
        }),
        ..Panel::new("Tune", rows)
    }
}

fn figures(found: &Explanation) -> Vec<Line> {
    // For an author, it is good news when a simple player loses.
    let fate = |wins| {
        if wins {
            Ink::Foe.on("wins")
        } else {
            Ink::Gain.on("loses")
        }
    };
    let proof = if found.best_is_proven {
        ", proven"
    } else {
        " found so far"
    };
    let luck = match found.luck.share() {
        Some(share) => format!(
            "{share:.2}: {} of {} random players win",
            found.luck.wins, found.luck.players
        ),
        None => "is not settled".into(),
    };
    vec![
        Tone::Plain.says("Best finish ")
            + Ink::Thing.on(found.best.health)
            + format!("{proof} · Luck {luck}"),
        Tone::Plain.says("The cheapest-fight player ")
            + fate(found.cheapest_fight_wins)
            + " · A rush "
            + fate(found.rush_wins),
    ]
}

fn decision(start: &Adventure, number: usize, milestone: &Milestone) -> Row {
    let Milestone {
        at,
        cost,
        health,
        purse,
        ..
    } = milestone;
    let cost = match cost {
        _ if milestone.costs_a_life => Ink::Harm.on(" a life"),
        _ if cost.is_zero() => Tone::Plain.says(" ".repeat(7)),
        _ => Ink::Harm.on(format!("{:>7}", format!("-{cost}"))),
    };
    let after = format!(
        "{:>7} health{:>5} gold",
        health.to_string(),
        purse.gold.to_string()
    );
    let place = format!(
        "Floor {}, {}. Enter goes there.",
        floor_number(at.floor),
        row_and_column(*at)
    );
    Row {
        bar: Some(number),
        ..Row::new(
            format!("{number:>2} {}", explanation::deed(start, milestone)),
            Action::Show(*at),
        )
        .value(cost + after)
        .help(place)
    }
}

pub fn explanation(editor: &Editor) -> Panel {
    let title = "The whole analysis";
    let Some((start, found)) = findings(editor) else {
        return verdict_alone(editor, title);
    };
    let lines = explanation::lines(start, found)
        .into_iter()
        .skip_while(String::is_empty);
    Panel {
        text: lines.map(|line| Tone::Plain.says(line)).collect(),
        ..Panel::new(title, [])
    }
}
