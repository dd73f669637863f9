//! Keeping the scores, whatever happens to their files.

use std::path::Path;

use super::damage::with_one_value_changed;
use super::desk::{Desk, said};
use crate::formats::{LevelScore, Scores};
use crate::game::host::Storage;
use crate::game::menus::Page;
use crate::game::saving::scores;
use crate::game::{Act, App, Request};
use crate::rules::dice::Dice;

const FILE: &str = "/data/scores.json";
const BACKUP: &str = "/data/scores-backup.json";

fn best(desk: &Desk) -> LevelScore {
    scores::load(&*desk.bench.host)
        .scores
        .dungeons
        .into_values()
        .next()
        .unwrap()
}

fn text(desk: &Desk, file: &str) -> String {
    String::from_utf8(desk.bench.host.get(Path::new(file))).unwrap()
}

#[test]
fn a_win_is_scored_with_its_undos() {
    let best = best(&Desk::saved("S.G", &["right undo right right"]));
    assert_eq!(best.stars, 3);
    assert_eq!(best.steps, 2);
    assert_eq!(best.undos, 1);
}

#[test]
fn each_figure_keeps_its_best() {
    let desk = Desk::saved("S.EG\n---\npar = 50", &["right right right"]);
    desk.start("cast right left undo right right").close();
    let best = best(&desk);
    assert_eq!(best.stars, 3);
    assert_eq!(best.undos, 1);
    assert_eq!(best.health, 80.into());
    assert_eq!(best.steps, 2);
}

#[test]
fn one_value_changed_in_either_file_is_told_of_and_loses_nothing() {
    let mut dice = Dice::new(0);
    for file in [FILE, BACKUP].repeat(30) {
        let desk = Desk::saved("S.G", &["right right"]);
        let expected = best(&desk);
        let damaged = with_one_value_changed(&text(&desk, file), &mut dice);
        desk.bench.host.put(Path::new(file), damaged.as_bytes());
        assert!(
            scores::load(&*desk.bench.host).notice.is_some(),
            "{damaged}"
        );
        assert_eq!(best(&desk), expected);

        assert!(said(&desk.start("right right"), "was damaged"));
        assert_eq!(text(&desk, &format!("{file}.damaged-1")), damaged);
        assert!(scores::load(&*desk.bench.host).notice.is_none());
    }
}

#[test]
fn with_no_copy_the_possible_scores_are_kept() {
    let desk = Desk::with("SG");
    let score = |stars: u8| {
        format!(r#"{{"title":"T","stars":{stars},"health":100,"steps":5,"undos":0,"hints":0}}"#)
    };
    let file = format!(
        r#"{{"version":1,"campaign":{{"a":{},"b":{}}},"dungeons":{{}},"descents":[]}}"#,
        score(2),
        score(200)
    );
    desk.bench.host.put(Path::new(FILE), file.as_bytes());
    let loaded = scores::load(&*desk.bench.host);
    assert!(loaded.notice.unwrap().text.contains("damaged"));
    assert_eq!(
        loaded.scores.campaign.into_keys().collect::<Vec<_>>(),
        ["a"]
    );
}

#[test]
fn a_lost_file_comes_back_from_its_copy() {
    let desk = Desk::saved("SG", &["right"]);
    desk.bench.host.remove(Path::new(FILE)).unwrap();
    assert_eq!(best(&desk).stars, 3);
}

#[test]
fn newer_scores_are_left_alone() {
    let desk = Desk::with("SG");
    desk.bench.host.put(Path::new(FILE), br#"{"version":99}"#);
    assert!(said(&desk.start("right"), "newer version"));
    assert_eq!(text(&desk, FILE), r#"{"version":99}"#);
}

#[test]
fn a_medal_is_kept_through_a_worse_win() {
    let level = "SEG\n...\n---\nmedal = 100";
    let (round, through) = ("down right right up", "right right");
    assert!(!best(&Desk::saved(level, &[through])).medal);
    assert!(best(&Desk::saved(level, &[round, through])).medal);
}

#[test]
fn the_score_of_a_level_that_has_left_the_campaign_is_still_shown() {
    let desk = Desk::saved("SG", &["right"]);
    let mut old = Scores::default();
    let score = LevelScore {
        title: "The Old Gallery".into(),
        ..best(&desk)
    };
    score.enter(&mut old.campaign, "gone".into());
    desk.bench.host.put(Path::new(FILE), &old.write());

    let mut app = desk.bench.app();
    app.act(Act::Open(Page::Scores));
    let text = &app.menu().unwrap().text;
    assert!(
        text.iter()
            .any(|line| line.text.contains("The Old Gallery"))
    );
}

#[test]
fn each_level_keeps_its_undos_and_hints_through_a_gateway_and_back() {
    let desk = Desk::with_folder(&[("a.txt", "S.G"), ("b.txt", "S.G")]);
    let counts = |app: &App| {
        let knowledge = app.game().unwrap().knowledge();
        (knowledge.undos, knowledge.hints)
    };
    let mut app = desk.start("right undo right undo");
    desk.act(&mut app, Act::Hint);
    desk.play(&mut app, "right right");
    desk.act(&mut app, Act::Request(Request::Descend));
    desk.play(&mut app, "right undo");
    assert_eq!(counts(&app), (1, 0));
    desk.play(&mut app, "undo");
    assert_eq!(counts(&app), (3, 1));
    app.close();

    let mut app = desk.resume();
    assert_eq!(counts(&app), (3, 1));
    desk.act(&mut app, Act::Request(Request::Redo));
    assert_eq!(counts(&app), (1, 0));
    desk.play(&mut app, "undo right");
    assert_eq!(counts(&app), (4, 1));
    desk.act(&mut app, Act::Request(Request::Descend));
    assert_eq!(counts(&app), (1, 0));
}
