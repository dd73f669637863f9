use std::time::{Duration, Instant};

use proptest::prelude::{any, prop_assert_eq};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use ratatui::layout::Position;

use super::Decoder;
use super::machine::{ESC_WAIT, SEQUENCE_WAIT};
use super::paste::LONGEST_PAUSE;
use crate::game::keys::Key;
use crate::screens::Mouse;
use crate::terminal::event::Gesture;

const ESC: Gesture = Gesture::Key(Key::Esc);
const RIGHT: Gesture = Gesture::Key(Key::Right);
const LETTER: Gesture = Gesture::Key(Key::Char('l'));

/// A decoder at the end of a link, with a clock that moves only when it is told to.
struct Link {
    decoder: Decoder,
    now: Instant,
    found: Vec<Gesture>,
}

impl Link {
    fn new() -> Self {
        Self {
            decoder: Decoder::default(),
            now: Instant::now(),
            found: Vec::new(),
        }
    }

    fn send(mut self, bytes: &[u8]) -> Self {
        self.found.extend(self.decoder.read(bytes, self.now));
        self
    }

    /// Wakes at each deadline on the way, as the inbox does.
    fn pause(mut self, length: Duration) -> Self {
        self.now += length;
        while let Some(deadline) = self.decoder.deadline()
            && deadline <= self.now
        {
            self.found.extend(self.decoder.silence(deadline));
        }
        self
    }
}

fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Whole, cut in two at every place, and a byte at a time, `bytes` give `expected` with no wait.
#[track_caller]
fn assert_reads(bytes: &[u8], expected: &[Gesture]) {
    let shown = bytes.escape_ascii();
    for cut in 0..=bytes.len() {
        let (head, tail) = bytes.split_at(cut);
        let link = Link::new().send(head).pause(milliseconds(30)).send(tail);
        assert_eq!(link.found, expected, "{shown} cut at {cut}");
    }
    let mut link = Link::new();
    for &byte in bytes {
        link = link.pause(milliseconds(5)).send(&[byte]);
    }
    assert_eq!(link.found, expected, "{shown} a byte at a time");
}

#[track_caller]
fn assert_skipped(bytes: &[u8]) {
    assert_reads(&[bytes, b"l"].concat(), &[LETTER]);
    assert_reads(&[bytes, b"\x1b[C"].concat(), &[RIGHT]);
}

#[test]
fn every_spelling_of_a_key_is_that_key() {
    let spellings: &[(Key, &[&str])] = &[
        (Key::Up, &["\x1b[A", "\x1bOA"]),
        (Key::Down, &["\x1b[B", "\x1bOB"]),
        (Key::Left, &["\x1b[D", "\x1bOD"]),
        (Key::Right, &["\x1b[C", "\x1bOC", "\x1b[1;2C"]),
        (Key::Right, &["\x1b[1;1:1C", "\x1b[1;1:2C", "\x1b[1;129C"]),
        (Key::Home, &["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"]),
        (Key::End, &["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"]),
        (Key::Delete, &["\x1b[3~"]),
        (Key::PageUp, &["\x1b[5~"]),
        (Key::PageDown, &["\x1b[6~"]),
        (Key::Enter, &["\r", "\n", "\x1bOM"]),
        (Key::Tab, &["\t"]),
        (Key::Backspace, &["\x7f", "\x08"]),
        (Key::Esc, &["\x1b[27u"]),
        (Key::Function(1), &["\x1bOP", "\x1b[11~", "\x1b[[A"]),
        (Key::Function(3), &["\x1bOR", "\x1b[13~", "\x1b[[C"]),
        (Key::Function(6), &["\x1b[17~"]),
        (Key::Function(12), &["\x1b[24~"]),
        (Key::Char('['), &["["]),
        (Key::Char('é'), &["é"]),
        (Key::Char('蛇'), &["蛇"]),
        (Key::Char('🐍'), &["🐍"]),
    ];
    for (key, ways) in spellings {
        for way in *ways {
            assert_reads(way.as_bytes(), &[Gesture::Key(*key)]);
        }
    }
}

#[test]
fn control_keys_quit_suspend_and_repaint() {
    assert_reads(b"\x03", &[Gesture::Quit]);
    assert_reads(b"\x1c", &[Gesture::Quit]);
    assert_reads(b"\x1b[99;5u", &[Gesture::Quit]);
    assert_reads(b"\x1a", &[Gesture::Suspend]);
    assert_reads(b"\x13", &[Gesture::Key(Key::Control('s'))]);
    assert_reads(b"\x0c", &[Gesture::Repaint]);
}

#[test]
fn a_lone_esc_is_a_key_after_a_short_wait() {
    let link = Link::new().send(b"\x1b").pause(ESC_WAIT - milliseconds(1));
    assert_eq!(link.found, []);
    assert_eq!(link.pause(milliseconds(1)).found, [ESC]);
}

#[test]
fn esc_together_with_another_key_gives_both() {
    assert_reads(b"\x1b\x03", &[ESC, Gesture::Quit]);
    assert_reads(b"\x1b\x1b[C", &[ESC, RIGHT]);
    assert_reads(b"\x1b\x1bOC", &[ESC, RIGHT]);
    assert_reads(b"\x1b\r", &[ESC, Gesture::Key(Key::Enter)]);
    assert_reads("\x1bé".as_bytes(), &[ESC, Gesture::Key(Key::Char('é'))]);
    let twice = Link::new().send(b"\x1b\x1b").pause(ESC_WAIT);
    assert_eq!(twice.found, [ESC, ESC]);
}

#[test]
fn esc_together_with_any_letter_gives_both() {
    for letter in ('a'..='z').chain('A'..='Z') {
        let link = Link::new().send(&[0x1b, letter as u8]).pause(SEQUENCE_WAIT);
        assert_eq!(link.found, [ESC, Gesture::Key(Key::Char(letter))]);
    }
}

#[test]
fn the_late_rest_of_a_sequence_is_not_read_as_letters() {
    let link = Link::new().send(b"\x1b").pause(milliseconds(120));
    assert_eq!(link.send(b"[C").found, [ESC, RIGHT]);
}

#[test]
fn modified_keys_and_releases_do_nothing() {
    for sequence in ["[1;3C", "[1;5C", "[1;9C", "[3;5~", "O5C", "[3$", "[5^"] {
        assert_skipped(format!("\x1b{sequence}").as_bytes());
    }
    for release in ["[1;1:3C", "[5;1:3~", "[27;1:3u", "[99;5:3u"] {
        assert_skipped(format!("\x1b{release}").as_bytes());
    }
}

#[test]
fn unknown_sequences_are_skipped() {
    let keys = ["[E", "Ou", "[G", "[Z", "[2~", "[[Z", "[27;5;99~"];
    let kitty = ["[108u", "[57399u", "[97;3u", "[?1u"];
    let reports = ["[I", "[O", "[1;1R", "[?62;4c", "[?2004;1$y", "[201~"];
    let replies = ["]11;rgb:0/0/0\x07", "]l蛇\x1b\\", "P>|xterm\x1b\\"];
    let others = ["_Gi=1;OK\x1b\\", "^a\x1b\\", "Xa\x1b\\", "[99999999999C"];
    for sequence in [&keys[..], &kitty, &reports, &replies, &others].concat() {
        assert_skipped(format!("\x1b{sequence}").as_bytes());
    }
    assert_skipped(format!("\x1b[{}C", "1;".repeat(100)).as_bytes());
}

#[test]
fn bytes_that_are_not_text_are_skipped() {
    let cut_short: [&[u8]; 3] = [b"\xc3", b"\xe8\x9b", b"\xf0\x9f\x90"];
    let never_valid: [&[u8]; 4] = [b"\xff", b"\x80", b"\xc0\xaf", b"\xed\xa0\x80"];
    let controls: [&[u8]; 3] = [b"\0", b"\x1f", b"\xc2\x9b"];
    for bytes in [&cut_short[..], &never_valid, &controls].concat() {
        assert_skipped(bytes);
    }
}

#[test]
fn a_sequence_that_is_cut_off_costs_no_key() {
    for start in ["[", "[1;", "[<0;1", "[M ", "[[", "O1", "]11;rgb", "P1$r"] {
        let start = format!("\x1b{start}").into_bytes();
        assert_reads(&[&start[..], b"\x1b[C"].concat(), &[RIGHT]);
        assert_reads(&[&start[..], b"\x03"].concat(), &[Gesture::Quit]);
        let link = Link::new().send(&start).pause(SEQUENCE_WAIT).send(b"l");
        assert_eq!(link.found, [LETTER]);
    }
}

#[test]
fn all_three_forms_of_mouse_report_are_read() {
    let cell = Position::new(9, 4);
    let buttons = [
        (0, Mouse::Click),
        (16, Mouse::Click),
        (3, Mouse::Release),
        (32, Mouse::Drag),
        (35, Mouse::Hover),
        (64, Mouse::WheelUp),
        (65, Mouse::WheelDown),
    ];
    for (button, mouse) in buttons {
        let expected = [Gesture::Mouse(mouse, cell)];
        assert_reads(format!("\x1b[<{button};10;5M").as_bytes(), &expected);
        assert_reads(format!("\x1b[{};10;5M", button + 32).as_bytes(), &expected);
        assert_reads(&[0x1b, b'[', b'M', button + 32, 42, 37], &expected);
    }
    assert_reads(b"\x1b[<0;10;5m", &[Gesture::Mouse(Mouse::Release, cell)]);
    let far = Gesture::Mouse(Mouse::Click, Position::new(199, 4));
    assert_reads(b"\x1b[M \xe8%", &[far]);
}

#[test]
fn other_buttons_and_impossible_places_are_skipped() {
    for report in ["<2;10;5m", "<2;10;5M", "<34;10;5M", "<0;0;0M", "<0;1M"] {
        assert_skipped(format!("\x1b[{report}").as_bytes());
    }
    for report in ["M!*%", "M \0%", "M   "] {
        assert_skipped(format!("\x1b[{report}").as_bytes());
    }
}

#[test]
fn a_paste_is_text_whatever_is_in_it() {
    let texts: [&[u8]; 5] = [
        b"",
        b"quit\r\n",
        b"\x03\x1a\x1b[C\xff",
        b"\x1b[200~\x1b[201 \x1b[20",
        b"\x1b",
    ];
    for text in texts {
        let paste = Gesture::Paste(String::from_utf8_lossy(text).into_owned());
        assert_reads(
            &[b"\x1b[200~", text, b"\x1b[201~l"].concat(),
            &[paste, LETTER],
        );
    }
}

#[test]
fn a_long_paste_over_a_slow_link_is_taken_to_its_end() {
    let mut link = Link::new().send(b"\x1b[200~");
    for _ in 0..60 {
        link = link.pause(milliseconds(1_000)).send(&[b'q'; 100]);
    }
    let paste = Gesture::Paste("q".repeat(6_000));
    assert_eq!(link.send(b"\x1b[201~l").found, [paste, LETTER]);
}

#[test]
fn a_paste_with_no_end_is_given_up_after_a_pause() {
    let link = Link::new().send(b"\x1b[200~quit").pause(LONGEST_PAUSE);
    assert_eq!(link.send(b"l").found, [LETTER]);
}

#[test]
fn tapping_keys_does_not_keep_a_paste_with_no_end_going() {
    let mut link = Link::new().send(b"\x1b[200~quit");
    for _ in 0..15 {
        link = link.pause(milliseconds(200)).send(b"\x1b[C");
    }
    assert_eq!(link.found.last(), Some(&RIGHT));
}

#[test]
fn after_any_bytes_and_a_pause_it_sleeps_and_the_next_key_is_read() {
    let telling = proptest::sample::select(b"\x1b\x1b\x1b[[[O]PM<;:0012~$u\\\x07".to_vec());
    let byte = proptest::prop_oneof![3 => telling, 1 => any::<u8>()];
    let noise = proptest::collection::vec(byte, 0..40);
    let config = Config {
        cases: 2_000,
        failure_persistence: None,
        ..Config::default()
    };
    let dice = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outcome = TestRunner::new_with_rng(config, dice).run(&noise, |noise| {
        let mut link = Link::new().send(&noise).pause(LONGEST_PAUSE);
        prop_assert_eq!(link.decoder.deadline(), None);
        link.found.clear();
        prop_assert_eq!(link.send(b"l").found, [LETTER]);
        Ok(())
    });
    outcome.unwrap();
}
