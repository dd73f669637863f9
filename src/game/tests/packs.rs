//! Packs and codes, and what a level of a pack says of itself.

use super::desk::{Desk, said};
use crate::content::files::{self, Bundle};
use crate::game::keys::Intent;
use crate::game::menus::Page;
use crate::game::testing::Bench;
use crate::game::{Act, App, Launch, Request};

const PACK_FILE: &str = "title = 'Salt Mine'\nauthor = 'Me'";

fn a_pack() -> Desk {
    let levels = [("1.txt", "SG"), ("2.txt", "S.G"), ("3.txt", "S..G")];
    let desk = Desk::with_folder(&levels);
    desk.bench.write("pack.toml", PACK_FILE);
    desk
}

fn code_of(desk: &Desk) -> String {
    let pack = files::open(&*desk.bench.host, &desk.path).unwrap();
    Bundle::of(&pack).unwrap().to_code().unwrap()
}

fn opened(bench: &Bench, path: impl Into<std::path::PathBuf>) -> App {
    let mut app = bench.app();
    app.open(&Launch::Path(path.into())).unwrap();
    app
}

#[test]
fn a_pack_starts_at_once_and_then_shows_its_levels_and_stars() {
    let desk = a_pack();
    for path in [desk.path.clone(), code_of(&desk).into()] {
        let mut app = opened(&desk.bench, &path);
        assert!(app.menu().is_none());
        desk.play(&mut app, "right");
        app.close();

        let mut app = opened(&desk.bench, &path);
        let menu = app.menu().unwrap();
        assert_eq!(menu.title, "Salt Mine");
        assert_eq!(menu.choices[0].label, "Continue");
        let levels = &menu.choices[2..];
        assert!(levels[0].card.unwrap().stars > 0);
        let open: Vec<bool> = levels.iter().map(|it| it.barred.is_none()).collect();
        assert_eq!(open, [true, true, false]);

        app.choose(3);
        assert_eq!(app.game().unwrap().adventure().unwrap().depth(), 1);
    }
}

#[test]
fn a_pasted_code_is_kept_once_and_played() {
    let code = code_of(&a_pack());
    let bench = Bench::new();
    for sent in [code.clone(), format!("`{code}`\n")] {
        let mut app = bench.app();
        app.show_title();
        app.act(Act::Open(Page::Dungeons));
        app.act(Act::Paste(sent));
        assert!(said(&app, "kept under My dungeons"));
    }
    let mut app = bench.app();
    app.act(Act::Open(Page::Dungeons));
    let labels = app
        .menu()
        .unwrap()
        .choices
        .iter()
        .map(|it| it.label.as_str());
    assert_eq!(labels.filter(|it| it.contains("salt-mine")).count(), 1);
}

#[test]
fn a_pasted_code_that_is_cut_short_says_so() {
    let code = code_of(&a_pack());
    let mut app = Bench::new().app();
    app.act(Act::Paste(code[..code.len() - 9].into()));
    let text = &app.menu().unwrap().text;
    assert!(text.iter().any(|line| line.text.contains("cut short")));
}

#[test]
fn a_code_pasted_during_a_run_is_ignored() {
    let desk = Desk::with("S....G");
    let mut app = desk.start("right");
    let before = app.opening();
    app.act(Act::Paste(code_of(&a_pack())));
    assert_eq!(app.opening(), before);
}

#[test]
fn the_first_hint_on_a_level_is_its_idea() {
    let desk = Desk::with("S.G\n---\nhint = 'Look east.'");
    let mut app = desk.start("");
    desk.act(&mut app, Act::Intent(Intent::Hint));
    assert!(said(&app, "Look east.") && !said(&app, "this can be won"));
    desk.act(&mut app, Act::Intent(Intent::Hint));
    assert!(said(&app, "this can be won"));
    assert_eq!(app.game().unwrap().knowledge().hints, 2);

    app.close();
    let resumed = desk.resume();
    let level = resumed.game().unwrap().adventure().unwrap().level();
    assert_eq!(level.hint.as_deref(), Some("Look east."));
}

#[test]
fn a_row_of_loans_is_told_of_once() {
    let lent = "SG\n---\nhero.exact = true";
    let desk = Desk::with_folder(&[("1.txt", "SG"), ("2.txt", lent), ("3.txt", lent)]);
    let mut app = desk.start("");
    for _ in 0..2 {
        desk.play(&mut app, "right");
        desk.act(&mut app, Act::Request(Request::Descend));
    }
    let mut told = app.game().unwrap().log().text_since(0);
    told.retain(|line| line.contains("lends"));
    assert_eq!(told.len(), 1);
    assert!(told[0].starts_with("From here on each level lends"));
}
