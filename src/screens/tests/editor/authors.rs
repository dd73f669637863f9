//! From nothing to the code of a pack: once by keys alone, and once by mouse alone.

use std::path::Path;

use crate::content::files::Bundle;
use crate::rules::crawl::Tile;
use crate::screens::tests::rig::Rig;

const CODE: &str = "/data/levels/ab/pack.coil";

/// The code holds both levels, and the second has all that the author gave it.
fn check_the_code(rig: &Rig) {
    let pack = Bundle::from_code(&rig.file(Path::new(CODE)))
        .unwrap()
        .open()
        .unwrap();
    let levels = pack.load_all().unwrap();
    assert_eq!(levels.len(), 2);
    let (level, map) = (&levels[1].level, &levels[1].level.map);
    let has = |is_wanted: fn(Tile) -> bool| map.places().any(|pos| is_wanted(map.tile(pos)));
    assert!(has(|tile| matches!(tile, Tile::Enemy(_))));
    assert!(has(|tile| matches!(tile, Tile::Shop(_))));
    assert!(has(|tile| matches!(tile, Tile::Lever(_))));
    assert_eq!(map.floors().len(), 2);
    assert_eq!(level.par, Some(100_u32.into()));
}

#[test]
fn by_keys() {
    let mut rig = Rig::title();
    rig.keys("Down Down Down Down Enter Down Enter F8 Down Enter a b Enter c Enter Esc Ctrl-Q");
    rig.keys("Home Down Down Enter Down Down Right Right > Right /");
    rig.keys("Ctrl-O Enter < Right Tab")
        .types("new enemy")
        .keys("Enter Down")
        .types("Imp");
    rig.keys("Enter Esc Space Right Tab")
        .types("new shop")
        .keys("Enter Esc Space Ctrl-P")
        .solved();
    rig.keys("F8 End Enter d Enter Home Down Enter")
        .shows("coil1.");
    check_the_code(&rig);
}

#[test]
fn by_mouse() {
    let mut rig = Rig::title();
    rig.click("My dungeons")
        .click("an empty room")
        .click("Menu")
        .click("Packs and codes");
    rig.click("A new pack")
        .click("a b c")
        .click("b c d")
        .click("[Done]")
        .click("c d e")
        .click("[Done]")
        .click("close")
        .click("Ctrl-Q");

    rig.click("an empty room");
    let first = rig.find("[");
    // Its tiles are three cells by one. These are in the row of the spawn point, after it.
    let tile = |after: u16| (first.x + 1 + 3 * (1 + after), first.y + 1).into();
    let paint = |rig: &mut Rig, after| _ = rig.drag(tile(after), tile(after));
    paint(rig.click_beside("/  <", '>'), 1);
    paint(rig.click_beside("/  <", '/'), 2);
    paint(
        rig.click("Floors")
            .click("Add a floor")
            .click_beside("/  <", '<'),
        1,
    );
    rig.click("palette")
        .click("New enemy")
        .click_beside("health", '▸')
        .click("close");
    paint(&mut rig, 2);
    paint(
        rig.click("palette")
            .click("New shop")
            .click("Paint with it"),
        3,
    );
    rig.solved()
        .click("Tune")
        .click("Set par to")
        .solved()
        .click("close");
    rig.click("Menu")
        .click("Packs and codes")
        .click("  ab")
        .click("[Cancel]")
        .click("The code of its pack");
    check_the_code(&rig);
}
