//! Choosing, of all that the hero never got past, the thing that lies between him and a win.

use super::ledger::Ledger;
use super::obstacle::Obstacle;
use crate::rules::crawl::{Colour, Crawl, Direction, Opener, Pos, Reward, Tile, Treasure};
use crate::solver::budget::Budget;
use crate::solver::exhaustive::hopeful_step;
use crate::solver::paths::Paths;

/// A door, the gate before its key, and the guard of that gate.
const LONGEST_CHAIN: usize = 4;
/// Each takes a look at the whole map.
pub const MOST_SUSPECTS: usize = 64;

/// What stops him on the way to a living boss or the gateway, and then the cause of that, and so on.
pub fn blame(start: &Crawl, ledger: &Ledger, budget: &Budget) -> Vec<Obstacle> {
    let evidence = Evidence {
        start,
        ledger,
        budget,
    };
    let goals = match &ledger.living_bosses[..] {
        [] => evidence.places(|pos| start.tile(pos) == Tile::Gateway),
        bosses => bosses.to_vec(),
    };
    let mut chain: Vec<Obstacle> = Vec::new();
    let mut next = evidence.before(&goals);
    while let Some(obstacle) = next.filter(|obstacle| !chain.contains(obstacle))
        && chain.len() < LONGEST_CHAIN
    {
        next = evidence.cause_of(&obstacle);
        chain.push(obstacle);
    }
    chain
}

struct Evidence<'a> {
    start: &'a Crawl,
    ledger: &'a Ledger,
    budget: &'a Budget,
}

impl Evidence<'_> {
    /// The nearest miss that is one of `goals`, or from which a way leads on to one.
    fn before(&self, goals: &[Pos]) -> Option<Obstacle> {
        let fights = goals
            .iter()
            .filter_map(|&pos| self.ledger.fight_lost_on(pos));
        fights.min_by_key(Obstacle::distance).or_else(|| {
            let suspects = self.frontier().into_iter().take(MOST_SUSPECTS);
            suspects
                .take_while(|_| !self.budget.is_called_off())
                .find(|suspect| self.leads_on(suspect.at(), goals))
        })
    }

    /// What he stood beside and never got past, the nearest miss first.
    fn frontier(&self) -> Vec<Obstacle> {
        let mut frontier = Vec::new();
        for from in self.ledger.stood_on.places() {
            let beyond = Direction::ALL.map(|towards| self.step_beyond(from, towards));
            frontier.extend(beyond.into_iter().filter_map(|pos| self.obstacle_on(pos?)));
        }
        frontier.sort_by_key(|obstacle| (obstacle.distance(), obstacle.at()));
        frontier.dedup();
        frontier
    }

    fn step_beyond(&self, from: Pos, towards: Direction) -> Option<Pos> {
        hopeful_step(self.start, from, towards).filter(|&to| !self.ledger.stood_on.contains(to))
    }

    fn obstacle_on(&self, at: Pos) -> Option<Obstacle> {
        self.ledger.miss_on(at).or(match self.start.tile(at) {
            Tile::Door(colour) => Some(Obstacle::Door {
                at,
                colour,
                keys_found: self.ledger.keys_found[colour],
            }),
            Tile::Gate { opener, .. } => Some(Obstacle::Gate { at, opener }),
            _ => None,
        })
    }

    /// `goals` are in reading order.
    fn leads_on(&self, from: Pos, goals: &[Pos]) -> bool {
        let is_goal = |pos: Pos| goals.binary_search(&pos).is_ok();
        let step = |from, towards| self.step_beyond(from, towards);
        let paths = Paths::spread(self.start, [from], step, is_goal);
        paths.tiles().any(is_goal)
    }

    /// What keeps him from the key, the lever or the guard that would open it.
    fn cause_of(&self, obstacle: &Obstacle) -> Option<Obstacle> {
        let is_left = |pos: Pos| !self.ledger.cleared.contains(pos);
        match *obstacle {
            Obstacle::Door { colour, .. } => {
                let shops = self.places(|pos| self.sells_a_key(pos, colour));
                let too_dear = shops.iter().filter_map(|&pos| self.ledger.miss_on(pos));
                too_dear.min_by_key(Obstacle::distance).or_else(|| {
                    self.before(&self.places(|pos| {
                        shops.contains(&pos) || (self.holds_a_key(pos, colour) && is_left(pos))
                    }))
                })
            }
            Obstacle::Gate { at, opener } => self.before(&match opener {
                Opener::Lever(colour) => self.sides_of_levers(colour),
                Opener::Guards(_) => {
                    let guards = self.start.map().guards(at).iter().copied();
                    guards.filter(|&pos| is_left(pos)).collect()
                }
            }),
            Obstacle::Fight { .. }
            | Obstacle::FightWithAllGear { .. }
            | Obstacle::Contest { .. }
            | Obstacle::Toll { .. }
            | Obstacle::Shop { .. } => None,
        }
    }

    /// None if he can get to one of them.
    fn sides_of_levers(&self, colour: Colour) -> Vec<Pos> {
        let is_a_lever = |pos: Pos| self.start.tile(pos) == Tile::Lever(colour);
        let sides = self.places(|pos| pos.neighbours().into_iter().any(is_a_lever));
        if sides
            .iter()
            .any(|&side| self.ledger.stood_on.contains(side))
        {
            return Vec::new();
        }
        sides
    }

    fn holds_a_key(&self, pos: Pos, colour: Colour) -> bool {
        match self.start.treasure(pos) {
            Some(treasure) => is_a_key(treasure, colour),
            None => colour == Colour::Yellow && self.start.map().reward(pos) == Some(Reward::Key),
        }
    }

    fn sells_a_key(&self, pos: Pos, colour: Colour) -> bool {
        let shop = self.start.shop_at(pos);
        shop.is_some_and(|shop| shop.wares.iter().any(|ware| is_a_key(ware, colour)))
    }

    fn places(&self, is_wanted: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let places = self.start.map().places();
        places.filter(|&pos| is_wanted(pos)).collect()
    }
}

fn is_a_key(treasure: &Treasure, wanted: Colour) -> bool {
    matches!(treasure, Treasure::Key { colour, .. } if *colour == wanted)
}
