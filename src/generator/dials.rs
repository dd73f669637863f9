//! All that the search may change on a layout: who and what stands where, and how strong each is.

use std::ops::RangeInclusive;

use super::brief::Brief;
use super::chart::{Actor, Chart};
use super::layout::Layout;
use super::tiles::Spot;
use crate::content::floors::{Boon, Mark, Species};
use crate::rules::dice::Dice;

const WARES: usize = 3;
/// The most that one change turns a dial.
const MOST_TURN: u32 = 25;
/// What is left of every enemy after one easing, in percent.
const EASED: u32 = 92;
const HARDENING: u32 = 10;

/// Every number here is a percent of where the depth puts it.
#[derive(Clone)]
pub struct Dials {
    pub breeds: Vec<Breed>,
    /// For each of the chart's actors, a place among the breeds.
    pub parts: Vec<usize>,
    /// The actors who may change places.
    movable: Vec<usize>,
    pub treasures: Vec<(Spot, Boon)>,
    pub wares: Vec<Boon>,
    /// In the order of [`Boon::ALL`].
    pub amounts: [u32; Boon::ALL.len()],
    pub toll: u32,
    pub prices: u32,
}

/// A species, as it is on one floor.
#[derive(Clone, Copy)]
pub struct Breed {
    pub species: Species,
    pub health: u32,
    pub damage: u32,
    /// Whether it stands before the gateway, where it may have to be much stronger.
    is_a_keeper: bool,
}

/// How far the dials may be turned.
#[derive(Clone, Copy)]
pub enum Freedom<'a> {
    /// Anything may be moved, and any number goes as far as the tuning allows.
    Whole,
    /// Nothing is moved, and each number stays within so many percent of these.
    Near(&'a Dials, u32),
}

impl Dials {
    /// A first guess. `None` if there is nobody to put on the enemies' tiles.
    pub fn deal(brief: &Brief, layout: &Layout, chart: &Chart, dice: &mut Dice) -> Option<Self> {
        let leeway = &brief.floors.tuning.leeway;
        let cast = cast_for(brief, chart, dice)?;
        let is_a_keeper = |species| {
            let mut parts = chart.actors.iter().zip(&cast);
            parts.any(|(actor, &it)| it == species && actor.keeps_the_gateway)
        };
        let mut present = cast.clone();
        present.sort_unstable();
        present.dedup();
        let part = |species| present.partition_point(|&other| other < species);
        let breed = |&species: &Species| Breed {
            species,
            health: any_in(&leeway.first_health, dice),
            damage: any_in(&leeway.first_damage, dice),
            is_a_keeper: is_a_keeper(species),
        };
        let breeds = present.iter().map(breed).collect();

        let mut boons = useful_boons(brief, &present);
        let first = dice.index(boons.len());
        boons.rotate_left(first);
        let mut spots: Vec<Spot> = layout.all(Mark::Treasure).spots().collect();
        dice.shuffle(&mut spots);
        Some(Self {
            breeds,
            parts: cast.into_iter().map(part).collect(),
            movable: (0..chart.actors.len())
                .filter(|&it| chart.actors[it].is_movable())
                .collect(),
            wares: wares_among(&boons, dice),
            treasures: spots.into_iter().zip(boons.into_iter().cycle()).collect(),
            amounts: [100; Boon::ALL.len()],
            toll: 100,
            prices: 100,
        })
    }

    /// Weakens everything that hurts, however weak it is already.
    pub fn ease(&mut self) {
        for breed in &mut self.breeds {
            breed.health = breed.health * EASED / 100;
            breed.damage = breed.damage * EASED / 100;
        }
        self.toll = self.toll * EASED / 100;
    }

    /// Strengthens whoever stands before the gateway. `false` if they are as strong as they may be.
    pub fn harden_keepers(&mut self, brief: &Brief) -> bool {
        let most = *brief.floors.tuning.leeway.keeper.end();
        let mut has_changed = false;
        for breed in self.breeds.iter_mut().filter(|it| it.is_a_keeper) {
            for dial in [&mut breed.health, &mut breed.damage] {
                has_changed |= *dial < most;
                *dial = (*dial + HARDENING).min(most);
            }
        }
        has_changed
    }

    /// Makes one small change, at random.
    pub fn change(&mut self, brief: &Brief, freedom: Freedom, dice: &mut Dice) {
        let may_move = matches!(freedom, Freedom::Whole);
        match dice.roll(10) {
            1 | 2 if may_move => self.swap_enemies(dice),
            3 | 4 if may_move => self.swap_treasures(dice),
            _ => self.turn_a_dial(brief, freedom, dice),
        }
    }

    fn swap_enemies(&mut self, dice: &mut Dice) {
        let mut any = || dice.pick(self.movable.iter().copied());
        if let (Some(one), Some(other)) = (any(), any()) {
            self.parts.swap(one, other);
        }
    }

    fn swap_treasures(&mut self, dice: &mut Dice) {
        let count = self.treasures.len();
        if count > 1 {
            let (one, other) = (dice.index(count), dice.index(count));
            let boon = self.treasures[one].1;
            self.treasures[one].1 = std::mem::replace(&mut self.treasures[other].1, boon);
        }
    }

    fn turn_a_dial(&mut self, brief: &Brief, freedom: Freedom, dice: &mut Dice) {
        let leeway = &brief.floors.tuning.leeway;
        let breed = dice.index(self.breeds.len());
        let keeper = self.breeds[breed].is_a_keeper.then_some(&leeway.keeper);
        let (dial, whole) = match dice.roll(12) {
            1..=4 => (Dial::Health(breed), keeper.unwrap_or(&leeway.health)),
            5..=8 => (Dial::Damage(breed), keeper.unwrap_or(&leeway.damage)),
            9 => (Dial::Amount(Boon::Potion as usize), &leeway.amount),
            10 | 11 => (Dial::Amount(dice.index(Boon::ALL.len())), &leeway.amount),
            _ if dice.percent(50) => (Dial::Toll, &leeway.amount),
            _ => (Dial::Prices, &leeway.amount),
        };
        let range = match freedom {
            Freedom::Whole => whole.clone(),
            Freedom::Near(first, percent) => {
                let middle = *first.clone().dial(dial);
                middle * (100 - percent) / 100..=middle * (100 + percent) / 100
            }
        };
        turn(self.dial(dial), range, dice);
    }

    fn dial(&mut self, dial: Dial) -> &mut u32 {
        match dial {
            Dial::Health(breed) => &mut self.breeds[breed].health,
            Dial::Damage(breed) => &mut self.breeds[breed].damage,
            Dial::Amount(boon) => &mut self.amounts[boon],
            Dial::Toll => &mut self.toll,
            Dial::Prices => &mut self.prices,
        }
    }
}

#[derive(Clone, Copy)]
enum Dial {
    Health(usize),
    Damage(usize),
    Amount(usize),
    Toll,
    Prices,
}

/// One that easing has left below its range may stay there.
fn turn(dial: &mut u32, range: RangeInclusive<u32>, dice: &mut Dice) {
    let turned = (*dial + dice.between(0, 2 * MOST_TURN)).saturating_sub(MOST_TURN);
    *dial = turned.clamp((*range.start()).min(*dial), *range.end());
}

fn any_in(range: &RangeInclusive<u32>, dice: &mut Dice) -> u32 {
    dice.between(*range.start(), *range.end())
}

/// A species for each actor. The gateway's keeper has one to himself if he can, so that his numbers are his own.
fn cast_for(brief: &Brief, chart: &Chart, dice: &mut Dice) -> Option<Vec<Species>> {
    let mut company = brief.roster.clone();
    company.retain(|species| !brief.kind.guests.contains(species));
    dice.shuffle(&mut company);
    company.splice(0..0, brief.kind.guests.iter().copied());
    company.retain(|&species| chart.actors.iter().all(|it| it.species != Some(species)));

    let keeper = company.pop()?;
    company.truncate(brief.floors.tuning.species);
    let count = chart.actors.iter().filter(|it| it.is_movable()).count();
    let mut others: Vec<Species> = company.into_iter().cycle().take(count).collect();
    dice.shuffle(&mut others);
    let species_of = |actor: &Actor| {
        let other = || actor.is_movable().then(|| others.pop()).flatten();
        actor.species.or_else(other).unwrap_or(keeper)
    };
    Some(chart.actors.iter().map(species_of).collect())
}

fn useful_boons(brief: &Brief, present: &[Species]) -> Vec<Boon> {
    let floors = brief.floors;
    let casts = |&species: &Species| floors.creatures[species].kind.enemy.can_cast();
    let boons = brief.kind.treasures.as_ref();
    let mut boons = boons.unwrap_or(&floors.tuning.treasures).clone();
    boons.retain(|&boon| boon != Boon::Charm || present.iter().any(casts));
    boons
}

fn wares_among(boons: &[Boon], dice: &mut Dice) -> Vec<Boon> {
    let mut wares = Boon::ALL.to_vec();
    wares.retain(|boon| boons.contains(boon));
    dice.shuffle(&mut wares);
    wares.truncate(WARES);
    wares
}
