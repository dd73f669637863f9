//! Gazes and auras.

use super::*;

/// `e` gazes for 5 over three tiles, and falls to one blow. Armour and ward are no help against it.
fn gazed(map: &str) -> String {
    let keys = [
        "hero = { armour = 9, ward = 9 }",
        "enemies.e = { health = 1, gaze = { damage = 5, range = 3 } }",
        "enemies.p.health = 1",
        "enemies.k = { health = 1, gaze = { damage = 100, range = 1 } }",
        "treasures.a = { kind = 'health', amount = 50 }",
    ];
    with(map, &keys)
}

#[test]
fn a_gaze_hurts_at_each_step_on_its_straight_lines_within_range() {
    let level = gazed("S....e\n.....G");
    let after_steps = |steps| health(&level, &"right ".repeat(steps));
    assert_eq!(
        [1, 2, 3, 4].map(after_steps),
        [100, 95, 90, 85].map(Points::from)
    );
    assert_eq!(health(&level, "down right right right right"), 100.into());
}

#[test]
fn gazes_add_up() {
    assert_eq!(health(&gazed("GS#\ne.e\n#e#"), "down"), 85.into());
}

#[test]
fn a_gaze_stops_at_whatever_blocks_a_line() {
    let sees_past =
        |&between: &char| health(&gazed(&format!("GS.{between}e")), "right") < 100.into();
    assert_eq!(
        String::from_iter("#D/|pAB.~^TKG".chars().filter(sees_past)),
        ".~^TKG"
    );
}

#[test]
fn killing_what_blocked_a_gaze_hurts_only_from_the_next_step() {
    let level = gazed("GSp.e");
    assert_eq!(health(&level, "right"), 100.into());
    assert_eq!(health(&level, "right left"), 95.into());
}

#[test]
fn spawning_pulling_and_winning_are_safe_under_a_gaze() {
    assert_eq!(health(&gazed("/SSeG"), "left yield"), 100.into());
    assert_eq!(state(&gazed("SGk"), "right"), ".Hk 100 100 1");
}

#[test]
fn the_tile_takes_effect_before_the_gaze() {
    assert_eq!(health(&gazed("GSae"), "right"), 95.into());
    assert_eq!(state(&gazed("GS>e\n==\n.<"), "right"), ".H 100 100 1");
    assert_eq!(state(&gazed("GS>\n==\ne<"), "right"), "eH 95 100 1");
}

#[test]
fn a_gaze_can_take_a_life_and_does_not_follow_one_that_spikes_took() {
    assert_eq!(state(&gazed("GS.kS"), "right"), "G..kH 100 100 1");
    let level = gazed("GS^kS") + "\ntiles.'^'.damage = 100";
    assert_eq!(state(&level, "right"), "G.^kH 100 100 1");
}

#[test]
fn he_cannot_rest_under_a_gaze_or_pace_into_one() {
    assert_eq!(
        refusal(&gazed("eSp\n#.G"), "cast-right rest"),
        Refusal::NoRoomToPace
    );
    assert_eq!(
        refusal(&gazed("e..pS#G"), "cast rest"),
        Refusal::NoRoomToPace
    );
    assert_eq!(
        after(&gazed("e...pS#G"), "cast rest").hero().mana(),
        100.into()
    );
}

/// `a` and `b` bear auras, and fall to one blow.
fn with_auras(map: &str) -> String {
    let keys = [
        "enemies.a = { health = 1, aura = { damage = 3, armour = 2, ward = 1, range = 3 } }",
        "enemies.b = { health = 1, aura = { ward = 29, range = 9 } }",
        "enemies.w = { damage = 1, weapon = { damage = 10 }, spell = { damage = 2 } }",
    ];
    with(map, &keys)
}

/// The melee, armour and ward of the enemy in that `column` of the first row.
fn numbers(crawl: &Crawl, column: u16) -> String {
    let enemy = crawl.opponent(at(column)).unwrap();
    format!(
        "{} {} {}",
        enemy.melee(),
        enemy.fighter.armour,
        enemy.fighter.ward
    )
}

#[test]
fn an_aura_reaches_by_rows_plus_columns_through_walls_but_not_its_bearer() {
    let crawl = crawl(&with_auras("EE#.SG\n###a##"));
    assert_eq!(numbers(&crawl, 0), "20 0 0");
    assert_eq!(numbers(&crawl, 1), "23 2 1");
    assert_eq!(numbers(&self::crawl(&with_auras("aSG")), 0), "20 0 0");
}

#[test]
fn auras_add_up_and_can_ward_off_a_cast() {
    let level = with_auras("SEaabG");
    assert_eq!(numbers(&crawl(&level), 1), "26 4 31");
    assert_eq!(refusal(&level, "cast"), Refusal::Warded("Python".into()));
}

#[test]
fn an_aura_adds_to_a_weapon_but_not_to_a_spell() {
    let level = with_auras("SwaG");
    assert_eq!(blows(&level, "right")[1], "Enemy Weapon 87");
    assert_eq!(blows(&level, "cast")[1], "Enemy Spell 98");
}

#[test]
fn an_aura_ends_with_its_bearer_even_for_an_enemy_that_has_fought_under_it() {
    let level = with_auras("SESaG") + "\nenemies.E.health = 900";
    assert_eq!(numbers(&after(&level, "right"), 1), "23 2 1");
    assert_eq!(numbers(&after(&level, "right right"), 1), "20 0 0");
}
