//! Keys, clicks and pastes, as terminals and slow links really send them.

use std::thread;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use super::hall::{HALL, in_the_hall};
use crate::pty::{ESC, LEFT, RIGHT, UP, Window};
use crate::scratch::Scratch;

const PASTE_START: &str = "\x1b[200~";
const PASTE_END: &str = "\x1b[201~";
/// What the hall says to `UP`. Once it shows, all that was sent before has been handled.
const BUMP: &str = "The map ends here";
/// In the menu, and nowhere else.
const MENU: &str = "Party and pack";

/// Sends `head`, and `tail` after `gap`. False if a busy machine made the gap as long as a lone Esc's.
fn send_apart(window: &mut Window, head: &[u8], gap: Duration, tail: &[u8]) -> bool {
    let started = Instant::now();
    window.press(head);
    thread::sleep(gap);
    window.press(tail);
    started.elapsed() < Duration::from_millis(45)
}

/// The hall after `bytes` have arrived in two parts, `gap` milliseconds apart.
fn hall_after_split(scratch: &Scratch, bytes: &str, cut: usize, gap: u64) -> Window {
    let (head, tail) = bytes.as_bytes().split_at(cut);
    loop {
        let mut window = in_the_hall(scratch);
        if send_apart(&mut window, head, Duration::from_millis(gap), tail) {
            return window;
        }
    }
}

/// The column and row of the tile `ahead` of the hero, counted from one as a mouse does.
fn place_ahead(window: &Window, ahead: usize) -> (usize, usize) {
    for (row, text) in window.screen().rows(0, 80).enumerate() {
        if let Some((before, _)) = text.split_once("H ·") {
            return (before.chars().count() + 2 * ahead + 1, row + 1);
        }
    }
    panic!("no hero in\n{}", window.screen().contents());
}

#[test]
fn an_arrow_split_by_a_slow_link_is_a_step() {
    for (cut, gap) in [(1, 5), (1, 30), (2, 5), (2, 30)] {
        let scratch = Scratch::with(HALL);
        let mut window = hall_after_split(&scratch, RIGHT, cut, gap);
        window.press(UP).shows(BUMP).shows("Steps 1");
    }
}

#[test]
fn a_character_split_by_a_slow_link_is_one_key() {
    let scratch = Scratch::with(HALL);
    scratch.write(
        "config/undercoil/settings.toml",
        "[keys]\nright = [\"蛇\"]\n",
    );
    let mut window = hall_after_split(&scratch, "蛇", 2, 5);
    window.press(UP).shows(BUMP).shows("Steps 1");
}

#[test]
fn a_lone_esc_needs_no_key_after_it() {
    let scratch = Scratch::with(HALL);
    in_the_hall(&scratch).press(ESC).shows(MENU);
}

#[test]
fn esc_together_with_ctrl_c_or_q_quits() {
    for key in ["\x03", "q"] {
        let scratch = Scratch::with(HALL);
        let mut window = in_the_hall(&scratch);
        assert_eq!(window.press([ESC, key].concat()).exit_code(), 0);
    }
}

#[test]
fn esc_together_with_an_arrow_a_letter_or_esc_gives_both_keys() {
    for keys in [&[RIGHT][..], &["l"], &[ESC, ESC, RIGHT]] {
        let scratch = Scratch::with(HALL);
        let mut window = in_the_hall(&scratch);
        // There is a step only if Esc closes the menu and the next key is heard too.
        window.press("\r").shows(MENU);
        window.press([ESC, &keys.concat()].concat());
        window.shows("Steps 1");
    }
}

#[test]
fn what_is_not_a_known_key_does_nothing_and_costs_no_key() {
    let alt_right = b"\x1b[1;3C";
    let release = b"\x1b[1;1:3C";
    let strangers: [&[u8]; 12] = [
        alt_right,
        release,
        b"\x1b[E",
        b"\x1bOu",
        b"\x1b[I",
        b"\x1b[108u",
        b"\x1b[?62;4c",
        b"\x1b]11;rgb:dddd/dddd/dddd\x07",
        b"\x1bP>|quill\x1b\\",
        b"\x1b_Gi=1;quiet\x1b\\",
        b"\xff\xfe",
        b"\xe8\x9b",
    ];
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    for (steps, stranger) in (1..).zip(strangers) {
        window.press(stranger).press("l");
        window.shows(&format!("Steps {steps} "));
    }
    window.press(UP).shows(BUMP).shows("Steps 12");
}

#[test]
fn a_resize_is_seen_after_an_unknown_or_unfinished_sequence() {
    for stranger in ["\x1b[E", "\x1b[1;", PASTE_START] {
        let scratch = Scratch::with(HALL);
        let mut window = in_the_hall(&scratch);
        window.press(stranger).resize(79, 24).shows("Needs 80x24");
    }
}

#[test]
fn a_click_travels_in_either_form() {
    let sgr = |column, row| format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m").into_bytes();
    let x10 = |column, row| vec![0x1b, b'[', b'M', 32, 32 + column as u8, 32 + row as u8];
    let forms: [fn(usize, usize) -> Vec<u8>; 2] = [sgr, x10];
    for click in forms {
        let scratch = Scratch::with(HALL);
        let mut window = in_the_hall(&scratch);
        let (column, row) = place_ahead(window.shows("H ·"), 5);
        window.press(click(column, row)).shows("Steps 5");
    }
}

#[test]
fn a_paste_is_ignored_however_long() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    assert!(window.screen().bracketed_paste());
    let text = "all quiet\r\x03\x1a\x1b[C蛇".repeat(2_000);
    window.press([PASTE_START, &text, PASTE_END, RIGHT, UP].concat());
    window.shows(BUMP).shows("Steps 1 ");
}

#[test]
fn a_paste_is_ignored_when_its_marks_are_split() {
    let paste = [PASTE_START, "llq", PASTE_END].concat();
    for cut in [1, 4, 7, 10, 14] {
        let scratch = Scratch::with(HALL);
        let mut window = hall_after_split(&scratch, &paste, cut, 5);
        window.press(UP).shows(BUMP).shows("Steps 0");
    }
}

#[test]
fn a_paste_with_no_end_does_not_lock_the_keyboard() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    window.press([PASTE_START, "llq"].concat());
    window.until("a key heard", |window| {
        thread::sleep(Duration::from_millis(200));
        window.press(UP).has(BUMP)
    });
    window.shows("Steps 0");
}

#[test]
fn five_hundred_keys_at_once_are_all_handled_in_a_few_frames() {
    let scratch = Scratch::with(HALL);
    let mut window = in_the_hall(&scratch);
    let first_frame = window.bytes.len();
    // With the program stopped, the keys are sure to be waiting together.
    window
        .signal(Signal::STOP)
        .press([RIGHT, LEFT].concat().repeat(250))
        .signal(Signal::CONT)
        .shows("Steps 500");
    let sent = window.bytes.len() - first_frame;
    let a_frame_for_each = 500 * 30;
    assert!(sent < first_frame + a_frame_for_each / 2, "{sent} bytes");
}
