//! A run played by each floor's own moves, with the figures that tests and benchmarks want of it.

use super::order::{Floor, Mode, Order};
use crate::content::{Data, builtin};
use crate::rules::adventure::{self, Adventure, Gift, Outfit};
use crate::rules::dice::Dice;
use crate::rules::points::Points;
use crate::solver::{self, Budget, DEFAULT_BUDGET, Solution};

/// A hero going down one floor after another.
pub struct Expedition {
    order: Order,
    floor: Option<Floor>,
    gifts: Vec<Gift>,
    spare_keys: u32,
    is_greedy: bool,
}

/// How one floor turned out, for the hero who came to it.
pub struct Appraisal {
    /// Without its number.
    pub name: String,
    /// Whether it loads with no warning, and its own moves win it and make its par.
    pub is_proven: bool,
    /// Whether the solver finds a win with no help.
    pub is_solved: bool,
    /// As `check --explain` finds it.
    pub falls_to_the_cheapest_fight: bool,
    /// The share of random players who win.
    pub luck: f64,
    /// The least health on the way of its own moves, as a share of the full health that he came with.
    pub slack: f64,
}

impl Expedition {
    /// He keeps the gear that he finds.
    pub fn endless(seed: u64) -> Self {
        Self::new(seed, Mode::Endless)
    }

    /// He takes one of each gateway's gifts at random.
    pub fn descent(seed: u64) -> Self {
        Self::new(seed, Mode::Descent)
    }

    /// He goes back for all the gear that he can, and takes the first gift, which is one for fighting.
    pub fn greedy_descent(seed: u64) -> Self {
        Self {
            is_greedy: true,
            ..Self::descent(seed)
        }
    }

    fn new(seed: u64, mode: Mode) -> Self {
        Self {
            order: Order::new(builtin::data(), seed, mode, 1),
            floor: None,
            gifts: Vec::new(),
            spare_keys: 0,
            is_greedy: false,
        }
    }

    /// Makes the next floor. This is all that a player would wait for.
    pub fn dig(&mut self) {
        self.floor = Some(self.order.floor());
    }

    /// Plays the next floor, and goes on to the one below. `None` if it does not load cleanly.
    pub fn play(&mut self) -> Option<Appraisal> {
        let floor = self.floor.take().unwrap_or_else(|| self.order.floor());
        let floor = floor.with_spare_keys(self.spare_keys);
        let start = self.order.start_in(&floor.file)?;
        let budget = || Budget::new(DEFAULT_BUDGET);
        let mut end = start.clone();
        let mut low = start.crawl().hero().health();
        for &word in &floor.moves {
            solver::play_word(&mut end, word);
            low = low.min(end.crawl().hero().health());
        }
        if self.is_greedy {
            let win = Solution::from_moves(&start, floor.moves)?;
            let with_gear = solver::glean(&start, &win, &budget());
            self.go_down(&solver::played(&start, &with_gear.moves));
        } else {
            self.go_down(&end);
        }

        let title = &start.level().title;
        let full = start.crawl().hero().fighter.health.full();
        let verdict = solver::solve(&start, &budget());
        Some(Appraisal {
            name: title.split_once(": ")?.1.to_owned(),
            is_proven: end.victory().is_some_and(|won| won.made_par),
            is_solved: verdict.into_solution().is_some(),
            falls_to_the_cheapest_fight: solver::cheapest_fight_wins(
                &start,
                &Budget::new(DEFAULT_BUDGET),
            ),
            luck: solver::luck(&start, &Budget::new(u64::MAX)).share()?,
            slack: low.approximate() / full.approximate(),
        })
    }

    fn go_down(&mut self, end: &Adventure) {
        let (hero, gold) = (end.crawl().hero(), end.crawl().purse().gold);
        let order = Order {
            depth: self.order.depth + 1,
            ..self.order.clone()
        };
        self.order = match order.mode {
            Mode::Endless => order.for_hero(hero.clone(), Points::ZERO),
            Mode::Descent => {
                let gift = self.gift();
                let outfit = Outfit::at_a_gateway(hero, gold, &self.gifts).with(&gift);
                self.gifts.push(gift);
                self.spare_keys = outfit.keys;
                order.for_hero(outfit.hero, outfit.gold)
            }
        };
    }

    fn gift(&self) -> Gift {
        let Order { seed, depth, .. } = self.order;
        let data = Data::default();
        let gifts: Vec<&Gift> = data.gifts().values().map(|entry| &entry.gift).collect();
        let offered = adventure::offer(&gifts, seed, depth as usize - 1);
        let any = Dice::mixed([seed, depth.into()]).index(offered.len());
        let choice = if self.is_greedy { 0 } else { any };
        gifts[offered[choice]].clone()
    }
}
