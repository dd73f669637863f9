//! Whole pieces of play, from the keys to the disk and back.

use std::fs;

use rustix::process::Signal;

use super::hall::{HALL, in_the_hall};
use crate::pty::{DOWN, LEFT, RIGHT, UP, Window};
use crate::scratch::Scratch;

#[test]
fn enter_on_the_title_starts_the_campaign() {
    let scratch = Scratch::new();
    let mut window = Window::open(&scratch, &[]);
    window.shows("Campaign").press("\r").shows("Combat log");
}

#[test]
fn the_arrow_keys_and_a_spell_win_a_level() {
    let scratch = Scratch::with("S.#G\n#.E.");
    in_the_hall(&scratch)
        .press([RIGHT, DOWN, "c"].concat())
        .shows("Python is dead")
        .shows("Health 60/100")
        .shows("Mana 0/100")
        .shows("Steps 2")
        .press([RIGHT, RIGHT, UP].concat())
        .shows("Victory");
}

#[test]
fn kill_9_loses_no_move() {
    let scratch = Scratch::with(HALL);
    let replay = || fs::read_to_string(scratch.saved_run()?.join("replay.jsonl")).ok();
    let mut window = in_the_hall(&scratch);
    for steps in (3..=18).step_by(3) {
        let count = format!("Steps {steps}");
        window.press(RIGHT.repeat(3)).shows(&count);
        // Killed as soon as the move is in the replay, and so perhaps in the middle of writing the snapshot.
        window.until("the save", |_| {
            replay().is_some_and(|replay| replay.matches('\n').count() > steps)
        });
        window.signal(Signal::KILL).exit_code();
        window = Window::open(&scratch, &["continue"]);
        window.shows(&count);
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
            .press([UP, " "].concat())
            .shows("the end")
            .press("q")
            .exit_code(),
        0
    );
}
