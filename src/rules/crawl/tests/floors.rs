//! Floors and stairs.

use super::*;

fn place(level: &str, words: &str) -> (u8, u16, u16) {
    let Pos { floor, row, column } = after(level, words).at();
    (floor, row, column)
}

#[test]
fn stepping_on_either_end_of_a_staircase_puts_him_on_the_other() {
    let level = "S>\n==\nG..\n..<";
    assert_eq!(state(level, "right"), "G../..H 100 100 1");
    assert_eq!(state(level, "right up down"), ".H 100 100 3");
    assert_eq!(refusal(level, "right right"), Refusal::Edge);
}

#[test]
fn the_nth_stairs_down_meet_the_nth_stairs_up_in_reading_order() {
    let level = ".>\n>S\n==\n.G<\n<..\n.>.\n==\n.<";
    assert_eq!(place(level, "up"), (1, 0, 2));
    assert_eq!(place(level, "left"), (1, 1, 0));
    assert_eq!(place(level, "left right down"), (2, 0, 1));
}

#[test]
fn stairs_side_by_side_take_him_one_floor_at_a_step() {
    let level = "S>\n==\n<>\n==\n<G";
    assert_eq!(place(level, "right"), (1, 0, 0));
    assert_eq!(place(level, "right right"), (2, 0, 0));
}

#[test]
fn spawn_points_are_used_through_the_floors_in_turn() {
    let level = "..\n>S\n==\nS<G";
    assert_eq!(place(level, ""), (0, 1, 1));
    assert_eq!(place(level, "yield"), (1, 0, 0));
}

#[test]
fn loot_is_dealt_through_the_floors_in_turn() {
    let dealt = |map| {
        let crawl = crawl(map);
        let places = crawl.map().places();
        Vec::from_iter(places.filter_map(|pos| crawl.treasure(pos).cloned()))
    };
    assert_eq!(dealt("S>\nTT\n==\nTTT<G"), dealt("STTTTTG"));
}

#[test]
fn keys_and_bosses_count_on_every_floor() {
    assert_eq!(after("SK>\n==\n<DG", "right right right").keys(), 0);
    let level = with("GS>\n==\n<E", &["enemies.E.boss = true"]);
    assert_eq!(refusal(&level, "left"), Refusal::BossLives);
}

#[test]
fn lines_gazes_auras_and_guards_never_leave_their_floor() {
    let level = with(
        "S.>\nEzG\n==\n<.e\nE..",
        &[
            "enemies.e.gaze = { damage = 1, range = 1 }",
            "enemies.e.aura = { damage = 5, range = 9 }",
            "tiles.z = { kind = 'gate', guards = 'E' }",
        ],
    );
    assert_eq!(refusal(&level, "cast-right"), Refusal::NothingInRange(2));
    assert_eq!(health(&level, "right"), 100.into());
    assert_eq!(state(&level, "down"), "..>/H_G 40 0 0");
}
