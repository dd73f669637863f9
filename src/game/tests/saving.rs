//! Saving a run, and continuing it.

use std::time::Duration;

use serde_json::Value;

use super::desk::{Desk, map, said};
use crate::content::Data;
use crate::game::BattleLineup;
use crate::game::host::Storage;
use crate::game::menus::Page;
use crate::game::saving::saved_runs;
use crate::game::{Act, App, Launch, Lineup, Options};
use crate::rules::battle::{Order, Tactics};

fn abouts(desk: &Desk) -> Vec<String> {
    saved_runs(&*desk.bench.host, None)
        .into_iter()
        .map(|run| run.about)
        .collect()
}

#[test]
fn a_run_resumes_with_its_undo_history_after_its_file_is_gone() {
    let desk = Desk::saved("S.E.G", &["right cast"]);
    desk.bench.host.remove(&desk.path).unwrap();
    let mut app = desk.resume();
    assert_eq!(map(&app), ".H..G");
    assert!(said(&app, "Python is dead"));
    desk.play(&mut app, "undo undo");
    assert_eq!(map(&app), "H.E.G");
}

#[test]
fn each_kind_of_encounter_resumes_in_the_middle() {
    for level in ["SBG", "SRG", "SCG"] {
        let desk = Desk::with(level);
        let mut app = desk.start("right");
        for _ in 0..3 {
            app.choose(0);
        }
        let before = app.game().unwrap().run().clone();
        app.close();
        assert!(before.contest().is_some(), "{level}");
        assert_eq!(desk.resume().game().unwrap().run(), &before, "{level}");
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let desk = Desk::saved("S.G", &["right"]);
    let newer = "{\"version\":99,\"unheard_of\":1}";
    let save = desk.run_file("save.json");
    desk.rewrite("save.json", |_| newer.into());
    let refusal = desk.bench.app().resume(None).unwrap_err();
    assert!(refusal.to_string().contains("newer version"));
    desk.start("right").close();
    assert_eq!(desk.bench.host.get(&save), newer.as_bytes());
}

#[test]
fn starting_over_keeps_the_old_run_unless_nothing_was_played() {
    let desk = Desk::saved("S...G", &["right right"]);
    for words in ["", "", "right"] {
        desk.start(words).close();
    }
    assert_eq!(abouts(&desk), ["mine, 1 step", "mine, 2 steps"]);
}

#[test]
fn continue_goes_by_when_a_run_was_played_and_not_by_its_files() {
    let desk = Desk::saved("S...G", &["right right"]);
    let first = desk.run_folder();
    desk.start("right").close();
    let mut app = desk.bench.app();
    app.resume(Some(first)).unwrap();
    desk.play(&mut app, "right");
    app.close();
    assert_eq!(map(&desk.resume()), "...HG");
}

#[test]
fn a_glance_at_a_level_does_not_hide_the_run_before() {
    let desk = Desk::saved("S...G", &["right right"]);
    desk.start("").close();
    assert_eq!(map(&desk.resume()), "..H.G");
}

#[test]
fn a_second_copy_never_writes_over_the_first() {
    let desk = Desk::saved("S....G", &["right"]);
    let first = desk.resume();
    let refusal = desk.bench.app().resume(None).unwrap_err();
    assert!(refusal.to_string().contains("another copy"));
    let second = desk.start("right right right");
    assert!(said(&second, "Another copy"));
    second.close();
    first.close();
    assert_eq!(map(&desk.resume()), ".H...G");
    assert_eq!(abouts(&desk).len(), 2);
}

#[test]
fn a_full_disk_is_told_of_and_catches_up_with_the_next_move() {
    let desk = Desk::with("S....G");
    desk.bench.host.state().is_full = true;
    let mut app = desk.start("right");
    assert!(said(&app, "cannot save"));
    desk.bench.host.state().is_full = false;
    desk.play(&mut app, "right");
    assert!(said(&app, "Saving works again"));
    app.close();
    let mut app = desk.resume();
    desk.play(&mut app, "undo");
    assert_eq!(map(&app), ".H...G");
}

#[test]
fn a_run_that_could_not_be_saved_is_saved_on_the_way_out() {
    for leaves_by_the_title in [false, true] {
        let desk = Desk::with("S....G");
        desk.bench.host.state().is_full = true;
        let mut app = desk.start("right");
        if leaves_by_the_title {
            app.act(Act::Title);
            assert!(app.notices()[0].text.contains("not saved"));
        }
        desk.bench.host.state().is_full = false;
        assert_eq!(app.close(), []);
        assert_eq!(map(&desk.resume()), ".H...G");
    }
}

#[test]
fn a_run_that_cannot_be_saved_says_so_in_the_menu_and_on_the_way_out() {
    let desk = Desk::with("S....G");
    desk.bench.host.state().is_full = true;
    let mut app = desk.start("right");
    app.act(Act::Open(Page::Pause));
    let quit = app.menu().unwrap().choices.last().unwrap();
    assert!(quit.detail.contains("not saved"));
    assert!(app.close()[0].text.contains("not saved"));
}

#[test]
fn a_save_that_is_deleted_during_play_is_written_again_whole() {
    let desk = Desk::with("S...G");
    let mut app = desk.start("right");
    desk.bench.host.remove("/data".as_ref()).unwrap();
    desk.play(&mut app, "right");
    app.close();
    let mut app = desk.resume();
    desk.play(&mut app, "undo undo");
    assert_eq!(map(&app), "H...G");
}

#[test]
fn a_run_is_synced_after_a_pause_on_a_win_and_on_the_way_out() {
    let desk = Desk::with("S..G");
    let is_synced = || desk.bench.host.state().unsynced.is_empty();
    let mut app = desk.start("right");
    assert!(!is_synced());
    desk.bench.pass(Duration::from_secs(1));
    desk.bench.settle(&mut app);
    assert!(is_synced(), "after a pause");
    desk.play(&mut app, "right right");
    assert!(is_synced(), "on a win");
    desk.play(&mut app, "undo");
    assert!(!is_synced());
    app.close();
    assert!(is_synced(), "on the way out");
}

fn largest_number(json: &Value) -> f64 {
    match json {
        Value::Array(items) => items.iter().map(largest_number).fold(0.0, f64::max),
        Value::Object(keys) => keys.values().map(largest_number).fold(0.0, f64::max),
        other => other.as_f64().unwrap_or(0.0),
    }
}

fn objects(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn no_file_holds_a_number_that_a_json_tool_would_round() {
    let desk = Desk::with(
        "SBG\n...\n...\n...\n...\n...\n...\n...\n---\nfog = true\nseed = '18446744073709551615'",
    );
    let sides = [vec![0], vec![1]];
    let launches = [
        Launch::Path(desk.path.clone()),
        Launch::Endless,
        Launch::Arena(
            Lineup::Battle(BattleLineup {
                sides,
                levels: [3, 2],
                pack: vec![0, 2],
                order: Order::Alternating,
                tactics: Tactics::Open,
                may_escape: true,
            }),
            None,
        ),
        Launch::Arena(Lineup::usual_cards(&Data::default()), None),
    ];
    for launch in launches {
        let mut app = App::new(desk.bench.host.clone(), Options::default());
        app.start(&launch).unwrap();
        desk.play(&mut app, "right");
        app.close();
        for file in ["save.json", "levels-", "replay"] {
            for object in objects(&desk.read(file)) {
                assert!(
                    largest_number(&object) < 2_f64.powi(53),
                    "{launch:?} {file}"
                );
            }
        }
    }
}

#[test]
fn files_that_a_tool_has_indented_and_sorted_open_whole() {
    let desk = Desk::saved("S.E.G\n---\ntitle = 'Café  \u{1f40d}'", &["right", "cast"]);
    for file in ["save.json", "save-before.json", "levels-", "replay"] {
        desk.rewrite(file, |text| {
            let pretty = objects(text)
                .into_iter()
                .map(|object| format!("{object:#}\r\n"));
            pretty.collect::<String>().replace('é', "\\u00e9")
        });
    }
    desk.bench.assert_replays_verify();
    let mut app = desk.resume();
    assert!(!said(&app, "damaged"));
    desk.play(&mut app, "undo undo");
    assert_eq!(map(&app), "H.E.G");
}

#[test]
fn every_saved_run_is_listed() {
    let desk = Desk::saved("S.G", &["right"]);
    let save = desk.read("save.json");
    let first = desk.run_folder();
    for number in 2..=120 {
        let folder = first.with_file_name(number.to_string());
        desk.bench
            .host
            .put(&folder.join("save.json"), save.as_bytes());
    }
    let mut app = desk.bench.app();
    app.act(Act::Open(crate::game::menus::Page::SavedRuns));
    assert_eq!(app.menu().unwrap().choices.len(), 120);
}
