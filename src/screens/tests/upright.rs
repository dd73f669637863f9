//! A window that is shaped like a phone.

use ratatui::layout::Position;

use super::rig::Rig;
use crate::content::Data;
use crate::game::Lineup;

#[test]
fn the_map_has_the_whole_width_over_its_panels() {
    let mut rig = Rig::level(include_str!("doorstep.txt")).sized(80, 70);
    insta::assert_snapshot!("map", rig.text());
    assert_eq!(rig.find("G").x, 9 * 8 + 3, "ten tiles of eight columns");
}

#[test]
fn each_choice_has_three_rows_to_tap() {
    for down in [0, 1, 2] {
        let mut rig = Rig::title().sized(80, 80);
        let Position { x, y } = rig.place_of("Settings");
        rig.click_at(Position::new(x, y - 1 + down))
            .shows("ASCII only");
    }
}

#[test]
fn a_contest_has_its_log_at_full_width() {
    let data = Data::default();
    let lineups = [
        Lineup::classic_battle(&data),
        Lineup::open_duel(false),
        Lineup::usual_cards(&data),
    ];
    for lineup in lineups {
        for rows in [55, 70, 90] {
            let mut rig = Rig::arena(lineup.clone()).sized(80, rows);
            rig.shows(&format!("┌─ Combat log {}", "─".repeat(50)));
        }
    }
}
