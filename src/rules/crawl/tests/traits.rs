//! What an enemy's traits, and water, do to a fight.

use super::*;

/// `E` has these `keys`, and the hero has 5 armour.
fn level(map: &str, keys: &str) -> String {
    with(
        map,
        &["hero.armour = 5", &format!("enemies.E = {{ {keys} }}")],
    )
}

/// The hero has a spell of 10 damage that reaches far, and mana for `casts` of it.
fn archer(map: &str, casts: u32, keys: &str) -> String {
    let spell = "hero.spell = { damage = 10, mana_cost = 1, cast_range = 9 }";
    let enemy = format!("enemies.E = {{ {keys} }}");
    with(map, &[spell, &format!("hero.mana = {casts}"), &enemy])
}

#[test]
fn gold_is_paid_when_it_dies_and_not_before() {
    let gold = |keys| after(&level("SESG", keys), "right").purse().gold;
    assert_eq!(gold("gold = 12.5"), 12.5.into());
    assert_eq!(gold("gold = 12.5, health = 900"), 0.into());
}

#[test]
fn a_quick_enemy_goes_first_so_even_one_blow_costs() {
    let level = level("SEG", "quick = true, health = 1");
    assert_eq!(blows(&level, "right"), ["Enemy Weapon 85", "Hero Spell 0"]);
}

#[test]
fn a_quick_enemy_strikes_with_the_step_that_reaches_him() {
    let level = level("S.EG", "quick = true, strikes = 2, health = 60");
    let expected = [
        "Approach { distance: 1 }",
        "Hero Spell 30",
        "Approach { distance: 0 }",
        "Enemy Weapon 70",
        "Hero Spell 0",
    ];
    assert_eq!(blows(&level, "cast")[..5], expected);
}

#[test]
fn each_strike_is_less_armour_and_the_total_is_set_against_the_spell() {
    let answer = |spell| {
        let keys = format!("damage = 8, strikes = 3, spell = {{ damage = {spell} }}");
        blows(&level("SEG", &keys), "right")[1].clone()
    };
    assert_eq!(answer(8), "Enemy Weapon 91");
    assert_eq!(answer(9), "Enemy Spell 91");
}

#[test]
fn piercing_ignores_armour_but_not_ward() {
    assert_eq!(
        blows(&level("SEG", "pierces = true"), "right")[1],
        "Enemy Weapon 80"
    );
    let caster = "enemies.E = { pierces = true, spell = { damage = 30 } }";
    let level = with("SEG", &["hero.ward = 4", caster]);
    assert_eq!(blows(&level, "right")[1], "Enemy Spell 74");
}

#[test]
fn it_mends_as_each_of_its_turns_begins_up_to_its_full_health() {
    let mended = |amount| {
        blows(
            &level("SEG", &format!("mends = {amount}, damage = 99")),
            "cast",
        )[1]
        .clone()
    };
    assert_eq!(mended(10), "Mend { amount: 10, now: 80 }");
    assert_eq!(mended(45), "Mend { amount: 30, now: 100 }");
    let harmless = level("SEG", "mends = 30, damage = 5");
    assert_eq!(refusal(&harmless, "right"), Refusal::EndlessFight);
}

#[test]
fn it_waits_behind_the_water_that_is_nearest_to_it() {
    let level = archer("S~.~..EG", 4, "health = 40");
    let mut its_turns = blows(&level, "cast");
    its_turns.retain(|blow| !blow.contains("Hero"));
    let expected = [
        "Approach { distance: 5 }",
        "Approach { distance: 4 }",
        "Wait(Enemy)",
    ];
    assert_eq!(its_turns, expected);
    assert_eq!(state(&level, "cast"), "H~.~...G 100 0 0");
}

#[test]
fn a_cast_over_water_is_refused_if_neither_side_can_finish() {
    let level = archer("S~EG", 3, "health = 40");
    assert_eq!(refusal(&level, "cast"), Refusal::EndlessFight);
}

#[test]
fn water_stops_neither_a_swimmer_nor_a_spell() {
    let swimmer = archer("S~EG", 3, "health = 60, swims = true");
    assert_eq!(health(&swimmer, "cast"), 80.into());
    let caster = archer(
        "S~EG",
        3,
        "health = 30, spell = { damage = 7, cast_range = 2 }",
    );
    assert_eq!(health(&caster, "cast"), 86.into());
}
