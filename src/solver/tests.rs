use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::content::builtin;
use crate::content::drawn::{adventure, every_command, seeded, tiny};
use crate::content::moves::Word;
use crate::harness::crowded_map;
use crate::players::close_encounter;
use crate::rules::RuleSet;
use crate::rules::adventure::{Command, Seed};
use crate::rules::crawl::Crawl;

fn verdict(level: &str) -> Verdict {
    solve(&adventure(level), &Budget::new(DEFAULT_BUDGET))
}

fn played(start: &Adventure, solution: &Solution) -> Adventure {
    let mut adventure = start.clone();
    for word in &solution.moves {
        match *word {
            Word::Crawl(command) => _ = adventure.play(&Command::Crawl(command)).unwrap(),
            Word::Auto => close_encounter(&mut adventure),
            Word::Undo => panic!("a solution has no use for undo"),
        }
    }
    assert_eq!(adventure.crawl().outcome(), Outcome::Won);
    adventure
}

#[track_caller]
fn win(start: &Adventure) -> Adventure {
    match solve(start, &Budget::new(DEFAULT_BUDGET)) {
        Verdict::Winnable(solution) => played(start, &solution),
        other => panic!(
            "{} on seed {}: {other:?}",
            start.level().title,
            start.seed()
        ),
    }
}

/// Tries every move from every state, and shares no code with the solver.
fn best_finish_step_by_step(start: &Crawl) -> Option<crate::rules::points::Points> {
    let mut best = None;
    let (mut open, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(crawl) = open.pop() {
        for command in every_command() {
            let mut next = crawl.clone();
            if next.play(command).is_err() {
                continue;
            }
            if next.outcome() == Outcome::Won {
                best = best.max(Some(next.hero().health()));
                if next.hero().fighter.health.missing().is_zero() {
                    return best;
                }
            }
            let key = (
                next.at(),
                next.hero().clone(),
                next.cleared().clone(),
                next.wounded().clone(),
                next.lying().clone(),
                next.spare_spawns().len(),
            );
            open.extend(seen.insert(key).then_some(next));
        }
    }
    best
}

#[test]
fn it_says_why_a_level_cannot_be_won() {
    let at = |column| Pos { row: 0, column };
    assert_eq!(verdict("S#G"), Verdict::Unwinnable(Reason::NoPath(None)));
    assert_eq!(
        verdict("SG#E\n---\nenemies.E.boss = true"),
        Verdict::Unwinnable(Reason::NoPath(Some(at(3))))
    );
    assert_eq!(verdict("SKDDG"), Verdict::Unwinnable(Reason::TooFewKeys));
    assert_eq!(
        verdict("S.E.E.E.E.E.E.G"),
        Verdict::Unwinnable(Reason::StoppedBy(at(10)))
    );
    let empty_chests = format!("{}---\nloot = []", include_str!("../../levels/level1.txt"));
    assert_eq!(
        verdict(&empty_chests),
        Verdict::Unwinnable(Reason::StoppedBy(Pos { row: 2, column: 9 }))
    );
}

#[test]
fn it_finds_the_wins_in_which_weaker_is_better() {
    let levels = [
        // The mana potion must be left until the hatchling has been killed by hand.
        "aSpmG\n---\nhero = { mana = 50, mana_regeneration_rate = 0, spell = { damage = 99, mana_cost = 50 } }\n\
         enemies = { p = { health = 40 }, m = { health = 99, damage = 999 } }\ntreasures.a = { kind = 'mana', amount = 50 }",
        // Wounds stay, so two lives kill what one cannot.
        "SSEG\n---\nenemies.E.health = 220",
        // Only yielding leads to the gateway.
        "SE#SG\n---\nenemies.E.damage = 0",
        // The whetstone must wait for the pike.
        "wSpkEG\n---\nhero = { spell = 'none', weapon = { damage = 1 } }\nenemies = { p = { health = 2, damage = 1 }, E = { health = 40, damage = 999 } }\n\
         treasures = { w = { kind = 'whetstone', amount = 10 }, k = { kind = 'weapon', damage = 30 } }",
        // A boss can be killed across the gateway.
        "SGE\n---\nenemies.E.boss = true",
    ];
    levels
        .into_iter()
        .for_each(|level| _ = win(&adventure(level)));
}

#[test]
fn a_contest_that_auto_loses_is_unknown_unless_walls_or_keys_decide() {
    assert_eq!(verdict("SBG\n---\nbands.B.level = 99"), Verdict::Unknown);
    assert_eq!(
        verdict("SBDG\n---\nloot = []"),
        Verdict::Unwinnable(Reason::TooFewKeys)
    );
    ["SAAABG", "SRG\n---\nrivals.R.health = 5", "SCG", "SAAAAG"]
        .into_iter()
        .for_each(|level| _ = win(&adventure(level)));
}

#[test]
fn a_spent_budget_gives_unknown_and_never_a_loss() {
    let start = adventure(include_str!("../../levels/level6.txt"));
    for states in 0..40 {
        assert!(!matches!(
            solve(&start, &Budget::new(states)),
            Verdict::Unwinnable(_)
        ));
    }
    assert_eq!(solve(&start, &Budget::new(1)), Verdict::Unknown);
}

#[test]
fn crowded_maps_are_decided() {
    let verdicts: Vec<Verdict> = (0..24).map(|seed| verdict(&crowded_map(seed))).collect();
    assert!(!verdicts.contains(&Verdict::Unknown));
    assert!(
        verdicts
            .iter()
            .any(|found| matches!(found, Verdict::Winnable(_)))
            && verdicts
                .iter()
                .any(|found| matches!(found, Verdict::Unwinnable(_)))
    );
}

#[test]
fn explain_finds_the_best_finish_and_who_can_be_skipped() {
    let start = adventure("E.S.EG");
    let Verdict::Winnable(known) = verdict("E.S.EG") else {
        panic!("not winnable")
    };
    let found = explain(&start, &known, &Budget::new(DEFAULT_BUDGET));
    assert_eq!(
        (
            found.best.health,
            found.rush_wins,
            found.skippable,
            found.undecided
        ),
        (80.into(), true, vec![Pos::default()], vec![])
    );
}

fn campaign() -> Vec<std::sync::Arc<crate::rules::adventure::Level>> {
    builtin::campaign()
        .load_all()
        .unwrap()
        .into_iter()
        .map(|level| level.level)
        .collect()
}

#[test]
fn every_campaign_level_is_winnable_and_its_par_can_be_reached() {
    assert!(campaign().len() >= 12);
    for level in campaign() {
        (0..20).for_each(|seed| _ = win(&Adventure::begin(level.clone(), Seed::Chosen(seed), 0)));
        let start = Adventure::begin(level.clone(), Seed::Chosen(0), 0);
        let best = best_finish(&start, &Budget::new(DEFAULT_BUDGET)).unwrap();
        assert!(
            level.par.is_some() && played(&start, &best).victory().unwrap().stars() == 3,
            "{}",
            level.title
        );
    }
}

#[test]
fn few_campaign_levels_fall_to_simple_play() {
    let starts: Vec<Adventure> = campaign()
        .into_iter()
        .map(|level| Adventure::begin(level, Seed::Chosen(0), 0))
        .collect();
    assert!(starts.iter().filter(|start| rush(start).is_some()).count() <= 3);
    assert!(
        starts
            .iter()
            .filter(|start| !cheapest_fight_wins(start))
            .count()
            >= 4
    );
}

#[test]
fn the_whole_campaign_is_won_with_the_hero_carried_along() {
    for seed in 0..10 {
        let mut levels = campaign().into_iter();
        let first = win(&Adventure::begin(
            levels.next().unwrap(),
            Seed::Chosen(seed),
            0,
        ));
        assert_eq!(
            levels
                .fold(first, |above, level| win(&above.descend(level)))
                .victories()
                .len(),
            campaign().len()
        );
    }
}

proptest! {
    #![proptest_config(seeded(std::env::var("SOLVER_CASES").map_or(6_000, |cases| cases.parse().unwrap())))]

    #[test]
    fn the_verdict_agrees_with_plain_step_by_step_search(seed: u64) {
        let (level, start) = (tiny(seed), adventure(&tiny(seed)));
        match verdict(&level) {
            Verdict::Winnable(solution) => _ = played(&start, &solution),
            Verdict::Unwinnable(_) => prop_assert!(best_finish_step_by_step(start.crawl()).is_none(), "{level}"),
            Verdict::Unknown => prop_assert!(false, "undecided:\n{level}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_win_beats_the_proven_best_finish(seed: u64) {
        let level = tiny(seed);
        let start = adventure(&level);
        if let Some(best) = best_finish_step_by_step(start.crawl()) {
            let proven = proven_best_finish(&start, &Budget::new(DEFAULT_BUDGET));
            prop_assert_eq!(proven, Some(best), "{}", level);
        }
    }
}
