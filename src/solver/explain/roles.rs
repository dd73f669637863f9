//! Which enemies a win cannot do without, and which enemies and chests no good route has a use for.
//!
//! Both "needed" and "alternatives" are sets of enemies that no win leaves all alone. Only a set that
//! every known win touches can be one, so each win that is found rules out many more.

use std::collections::BTreeSet;

use super::sparing::{self, Sparing};
use super::trim::{polish, trim};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Pos, Tile};
use crate::solver::budget::Budget;
use crate::solver::solution::Solution;

/// In enemies.
const LARGEST_GROUP: usize = 6;
/// More than this would tell an author nothing.
const MOST_GROUPS: usize = 16;
/// In parts of a state, for each win and group that a set is compared with.
const COMPARING_CHARGE: u64 = 4;

/// Every enemy is in just one of the first five, in reading order.
///
/// A good route is the best one, one that does as well or makes par, or one that takes an alternative.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roles {
    /// Every win fights each of these.
    pub needed: Vec<Pos>,
    /// Every win fights at least one of each group, though any of them can be the only one.
    pub alternatives: Vec<Vec<Pos>>,
    /// A good route fights them, and some win does not.
    pub optional: Vec<Pos>,
    /// No good route that was found fights them.
    pub untouched: Vec<Pos>,
    /// No way round was found, and none was ruled out.
    pub not_settled: Vec<Pos>,
    /// Whether it is proven that there are no other alternatives.
    pub has_every_alternative: bool,
    /// No good route that was found opens them.
    pub idle_chests: Vec<Pos>,
}

impl Roles {
    /// The enemies that some win leaves alive.
    pub fn skippable(&self) -> Vec<Pos> {
        let alternatives = self.alternatives.iter().flatten();
        let all = alternatives.chain(&self.optional).chain(&self.untouched);
        let in_order: BTreeSet<Pos> = all.copied().collect();
        in_order.into_iter().collect()
    }
}

/// If it comes upon a better win than `best`, that takes its place.
pub fn find(start: &Adventure, best: &mut Solution, budget: &Budget) -> Roles {
    let mut inquiry = Inquiry {
        start,
        budget,
        wins: vec![Win::new(start, best.clone())],
        unsparable: Vec::new(),
        not_settled: Vec::new(),
    };
    inquiry.ask_about_each_enemy();
    let has_every_alternative = inquiry.ask_about_groups();
    for Win { solution, .. } in &inquiry.wins {
        if solution.finish().covers(best.finish()) && solution.is_better_than(best) {
            *best = polish(start, solution.clone(), budget);
        }
    }
    Roles {
        has_every_alternative,
        ..inquiry.roles(best)
    }
}

/// A win, and the enemies that it fights.
struct Win {
    solution: Solution,
    fights: BTreeSet<Pos>,
}

impl Win {
    fn new(start: &Adventure, solution: Solution) -> Self {
        let touched = solution.steps.iter().map(|step| step.at);
        let fights = touched.filter(|&pos| start.crawl().enemy(pos).is_some());
        Self {
            fights: fights.collect(),
            solution,
        }
    }

    fn spares(&self, enemies: &[Pos]) -> bool {
        !enemies.iter().any(|enemy| self.fights.contains(enemy))
    }
}

/// What is known so far.
struct Inquiry<'a> {
    start: &'a Adventure,
    budget: &'a Budget,
    /// The best comes first.
    wins: Vec<Win>,
    /// Sets of enemies that no win spares, none of them part of another.
    unsparable: Vec<Vec<Pos>>,
    not_settled: Vec<Vec<Pos>>,
}

impl Inquiry<'_> {
    /// The cheap answers come first, so that searches that fail cannot starve them.
    fn ask_about_each_enemy(&mut self) {
        let mut open = Vec::new();
        for enemy in self.wins[0].fights.clone() {
            match self.glance(&[enemy]) {
                Sparing::NotSettled => open.push(enemy),
                answer => self.note(&[enemy], answer),
            }
        }
        for (asked, &enemy) in open.iter().enumerate() {
            if self.win_sparing(&[enemy]).is_none() {
                let still_to_ask = (open.len() - asked) as u64;
                let answer = self.search(&[enemy], 2 + still_to_ask / 2);
                self.note(&[enemy], answer);
            }
        }
        let mut not_settled = std::mem::take(&mut self.not_settled);
        not_settled.retain(|enemies| self.win_sparing(enemies).is_none());
        self.not_settled = not_settled;
    }

    /// The smallest first. Gives whether it is proven that there are no more.
    fn ask_about_groups(&mut self) -> bool {
        let mut others = enemies(self.start);
        others.retain(|&enemy| !self.is_needed(enemy));
        if self.win_sparing(&others).is_some() {
            return true;
        }
        let is_complete = (2..=LARGEST_GROUP).any(|size| self.grow(&mut Vec::new(), size));
        is_complete && self.not_settled.is_empty()
    }

    /// Asks about each set of up to `size` that holds `set` and is touched by every known win.
    /// Gives whether none was left out for its size or for the budget.
    fn grow(&mut self, set: &mut Vec<Pos>, size: usize) -> bool {
        let closed = || self.unsparable.iter().chain(&self.not_settled);
        let comparisons = self.wins.len() + closed().count();
        self.budget
            .charge_parts(COMPARING_CHARGE * comparisons as u64);
        if closed().any(|closed| closed.iter().all(|enemy| set.contains(enemy))) {
            return true;
        }
        if self.budget.is_spent() || self.groups().count() >= MOST_GROUPS {
            return false;
        }
        if self.win_sparing(set).is_none() {
            let answer = match self.glance(set) {
                Sparing::NotSettled => self.search(set, 8),
                answer => answer,
            };
            self.note(set, answer);
        }
        let Some(win) = self.win_sparing(set) else {
            return true;
        };
        let mut is_complete = true;
        for enemy in win.fights.clone() {
            if self.is_needed(enemy) {
                continue;
            }
            if set.len() == size {
                return false;
            }
            set.push(enemy);
            is_complete &= self.grow(set, size);
            set.pop();
        }
        is_complete
    }

    fn is_needed(&self, enemy: Pos) -> bool {
        self.unsparable.iter().any(|enemies| *enemies == [enemy])
    }

    /// Of those that do, the one with the fewest fights, which leaves the least to ask.
    fn win_sparing(&self, enemies: &[Pos]) -> Option<&Win> {
        let sparing = self.wins.iter().filter(|win| win.spares(enemies));
        sparing.min_by_key(|win| win.fights.len())
    }

    fn glance(&self, enemies: &[Pos]) -> Sparing {
        sparing::at_a_glance(self.start, enemies, &self.wins[0].solution, self.budget)
    }

    /// With one part in `of` of the budget that is left.
    fn search(&self, enemies: &[Pos], of: u64) -> Sparing {
        if self.budget.is_spent() {
            return Sparing::NotSettled;
        }
        self.budget.with_part(of, |part| {
            match sparing::by_search(self.start, enemies, part) {
                Sparing::Wins(win) => Sparing::Wins(trim(self.start, win, part)),
                answer => answer,
            }
        })
    }

    fn note(&mut self, enemies: &[Pos], answer: Sparing) {
        let mut enemies = enemies.to_vec();
        enemies.sort_unstable();
        match answer {
            Sparing::Wins(solution) => self.wins.push(Win::new(self.start, solution)),
            Sparing::Loses => self.unsparable.push(enemies),
            Sparing::NotSettled => self.not_settled.push(enemies),
        }
    }

    fn groups(&self) -> impl Iterator<Item = &Vec<Pos>> {
        self.unsparable.iter().filter(|enemies| enemies.len() > 1)
    }

    fn roles(&self, best: &Solution) -> Roles {
        let mut roles = Roles {
            alternatives: self.groups().cloned().collect(),
            ..Roles::default()
        };
        roles.alternatives.sort();
        let is_an_alternative = |pos: &Pos| self.groups().any(|group| group.contains(pos));
        let par = self.start.level().par.unwrap_or(best.health);
        let is_good = |win: &&Win| {
            let Win { solution, fights } = win;
            let mut detours = fights.iter().filter(|&&pos| !best.touches(pos));
            (solution.spare_lives >= best.spare_lives && solution.health >= par.min(best.health))
                || detours.any(is_an_alternative)
        };
        let good_steps = (self.wins.iter().filter(is_good)).flat_map(|win| &win.solution.steps);
        let touched: BTreeSet<Pos> = good_steps.map(|step| step.at).collect();

        let crawl = self.start.crawl();
        for enemy in enemies(self.start) {
            let is_a_boss = crawl.map().spoils(enemy).boss;
            if is_a_boss || self.is_needed(enemy) {
                roles.needed.push(enemy);
            } else if self.win_sparing(&[enemy]).is_none() {
                roles.not_settled.push(enemy);
            } else if is_an_alternative(&enemy) {
                continue;
            } else if touched.contains(&enemy) {
                roles.optional.push(enemy);
            } else {
                roles.untouched.push(enemy);
            }
        }
        let is_a_chest =
            |pos| matches!(crawl.tile(pos), Tile::Pickup(_)) && crawl.key_on(pos).is_none();
        let places = crawl.map().places();
        roles.idle_chests = places
            .filter(|&pos| is_a_chest(pos) && !touched.contains(&pos))
            .collect();
        roles
    }
}

fn enemies(start: &Adventure) -> Vec<Pos> {
    let crawl = start.crawl();
    let places = crawl.map().places();
    places.filter(|&pos| crawl.enemy(pos).is_some()).collect()
}
