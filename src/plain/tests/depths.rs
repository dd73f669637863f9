//! Floors, terrain and shops in words.

use super::typist::Typist;

const TWO_FLOORS: &str = "\
    == Above\n~S^>\n== Below\n<$.G\n---\n\
    hero = { health = 15, gold = 12, keys = { red = 2 } }\n\
    shops.'$' = { name = 'Pedlar', prices = [10], wares = [{ kind = 'plating', amount = 3 }] }";

#[test]
fn the_floor_the_purse_and_the_terrain_are_told() {
    let mut typist = Typist::in_level(TWO_FLOORS);
    typist.hears("", "Floor 1 of 2, Above. Health 15/15");
    typist.hears("", "Keys 0, Red keys 2, Gold 12");
    typist.hears("", "Terrain: water 1 left and spikes 1 right (costs 10).");
    typist.hears("map", "Floor 2 of 2, Below\n<$.G");
    typist.hears("travel", "pedlar on floor 2, the way costs 10");
}

#[test]
fn a_shop_lists_its_wares_and_a_purchase_can_be_rewound() {
    let mut typist = Typist::in_level(TWO_FLOORS);
    typist.hears(
        "right right right",
        "costs 10 gold, and you have 12.\nbuy-1: ",
    );
    typist.hears("buy-1", "Pedlar: sold out.");
    typist.hears("right rewind", "Gold 12");
}

#[test]
fn a_lethal_step_asks_and_drops_the_rest_of_the_line() {
    let mut typist = Typist::in_level(TWO_FLOORS);
    typist.hears("right left right right", "This step is lethal. Go on?");
    typist.hears("no", "Health 5/15");
}

#[test]
fn several_auras_or_gazes_of_one_kind_are_told_once() {
    let mut typist = Typist::in_level(
        "SaEaG#\n#g.T.g\n---\nenemies.a = { name = 'Drummer', aura = { damage = 2, range = 1 } }\n\
         enemies.g = { name = 'Eye', gaze = { damage = 3, range = 2 } }",
    );
    typist.hears(
        "look",
        "helped by Drummer ×2; Its numbers include +4 damage from the auras of Drummer ×2",
    );
    typist.hears(
        "look",
        "Under the gaze of Eye ×2, a step here costs 6 health",
    );
}

#[test]
fn the_bestiary_gives_a_place_that_cannot_be_read_as_a_count() {
    let mut typist = Typist::in_level("E..SG");
    typist.hears("bestiary", "Python (3 tiles to the left): 100 health");
}

#[test]
fn a_shop_tells_its_limit_before_the_first_purchase() {
    let mut typist = Typist::in_level(&TWO_FLOORS.replace("[10]", "[10, 20]"));
    typist.hears("look", "shop: 10 gold; 2 purchases left");
    typist.hears("right right right", "Pedlar, with 2 purchases left");
    typist.hears("g", "2 purchases left, at 10 and 20.");
}

#[test]
fn the_offer_of_a_rest_gives_the_price_with_it_and_without() {
    let mut typist = Typist::in_level("E.S.E.G\n---\nhero.mana = 260");
    typist.hears(
        "cast-left\nc",
        "1. Rest, then cast (-20 health)\n2. Cast now (-60 health)",
    );
}

#[test]
fn a_shop_does_not_weigh_a_key_by_its_fights() {
    let level = TWO_FLOORS.replace("kind = 'plating', amount = 3", "kind = 'key'");
    Typist::in_level(&level).hears("right right right\ng", "(10 gold): Each key opens one door");
}
