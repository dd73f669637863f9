//! A run whose files are edited while it is played.

use super::desk::{Desk, map, said};
use crate::content::builtin;
use crate::game::host::Storage;
use crate::game::{Act, App, Request};

const FOLDER: [(&str, &str); 3] = [("b.txt", "SG"), ("c.txt", "S...G"), ("d.txt", "S.G")];

/// Two steps into `c.txt`.
fn in_the_middle(desk: &Desk) -> App {
    let mut app = desk.start("right");
    desk.act(&mut app, Act::Request(Request::Descend));
    desk.play(&mut app, "right right");
    app
}

fn delete(desk: &Desk, app: &mut App, name: &str) {
    desk.bench.host.remove(&desk.bench.path(name)).unwrap();
    desk.bench.settle(app);
}

#[test]
fn saving_the_file_reloads_it_and_tells_of_problems_and_verdicts() {
    let desk = Desk::with("S..G");
    let mut app = desk.start("right");
    desk.edit(&mut app, "mine.txt", "S.+G");
    assert!(said(&app, "1 problem"));
    assert!(app.file_problems().is_some());
    assert_eq!(map(&app), ".H.G");

    desk.edit(&mut app, "mine.txt", "S.#G");
    assert!(said(&app, "unwinnable on seed 0: no path"));
    desk.edit(&mut app, "mine.txt", "S.EG");
    assert!(said(&app, "Verdict: winnable"));
    assert!(app.file_problems().is_none());
    app.close();
    assert_eq!(map(&desk.resume()), "H.EG");
    desk.bench.assert_replays_verify();
}

#[test]
fn nothing_done_to_its_neighbours_touches_the_level_or_its_undo() {
    let changes: [fn(&Desk, &mut App); 9] = [
        |desk, app| desk.edit(app, "a.txt", "S.G"),
        |desk, app| desk.edit(app, "b.txt", "S....G"),
        |desk, app| desk.edit(app, "d.txt", "broken"),
        |desk, app| desk.edit(app, "data/mine.toml", "[enemies.boa]\nhealth = 1"),
        |desk, app| desk.edit(app, "loot/d.toml", "loot = []"),
        |desk, app| delete(desk, app, "b.txt"),
        |desk, app| delete(desk, app, "c.txt"),
        |desk, app| {
            delete(desk, app, "c.txt");
            desk.edit(app, "c.txt", "S...G");
        },
        |desk, app| {
            desk.bench
                .host
                .rename(&desk.bench.path("c.txt"), &desk.bench.path("c2.txt"))
                .unwrap();
            desk.bench.settle(app);
            desk.edit(app, "e.txt", "SG");
        },
    ];
    for (number, change) in changes.into_iter().enumerate() {
        let desk = Desk::with_folder(&FOLDER);
        let mut app = in_the_middle(&desk);
        change(&desk, &mut app);
        assert_eq!(map(&app), "..H.G", "change {number}");
        app.close();

        let mut app = desk.resume();
        desk.play(&mut app, "undo undo undo");
        assert_eq!(map(&app), "HG", "change {number}");
        desk.bench.assert_replays_verify();
    }
}

#[test]
fn the_gateway_leads_to_the_file_that_follows_now() {
    let desk = Desk::with_folder(&FOLDER);
    let mut app = in_the_middle(&desk);
    desk.edit(&mut app, "a.txt", "S.....G");
    desk.edit(&mut app, "c1.txt", "G..S");
    delete(&desk, &mut app, "c.txt");
    desk.play(&mut app, "right right");
    desk.act(&mut app, Act::Request(Request::Descend));
    assert_eq!(map(&app), "G..H");
}

#[test]
fn a_lone_level_that_is_moved_away_and_back_is_untouched() {
    let desk = Desk::with("S..G");
    let mut app = desk.start("right");
    delete(&desk, &mut app, "mine.txt");
    desk.edit(&mut app, "mine.txt", "S..G");
    assert!(said(&app, "mended"));
    assert_eq!(map(&app), ".H.G");
}

#[test]
fn loot_or_data_that_changes_the_level_starts_it_over() {
    for (name, text) in [
        ("loot/mine.toml", "loot = []"),
        ("data/mine.toml", "enemies.python.health = 1"),
    ] {
        let desk = Desk::with("S.TEG");
        let mut app = desk.start("right");
        desk.edit(&mut app, name, text);
        assert_eq!(map(&app), "H.TEG", "{name}");
    }
}

#[test]
fn continue_offers_a_file_that_has_changed() {
    let desk = Desk::saved("S..G", &["right"]);
    desk.bench.write("mine.txt", "S...G");
    let mut app = desk.resume();
    assert_eq!(app.menu().unwrap().title, "The file has changed");
    assert_eq!(map(&app), ".H.G");
    app.choose(1);
    assert_eq!(map(&app), "H...G");
}

#[test]
fn a_new_version_that_was_declined_stays_declined_when_a_neighbour_changes() {
    let desk = Desk::with_folder(&FOLDER);
    in_the_middle(&desk).close();
    desk.bench.write("c.txt", "S.E.G");
    let mut app = desk.resume();
    app.choose(0);
    desk.bench.settle(&mut app);
    desk.edit(&mut app, "e.txt", "SG");
    assert_eq!(map(&app), "..H.G");
}

#[test]
fn a_reload_adds_only_its_edit_to_the_replay() {
    let level = |par: usize| format!("SAABRCE.G\n---\npar = {par}");
    let desk = Desk::with_folder(&[("a.txt", &level(0))]);
    for source in builtin::campaign().levels {
        desk.bench
            .write(&format!("{}.txt", source.level.stem()), &source.level.text);
    }
    let mut app = desk.start("");
    let before = desk.read("replay").len();
    for par in 1..=4 {
        desk.edit(&mut app, "a.txt", &level(par));
    }
    assert_eq!(app.game().unwrap().recorded(), 4);
    assert!(desk.read("replay").len() - before < 4 * 1_000);
    desk.bench.assert_replays_verify();
}
