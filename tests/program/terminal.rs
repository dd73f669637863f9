//! The full-screen game in a terminal, and all that a terminal can do to it.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::pty::{DOWN, LEFT, RIGHT, UP, Window};
use crate::scratch::{BINARY, LEVEL_1, Scratch};

const HALL: &str = "S.......................G";

fn in_the_hall(scratch: &Scratch) -> Window {
    let mut window = Window::open(scratch, &["mine.txt"]);
    window.shows("Steps 0");
    window
}

#[test]
fn enter_and_the_arrow_keys_win_level_1() {
    let scratch = Scratch::new();
    let mut window = Window::open(&scratch, &["--seed", "0"]);
    window.shows("Campaign").press("\r").shows("Combat log");
    window
        .press(&[RIGHT, DOWN, DOWN, DOWN, "c"].concat())
        .shows("Python is dead")
        .shows("Health 60/100")
        .shows("Mana 0/100")
        .shows("Steps 4");
    let rest = [
        RIGHT, RIGHT, DOWN, UP, RIGHT, RIGHT, "rc", UP, UP, UP, RIGHT, RIGHT, RIGHT, RIGHT, "rc",
        DOWN, DOWN, DOWN, DOWN,
    ];
    window
        .press(&rest.concat())
        .shows("Victory")
        .press("\r")
        .shows("The Long Gallery");
}

#[test]
fn however_it_ends_the_terminal_is_restored_once() {
    type Ending = fn(&mut Window) -> &mut Window;
    let endings: [(Ending, u32); 6] = [
        (|window| window.press("q"), 0),
        (|window| window.press("\x03"), 0),
        (|window| window.press("\x1b[24~"), 101),
        (|window| window.signal(Signal::TERM), 143),
        (|window| window.signal(Signal::INT), 130),
        (|window| window.signal(Signal::QUIT), 131),
    ];
    for (end, code) in endings {
        let scratch = Scratch::with(HALL);
        let mut window = Window::launch(
            &scratch,
            &[BINARY, "mine.txt"],
            &[("UNDERCOIL_PANIC_ON_F12", "1"), ("RUST_BACKTRACE", "0")],
        );
        assert!(!window.shows("Steps 0").is_restored());
        assert_eq!(end(&mut window).exit_code(), code);
        assert!(
            window.is_restored() && window.count("\x1b[?1049l") == 1,
            "{code}"
        );
        assert_eq!(
            window.screen().contents().contains("a panic was asked for"),
            code == 101
        );
    }
}

#[test]
fn a_bad_file_is_told_before_the_screen_is_taken() {
    let scratch = Scratch::with("S?G");
    let mut window = Window::open(&scratch, &["mine.txt"]);
    assert_eq!(
        (
            window.shows("mine.txt:1:2").exit_code(),
            window.count("\x1b[?1049h")
        ),
        (1, 0)
    );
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

#[test]
fn ctrl_z_restores_and_stops_and_fg_repaints() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    let is_stopped = |window: &mut Window| {
        let options = rustix::process::WaitOptions::UNTRACED | rustix::process::WaitOptions::NOHANG;
        rustix::process::waitpid(rustix::process::Pid::from_raw(window.pid() as i32), options)
            .unwrap()
            .is_some_and(|(_, status)| status.stopped())
    };
    window
        .press("\x1a")
        .until("it stop", is_stopped)
        .until("the shell's screen", |window| window.is_restored());
    window
        .signal(Signal::CONT)
        .shows("Combat log")
        .press(RIGHT)
        .shows("Steps 1");
}

#[test]
fn a_key_release_does_not_move_again() {
    let scratch = Scratch::with(HALL);
    in_the_hall(&scratch)
        .press("\x1b[1;1:1C\x1b[1;1:3C")
        .press(UP)
        .shows("The map ends here")
        .shows("Steps 1");
}

#[test]
fn no_color_sets_no_colours_and_keeps_the_selection() {
    let scratch = Scratch::new();
    let mut window = Window::launch(&scratch, &[BINARY], &[("NO_COLOR", "1")]);
    let screen = window.shows("Campaign").screen();
    let cells =
        || (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(
        cells().all(|cell| (cell.fgcolor(), cell.bgcolor())
            == (vt100::Color::Default, vt100::Color::Default))
    );
    assert!(
        cells()
            .filter(|cell| cell.inverse())
            .map(vt100::Cell::contents)
            .collect::<String>()
            .contains("Campaign")
    );
}

#[test]
fn a_locale_that_is_not_utf8_gets_only_ascii() {
    let scratch = Scratch::new();
    assert!(
        Window::launch(&scratch, &[BINARY, LEVEL_1], &[("LC_ALL", "C")])
            .shows("Combat log")
            .bytes
            .is_ascii()
    );
}

#[test]
fn any_size_says_what_is_needed_and_recovers() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    for (columns, rows) in [(0, 0), (1, 1), (79, 24), (80, 3)] {
        window
            .resize(columns, rows)
            .until("a cleared screen", |window| {
                !window.screen().contents().contains("Combat log")
            });
        if columns > 1 {
            window.shows("Needs 80x24");
        }
        window.resize(100, 30).shows("Combat log");
    }
    window.press(RIGHT).shows("Steps 1");
}

#[test]
fn five_hundred_keys_at_once_are_all_handled_in_a_few_frames() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    let before = window.bytes.len();
    // With the program stopped, the keys are sure to be waiting together.
    window
        .signal(Signal::STOP)
        .press(&[RIGHT, LEFT].concat().repeat(250))
        .signal(Signal::CONT)
        .shows("Steps 500");
    let frames_of_one_step = 500 * 30;
    assert!(
        window.bytes.len() - before < before + frames_of_one_step / 2,
        "{} bytes",
        window.bytes.len() - before
    );
}

#[test]
fn wide_characters_tabs_and_escapes_in_names_keep_the_borders_straight() {
    let name = "蛇\\t🐍 e\\u0301\\u001b[31m\\u0007王蛇王蛇王蛇王蛇王蛇王蛇王蛇";
    let scratch = Scratch::with(&format!(
        "SEG\n---\ntitle = \"{name}\"\nhero.name = \"{name}\"\nenemies.E.name = \"{name}\""
    ));
    let mut window = Window::open(&scratch, &["mine.txt"]);
    window.shows("Combat log").press("c").shows("Health 60/100");
    for (row, column) in (0..23).flat_map(|row| [(row, 0), (row, 79)]) {
        assert!(
            "│┌┐└┘┤".contains(
                window
                    .screen()
                    .cell(row, column)
                    .unwrap()
                    .contents()
                    .chars()
                    .next()
                    .unwrap()
            ),
            "row {row}"
        );
    }
    assert_eq!(window.count("\x07") + window.count("\x1b[31m王"), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn when_nothing_happens_it_sleeps() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    let pid = window.press(RIGHT).shows("Steps 1").pid();
    let switches = || {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task"))
            .unwrap()
            .map(|task| std::fs::read_to_string(task.unwrap().path().join("status")).unwrap());
        threads
            .flat_map(|status| {
                status
                    .lines()
                    .filter(|line| line.contains("ctxt_switches"))
                    .map(String::from)
                    .collect::<Vec<_>>()
            })
            .collect::<Vec<_>>()
    };
    window.until("a whole second of sleep", |_| {
        let before = switches();
        sleep(Duration::from_secs(1));
        switches() == before
    });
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
fn kill_9_loses_no_move() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    for round in 1..=6 {
        window
            .press(&RIGHT.repeat(3))
            .shows(&format!("Steps {}", 3 * round));
        let replay = || std::fs::read_to_string(scratch.saved_run()?.join("replay.jsonl")).ok();
        // Killed as soon as the move is in the replay, and so perhaps in the middle of writing the snapshot.
        window.until("the save", |_| {
            replay().is_some_and(|replay| replay.matches('\n').count() > 3 * round)
        });
        window.signal(Signal::KILL).exit_code();
        window = Window::open(&scratch, &["continue"]);
        window.shows(&format!("Steps {}", 3 * round));
    }
    window.press("uu").shows("Steps 16");
}

#[test]
fn a_level_can_be_broken_mended_and_made_unwinnable_beside_an_editor() {
    let scratch = Scratch::with("S.EG");
    let mut window = in_the_hall(&scratch);
    for (text, told) in [
        ("S.+G", "unknown glyph `+`"),
        ("S..G", "Verdict: winnable"),
        ("S.DG", "too few keys"),
    ] {
        scratch.write("mine.txt", text);
        window.shows(told);
    }
}

#[test]
fn a_replay_can_be_paused_stepped_and_rewound() {
    let scratch = Scratch::with(HALL);
    scratch.feed(&["--plain", "mine.txt"], "right right right\n");
    let mut window = Window::open(
        &scratch,
        &["replay", scratch.saved_run().unwrap().to_str().unwrap()],
    );
    window
        .shows("move 3 of 3, the end")
        .press(LEFT)
        .shows("move 2 of 3, paused")
        .press("\x1b[H")
        .shows("Steps 0");
    assert_eq!(
        window
            .press(&[UP, " "].concat())
            .shows("the end")
            .press("q")
            .exit_code(),
        0
    );
}
