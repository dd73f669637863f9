//! A duel against a rival with a plan.

use super::rig::Rig;

fn against_tallow(keys: &str) -> Rig {
    let mut rig = Rig::level(&format!(
        "SRG\n---\n[rivals.R]\nname = 'Old Tallow'\nhero_class = 'warrior'\n{keys}"
    ));
    rig.keys("Right");
    rig
}

/// He walks up in one round, and swings twice in the next.
const CHARGE: &str =
    "plan = [['advance_3', 'advance_3', 'advance_3', 'advance_1'], ['cleave', 'cleave']]";

#[test]
fn a_plan_is_shown_and_can_be_beaten() {
    let mut rig = against_tallow(&format!("health = 20\n{CHARGE}"));
    insta::assert_snapshot!("planned_duel", rig.text());
    rig.keys("End Enter")
        .shows("Old Tallow's plan")
        .shows("Round 2: Cleave at 6, Cleave at 12.");
    rig.keys("Esc Home").keys(&"Down ".repeat(13));
    // He is eleven tiles off, and will not be by then.
    rig.shows("▸ Onslaught").shows("win, with 100 left.");
    rig.keys("Enter").shows("▸ Fight");
    rig.keys("Enter").shows("VICTORY");
}

#[test]
fn a_plan_is_lost_to_by_one_who_stands_still() {
    let mut rig = against_tallow(&format!("{CHARGE}\n[hero]\nhealth = 30"));
    rig.keys("f")
        .shows("round 2")
        .shows("→0")
        .shows("You fall this round.");
    rig.keys("f").shows("DEFEAT");
}

#[test]
fn enter_alone_never_queues_what_does_nothing() {
    let mut rig = against_tallow(CHARGE);
    for _ in 0..14 {
        let text = rig.text();
        let is_selected = |row: &&str| row.starts_with("│ ▸");
        let selected = text.lines().find(is_selected).unwrap();
        for idle in ["no room", "misses", "heals 0", "no effect"] {
            assert!(!selected.contains(idle), "{text}");
        }
        assert!(
            !(selected.contains("Fight") && text.contains("nothing queued")),
            "{text}"
        );
        rig.keys("Enter");
    }
}

#[test]
fn the_cursor_stays_on_an_action_that_was_picked_until_nothing_is_worth_adding() {
    let mut rig = against_tallow(CHARGE);
    rig.keys("Down Down Enter Enter Enter").shows("▸ Advance 3");
    rig.keys("Enter Enter").shows("▸ Fight");
}

#[test]
fn in_letters_the_label_of_a_plan_is_over_the_heads() {
    let mut rig = against_tallow(CHARGE);
    let label = rig.place_of("after your plan");
    assert!(label.y < rig.place_of("(B)").y);
    rig.shows(r"/|\+");
}
