//! Caps Lock, and keys that mean nothing.

use super::rig::{DEADLY, Rig};
use crate::content::Data;
use crate::game::Lineup;
use crate::game::keys::{Intent, Key};

const HALL: &str = "S.....G";

#[test]
fn a_capital_acts_as_its_small_letter() {
    Rig::level(HALL).keys("L D").shows("Steps 2");
    Rig::level("S.EG").keys("C").shows("Health 80/100");
    Rig::level(DEADLY).keys("L Y").shows("Game over");
    Rig::title().keys("J").shows("▸ The Descent");
}

#[test]
fn a_capital_of_any_alphabet_does() {
    let mut rig = Rig::new(|app, bench| {
        app.settings
            .keys
            .rebound
            .insert(Intent::Right, vec![Key::Char('ж')]);
        super::rig::start_level(app, bench, HALL);
    });
    rig.keys("Ж").shows("Steps 1");
}

#[test]
fn shift_u_is_redo_and_says_so() {
    let mut rig = Rig::level(HALL);
    rig.keys("l l u U")
        .shows("Steps 2")
        .shows("U is redo; u is undo.");
    rig.hides("Caps Lock");
}

#[test]
fn after_other_capitals_it_is_undo_and_says_so() {
    let mut rig = Rig::level(HALL);
    rig.keys("L L Right U U").shows("Steps 1");
    rig.shows("Caps Lock seems on, so U is undo.");
}

#[test]
fn a_small_letter_makes_it_redo_again() {
    Rig::level(HALL).keys("L L u U").shows("Steps 2");
}

#[test]
fn with_nothing_to_redo_it_asks_about_caps_lock() {
    let mut rig = Rig::level(HALL);
    rig.keys("Right U")
        .shows("Steps 1")
        .shows("Is Caps Lock on?");
}

#[test]
fn every_screen_says_that_a_key_is_not_bound_until_the_next_key() {
    let duel = || {
        Rig::arena(Lineup::Duel {
            classes: [Some(0); 2],
            two_players: false,
        })
    };
    let screens = [
        (Rig::title(), ""),
        (Rig::title(), "?"),
        (Rig::level(HALL), ""),
        (Rig::level(HALL), "x"),
        (Rig::level(HALL), "m"),
        (Rig::level(HALL), "Enter"),
        (Rig::level("SG"), "Right"),
        (Rig::level(DEADLY), "Right"),
        (Rig::level(DEADLY), "Right y"),
        (Rig::level("SABG"), "Right Right"),
        (duel(), ""),
        (Rig::arena(Lineup::usual_cards(&Data::default())), ""),
        (Rig::replay_of_a_step(), ""),
    ];
    for (mut rig, way_there) in screens {
        rig.keys(way_there);
        for key in ["o", "O", "7", "F5", "Delete"] {
            rig.keys(key).shows(&format!("\n {key} does nothing here."));
        }
        rig.keys("Down").hides("does nothing");
    }
}

#[test]
fn so_does_a_key_that_belongs_to_another_screen() {
    Rig::title().keys("c").shows("c does nothing here.");
    Rig::level(HALL).keys("f").shows("f does nothing here.");
    Rig::level("SABG")
        .keys("Right Right r")
        .shows("r does nothing here.");
}

#[test]
fn the_log_is_not_told() {
    Rig::level(HALL).keys("z z z m").hides("does nothing");
}
