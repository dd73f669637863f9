//! Menus and questions.

use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use super::rig::{DEADLY, Rig, start_level};

#[test]
fn keys_typed_ahead_do_not_answer_the_lethal_question() {
    let mut rig = Rig::level(DEADLY);
    rig.at_once("Right y Down Enter").shows("lethal");
    rig.shows("Health 100/100");
}

#[test]
fn keys_typed_ahead_do_not_dismiss_death() {
    let mut rig = Rig::level(DEADLY);
    rig.keys("Right y")
        .at_once("Enter u Esc")
        .shows("Game over");
    rig.keys("u").shows("Health 100/100");
}

#[test]
fn arrows_and_enter_alone_reach_the_actions() {
    let mut rig = Rig::level("S.EG");
    rig.keys("Enter Down Enter").shows("Health 80/100");
    rig.keys("Enter Down Down Enter").shows("Steps 50");
    rig.keys("Enter Down Down Down Down Down Down Down Enter")
        .shows("Steps 0");
}

#[test]
fn going_back_finds_the_old_place() {
    let mut rig = Rig::title();
    rig.keys("Down Down Down Enter Down Enter")
        .shows("Arena: Duel");
    rig.keys("Esc").shows("▸ Duel");
    rig.keys("Esc").shows("▸ Arena");
}

#[test]
fn even_the_key_that_quits_can_be_given_to_an_action() {
    let mut rig = Rig::title();
    rig.keys("End Up Up Enter End Enter Enter")
        .shows("Press the new key");
    rig.keys("q").shows("Up q");
}

#[test]
fn without_colour_the_selection_still_shows_and_ascii_is_only_ascii() {
    let mut rig = Rig::with_colour(false, |app, bench| {
        app.settings.ascii = Some(true);
        start_level(app, bench, "SE#\n.TG");
    });
    let cells = rig.keys("Enter").frame().content;
    assert!(cells.iter().all(|cell| cell.fg == Color::Reset));
    assert!(cells.iter().all(|cell| cell.bg == Color::Reset));
    assert!(cells.iter().all(|cell| cell.symbol().is_ascii()));
    let marker = cells.iter().find(|cell| cell.symbol() == ">").unwrap();
    assert!(marker.modifier.contains(Modifier::REVERSED));
}

#[test]
fn a_box_over_the_map_leaves_the_hero_and_the_log_whole() {
    let level =
        "S.G\n---\nmedal = 100\noutro = 'A groove in the floor, as wide as a bell, leads on down.'";
    for keys in ["Enter", "l l"] {
        let mut rig = Rig::painted(|app, bench| start_level(app, bench, level));
        rig.keys(keys).shows("│ Health 100/100");
        rig.shows("╭─ Combat log").shows("dungeon.");
    }
}

#[test]
fn the_title_in_characters_grows_with_the_window() {
    let mut rig = Rig::title();
    let strokes = |rig: &mut Rig| rig.text().split_whitespace().map(str::len).sum::<usize>();
    let small = strokes(&mut rig);
    rig.size = Size::new(200, 60);
    assert!(strokes(rig.shows("▸ Campaign")) > 4 * small);
}

#[test]
fn left_and_right_go_round_the_values_of_a_line() {
    let mut rig = Rig::title();
    rig.keys("Down Down Down Enter Enter Down")
        .shows("initiative");
    rig.keys("Right").shows("alternating");
    rig.keys("Left Left").shows("speed");
}

#[test]
fn another_level_can_be_picked_in_the_middle_of_one() {
    let mut rig = Rig::title();
    rig.keys("Enter Esc")
        .click("Another level")
        .shows("medals")
        .hides("Combat log");
    rig.keys("Esc").shows("▸ Another level");
    rig.keys("Enter")
        .click("Doorstep")
        .shows("Combat log")
        .hides("Another level");
}
