//! A held key never dismisses the page that it brought up.

use super::rig::{DEADLY, Rig, start_level};
use crate::game::Lineup;

/// The delay before the first repeat, and the time between repeats, in milliseconds.
const KEYBOARDS: [(u64, u64); 5] = [(660, 40), (500, 30), (250, 33), (180, 15), (500, 90)];

/// Holds `key` down on each keyboard. Once `page` shows, it must stay.
#[track_caller]
fn assert_stays(begin: impl Fn() -> Rig, way_there: &str, key: &str, page: &str) {
    for (delay, between) in KEYBOARDS {
        let mut rig = begin();
        rig.keys(way_there).wait(1000).at_once(key).wait(delay);
        let mut repeats = 0;
        while !rig.text().contains(page) {
            rig.at_once(key).wait(between);
            repeats += 1;
            assert!(repeats < 500, "no {page:?} in\n{}", rig.text());
        }
        let shown = rig.text();
        for _ in 0..6 {
            assert_eq!(rig.at_once(key).wait(between).text(), shown);
        }
        assert_eq!(rig.wait(1000).text(), shown);
    }
}

fn hall() -> Rig {
    Rig::level("S...G")
}

#[test]
fn victory_stays() {
    assert_stays(hall, "Tab", "Enter", "Victory");
}

#[test]
fn victory_stays_when_the_repeats_pile_up() {
    hall()
        .keys("Tab Enter")
        .at_once("Enter Enter Enter")
        .wait(1000)
        .shows("Victory");
}

#[test]
fn the_lethal_question_stays() {
    assert_stays(|| Rig::level(DEADLY), "Enter Down", "Enter", "lethal");
}

#[test]
fn death_stays() {
    assert_stays(|| Rig::level(DEADLY), "Right Down", "Enter", "Game over");
}

#[test]
fn a_battle_can_be_hurried_through_but_its_end_stays() {
    for animation in [false, true] {
        let battle = || {
            Rig::new(|app, bench| {
                app.settings.animation = animation;
                start_level(
                    app,
                    bench,
                    "SBG\n---\nhero = { health = 9000, weapon = { name = 'Axe', damage = 900 } }",
                );
            })
        };
        assert_stays(battle, "Right", "Enter", "* * *");
    }
}

#[test]
fn a_change_of_seats_stays() {
    let cards = || {
        Rig::arena(Lineup::Cards {
            decks: [0, 1],
            terms: Default::default(),
            two_players: true,
        })
    };
    assert_stays(cards, "Enter", "f", "I am ready");
}

#[test]
fn menus_do_not_flicker() {
    assert_stays(hall, "", "Enter", "Back to the game");
    assert_stays(hall, "", "Esc", "Back to the game");
    assert_stays(hall, "", "?", "Move up");
    assert_stays(hall, "", "x", "Look:");
}

#[test]
fn a_second_press_acts_within_a_tenth_of_a_second() {
    for gap in [100, 200, 300, 500, 700, 1000] {
        let mut rig = hall();
        rig.keys("Tab Enter").wait(gap).at_once("Enter");
        rig.wait(100).shows("Undercoil");
    }
}

#[test]
fn another_key_acts_at_once_and_in_its_turn() {
    let mut rig = hall();
    rig.keys("Tab Enter")
        .wait(300)
        .at_once("Enter Down")
        .shows("▸ Campaign");
}

#[test]
fn steady_presses_all_count() {
    for gap in [100, 150, 200, 300] {
        let mut rig = hall();
        rig.keys("Tab");
        // The title's first choice goes back to the run that is won.
        for page in ["Victory", "Undercoil", "Victory", "Undercoil"] {
            rig.at_once("Enter").wait(gap).shows(page);
        }
    }
}

#[test]
fn menus_can_be_typed_ahead() {
    Rig::title()
        .at_once("Down Down Down Enter Enter")
        .shows("Arena: Battle");
}

#[test]
fn held_undo_runs_on_from_victory() {
    let mut rig = hall();
    rig.keys("l l l l u").wait(500);
    for _ in 0..3 {
        rig.at_once("u").wait(30);
    }
    rig.shows("Steps 0");
}
