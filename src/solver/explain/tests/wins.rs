//! The best route, and the roles of enemies and chests.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{at, budget, level};
use crate::content::drawn::{adventure, every_command, seeded, tiny};
use crate::content::moves::{parse, spell_out};
use crate::content::tangled::tangled;
use crate::rules::RuleSet;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Colour, Crawl, CrawlState, Outcome, Pos};
use crate::solver::explain::trim::polish;
use crate::solver::explain::{best, roles};
use crate::solver::{Budget, Explanation, Solution, explain, solve};

fn known(start: &Adventure) -> Solution {
    solve(start, &budget()).into_solution().unwrap()
}

fn explained(start: &Adventure) -> Explanation {
    explain(start, &known(start), &budget(), drop)
}

#[test]
fn the_route_has_each_cost_and_what_is_left_after_it() {
    let start = level(
        "==\nS.K^b>\n==\n<Dh$.dG",
        "enemies.b.gold = 12
        tiles.d = { kind = 'door', colour = 'red' }
        shops.'$' = { prices = [5], wares = [{ kind = 'key', colour = 'red' }] }",
    );
    let rows: Vec<String> = (explained(&start).route.iter())
        .map(|row| {
            let Pos { floor, column, .. } = row.at;
            let keys = row.purse.keys[Colour::Yellow] + row.purse.keys[Colour::Red];
            let (cost, health, gold) = (row.cost, row.health, row.purse.gold);
            format!("{floor}:{column} -{cost} {health} {keys} {gold}")
        })
        .collect();
    let expected = [
        "0:2 -0 100 1 0",
        "0:3 -10 90 1 0",
        "0:4 -30 60 1 12",
        "1:1 -0 60 0 12",
        "1:2 -0 100 0 12",
        "1:3 -0 100 1 7",
        "1:5 -0 100 0 7",
        "1:6 -0 100 0 7",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_route_is_shown_with_no_idle_move() {
    let polished = |start: Adventure, words| {
        let win = Solution::from_moves(&start, parse(words).unwrap()).unwrap();
        spell_out(&polish(&start, win, &budget()).moves)
    };
    let upstairs = level("==\n>S.G\n==\n<.", "");
    assert_eq!(
        polished(upstairs, "left right left right right right"),
        "right right"
    );
    let lever = level("/#/#\nS..G", "");
    assert_eq!(
        polished(lever, "up right right up right"),
        "right right right"
    );
    let long_way = level("S..G\n...#\n^###", "");
    assert_eq!(
        polished(long_way, "down right right up right"),
        "right right right"
    );
    let two_casts = adventure(
        ".SEEG\n^####\n---
        hero = { mana = 4, mana_regeneration_rate = 1, spell = { damage = 999, mana_cost = 4 } }
        enemies.E.drops = 'none'",
    );
    let pacing = "cast-right left right left right right cast-right rest right right";
    assert_eq!(polished(two_casts, pacing), "right rest right right");
}

#[test]
fn of_two_ways_one_is_needed() {
    let found = explained(&level("S.a.\n.##.\n.b..\n###c\nc..G", ""));
    assert_eq!(found.best.health, 30.into());
    assert!(found.best_is_proven && found.roles.has_every_alternative);
    assert_eq!(found.roles.needed, [at(3, 3)]);
    assert_eq!(found.roles.alternatives, [[at(0, 2), at(2, 1)]]);
    assert_eq!(found.roles.untouched, [at(4, 0)]);
    assert_eq!(found.roles.skippable(), [at(0, 2), at(2, 1), at(4, 0)]);
}

#[test]
fn three_guards_of_three_keys_are_one_group() {
    let roles = explained(&level("#K#K#\n#a#b#\nS....DG\n#c###\n#K###", "")).roles;
    assert_eq!(roles.alternatives, [[at(1, 1), at(1, 3), at(3, 1)]]);
}

#[test]
fn an_enemy_off_the_way_is_needed_for_what_it_guards() {
    assert_eq!(
        explained(&level("waS.zG", "")).roles.needed,
        [at(0, 1), at(0, 4)]
    );
    let roles = explained(&level("waS.cG", "")).roles;
    assert_eq!(
        (roles.needed, roles.optional),
        (vec![at(0, 4)], vec![at(0, 1)])
    );
}

#[test]
fn a_chest_is_idle_if_it_costs_more_than_it_gives_or_gives_nothing() {
    let roles = explained(&level(
        "hcS.b.G\n##m#h##",
        "treasures.m = { kind = 'mana', amount = 5 }",
    ))
    .roles;
    assert_eq!(roles.idle_chests, [at(0, 0), at(1, 2)]);
    assert_eq!(roles.untouched, [at(0, 1)]);
}

#[test]
fn a_life_is_given_up_only_if_it_must_be() {
    let careful = explained(&level("SS.c.G", ""));
    assert_eq!(
        (careful.best.health, careful.best.spare_lives),
        (40.into(), 1)
    );
    let forced = explained(&level("SS.c.c.G", ""));
    assert_eq!(
        forced.route.iter().filter(|row| row.costs_a_life).count(),
        1
    );
}

#[test]
fn with_no_budget_nothing_is_claimed() {
    let start = level("waS.zG", "");
    let found = explain(&start, &known(&start), &Budget::new(0), drop);
    assert!(!found.best_is_proven && !found.roles.has_every_alternative);
    assert_eq!(found.roles.needed, []);
    assert_eq!(found.roles.not_settled, [at(0, 1), at(0, 4)]);
}

/// Tries every move from every state, but for those that would fight one of the `spared`.
fn can_be_won_sparing(start: &Crawl, spared: &[Pos]) -> bool {
    let mut seen = HashSet::new();
    let mut open = vec![start.clone()];
    while let Some(crawl) = open.pop() {
        for command in every_command() {
            let target = crawl.target(command);
            let mut next = crawl.clone();
            if target.is_some_and(|target| spared.contains(&target.at))
                || next.play(command).is_err()
            {
                continue;
            }
            if next.outcome() == Outcome::Won {
                return true;
            }
            let state = CrawlState {
                steps: 0,
                ..next.state().clone()
            };
            if seen.insert(state) {
                open.push(next);
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_stretch_of_the_best_route_can_be_dropped(seed: u64) {
        let text = tangled(seed);
        let start = adventure(&text);
        if let Some(win) = solve(&start, &budget()).into_solution() {
            let best = best::find(&start, &win, &budget()).solution;
            for end in 1..best.moves.len() {
                for first in 0..end {
                    let mut moves = best.moves.clone();
                    moves.drain(first..end);
                    let shorter = Solution::from_moves(&start, moves);
                    let is_as_good = shorter.is_some_and(|it| it.finish().covers(best.finish()));
                    prop_assert!(!is_as_good, "{first}..{end} of {}\n{text}", spell_out(&best.moves));
                }
            }
        }
    }

    #[test]
    fn the_roles_agree_with_plain_step_by_step_search(seed: u64) {
        let text = tiny(seed);
        let start = adventure(&text);
        if let Some(mut best) = solve(&start, &budget()).into_solution() {
            let roles = roles::find(&start, &mut best, &budget());
            prop_assert_eq!(&roles.not_settled, &[], "{}", text);
            let needed = roles.needed.iter().map(|&enemy| vec![enemy]);
            for enemies in needed.chain(roles.alternatives.clone()) {
                prop_assert!(!can_be_won_sparing(start.crawl(), &enemies), "{enemies:?}\n{text}");
            }
            for enemy in roles.skippable() {
                prop_assert!(can_be_won_sparing(start.crawl(), &[enemy]), "{enemy:?}\n{text}");
            }
        }
    }
}

#[test]
fn the_best_finish_of_a_small_level_with_a_gaze_and_a_spell_is_proven() {
    let start = adventure(include_str!("../../../screens/tests/cistern.txt"));
    assert!(explained(&start).best_is_proven);
}
