//! What chests hold, how it is dealt, and what it does to the hero.

use std::collections::BTreeMap;
use std::fmt;

use super::{Colour, Hero, Purse, Spell, SpellStats, Weapon};
use crate::rules::dice::Dice;
use crate::rules::points::Points;

/// An item or a card. Only the adventure knows which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrizeId(pub(crate) usize);

/// The contents of a chest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Treasure {
    /// A health potion.
    Health(Points),
    /// A mana potion.
    Mana(Points),
    /// Equipped if it deals more than the weapon held.
    Weapon(Weapon),
    /// Worn if it is more than the hero's.
    Armour(Points),
    /// Adds to the damage of the weapon held.
    Whetstone(Points),
    /// Learned if it is plainly better than the hero's; else left lying.
    Spell(Spell),
    /// An item for the pack or a card for the collection.
    Prize(PrizeId),
    /// Keys, each for one door of their colour.
    Key {
        /// Which doors they open.
        colour: Colour,
        /// How many there are.
        amount: u32,
    },
    /// For shops.
    Gold(Points),
    /// Adds to the hero's armour.
    Plating(Points),
    /// Adds to the hero's ward.
    Charm(Points),
    /// Adds to the hero's full health, and to his health.
    Heart(Points),
    /// Adds to the damage of the spell held.
    Tome(Points),
}

impl fmt::Display for Treasure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Health(amount) => write!(f, "a health potion ({amount})"),
            Self::Mana(amount) => write!(f, "a mana potion ({amount})"),
            Self::Weapon(weapon) => write!(f, "{} ({} damage)", weapon.name, weapon.damage),
            Self::Armour(amount) => write!(f, "armour ({amount})"),
            Self::Whetstone(amount) => write!(f, "a whetstone (+{amount})"),
            Self::Spell(found) => f.write_str(&found.in_full()),
            Self::Prize(_) => f.write_str("an item or a card"),
            Self::Key { colour, amount: 1 } => write!(f, "a {} key", colour.name()),
            Self::Key { colour, amount } => write!(f, "{amount} {} keys", colour.name()),
            Self::Gold(amount) => write!(f, "{amount} gold"),
            Self::Plating(amount) => write!(f, "plating (+{amount} armour)"),
            Self::Charm(amount) => write!(f, "a charm (+{amount} ward)"),
            Self::Heart(amount) => write!(f, "a heart (+{amount} full health)"),
            Self::Tome(amount) => write!(f, "a tome (+{amount} spell damage)"),
        }
    }
}

/// What became of a treasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickupResult {
    /// A potion, and how much of it had room.
    Drunk(Points),
    Taken,
    Discarded,
    LeftLying,
}

impl Treasure {
    /// With `overheal`, none of a health potion is wasted.
    pub(crate) fn give_to(
        &self,
        hero: &mut Hero,
        purse: &mut Purse,
        overheal: bool,
    ) -> PickupResult {
        let own = &mut hero.fighter;
        match self {
            Self::Health(amount) if overheal => PickupResult::Drunk(own.health.overfill(*amount)),
            Self::Health(amount) => PickupResult::Drunk(own.health.gain(*amount)),
            Self::Mana(amount) => PickupResult::Drunk(own.mana.gain(*amount)),
            Self::Weapon(weapon) if weapon.damage > own.weapon_damage() => {
                own.weapon = Some(weapon.clone());
                PickupResult::Taken
            }
            Self::Armour(amount) if *amount > own.armour => {
                own.armour = *amount;
                PickupResult::Taken
            }
            Self::Weapon(_) | Self::Armour(_) => PickupResult::Discarded,
            Self::Whetstone(amount) => match &mut own.weapon {
                Some(weapon) => {
                    weapon.damage += *amount;
                    PickupResult::Taken
                }
                None => PickupResult::Discarded,
            },
            Self::Spell(spell) if is_plainly_better(spell, own.spell.as_ref()) => {
                own.spell = Some(spell.clone());
                PickupResult::Taken
            }
            Self::Spell(_) => PickupResult::LeftLying,
            Self::Prize(_) => PickupResult::Taken,
            Self::Key { colour, amount } => {
                purse.keys[*colour] = purse.keys[*colour].saturating_add(*amount);
                PickupResult::Taken
            }
            Self::Gold(amount) => {
                purse.gold += *amount;
                PickupResult::Taken
            }
            Self::Plating(amount) => {
                own.armour += *amount;
                PickupResult::Taken
            }
            Self::Charm(amount) => {
                own.ward += *amount;
                PickupResult::Taken
            }
            Self::Heart(amount) => {
                own.health.grow(*amount);
                PickupResult::Taken
            }
            Self::Tome(amount) => match &mut own.spell {
                Some(spell) => {
                    spell.damage += *amount;
                    PickupResult::Taken
                }
                None => PickupResult::Discarded,
            },
        }
    }
}

/// Better in something, and worse in nothing. Any spell is better than none.
fn is_plainly_better(found: &Spell, known: Option<&Spell>) -> bool {
    let found = SpellStats::of(found);
    let known = known.map(SpellStats::of);
    known.is_none_or(|known| found.covers(known) && found != known)
}

/// Treasures, each with a number of copies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LootTable {
    /// Each entry with the number of copies up to and including its own.
    entries: Vec<(Treasure, u64)>,
}

impl LootTable {
    pub fn add(&mut self, treasure: Treasure, count: u32) {
        self.entries
            .push((treasure, self.copies() + u64::from(count)));
    }

    pub fn treasure(&self, entry: usize) -> &Treasure {
        &self.entries[entry].0
    }

    /// Each treasure with the `count` that it was added with.
    pub fn entries(&self) -> impl Iterator<Item = (&Treasure, u32)> {
        let mut before = 0;
        self.entries.iter().map(move |(treasure, so_far)| {
            let count = so_far - before;
            before = *so_far;
            (treasure, count as u32)
        })
    }

    fn copies(&self) -> u64 {
        self.entries.last().map_or(0, |&(_, copies)| copies)
    }
}

/// Deals a shuffled loot table, and shuffles it again when it runs out.
///
/// This is Fisher-Yates done a card at a time, keeping only the swaps, so a million copies cost nothing.
#[derive(Clone, Debug)]
pub struct Dealer {
    dice: Dice,
    left: u64,
    moved: BTreeMap<u64, u64>,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::mixed([seed]),
            left: 0,
            moved: BTreeMap::new(),
        }
    }

    /// The next entry of `table`, or `None` if it is empty.
    pub fn deal(&mut self, table: &LootTable) -> Option<usize> {
        if self.left == 0 {
            self.left = table.copies();
            self.moved.clear();
        }
        let place = self.dice.below(self.left);
        self.left = self.left.checked_sub(1)?;
        let last = self.moved.get(&self.left).copied().unwrap_or(self.left);
        let copy = self.moved.insert(place, last).unwrap_or(place);
        Some(table.entries.partition_point(|&(_, copies)| copies <= copy))
    }
}
