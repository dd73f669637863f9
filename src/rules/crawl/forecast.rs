//! What a fight would cost: the fight's own code, run on a copy.

use super::fight::fight_out;
use super::{Command, Crawl, Direction, Enemy, Hero, Pos, ROUND_LIMIT, Reach, Tile};
use crate::rules::RuleSet;
use crate::rules::points::Points;

/// What a fight costs.
/// Sorted best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Price {
    Health(Points),
    /// The hero dies, and the enemy is left with this much health.
    Life(Points),
    Endless,
}

impl Price {
    /// The price, and the rounds it took to find it.
    pub fn timed(hero: &Hero, enemy: &Enemy, distance: u32) -> (Self, u32) {
        match fight_out(hero, enemy, distance, drop) {
            Ok(after) if after.hero.health.is_zero() => {
                (Self::Life(after.enemy.health), after.rounds)
            }
            Ok(after) => (
                Self::Health(hero.health() - after.hero.health),
                after.rounds,
            ),
            Err(_) => (Self::Endless, ROUND_LIMIT),
        }
    }

    pub fn of(hero: &Hero, enemy: &Enemy, distance: u32) -> Self {
        Self::timed(hero, enemy, distance).0
    }
}

/// The two ways into one fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prices {
    /// The best cast, if there is any, and every tile that gives that price.
    pub cast: Option<(Price, Vec<Pos>)>,
    pub walk_in: Price,
}

impl Prices {
    pub fn cast_price(&self) -> Option<Price> {
        self.cast.as_ref().map(|&(price, _)| price)
    }

    pub fn best(&self) -> Price {
        self.cast_price()
            .map_or(self.walk_in, |cast| cast.min(self.walk_in))
    }
}

/// What one enemy would cost, each way that it can be fought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Of casting from where the hero stands, if he can.
    pub here: Option<Price>,
    pub now: Prices,
    /// With full mana, if resting would give it.
    pub rested: Option<Prices>,
    /// Whether the hero can start this fight without getting past something else first.
    pub in_reach: bool,
}

impl Forecast {
    /// The tiles from which a rested cast is the best way into the fight. Empty if walking in is better.
    pub fn best_stands(&self) -> &[Pos] {
        let Prices { cast, walk_in } = self.unhurried();
        cast.as_ref()
            .filter(|(price, _)| price <= walk_in)
            .map_or(&[], |(_, stands)| stands)
    }

    /// The prices for a hero who takes his time.
    pub fn unhurried(&self) -> &Prices {
        self.rested.as_ref().unwrap_or(&self.now)
    }
}

impl Crawl {
    /// What `command` would cost, if it starts a fight.
    pub fn price(&self, command: Command) -> Option<Price> {
        let target = self.target(command)?;
        Some(Price::of(
            self.hero(),
            self.enemy(target.at)?,
            target.distance,
        ))
    }

    /// Prices the enemy on `pos` from the best tile in `reach`, or else from its best free line.
    pub fn forecast(
        &self,
        pos: Pos,
        reach: &Reach,
        known: impl Fn(Pos) -> bool,
    ) -> Option<Forecast> {
        let (hero, enemy) = (
            Some(self.hero()).filter(|hero| hero.is_alive())?,
            self.enemy(pos)?,
        );
        let spell = hero
            .fighter
            .spell
            .as_ref()
            .filter(|spell| spell.damage > enemy.fighter.ward);
        let range = spell.map_or(0, |spell| spell.cast_range);
        let lines = Direction::ALL
            .into_iter()
            .flat_map(|towards| self.free_line(pos, towards, range));
        let mut stands: Vec<(u32, Pos)> = lines
            .filter(|&(_, stand)| known(stand) && self.tile(stand) != Tile::Gateway)
            .collect();
        let walkable = |stand| reach.contains(&self.map, stand);
        let in_reach = stands.iter().any(|&(_, stand)| walkable(stand))
            || pos.neighbours().into_iter().any(walkable);
        stands.retain(|&(_, stand)| !in_reach || walkable(stand));

        let prices = |hero: &Hero| {
            let usable = stands.iter().filter(|_| hero.can_cast());
            let priced: Vec<_> = usable
                .map(|&(distance, stand)| (Price::of(hero, enemy, distance), stand))
                .collect();
            let tiles_at = |best| {
                priced
                    .iter()
                    .filter(|&&(price, _)| price == best)
                    .map(|&(_, stand)| stand)
                    .collect()
            };
            let cast = priced
                .iter()
                .map(|&(price, _)| price)
                .min()
                .map(|best| (best, tiles_at(best)));
            Prices {
                cast,
                walk_in: Price::of(hero, enemy, 0),
            }
        };
        let rested = self.check(Command::Rest).is_ok().then(|| {
            let mut rested = hero.clone();
            rested.fighter.mana.fill();
            prices(&rested)
        });
        let from_here = stands
            .iter()
            .find(|&&(_, stand)| stand == self.at() && hero.can_cast());
        let here = from_here.map(|&(distance, _)| Price::of(hero, enemy, distance));
        Some(Forecast {
            here,
            now: prices(hero),
            rested,
            in_reach,
        })
    }
}
