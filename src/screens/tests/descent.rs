//! The pages of the Descent.

use super::rig::Rig;
use crate::game::{Act, Launch};

/// Seed 1, in the gateway of its first floor.
fn at_the_first_gateway() -> Rig {
    Rig::new(|app, _| {
        app.start(&Launch::Descent(Some(1))).unwrap();
        let proof = app.game().unwrap().levels().proof(0).unwrap();
        for word in proof.words().to_vec() {
            app.act(Act::Request(word.into()));
        }
    })
}

#[test]
fn a_seed_is_typed_in_digits() {
    let mut rig = Rig::title();
    rig.keys("Down Enter").shows("Today's run");
    rig.keys("End Enter Enter 4 x 2 7 Backspace")
        .shows("Seed: 42_");
    rig.keys("Enter").shows("Floor 1 of 12");
}

#[test]
fn a_gift_is_taken_in_the_gateway_and_undo_offers_it_again() {
    let mut rig = at_the_first_gateway();
    rig.shows("Floor 1 of 12 is won").shows("→");
    rig.wait(1_000)
        .keys("Enter")
        .settle()
        .shows("Floor 2 of 12")
        .shows("You take ");
    rig.keys("u").shows("take one gift");
}

#[test]
fn what_is_no_seed_is_refused_with_the_reason() {
    let mut rig = Rig::title();
    rig.keys("Down Enter End Enter Enter")
        .shows("Type a number first.");
    rig.keys("x").shows("only digits");
    rig.keys(&"9 ".repeat(19)).hides("only digits");
    rig.keys("9").shows("can be no longer");
}
