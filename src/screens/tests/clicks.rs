//! Playing with no keyboard, no wheel and no hovering, as on a phone.

use ratatui::layout::Position;

use super::rig::{Rig, start_level};
use crate::game::menus::Page;
use crate::game::{Act, Lineup};

#[test]
fn each_arrow_of_the_key_bar_is_its_key() {
    let mut rig = Rig::level("S..\n..G");
    rig.click("→").click("↓").click("←").shows("Steps 3");
    rig.click("move").shows("Steps 3");
    rig.click("menu").click("select").shows("▸ Cast");
}

#[test]
fn a_full_key_bar_keeps_the_way_to_the_menu() {
    let mut rig = Rig::level("S.E.E.G\n---\nfog = true");
    rig.keys("c l l h u").shows("rest").shows("explore");
    rig.click("Enter menu").shows("Back to the game");
}

#[test]
fn a_click_outside_a_box_goes_back_but_does_not_dismiss_an_ending() {
    let outside = Position::new(79, 22);
    let mut rig = Rig::level("SG");
    rig.click("menu").shows("Back to the game");
    rig.click_at(outside).hides("Back to the game");
    rig.keys("l").click_at(outside).shows("Victory");
}

#[test]
fn long_text_is_paged_both_ways() {
    let mut rig = Rig::level("S.G");
    let first = rig.click("help").text();
    rig.click("read on").hides("Move up");
    let second = rig.text();
    assert_eq!(rig.click_at(Position::new(40, 3)).text(), first);
    assert_eq!(rig.click_at(Position::new(40, 18)).text(), second);
}

#[test]
fn a_long_list_is_paged_by_its_arrows_to_its_last_row() {
    let mut rig = Rig::arena(Lineup::Duel {
        classes: [Some(0); 2],
        two_players: false,
    });
    rig.hides("Edit the queue")
        .click("▾")
        .click("▾")
        .shows("Edit the queue");
    rig.click("▴").click("▴").shows("Advance 1");
}

#[test]
fn the_log_is_paged_in_its_panel() {
    let mut rig = Rig::level("SKDKDKDKD.G");
    rig.keys(&"l ".repeat(8)).hides("enters the dungeon");
    rig.click("▴ more")
        .click("Combat log")
        .shows("enters the dungeon");
    rig.click("more below").hides("enters the dungeon");
}

#[test]
fn the_page_of_levels_is_paged_by_what_it_says_is_out_of_sight() {
    let mut rig = Rig::new(|app, _| {
        app.show_title();
        app.act(Act::Open(Page::Campaign));
    });
    rig.shows("Doorstep").click("▾").hides("Doorstep");
    rig.click("▴").shows("Doorstep");
}

#[test]
fn while_looking_one_click_looks_and_a_second_travels() {
    let mut rig = Rig::level("S..K.G");
    let key = rig.click("look").find("K");
    rig.click_at(key).shows("Look: 3 right").shows("Steps 0");
    rig.click_at(key).shows("Steps 3");
}

#[test]
fn a_seed_is_entered_on_the_key_bar() {
    let mut rig = Rig::title();
    rig.click("The Descent")
        .click("From a seed")
        .hides("q quit");
    rig.click("4 5")
        .click("7 8")
        .click("erase")
        .click("2 3")
        .shows("Seed: 42_");
    rig.click("cancel").hides("Seed:");
}

#[test]
fn a_replay_is_stepped_and_its_help_is_closed() {
    let mut rig = Rig::replay_of_a_step();
    rig.click("→").shows("move 1 of 1");
    rig.click("rewind").shows("move 0 of 1");
    rig.click("help")
        .click("Help: replays")
        .hides("Help: replays");
}

#[test]
fn an_upright_window_has_a_second_bar_for_what_the_first_drops() {
    let mut rig = Rig::painted(|app, bench| start_level(app, bench, "S.E.G")).sized(80, 80);
    let fitted = rig.frame();
    assert_ne!(rig.click("- +").frame(), fitted);
    assert_eq!(rig.click("+ zoom").frame(), fitted);
    rig.click("bestiary").shows("Bestiary");
}
