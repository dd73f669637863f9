//! Sizes, colours and characters.

use vt100::Color;

use super::hall::{HALL, in_the_hall};
use crate::pty::{RIGHT, Window};
use crate::scratch::{BINARY, Scratch};

#[test]
fn no_color_sets_no_colours_and_keeps_the_selection() {
    let scratch = Scratch::new();
    let mut window = Window::launch(&scratch, &[BINARY], &[("NO_COLOR", "1")]);
    let screen = window.shows("Campaign").screen();
    let mut selected = String::new();
    for row in 0..24 {
        for column in 0..80 {
            let cell = screen.cell(row, column).unwrap();
            assert_eq!(cell.fgcolor(), Color::Default);
            assert_eq!(cell.bgcolor(), Color::Default);
            if cell.inverse() {
                selected.push_str(cell.contents());
            }
        }
    }
    assert!(selected.contains("Campaign"));
}

#[test]
fn a_locale_that_is_not_utf8_gets_only_ascii() {
    let scratch = Scratch::with("S.#G\n#.E.");
    let mut window = Window::launch(&scratch, &[BINARY, "mine.txt"], &[("LC_ALL", "C")]);
    assert!(window.shows("Combat log").bytes.is_ascii());
}

#[test]
fn any_size_says_what_is_needed_and_recovers() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    for (columns, rows) in [(1, 1), (79, 24), (80, 3)] {
        window.resize(columns, rows);
        window.until("a cleared screen", |window| !window.has("Combat log"));
        if columns > 1 {
            window.shows("Needs 80x24");
        }
        window.resize(100, 30).shows("Combat log");
    }
    window.press(RIGHT).shows("Steps 1");
}

#[test]
fn a_window_of_no_size_is_taken_as_80_by_24() {
    for (size, columns) in [("rows 0 cols 0", ""), ("cols 0", "0"), ("rows 0", "wide")] {
        let scratch = Scratch::with(HALL);
        let script = format!("stty {size}; COLUMNS={columns} LINES= exec '{BINARY}' mine.txt");
        let mut window = Window::launch(&scratch, &["/bin/sh", "-c", &script], &[]);
        window.shows("Steps 0").press(RIGHT).shows("Steps 1");
    }
}

#[test]
fn a_window_of_no_size_goes_by_columns_and_lines() {
    for variable in ["COLUMNS=70 LINES=", "COLUMNS= LINES=20"] {
        let scratch = Scratch::with(HALL);
        let script = format!("stty rows 0 cols 0; {variable} exec '{BINARY}' mine.txt");
        let mut window = Window::launch(&scratch, &["/bin/sh", "-c", &script], &[]);
        window.shows("Needs 80x24");
        window.resize(80, 24).shows("Steps 0");
    }
}

#[test]
fn wide_characters_tabs_and_escapes_in_names_keep_the_borders_straight() {
    let name = "蛇\\t🐍 e\\u0301\\u001b[31m\\u0007王蛇王蛇王蛇王蛇王蛇王蛇王蛇";
    let scratch = Scratch::with(&format!(
        "SEG\n---\ntitle = \"{name}\"\nhero.name = \"{name}\"\nenemies.E.name = \"{name}\""
    ));
    let mut window = Window::open(&scratch, &["mine.txt"]);
    window.shows("Combat log").press("c").shows("Health 60/100");
    for row in 0..23 {
        for column in [0, 79] {
            let edge = window.screen().cell(row, column).unwrap().contents();
            assert!(edge.starts_with(['│', '┌', '┐', '└', '┘', '┤']), "{row}");
        }
    }
    assert_eq!(window.count("\x07"), 0);
    assert_eq!(window.count("\x1b[31m王"), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn when_nothing_happens_it_sleeps() {
    use std::time::Duration;
    use std::{fs, thread};

    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    let pid = window.press(RIGHT).shows("Steps 1").pid();
    let switches = || {
        let mut counts = Vec::new();
        for task in fs::read_dir(format!("/proc/{pid}/task")).unwrap() {
            // A thread may end between the listing and the reading.
            let status =
                fs::read_to_string(task.unwrap().path().join("status")).unwrap_or_default();
            let lines = status.lines().filter(|line| line.contains("ctxt_switches"));
            counts.extend(lines.map(String::from));
        }
        counts
    };
    window.until("a whole second of sleep", |_| {
        let before = switches();
        thread::sleep(Duration::from_secs(1));
        switches() == before
    });
}

#[test]
fn the_environment_and_the_flag_choose_the_colours() {
    let scratch = Scratch::new();
    scratch.write("hall.txt", "S..G");
    let paper = |flags: &[&str], variable| {
        let command_line = [&[BINARY, "hall.txt"], flags].concat();
        let mut window = Window::launch(&scratch, &command_line, &[variable]);
        window
            .shows("Steps 0")
            .screen()
            .cell(0, 0)
            .unwrap()
            .bgcolor()
    };
    let full = ("COLORTERM", "truecolor");
    assert!(matches!(paper(&[], full), Color::Rgb(..)));
    assert!(matches!(
        paper(&[], ("TERM", "tmux-256color")),
        Color::Idx(_)
    ));
    assert_eq!(paper(&["--look", "classic"], full), Color::Default);
}
