//! Chests, and what each kind of treasure does.

use super::*;
use crate::content::drawn::{adventure, drawn_level};
use crate::rules::adventure;

fn chest(map: &str, contents: &str) -> String {
    format!("{map}\n---\n[treasures]\na = {{ {contents} }}")
}

#[test]
fn gear_is_taken_only_if_it_is_better() {
    let held = |contents| {
        after(&chest("SaG", contents), "right")
            .hero()
            .fighter
            .clone()
    };
    assert_eq!(
        held("kind = 'weapon', name = 'Twin', damage = 20")
            .weapon
            .unwrap()
            .name(),
        "The Axe of Destiny"
    );
    assert_eq!(
        held("kind = 'weapon', name = 'Pike', damage = 20.01")
            .weapon
            .unwrap()
            .name(),
        "Pike"
    );
    assert_eq!(
        held("kind = 'whetstone', amount = 2.5").weapon_damage(),
        22.5.into()
    );
    assert_eq!(held("kind = 'armour', amount = 3").armour, 3.into());
    assert_eq!(
        state(
            &chest("SEaG", "kind = 'health', amount = 70"),
            "right right"
        ),
        "..HG 100 2 1"
    );
}

#[test]
fn a_spell_that_is_not_plainly_better_lies_on_the_floor() {
    let spell = |numbers: &str| chest("Sa.G", &format!("kind = 'spell', name = 'New', {numbers}"));
    assert_eq!(
        state(
            &spell("damage = 30, mana_cost = 49, cast_range = 2"),
            "right right"
        ),
        "..HG 100 100 2"
    );
    for other in [
        "damage = 30, mana_cost = 50, cast_range = 2",
        "damage = 99, mana_cost = 50, cast_range = 1",
    ] {
        assert_eq!(state(&spell(other), "right right"), ".*HG 100 100 2");
        let swapped = after(&spell(other), "right swap");
        assert_eq!(swapped.hero().fighter.spell.as_ref().unwrap().name(), "New");
        assert_eq!(swapped.lying()[&swapped.at()].name(), "Fireball");
    }
    assert_eq!(refusal("S.G", "swap"), Refusal::NoSpellHere);
}

#[test]
fn the_loot_is_dealt_whole_before_it_is_shuffled_again() {
    let crawl = crawl(
        "STTTTTTG\n---\nloot = [{ kind = 'health', amount = 1, count = 2 }, { kind = 'mana', amount = 1 }]",
    );
    for deal in [1..4, 4..7] {
        assert_eq!(
            deal.filter(|&column| matches!(
                crawl.treasure(Pos {
                    floor: 0,
                    row: 0,
                    column
                }),
                Some(Treasure::Health(_))
            ))
            .count(),
            2
        );
    }
    assert_eq!(
        self::crawl("STG\n---\nloot = []").play(commands("right")[0]),
        Ok(vec![
            Event::Stepped {
                from: at(0),
                to: at(1)
            },
            Event::FoundNothing { at: at(1) }
        ])
    );
}

#[test]
fn a_creature_that_drops_treasure_changes_no_chest() {
    let chests = |map: &str| {
        (2..6)
            .map(|column| {
                crawl(map)
                    .treasure(Pos {
                        floor: 0,
                        row: 0,
                        column,
                    })
                    .cloned()
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(chests("BSTTTTG"), chests(".STTTTG"));
}

const GEAR: &str = "[treasures]
    p = { kind = 'plating', amount = 3 }
    c = { kind = 'charm', amount = 4 }
    v = { kind = 'heart', amount = 25 }
    t = { kind = 'tome', amount = 5 }
    o = { kind = 'gold', amount = 7.5 }
    r = { kind = 'key', colour = 'red', amount = 2 }
    y = { kind = 'key' }
    a = { kind = 'armour', amount = 5 }
    u = { kind = 'health', amount = 30 }";

/// After he has walked over all of `things`.
fn with_all_of(things: &str, hero: &str) -> Crawl {
    let level = with(&format!("S{things}SG"), &[hero, GEAR]);
    after(&level, &"right ".repeat(things.len()))
}

#[test]
fn keys_and_gold_add_to_what_the_level_gives() {
    let purse = with_all_of(
        "oryKo",
        "hero = { gold = 1, keys = { red = 1, green = 4 } }",
    )
    .purse();
    assert_eq!(purse.gold, 16.into());
    assert_eq!(purse.keys.0, [2, 3, 0, 4]);
}

#[test]
fn plating_and_charms_add_up() {
    let crawl = with_all_of("ppcc", "hero.ward = 1");
    let own = &crawl.hero().fighter;
    assert_eq!([own.armour, own.ward], [6.into(), 9.into()]);
}

#[test]
fn found_armour_is_set_against_all_his_armour() {
    let armour = |things| with_all_of(things, "").hero().fighter.armour;
    assert_eq!(armour("pa"), 5.into());
    assert_eq!(armour("ppa"), 6.into());
    assert_eq!(armour("ap"), 8.into());
}

#[test]
fn a_heart_adds_to_health_and_to_full_health() {
    let health = with_all_of("^v", "").hero().fighter.health;
    assert_eq!(health.to_string(), "115/125");
}

#[test]
fn a_tome_adds_to_the_spell_held_and_is_wasted_without_one() {
    let spell = |hero| with_all_of("tt", hero).hero().fighter.spell.clone();
    assert_eq!(spell("").unwrap().damage(), 40.into());
    assert_eq!(spell("hero.spell = 'none'"), None);
}

#[test]
fn overheal_wastes_no_potion_but_he_respawns_with_only_full_health() {
    assert_eq!(with_all_of("^u", "").hero().health(), 100.into());
    let mut crawl = with_all_of("^uu^v", "hero.overheal = true");
    assert_eq!(crawl.hero().fighter.health.to_string(), "165/125");
    crawl.play(Command::Yield).unwrap();
    assert_eq!(crawl.hero().health(), 125.into());
}

#[test]
fn a_fight_takes_from_health_past_full_only_what_it_deals() {
    let level = with(
        "SuEG",
        &["hero.overheal = true", "enemies.E.damage = 1", GEAR],
    );
    assert_eq!(health(&level, "right right"), 127.into());
}

#[test]
fn gear_goes_through_the_gateway_and_the_purse_and_overheal_are_the_levels_own() {
    let mut run = adventure(&with("SpcvtoruG", &["hero.overheal = true", GEAR]));
    let walk = |run: &mut adventure::Adventure, steps| {
        for step in commands(&"right ".repeat(steps)) {
            run.play(&adventure::Command::Crawl(step)).unwrap();
        }
    };
    walk(&mut run, 8);
    let next = with("SuG", &["hero = { gold = 2, keys = { blue = 1 } }", GEAR]);
    let mut run = run.descend(drawn_level(&next));
    walk(&mut run, 1);

    let own = &run.crawl().hero().fighter;
    assert_eq!([own.armour, own.ward], [3.into(), 4.into()]);
    assert_eq!(own.health.to_string(), "125/125");
    assert_eq!(own.spell.as_ref().unwrap().damage(), 35.into());
    assert_eq!(run.crawl().purse().gold, 2.into());
    assert_eq!(run.crawl().purse().keys.0, [0, 0, 1, 0]);
}
