//! Edits to the map are written the way that the file writes it.

use super::{assert_loads, at, open, text};
use crate::content::draft::{Draft, Refusal, Setting};
use crate::rules::crawl::Direction::{Down, Left, Right, Up};

#[test]
fn new_tiles_and_rows_follow_the_style_of_the_old() {
    for (before, after) in [
        ("S.G\n#\n", "####\nS.G.\n##E.\n"),
        (
            "  S . G \r\n  # # #",
            "  # # # #\r\n  S . G . \r\n  # # E .",
        ),
        ("s.g\n\n###\n", "####\n\ns.g.\n\n##e.\n"),
        ("S,.,G,\n#,#,#,\n", "#,#,#,#,\nS,.,G,.,\n#,#,E,.,\n"),
        ("```\nS.G\n###\n```\n", "```\n####\nS.G.\n##E.\n```\n"),
    ] {
        let mut draft = open(before);
        draft.paint([(at(0, 1, 2), 'E')]).unwrap();
        draft.resize(0, Right, 1, '.').unwrap();
        draft.resize(0, Up, 1, '#').unwrap();
        assert_eq!(text(&draft), after);
        for edge in [Left, Down, Right, Up] {
            draft.resize(0, edge, 2, '#').unwrap();
            draft.resize(0, edge, -2, '#').unwrap();
            assert_eq!(text(&draft), after);
        }
    }
}

#[test]
fn a_map_in_lower_case_is_put_into_capitals_only_when_it_must_be() {
    let mut draft = open("se.g\n---\n[enemies.e]\n");
    draft.paint([(at(0, 0, 2), 'E')]).unwrap();
    assert_eq!(text(&draft), "SeEG\n---\n[enemies.e]\n");
}

#[test]
fn floors_are_added_named_moved_and_removed_round_the_notes() {
    let mut draft = open("My level\n\nS.G\n---\n");
    draft.add_floor(1, 3, 1).unwrap();
    draft.rename_floor(1, "Attic").unwrap();
    draft.move_floor(1, 0).unwrap();
    assert_eq!(text(&draft), "My level\n\n== Attic\n###\n==\nS.G\n---\n");
    assert_eq!(draft.floor_name(0).as_deref(), Some("Attic"));
    draft.remove_floor(0).unwrap();
    assert_eq!(text(&draft), "My level\n\n==\nS.G\n---\n");
    assert_eq!(draft.resize(0, Up, -1, '#'), Err(Refusal::Size));
    assert_eq!(draft.resize(0, Left, 998, '#'), Err(Refusal::Size));
}

#[test]
fn an_outer_row_of_water_is_kept_and_told_of_until_it_is_walled_in() {
    let mut draft = open("S..G\n....\n---\nfog = true\n");
    draft
        .paint((0..4).map(|column| (at(0, 1, column), '~')))
        .unwrap();
    draft.replace_line(4, "fog = false").unwrap();
    assert_eq!(draft.glyph_at(at(0, 1, 3)), Some('~'));
    assert_eq!(draft.misreading().unwrap().pos, at(0, 1, 0));
    for edge in [Left, Down, Right, Up] {
        draft.resize(0, edge, 1, '#').unwrap();
    }
    assert_eq!(draft.misreading(), None);
}

#[test]
fn a_new_file_loads_and_an_empty_one_can_be_painted() {
    let new = Draft::new("new.txt", Setting::default());
    assert!(new.is_modified());
    assert_loads(&text(&new));
    let mut empty = open("");
    empty
        .paint([(at(0, 1, 1), 'S'), (at(0, 2, 2), 'G')])
        .unwrap();
    assert_loads(&text(&empty));
    assert_eq!(open("\0\0\0\0").paint([]), Err(Refusal::NotText));
}

#[test]
fn a_place_in_the_file_leads_to_its_tile_or_key() {
    let draft = open("Notes\n\nS . é G\n---\n[hero]\nhealth = -1\n");
    assert_eq!(draft.pos_at(3, 7), Some(at(0, 0, 3)));
    assert_eq!(draft.pos_at(1, 1), None);
}
