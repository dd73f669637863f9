mod floors;
mod forecasts;
mod influence;
mod shops;
mod stages;
mod tiles;
mod tolls;
mod traits;
mod treasure;
mod validation;

use proptest::prelude::*;

use super::*;
use crate::content::drawn::{commands, crawl, every_command, seeded, tiny};
use crate::rules::RuleSet;
use crate::rules::dice::Dice;
use crate::rules::points::Points;

fn after(level: &str, words: &str) -> Crawl {
    let mut crawl = crawl(level);
    for command in commands(words) {
        crawl.play(command).unwrap();
    }
    crawl
}

/// Why the last of `words` is refused.
fn refusal(level: &str, words: &str) -> Refusal {
    let (before, last) = words.rsplit_once(' ').unwrap_or(("", words));
    after(level, before).play(commands(last)[0]).unwrap_err()
}

/// The map, then health, mana and steps.
fn state(level: &str, words: &str) -> String {
    let crawl = after(level, words);
    format!(
        "{} {} {} {}",
        crawl.rows().join("/"),
        crawl.hero().health(),
        crawl.hero().mana(),
        crawl.steps()
    )
}

fn blows(level: &str, words: &str) -> Vec<String> {
    let events = crawl(level).play(commands(words)[0]).unwrap();
    let Event::Fought { blows, .. } = &events[0] else {
        panic!("no fight")
    };
    let word = |blow: &Blow| match *blow {
        Blow::Hit { by, with, left, .. } => format!("{by:?} {with:?} {left}"),
        other => format!("{other:?}"),
    };
    blows.iter().map(word).collect()
}

/// A place in the first row.
fn at(column: u16) -> Pos {
    Pos {
        floor: 0,
        row: 0,
        column,
    }
}

/// `map` with these lines of TOML under it.
fn with(map: &str, keys: &[&str]) -> String {
    format!("{map}\n---\n{}", keys.join("\n"))
}

fn health(level: &str, words: &str) -> Points {
    after(level, words).hero().health()
}

#[test]
fn bron_casts_at_a_python_next_door() {
    let expected = [
        "Hero Spell 70",
        "Approach { distance: 0 }",
        "Hero Spell 40",
        "OutOfMana(Hero)",
        "Enemy Weapon 80",
        "Hero Weapon 20",
        "Enemy Weapon 60",
        "Hero Weapon 0",
    ];
    assert_eq!(blows("SEG", "cast"), expected);
}

#[test]
fn a_tie_goes_to_the_spell() {
    let level = "SEG\n---\nhero.spell = { damage = 20, mana_cost = 50, cast_range = 2 }";
    let expected = [
        "Hero Spell 80",
        "Approach { distance: 0 }",
        "Hero Spell 60",
        "OutOfMana(Hero)",
        "Enemy Weapon 80",
        "Hero Weapon 40",
        "Enemy Weapon 60",
        "Hero Weapon 20",
        "Enemy Weapon 40",
        "Hero Weapon 0",
    ];
    assert_eq!(blows(level, "cast"), expected);
}

#[test]
fn a_caster_in_range_stays_put_until_its_mana_is_gone() {
    let level = "S.EG\n---\nhero.mana = 50\n[enemies.E]\nhealth = 50\nmana = 5\nspell = { damage = 7, mana_cost = 5, cast_range = 2 }";
    let expected = [
        "Hero Spell 20",
        "OutOfMana(Hero)",
        "Enemy Spell 93",
        "OutOfMana(Enemy)",
        "Wait(Hero)",
        "Approach { distance: 1 }",
    ];
    assert_eq!(blows(level, "cast")[..6], expected);
}

#[test]
fn armour_and_ward_decide_which_attack_is_better() {
    assert_eq!(
        blows("SEG\n---\nenemies.E = { ward = 11, health = 20 }", "right"),
        ["Hero Weapon 0"]
    );
    assert_eq!(
        state("SEG\n---\nhero.armour = 19.5", "right"),
        ".HG 98.5 0 0"
    );
    assert_eq!(
        refusal("SEG\n---\nenemies.E.ward = 30", "cast"),
        Refusal::Warded("Python".into())
    );
}

#[test]
fn a_fight_must_end_within_1000_rounds() {
    let level = |health| {
        format!("SEG\n---\nhero.spell = 'none'\nenemies.E = {{ damage = 0, health = {health} }}")
    };
    assert_eq!(state(&level(20_000), "right"), ".HG 100 100 0");
    assert_eq!(refusal(&level(20_001), "right"), Refusal::EndlessFight);
}

#[test]
fn a_step_gives_mana_and_walking_into_a_fight_does_not() {
    assert_eq!(state("SE.G", "right"), ".H.G 40 0 0");
    assert_eq!(state("SE.G", "cast right right"), "..HG 60 4 2");
}

#[test]
fn walls_edges_and_doors_refuse() {
    assert_eq!(refusal("S#G", "right"), Refusal::Wall);
    assert_eq!(refusal("S#G", "up"), Refusal::Edge);
    assert_eq!(
        refusal("SDG", "right"),
        Refusal::NeedsKey(crate::rules::crawl::Colour::Yellow)
    );
    assert_eq!(
        refusal("SKDDG", "right right right"),
        Refusal::NeedsKey(crate::rules::crawl::Colour::Yellow)
    );
    assert_eq!(refusal("SG", "right left"), Refusal::AlreadyWon);
}

#[test]
fn a_cast_takes_the_nearest_enemy_and_ties_go_up_down_left_right() {
    let weak = |map: &str| format!("{map}\n---\nenemies.E.health = 1");
    assert_eq!(
        state(&weak("#E#\nESE\n#EG"), "cast cast"),
        "#.#/EHE/#.G 100 0 0"
    );
    assert_eq!(state(&weak("E.SEG"), "cast"), "E.H.G 100 50 0");
    assert_eq!(state(&weak("E.SEG"), "cast-left"), "..HEG 100 50 0");
}

#[test]
fn walls_doors_and_creatures_block_a_line_but_chests_and_gateways_do_not() {
    for blocked in ["S#EG", "SDEG", "SAEG", "SBEG", "S..EG"] {
        assert_eq!(
            refusal(blocked, "cast"),
            Refusal::NothingInRange(2),
            "{blocked}"
        );
    }
    assert_eq!(state("STEG", "cast"), "HT.G 80 0 0");
    assert_eq!(state("SGE", "cast"), "HG. 80 0 0");
}

#[test]
fn rest_takes_an_even_number_of_steps() {
    assert_eq!(state("SE.G", "cast rest"), "H..G 60 100 50");
    assert_eq!(state("SE.G", "cast right rest"), ".H.G 60 100 51");
    assert_eq!(refusal("S.G", "rest"), Refusal::ManaIsFull);
    assert_eq!(refusal("STEG", "cast rest"), Refusal::NoRoomToPace);
    assert_eq!(
        refusal("SEG\n---\nhero.mana_regeneration_rate = 0", "cast rest"),
        Refusal::StepsGiveNoMana
    );
}

#[test]
fn the_dead_respawn_and_the_enemy_keeps_its_wounds() {
    let level = "SESG\n---\nenemies.E.health = 150";
    assert_eq!(state(level, "right"), ".EHG 100 100 0");
    assert_eq!(
        after(level, "right")
            .enemy(Pos {
                floor: 0,
                row: 0,
                column: 1
            })
            .unwrap()
            .health(),
        30.into()
    );
    assert_eq!(
        state("SEG\n---\nenemies.E.health = 150", "right"),
        ".EG 0 100 0"
    );
}

#[test]
fn yield_needs_a_spare_spawn_point_which_a_step_does_not_use_up() {
    assert_eq!(state("SS.G", "right right yield"), ".H.G 100 100 2");
    assert_eq!(refusal("SSG", "yield yield"), Refusal::NoLifeToSpare);
}

#[test]
fn a_boss_seals_the_gateway_and_drops_are_taken_as_it_dies() {
    let level = "E.SG\n---\nenemies.E = { boss = true, drops = 'K' }";
    assert_eq!(refusal(level, "right"), Refusal::BossLives);
    let won = after(level, "cast right");
    assert_eq!(won.outcome(), Outcome::Won);
    assert_eq!(won.keys(), 1);
}

/// The events of the last of `words`.
fn events(level: &str, words: &str) -> Vec<Event> {
    let (before, last) = words.rsplit_once(' ').unwrap_or(("", words));
    after(level, before).play(commands(last)[0]).unwrap()
}

#[test]
fn a_step_is_told_before_what_it_sets_off() {
    let step_to = |column| Event::Stepped {
        from: at(column - 1),
        to: at(column),
    };
    assert_eq!(events("S.G", "right"), [step_to(1)]);
    assert_eq!(
        events("SKDG", "right"),
        [step_to(1), Event::FoundKey { at: at(1), keys: 1 }]
    );
    assert_eq!(
        events("SKDG", "right right"),
        [
            step_to(2),
            Event::OpenedDoor {
                colour: Colour::Yellow,
                at: at(2),
                keys: 0
            }
        ]
    );
    assert_eq!(
        events("SG", "right"),
        [step_to(1), Event::Won { at: at(1) }]
    );
}

#[test]
fn a_lost_fight_says_where_he_stood_and_where_he_wakes() {
    let told = events("S.ESG\n---\nenemies.E.health = 900", "right right");
    let [
        Event::Fought {
            from, at: enemy, ..
        },
        Event::Spawned { at: spawn, .. },
    ] = told[..]
    else {
        panic!("{told:?}")
    };
    assert_eq!([from, enemy, spawn], [at(1), at(2), at(3)]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn forecasts_come_true_refusals_change_nothing_and_pools_stay_in_range(seed: u64) {
        let mut crawl = crawl(&tiny(seed));
        let mut dice = Dice::new(seed);
        for _ in 0..60 {
            let before = crawl.clone();
            let command = dice.pick(every_command().into_iter()).unwrap();
            let Ok(events) = crawl.play(command) else {
                prop_assert_eq!(&crawl, &before);
                continue;
            };
            let own = &crawl.hero().fighter;
            prop_assert!(own.health.now() <= before.hero().fighter.health.full());
            prop_assert!(own.mana.now() <= before.hero().fighter.mana.full());
            let drunk: Points = events.iter().map(|event| match event {
                Event::Found { treasure: Treasure::Health(_), result: PickupResult::Drunk(amount), .. } => *amount,
                _ => Points::ZERO,
            }).sum();
            match (before.price(command), before.target(command)) {
                (Some(Price::Health(lost)), _) => prop_assert_eq!(crawl.hero().health(), before.hero().health() - lost + drunk),
                (Some(Price::Life(left)), Some(target)) => prop_assert_eq!(crawl.enemy(target.at).map(Enemy::health), Some(left)),
                (price, _) => prop_assert_eq!(price, None),
            }
        }
    }

    #[test]
    fn sight_is_symmetric(walls in "[.#]{98}") {
        let tiles: Vec<char> = format!("S{walls}G").chars().collect();
        let crawl = crawl(&tiles.chunks(10).map(String::from_iter).collect::<Vec<_>>().join("\n"));
        for (a, b) in crawl.map().places().step_by(7).flat_map(|a| crawl.map().places().map(move |b| (a, b))) {
            prop_assert_eq!(crawl.sees(a, b), crawl.sees(b, a));
        }
    }
}
