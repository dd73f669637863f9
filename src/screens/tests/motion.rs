//! What moves on the map, and for how long.

use std::collections::BTreeSet;

use super::rig::{Rig, start_level};
use crate::screens::ColourDepth;

fn animated(depth: ColourDepth, level: &str) -> Rig {
    Rig::with_depth(depth, |app, bench| {
        app.settings.animation = true;
        start_level(app, bench, level);
    })
}

fn in_letters(level: &str) -> Rig {
    animated(ColourDepth::Sixteen, level)
}

/// The map's part of each frame of the next second.
fn film(rig: &mut Rig) -> Vec<String> {
    let mut frames = Vec::new();
    for _ in 0..50 {
        let text = rig.text();
        let rows = text.lines().skip(1).take(15);
        frames.push(rows.flat_map(|row| row.chars().take(52)).collect());
        rig.wait(20);
    }
    frames
}

#[test]
fn a_plain_step_is_not_animated() {
    assert_eq!(in_letters("S..G").keys("l").ui.next_change_in(), None);
}

#[test]
fn a_fight_is_acted_out_over_a_result_that_is_there_at_once() {
    let mut rig = in_letters("S.EG");
    rig.keys("c").shows("Health 80/100");
    let frames = film(&mut rig);
    let first_with = |words| frames.iter().position(|frame| frame.contains(words));
    let order = ["*", "30", "20", "="].map(|words| first_with(words).unwrap());
    assert!(order.is_sorted(), "{order:?}");
    let places: BTreeSet<_> = frames.iter().filter_map(|frame| frame.find('E')).collect();
    assert!(places.len() > 2, "the enemy closes in");
    assert!(!frames[49].contains('E'));
}

#[test]
fn even_a_long_fight_is_over_within_a_second_and_then_nothing_runs() {
    let level = "SEG\n---\nenemies.E = { health = 9000, damage = 0.01 }";
    for depth in [ColourDepth::Sixteen, ColourDepth::Full] {
        let mut rig = animated(depth, level);
        assert!(rig.keys("l").ui.next_change_in().is_some());
        assert_eq!(rig.wait(999).ui.next_change_in(), None);
    }
}

#[test]
fn a_key_skips_the_motion_and_is_not_lost() {
    let mut rig = in_letters("S.E.G");
    rig.keys("c").wait(100).at_once("l").shows("Steps 1");
    assert_eq!(rig.ui.next_change_in(), None);
}

#[test]
fn the_setting_turns_it_off() {
    assert_eq!(Rig::level("S.EG").keys("c").ui.next_change_in(), None);
}

#[test]
fn travel_is_seen_to_walk_and_a_door_stays_shut_until_he_comes() {
    let mut rig = in_letters("S....D.G\n---\nhero.keys = { yellow = 1 }");
    rig.keys("Tab Enter").shows("Steps 5");
    let frames = film(&mut rig);
    let places: BTreeSet<_> = frames.iter().map(|frame| frame.find('H')).collect();
    assert!(places.len() > 5, "{places:?}");
    assert!(frames[5].contains('D') && !frames[49].contains('D'));
}

#[test]
fn a_levers_gates_are_seen_to_open_and_to_shut() {
    let level = "/S.|.G\n---\n[tiles.'/']\nkind = 'lever'\n[tiles.'|']\nkind = 'gate'";
    let mut rig = in_letters(level);
    for (before, after) in [(false, true), (true, false)] {
        let frames = film(rig.keys("h"));
        let is_open = |frame: usize| frames[frame].contains('_');
        assert_eq!((is_open(0), is_open(49)), (before, after));
    }
}

const DEADLY: &str = "SE.G\n---\nenemies.E.damage = 99";

#[test]
fn the_page_of_a_death_waits_for_the_fight() {
    let mut rig = in_letters(DEADLY);
    rig.keys("l y").hides("Restart the level");
    rig.wait(999).shows("Restart the level");
}

#[test]
fn the_page_of_a_victory_waits_for_the_walk() {
    let mut rig = in_letters("S......G");
    rig.keys("Tab Enter").hides("Play this level again");
    rig.wait(999).shows("Play this level again");
}

#[test]
fn a_key_brings_up_a_waiting_page_and_counts_on_it() {
    let mut rig = in_letters(DEADLY);
    rig.keys("l y").wait(100).at_once("Down");
    rig.shows("▸ Restart the level");
}

#[test]
fn a_replay_acts_out_a_fight_before_it_goes_on() {
    let mut rig = in_letters("S.E..G");
    rig.keys("c l Enter End Up Enter End Up Up Up Up Enter Enter Down Enter");
    rig.keys("Home Space").wait(260).shows("move 1 of 2");
    let frames = film(&mut rig);
    assert!(frames[0].contains('*') && frames[20].contains('E'));
    rig.wait(100).hides("*").shows("move 2 of 2");
}
