//! The log, the story and the first level's lessons.

use super::rig::{Rig, start_level};
use crate::game::Launch;
use crate::game::keys::{Intent, Key};
use crate::game::settings::Change;

/// Five paragraphs of three rows each.
fn long_story(key: &str) -> String {
    let paragraph = |number| format!("Paragraph {number}: {}", "the lamp gutters. ".repeat(10));
    let paragraphs: Vec<String> = (1..=5).map(paragraph).collect();
    format!(
        "S.G\n---\n{key} = '''\n{}The end.'''",
        paragraphs.join("\n\n")
    )
}

fn first_level() -> Rig {
    Rig::new(|app, _| app.start(&Launch::Campaign).unwrap())
}

#[test]
fn a_fight_is_one_line_over_its_blows_and_whole_in_the_full_log() {
    let mut rig = Rig::level("S.EG");
    rig.keys("c")
        .shows("» Python is dead in 4 rounds, for 20 health and 100 mana.")
        .shows("│ Fireball 30 → 70   it closes in")
        .hides("Bron casts");
    rig.keys("m")
        .shows("» Python is dead in 4 rounds")
        .shows("│ Bron casts Fireball for 30. Python has 70 health left.")
        .shows("│ Python is dead. Bron wins, with 80 health.");
}

#[test]
fn blows_that_have_no_room_are_counted() {
    let level = "SEG\n---\nhero.spell = 'none'\nenemies.E = { health = 400, damage = 1 }";
    Rig::level(level)
        .keys("Right")
        .shows("Python is dead in 20 rounds, for 19 health.")
        .shows("│ you hit 20 → 380   it hits 1 → you 99   you hit 20 → 360")
        .shows(" more  ")
        .hides("you hit 20 → 0");
}

#[test]
fn a_long_intro_starts_at_its_beginning_on_the_map_and_pages() {
    let mut rig = Rig::level(&long_story("intro"));
    rig.shows("Steps 0")
        .shows("│ Paragraph 1")
        .shows("PageDown ▾")
        .hides("The end.");
    rig.keys("PageDown").hides("Paragraph 1");
    rig.keys("PageDown PageDown PageDown PageDown PageDown")
        .shows("The end.");
}

#[test]
fn a_long_outro_pages_under_the_stars() {
    let mut rig = Rig::level(&long_story("outro"));
    rig.keys("Right Right")
        .shows("Paragraph 1")
        .shows("read on");
    for _ in 0..3 {
        rig.shows("★ The level is won")
            .shows("★ 100 health left")
            .shows("▸ Title screen");
        rig.keys("PageDown");
    }
    rig.shows("Paragraph 5").hides("read on");
}

#[test]
fn the_first_level_teaches_each_key_when_it_is_wanted() {
    let mut rig = first_level();
    rig.shows("village bell")
        .shows("Walk with")
        .hides("Press c");
    rig.keys("Right Down")
        .shows("Press x to look")
        .hides("Press c");
    rig.keys("Down Down").shows("Press c to cast");
    rig.keys("c").shows("Press u to take it back");
    rig.keys("Right").shows("Press r to rest");
    let told = rig.keys("u u u Down m").text();
    assert_eq!(told.matches("Press c to cast").count(), 1, "{told}");
}

#[test]
fn a_lesson_names_the_key_as_it_is_bound() {
    let mut rig = Rig::new(|app, _| {
        app.settings
            .apply(Change::Bind(Intent::Cast, Key::Function(2)));
        app.start(&Launch::Campaign).unwrap();
    });
    rig.keys("Right Down Down Down").shows("Press F2 to cast");
}

#[test]
fn no_other_level_teaches() {
    let mut rig = Rig::new(|app, bench| start_level(app, bench, "S..EG"));
    rig.hides("Walk with").keys("Right").hides("Press");
}

#[test]
fn a_hero_who_died_out_of_mana_is_shown_with_none() {
    Rig::level("S.pG\n---\nenemies.p = { health = 900, damage = 90 }")
        .keys("Right Right y")
        .shows("Health 0/100")
        .shows("Mana 0/100");
}
