//! The real disk under the running game: saving when it is hard, and noticing edits.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::pty::{RIGHT, Window};
use crate::scratch::{BINARY, Scratch};

fn playing(scratch: &Scratch, path: &str) -> Window {
    let mut window = Window::open(scratch, &[path]);
    window.shows("Steps 0").press(RIGHT).shows("Steps 1");
    window
}

/// A file where the data folder should be stops even the superuser.
fn with_no_way_to_save() -> Scratch {
    let scratch = Scratch::with("S...G");
    scratch.write("kept", "in the way");
    scratch
}

#[test]
fn a_run_is_saved_on_the_way_out_if_it_can_be_by_then() {
    let scratch = with_no_way_to_save();
    let mut window = playing(&scratch, "mine.txt");
    window.shows("cannot save");
    fs::remove_file(scratch.path("kept")).unwrap();
    assert_eq!(window.press("q").exit_code(), 0);
    assert!(!window.has("not saved"));
    scratch.run(&["continue", "--plain"]).prints(&["Steps 1"]);
}

#[test]
fn a_run_that_cannot_be_saved_says_so_once_the_screen_is_given_back() {
    let scratch = with_no_way_to_save();
    let mut window = playing(&scratch, "mine.txt");
    window.press("q").exit_code();
    assert!(window.is_restored());
    assert!(window.has("The run is not saved"));
}

#[test]
fn a_limit_on_file_size_stops_the_saving_and_not_the_game() {
    let scratch = Scratch::with("S...G");
    let script = format!("ulimit -f 8; exec '{BINARY}' mine.txt");
    let mut window = Window::launch(&scratch, &["/bin/sh", "-c", &script], &[]);
    window.shows("cannot save").press(RIGHT).shows("Steps 1");
    assert_eq!(window.press("q").exit_code(), 0);
    assert!(window.is_restored());
}

#[test]
fn the_data_folder_is_private() {
    let scratch = Scratch::with("S.G");
    scratch.feed(&["--plain", "mine.txt"], "right\n");
    let mode = scratch
        .path("kept/undercoil")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o700);
}

#[test]
fn a_copied_home_continues_the_run_played_last() {
    let scratch = Scratch::with("S...G");
    scratch.write("other.txt", "S...G");
    scratch.feed(&["--plain", "other.txt"], "right\n");
    scratch.feed(&["--plain", "mine.txt"], "right right\n");
    // As in a copy that came to the older run last.
    let touch = "sleep 0.05; touch kept/undercoil/saves/other-*/1/*";
    assert!(
        Command::new("sh")
            .args(["-c", touch])
            .current_dir(scratch.path(""))
            .status()
            .unwrap()
            .success()
    );
    scratch
        .run(&["continue", "--plain"])
        .prints(&["The run continues", "Steps 2"]);
}

#[test]
fn a_level_that_is_a_link_in_a_folder_reloads() {
    let scratch = Scratch::new();
    scratch.write("far/away/real.txt", "S..G");
    fs::create_dir(scratch.path("set")).unwrap();
    symlink(scratch.path("far/away/real.txt"), scratch.path("set/a.txt")).unwrap();
    let mut window = playing(&scratch, "set");
    scratch.write("far/away/real.txt", "S...G");
    window.shows("Reloaded");
}

#[test]
fn a_new_loot_folder_is_noticed_in_both_places() {
    for loot in ["loot/a.toml", "set/loot/a.toml"] {
        let scratch = Scratch::new();
        scratch.write("set/a.txt", "S.TG");
        let mut window = playing(&scratch, "set/a.txt");
        // This edit shows that the watch has begun.
        scratch.write("set/a.txt", "S.T+G");
        window.shows("unknown glyph");
        scratch.write("set/a.txt", "S.TG");
        window.shows("mended");
        scratch.write(loot, "loot = []");
        window.shows("Reloaded");
    }
}

#[test]
fn a_level_reloads_while_another_file_beside_it_is_being_written() {
    let scratch = Scratch::with("S..G");
    let mut window = playing(&scratch, "mine.txt");
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            // It also ends by itself, in case the test fails.
            for _ in 0..8_000 {
                if is_done.load(Ordering::Relaxed) {
                    break;
                }
                scratch.write("download.part", "more");
                thread::sleep(Duration::from_millis(5));
            }
        });
        scratch.write("mine.txt", "S...G");
        window.shows("Reloaded");
        is_done.store(true, Ordering::Relaxed);
    });
}

#[test]
fn a_level_that_is_moved_away_and_back_is_untouched() {
    let scratch = Scratch::new();
    scratch.write("set/c.txt", "S...G");
    let mut window = playing(&scratch, "set");
    fs::rename(scratch.path("set/c.txt"), scratch.path("c.txt")).unwrap();
    window.shows("no levels");
    fs::rename(scratch.path("c.txt"), scratch.path("set/c.txt")).unwrap();
    window.shows("mended").press(RIGHT).shows("Steps 2");
}
