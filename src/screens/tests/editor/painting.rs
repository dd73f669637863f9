//! The cursor, the tools, floors and undo, and the verdict that follows them.

use super::desk::ROOM;
use crate::screens::tests::rig::Rig;
use crate::screens::{Input, Mouse};

fn after(keys: &str) -> String {
    Rig::editing(ROOM).keys(keys).saved()
}

#[test]
fn a_typed_glyph_is_painted_at_the_cursor_which_starts_on_the_first_tile() {
    assert_eq!(after("K Right S"), "KS...\n.....\n.....\n....G\n");
    assert_eq!(
        after("Up Left Down # End Space Home Delete"),
        "S....\n....#\n.....\n....G\n"
    );
}

#[test]
fn each_tool_paints_its_shape() {
    assert_eq!(after("Down Ctrl-D End #"), "S....\n#####\n.....\n....G\n");
    assert_eq!(
        after("Right Ctrl-R Right Right Down Down ~"),
        "S~~~.\n.~.~.\n.~~~.\n....G\n"
    );
    assert_eq!(
        after("Right Ctrl-B Right Down Enter"),
        "S##..\n.##..\n.....\n....G\n"
    );
    assert_eq!(
        after("Down Ctrl-D End # Down Ctrl-F ~"),
        "S....\n#####\n~~~~~\n~~~~G\n"
    );
    assert_eq!(
        after("Ctrl-B Down Down Esc K"),
        "S....\n.....\nK....\n....G\n"
    );
}

#[test]
fn tiles_are_copied_cut_and_pasted() {
    let copy = "Right K Ctrl-K Left Down";
    assert_eq!(
        after(&format!("{copy} Enter End Ctrl-V Left Enter")),
        "SK...\n...SK\n.....\n....G\n"
    );
    assert_eq!(
        after(&format!("{copy} Delete Ctrl-V Enter")),
        ".....\nSK...\n.....\n....G\n"
    );
    let mut rig = Rig::editing(ROOM);
    _ = rig.keys("Down").ui.handle(Input::Paste("#K\r#".into()));
    assert_eq!(rig.keys("Enter").saved(), "S....\n#K...\n##...\n....G\n");
}

#[test]
fn a_drag_paints_a_stroke_that_one_undo_takes_back() {
    let mut rig = Rig::editing(ROOM);
    let tile = rig.grid(4, 5);
    rig.mouse(Mouse::Click, tile(1, 0))
        .mouse(Mouse::Drag, tile(1, 1));
    rig.mouse(Mouse::Drag, tile(1, 3))
        .mouse(Mouse::Release, tile(1, 3));
    assert_eq!(rig.saved(), "S....\n####.\n.....\n....G\n");
    assert_eq!(rig.click("Undo").saved(), ROOM);
    rig.click("Block").drag(tile(0, 1), tile(1, 2));
    rig.click("Line")
        .drag(tile(3, 0), tile(3, 0))
        .drag(tile(3, 2), tile(3, 2));
    assert_eq!(rig.saved(), "S##..\n.##..\n.....\n###.G\n");
}

#[test]
fn a_wall_moves_with_the_edge_of_its_floor() {
    let mut rig = Rig::editing("####\n#SG#\n####\n");
    rig.keys("Ctrl-O Down Down Down 6 Enter Down Right");
    assert_eq!(rig.saved(), "######\n#SG..#\n#....#\n######\n");
    assert_eq!(rig.keys("Left Up Left").saved(), "#####\n#SG.#\n#####\n");
}

#[test]
fn the_verdict_follows_each_edit_and_no_key_waits_for_it() {
    let mut rig = Rig::editing("S.E.G\n");
    rig.shows("Solving")
        .solved()
        .shows("Winnable")
        .shows("•")
        .shows("-20");
    rig.keys("Right #").shows("Solving").hides("•");
    rig.solved().shows("Unwinnable on seed 0: no path");
    rig.keys("Ctrl-Z").solved().shows("Winnable");
}

#[test]
fn the_verdict_on_an_earlier_version_is_never_shown() {
    let mut rig = Rig::editing("S...G\n");
    let stale = rig.settle().bench.results();
    rig.keys("Right #");
    stale
        .into_iter()
        .for_each(|result| _ = rig.ui.handle(Input::Job(result)));
    rig.shows("Solving").solved().shows("Unwinnable");
}

#[test]
fn a_problem_is_marked_where_it_is() {
    let mut rig = Rig::editing("S...G\n..z..\n");
    rig.solved()
        .shows("!z!")
        .shows("1 error: unknown glyph `z`");
    rig.keys("Ctrl-N").shows("row 2, column 3");
    rig.keys("Enter Enter Esc").solved().shows("Winnable");
    assert!(rig.saved().contains("[enemies.z]"));
}
