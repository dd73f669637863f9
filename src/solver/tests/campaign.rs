//! Claims about the campaign itself. No other test of the solver reads it.

use std::sync::Arc;

use super::winning::{budget, played, win};
use crate::content::builtin;
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::solver::naive_players::cheapest_fight_wins;
use crate::solver::{best_finish, rush};

fn levels() -> Vec<Arc<Level>> {
    let loaded = builtin::campaign().load_all().unwrap();
    loaded.into_iter().map(|loaded| loaded.level).collect()
}

fn starts(seed: u64) -> Vec<Adventure> {
    let begin = |level| Adventure::begin(level, Seed::Chosen(seed), 0);
    levels().into_iter().map(begin).collect()
}

#[test]
fn there_are_at_least_twelve_levels() {
    assert!(levels().len() >= 12);
}

#[test]
fn every_level_is_winnable() {
    for start in (0..20).flat_map(starts) {
        win(&start);
    }
}

#[test]
fn every_level_has_a_par_that_can_be_reached() {
    for start in starts(0) {
        let title = &start.level().title;
        assert!(start.level().par.is_some(), "{title}");
        let best = best_finish(&start, &budget()).unwrap();
        assert_eq!(
            played(&start, &best).victory().unwrap().stars(),
            3,
            "{title}"
        );
    }
}

#[test]
fn few_levels_fall_to_a_rush() {
    let rushed = starts(0).iter().filter_map(rush).count();
    assert!(rushed <= 3, "{rushed}");
}

#[test]
fn several_levels_need_more_than_taking_the_cheapest_fight() {
    let mut starts = starts(0);
    starts.retain(|start| !cheapest_fight_wins(start));
    assert!(starts.len() >= 4, "{}", starts.len());
}

#[test]
fn the_whole_campaign_is_won_with_the_hero_carried_along() {
    let levels = levels();
    for seed in 0..10 {
        let mut run = win(&Adventure::begin(levels[0].clone(), Seed::Chosen(seed), 0));
        for level in &levels[1..] {
            run = win(&run.descend(level.clone()));
        }
        assert_eq!(run.victories().len(), levels.len());
    }
}
