//! The gear of a hero who is given every advantage.

use crate::rules::crawl::{Crawl, SpellStats};
use crate::rules::points::Points;

/// With more spells than this to choose from, the hero is given one with the best of each.
const MOST_SPELLS: usize = 4;

/// Unlike the real hero, he has all of his spells at once.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Gear {
    pub weapon: Points,
    pub armour: Points,
    /// None of them covers another.
    pub spells: Vec<SpellStats>,
}

impl Gear {
    pub fn of(crawl: &Crawl) -> Self {
        let own = &crawl.hero().fighter;
        Self {
            weapon: own.weapon_damage(),
            armour: own.armour,
            spells: own.spell.iter().map(SpellStats::of).collect(),
        }
    }

    pub fn learn(&mut self, new: SpellStats) {
        if self.has_as_good_as(new) {
            return;
        }
        self.spells.retain(|&known| !new.covers(known));
        self.spells.push(new);
        if self.spells.len() > MOST_SPELLS {
            self.spells = vec![self.spells.iter().copied().fold(new, best_of_both)];
        }
    }

    /// Takes whatever is better in `other`.
    pub fn absorb(&mut self, other: &Self) {
        self.weapon = self.weapon.max(other.weapon);
        self.armour = self.armour.max(other.armour);
        for &spell in &other.spells {
            self.learn(spell);
        }
        self.spells.sort_unstable();
    }

    /// Whether this is worse than `other` in nothing.
    pub fn covers(&self, other: &Self) -> bool {
        self.weapon >= other.weapon
            && self.armour >= other.armour
            && other.spells.iter().all(|&spell| self.has_as_good_as(spell))
    }

    fn has_as_good_as(&self, spell: SpellStats) -> bool {
        self.spells.iter().any(|known| known.covers(spell))
    }
}

fn best_of_both(one: SpellStats, other: SpellStats) -> SpellStats {
    SpellStats {
        damage: one.damage.max(other.damage),
        cost: one.cost.min(other.cost),
        range: one.range.max(other.range),
    }
}
