//! What differs in a browser: links, dropped files, downloads, and the keys that never reach a page.

use std::path::Path;

use super::rig::Rig;
use crate::content::files::Files;
use crate::game::keys::{Intent, Key};
use crate::game::{GivenFile, Host};
use crate::screens::Mouse;

const HALL: &str = "S..G\r\n---\r\ntitle = 'The Hall'\r\n";
const OPEN_BAND: &str =
    "SBG\n---\nbands.B = { tactics = 'open', level = 1, members = ['red_goblin'] }";

fn browser() -> Rig {
    Rig::new(|app, bench| {
        bench.host.state().is_a_browser = true;
        app.show_title();
    })
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> GivenFile {
    GivenFile {
        name: name.into(),
        bytes: bytes.into(),
    }
}

fn dropped(files: &[(&str, &str)]) -> Rig {
    let mut rig = browser();
    let files = files.iter().map(|&(name, text)| file(name, text));
    rig.ui.open_files(files.collect());
    rig
}

fn editing_the_hall() -> Rig {
    let mut rig = dropped(&[("hall.txt", HALL)]);
    rig.ui.show_title();
    choose(&mut rig, &["My dungeons", "Edit a dungeon", "hall.txt"]);
    rig
}

fn choose(rig: &mut Rig, labels: &[&str]) {
    for label in labels {
        let place = rig.place_of(label);
        rig.mouse(Mouse::Click, place);
    }
}

fn link_to_the_hall() -> String {
    let mut rig = editing_the_hall();
    rig.keys("F8").shows("Copy a link to this level");
    rig.keys("Enter").shows("A link of");
    rig.ui.take_copied().unwrap()
}

fn dungeons(rig: &Rig) -> usize {
    let host = &rig.bench.host;
    host.list(&host.home().levels().unwrap()).len()
}

#[test]
fn the_editor_copies_a_link_that_opens_the_level() {
    let link = link_to_the_hall();
    assert!(link.starts_with("http://localhost/#coil1."), "{link}");
    let mut rig = browser();
    rig.ui.open_link(&link);
    rig.shows("The Hall");
}

#[test]
fn a_link_goes_on_with_its_run_until_that_is_won() {
    let link = link_to_the_hall();
    let mut rig = browser();
    rig.ui.open_link(&link);
    rig.keys("Right Right").settle();
    rig.ui.open_link(&link);
    rig.shows("Steps 2").keys("Right").settle();
    rig.ui.open_link(&link);
    rig.shows("Steps 0");
    assert_eq!(dungeons(&rig), 1);
}

#[test]
fn a_dropped_level_is_kept_as_it_came_whatever_it_is_called() {
    let rig = dropped(&[("hall.level", HALL)]);
    let kept = rig.bench.host.get(Path::new("/data/levels/hall/hall.txt"));
    assert_eq!(kept, HALL.as_bytes());
}

#[test]
fn a_dropped_pack_leaves_out_what_it_has_no_use_for() {
    let mut rig = dropped(&[
        ("levels/hall.txt", HALL),
        ("pack.toml", "title = 'The Mine'"),
        ("../notes.txt", "SG"),
        ("README.md", "Play it."),
    ]);
    rig.shows("The Hall");
    let folder = Path::new("/data/levels/the-mine");
    let kept = rig.bench.host.entries(folder);
    assert_eq!(kept, ["levels", "pack.toml"].map(|name| folder.join(name)));
    assert_eq!(dungeons(&rig), 1);
}

#[test]
fn a_dropped_code_is_opened() {
    dropped(&[("hall.coil", &link_to_the_hall())]).shows("The Hall");
}

#[test]
fn a_dropped_level_with_a_mistake_is_kept_to_be_mended() {
    let mut rig = dropped(&[("broken.txt", "S.G\n.%.")]);
    rig.shows("broken.txt:2:2");
    assert_eq!(dungeons(&rig), 1);
}

#[test]
fn a_file_that_is_no_level_is_not_kept() {
    for name in ["letter.md", "letter.txt"] {
        let mut rig = dropped(&[(name, "Dear friend, there is no map in this.")]);
        rig.shows("there is no level here");
        assert_eq!(dungeons(&rig), 0);
    }
}

#[test]
fn with_no_room_a_dropped_level_is_still_played() {
    let mut rig = browser();
    rig.bench.host.state().is_full = true;
    rig.ui.open_files(vec![file("hall.txt", HALL)]);
    rig.shows("The Hall").shows("cannot be kept");
}

#[test]
fn a_downloaded_replay_verifies_when_it_is_dropped() {
    let mut rig = dropped(&[("hall.txt", HALL)]);
    rig.keys("Right Right").settle();
    rig.ui.show_title();
    choose(&mut rig, &["Saved runs", "2 steps", "Download the replay"]);
    let downloads = rig.bench.host.state().downloads.clone();
    let mut elsewhere = browser();
    elsewhere.ui.open_files(downloads);
    elsewhere.shows("agrees with the record for all of its 2 moves");
}

#[test]
fn the_editor_downloads_the_level_as_it_stands() {
    let mut rig = editing_the_hall();
    rig.keys("Right E Esc d o w n l Enter");
    let painted = file("hall.txt", HALL.replace("S.", "SE"));
    assert_eq!(rig.bench.host.state().downloads, [painted]);
}

#[test]
fn a_drop_on_the_editor_loses_no_work() {
    let mut rig = editing_the_hall();
    rig.keys("Right E");
    rig.ui.open_files(vec![file("other.txt", "SG")]);
    rig.ui.show_title();
    choose(&mut rig, &["My dungeons", "Edit a dungeon", "hall.txt"]);
    rig.shows("Recover it");
}

#[test]
fn the_editor_names_no_key_that_would_close_the_tab() {
    let mut rig = editing_the_hall();
    for keys in ["", "?", "End", "Esc Esc"] {
        rig.keys(keys);
        for kept in ["Ctrl-N", "Ctrl-Q", "Ctrl-T", "Ctrl-W"] {
            rig.hides(kept);
        }
    }
}

#[test]
fn a_button_never_paints() {
    assert_eq!(browser().ui.key_for(Intent::Cast), Some(Key::Char('c')));
    let editor = editing_the_hall().ui;
    assert_eq!(editor.key_for(Intent::Cast), None);
    assert_eq!(editor.key_for(Intent::Undo), Some(Key::Control('z')));
}

#[test]
fn only_a_browser_offers_to_open_a_file() {
    let mut rig = browser();
    choose(&mut rig, &["My dungeons", "Open a file"]);
    assert!(rig.bench.host.state().is_asking_for_files);
    let mut terminal = Rig::title();
    choose(&mut terminal, &["My dungeons"]);
    terminal.hides("Open a file");
}

#[test]
fn auto_searches_an_exact_battle_in_the_background() {
    let mut rig = dropped(&[("band.txt", OPEN_BAND)]);
    rig.keys("Right Esc");
    choose(&mut rig, &["Auto"]);
    rig.shows("The built-in player looks for").shows("Attack");
    rig.settle().hides("Attack");
    rig.settle().bench.assert_replays_verify();
}

#[test]
fn a_move_calls_auto_off() {
    let mut rig = dropped(&[("band.txt", OPEN_BAND)]);
    rig.keys("Right Esc");
    choose(&mut rig, &["Auto", "Wait"]);
    rig.settle().shows("Attack");
}

#[test]
fn a_new_level_has_a_file_at_once_so_that_a_reload_cannot_hide_it() {
    let mut rig = browser();
    choose(&mut rig, &["My dungeons", "Start from an empty room"]);
    assert_eq!(dungeons(&rig), 1);
}

#[test]
fn a_level_cannot_be_saved_where_no_menu_would_list_it() {
    let mut rig = editing_the_hall();
    rig.keys("F12 Enter / c Enter").shows("Give only a name");
}

#[test]
fn a_dungeon_is_removed_only_after_a_question_and_its_run_stays() {
    let mut rig = dropped(&[("hall.txt", HALL)]);
    rig.keys("Right").settle().ui.show_title();
    choose(&mut rig, &["My dungeons", "Remove a dungeon", "hall"]);
    rig.shows("cannot be brought back").keys("Enter");
    assert_eq!(dungeons(&rig), 1);
    rig.keys("Enter y");
    assert_eq!(dungeons(&rig), 0);
    rig.keys("Esc Home Enter").shows("The Hall");
}

#[test]
fn a_run_is_removed_unless_another_tab_has_it_open() {
    let mut rig = dropped(&[("hall.txt", HALL)]);
    rig.keys("Right").settle().ui.show_title();
    let mut other_tab = rig.bench.app();
    other_tab.resume(None).unwrap();
    choose(&mut rig, &["Saved runs", "1 step", "Remove it"]);
    rig.keys("y").shows("cannot be removed");
    other_tab.close();
    choose(&mut rig, &["1 step", "Remove it"]);
    rig.keys("y").shows("No run has been saved");
}
