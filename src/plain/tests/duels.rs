//! A duel against a rival with a plan.

use super::typist::Typist;

fn against_tallow(keys: &str) -> Typist {
    Typist::in_level(&format!(
        "SRG\n---\n[rivals.R]\nname = 'Old Tallow'\n\
         plan = [['advance_3', 'advance_3', 'advance_3', 'advance_1'], ['cleave', 'cleave']]\n{keys}"
    ))
}

#[test]
fn a_plan_is_told_and_can_be_beaten() {
    let mut typist = against_tallow("health = 20");
    typist.hears(
        "right",
        "Old Tallow's plan:\nRound 1: Advance 3 at 3, Advance 3 at 6",
    );
    typist.hears("1", "Bron, Warrior: health 100/100");
    typist.hears("14", "Queue: Onslaught at 9.\nYou win, with 100 left.");
    typist.hears("f", "Bron wins the duel.");
}

#[test]
fn a_plan_is_lost_to_by_one_who_stands_still() {
    let mut typist = against_tallow("[hero]\nhealth = 30");
    typist.hears(
        "right\n1\nf",
        "Round 2: Cleave at 6, Cleave at 12.\nRound 3: Advance 3",
    );
    typist.hears("f", "Old Tallow wins the duel.");
}

#[test]
fn an_action_that_cannot_be_paid_for_promises_nothing() {
    let mut typist = against_tallow("health = 20");
    typist.hears("right\n1", "Onslaught (kills, ");
    typist.hears("war cry", "Onslaught (too dear, cost 50");
}
