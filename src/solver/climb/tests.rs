//! The climb on drawn levels, each with one thing to get right, and on generated towers.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::towers::{Flavour, Tower, wins};
use super::{find_win, improve};
use crate::content::drawn::adventure;
use crate::content::moves::{self, Word};
use crate::rules::adventure::Adventure;
use crate::solver::{Budget, Solution, Verdict, solve};

fn budget() -> Budget {
    Budget::new(300)
}

/// A hero of 20 health who deals 5 a blow. Whatever else is needed comes in `keys`.
fn level(map: &str, hero: &str, keys: &str) -> Adventure {
    let hero =
        format!("health = 20, weapon = {{ damage = 5 }}, mana_regeneration_rate = 0, {hero}");
    adventure(&format!("{map}\n---\nhero = {{ {hero} }}\n{keys}"))
}

fn swordsman(map: &str, keys: &str) -> Adventure {
    level(map, "spell = 'none'", keys)
}

#[track_caller]
fn health_after(start: &Adventure, moves: Vec<Word>) -> f64 {
    let solution = Solution::from_moves(start, moves).expect("the moves win");
    solution.health.approximate()
}

#[track_caller]
fn finish(start: &Adventure) -> f64 {
    health_after(start, find_win(start, &budget()).expect("a win is found"))
}

#[test]
fn the_only_key_is_kept_for_the_door_that_matters() {
    let start = swordsman("aDKSDG", "treasures.a = { kind = 'whetstone', amount = 5 }");
    assert_eq!(finish(&start), 20.0);
}

#[test]
fn a_whetstone_waits_for_the_better_weapon() {
    let start = swordsman(
        "a.Sp.E.G\n###b####",
        "treasures.a = { kind = 'whetstone', amount = 5 }
         treasures.b = { kind = 'weapon', damage = 10 }
         enemies.p = { health = 10, damage = 1 }
         enemies.E = { health = 15, damage = 50 }",
    );
    assert_eq!(finish(&start), 19.0);
}

#[test]
fn a_potion_waits_until_there_is_room_for_it() {
    let start = swordsman(
        "aSEEG",
        "treasures.a = { kind = 'health', amount = 15 }
         enemies.E = { health = 10, damage = 15 }",
    );
    assert_eq!(finish(&start), 5.0);
}

#[test]
fn mana_is_saved_for_the_enemy_across_the_water() {
    let start = level(
        "S.p.~E#\n###...G",
        "mana = 3, spell = { damage = 4, mana_cost = 1, cast_range = 2 }",
        "enemies.p = { health = 10, damage = 2 }
         enemies.E = { health = 12, damage = 50, boss = true }",
    );
    assert_eq!(finish(&start), 18.0);
}

#[test]
fn the_right_ware_is_bought() {
    let start = level(
        "S$EG",
        "spell = 'none', gold = 10",
        "enemies.E = { health = 50, damage = 10 }
         [shops.'$']
         prices = [5, 5]
         wares = [{ kind = 'whetstone', amount = 1 }, { kind = 'plating', amount = 5 }]",
    );
    assert_eq!(finish(&start), 20.0);
}

#[test]
fn a_lever_is_pulled_there_and_back() {
    let start = swordsman(
        "K|S.oDG\n##/####",
        "tiles.o = { kind = 'gate', open = true }",
    );
    assert_eq!(finish(&start), 20.0);
}

#[test]
fn nothing_that_is_needed_is_left_above_a_slope() {
    let start = swordsman(
        "KESr.DG",
        "tiles.r = { kind = 'slope', towards = 'right' }
         enemies.E = { health = 10, damage = 7 }",
    );
    assert_eq!(finish(&start), 13.0);
}

#[test]
fn the_bearer_of_an_aura_dies_first_and_a_guard_dies_through_its_stages() {
    let start = swordsman(
        "a.S.E\n##n##\n##G##",
        "tiles.n = { kind = 'gate', guards = 'E' }
         enemies.a = { health = 10, damage = 3, aura = { damage = 30, range = 9 } }
         enemies.E = { health = 10, damage = 4, becomes = 'x' }
         enemies.x = { health = 10, damage = 5 }",
    );
    assert_eq!(finish(&start), 8.0);
}

#[test]
fn the_cheaper_toll_is_paid() {
    let start = swordsman(
        "S.^.G\n.###.\n.....\n##E##",
        "enemies.E = { health = 99, damage = 99, gaze = { damage = 4, range = 1 } }",
    );
    assert_eq!(finish(&start), 16.0);
}

#[test]
fn it_gives_up_on_a_small_level_with_no_win_and_leaves_the_budget() {
    let start = swordsman("SEG", "enemies.E = { health = 50, damage = 10 }");
    let budget = budget();
    assert_eq!(find_win(&start, &budget), None);
    assert!(!budget.is_spent());
}

#[test]
fn a_win_is_improved_and_the_best_is_left_as_it_is() {
    let start = swordsman("SEG\n...", "enemies.E = { health = 10, damage = 7 }");
    let hasty = moves::parse("right right").unwrap();
    assert_eq!(
        health_after(&start, improve(&start, &hasty, &budget())),
        20.0
    );
    let best = moves::parse("down up down right right up").unwrap();
    assert_eq!(improve(&start, &best, &budget()), best);
}

#[test]
fn it_stops_when_it_is_called_off() {
    let start = swordsman("S.G", "");
    let budget = Budget::until(300, Arc::new(AtomicBool::new(true)));
    assert_eq!(find_win(&start, &budget), None);
}

#[test]
fn a_tower_of_each_flavour_is_won() {
    for flavour in Flavour::ALL {
        let tower = Tower::new(flavour, 3, 0);
        assert!(wins(tower.start(), tower.proof()), "{flavour:?}");
        let win = find_win(&tower.start(), &budget());
        assert!(
            win.is_some_and(|win| wins(tower.start(), &win)),
            "{flavour:?}"
        );
    }
}

#[test]
fn a_tightened_tower_has_less_health_and_is_still_proven() {
    let tower = Tower::new(Flavour::Keys, 2, 0);
    let health = tower.start().crawl().hero().health();
    let tower = tower.tightened(50);
    assert!(tower.start().crawl().hero().health() < health);
    assert!(wins(tower.start(), tower.proof()));
}

#[test]
fn solve_wins_a_tower_and_in_the_same_way_each_time() {
    let start = Tower::new(Flavour::Everything, 5, 0).start();
    let verdict = solve(&start, &Budget::new(3_000));
    assert!(matches!(verdict, Verdict::Winnable(_)));
    assert_eq!(solve(&start, &Budget::new(3_000)), verdict);
}
