//! Each price is on its own enemy's tile.

use ratatui::layout::{Rect, Size};

use super::rig::{Rig, start_level};
use crate::screens::Mouse;

/// The windows in which a map of 9 × 5 is drawn at each scale.
const WINDOWS: [(u16, Size); 3] = [
    (2, Size::new(80, 24)),
    (3, Size::new(90, 24)),
    (4, Size::new(110, 34)),
];

/// Four enemies side by side under a wall, that cost nothing, a little, a lot, and his life.
fn row_of_four(width: usize, health: &str, little: &str, lot: &str) -> Rig {
    let wall = "#".repeat(width);
    let hall = format!("S{}G", ".".repeat(width - 2));
    let enemies = format!("#jvyz{}", "#".repeat(width - 5));
    Rig::level(&format!(
        "{hall}\n{enemies}\n{wall}\n{wall}\n{wall}\n---\n\
         hero = {{ health = {health}, spell = 'none' }}\n\
         enemies.j = {{ name = 'A', health = 1 }}\n\
         enemies.v = {{ name = 'B', health = 30, damage = {little} }}\n\
         enemies.y = {{ name = 'C', health = 30, damage = {lot} }}\n\
         enemies.z = {{ name = 'D', health = 30, damage = 1000000 }}"
    ))
}

/// What is drawn on each enemy's tile and on the walls round them, without the blanks.
fn tiles(rig: &mut Rig, scale: u16) -> [Vec<String>; 2] {
    let frame = rig.frame();
    let mut on_the_map = frame.area.positions().filter(|cell| cell.y > 0);
    let first = on_the_map
        .find(|&cell| frame[cell].symbol() == "j")
        .unwrap();
    let left = first.x - (scale - 1) - 2 * scale;
    let top = first.y - (scale - 1) / 2;
    let tile = |across: u16, down: u16| {
        let cells = Rect::new(
            left + across * 2 * scale,
            top + down * scale,
            2 * scale,
            scale,
        );
        let text: String = cells.positions().map(|cell| frame[cell].symbol()).collect();
        text.replace(' ', "")
    };
    let enemies = (1..=4).map(|across| tile(across, 0)).collect();
    let mut walls = vec![tile(0, 0), tile(5, 0)];
    walls.extend((0..=5).map(|across| tile(across, 1)));
    [enemies, walls]
}

#[track_caller]
fn assert_tags(rig: &mut Rig, scale: u16, expected: [&str; 4]) {
    let [enemies, walls] = tiles(rig, scale);
    assert_eq!(enemies, expected, "\n{}", rig.text());
    let whole_wall = "░".repeat(usize::from(2 * scale * scale));
    assert!(
        walls.iter().all(|wall| *wall == whole_wall),
        "\n{}",
        rig.text()
    );
}

#[test]
fn the_smallest_tiles_show_a_band_and_the_panel_the_number() {
    let mut rig = row_of_four(24, "100", "10", "60");
    assert_tags(&mut rig, 1, ["j0", "v-", "y$", "z!"]);
    rig.shows("0 free  - cheap  $ dear  ! fatal");
    rig.shows("-10").shows("-60");
}

#[test]
fn larger_tiles_show_the_number() {
    let mut rig = row_of_four(9, "100", "10", "60");
    for (scale, window) in WINDOWS {
        rig.size = window;
        assert_tags(&mut rig, scale, ["j0", "v-10", "y-60", "zdie"]);
        rig.hides("cheap");
    }
}

#[test]
fn a_number_that_is_too_long_gives_way_to_the_band() {
    let mut rig = row_of_four(9, "1000000", "12.25", "999999.99");
    for (scale, window) in WINDOWS {
        rig.size = window;
        let little = if scale == 2 { "v-" } else { "v-12.25" };
        assert_tags(&mut rig, scale, ["j0", little, "y$", "zdie"]);
        rig.shows("-999999.99");
    }
}

#[test]
fn the_cursor_on_one_enemy_leaves_the_band_of_the_next() {
    let mut rig = row_of_four(24, "100", "10", "60");
    rig.keys("x Down Right Right Right").shows("j0v-y]z!");
}

#[test]
fn a_key_flips_the_smallest_tiles_to_their_prices() {
    let mut rig = row_of_four(24, "100", "10", "60");
    rig.keys("$").shows("0 1060! ");
    rig.keys("$").shows("j0v-y$z!");
}

#[test]
fn the_price_of_an_enemy_out_of_reach_looks_like_a_guess() {
    Rig::level("S.E..EG").shows(" -20 ").shows(" ~20 ");
}

#[test]
fn mana_is_part_of_the_price_only_where_it_does_not_come_back() {
    Rig::level("S..EG").hides("100m");
    let level = "S..EG\n---\nhero.mana_regeneration_rate = 0";
    Rig::level(level).shows(" 100m ").shows("100 mana");
}

#[test]
fn looking_at_a_chest_shows_what_each_price_would_become() {
    let level = "w.S..EG\n---\ntreasures.w = { kind = 'whetstone', amount = 20 }";
    let mut rig = Rig::level(level);
    rig.hides("→0")
        .keys("x h h")
        .shows("  →0   ")
        .shows("-20 →0");
}

#[test]
fn looking_at_a_shop_shows_what_each_ware_would_do() {
    let level = "$S..EG\n---\n\
        shops.'$' = { prices = [5], wares = [{ kind = 'whetstone', amount = 20 }] }";
    Rig::level(level).keys("x h").shows("-20 →0");
}

#[test]
fn casting_range_is_marked_only_with_an_enemy_in_line() {
    Rig::level("S...EG").hides("+ ").keys("l l").shows(" + ");
}

#[test]
fn in_pictures_a_price_is_on_its_enemys_tile_whichever_half_of_a_row_that_begins_on() {
    let column = "SE#\n.#.\n.E#\n.E#\n..G\n---\nhero.spell = 'none'";
    let mut rig = Rig::painted(|app, bench| start_level(app, bench, column));
    let frame = rig.frame();
    let on_the_map = frame.area.positions().filter(|at| at.x < 52 && at.y < 16);
    let digits: Vec<_> = on_the_map.filter(|&at| frame[at].symbol() == "8").collect();
    let places = [
        "Look: 1 right",
        "Look: 2 down 1 right",
        "Look: 3 down 1 right",
    ];
    assert_eq!(digits.len(), places.len());
    for (digit, place) in digits.into_iter().zip(places) {
        rig.mouse(Mouse::Hover, digit).shows(place);
    }
}
