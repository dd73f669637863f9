//! Floors, stairs and marks among the lines of a file.

use super::{assert_all_told, assert_clean, assert_told, assert_warned};
use crate::content::drawn::{crawl, drawn_level};

/// The rows of each floor, as the game prints them.
fn floors(text: &str) -> String {
    let crawl = crawl(text);
    let floors = 0..crawl.map().floors().len() as u8;
    Vec::from_iter(floors.map(|floor| crawl.rows_of(floor).join(" "))).join(" == ")
}

#[test]
fn a_heading_begins_a_floor_and_may_name_it() {
    let text = "S>\n\n== The Cistern ==\n<.\n.>\n=====\n\n<.G";
    assert_clean(text);
    assert_eq!(floors(text), "H> == <. .> == <.G");
    let level = drawn_level(text);
    let names = level.map.floors().iter().map(|floor| floor.name.as_deref());
    assert_eq!(Vec::from_iter(names), [None, Some("The Cistern"), None]);
    assert_told(
        &format!("S>\n== {}\n<G", "x".repeat(61)),
        "2:1",
        "shorten it",
    );
}

#[test]
fn floors_are_read_as_people_save_them() {
    for text in [
        "== a\ns.>\n== b\n<.g",
        "==,,\nS,.,>\n==,,\n<,.,G",
        "```\n  == a\n  S . >\n  == b\n  < . G\n```",
    ] {
        assert_clean(text);
        assert_eq!(floors(text), "H.> == <.G");
    }
}

#[test]
fn stairs_with_no_partner_are_an_error() {
    let cases = [
        ("S>G", "1:2", "begin another floor with a line of `==`"),
        ("S<G", "1:2", "this is the first"),
        ("S>>\n==\n<.G", "1:3", "the next floor needs a `<`"),
        ("S.>\n==\n<<G", "3:2", "the floor before needs a `>`"),
    ];
    for (text, place, cure) in cases {
        assert_told(text, place, cure);
    }
}

#[test]
fn stairs_with_no_way_off_are_warned_of() {
    let slope = "---\ntiles.v = { kind = 'slope', towards = 'left' }";
    for beside in ['#', '~', 'v'] {
        let keys = if beside == 'v' { slope } else { "" };
        let text = format!("GS>\n==\n<{beside}.\n{keys}");
        assert_warned(&text, "3:1", "no way off them: put floor beside them");
    }
    assert_clean("GS>\n==\n<E.");
}

#[test]
fn a_line_of_marks_above_or_below_the_map_is_a_note_until_it_has_a_wall() {
    for line in ["~~~~~", "<~~>", "^^^^^", "|", "~~~.."] {
        for (text, place) in [
            (format!("{line}\nS...G"), "1:1"),
            (format!("S...G\n{line}"), "2:1"),
        ] {
            assert_warned(&text, place, "if it is a row, put a wall of `#` all round");
            assert_eq!(floors(&text), "H...G");
        }
    }
    assert_clean("#####\n#~~~#\n#S.G#\n#####");
    assert_clean("~~~\nS...G\n~~~");
}

#[test]
fn a_line_of_marks_between_rows_is_a_row_even_across_floors() {
    assert_eq!(floors("S.G\n^^^\n..."), "H.G ^^^ ...");
    assert_eq!(floors("S.>\n~~~\n==\n~<~\n.G."), "H.> ~~~ == ~<~ .G.");
}

#[test]
fn a_heading_with_no_map_under_it_is_a_note() {
    for (text, place) in [("S.G\n== The End", "2:1"), ("S>\n== Soon\n==\n<G", "2:1")] {
        assert_warned(text, place, "begins a floor only if a map is under it");
    }
    assert_eq!(floors("S>\n== Soon\n==\n<G"), "H> == <G");
}

#[test]
fn what_was_a_note_beside_a_plain_level_is_still_one() {
    for text in [
        "S...G\n.~~~.",
        "<-->\nS...G",
        "S...G\n\nT/E",
        "== S.G ==\nS...G",
    ] {
        assert_eq!(floors(text), "H...G", "{text}");
    }
}

#[test]
fn a_level_that_uses_a_rule_of_the_depths_has_no_old_reading_to_keep() {
    for keys in [
        "hero.gold = 1",
        "tiles.'^'.damage = 1",
        "enemies.E.swims = true",
        "loot = [{ kind = 'heart', amount = 1 }]",
    ] {
        let text = format!("STE.G\n.~~^.\n---\n{keys}");
        assert_eq!(floors(&text), "HTE.G .~~^.", "{keys}");
    }
}

#[test]
fn a_level_has_up_to_100_floors() {
    let tower = |floors: usize| format!("S>\n{}==\n<G", "==\n<.>\n".repeat(floors - 2));
    assert_clean(&tower(100));
    assert_told(&tower(101), "200:1", "limit of 100 floors: split it");
}

#[test]
fn the_limits_on_tiles_hold_for_each_floor_and_for_all_together() {
    let wide = format!("S>\n==\n<{}G", ".".repeat(999));
    assert_told(&wide, "3:1001", "1,000 x 1,000");

    // Short rows are filled with wall, so a small file can hold many tiles.
    let first = format!("S>{}\n{}", "#".repeat(998), "#\n".repeat(998));
    let level = |width: usize| format!("{first}==\n<{}G", ".".repeat(width - 2));
    let uneven = ("1:2", "this row is 1000 tiles long");
    assert_all_told(&level(1_000), &[uneven]);
    assert_told(
        &format!("{}\n#", level(501)),
        "1000:1",
        "limit of 1,000,000 tiles",
    );
}
