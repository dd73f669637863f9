//! What gets the blame for a loss.

use super::{at, budget, level};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Colour, Opener, Pos};
use crate::solver::{Budget, Obstacle, Verdict, solve, what_stops_him};

fn obstacles_within(start: &Adventure, budget_for_blame: &Budget) -> Vec<Obstacle> {
    let Verdict::Unwinnable(reason) = solve(start, &budget()) else {
        panic!("the level is not proven lost");
    };
    what_stops_him(start, reason, budget_for_blame)
}

fn obstacles(map: &str, more: &str) -> Vec<Obstacle> {
    obstacles_within(&level(map, more), &budget())
}

/// The place, the cost and the health of the one fight that is blamed.
fn fight(obstacles: &[Obstacle]) -> (Pos, String) {
    match obstacles {
        [
            Obstacle::Fight {
                at, cost, health, ..
            },
        ] => (*at, format!("{cost:?} {health}")),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_best_arrival_saves_the_potion_and_takes_the_cheaper_way() {
    let found = obstacles("hSa.czG\n#.b.###", "");
    assert_eq!(fight(&found), (at(0, 5), "Some(150) 80".into()));
}

#[test]
fn of_two_ways_the_nearer_miss_is_blamed_and_a_dead_end_never() {
    let found = obstacles("cc.S.zG\n###.##.\n###cc..", "");
    assert_eq!(fight(&found), (at(2, 4), "Some(60) 40".into()));
}

#[test]
fn the_second_of_two_bosses_is_blamed() {
    let found = obstacles("cScG", "enemies.c.boss = true");
    assert_eq!(fight(&found).1, "Some(60) 40");
}

#[test]
fn a_later_stage_is_blamed_and_so_is_armour_that_he_cannot_dent() {
    assert_eq!(
        fight(&obstacles("SaG", "enemies.a.becomes = 'z'")).1,
        "Some(150) 90"
    );
    assert_eq!(
        fight(&obstacles("SaG", "enemies.a.armour = 10")).1,
        "None 100"
    );
}

#[test]
fn spikes_are_blamed_by_their_toll() {
    let toll = Obstacle::Toll {
        at: at(0, 3),
        cost: 25.into(),
        health: 15.into(),
    };
    assert_eq!(
        obstacles("Sc^^G", "tiles.'^' = { kind = 'spikes', damage = 25 }"),
        [toll]
    );
}

#[test]
fn a_lock_leads_to_what_keeps_him_from_opening_it() {
    let door = |keys_found| Obstacle::Door {
        at: at(0, 4),
        colour: Colour::Yellow,
        keys_found,
    };
    assert_eq!(obstacles("SKD.DG", ""), [door(1)]);

    let guarded_key = obstacles("KzS.DG", "");
    assert_eq!(guarded_key[0], door(0));
    assert_eq!(fight(&guarded_key[1..]).0, at(0, 1));

    let shop = "hero.gold = 3\nshops.'$' = { prices = [5], wares = [{ kind = 'key' }] }";
    let price = Obstacle::Shop {
        at: at(0, 1),
        price: 5.into(),
        gold: 3.into(),
    };
    assert_eq!(obstacles("S$..DG", shop), [door(0), price]);

    let guarded_lever = obstacles("/.zS|G", "");
    let opener = Opener::Lever(Colour::Yellow);
    assert_eq!(
        guarded_lever[0],
        Obstacle::Gate {
            at: at(0, 4),
            opener
        }
    );
    assert_eq!(fight(&guarded_lever[1..]).0, at(0, 2));

    let guard = obstacles("zSgG", "tiles.g = { kind = 'gate', guards = 'z' }");
    assert_eq!(fight(&guard[1..]).0, at(0, 0));
}

#[test]
fn on_a_level_too_large_to_try_the_boss_is_blamed_and_not_a_minion() {
    let map = "h#h#h#h#h#h#h#h#h#h####\n\
               b#a#b#a#b#a#b#a#b#a####\n\
               S....b....c....b....czG\n\
               a#b#a#b#a#b#a#b#a#b####";
    let start = level(map, "enemies.z.boss = true");
    let found = obstacles_within(&start, &Budget::new(14_000));
    assert_eq!(fight(&found), (at(2, 21), "Some(150) 100".into()));

    let hopeless = Obstacle::FightWithAllGear {
        at: at(2, 21),
        enemy: start.crawl().enemy(at(2, 21)).unwrap().name.clone(),
        cost: Some(150.into()),
        health: 100.into(),
    };
    assert_eq!(obstacles_within(&start, &Budget::new(1)), [hopeless]);
}
