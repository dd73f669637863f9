//! Where the depth puts a floor's numbers, and what the dials make of them.

use super::brief::Brief;
use super::dials::{Breed, Dials};
use super::order::Mode;
use crate::content::endless::Growth;
use crate::content::floors::{Boon, Fitting};
use crate::content::{Data, LARGEST_NUMBER};
use crate::rules::crawl::{Enemy, Hero};
use crate::rules::points::{Points, Pool};

/// The usual hero stops growing here, well inside what a level file may hold.
const DEEPEST: u32 = 500;

/// The numbers of a hero that enemies are weighed against.
#[derive(Clone, Copy)]
pub struct Strength {
    health: Points,
    melee: Points,
    spell: Points,
    /// What he deals to an enemy that walks up to him, by the time that it has hit him twice.
    volley: Points,
    armour: Points,
    ward: Points,
}

/// Turns dials into numbers.
#[derive(Clone, Copy)]
pub struct Scale<'a> {
    brief: &'a Brief,
    /// The hero whom the floor is a match for.
    now: Strength,
    /// The hero whom the bestiary is a match for.
    first: Strength,
}

pub fn percent(amount: Points, percent: u32) -> Points {
    let share = amount.share(percent, 100) + 0.5.into();
    share.floor().min(LARGEST_NUMBER.into())
}

/// `first`, as he would be at `depth`.
pub fn grown(first: &Hero, growth: Growth, depth: u32) -> Hero {
    let floors = depth.clamp(1, DEEPEST) - 1;
    let grow = |amount, growth: u32| percent(amount, 100 + growth * floors);
    let mut hero = first.clone();
    let own = &mut hero.fighter;
    own.health = Pool::new(grow(own.health.full(), growth.health).max(1.into()));
    own.armour += (growth.armour * floors).floor();
    if let Some(weapon) = &mut own.weapon {
        weapon.damage = grow(weapon.damage, growth.damage);
    }
    if let Some(spell) = &mut own.spell {
        spell.damage = grow(spell.damage, growth.damage);
    }
    hero
}

fn volley_of(hero: &Hero) -> Points {
    const TURNS_AT_HAND: u32 = 2;
    let Some(spell) = &hero.fighter.spell else {
        return hero.melee() * TURNS_AT_HAND;
    };
    let turns = spell.cast_range + TURNS_AT_HAND;
    let mana = hero.fighter.mana.full().hundredths();
    let affordable = mana.checked_div(spell.mana_cost.hundredths());
    let casts = affordable.map_or(turns, |casts| casts.min(turns.into()) as u32);
    spell.damage * casts + hero.melee() * (turns - casts).min(TURNS_AT_HAND)
}

impl Strength {
    pub fn of(hero: &Hero) -> Self {
        let own = &hero.fighter;
        Self {
            health: own.health.full(),
            melee: hero.melee(),
            spell: own.spell.as_ref().map_or(Points::ZERO, |it| it.damage),
            volley: volley_of(hero),
            armour: own.armour,
            ward: own.ward,
        }
    }

    /// As far towards `other` as the Descent follows a hero.
    pub fn following(self, other: Self, fitting: &Fitting) -> Self {
        let mix = |of: fn(Self) -> Points, share: u32| {
            percent(of(self) * (100 - share) + of(other) * share, 1)
        };
        Self {
            health: mix(|it| it.health, fitting.pace),
            melee: mix(|it| it.melee, fitting.pace),
            spell: mix(|it| it.spell, fitting.pace),
            volley: mix(|it| it.volley, fitting.pace),
            armour: mix(|it| it.armour, fitting.armour_pace),
            ward: mix(|it| it.ward, fitting.armour_pace),
        }
    }
}

impl<'a> Scale<'a> {
    pub fn new(brief: &'a Brief, now: Strength) -> Self {
        let first = Strength::of(Data::default().hero());
        Self { brief, now, first }
    }

    /// In percent of the first hero's.
    fn growth(&self, of: impl Fn(Strength) -> Points) -> u32 {
        (of(self.now).hundredths() * 100 / of(self.first).hundredths()) as u32
    }

    pub fn enemy(&self, breed: Breed, dials: &Dials) -> Enemy {
        let scaled =
            |amount, growth: u32, dial: u32| percent(Points::share(amount, dial, 100), growth);
        let bulk = self.growth(|it| it.volley);
        // A defence never grows with the dial, or the hero might do no harm at all.
        let defence = |amount, growth| scaled(amount, growth, breed.health.min(100));
        let armour = |amount| defence(amount, self.growth(|it| it.melee));
        let ward = |amount| defence(amount, self.growth(|it| it.spell));
        let harm = |amount| scaled(amount, self.growth(|it| it.health), breed.damage);
        let harm_through = |amount: Points, defence: Points| match amount {
            Points::ZERO => amount,
            _ => (harm(amount).max(1.into()) + defence).min(LARGEST_NUMBER.into()),
        };

        let creature = &self.brief.floors.creatures[breed.species];
        let mut enemy = creature.kind.enemy.clone();
        let in_the_way = if enemy.traits.pierces {
            Points::ZERO
        } else {
            self.now.armour
        };
        enemy.damage = harm_through(enemy.melee(), in_the_way);
        let own = &mut enemy.fighter;
        own.health = Pool::new(scaled(own.health.full(), bulk, breed.health).max(1.into()));
        own.armour = armour(own.armour);
        own.ward = ward(own.ward);
        own.weapon = None;
        if let Some(spell) = &mut own.spell {
            spell.damage = harm_through(spell.damage, self.now.ward);
        }
        let traits = &mut enemy.traits;
        traits.mends = armour(traits.mends);
        if let Some(gaze) = &mut traits.gaze {
            gaze.damage = self.toll(dials);
        }
        if let Some(aura) = &mut traits.aura {
            aura.damage = harm(aura.damage);
            aura.armour = armour(aura.armour);
            aura.ward = ward(aura.ward);
        }
        enemy
    }

    /// Gold is left out where there could be nothing to spend it on.
    pub fn bounty(&self, breed: Breed, has_a_shop: bool) -> Points {
        let creature = &self.brief.floors.creatures[breed.species];
        if !has_a_shop && self.brief.mode == Mode::Endless {
            Points::ZERO
        } else if creature.kind.gold.is_zero() && creature.becomes.is_none() {
            self.brief.floors.tuning.amounts.bounty.into()
        } else {
            creature.kind.gold
        }
    }

    pub fn amount(&self, boon: Boon, dials: &Dials) -> Points {
        let amounts = &self.brief.floors.tuning.amounts;
        let usual = amounts.boons[boon as usize];
        let usual = match boon {
            Boon::Potion => self.now.health.share(usual, 100),
            _ => {
                let growth = amounts.growth * (self.brief.depth.clamp(1, DEEPEST) - 1);
                Points::from(usual).share(100 + growth, 100)
            }
        };
        percent(usual, dials.amounts[boon as usize]).max(1.into())
    }

    pub fn toll(&self, dials: &Dials) -> Points {
        let usual = self.brief.floors.tuning.amounts.toll;
        percent(self.now.health.share(usual, 100), dials.toll).max(1.into())
    }

    pub fn prices(&self, dials: &Dials) -> Vec<Points> {
        let usual = self.brief.floors.tuning.amounts.prices.iter();
        usual.map(|&it| percent(it.into(), dials.prices)).collect()
    }

    pub fn purse(&self) -> Points {
        self.brief.floors.tuning.amounts.purse.into()
    }

    /// The potion before the gateway. Most of what a `spring` has given is taken out of it.
    pub fn fountain(&self, spring: Points) -> Points {
        let whole = percent(self.now.health, self.brief.floors.tuning.descent.fountain);
        (whole - percent(spring, 75)).max(percent(whole, 25))
    }
}
