//! Levels whose encounters leave nothing to chance.

use super::winning::{budget, played};
use crate::content::drawn::adventure;
use crate::content::moves::{parse, spell_out};
use crate::rules::crawl::Tile;
use crate::solver::climb::find_win;
use crate::solver::{Budget, Obstacle, Reason, Solution, Verdict, explain, solve, what_stops_him};

/// A slug that takes three blows and deals 4 after each of the first two, and a brute that only the bomb kills in time.
fn level(map: &str, health: u32) -> String {
    format!(
        "{map}\n---
        hero = {{ health = {health}, weapon.damage = 10, spell = 'none' }}
        fighters.slug = {{ health = 30, damage = 4 }}
        fighters.brute = {{ health = 50, damage = 99 }}
        bands.B = {{ tactics = 'open', level = 1, members = ['slug'], drops = 'none' }}
        bands.b = {{ tactics = 'open', level = 1, members = ['brute'], drops = 'none' }}
        items.bomb = {{ target = 'enemy', effects = [{{ kind = 'damage', amount = 50 }}] }}
        treasures.v = {{ kind = 'item', name = 'bomb' }}
        treasures.w = {{ kind = 'weapon', name = 'Axe', damage = 30 }}"
    )
}

fn solution(level: &str) -> String {
    let start = adventure(level);
    let win = solve(&start, &budget()).into_solution().unwrap();
    played(&start, &win);
    spell_out(&win.moves)
}

#[test]
fn an_open_band_is_won_by_auto_or_proven_too_strong() {
    assert_eq!(solution(&level("SBG", 9)), "right auto right right");
    let start = adventure(&level("SBG", 8));
    let Verdict::Unwinnable(reason @ Reason::StoppedBy(at)) = solve(&start, &budget()) else {
        panic!("it is lost");
    };
    assert!(matches!(start.crawl().tile(at), Tile::Challenger(_)));
    let health = 8.into();
    assert_eq!(
        what_stops_him(&start, reason, &budget()),
        [Obstacle::Contest { at, health }]
    );
}

#[test]
fn an_item_that_the_best_line_would_spend_is_saved_by_another_word() {
    let level = level("SvBbG", 9);
    let moves = solution(&level);
    assert_eq!(moves, "right right auto-3 right right auto right right");
    let by_auto = parse(&moves.replace("auto-3", "auto")).unwrap();
    assert_eq!(Solution::from_moves(&adventure(&level), by_auto), None);
}

#[test]
fn a_contest_that_is_too_large_to_search_in_full_proves_nothing() {
    let level = "SAAABG\n---\nbands.B = { tactics = 'open', level = 7, escape = false, members = \
        ['fat_goblin', 'fat_goblin', 'fat_goblin', 'fat_goblin'] }\nfighters.fat_goblin.health = 90";
    assert_eq!(
        solve(&adventure(level), &Budget::new(20_000)),
        Verdict::Unknown
    );
}

#[test]
fn the_climb_fetches_the_gear_that_a_band_calls_for() {
    let start = adventure(&level("w.DSKBG", 8));
    let moves = find_win(&start, &budget()).unwrap();
    assert_eq!(
        Solution::from_moves(&start, moves).unwrap().health,
        8.into()
    );
}

#[test]
fn the_best_finish_is_proven_and_simple_players_pay_the_price() {
    let start = adventure(&level("SBG", 20));
    let win = solve(&start, &budget()).into_solution().unwrap();
    let explained = explain(&start, &win, &budget(), drop);
    assert_eq!(
        (explained.best.health, explained.best_is_proven),
        (12.into(), true)
    );
    assert_eq!(explained.route[0].cost, 8.into());
    assert!(explained.cheapest_fight_wins);
    assert_eq!(explained.luck.share(), Some(1.0));
}

#[test]
fn a_contest_with_dice_is_not_played_past_the_budget() {
    let start = adventure("SBG\n---\nbands.B.level = 1");
    assert!(matches!(solve(&start, &budget()), Verdict::Winnable(_)));
    assert_eq!(solve(&start, &Budget::new(2)), Verdict::Unknown);
}

#[test]
fn a_rival_with_a_plan_gets_a_verdict_either_way() {
    let level = |health: u32| {
        format!(
            "SRG\n---\nhero.health = {health}\n\
             rivals.R = {{ class = 'wizard', hero_class = 'warrior', health = 60, plan = [['firebolt', 'firebolt']] }}"
        )
    };
    assert_eq!(solution(&level(200)), "right auto right right");
    let hopeless = adventure(&level(1).replace("health = 60", "health = 9000"));
    assert!(matches!(
        solve(&hopeless, &budget()),
        Verdict::Unwinnable(_)
    ));
}
