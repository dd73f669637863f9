//! The least health that entering each node can cost.
//!
//! More mana, damage or armour never makes a fight dearer, so no real fight beats that of a fresh
//! hero with the best gear, from the best tile. Encounters are taken to be free.

use std::collections::{BTreeMap, HashMap};

use super::barrier::Keys;
use super::cost::Cost;
use super::gear::Gear;
use super::ways::{CheapestWays, Viewpoint};
use crate::rules::crawl::{Enemy, Hero, Price, Tile, Weapon};
use crate::rules::points::Points;
use crate::solver::graph::nodes::Node;

/// In parts of a state, besides one for each round.
const FIGHT_CHARGE: u64 = 20;

/// All that a best case depends on, besides the gear.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Opponent {
    kind: u8,
    health: Points,
    mana: Points,
    longest_line: u32,
}

/// The best that a fresh hero can do against one enemy.
#[derive(Clone, Copy)]
struct BestCase {
    price: Price,
    /// Whether some way of fighting it never ends.
    can_be_endless: bool,
}

/// Works out tolls, and remembers the fights that it has tried.
#[derive(Default)]
pub struct Tolls {
    best_cases: HashMap<Gear, BTreeMap<Opponent, BestCase>>,
}

impl Tolls {
    /// For each node. One that `doors` does not reach can never be entered.
    pub fn with_gear(
        &mut self,
        gear: &Gear,
        view: Viewpoint,
        tiles: &[Tile],
        doors: Option<&CheapestWays<Keys>>,
    ) -> Vec<Cost<Points>> {
        let Viewpoint { graph, crawl, .. } = view;
        let best_cases = self.best_cases.entry(gear.clone()).or_default();
        let toll = |node: Node| {
            if doors.is_some_and(|doors| doors.to(node) == Cost::Never) {
                return Cost::Never;
            }
            let Tile::Enemy(kind) = tiles[node] else {
                return Cost::free();
            };
            let pos = graph.place(node);
            let unhurt = &crawl.map().enemy_kind(kind).enemy;
            let enemy = crawl.wounded().get(&pos).unwrap_or(unhurt);
            let longest_line = graph.longest_line[node];
            let opponent = Opponent {
                kind,
                health: enemy.health(),
                mana: enemy.mana(),
                longest_line,
            };
            let best_case = best_cases
                .entry(opponent)
                .or_insert_with(|| best_case(gear, enemy, longest_line, view));
            toll_of(*best_case, enemy, view)
        };
        (0..tiles.len()).map(toll).collect()
    }
}

/// An enemy that one life cannot kill costs a whole life, if more lives might.
fn toll_of(best_case: BestCase, enemy: &Enemy, view: Viewpoint) -> Cost<Points> {
    let lives = view.spare_lives() + 1;
    let might_be_worn_down = match best_case.price {
        Price::Health(price) => return Cost::Of(price),
        Price::Life(left) => {
            let wounds_add_up = (enemy.health() - left) * lives >= enemy.health();
            // A caster runs out of mana, so one life says nothing of the next.
            wounds_add_up || enemy.can_cast() || best_case.can_be_endless
        }
        Price::Endless => true,
    };
    if lives > 1 && might_be_worn_down {
        Cost::Of(view.crawl.hero().fighter.health.full())
    } else {
        Cost::Never
    }
}

fn best_case(gear: &Gear, enemy: &Enemy, longest_line: u32, view: Viewpoint) -> BestCase {
    let mut best = BestCase {
        price: Price::Endless,
        can_be_endless: false,
    };
    for hero in fresh_heroes(view.crawl.hero(), gear) {
        let spell = hero.fighter.spell.as_ref();
        let farthest = spell.map_or(0, |spell| spell.cast_range.min(longest_line));
        // Farther is never worse, unless the enemy casts too or the walk makes the fight endless.
        let farthest_is_best =
            !enemy.can_cast() && Price::of(&hero, enemy, farthest) != Price::Endless;
        let nearest = if farthest_is_best { farthest } else { 0 };
        for distance in nearest..=farthest {
            if view.budget.is_spent() {
                // No fight is cheaper than this, so the bound still holds.
                best.price = Price::Health(Points::ZERO);
                return best;
            }
            let (price, rounds) = Price::timed(&hero, enemy, distance);
            view.budget.charge_parts(u64::from(rounds) + FIGHT_CHARGE);
            best.price = best.price.min(price);
            best.can_be_endless |= price == Price::Endless;
        }
    }
    best
}

/// `hero` at full health and mana in `gear`, once with each of its spells.
fn fresh_heroes(hero: &Hero, gear: &Gear) -> Vec<Hero> {
    let mut fresh = hero.clone();
    fresh.fighter.refill();
    fresh.fighter.armour = gear.armour;
    fresh.fighter.spell = None;
    fresh.equip(Weapon::new("", gear.weapon));
    if gear.spells.is_empty() {
        return vec![fresh];
    }
    let mut heroes = Vec::new();
    for spell in &gear.spells {
        fresh.learn(spell.spell());
        heroes.push(fresh.clone());
    }
    heroes
}
