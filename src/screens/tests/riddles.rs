//! A riddle at the card table.

use super::rig::Rig;

fn at_the_riddle() -> Rig {
    let mut rig = Rig::level(include_str!("../../../tests/levels/riddle.txt"));
    rig.keys("Right");
    rig
}

#[test]
fn a_riddle_says_what_is_asked_and_is_won() {
    let mut rig = at_the_riddle();
    insta::assert_snapshot!("riddle", rig.text());
    rig.keys("Enter").shows("♥4→3");
    rig.keys("Enter")
        .shows("Use The Ripper")
        .keys("Enter")
        .shows("dies");
    rig.keys("Enter Enter").shows("♥4→0");
    rig.keys("Enter").shows("VICTORY");
    rig.keys("Enter").shows("You have beaten Old Tallow");
}

#[test]
fn a_riddle_is_lost_by_ending_the_turn() {
    let mut rig = at_the_riddle();
    rig.keys("f").shows("DEFEAT");
    rig.keys("Enter").shows("95/100");
}
