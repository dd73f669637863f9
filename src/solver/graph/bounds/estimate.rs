//! The most health that the hero could have left at the gateway.
//!
//! The proof gives him every advantage. He has all the gear that he could ever get to, from the
//! start; full mana and the best line for each fight; and every potion he can get to, none of it
//! wasted. If even that hero cannot pay for the cheapest way to the gateway, the real one cannot.

use super::barrier::through_doors;
use super::cost::Cost;
use super::gear::Gear;
use super::guess::Guess;
use super::tolls::Tolls;
use super::ways::{CheapestWays, Viewpoint};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Crawl, Pos, SpellStats, Tile, Treasure};
use crate::rules::points::Points;
use crate::solver::budget::Budget;
use crate::solver::graph::nodes::LevelGraph;
use crate::solver::limits::Limits;

/// What lies ahead of one state.
pub struct Estimate {
    /// No win from here has more health. `None` proves that there is no win.
    pub most_left: Option<Points>,
    /// A guess at what the way would cost with the gear that he has now.
    pub cost_to_go: Cost<Points>,
}

/// Makes the estimates of one search.
pub struct Bounds<'a> {
    graph: &'a LevelGraph,
    limits: Limits,
    budget: &'a Budget,
    tolls: Tolls,
}

impl<'a> Bounds<'a> {
    pub fn new(graph: &'a LevelGraph, limits: Limits, budget: &'a Budget) -> Self {
        Self {
            graph,
            limits,
            budget,
            tolls: Tolls::default(),
        }
    }

    pub fn estimate(&mut self, adventure: &Adventure) -> Estimate {
        let crawl = adventure.crawl();
        let view = self.view(crawl);
        let tiles = self.graph.tiles(crawl);
        let doors = self.graph.has_doors.then(|| through_doors(view, &tiles));

        let mut gear = Gear::of(crawl);
        let mut tolls = self.tolls.with_gear(&gear, view, &tiles, doors.as_ref());
        let cost_to_go = Guess::new(view, &tiles, &tolls).cost_to_go();
        // Better gear takes him farther, where he may find better still.
        let most_left = loop {
            let purse = starting_purse(view, adventure, &tolls);
            let mut trip = Trip::make(view, &tiles, &tolls, purse);
            trip.gear.absorb(&gear);
            if gear.covers(&trip.gear) {
                break trip.health_left(view, &tolls);
            }
            if self.budget.is_spent() {
                // The gear is short of the best, so this trip proves nothing.
                break Some(full_health(crawl));
            }
            gear = trip.gear;
            tolls = self.tolls.with_gear(&gear, view, &tiles, doors.as_ref());
        };
        Estimate {
            most_left,
            cost_to_go,
        }
    }

    /// The first thing on the cheapest way that the hero, as he is, cannot get past.
    pub fn obstacle(&mut self, crawl: &Crawl) -> Pos {
        let view = self.view(crawl);
        let tiles = self.graph.tiles(crawl);
        let tolls = self.tolls.with_gear(&Gear::of(crawl), view, &tiles, None);
        Guess::new(view, &tiles, &tolls).obstacle(&tiles)
    }

    fn view<'b>(&self, crawl: &'b Crawl) -> Viewpoint<'b>
    where
        'a: 'b,
    {
        Viewpoint {
            graph: self.graph,
            crawl,
            limits: self.limits,
            budget: self.budget,
        }
    }
}

/// All the health that he can spend without finding any.
fn starting_purse(view: Viewpoint, adventure: &Adventure, tolls: &[Cost<Points>]) -> Points {
    let full = full_health(view.crawl);
    // A death refills the hero, and at most lets him off the price of the one fight he dies in.
    let dearest_fight = tolls.iter().filter_map(|toll| toll.amount()).max();
    let worth_of_a_life = full + dearest_fight.unwrap_or_default();
    let mut purse = view.crawl.hero().health() + worth_of_a_life * view.spare_lives();
    // Any item of the pack might heal him in a battle.
    if view.graph.contests.are_any() {
        purse += full * adventure.company().items.len() as u32;
    }
    purse
}

fn full_health(crawl: &Crawl) -> Points {
    crawl.hero().fighter.health.full()
}

/// Everywhere that the hero could get to at some tolls, and all that he could find there.
struct Trip<'a> {
    ways: CheapestWays<'a, Points>,
    /// What he started with, and all the healing found.
    purse: Points,
    /// The best found, with every whetstone used on the best weapon.
    gear: Gear,
}

impl<'a> Trip<'a> {
    fn make(view: Viewpoint<'a>, tiles: &[Tile], tolls: &[Cost<Points>], purse: Points) -> Self {
        let Viewpoint { graph, crawl, .. } = view;
        let mut finds = Finds {
            gear: Gear::of(crawl),
            whetstones: Points::ZERO,
            healing: Points::ZERO,
        };
        let ways = view.cheapest_ways(tolls, Cost::Of(purse), |node| {
            if tiles[node] != Tile::Floor
                && let Some(treasure) = crawl.treasure(graph.place(node))
            {
                finds.take(treasure, view)
            } else {
                Points::ZERO
            }
        });

        let mut gear = finds.gear;
        gear.weapon += finds.whetstones;
        for (&pos, spell) in crawl.lying() {
            if ways.reach(pos) {
                gear.learn(SpellStats::of(spell));
            }
        }
        Self {
            ways,
            purse: purse + finds.healing,
            gear,
        }
    }

    /// `None` if the purse does not cover a win.
    fn health_left(&self, view: Viewpoint, tolls: &[Cost<Points>]) -> Option<Points> {
        let left = self.purse - self.least_to_win(view, tolls).amount()?;
        (!left.is_zero()).then(|| left.min(full_health(view.crawl)))
    }

    /// He must get to a gateway, get to each boss, and fight them all. The ways may overlap, so they are not added.
    fn least_to_win(&self, view: Viewpoint, tolls: &[Cost<Points>]) -> Cost<Points> {
        let mut dearest_way = self.ways.to_a_gateway();
        let mut all_boss_fights = Cost::free();
        for boss in view.bosses() {
            dearest_way = dearest_way.max(self.ways.to(boss));
            all_boss_fights = all_boss_fights + tolls[boss];
        }
        dearest_way.max(all_boss_fights)
    }
}

/// The treasure of a trip so far.
struct Finds {
    gear: Gear,
    whetstones: Points,
    healing: Points,
}

impl Finds {
    /// Gives the most that `treasure` could heal.
    fn take(&mut self, treasure: &Treasure, view: Viewpoint) -> Points {
        let full = full_health(view.crawl);
        let mut healing = Points::ZERO;
        match treasure {
            Treasure::Health(amount) => healing = full.min(*amount),
            // It may be an item that heals him in a battle.
            Treasure::Prize(_) if view.graph.contests.are_any() => healing = full,
            Treasure::Prize(_) => {}
            // Every fight is priced with full mana already.
            Treasure::Mana(_) => {}
            // There is no shop to spend it in.
            Treasure::Gold(_) => {}
            Treasure::Key { .. }
            | Treasure::Plating(_)
            | Treasure::Charm(_)
            | Treasure::Heart(_)
            | Treasure::Tome(_) => unreachable!("these break what the bounds need"),
            Treasure::Weapon(weapon) => self.gear.weapon = self.gear.weapon.max(weapon.damage),
            Treasure::Armour(amount) => self.gear.armour = self.gear.armour.max(*amount),
            Treasure::Whetstone(amount) => self.whetstones += *amount,
            Treasure::Spell(spell) => self.gear.learn(SpellStats::of(spell)),
        }
        self.healing += healing;
        healing
    }
}
