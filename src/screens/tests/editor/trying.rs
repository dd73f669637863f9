//! Playing the level from the editor, and the ways in from "My dungeons".

use std::path::Path;

use crate::content::builtin;
use crate::content::files::{self, Files};
use crate::game::editor::copy_built_in;
use crate::game::testing::Bench;
use crate::screens::tests::rig::Rig;

#[test]
fn a_trial_touches_no_save_or_score_and_comes_back_to_the_same_place() {
    let mut rig = Rig::editing("S..G\n");
    rig.keys("Right Ctrl-T")
        .solved()
        .shows("Back to the editor");
    rig.keys("Right Left u Right Right")
        .solved()
        .shows("Victory")
        .keys("q");
    rig.shows("row 1, column 2")
        .shows("You won")
        .keys("Down Enter")
        .solved();
    assert_eq!(rig.file("mine.moves"), "right right right\n");
    assert!(!rig.bench.host.exists(Path::new("/data")));
}

#[test]
fn a_win_from_the_cursor_is_no_proof() {
    let mut rig = Rig::editing("S#.G\n");
    rig.solved()
        .keys("Right Ctrl-G")
        .shows("cannot stand there");
    rig.keys("Right Ctrl-G Right").click("Back to the editor");
    rig.shows("You won with 100 health").hides("mine.moves");
}

#[test]
fn another_hero_can_try_it() {
    let mut rig = Rig::editing("S.G\n---\nhero.health = 7\n");
    rig.bench.write(
        "first.txt",
        "ShG\n---\ntreasures.h = { kind = 'heart', amount = 23 }\n",
    );
    rig.solved().keys("F5").shows("7/7").keys("q");
    rig.keys("F6 End Right Home Enter")
        .shows("100/100")
        .keys("q");
    rig.keys("F6 End Right Home Enter")
        .solved()
        .shows("123/123");
}

#[test]
fn a_level_with_errors_is_not_played() {
    Rig::editing("S..\n")
        .keys("F5")
        .solved()
        .shows("Problems")
        .hides("Back to the editor");
}

#[test]
fn a_copy_of_each_built_in_level_is_that_level() {
    let bench = Bench::new();
    let campaign = builtin::campaign();
    for (depth, original) in campaign.load_all().unwrap().into_iter().enumerate() {
        let path = copy_built_in(&*bench.host, depth).unwrap();
        let copy = files::open(&*bench.host, &path).unwrap().load(0).unwrap();
        assert!(copy.level == original.level, "{}", path.display());
    }
}

#[test]
fn my_dungeons_leads_into_the_editor_and_back() {
    let mut rig = Rig::title();
    rig.click("My dungeons")
        .click("Copy a built-in level")
        .keys("Enter")
        .shows("Brush");
    rig.keys("Ctrl-Q")
        .click("Edit a dungeon")
        .keys("Enter")
        .shows("Brush");
    rig.keys("Ctrl-Q").shows("Make a new dungeon");
}
