//! Every way in that is refused, and every way out.

use rustix::process::Signal;

use super::hall::HALL;
use crate::pty::{RIGHT, TAKE_THE_SCREEN, Window};
use crate::scratch::{BINARY, Scratch};

const GIVE_IT_BACK: &str = "\x1b[?1049l";

#[test]
fn however_it_ends_the_terminal_is_restored_once() {
    type Ending = fn(&mut Window) -> &mut Window;
    let endings: [(Ending, u32); 8] = [
        (|window| window.press("q"), 0),
        (|window| window.press("\x03"), 0),
        (|window| window.press("\x1c"), 0),
        (|window| window.press("\x1b[24~"), 101),
        (|window| window.signal(Signal::HUP), 129),
        (|window| window.signal(Signal::INT), 130),
        (|window| window.signal(Signal::QUIT), 131),
        (|window| window.signal(Signal::TERM), 143),
    ];
    for (end, code) in endings {
        let scratch = Scratch::with(HALL);
        let variables = [("UNDERCOIL_PANIC_ON_F12", "1"), ("RUST_BACKTRACE", "0")];
        let mut window = Window::launch(&scratch, &[BINARY, "mine.txt"], &variables);
        assert!(!window.shows("Steps 0").is_restored());
        assert_eq!(end(&mut window).exit_code(), code);
        assert!(window.is_restored(), "{code}");
        assert_eq!(window.count(GIVE_IT_BACK), 1, "{code}");
        assert_eq!(window.has("a panic was asked for"), code == 101);
    }
}

#[test]
fn a_bad_file_is_told_before_the_screen_is_taken() {
    let scratch = Scratch::with("S?G");
    let mut window = Window::open(&scratch, &["mine.txt"]);
    assert_eq!(window.shows("mine.txt:1:2").exit_code(), 1);
    assert_eq!(window.count(TAKE_THE_SCREEN), 0);
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain_and_sent_no_codes() {
    let scratch = Scratch::with(HALL);
    let mut window = Window::launch(&scratch, &[BINARY, "mine.txt"], &[("TERM", "dumb")]);
    assert_eq!(window.shows("--plain").exit_code(), 1);
    assert_eq!(window.count("\x1b"), 0);
}

#[test]
fn output_that_is_not_a_terminal_points_to_run_and_plain() {
    let scratch = Scratch::with(HALL);
    for redirection in ["> /dev/null", "< /dev/null"] {
        let mut window = Window::launch(
            &scratch,
            &[
                "/bin/sh",
                "-c",
                &format!("'{BINARY}' mine.txt {redirection}"),
            ],
            &[],
        );
        assert_eq!(
            window.shows("--plain").shows("undercoil run").exit_code(),
            1
        );
    }
}

#[test]
fn closing_the_window_ends_it_even_with_no_sighup() {
    // Under a shell that ignores the signal and stays, the game is never sent one.
    for script in [
        format!("exec '{BINARY}' mine.txt"),
        format!("trap '' HUP; '{BINARY}' mine.txt; true"),
    ] {
        let scratch = Scratch::with(HALL);
        let mut window = Window::launch(&scratch, &["/bin/sh", "-c", &script], &[]);
        window
            .shows("Steps 0")
            .press(RIGHT)
            .shows("Steps 1")
            .close();
        window.exit_code();
        scratch.run(&["continue", "--plain"]).prints(&["Steps 1"]);
    }
}
