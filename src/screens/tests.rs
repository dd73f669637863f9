//! How each screen looks. What they do is tested in the files of `tests`.

mod browser;
mod bytes;
mod clicks;
mod colours;
mod contests;
mod depths;
mod descent;
mod duels;
mod editor;
mod held_keys;
mod log;
mod looks;
mod map;
mod menus;
mod motion;
mod pages;
mod price_tags;
mod random_input;
mod retouching;
mod riddles;
mod rig;
mod scraps;
mod stray_keys;
mod upright;
mod walls;
mod wide_text;

use crate::content::Data;
use crate::game::{Launch, Lineup};
use rig::{CISTERN, DEADLY, Rig, TO_THE_PEDLAR};

/// The first of two levels, so that its heading has a number.
fn doorstep() -> Rig {
    Rig::new(|app, bench| {
        bench.write("level1.txt", include_str!("tests/doorstep.txt"));
        let last = bench.write("level2.txt", "SG");
        let folder = last.parent().unwrap().to_owned();
        app.start(&Launch::Path(folder)).unwrap();
    })
}

#[test]
fn the_title_and_the_menus_look_as_they_should() {
    insta::assert_snapshot!("title", Rig::title().text());
    insta::assert_snapshot!("menu", doorstep().keys("Enter").text());
    insta::assert_snapshot!("help", doorstep().keys("?").text());
}

#[test]
fn the_map_looks_as_it_should() {
    let mut rig = doorstep();
    insta::assert_snapshot!("map", rig.keys("Right Down Down Down").text());
    insta::assert_snapshot!("look", rig.keys("Tab").text());
    insta::assert_snapshot!("fight", rig.keys("c").text());
    let mut rig = Rig::level(include_str!("tests/unlit-halls.txt"));
    insta::assert_snapshot!("fog", rig.keys("e e").text());
}

#[test]
fn a_level_with_floors_looks_as_it_should() {
    let mut rig = Rig::level(CISTERN);
    insta::assert_snapshot!("cellar", rig.text());
    insta::assert_snapshot!("bestiary", rig.keys("b").text());
    insta::assert_snapshot!("look_at_a_gaze", rig.keys("Esc x l l l l l j j").text());
    insta::assert_snapshot!("look_at_a_floor", rig.keys("> l l").text());
    insta::assert_snapshot!("shop", rig.keys("Esc").keys(TO_THE_PEDLAR).keys("g").text());
}

#[test]
fn the_ends_of_a_level_look_as_they_should() {
    let mut rig = Rig::level(DEADLY);
    insta::assert_snapshot!("lethal", rig.keys("Right").text());
    insta::assert_snapshot!("death", rig.keys("y").text());
    let mut rig = Rig::level("SEG\n---\npar = 50");
    insta::assert_snapshot!("victory", rig.keys("Right Right").text());
}

#[test]
fn the_contests_look_as_they_should() {
    let mut battle = Rig::level("SAAABG");
    insta::assert_snapshot!("battle", battle.keys("l l l l Enter").text());
    let mut duel = Rig::arena(Lineup::Duel {
        classes: [Some(1), Some(2)],
        two_players: false,
    });
    insta::assert_snapshot!("duel", duel.keys("Down Down Enter Enter").text());
    let mut cards = Rig::arena(Lineup::usual_cards(&Data::default()));
    insta::assert_snapshot!("cards", cards.keys("f f f Enter").text());
}
