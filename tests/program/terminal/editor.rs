//! The editor in a real terminal, on a real disk.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use rustix::process::Signal;

use crate::pty::{CTRL_Z, RIGHT, Window};
use crate::scratch::Scratch;

const CTRL_C: &str = "\x03";
const CTRL_S: &str = "\x13";
const F8: &str = "\x1b[19~";

fn editing(scratch: &Scratch, path: &str) -> Window {
    let mut window = Window::open(scratch, &["edit", path]);
    window.shows("Winnable");
    window
}

fn text_of(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.path(name)).unwrap()
}

#[test]
fn unsaved_work_survives_a_kill() {
    let scratch = Scratch::with("S...G\r\n---\r\n# mine\r\n");
    let mut window = editing(&scratch, "mine.txt");
    window.press(RIGHT).press("K").shows("unsaved");
    let spares = scratch.path("kept/undercoil/unsaved");
    window.until("the work is put aside", |_| {
        let mut files = fs::read_dir(&spares).into_iter().flatten().flatten();
        files.any(|file| file.path().extension().is_some_and(|it| it == "unsaved"))
    });
    window.signal(Signal::KILL).exit_code();
    assert_eq!(text_of(&scratch, "mine.txt"), "S...G\r\n---\r\n# mine\r\n");

    let mut window = editing(&scratch, "mine.txt");
    window.shows("Unsaved work").press("\r").shows("is back");
    window.press(CTRL_S).shows("Saved mine.txt");
    assert_eq!(window.press(CTRL_C).exit_code(), 0);
    assert!(window.is_restored());
    assert_eq!(text_of(&scratch, "mine.txt"), "SK..G\r\n---\r\n# mine\r\n");
    assert_eq!(fs::read_dir(spares).unwrap().count(), 0);
}

#[test]
fn a_save_goes_through_a_link_and_keeps_the_mode() {
    let scratch = Scratch::with("S...G\n");
    let level = scratch.path("mine.txt");
    fs::set_permissions(&level, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&level, scratch.path("link.txt")).unwrap();
    let mut window = editing(&scratch, "link.txt");
    window
        .press(RIGHT)
        .press("K")
        .press(RIGHT)
        .press("#")
        .press(CTRL_Z);
    window.press(CTRL_C).shows("Unsaved changes");
    assert_eq!(window.press("\r").exit_code(), 0);
    assert_eq!(text_of(&scratch, "mine.txt"), "SK..G\n");
    assert_eq!(
        level.metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert!(scratch.path("link.txt").is_symlink());
}

#[test]
fn a_change_on_disk_is_reloaded_and_a_code_reaches_the_clipboard() {
    let scratch = Scratch::with("S...G\n");
    let mut window = editing(&scratch, "mine.txt");
    scratch.write("mine.txt", "S.#.G\n");
    window
        .shows("Unwinnable")
        .press(F8)
        .press("\r")
        .shows("coil1.");
    window.until("the code is copied", |window| {
        window.count("\x1b]52;c;Y29pbDEu") == 1
    });
    assert!(
        scratch
            .run(&["check", "mine.coil"])
            .out
            .contains("unwinnable")
    );
}

#[test]
fn without_a_screen_it_says_what_to_do_instead() {
    let scratch = Scratch::with("SG");
    scratch
        .run(&["--plain", "edit", "mine.txt"])
        .fails(1, "undercoil check mine.txt --explain");
}
