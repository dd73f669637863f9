//! Floors, terrain, shops and the bestiary.

use super::rig::{EVERY_COLOUR, Rig, start_level};
use crate::game::keys::{Intent, Key};
use crate::screens::Mouse;

const STALL: &str = "S$.E.G\n---\nhero = { gold = 15, spell = 'none', weapon = { damage = 10 } }\n\
    enemies.E = { name = 'Rat', health = 25, damage = 7 }\n\
    shops.'$' = { name = 'Stall', prices = [10, 20], wares = [{ kind = 'whetstone', amount = 5 }] }";

#[test]
fn a_colour_can_be_read_without_colour() {
    let mut rig = Rig::with_colour(false, |app, bench| start_level(app, bench, EVERY_COLOUR));
    rig.shows("Dr")
        .shows("/g")
        .shows("|g")
        .shows("Kb")
        .shows("→→");
    rig.keys("x l").shows("Red door");
}

#[test]
fn the_map_follows_the_hero_down_the_stairs() {
    let mut rig = Rig::level("== Top\nS>\n== Bottom\n<...\n...G");
    rig.shows("Top, floor 1 of 2");
    rig.keys("l").shows("Bottom, floor 2 of 2");
    let gateway = rig.find("G");
    rig.mouse(Mouse::Hover, gateway)
        .shows("Look: 1 down 3 right");
}

#[test]
fn another_floor_can_be_looked_at_and_travelled_to() {
    let mut rig = Rig::level("==\nS.>\n==\n<..G");
    rig.keys("x PageDown").shows("Floor 2 of 2");
    rig.keys("<").shows("Look: here");
    rig.keys("> l l Enter")
        .shows("Steps 4")
        .shows("Floor 2 of 2");
}

#[test]
fn a_floor_that_fog_hides_cannot_be_looked_at() {
    let mut rig = Rig::level("==\nS.>\n==\n<..G\n---\nfog = true");
    rig.keys("x >").shows("Floor 1 of 2");
}

#[test]
fn a_gaze_is_marked_until_its_enemy_dies() {
    let mut rig = Rig::level("SE..G\n---\nenemies.E.gaze = { damage = 7, range = 2 }");
    rig.shows("::").hides("-7");
    Rig::level("S..EG\n---\nenemies.E.gaze = { damage = 7, range = 2 }").shows("→ costs 7");
    rig.keys("l").hides("::");
}

#[test]
fn looking_marks_what_a_thing_is_tied_to() {
    let aura = "Sab.cG\n---\nenemies = { a.aura = { damage = 3, range = 1 }, b = {}, c = {} }";
    Rig::level(aura).keys("x l").shows("{b}").hides("{c}");
    Rig::level("/S|G").keys("x h").shows("{|}");
    let guarded = "ES1G\n---\ntiles.1 = { kind = 'gate', guards = 'E' }";
    Rig::level(guarded).keys("x l").shows("{E}");
}

#[test]
fn health_past_full_is_shown() {
    let level = "ShG\n---\nhero.overheal = true\ntreasures.h = { kind = 'health', amount = 30 }";
    Rig::level(level)
        .keys("l")
        .shows("Health 130/100")
        .shows("━++");
}

#[test]
fn a_shop_tells_what_a_ware_would_do_and_why_it_is_refused() {
    let mut rig = Rig::level(STALL);
    rig.keys("l").shows("A shop: Stall.").shows("g shop");
    rig.keys("g").shows("Rat 14 to 7");
    rig.keys("1").shows("That costs 20 gold, and you have 5.");
    rig.keys("Esc").shows("Bought a whetstone").shows("Gold 5");
}

#[test]
fn the_bestiary_gives_breakpoints() {
    Rig::level(STALL)
        .keys("b")
        .shows("weapon +3 saves 7")
        .shows("armour +1 saves 2");
}

#[test]
fn the_bestiary_is_of_the_floor_that_is_looked_at() {
    let mut rig = Rig::level("==\nSE>\n==\n<zG\n---\nenemies.z.name = 'Zed'");
    rig.keys("x > b")
        .shows("Bestiary: floor 2")
        .shows("Zed (at row 1, column 2)");
    rig.keys("Esc x b").shows("E Python").hides("Zed");
}

#[test]
fn a_player_who_has_bound_b_keeps_it_and_finds_the_bestiary_in_the_menu() {
    let mut rig = Rig::new(|app, bench| {
        app.settings
            .keys
            .rebound
            .insert(Intent::Right, vec![Key::Char('b')]);
        start_level(app, bench, "S..G");
    });
    rig.keys("b").shows("Steps 1");
    rig.keys("Enter").shows("Bestiary");
}

#[test]
fn a_second_click_opens_the_shop_underfoot() {
    let mut rig = Rig::level(STALL);
    let stall = rig.find("$");
    rig.mouse(Mouse::Click, stall)
        .shows("Press g or click it to see its wares.")
        .hides("Rat 14 to 7");
    rig.mouse(Mouse::Click, stall).shows("Rat 14 to 7");
}

#[test]
fn a_shop_that_is_only_crossed_does_not_offer_its_wares() {
    let mut rig = Rig::level(&STALL.replace("S$.E.G", "S$.K.E.G"));
    let key = rig.find("K");
    rig.mouse(Mouse::Click, key)
        .shows("A shop: Stall.")
        .hides("its wares");
}
