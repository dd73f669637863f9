//! Looking ahead from a state: a guess at what the gateway will cost, and a proof when it is out of reach.
//!
//! The proof gives the hero every advantage. He has all the gear that he could ever get to, from the
//! start; full mana and the best line for each fight; and every potion he can get to, none of it
//! wasted. If even that hero cannot pay for the cheapest way to the gateway, the real one cannot.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::decisions::Limits;
use super::graph::{LevelGraph, Node};
use super::{Budget, Reason};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Crawl, Enemy, Pos, Price, Reward, SpellStats, Tile, Treasure, Weapon};
use crate::rules::points::Points;

/// Health in hundredths, or keys.
type Cost = u64;
const NEVER: Cost = Cost::MAX;
/// With more spells than this to choose from, the hero is given one with the best of each.
const MOST_SPELLS: usize = 4;

pub struct Estimate {
    /// The most health that he could have left at the gateway. `None` proves that he cannot get there.
    pub most_left: Option<Points>,
    /// What the way there would cost with the gear that he has now.
    pub guess: Cost,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Gear {
    weapon: Points,
    armour: Points,
    spells: Vec<SpellStats>,
}

impl Gear {
    fn of(crawl: &Crawl) -> Self {
        let own = &crawl.hero().fighter;
        Self {
            weapon: own.weapon_damage(),
            armour: own.armour,
            spells: own.spell.iter().map(SpellStats::of).collect(),
        }
    }

    fn learn(&mut self, new: SpellStats) {
        if self.spells.iter().any(|known| known.covers(new)) {
            return;
        }
        self.spells.retain(|&known| !new.covers(known));
        self.spells.push(new);
        if self.spells.len() > MOST_SPELLS {
            let best = |a: SpellStats, b: SpellStats| SpellStats {
                damage: a.damage.max(b.damage),
                cost: a.cost.min(b.cost),
                range: a.range.max(b.range),
            };
            self.spells = vec![self.spells.iter().copied().fold(new, best)];
        }
    }
}

/// The best that a fresh hero can do against one enemy, and whether some way of fighting it never ends.
type Odds = (Price, bool);
/// An enemy's kind, health, mana and longest line.
type Opponent = (u8, Points, Points, u32);

pub struct Bounds<'a> {
    graph: &'a LevelGraph,
    limits: Limits,
    budget: &'a Budget,
    odds: HashMap<Gear, std::collections::BTreeMap<Opponent, Odds>>,
}

impl<'a> Bounds<'a> {
    pub fn new(graph: &'a LevelGraph, limits: Limits, budget: &'a Budget) -> Self {
        Self {
            graph,
            limits,
            budget,
            odds: HashMap::new(),
        }
    }

    /// Why no win is possible, however every fight goes.
    pub fn walls_and_keys(&self, crawl: &Crawl) -> Option<Reason> {
        let unreached = |spent: &[Cost]| {
            let boss = crawl.living_bosses().find(|&boss| {
                self.graph
                    .node(boss)
                    .is_none_or(|node| spent[node] == NEVER)
            });
            let no_gateway = self
                .graph
                .gateways
                .iter()
                .all(|&gateway| spent[gateway] == NEVER);
            (no_gateway || boss.is_some()).then_some(boss.filter(|_| !no_gateway))
        };
        let by_walls = unreached(&self.spread(crawl, &vec![0; self.graph.len()], 1, |_| 0))
            .map(Reason::NoPath);
        by_walls.or_else(|| {
            unreached(&self.unlock(crawl, &self.graph.tiles(crawl))).map(|_| Reason::TooFewKeys)
        })
    }

    pub fn look(&mut self, adventure: &Adventure) -> Estimate {
        let crawl = adventure.crawl();
        let tiles = self.graph.tiles(crawl);
        let locks = self.graph.has_doors.then(|| self.unlock(crawl, &tiles));
        let full = crawl.hero().fighter.health.full().hundredths();
        let mut gear = Gear::of(crawl);
        let mut tolls = self.tolls(crawl, &tiles, &gear, locks.as_deref());
        let guess = self.guess(crawl, &tiles, &tolls).0;
        loop {
            // A death refills the hero, and at most lets him off the price of the one fight he dies in.
            let dearest = tolls
                .iter()
                .copied()
                .filter(|&toll| toll != NEVER)
                .max()
                .unwrap_or(0);
            let salves = if self.graph.has_contests {
                adventure.company().items.len() as Cost
            } else {
                0
            };
            let mut purse = crawl.hero().health().hundredths()
                + self.spare_lives(crawl) * (full + dearest)
                + salves * full;
            let (mut found, mut whetted) = (Gear::of(crawl), Points::ZERO);
            let spent = self.spread(crawl, &tolls, purse, |node| {
                let healing = match (tiles[node] != Tile::Floor)
                    .then(|| crawl.treasure(self.graph.place(node)))
                    .flatten()
                {
                    Some(Treasure::Health(amount)) => amount.hundredths().min(full),
                    Some(Treasure::Prize(_)) if self.graph.has_contests => full,
                    other => {
                        match other {
                            Some(Treasure::Weapon(weapon)) => {
                                found.weapon = found.weapon.max(weapon.damage)
                            }
                            Some(Treasure::Armour(amount)) => {
                                found.armour = found.armour.max(*amount)
                            }
                            Some(Treasure::Whetstone(amount)) => whetted += *amount,
                            Some(Treasure::Spell(spell)) => found.learn(SpellStats::of(spell)),
                            _ => {}
                        }
                        0
                    }
                };
                purse += healing;
                healing
            });
            let is_reached = |pos: Pos| {
                self.graph
                    .node(pos)
                    .is_some_and(|node| spent[node] != NEVER)
            };
            crawl
                .lying()
                .iter()
                .filter(|&(&pos, _)| is_reached(pos))
                .for_each(|(_, spell)| found.learn(SpellStats::of(spell)));
            gear.spells.iter().for_each(|&spell| found.learn(spell));
            let is_better = found.weapon + whetted > gear.weapon
                || found.armour > gear.armour
                || found
                    .spells
                    .iter()
                    .any(|&spell| gear.spells.iter().all(|known| !known.covers(spell)));
            if !is_better || self.budget.is_spent() {
                let left = purse
                    .saturating_sub(self.least_to_win(crawl, &spent, &tolls))
                    .min(full);
                // With the budget gone the gear may be short of the best, and then nothing is proven.
                return Estimate {
                    most_left: (left > 0 || is_better).then(|| Points::from_hundredths(left)),
                    guess,
                };
            }
            gear = Gear {
                weapon: gear.weapon.max(found.weapon + whetted),
                armour: gear.armour.max(found.armour),
                spells: found.spells,
            };
            gear.spells.sort_unstable();
            tolls = self.tolls(crawl, &tiles, &gear, locks.as_deref());
        }
    }

    /// The first thing on the cheapest way that the hero, as he is, cannot get past.
    pub fn obstacle(&mut self, crawl: &Crawl) -> Pos {
        let tiles = self.graph.tiles(crawl);
        let tolls = self.tolls(crawl, &tiles, &Gear::of(crawl), None);
        let (_, spent, goal) = self.guess(crawl, &tiles, &tolls);
        // Back from the goal, over neighbours that were reached no dearer.
        let (mut way, mut open, mut seen) = (Vec::new(), vec![goal], vec![false; self.graph.len()]);
        while let Some(node) = open.pop() {
            way.extend(
                matches!(
                    tiles[node],
                    Tile::Enemy(_) | Tile::Door | Tile::Challenger(_)
                )
                .then_some(node),
            );
            let least = self
                .graph
                .neighbours(node)
                .map(|next| spent[next])
                .min()
                .unwrap_or(0);
            let back = self
                .graph
                .neighbours(node)
                .filter(|&next| spent[next] == least && spent[node] > 0);
            open.extend(back.filter(|&next| !std::mem::replace(&mut seen[next], true)));
        }
        let health = crawl.hero().health().hundredths();
        let first_too_dear = way
            .iter()
            .copied()
            .filter(|&node| spent[node] >= health)
            .min_by_key(|&node| spent[node]);
        self.graph
            .place(first_too_dear.or(way.first().copied()).unwrap_or(goal))
    }

    fn spare_lives(&self, crawl: &Crawl) -> Cost {
        if self.limits.deaths {
            crawl.spare_spawns().len() as Cost
        } else {
            0
        }
    }

    /// The cost of the whole way, the cost to each node, and the dearest node that must be reached.
    fn guess(&self, crawl: &Crawl, tiles: &[Tile], tolls: &[Cost]) -> (Cost, Vec<Cost>, Node) {
        let full = crawl.hero().fighter.health.full().hundredths();
        let soften = |(&toll, tile): (&Cost, &Tile)| match tile {
            Tile::Door if crawl.keys() == 0 => toll.clamp(full / 2, 2 * full),
            _ => toll.min(2 * full),
        };
        let spent = self.spread(
            crawl,
            &tolls.iter().zip(tiles).map(soften).collect::<Vec<_>>(),
            NEVER,
            |_| 0,
        );
        let gateway = self
            .graph
            .gateways
            .iter()
            .copied()
            .min_by_key(|&node| spent[node])
            .unwrap_or(0);
        let goals = crawl
            .living_bosses()
            .filter_map(|boss| self.graph.node(boss))
            .chain([gateway]);
        let (total, dearest) = goals.fold((0, gateway), |(total, dearest): (Cost, Node), goal| {
            (
                total.saturating_add(spent[goal]),
                if spent[goal] >= spent[dearest] && goal != gateway {
                    goal
                } else {
                    dearest
                },
            )
        });
        (total, spent, dearest)
    }

    fn least_to_win(&self, crawl: &Crawl, spent: &[Cost], tolls: &[Cost]) -> Cost {
        let gateway = self
            .graph
            .gateways
            .iter()
            .map(|&node| spent[node])
            .min()
            .unwrap_or(NEVER);
        let bosses = crawl
            .living_bosses()
            .filter_map(|boss| self.graph.node(boss));
        let (farthest, all) = bosses.fold((0, 0), |(farthest, all): (Cost, Cost), boss| {
            (farthest.max(spent[boss]), all.saturating_add(tolls[boss]))
        });
        gateway.max(farthest).max(all)
    }

    /// The fewest doors on the way to each node that the keys within reach could open.
    fn unlock(&self, crawl: &Crawl, tiles: &[Tile]) -> Vec<Cost> {
        let tolls: Vec<Cost> = tiles
            .iter()
            .map(|&tile| (tile == Tile::Door).into())
            .collect();
        let key_on = |node: Node| {
            (tiles[node] != Tile::Floor
                && crawl.map().reward(self.graph.place(node)) == Some(Reward::Key))
            .into()
        };
        self.spread(crawl, &tolls, Cost::from(crawl.keys()) + 1, key_on)
    }

    /// The least spent to reach each node, cheapest first, for as long as that is less than `purse`
    /// plus the `gain` of the nodes reached. The gateway is passed like floor: spells fly over it.
    fn spread(
        &self,
        crawl: &Crawl,
        tolls: &[Cost],
        mut purse: Cost,
        mut gain: impl FnMut(Node) -> Cost,
    ) -> Vec<Cost> {
        self.budget.charge_parts(
            self.graph.len() as u64 * if self.graph.len() > super::HUGE { 4 } else { 1 },
        );
        let (mut spent, mut queued) =
            (vec![NEVER; self.graph.len()], vec![false; self.graph.len()]);
        let starts = crawl
            .spare_spawns()
            .iter()
            .take(self.spare_lives(crawl) as usize)
            .copied()
            .chain([crawl.at()]);
        let mut free: Vec<Node> = starts
            .filter_map(|pos| self.graph.node(pos))
            .filter(|&node| !std::mem::replace(&mut queued[node], true))
            .collect();
        let (mut dearer, mut so_far) = (BinaryHeap::new(), 0);
        loop {
            while let Some(node) = free.pop() {
                spent[node] = so_far;
                purse = purse.saturating_add(gain(node));
                // A toll belongs to the node, so the first way into it is the cheapest.
                for next in self
                    .graph
                    .neighbours(node)
                    .filter(|&next| !std::mem::replace(&mut queued[next], true))
                {
                    match tolls[next] {
                        0 => free.push(next),
                        toll => dearer.push(Reverse((so_far.saturating_add(toll), next))),
                    }
                }
            }
            match dearer.pop() {
                Some(Reverse((cost, node))) if cost < purse => (so_far, free) = (cost, vec![node]),
                _ => return spent,
            }
        }
    }

    /// The least health that entering each node can cost.
    fn tolls(
        &mut self,
        crawl: &Crawl,
        tiles: &[Tile],
        gear: &Gear,
        locks: Option<&[Cost]>,
    ) -> Vec<Cost> {
        let (full, lives) = (
            crawl.hero().fighter.health.full(),
            self.spare_lives(crawl) as u32 + 1,
        );
        if !self.odds.contains_key(gear) {
            self.odds.insert(gear.clone(), Default::default());
        }
        let known = self.odds.get_mut(gear).expect("it was just put there");
        let mut toll = |node: Node| {
            let pos = self.graph.place(node);
            match tiles[node] {
                _ if locks.is_some_and(|locks| locks[node] == NEVER) => NEVER,
                Tile::Enemy(_) if self.limits.spared == Some(pos) => NEVER,
                Tile::Enemy(kind) => {
                    let enemy = crawl
                        .wounded()
                        .get(&pos)
                        .unwrap_or(&crawl.map().enemy_kind(kind).enemy);
                    let opponent = (
                        kind,
                        enemy.health(),
                        enemy.mana(),
                        self.graph.longest_line[node],
                    );
                    // A caster runs out of mana, so one life says nothing of the next.
                    let might_be_worn_down = |left: Points| {
                        enemy.can_cast() || (enemy.health() - left) * lives >= enemy.health()
                    };
                    match *known
                        .entry(opponent)
                        .or_insert_with(|| best_odds(crawl, gear, enemy, opponent.3, self.budget))
                    {
                        (Price::Health(price), _) => price.hundredths(),
                        (Price::Life(left), false) if !might_be_worn_down(left) => NEVER,
                        _ if lives > 1 => full.hundredths(),
                        _ => NEVER,
                    }
                }
                _ => 0,
            }
        };
        (0..tiles.len()).map(&mut toll).collect()
    }
}

/// More mana, damage or armour never makes a fight dearer, so no real fight beats this.
fn best_odds(
    crawl: &Crawl,
    gear: &Gear,
    enemy: &Enemy,
    longest_line: u32,
    budget: &Budget,
) -> Odds {
    let mut hero = crawl.hero().clone();
    hero.fighter.refill();
    hero.fighter.armour = gear.armour;
    hero.equip(Weapon::new("", gear.weapon));
    let mut odds = (Price::Endless, false);
    for spell in gear
        .spells
        .iter()
        .map(Some)
        .chain(gear.spells.is_empty().then_some(None))
    {
        hero.fighter.spell = spell.map(|spell| spell.spell());
        let farthest = spell.map_or(0, |spell| spell.range.min(longest_line));
        // Farther is never worse, unless the enemy casts too or the walk makes the fight endless.
        let is_plain = !enemy.can_cast() && Price::of(&hero, enemy, farthest) != Price::Endless;
        for distance in if is_plain { farthest } else { 0 }..=farthest {
            if budget.is_spent() {
                return (Price::Health(Points::ZERO), false);
            }
            let (price, rounds) = Price::timed(&hero, enemy, distance);
            budget.charge_parts(u64::from(rounds) + 20);
            odds = (odds.0.min(price), odds.1 || price == Price::Endless);
        }
    }
    odds
}
