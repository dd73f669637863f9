//! Saving, leaving, recovering, and a file that changes on disk.

use super::desk::MINE;
use crate::content::files::Files;
use crate::game::keys::Key;
use crate::game::testing::Bench;
use crate::screens::tests::rig::Rig;
use crate::screens::{ColourDepth, Input};

const LEVEL: &str = "S...G\n";
const EDITED: &str = "SK..G\n";

fn edited() -> Rig {
    let mut rig = Rig::editing(LEVEL);
    rig.keys("Right K").solved();
    rig
}

fn ends_with(rig: &mut Rig, key: Key) -> bool {
    rig.ui.handle(Input::Key(key)).is_break()
}

#[test]
fn a_new_level_is_winnable_and_is_written_only_when_saved() {
    let bench = Bench::new();
    bench.write("other.txt", "SG");
    let mut rig = Rig::editor_on(bench, ColourDepth::Sixteen);
    rig.solved().shows("Winnable").shows("unsaved");
    assert!(!rig.bench.host.exists(&rig.bench.path(MINE)));
    assert!(rig.saved().starts_with("###"));
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_work() {
    let mut rig = edited();
    rig.bench.host.state().is_full = true;
    assert_eq!(rig.saved(), LEVEL);
    rig.shows("Cannot save").keys("Ctrl-Q");
    assert!(!ends_with(&mut rig, Key::Enter));
    rig.bench.host.state().is_full = false;
    assert_eq!(rig.saved(), EDITED);
}

#[test]
fn leaving_asks_only_when_there_is_unsaved_work() {
    assert!(ends_with(edited().keys("Ctrl-Z"), Key::Control('q')));
    let mut rig = edited();
    assert!(!ends_with(&mut rig, Key::Control('q')));
    assert!(ends_with(
        rig.shows("Unsaved changes").keys("Down Down"),
        Key::Enter
    ));
    assert_eq!(rig.ui.close(), []);
    Rig::editor_on(rig.bench, ColourDepth::Sixteen).hides("Unsaved work");
}

#[test]
fn unsaved_work_is_offered_until_it_is_taken_or_refused() {
    let mut rig = edited().killed_and_opened_again();
    rig.keys("Esc # Ctrl-S").bench.write(MINE, "S.T.G\n");
    rig.solved().shows("Unsaved work");
    let mut rig = rig.killed_and_opened_again();
    assert_eq!(rig.keys("Enter").saved(), EDITED);
    rig.solved();
    rig.killed_and_opened_again().hides("Unsaved work");

    let mut rig = edited().killed_and_opened_again();
    assert_eq!(rig.keys("Down Enter").solved().saved(), LEVEL);
}

#[test]
fn a_change_on_disk_is_reloaded_unless_both_have_changed() {
    let mut rig = Rig::editing(LEVEL);
    rig.solved().bench.write(MINE, "S.#.G\n");
    rig.solved()
        .shows("reloaded")
        .shows("Unwinnable")
        .hides("unsaved");

    let mut rig = edited();
    rig.bench.write(MINE, "S.T.G\n");
    rig.solved().shows("Changed on disk").keys("Esc");
    assert_eq!(rig.saved(), "S.T.G\n");
    rig.shows("Changed on disk")
        .keys("Down Enter")
        .hides("unsaved");
    assert_eq!(rig.keys("Ctrl-Z").saved(), EDITED);
}

#[test]
fn mine_can_be_saved_over_a_change_on_disk() {
    let mut rig = edited();
    rig.bench.write(MINE, "S.T.G\n");
    assert_eq!(rig.keys("Ctrl-S End Enter").file(MINE), EDITED);
    rig.solved().hides("Changed on disk");
}

#[test]
fn a_file_that_is_no_level_opens_and_is_saved_as_it_was() {
    for bytes in [
        &b""[..],
        b"\0\x01\xff\xfe",
        b"<<<<<<< a\nSG\n=======\n",
        b"\x1b[2J\nS.G\n",
    ] {
        let bench = Bench::new();
        bench.host.put(&bench.path(MINE), bytes);
        let mut rig = Rig::editor_on(bench, ColourDepth::Full);
        rig.solved().keys("F3 Esc F9").hides("\x1b").keys("Ctrl-S");
        assert_eq!(rig.bench.host.get(&rig.bench.path(MINE)), bytes);
    }
}

#[test]
fn a_folder_that_is_missing_is_named_on_opening() {
    Rig::editor_on(Bench::new(), ColourDepth::Sixteen).shows("There is no folder /dungeons");
}
