//! The solver against a search that knows no shortcut. `SOLVER_CASES` asks for more levels, and
//! `SOLVER_FROM` for other ones.

use std::collections::BTreeMap;
use std::ops::Range;

use super::oracle;
use super::rules_met::{EVERY_RULE, rules_met};
use super::winning::{budget, played};
use crate::content::Source;
use crate::content::drawn::{pack, tiny};
use crate::content::tangled::tangled;
use crate::players::exact::everything::{TINY_CLASS, tiny_band, tiny_riddle, tiny_rival};
use crate::players::exact::is_exact_at;
use crate::rules::adventure::{Adventure, Seed};
use crate::rules::crawl::Tile;
use crate::rules::dice::Dice;
use crate::solver::{Verdict, proven_best_finish, solve};

/// One in `share` of the cases asked for.
fn seeds(share: u64) -> Range<u64> {
    let asked = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let first = asked("SOLVER_FROM", 0);
    first..first + asked("SOLVER_CASES", 4_000) / share
}

fn start_of(level: &str) -> Adventure {
    let mut pack = pack(level);
    if level.contains("'tiny'") {
        pack.data.push(Source::new("duel.toml", TINY_CLASS));
    }
    let loaded = pack.load(0).unwrap_or_else(|problems| panic!("{problems}"));
    Adventure::begin(loaded.level, Seed::Fallback(0), 0)
}

fn has_dice(start: &Adventure) -> bool {
    let map = start.crawl().map();
    map.places()
        .any(|pos| matches!(map.tile(pos), Tile::Challenger(_)) && !is_exact_at(start, pos))
}

/// How the levels of one test came out.
#[derive(Debug, Default)]
struct Tally {
    winnable: usize,
    unwinnable: usize,
    /// `auto` finds no win, and a player might.
    left_to_a_contest: usize,
    /// In how many of the wins each rule came into play.
    rules: BTreeMap<&'static str, usize>,
}

impl Tally {
    fn add(&mut self, level: &str) {
        let start = start_of(level);
        match solve(&start, &budget()) {
            Verdict::Winnable(solution) => {
                played(&start, &solution);
                self.winnable += 1;
                for rule in rules_met(&start, &solution) {
                    *self.rules.entry(rule).or_default() += 1;
                }
                return;
            }
            Verdict::Unwinnable(_) => self.unwinnable += 1,
            Verdict::Unknown => {
                assert!(has_dice(&start), "undecided:\n{level}");
                self.left_to_a_contest += 1;
            }
        }
        assert!(!oracle::can_be_won(&start), "a win was missed:\n{level}");
    }

    fn of(levels: impl Iterator<Item = String>) -> Self {
        let mut tally = Self::default();
        for level in levels {
            tally.add(&level);
        }
        println!("{tally:?}");
        let all = tally.winnable + tally.unwinnable + tally.left_to_a_contest;
        let rarer = tally.winnable.min(tally.unwinnable);
        assert!(5 * rarer > all, "one verdict is rare");
        tally
    }
}

#[test]
fn the_verdict_is_the_oracles_on_plain_levels() {
    Tally::of(seeds(1).map(tiny));
}

#[test]
fn the_verdict_is_the_oracles_with_every_rule() {
    let tally = Tally::of(seeds(1).map(tangled));
    for rule in EVERY_RULE {
        assert!(tally.rules.contains_key(rule), "no win meets {rule}");
    }
}

/// Chance alone seldom puts water between the hero and a fight.
#[test]
fn the_verdict_is_the_oracles_with_enemies_across_water() {
    let with_a_moat = |seed| tangled(seed).replacen("\n---", "\n~~~#\nq#E#\n---", 1);
    let tally = Tally::of(seeds(10).map(with_a_moat));
    assert!(tally.rules.contains_key("water") && tally.rules.contains_key("swims"));
}

/// A corridor with a niche or two, and exact encounters in the way.
fn with_exact_encounters(seed: u64) -> String {
    let dice = &mut Dice::new(seed);
    let mut row = |glyphs: &str, length| -> String {
        (0..length)
            .filter_map(|_| dice.pick(glyphs.chars()))
            .collect()
    };
    let (before, after, niches) = (row("..vAEBCR", 1), row("....EBhCR", 2), row("####vAhS", 4));
    let middle = ["B", "B", "R", "C"][dice.index(4)];
    let spell = ["'none'", "{ damage = 5, mana_cost = 2, cast_range = 1 }"][dice.index(2)];
    format!(
        "S{before}{middle}{after}G\n{niches}##\n---
        hero = {{ health = {}, mana = 2, mana_regeneration_rate = {}, weapon.damage = 3, spell = {spell} }}
        enemies.E = {{ health = {}, damage = 2, drops = 'none' }}
        treasures.h = {{ kind = 'health', amount = 3 }}
        {}
        {}
        {}",
        dice.between(3, 8),
        dice.index(2),
        dice.between(4, 9),
        tiny_band(dice),
        tiny_riddle(dice),
        tiny_rival(dice)
    )
}

#[test]
fn the_verdict_is_the_oracles_with_exact_encounters() {
    let tally = Tally::of(seeds(40).map(with_exact_encounters));
    assert_eq!(tally.left_to_a_contest, 0);
}

#[test]
fn the_proven_best_finish_is_the_oracles_with_exact_encounters() {
    best_finishes_agree(seeds(200).map(with_exact_encounters));
}

/// Here the oracle has to try everything on levels that can be won, too.
fn best_finishes_agree(levels: impl Iterator<Item = String>) {
    for level in levels {
        let start = start_of(&level);
        let Some(best) = oracle::best_finish(&start) else {
            continue;
        };
        let proven = proven_best_finish(&start, &budget());
        if has_dice(&start) {
            assert!(proven.is_none_or(|proven| proven >= best), "{level}");
        } else {
            assert_eq!(proven, Some(best), "{level}");
        }
    }
}

#[test]
fn the_proven_best_finish_is_the_oracles_on_plain_levels() {
    best_finishes_agree(seeds(10).map(tiny));
}

#[test]
fn the_proven_best_finish_is_the_oracles_with_every_rule() {
    best_finishes_agree(seeds(10).map(tangled));
}
