//! The random players, and the one who takes the cheapest fight.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{budget, level};
use crate::solver::errands::Outlook;
use crate::solver::luck::{Luck, luck};
use crate::solver::naive_players::cheapest_fight_wins;
use crate::solver::{Budget, DEFAULT_BUDGET, explain, solve};

const SHOP: &str = "hero.gold = 5
    shops.'$' = { prices = [5], wares = [{ kind = 'key' }, { kind = 'heart', amount = 1 }] }";

#[test]
fn luck_is_the_chance_that_even_choices_win() {
    let slope = "tiles.n = { kind = 'slope', towards = 'left' }";
    for (map, more, chance) in [
        ("S.K.D.G", "", 1.0),
        ("S.z.G", "", 0.0),
        // A fight that would kill is not chosen, and what is free is taken first.
        ("z.S.c.G", "", 1.0),
        ("c.SwcG", "", 1.0),
        ("DSKDG", "", 0.5),
        ("cScG", "", 0.5),
        ("#D#\nDSKDG", "", 1.0 / 3.0),
        ("S$DG", SHOP, 0.5),
        ("hnSaG", slope, 0.5),
        ("/S.|G", "", 1.0),
        ("/S.zG", "", 0.0),
        ("==\nS^>\n==\n<.a^G", "", 1.0),
    ] {
        let found = luck(&level(map, more), &budget());
        assert_eq!(found.players, Luck::PLAYERS, "{map}");
        let share = found.share().unwrap();
        let slack = if chance == 0.0 || chance == 1.0 {
            0.0
        } else {
            0.05
        };
        assert!((share - chance).abs() <= slack, "{map}: {share}");
    }
}

#[test]
fn luck_repeats_and_says_when_the_budget_cut_it_short() {
    let start = level("aaSaaKDG\n##D#####", "");
    assert_eq!(luck(&start, &budget()), luck(&start, &budget()));
    assert_eq!(luck(&start, &Budget::new(0)).share(), None);
}

#[test]
fn no_player_goes_on_once_he_is_called_off() {
    let start = level("S.a.G", "");
    let win = solve(&start, &budget()).into_solution().unwrap();
    let called_off = Budget::until(DEFAULT_BUDGET, Arc::new(AtomicBool::new(true)));
    let found = explain(&start, &win, &called_off, drop);
    assert!(!found.rush_wins);
    assert!(!found.cheapest_fight_wins);
    assert_eq!(found.luck.players, 0);
    assert!(Outlook::of(&start, &called_off).errands.is_empty());
}

#[test]
fn the_cheapest_fight_player_knows_every_rule() {
    let guarded = "tiles.g = { kind = 'gate', guards = 'a' }";
    for (map, more, wins) in [
        ("==\n/S^>\n==\n<|b.G", "", true),
        ("S$DG", SHOP, true),
        ("aSgG", guarded, true),
        ("bbScG", "", false),
        ("S^^^^^^^^^^G", "", false),
    ] {
        assert_eq!(
            cheapest_fight_wins(&level(map, more), &budget()),
            wins,
            "{map}"
        );
    }
}
