//! What a fight would cost: the fight's own code, run on a copy.

use std::collections::BTreeMap;

use super::fight::fight_out;
use super::reach::Arrival;
use super::{Command, Crawl, Direction, Enemy, Gap, Hero, Pos, ROUND_LIMIT, Reach, Tile};
use crate::rules::RuleSet;
use crate::rules::points::Points;

/// What a fight costs. The best sorts first.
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

/// What one enemy would cost, each way that it can be fought. In reach, that includes the tolls on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Of casting from where the hero stands, if he can.
    pub here: Option<Price>,
    /// With no rest: with the mana that he has, and any that the walk there would give.
    pub now: Prices,
    /// With a rest on the way, where there is room for one and it would give mana.
    pub rested: Option<Prices>,
    /// Whether the hero can start this fight without getting past something else first.
    pub in_reach: bool,
    /// Whether only a spell, over water or against a slope, can get at it. Walking in is then priced as `Endless`.
    pub is_cut_off: bool,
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

/// Whether the hero rests on his way to a fight.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Straight,
    Resting,
}

/// The ways into one fight, each with how the hero would get there.
struct Openings {
    stands: Vec<(Stand, Arrival)>,
    /// `None` if the enemy is cut off.
    walk_in: Option<Arrival>,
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

    /// What the fight that `command` starts would cost after a rest, if both are allowed.
    pub fn price_after_a_rest(&self, command: Command) -> Option<Price> {
        let mut rested = self.clone();
        rested.play(Command::Rest).ok()?;
        rested.check(command).ok()?;
        rested.price(command)
    }

    /// The mana that a fight with the enemy on `pos` would take, begun by a cast from `stand` or else by walking in.
    pub fn mana_spent(&self, pos: Pos, stand: Option<Pos>) -> Points {
        let Some(enemy) = self.opponent(pos) else {
            return Points::ZERO;
        };
        let stands = self.stands(pos, &enemy, |_| true);
        let stand = stands.iter().find(|one| Some(one.pos) == stand);
        let gap = stand.map_or(0.into(), |stand| stand.gap);
        let after = fight_out(self.hero(), &enemy, gap, drop);
        after.map_or(Points::ZERO, |after| self.hero().mana() - after.hero.mana)
    }

    /// Whether `command` is allowed and would cost a life: in a fight, on spikes, or under a gaze.
    pub fn is_lethal(&self, command: Command) -> bool {
        match (self.price(command), command) {
            (Some(price), _) => matches!(price, Price::Life(_)) && self.check(command).is_ok(),
            (None, Command::Step(towards)) => self.trip(&[towards]).is_lethal,
            (None, _) => false,
        }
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
        let mut stands = Vec::new();
        for stand in self.stands(pos, enemy, |_| false) {
            if let Some(arrival) = reach.arrival(self, stand.pos) {
                stands.push((stand, arrival));
            }
        }
        let sides = self
            .sides_of(pos)
            .filter_map(|side| reach.arrival(self, side));
        let side = sides.min_by_key(|side| side.rank);
        let in_reach = side.is_some() || !stands.is_empty();
        let here = match stands.iter().find(|(stand, _)| stand.pos == self.at()) {
            Some((stand, _)) if self.hero().can_cast() => {
                Some(Price::of(self.hero(), enemy, stand.gap))
            }
            _ => None,
        };
        if !in_reach {
            for stand in self.stands_out_of_reach(pos, enemy, reach, &known) {
                stands.push((stand, Arrival::some_day()));
            }
        }
        let walk_in = side.or_else(|| self.later_walk_in(pos, &stands, reach, &known));
        let openings = Openings { stands, walk_in };
        let can_rest = self.hero().steps_to_full_mana() > 0 && openings.have_room_to_rest();
        Some(Forecast {
            here,
            now: openings.prices(self.hero(), enemy, Pace::Straight),
            rested: can_rest.then(|| openings.prices(self.hero(), enemy, Pace::Resting)),
            in_reach,
            is_cut_off: walk_in.is_none(),
        })
    }

    /// For an enemy with no side in reach: he is supposed to come by way of the cheapest of `stands`.
    /// `None` if water or a slope will always lie between them.
    fn later_walk_in(
        &self,
        pos: Pos,
        stands: &[(Stand, Arrival)],
        reach: &Reach,
        known: impl Fn(Pos) -> bool,
    ) -> Option<Arrival> {
        let is_a_slope = |pos| matches!(self.tile(pos), Tile::Slope(_));
        let is_by_a_slope = !stands.is_empty() && pos.neighbours().into_iter().any(is_a_slope);
        if is_by_a_slope || stands.iter().any(|(stand, _)| stand.gap.shore > 0) {
            let approaches = reach.approaches(self, known);
            self.sides_of(pos)
                .find(|&side| approaches.lead_to(&self.map, side, pos))?;
        }
        let arrivals = stands.iter().map(|&(_, arrival)| arrival);
        let cheapest = arrivals.min_by_key(|arrival| arrival.effort);
        let mut arrival = cheapest.unwrap_or(Arrival::some_day());
        arrival.effort.steps = 0;
        Some(arrival)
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
            stands.retain(|stand| {
                known(stand.pos) && !matches!(self.tile(stand.pos), Tile::Gateway | Tile::Water)
            });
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

impl Openings {
    fn have_room_to_rest(&self) -> bool {
        let to_stands = self.stands.iter().map(|&(_, arrival)| arrival);
        to_stands
            .chain(self.walk_in)
            .any(|arrival| arrival.can_rest)
    }

    fn prices(&self, hero: &Hero, enemy: &Enemy, pace: Pace) -> Prices {
        let mut casts = BTreeMap::<Price, Vec<Pos>>::new();
        for &(stand, arrival) in &self.stands {
            let arrived = on_arriving(hero, arrival, pace);
            if arrived.can_cast() {
                let price = with_toll(arrival.effort.toll, &arrived, enemy, stand.gap);
                casts.entry(price).or_default().push(stand.pos);
            }
        }
        let walk_in = self.walk_in.map_or(Price::Endless, |arrival| {
            let arrived = on_arriving(hero, arrival, pace);
            with_toll(arrival.effort.toll, &arrived, enemy, 0.into())
        });
        Prices {
            cast: casts.pop_first(),
            walk_in,
        }
    }
}

fn on_arriving(hero: &Hero, arrival: Arrival, pace: Pace) -> Hero {
    let mut hero = hero.clone();
    hero.take_damage(arrival.effort.toll);
    hero.take_mana(hero.mana_per_step * arrival.effort.steps);
    if pace == Pace::Resting && arrival.can_rest {
        hero.fighter.mana.fill();
    }
    hero
}

/// The whole price of a fight for a hero who has `arrived` by paying `toll`.
fn with_toll(toll: Points, arrived: &Hero, enemy: &Enemy, gap: Gap) -> Price {
    if !arrived.is_alive() {
        return Price::Life(enemy.health());
    }
    match Price::of(arrived, enemy, gap) {
        Price::Health(lost) => Price::Health(toll + lost),
        other => other,
    }
}
