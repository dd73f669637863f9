//! Finding the map among the lines of a file.

use super::{assert_clean, assert_told, assert_warned, problems};
use crate::content::drawn::{drawn_level, load};

#[test]
fn a_typo_is_never_a_skipped_note_and_a_doubt_is_never_a_guess() {
    assert_told("SxG", "1:2", "`x`");
    assert_told("ETxKE\nS...G", "1:3", "`x`");
    assert_told("S...G\n\nETxKE\n\n#####", "3:3", "`x`");
    assert_told("THE DARK\nS........G", "1:1", "could be a note or a row");
    assert_told("DARK\n\nS..G\n####", "1:1", "could be a note or a row");
    assert_told("THE DARK\n\nS........G", "1:1", "skipped");
    assert_told(
        "Sewers\n------\nS...G\n---\npar = 1",
        "1:1",
        "lines 1 to 2 were skipped",
    );
    assert_told("S...G\n\nS = start\nE = enemy", "3:1", "skipped");
    assert_told("```\nS.G\n---\npar = 1\n```\nHave fun!", "6:1", "skipped");
    assert_told("S,.,G\n#,##,#", "2:3", "more than one glyph");
    assert_told("S.E.G\n\nS.T.G", "3:1", "second map");
    assert_told("S.x\n..G\n\nS..\n.yG", "4:1", "second map");
    assert_told("DEATH\n\nS.G", "1:1", "could be a note or a row");
    assert_told(
        "### Level 1 ###\n#############\n\nS.G\n###",
        "2:1",
        "a note or a row",
    );
    assert_told("S,.,E\n.,.,G\nT,EE,E", "3:3", "more than one glyph");
    assert_told("S.\nxG", "2:1", "`x`");
    assert_told(
        "S.G\n\nHero = S\nTitle = The Nest\n[Hero] starts at S",
        "3:1",
        "skipped",
    );
    assert_told("S.G\n\n[heroo]\narmour = 3", "3:1", "---");
    assert!(problems("TE…E\nS....G")[0].starts_with("1:3: unknown glyph"));
    assert!(problems("SxE\nTyG")[0].starts_with("1:2: unknown glyph"));
}

#[test]
fn nothing_under_the_dashes_is_taken_for_the_map() {
    let levels = [
        "S.a.b.G\n---\n########## enemies ##########\n[enemies.a]\n[enemies.b]",
        "SpG\n---\n# S\n[enemies.p]",
        "seg\n---\n########## enemies ##########",
        "SpG\n---\nintro = '''\nSEE\n---\n'''\n[enemies.p]",
    ];
    for level in levels {
        assert_clean(level);
    }
    assert_told(
        "My level\n--------\nS.a.b.G\n---\n[enemies.a]\n[enemies.b]",
        "1:1",
        "skipped",
    );
}

#[test]
fn the_limits_are_exact() {
    let room = |width: usize, height: usize| {
        format!(
            "S{}G\n{}",
            ".".repeat(width - 2),
            format!("{}\n", ".".repeat(width)).repeat(height - 1)
        )
    };
    assert_clean(&room(1_000, 2));
    assert_clean(&room(2, 1_000));
    assert_told(&room(1_001, 2), "1:1001", "1,000 x 1,000");
    assert_told(&room(2, 1_001), "1001:1", "1,000 x 1,000");
}

#[test]
fn a_note_that_only_looks_like_toml_is_skipped() {
    let notes = [
        "[(name=\"rat\",health=10)]",
        "[name=\"rat\", health=10]",
        "[health = 'low']",
        "(name=\"rat\")",
        "{name=\"rat\"}",
        "- name = \"rat\"",
    ];
    for note in notes {
        assert_warned(&format!("S.T.G\n#.#.#\n\n{note}"), "4:1", "skipped");
        assert_warned(&format!("S.T.G\n#.#.#\n{note}"), "3:1", "skipped");
        assert_warned(&format!("{note}\nS.T.G\n---\npar = 1"), "1:1", "skipped");
        let underlined = drawn_level(&format!("Rats\n----\nS.T.G\n\n{note}"));
        assert_eq!(underlined.map, drawn_level("S.T.G").map);
    }
}

#[test]
fn toml_without_its_dashes_is_never_skipped() {
    for toml in [
        "--- title = 'Nest'",
        "[[loot]]",
        "[enemies.E]",
        "title = \"Open",
        "\"par\" = 1",
    ] {
        assert_told(&format!("S.E.G\n\n{toml}"), "3:1", "no line of `---`");
    }
}

#[test]
fn a_title_with_a_capital_is_no_row_of_a_lower_case_map() {
    for title in ["Secret", "SECRET", "Treats", "# Secret", "Secret\n------"] {
        for map in ["s.e.g", "seg", "s.t\n#eg", "s.t\n\n#eg", "s . e . g"] {
            let text = format!("{title}\n\n{map}");
            assert_warned(&text, "1:1", "skipped");
            assert_eq!(drawn_level(&text).map, drawn_level(&map.to_uppercase()).map);
        }
    }
    assert_warned("s.e.g\n\nSecret", "3:1", "skipped");
    assert_told("Secret\ns.e.g", "1:1", "could be a note or a row");
}

#[test]
fn a_capital_in_a_row_of_a_lower_case_map_is_an_error() {
    for text in ["Set\ns.g", "T..\n\ns.g", "Set\n\ns.g\n\n..."] {
        assert!(load(text).is_err(), "{text}");
    }
}

#[test]
fn two_maps_are_called_two_maps_whatever_parts_them() {
    let files = [
        ("S..G\n---\nS.E.G", "3:1"),
        ("S..G\n\nS.E.G", "3:1"),
        ("s..g\n---\ns.e.g", "3:1"),
        ("SpG\n---\nS.p\n#.G", "3:1"),
        ("S..G\n---\nLevel 2\n####\n#SG#\n---\nSG\n####", "7:1"),
        ("S..G\n---\nS.p.G\n---\n[enemies.p]", "3:1"),
        ("S..G\n---\npar = 1\n\nS.p.G\n#...#", "5:1"),
        ("S..G\n---\npar = 1\n\nS.E.G\n---\npar = 2", "5:1"),
    ];
    for (text, place) in files {
        assert_told(text, place, "two maps, and the second map");
    }
}

#[test]
fn a_map_in_a_comment_or_a_string_is_no_second_map() {
    assert_told("S.G\n---\n#S.E.G\npar = ", "4:", "not valid TOML");
    assert_told(
        "S.G\n---\nintro = '''\nS.E.G\n'''\npar = ",
        "6:",
        "not valid TOML",
    );
}
