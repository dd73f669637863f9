//! What the solver finds of the campaign. No other test of the solver reads it.

use super::winning::{budget, played};
use crate::content::{PackLevel, builtin};
use crate::rules::adventure::{Adventure, Seed};
use crate::solver::luck::luck;
use crate::solver::naive_players::cheapest_fight_wins;
use crate::solver::{replay_proof, solve};

fn levels() -> Vec<PackLevel> {
    let (pack, _) = builtin::campaign().load_whole().unwrap();
    pack.levels
}

fn start(loaded: &PackLevel, seed: u64) -> Adventure {
    Adventure::begin(loaded.level.clone(), Seed::Fallback(seed), 0)
}

#[track_caller]
fn by_its_proof(start: &Adventure, loaded: &PackLevel) -> Adventure {
    let title = &loaded.level.title;
    let proof = loaded.proof.as_ref().expect(title);
    played(start, &replay_proof(start, proof).expect(title))
}

#[test]
fn each_proof_earns_three_stars_and_the_medal() {
    for loaded in levels() {
        let level = &loaded.level;
        let won = by_its_proof(&start(&loaded, 0), &loaded).victory().unwrap();
        assert!(level.par.is_some() && won.stars() == 3, "{}", level.title);
        let medal = (loaded.file.stem() != "level1").then_some(won.health);
        assert_eq!(medal, level.medal, "{}", level.title);
    }
}

#[test]
fn the_first_level_asks_for_nothing_that_a_poor_deal_puts_out_of_reach() {
    let first = builtin::campaign().load(0).unwrap().level;
    for seed in 0..150 {
        let start = Adventure::begin(first.clone(), Seed::Fallback(seed), 0);
        let win = solve(&start, &budget()).into_solution().unwrap();
        assert!(Some(win.health) >= first.par.max(first.medal), "{seed}");
    }
}

#[test]
fn the_proofs_win_the_whole_campaign_with_the_hero_carried_along() {
    let levels = levels();
    for seed in 0..5 {
        let mut run = by_its_proof(&start(&levels[0], seed), &levels[0]);
        for loaded in &levels[1..] {
            run = by_its_proof(&run.descend(loaded.level.clone()), loaded);
        }
        assert_eq!(run.victories().len(), levels.len());
    }
}

#[test]
fn taking_the_cheapest_fight_wins_at_most_a_quarter() {
    let levels = levels();
    let won = levels
        .iter()
        .filter(|loaded| cheapest_fight_wins(&start(loaded, 0), &budget()));
    assert!(won.count() * 4 <= levels.len());
}

#[test]
fn at_least_half_seldom_fall_to_luck() {
    let levels = levels();
    let is_seldom_won = |loaded: &&PackLevel| {
        let share = luck(&start(loaded, 0), &budget()).share();
        share.is_some_and(|share| share <= 0.05)
    };
    let half = levels.len().div_ceil(2);
    assert_eq!(levels.iter().filter(is_seldom_won).take(half).count(), half);
}
