//! One claim at a time, on levels drawn for it.

use super::winning::{budget, win};
use crate::content::drawn::{adventure, commands};
use crate::harness::crowded_map;
use crate::rules::adventure::{Adventure, Command};
use crate::rules::crawl::Pos;
use crate::solver::naive_players::cheapest_fight_wins;
use crate::solver::{
    Budget, Reason, Verdict, best_finish, explain, proven_best_finish, rush, solve,
};

/// It takes both potions and a choice of fights.
const NEEDS_THOUGHT: &str = "hE.S.Eh\n###E###\nEE.E.Ew\n###E###\n###E###\n###G###\n---\n\
    treasures = { h = { kind = 'health', amount = 50 }, w = { kind = 'weapon', damage = 60 } }";

fn verdict(level: &str) -> Verdict {
    solve(&adventure(level), &budget())
}

fn after(level: &str, words: &str) -> Adventure {
    let mut adventure = adventure(level);
    for command in commands(words) {
        adventure.play(&Command::Crawl(command)).unwrap();
    }
    adventure
}

fn column(column: u16) -> Pos {
    Pos {
        floor: 0,
        row: 0,
        column,
    }
}

#[test]
fn it_says_why_a_level_cannot_be_won() {
    let reasons = [
        ("S#G", Reason::NoPath(None)),
        (
            "SG#E\n---\nenemies.E.boss = true",
            Reason::NoPath(Some(column(3))),
        ),
        ("SKDDG", Reason::TooFewKeys),
        ("S.E.E.E.E.E.E.G", Reason::StoppedBy(column(10))),
        (
            "S.E.T.pG\n---\nloot = []\nenemies.p.health = 999",
            Reason::StoppedBy(column(6)),
        ),
    ];
    for (level, reason) in reasons {
        assert_eq!(verdict(level), Verdict::Unwinnable(reason), "{level}");
    }
}

#[test]
fn a_mana_potion_is_left_until_the_weak_enemy_is_killed_by_hand() {
    win(&adventure(
        "aSpmG\n---\n\
         hero = { mana = 50, mana_regeneration_rate = 0, spell = { damage = 99, mana_cost = 50 } }\n\
         enemies = { p = { health = 40 }, m = { health = 99, damage = 999 } }\n\
         treasures.a = { kind = 'mana', amount = 50 }",
    ));
}

#[test]
fn wounds_stay_so_two_lives_kill_what_one_cannot() {
    win(&adventure("SSEG\n---\nenemies.E.health = 220"));
}

#[test]
fn a_life_is_yielded_if_only_the_next_reaches_the_gateway() {
    win(&adventure("SE#SG\n---\nenemies.E.damage = 0"));
}

#[test]
fn a_whetstone_waits_for_the_better_weapon() {
    win(&adventure(
        "wSpkEG\n---\n\
         hero = { spell = 'none', weapon = { damage = 1 } }\n\
         enemies = { p = { health = 2, damage = 1 }, E = { health = 40, damage = 999 } }\n\
         treasures = { w = { kind = 'whetstone', amount = 10 }, k = { kind = 'weapon', damage = 30 } }",
    ));
}

#[test]
fn a_boss_is_killed_across_the_gateway() {
    win(&adventure("SGE\n---\nenemies.E.boss = true"));
}

#[test]
fn auto_plays_every_kind_of_encounter() {
    for level in ["SAAABG", "SRG\n---\nrivals.R.health = 5", "SCG", "SAAAAG"] {
        win(&adventure(level));
    }
}

#[test]
fn an_open_encounter_is_finished_first() {
    win(&after("SR.G\n---\nrivals.R.health = 5", "right"));
}

#[test]
fn a_contest_that_auto_loses_is_unknown() {
    let level = "SBG\n---\nbands.B.level = 99";
    assert_eq!(verdict(level), Verdict::Unknown);
    assert_eq!(solve(&after(level, "right"), &budget()), Verdict::Unknown);
}

#[test]
fn keys_decide_whoever_wins_a_contest() {
    assert_eq!(
        verdict("SBDG\n---\nloot = []"),
        Verdict::Unwinnable(Reason::TooFewKeys)
    );
}

#[test]
fn a_spent_budget_gives_unknown_and_never_a_loss() {
    let start = adventure(NEEDS_THOUGHT);
    win(&start);
    assert_eq!(solve(&start, &Budget::new(1)), Verdict::Unknown);
    for states in 0..40 {
        let verdict = solve(&start, &Budget::new(states));
        assert!(
            !matches!(verdict, Verdict::Unwinnable(_)),
            "{states} states"
        );
    }
}

#[test]
fn crowded_maps_are_decided() {
    let verdicts: Vec<Verdict> = (0..24).map(|seed| verdict(&crowded_map(seed))).collect();
    assert!(!verdicts.contains(&Verdict::Unknown));
    let winnable = verdicts
        .into_iter()
        .filter_map(Verdict::into_solution)
        .count();
    assert!((1..24).contains(&winnable), "{winnable} are winnable");
}

#[test]
fn the_proven_best_finish_counts_a_fresh_life() {
    let proven = |level| proven_best_finish(&adventure(level), &budget());
    assert_eq!(proven("S.E.G"), Some(80.into()));
    assert_eq!(proven("SS.E.G"), Some(100.into()));
}

#[test]
fn the_proven_best_finish_allows_for_a_contest_won_unhurt() {
    let start = adventure("S.E.BG\n---\nloot = []");
    assert_eq!(proven_best_finish(&start, &budget()), Some(80.into()));
}

#[test]
fn no_budget_gives_a_best_finish_that_a_win_beats() {
    let start = adventure(NEEDS_THOUGHT);
    let best = best_finish(&start, &budget()).unwrap().health;
    for states in 0..60 {
        let proven = proven_best_finish(&start, &Budget::new(states));
        assert!(
            proven.is_none_or(|proven| proven >= best),
            "{states} states"
        );
    }
}

#[test]
fn a_level_that_is_won_needs_no_more_moves() {
    let won = after("SG", "right");
    let solution = solve(&won, &budget()).into_solution().unwrap();
    assert_eq!(solution.moves, []);
    assert_eq!(best_finish(&won, &budget()).as_ref(), Some(&solution));
    assert_eq!(rush(&won, &budget()).as_ref(), Some(&solution));
    assert_eq!(explain(&won, &solution, &budget(), drop).best, solution);
    assert_eq!(proven_best_finish(&won, &budget()), Some(100.into()));
    assert!(cheapest_fight_wins(&won, &budget()));
}

#[test]
fn a_dead_hero_wins_nothing() {
    let dead = after(
        "SEG\n---\nenemies.E = { health = 999, damage = 999 }",
        "right",
    );
    assert_eq!(solve(&dead, &budget()), Verdict::Unwinnable(Reason::Dead));
    assert_eq!(best_finish(&dead, &budget()), None);
    assert_eq!(rush(&dead, &budget()), None);
    assert_eq!(proven_best_finish(&dead, &budget()), None);
    assert!(!cheapest_fight_wins(&dead, &budget()));
}
