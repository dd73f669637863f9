//! What each way on the chart costs and pays, with one setting of the dials.

use crate::content::floors::{Boon, Mark};
use crate::generator::chart::{Arrival, Bout, Deed, Way};
use crate::generator::dials::Dials;
use crate::generator::draft::Draft;
use crate::generator::tiles::{MOST_SPOTS, Tiles};
use crate::rules::crawl::{Enemy, Hero, Price};
use crate::rules::points::{Points, Pool};

/// Of one kind of gear, any more than this goes uncounted.
const MOST_OF_A_KIND: u8 = 3;
const KITS: usize = 256;
/// A fight that costs this many times his full health is not worth playing out.
const HOPELESS: u32 = 2;
/// In choices weighed, on top of its rounds.
const PRICING_WORK: u64 = 4;

/// How many of each kind of gear he has found on this floor, in two bits each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Kit(u8);

/// The hero, at a fork.
#[derive(Clone, Copy)]
pub struct Walker {
    pub fork: usize,
    pub health: Points,
    pub full_health: Points,
    pub gold: Points,
    pub kit: Kit,
    pub purchases: u8,
}

/// One decision that he would live through, taken the cheapest way.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub way: &'a Way,
    /// Which one, if he buys.
    pub ware: u8,
    pub cost: Points,
}

/// A draft with all its numbers.
pub struct Trial<'a> {
    pub draft: &'a Draft<'a>,
    /// In choices weighed.
    pub work: u64,
    dials: &'a Dials,
    /// For each breed.
    enemies: Vec<Enemy>,
    /// Likewise.
    bounties: Vec<Points>,
    amounts: [Points; Boon::ALL.len()],
    boons: [Option<Boon>; MOST_SPOTS],
    toll: Points,
    prices: Vec<Points>,
    /// The hero, in whichever kit was last priced.
    model: Hero,
    /// By kit and bout, as they come to be needed.
    costs: Vec<Vec<Option<Price>>>,
}

impl Kit {
    fn count(self, boon: Boon) -> u8 {
        self.0 >> (2 * boon as u8) & MOST_OF_A_KIND
    }

    fn add(&mut self, boon: Boon) {
        if self.count(boon) < MOST_OF_A_KIND {
            self.0 += 1 << (2 * boon as u8);
        }
    }

    /// Whether this has at least as much of everything.
    pub fn covers(self, other: Self) -> bool {
        let gear = [Boon::Whetstone, Boon::Plating, Boon::Tome, Boon::Charm];
        self == other || gear.iter().all(|&it| self.count(it) >= other.count(it))
    }
}

impl Choice<'_> {
    /// Whether a player who does not think takes it at once.
    pub fn is_free(&self) -> bool {
        let is_a_gain = match self.way.deed {
            Deed::Leave => true,
            Deed::Take | Deed::Fight(_) => !self.way.effort.is_one_way,
            Deed::Unlock | Deed::Buy | Deed::Pull => false,
        };
        is_a_gain && self.cost.is_zero()
    }
}

impl<'a> Trial<'a> {
    pub fn new(draft: &'a Draft, dials: &'a Dials) -> Self {
        let scale = &draft.scale;
        let enemy = |&breed| scale.enemy(breed, dials);
        let bounty = |&breed| scale.bounty(breed, draft.has_a_shop);
        let mut boons = [None; MOST_SPOTS];
        for &(spot, boon) in &dials.treasures {
            boons[spot.index()] = Some(boon);
        }
        let mut model = draft.newcomer.hero.clone();
        model.fighter.health = Pool::new(model.fighter.health.full() * HOPELESS);
        model.fighter.mana.fill();
        if model.mana_per_step.is_zero() {
            model.fighter.spell = None;
        }
        Self {
            draft,
            work: 0,
            dials,
            enemies: dials.breeds.iter().map(enemy).collect(),
            bounties: dials.breeds.iter().map(bounty).collect(),
            amounts: Boon::ALL.map(|boon| scale.amount(boon, dials)),
            boons,
            toll: scale.toll(dials),
            prices: scale.prices(dials),
            model,
            costs: vec![Vec::new(); KITS],
        }
    }

    pub fn start(&self) -> Walker {
        let newcomer = &self.draft.newcomer;
        let mut walker = Walker {
            fork: 0,
            health: newcomer.hero.health() + self.draft.spring,
            full_health: newcomer.hero.fighter.health.full(),
            gold: newcomer.gold,
            kit: Kit::default(),
            purchases: 0,
        };
        self.arrive(&mut walker, self.draft.chart.first);
        walker
    }

    /// Replaces `choices` with those that `walker` has.
    pub fn list_choices(&mut self, walker: &Walker, choices: &mut Vec<Choice<'a>>) {
        choices.clear();
        let ways = &self.draft.chart.forks[walker.fork];
        self.work += ways.len() as u64;
        for way in ways {
            let Some(cost) = self.cost(way, walker.kit).filter(|&it| it < walker.health) else {
                continue;
            };
            let choice = |ware| Choice { way, ware, cost };
            match choices.last_mut() {
                _ if way.deed == Deed::Buy => choices.extend(self.wares_for(walker).map(choice)),
                Some(last) if last.way.target == way.target => {
                    if (cost, way.effort.is_one_way) < (last.cost, last.way.effort.is_one_way) {
                        *last = choice(0);
                    }
                }
                _ => choices.push(choice(0)),
            }
        }
    }

    pub fn after(&self, mut walker: Walker, choice: &Choice) -> Walker {
        walker.health = walker.health - choice.cost;
        match choice.way.deed {
            Deed::Fight(bout) => {
                let actor = self.draft.chart.bouts[usize::from(bout)].actor;
                walker.gold += self.bounties[self.dials.parts[actor]];
            }
            Deed::Buy => {
                walker.gold = walker.gold - self.prices[usize::from(walker.purchases)];
                walker.purchases += 1;
                self.give(&mut walker, self.dials.wares[usize::from(choice.ware)]);
            }
            Deed::Leave | Deed::Take | Deed::Unlock | Deed::Pull => {}
        }
        self.arrive(&mut walker, choice.way.to);
        walker
    }

    /// The enemies that cost nothing even with no gear, and so guard nothing.
    pub fn pushovers(&mut self) -> Tiles {
        let chart = &self.draft.chart;
        let mut pushovers = Tiles::NONE;
        for (place, bout) in chart.bouts.iter().enumerate() {
            let actor = chart.actors[bout.actor];
            if actor.is_last_stage && self.price(place, Kit::default()) == Some(Points::ZERO) {
                pushovers |= actor.at.into();
            }
        }
        pushovers
    }

    fn wares_for(&self, walker: &Walker) -> impl Iterator<Item = u8> {
        let price = self.prices.get(usize::from(walker.purchases));
        let can_pay = price.is_some_and(|&price| price <= walker.gold);
        let is_hurt = walker.health < walker.full_health;
        let wares = (0..).zip(&self.dials.wares);
        wares
            .filter(move |&(_, &ware)| can_pay && (is_hurt || ware != Boon::Potion))
            .map(|(place, _)| place)
    }

    fn arrive(&self, walker: &mut Walker, arrival: Arrival) {
        walker.fork = arrival.fork;
        for spot in arrival.finds.spots() {
            if let Some(boon) = self.boons[spot.index()] {
                self.give(walker, boon);
            } else if self.draft.layout.mark(spot) == Some(Mark::Gold) {
                walker.gold += self.draft.scale.purse();
            }
        }
    }

    fn give(&self, walker: &mut Walker, boon: Boon) {
        let amount = self.amounts[boon as usize];
        match boon {
            Boon::Potion => walker.health = (walker.health + amount).min(walker.full_health),
            Boon::Heart => {
                walker.health += amount;
                walker.full_health += amount;
            }
            Boon::Whetstone | Boon::Plating | Boon::Tome | Boon::Charm => walker.kit.add(boon),
        }
    }

    fn cost(&mut self, way: &Way, kit: Kit) -> Option<Points> {
        let toll = self.toll * way.effort.stings.into();
        match way.deed {
            Deed::Fight(bout) => Some(toll + self.price(bout.into(), kit)?),
            _ => Some(toll),
        }
    }

    fn price(&mut self, bout: usize, kit: Kit) -> Option<Points> {
        let bouts = &self.draft.chart.bouts;
        let row = usize::from(kit.0);
        if self.costs[row].is_empty() {
            self.costs[row] = vec![None; bouts.len()];
        }
        let known = self.costs[row][bout];
        let price = known.unwrap_or_else(|| self.fight(bouts[bout], kit));
        self.costs[row][bout] = Some(price);
        match price {
            Price::Health(lost) => Some(lost),
            Price::Life(_) | Price::Endless => None,
        }
    }

    /// By the real rules.
    fn fight(&mut self, bout: Bout, kit: Kit) -> Price {
        self.dress(kit);
        let enemy_of = |actor: usize| &self.enemies[self.dials.parts[actor]];
        let mut enemy = std::borrow::Cow::Borrowed(enemy_of(bout.actor));
        let bearers = (0..self.dials.parts.len()).filter(|actor| bout.auras >> actor & 1 == 1);
        for aura in bearers.filter_map(|actor| enemy_of(actor).traits.aura) {
            enemy.to_mut().strengthen(aura);
        }
        let spell = self.model.fighter.spell.as_ref();
        let casts = self.model.can_cast() && spell.is_some_and(|it| it.damage > enemy.fighter.ward);
        if bout.gap.distance > 0 && !casts {
            return Price::Endless;
        }
        let (price, rounds) = Price::timed(&self.model, &enemy, bout.gap);
        self.work += PRICING_WORK + u64::from(rounds);
        price
    }

    fn dress(&mut self, kit: Kit) {
        let gain = |boon: Boon| self.amounts[boon as usize] * kit.count(boon).into();
        let bare = &self.draft.newcomer.hero.fighter;
        let own = &mut self.model.fighter;
        own.armour = bare.armour + gain(Boon::Plating);
        own.ward = bare.ward + gain(Boon::Charm);
        if let (Some(weapon), Some(bare)) = (&mut own.weapon, &bare.weapon) {
            weapon.damage = bare.damage + gain(Boon::Whetstone);
        }
        if let (Some(spell), Some(bare)) = (&mut own.spell, &bare.spell) {
            spell.damage = bare.damage + gain(Boon::Tome);
        }
    }
}
