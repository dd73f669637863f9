//! What a fight would cost: the fight's own code, run on a copy.

use std::collections::BTreeMap;

use super::fight::fight_out;
use super::{Command, Crawl, Direction, Enemy, Gap, Hero, Pos, ROUND_LIMIT, Reach, Tile};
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
    pub fn timed(hero: &Hero, enemy: &Enemy, gap: impl Into<Gap>) -> (Self, u32) {
        match fight_out(hero, enemy, gap.into(), drop) {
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

    pub fn of(hero: &Hero, enemy: &Enemy, gap: impl Into<Gap>) -> Self {
        Self::timed(hero, enemy, gap).0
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
    /// With no rest: with the mana that he has, and any that the walk there would give.
    pub now: Prices,
    /// With full mana, if resting would give it.
    pub rested: Option<Prices>,
    /// Whether the hero can start this fight without getting past something else first.
    pub in_reach: bool,
}

impl Forecast {
    /// The tiles from which a rested cast is the best way into the fight. Empty if walking in is better.
    pub fn best_stands(&self) -> &[Pos] {
        let prices = self.unhurried();
        match &prices.cast {
            Some((price, stands)) if *price <= prices.walk_in => stands,
            _ => &[],
        }
    }

    /// The prices for a hero who takes his time.
    pub fn unhurried(&self) -> &Prices {
        self.rested.as_ref().unwrap_or(&self.now)
    }
}

/// A tile from which a spell reaches an enemy.
#[derive(Clone, Copy)]
struct Stand {
    pos: Pos,
    gap: Gap,
}

impl Crawl {
    /// What `command` would cost, if it starts a fight.
    pub fn price(&self, command: Command) -> Option<Price> {
        let target = self.target(command)?;
        Some(Price::of(
            self.hero(),
            &*self.opponent(target.at)?,
            target.gap(),
        ))
    }

    /// Prices the enemy on `pos` from the best tile in `reach`. With none, it is priced from the best
    /// tile that the hero can come to once he is past whatever else is in the way.
    pub fn forecast(
        &self,
        pos: Pos,
        reach: &Reach,
        known: impl Fn(Pos) -> bool,
    ) -> Option<Forecast> {
        let enemy = &*self.opponent(pos)?;
        if !self.hero().is_alive() {
            return None;
        }
        let is_walkable = |tile| reach.contains(&self.map, tile);
        let mut stands = self.stands(pos, enemy, |_| false);
        stands.retain(|stand| is_walkable(stand.pos));
        let mut sides = pos.neighbours().to_vec();
        sides.retain(|&side| is_walkable(side));
        if stands.is_empty() && sides.is_empty() {
            let stands = self.stands_out_of_reach(pos, enemy, reach, known);
            return Some(self.forecast_out_of_reach(enemy, &stands));
        }

        let on_reaching = |tile| reach.hero_on_reaching(self, tile);
        // He walks in from the nearest side, where he has the least mana.
        let walker = sides.into_iter().map(on_reaching).min_by_key(Hero::mana);
        let now = Prices {
            cast: best_cast(enemy, &stands, on_reaching),
            walk_in: Price::of(walker.as_ref().unwrap_or(self.hero()), enemy, 0),
        };
        let here = match stands.iter().find(|stand| stand.pos == self.at()) {
            Some(stand) if self.hero().can_cast() => Some(Price::of(self.hero(), enemy, stand.gap)),
            _ => None,
        };
        let can_rest = self.check(Command::Rest).is_ok();
        let rested = can_rest.then(|| self.rested_prices(enemy, &stands));
        Some(Forecast {
            here,
            now,
            rested,
            in_reach: true,
        })
    }

    fn forecast_out_of_reach(&self, enemy: &Enemy, stands: &[Stand]) -> Forecast {
        // Whether or not there is room to pace here, there will be on the way.
        let can_rest = self.hero().steps_to_full_mana() > 0;
        Forecast {
            here: None,
            now: prices(self.hero(), enemy, stands),
            rested: can_rest.then(|| self.rested_prices(enemy, stands)),
            in_reach: false,
        }
    }

    fn rested_prices(&self, enemy: &Enemy, stands: &[Stand]) -> Prices {
        let mut hero = self.hero().clone();
        hero.fighter.mana.fill();
        prices(&hero, enemy, stands)
    }

    /// Where no way to the enemy on `pos` is known, every free line counts.
    fn stands_out_of_reach(
        &self,
        pos: Pos,
        enemy: &Enemy,
        reach: &Reach,
        known: impl Fn(Pos) -> bool,
    ) -> Vec<Stand> {
        let approaches = reach.approaches(self, &known);
        let can_come_to = |tile| approaches.lead_to(&self.map, tile, pos);
        let mut stands = self.stands(pos, enemy, can_come_to);
        stands.retain(|stand| can_come_to(stand.pos));
        if stands.is_empty() && !pos.neighbours().into_iter().any(can_come_to) {
            stands = self.stands(pos, enemy, |_| false);
            stands.retain(|stand| known(stand.pos) && self.tile(stand.pos) != Tile::Gateway);
        }
        stands
    }

    /// Every tile from which the hero's spell would hurt the enemy on `pos`, once the tiles that
    /// `will_be_cleared` no longer block it.
    fn stands(&self, pos: Pos, enemy: &Enemy, will_be_cleared: impl Fn(Pos) -> bool) -> Vec<Stand> {
        let range = match &self.hero().fighter.spell {
            Some(spell) if spell.damage > enemy.fighter.ward => spell.cast_range,
            _ => 0,
        };
        let mut stands = Vec::new();
        for towards in Direction::ALL {
            for (distance, pos) in pos.line(towards).take(range as usize) {
                if self.tile(pos).blocks_spells() && !will_be_cleared(pos) {
                    break;
                }
                let gap = self.gap(pos, towards.opposite(), distance);
                stands.push(Stand { pos, gap });
            }
        }
        stands
    }
}

/// For a `hero` who is the same wherever he stands.
fn prices(hero: &Hero, enemy: &Enemy, stands: &[Stand]) -> Prices {
    Prices {
        cast: best_cast(enemy, stands, |_| hero.clone()),
        walk_in: Price::of(hero, enemy, 0),
    }
}

/// The best price, and every tile that gives it. `hero_on` gives the hero as he would be on a tile.
fn best_cast(
    enemy: &Enemy,
    stands: &[Stand],
    hero_on: impl Fn(Pos) -> Hero,
) -> Option<(Price, Vec<Pos>)> {
    let mut by_price = BTreeMap::<Price, Vec<Pos>>::new();
    for stand in stands {
        let hero = hero_on(stand.pos);
        if hero.can_cast() {
            let price = Price::of(&hero, enemy, stand.gap);
            by_price.entry(price).or_default().push(stand.pos);
        }
    }
    by_price.pop_first()
}
