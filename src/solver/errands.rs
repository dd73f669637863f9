//! The hero's choices as a player sees them: one thing to deal with, by the cheapest way to it.
//!
//! This leaves out much that could win a level, so no proof rests on it.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::closing::{GLANCE, close_roughly};
use super::decision::play_and_charge;
use super::limits::Limits;
use super::walks::{FatalStep, Stand, Walks};
use crate::rules::adventure::{self, Adventure};
use crate::rules::crawl::{Command, Crawl, Direction, Gap, Hero, Pos, Price, Tile, Walk};
use crate::rules::points::Points;

// In parts of a state.
const TILE_CHARGE: u64 = 6;
const PRICING_CHARGE: u64 = 10;
const STEP_CHARGE: u64 = 6;

/// What is done at the end of an errand's walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Leave,
    /// A chest, a key or an ally.
    Take,
    Unlock,
    Buy(u8),
    Pull,
    Swap,
    WalkIn,
    Cast,
    Challenge,
}

/// A walk, and one command at its end.
#[derive(Clone)]
pub struct Errand {
    pub deed: Deed,
    pub target: Pos,
    /// The tolls of the walk, and any fight.
    pub price: Price,
    /// Whether it takes nothing that he cannot have back: health, mana, a key, gold or his place.
    pub is_free: bool,
    pub is_one_way: bool,
    pub fight: Option<Opening>,
    route: Vec<Direction>,
    command: Command,
}

/// How the hero comes to a fight.
#[derive(Clone, Copy)]
pub struct Opening {
    pub health: Points,
    mana: Points,
    pub gap: Gap,
}

impl Opening {
    pub fn hero(self, crawl: &Crawl) -> Hero {
        let mut hero = crawl.hero().clone();
        hero.take_damage(hero.health() - self.health);
        hero.fighter.mana.set(self.mana);
        hero
    }
}

impl Errand {
    /// He rests on the way, and takes any encounter at about its price. `None` if the rules refuse.
    pub fn run(&self, start: &Adventure, budget: &Budget) -> Option<Adventure> {
        let mut adventure = start.clone();
        budget.charge_parts(STEP_CHARGE * self.route.len() as u64);
        for command in start.crawl().trip_with_a_rest(&self.route).moves {
            adventure.play(&adventure::Command::Crawl(command)).ok()?;
        }
        play_and_charge(&mut adventure, self.command, budget).ok()?;
        close_roughly(&mut adventure, GLANCE, budget).ok()?;
        Some(adventure)
    }

    /// The commands that `run` plays, up to any encounter.
    pub fn commands(&self, crawl: &Crawl) -> Vec<Command> {
        let mut commands = crawl.trip_with_a_rest(&self.route).moves;
        commands.push(self.command);
        commands
    }

    /// The less the better.
    fn rank(&self) -> (Price, bool) {
        (self.price, self.is_one_way)
    }
}

/// All that the hero can do from one state.
pub struct Outlook {
    /// The nearest first. An enemy may have two: a cast, and walking in.
    pub errands: Vec<Errand>,
    pub stands: Vec<Stand>,
    pub fatal_steps: Vec<FatalStep>,
}

impl Outlook {
    pub fn of(adventure: &Adventure, budget: &Budget) -> Self {
        Self::until(adventure, budget, |_| false)
    }

    /// Stops looking at the first errand that `will_do`, and then has only that one.
    pub fn until(
        adventure: &Adventure,
        budget: &Budget,
        will_do: impl Fn(&Errand) -> bool,
    ) -> Self {
        let crawl = adventure.crawl();
        let mut lookout = Lookout {
            adventure,
            budget,
            walks: Walks::new(crawl),
            found: Vec::new(),
        };
        let mut best = BTreeMap::<(Pos, Deed), (Stand, Errand)>::new();
        while !budget.is_called_off()
            && let Some(stand) = lookout.walks.next()
        {
            lookout.look_from(stand);
            if let Some(errand) = lookout.found.iter().find(|errand| will_do(errand)) {
                best = BTreeMap::from([((errand.target, errand.deed), (stand, errand.clone()))]);
                break;
            }
            for errand in lookout.found.drain(..) {
                let key = (errand.target, errand.deed);
                let known = best.get(&key);
                if known.is_none_or(|(_, known)| errand.rank() < known.rank()) {
                    best.insert(key, (stand, errand));
                }
            }
        }
        let walks = lookout.walks;
        let per_tile = TILE_CHARGE + u64::from(crawl.map().longest_gaze().min(1_000));
        let tiles = walks.stands().len() as u64;
        budget.charge_parts(crawl.map().area() as u64 / 500 + per_tile * tiles);

        let mut errands = Vec::new();
        for (stand, mut errand) in best.into_values().take_while(|_| !budget.is_called_off()) {
            errand.route = walks.route_to(stand);
            budget.charge_parts(errand.route.len() as u64 / 4);
            errands.push(errand);
        }
        errands.sort_by_key(|errand| errand.route.len());
        Self {
            errands,
            stands: walks.stands().to_vec(),
            fatal_steps: walks.fatal_steps,
        }
    }
}

/// Finds the errands that end on one tile after another.
struct Lookout<'a> {
    adventure: &'a Adventure,
    budget: &'a Budget,
    walks: Walks<'a>,
    /// Without their routes.
    found: Vec<Errand>,
}

impl Lookout<'_> {
    fn look_from(&mut self, stand: Stand) {
        let crawl = self.adventure.crawl();
        for towards in Direction::ALL {
            if !matches!(
                crawl.map().tile(stand.at.step(towards)),
                Tile::Wall | Tile::Floor
            ) {
                self.try_a_step(stand, towards);
            }
            self.try_a_cast(stand, towards);
        }
        if crawl.lying().contains_key(&stand.at) {
            self.add(stand, Deed::Swap, stand.at, Command::Swap);
        }
        if let Some(shop) = crawl.shop_at(stand.at)
            && let Some(&price) = crawl.prices_left(stand.at).first()
            && price <= crawl.purse().gold
        {
            for ware in (0..).take(shop.wares.len()) {
                self.add(stand, Deed::Buy(ware), stand.at, Command::Buy(ware));
            }
        }
    }

    fn try_a_step(&mut self, mut stand: Stand, towards: Direction) {
        let crawl = self.adventure.crawl();
        let command = Command::Step(towards);
        match crawl.walk(stand.at, towards) {
            Ok(Walk::Leave(at)) => self.add(stand, Deed::Leave, at, command),
            Ok(Walk::Pull(at, _)) => self.add(stand, Deed::Pull, at, command),
            Ok(Walk::Fight(at)) => self.add_fight(stand, Deed::WalkIn, at, command, 0.into()),
            Ok(Walk::Challenge(at, _)) if Limits::NONE.allow_meeting(self.adventure, at) => {
                self.add(stand, Deed::Challenge, at, command);
            }
            Ok(Walk::Clear(at)) => {
                let deed = match crawl.tile(at) {
                    Tile::Door(_) => Deed::Unlock,
                    _ => Deed::Take,
                };
                let toll = crawl.toll(at);
                if self.walks.survives(stand, at, toll) {
                    stand.effort.toll += toll;
                    self.add(stand, deed, at, command);
                }
            }
            Ok(Walk::Pass(_) | Walk::Challenge(..)) | Err(_) => {}
        }
    }

    fn try_a_cast(&mut self, stand: Stand, towards: Direction) {
        let crawl = self.adventure.crawl();
        let Some(spell) = &crawl.hero().fighter.spell else {
            return;
        };
        let last_free = crawl.free_line(stand.at, towards, spell.cast_range).last();
        let (crossed, before) = last_free.unwrap_or((0, stand.at));
        self.budget.charge_parts(u64::from(crossed) / 4);
        let at = before.step(towards);
        if crossed < spell.cast_range && crawl.enemy(at).is_some() {
            let gap = crawl.gap(stand.at, towards, crossed + 1);
            self.add_fight(stand, Deed::Cast, at, Command::Cast(Some(towards)), gap);
        }
    }

    fn add(&mut self, stand: Stand, deed: Deed, target: Pos, command: Command) {
        let errand = plain_errand(stand, deed, target, command);
        self.found.push(errand);
    }

    fn add_fight(&mut self, stand: Stand, deed: Deed, target: Pos, command: Command, gap: Gap) {
        let crawl = self.adventure.crawl();
        let Some(enemy) = crawl.opponent(target) else {
            return;
        };
        let opening = Opening {
            health: crawl.hero().health() - stand.effort.toll,
            mana: self.mana_on(stand),
            gap,
        };
        let hero = opening.hero(crawl);
        let spell = hero.fighter.spell.as_ref();
        let casts = hero.can_cast() && spell.is_some_and(|spell| spell.damage > enemy.fighter.ward);
        if deed == Deed::Cast && !casts {
            return;
        }
        let (price, rounds) = Price::timed(&hero, &enemy, gap);
        self.budget.charge_parts(PRICING_CHARGE + u64::from(rounds));
        let price = match price {
            Price::Health(lost) => Price::Health(lost + stand.effort.toll),
            other => other,
        };
        let spends_mana_for_good = hero.mana_per_step.is_zero()
            && casts
            && spell.is_some_and(|spell| !spell.mana_cost.is_zero());
        self.found.push(Errand {
            price,
            is_free: price == Price::Health(Points::ZERO)
                && !stand.effort.is_one_way
                && !spends_mana_for_good,
            fight: Some(opening),
            ..plain_errand(stand, deed, target, command)
        });
    }

    /// After the walk, and a rest if there is room for one on the way.
    fn mana_on(&self, stand: Stand) -> Points {
        let crawl = self.adventure.crawl();
        let hero = crawl.hero();
        let mut way = self.walks.back_from(stand);
        if hero.steps_to_full_mana() > 0 && way.any(|stand| crawl.can_pace_on(stand.at)) {
            return hero.fighter.mana.full();
        }
        let walked = hero.mana() + hero.mana_per_step * stand.effort.steps;
        walked.min(hero.fighter.mana.full())
    }
}

fn plain_errand(stand: Stand, deed: Deed, target: Pos, command: Command) -> Errand {
    let effort = stand.effort;
    Errand {
        deed,
        target,
        price: Price::Health(effort.toll),
        is_free: match deed {
            Deed::Leave => effort.toll.is_zero(),
            Deed::Take => effort.toll.is_zero() && !effort.is_one_way,
            _ => false,
        },
        is_one_way: effort.is_one_way,
        fight: None,
        route: Vec::new(),
        command,
    }
}
