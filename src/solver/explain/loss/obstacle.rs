//! One thing that stops the hero.

use crate::rules::Text;
use crate::rules::crawl::{Colour, Enemy, Gap, Hero, Opener, Pos, Price};
use crate::rules::points::{Points, Pool};

/// Something that no attempt got past. What he has is what the best attempt that was found had.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// `cost` is `None` if no health would win the fight.
    Fight {
        at: Pos,
        enemy: Text,
        cost: Option<Points>,
        health: Points,
    },
    /// The same, for a hero who has been handed all that there is on the level.
    FightWithAllGear {
        at: Pos,
        enemy: Text,
        cost: Option<Points>,
        health: Points,
    },
    /// A band, a rival or a riddle that he never beat.
    Contest {
        at: Pos,
        health: Points,
    },
    /// Spikes, or a gaze.
    Toll {
        at: Pos,
        cost: Points,
        health: Points,
    },
    /// He comes by `keys_found` of its colour, and has none left for it.
    Door {
        at: Pos,
        colour: Colour,
        keys_found: u32,
    },
    /// It sells a key that he needs.
    Shop {
        at: Pos,
        price: Points,
        gold: Points,
    },
    Gate {
        at: Pos,
        opener: Opener,
    },
}

impl Obstacle {
    pub fn at(&self) -> Pos {
        match *self {
            Self::Fight { at, .. }
            | Self::FightWithAllGear { at, .. }
            | Self::Contest { at, .. }
            | Self::Toll { at, .. }
            | Self::Door { at, .. }
            | Self::Shop { at, .. }
            | Self::Gate { at, .. } => at,
        }
    }

    /// How much more it takes than he has, where that is an amount.
    pub(super) fn shortfall(&self) -> Option<Points> {
        match *self {
            Self::Fight { cost, health, .. } | Self::FightWithAllGear { cost, health, .. } => {
                Some(cost? - health)
            }
            Self::Toll { cost, health, .. } => Some(cost - health),
            Self::Shop { price, gold, .. } => Some(price - gold),
            Self::Contest { .. } | Self::Door { .. } | Self::Gate { .. } => None,
        }
    }

    /// The nearest miss sorts first. A door or a gate comes before a fight that no health would win.
    pub(super) fn distance(&self) -> (bool, bool, Option<Points>) {
        let shortfall = self.shortfall();
        let is_a_lock = matches!(self, Self::Door { .. } | Self::Gate { .. });
        (shortfall.is_none(), !is_a_lock, shortfall)
    }
}

/// What the fight would cost `hero` if he had the health for it. `None` if no health is enough.
pub fn full_cost(mut hero: Hero, enemy: &Enemy, gap: Gap) -> Option<Points> {
    hero.fighter.health = Pool::new(Points::MAX);
    match Price::of(&hero, enemy, gap) {
        Price::Health(cost) => Some(cost),
        Price::Life(_) | Price::Endless => None,
    }
}
