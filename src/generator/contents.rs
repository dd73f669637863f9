//! The hero, enemies and treasure of a floor, with their numbers grown to its depth.

use super::{Mode, Order};
use crate::content::endless::EndlessData;
use crate::content::{Data, LARGEST_NUMBER};
use crate::rules::Text;
use crate::rules::crawl::{Enemy, Hero, Spell, Weapon};
use crate::rules::dice::Dice;
use crate::rules::points::{Points, Pool};

/// Numbers stop growing here, well inside what a level file may hold.
const DEEPEST: u32 = 500;
const KINDS_A_FLOOR: usize = 4;
/// In percent. Some corridor should be free at any depth.
const HIGHEST_GUARD_CHANCE: u32 = 95;
/// In percent of the hero's health.
const PAR: u32 = 50;

pub const VAULT_CHEST: char = 'v';
/// Every small letter but the vault's chest.
const ENEMY_GLYPHS: &str = "abcdefghijklmnopqrstuwxyz";

/// A kind of enemy, as it is on one floor.
pub struct Guard {
    pub glyph: char,
    /// Its entry in the bestiary.
    pub like: Text,
    pub health: Points,
    pub damage: Points,
    /// `None` where the entry has none.
    pub armour: Option<Points>,
    pub ward: Option<Points>,
    pub spell: Option<Spell>,
    /// Whether the entry has a weapon, which `damage` stands in for.
    pub was_armed: bool,
}

/// What a chest holds.
pub enum Find {
    Potion(Points),
    Armour(Points),
    Weapon(Weapon),
    Spell(Spell),
}

/// What a floor of one depth is filled from.
pub struct Contents<'a> {
    data: &'a Data,
    pub numbers: &'a EndlessData,
    pub depth: u32,
    /// The hero that a floor this deep is made for.
    usual: Hero,
    /// The hero who comes, raised to the usual one.
    pub hero: Hero,
    pub gold: Points,
}

impl<'a> Contents<'a> {
    pub fn new(data: &'a Data, order: &Order) -> Self {
        let depth = order.depth;
        let usual = usual_hero(data, depth);
        let hero = match (&order.newcomer, order.mode) {
            (Some(newcomer), Mode::Endless) => newcomer.hero.raised_to(&usual),
            (Some(newcomer), Mode::Descent) => newcomer.hero.clone(),
            (None, _) => usual.clone(),
        };
        Self {
            gold: order.newcomer.as_ref().map_or(Points::ZERO, |it| it.gold),
            data,
            numbers: data.endless(),
            depth,
            usual,
            hero,
        }
    }

    pub fn par(&self) -> Points {
        percent(self.hero.fighter.health.full(), PAR)
    }

    /// That a corridor has a guard, in percent.
    pub fn guard_chance(&self) -> u32 {
        let growth = self.numbers.guard_chance_growth * self.depth.min(DEEPEST);
        (self.numbers.guard_chance + growth).min(HIGHEST_GUARD_CHANCE)
    }

    pub fn place_name(&self, dice: &mut Dice) -> Text {
        name_among(&self.numbers.places, dice)
    }

    pub fn theme_of(&self, place: &Text) -> Option<&Text> {
        self.numbers.theme_of(place)
    }

    /// A few kinds from the roster, scaled by `toughness` percent. None if it has no known enemy.
    pub fn guards(&self, toughness: u32, dice: &mut Dice) -> Vec<Guard> {
        let mut keys = Vec::new();
        for (key, first_floor) in &self.numbers.roster {
            if *first_floor <= self.depth {
                keys.push(key);
            }
        }
        dice.shuffle(&mut keys);

        let mut guards = Vec::new();
        for key in keys {
            if guards.len() < KINDS_A_FLOOR
                && let Some(kind) = self.data.bestiary().get(key)
                && let Some(glyph) = free_glyph(key, &guards)
            {
                guards.push(self.guard(glyph, key, &kind.enemy, toughness));
            }
        }
        guards
    }

    pub fn vault_find(&self, dice: &mut Dice) -> Find {
        if dice.percent(50) {
            self.weapon(self.numbers.vault_find, dice)
        } else {
            self.spell(self.numbers.vault_find, dice)
        }
    }

    pub fn loot(&self, dice: &mut Dice) -> Vec<Find> {
        let mut loot = Vec::new();
        for &share in &self.numbers.potions {
            let amount = percent(self.hero.fighter.health.full(), share);
            loot.push(Find::Potion(amount));
        }
        loot.push(self.weapon(self.numbers.find, dice));
        loot.push(self.spell(self.numbers.find, dice));
        let armour = percent(self.usual.melee(), self.numbers.armour);
        loot.push(Find::Armour(armour));
        loot
    }

    fn guard(&self, glyph: char, key: &Text, enemy: &Enemy, toughness: u32) -> Guard {
        let grown = |amount: Points, growth: u32| {
            percent(amount, growth_at(self.depth, growth) * toughness / 100)
        };
        // The harm that it does keeps pace with the hero's health, and its defences with his damage.
        let harm = |amount: Points| grown(amount, self.numbers.health_growth);
        let defence =
            |amount: Points| (!amount.is_zero()).then(|| grown(amount, self.numbers.growth));
        let own = &enemy.fighter;
        Guard {
            glyph,
            like: key.clone(),
            health: grown(own.health.full(), self.numbers.enemy_growth).max(1.into()),
            damage: harm(enemy.melee()),
            armour: defence(own.armour),
            ward: defence(own.ward),
            spell: own.spell.as_ref().map(|spell| Spell {
                damage: harm(spell.damage),
                ..spell.clone()
            }),
            was_armed: own.weapon.is_some(),
        }
    }

    /// `better` percent above the usual.
    fn weapon(&self, better: u32, dice: &mut Dice) -> Find {
        Find::Weapon(Weapon {
            name: name_among(&self.numbers.weapons, dice),
            damage: percent(self.usual.melee(), 100 + better),
        })
    }

    /// `better` percent above the usual. A hero who usually has no spell finds a weapon.
    fn spell(&self, better: u32, dice: &mut Dice) -> Find {
        let Some(usual) = &self.usual.fighter.spell else {
            return self.weapon(better, dice);
        };
        Find::Spell(Spell {
            name: name_among(&self.numbers.spells, dice),
            damage: percent(usual.damage, 100 + better),
            mana_cost: usual.mana_cost,
            cast_range: usual.cast_range + 1,
        })
    }
}

fn usual_hero(data: &Data, depth: u32) -> Hero {
    let numbers = data.endless();
    let grown = |amount: Points, growth: u32| percent(amount, growth_at(depth, growth));
    let mut hero = data.hero().clone();
    let own = &mut hero.fighter;
    own.health = Pool::new(grown(own.health.full(), numbers.health_growth));
    if let Some(weapon) = &mut own.weapon {
        weapon.damage = grown(weapon.damage, numbers.growth);
    }
    if let Some(spell) = &mut own.spell {
        spell.damage = grown(spell.damage, numbers.growth);
    }
    hero
}

/// A letter of the enemy's own name, where one is free.
fn free_glyph(key: &str, taken: &[Guard]) -> Option<char> {
    key.chars()
        .chain(ENEMY_GLYPHS.chars())
        .filter(|&glyph| ENEMY_GLYPHS.contains(glyph))
        .find(|&glyph| taken.iter().all(|guard| guard.glyph != glyph))
}

fn name_among(names: &[Text], dice: &mut Dice) -> Text {
    dice.pick(names.iter()).cloned().unwrap_or_default()
}

/// In percent of the first floor.
fn growth_at(depth: u32, growth: u32) -> u32 {
    100 + growth * (depth.clamp(1, DEEPEST) - 1)
}

fn percent(amount: Points, percent: u32) -> Points {
    amount
        .share(percent, 100)
        .floor()
        .min(LARGEST_NUMBER.into())
}
