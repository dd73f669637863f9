//! Playing on the map.

use ratatui::layout::Size;
use ratatui::style::Color;

use super::rig::Rig;
use crate::screens::Mouse;

#[test]
fn an_enemy_in_range_is_tagged_with_the_cheapest_way_and_the_panel_has_them_all() {
    let mut rig = Rig::level(".SEG");
    rig.shows("c cast here   -40 health");
    rig.shows("move, cast    -20 health");
    rig.shows("(·)").shows("( ) best place to cast");
    rig.shows("  -20  ");
}

#[test]
fn an_enemy_is_red() {
    let mut rig = Rig::level("SEG");
    let enemy = rig.find("E");
    assert_eq!(rig.frame()[enemy].fg, Color::LightRed);
}

#[test]
fn several_targets_are_chosen_among() {
    let mut rig = Rig::level("E.SEG");
    rig.keys("c").shows("Cast at which?");
    rig.keys("Down Enter").shows("Health 80/100");
}

#[test]
fn a_fatal_target_is_not_the_first_choice() {
    let mut rig = Rig::level("E.SFG\n---\nenemies.F.damage = 99");
    rig.keys("c Enter").shows("Health 80/100");
}

#[test]
fn a_floor_that_needs_the_lower_border_leaves_no_scraps_of_it() {
    let text = Rig::level(&format!("SG\n{}", "..\n".repeat(15))).text();
    let last_row = text.lines().nth(16).unwrap();
    assert!(
        last_row.starts_with("│ ") && last_row.contains('·'),
        "{text}"
    );
}

#[test]
fn the_mouse_looks_and_travels() {
    let mut rig = Rig::level("S....EG");
    let enemy = rig.find("E");
    rig.mouse(Mouse::Hover, enemy).shows("Look: 5 right");
    rig.mouse(Mouse::Click, enemy).shows("Steps 3");
    rig.shows("Health 100/100");
}

#[test]
fn the_log_scrolls_back_opens_whole_and_returns_for_a_new_line() {
    let mut rig = Rig::level("SE.G");
    rig.keys("c PageUp PageUp").shows("enters the dungeon");
    rig.keys("Up").shows("The map ends here.");
    rig.keys("Up Up m").shows("enters the dungeon");
    rig.shows("The map ends here. ×3");
}

#[test]
fn a_large_map_scrolls_in_jumps() {
    let mut rig = Rig::level(&format!("S{}G", ".".repeat(200)));
    let mut columns = Vec::new();
    for _ in 0..60 {
        let frame = rig.keys("Right").frame();
        let mut on_the_map = frame.area.positions().filter(|cell| cell.x < 50);
        columns.push(
            on_the_map
                .find(|&cell| frame[cell].symbol() == "H")
                .unwrap()
                .x,
        );
    }
    let jumps = columns.windows(2).filter(|pair| pair[1] != pair[0] + 2);
    assert!(jumps.count() <= 8, "{columns:?}");
}

#[test]
fn a_window_that_is_too_small_takes_no_moves_and_forgets_nothing() {
    let mut rig = Rig::level("S..G");
    rig.keys("x Right");
    rig.size = Size::new(79, 24);
    rig.keys("Esc Right").shows("Needs 80x24");
    rig.size = Size::new(80, 24);
    rig.shows("Look: 1 right").shows("Steps 0");
}

#[test]
fn tab_offers_only_where_he_can_go() {
    let mut rig = Rig::level("GDS...T..E.K");
    rig.keys("Tab").shows("Look: 4 right");
    rig.keys("Tab").shows("Look: 4 right");
    rig.keys("Enter").shows("Steps 4");
}

#[test]
fn tab_says_when_there_is_nowhere_to_go() {
    let mut rig = Rig::level("S.DKG");
    rig.keys("Tab").shows("Nothing in view can be reached");
}

#[test]
fn looking_visits_what_is_out_of_reach_too() {
    let mut rig = Rig::level("GDS...T..E.K");
    rig.keys("x Tab Tab").shows("Look: 2 left");
}

#[test]
fn a_second_click_on_an_enemy_fights_it_in_the_cheapest_way() {
    let mut rig = Rig::level("S....EG");
    let enemy = rig.find("E");
    rig.mouse(Mouse::Click, enemy).wait(2_000);
    rig.mouse(Mouse::Click, enemy).wait(2_000);
    rig.shows("Health 80/100").shows("Steps 3");
}

#[test]
fn a_click_behind_a_door_names_the_door() {
    let mut rig = Rig::level("S.D..G");
    let gateway = rig.find("G");
    rig.mouse(Mouse::Click, gateway)
        .shows("First comes")
        .shows("2 right");
}

#[test]
fn a_click_on_the_key_bar_presses_that_key() {
    let mut rig = Rig::level("S...G");
    let undo = rig.keys("Right").shows("Steps 1").place_of("undo");
    rig.mouse(Mouse::Click, undo).shows("Steps 0");
}

#[test]
fn a_treasure_is_told_from_an_enemy_without_colour() {
    let level = "SabG\n---\ntreasures.a = { kind = 'health', amount = 5 }\nenemies.b.damage = 1";
    Rig::level(level).shows(" a+ ").hides("b+");
}

#[test]
fn a_large_classic_window_has_drawings_round_its_letters() {
    let mut rig = Rig::level("SETG").sized(200, 60);
    rig.shows(r"/ H \").shows(r"\  E  /").shows("|  T+ |");
}
