//! Reading the settings, and changing them in place.

use super::*;
use crate::content::Source;
use crate::game::keys::{Intent, Key};
use crate::game::testing::Bench;

fn read(text: &str) -> Result<Settings, String> {
    Settings::read(&Source::new("settings.toml", text))
        .map_err(|problems| problems.shown()[0].brief())
}

/// The file after `changes`.
fn saved(bytes: &[u8], changes: &[Change]) -> Vec<u8> {
    let bench = Bench::new();
    let file = path(&*bench.host).unwrap();
    bench.host.put(&file, bytes);
    for &change in changes {
        Settings::save(&*bench.host, change).unwrap();
    }
    bench.host.get(&file)
}

fn saved_text(text: &str, changes: &[Change]) -> String {
    String::from_utf8(saved(text.as_bytes(), changes)).unwrap()
}

#[test]
fn a_binding_replaces_the_usual_key_and_takes_it_from_its_old_meaning() {
    let keys = read("[Keys]\r\nCAST = ['r', 'f2']\r\nup = 'i'")
        .unwrap()
        .keys;
    assert_eq!(keys.all_names(Intent::Cast), "r F2");
    assert_eq!(keys.all_names(Intent::Up), "Up i");
    assert_eq!(keys.intent(Key::Char('c')), None);
    assert_eq!(keys.keys(Intent::Rest), []);
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let mistakes = [
        (
            "mouse = true\nanimaton = false",
            "settings.toml:2:1: unknown key `animaton`: did you mean `animation`?",
        ),
        (
            "[keys]\ncast = 'z'\nrest = 'z'",
            "settings.toml:3:8: `z` is bound to `cast` too: give each key one meaning",
        ),
        (
            "[keys]\ncast = 'Enter'",
            "settings.toml:2:8: arrows, Enter and Esc cannot be rebound: pick another key",
        ),
    ];
    for (text, told) in mistakes {
        assert_eq!(read(text).unwrap_err(), told);
    }
}

#[test]
fn a_change_keeps_the_comments_and_the_spelling_of_the_rest() {
    let changes = [
        Change::Mouse(false),
        Change::Bind(Intent::Cast, Key::Char('z')),
    ];
    assert_eq!(
        saved_text(
            "# mine\nMouse = true # for now\n\n[keys]\nrest = 'R'\n",
            &changes
        ),
        "# mine\nMouse = false # for now\n\n[keys]\nrest = 'R'\ncast = [\"z\"]\n"
    );
}

#[test]
fn going_back_to_the_usual_keys_keeps_every_comment() {
    let cases = [
        (
            "# mine\n[keys] # old\n# why\ncast = 'z' # habit\nrest = 'R'\n# end\n",
            "# mine\n# old\n# why\n# habit\n# end\n",
        ),
        (
            "# mine\nkeys = { cast = 'z' }\nmouse = false\n",
            "# mine\nmouse = false\n",
        ),
        (
            "keys.cast = 'z'\nmouse = false\nkeys.rest = '#'",
            "mouse = false\n",
        ),
        (
            "[keys]\ncast = [\n  '#', # first\n  'F2',\n]\n",
            "# first\n",
        ),
        ("# nothing bound\n", "# nothing bound\n"),
    ];
    for (before, after) in cases {
        assert_eq!(saved_text(before, &[Change::UsualKeys]), after);
    }
}

#[test]
fn a_change_keeps_the_line_ends_and_the_encoding() {
    let change = [Change::Mouse(false)];
    assert_eq!(
        saved_text("\u{feff}# a\r\n# b\nascii = true\r\n", &change),
        "\u{feff}# a\r\n# b\nascii = true\r\nmouse = false\r\n"
    );
    assert_eq!(
        saved(b"mouse = true # caf\xe9\r", &change),
        b"mouse = false # caf\xe9\r"
    );
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    assert_eq!(
        saved(&utf16("\u{feff}mouse = true\r\n"), &change),
        utf16("\u{feff}mouse = false\r\n")
    );
}

#[test]
fn a_file_with_a_mistake_is_left_alone() {
    let bench = Bench::new();
    let file = path(&*bench.host).unwrap();
    bench.host.put(&file, b"mouse = maybe");
    assert!(Settings::save(&*bench.host, Change::Ascii(true)).is_err());
    assert_eq!(bench.host.get(&file), b"mouse = maybe");
}
