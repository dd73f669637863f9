//! What exact contests cost, roughly, by the gear and the company that the hero brings.

use std::cell::RefCell;
use std::collections::HashMap;

use super::cost::Cost;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Hero, Pos, Tile, Treasure};
use crate::rules::points::{Points, Pool};
use crate::solver::budget::Budget;
use crate::solver::closing::{GLANCE, close_roughly};

/// So many contests get a [`GLANCE`]. A large level has a hero for each mix of its gear, and the
/// rest get only a `GLIMPSE`.
const MOST_GLANCES: usize = 20;
const GLIMPSE: u64 = 300;
/// He is given this many times his health, so that a contest that would kill him still has a price.
const GIANT: u32 = 20;

/// The prices that have been worked out.
pub struct ContestCosts<'a> {
    start: &'a Adventure,
    budget: &'a Budget,
    /// The tiles with an ally or an item.
    pub helps: Vec<Pos>,
    known: RefCell<HashMap<Arrival, Option<Cost>>>,
}

/// How the hero comes to a contest.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Arrival {
    pub at: Pos,
    /// A hash of his gear and his mana.
    pub hero: u64,
    pub helps_taken: Vec<Pos>,
}

impl<'a> ContestCosts<'a> {
    pub fn new(start: &'a Adventure, budget: &'a Budget) -> Self {
        let crawl = start.crawl();
        let is_a_help = |&pos: &Pos| match crawl.tile(pos) {
            Tile::Friend(_) => true,
            tile => {
                tile.can_be_cleared() && matches!(crawl.treasure(pos), Some(Treasure::Prize(_)))
            }
        };
        Self {
            start,
            budget,
            helps: crawl.map().places().filter(is_a_help).collect(),
            known: RefCell::default(),
        }
    }

    /// `None` if he could not win it with any health. It takes no account of wounded allies or spent items.
    pub fn cost(&self, hero: &Hero, arrival: Arrival) -> Option<Cost> {
        let mut known = self.known.borrow_mut();
        let allowance = if known.len() < MOST_GLANCES {
            GLANCE
        } else {
            GLIMPSE
        };
        *known
            .entry(arrival)
            .or_insert_with_key(|arrival| self.play_out(hero, arrival, allowance))
    }

    fn play_out(&self, hero: &Hero, arrival: &Arrival, allowance: u64) -> Option<Cost> {
        let mut giant = hero.clone();
        let full = hero.fighter.health.full();
        let health = full.max(self.start.crawl().hero().health()) * GIANT;
        giant.fighter.health = Pool::new(health);
        let supposed = self
            .start
            .if_he_were(giant, arrival.helps_taken.iter().copied());
        let mut met = supposed.if_challenging(arrival.at)?;
        close_roughly(&mut met, allowance, self.budget).ok()?;
        let after = met.crawl().hero();
        // The model gives him what it drops, so a potion among that must not count twice.
        let dropped = match self.start.crawl().treasure(arrival.at) {
            Some(&Treasure::Health(amount) | &Treasure::Heart(amount)) => amount,
            _ => Points::ZERO,
        };
        met.encounter_at(arrival.at).is_none().then(|| Cost {
            health: health + dropped - after.health(),
            mana: hero.mana() - after.mana(),
        })
    }
}
