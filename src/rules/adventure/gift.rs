//! The gifts of the Descent, and what they do to a hero between two floors.

use crate::rules::Text;
use crate::rules::crawl::Hero;
use crate::rules::dice::Dice;
use crate::rules::limits::LARGEST_NUMBER;
use crate::rules::points::{Points, Pool};

pub const DESCENT_FLOORS: usize = 12;
pub const GIFTS_OFFERED: usize = 3;

/// No gift makes a spell cheaper than this.
const LEAST_COST: u32 = 5;

/// Something that a gateway offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gift {
    pub name: Text,
    pub kind: GiftKind,
    /// What is added to each, in the order of [`Stat`].
    pub changes: Vec<(Stat, i32)>,
}

/// The direction in which a gift pulls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GiftKind {
    Might,
    Magic,
    Guard,
    Life,
    Fortune,
}

/// A number that a gift can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stat {
    Weapon,
    Spell,
    Range,
    Mana,
    Cost,
    Armour,
    Ward,
    Hearts,
    Health,
    Gold,
    Keys,
    Mending,
    Income,
}

/// All that goes through a gateway of the Descent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outfit {
    pub hero: Hero,
    pub gold: Points,
    /// Spare ones, for each floor.
    pub keys: u32,
    /// Health for each gateway.
    pub mending: Points,
    /// Gold for each gateway.
    pub income: Points,
}

impl GiftKind {
    pub const ALL: [Self; 5] = [
        Self::Might,
        Self::Magic,
        Self::Guard,
        Self::Life,
        Self::Fortune,
    ];

    /// As a data file writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Might => "might",
            Self::Magic => "magic",
            Self::Guard => "guard",
            Self::Life => "life",
            Self::Fortune => "fortune",
        }
    }
}

impl Stat {
    /// Whether it is no part of the hero or his purse, but works again at each gateway.
    fn lasts(self) -> bool {
        matches!(self, Self::Keys | Self::Mending | Self::Income)
    }
}

impl Outfit {
    /// The hero in the gateway: rested, and with what the gifts that he has `taken` give there.
    pub fn at_a_gateway<'a>(
        hero: &Hero,
        gold: Points,
        taken: impl IntoIterator<Item = &'a Gift>,
    ) -> Self {
        let mut outfit = Self {
            hero: hero.clone(),
            gold,
            keys: 0,
            mending: Points::ZERO,
            income: Points::ZERO,
        };
        let changes = taken.into_iter().flat_map(|gift| &gift.changes);
        for &(stat, by) in changes.filter(|(stat, _)| stat.lasts()) {
            outfit.change(stat, by);
        }
        outfit.hero.fighter.mana.fill();
        outfit.hero.fighter.health.gain(outfit.mending);
        outfit.gold = moved(outfit.gold + outfit.income, 0, 0);
        outfit
    }

    pub fn with(&self, gift: &Gift) -> Self {
        let mut outfit = self.clone();
        for &(stat, by) in &gift.changes {
            outfit.change(stat, by);
        }
        outfit
    }

    /// Nothing falls so low that he is dead, or that his weapon or spell is of no use.
    fn change(&mut self, stat: Stat, by: i32) {
        let own = &mut self.hero.fighter;
        match (stat, &mut own.weapon, &mut own.spell) {
            (Stat::Weapon, Some(weapon), _) => weapon.damage = moved(weapon.damage, by, 1),
            (Stat::Spell, _, Some(spell)) => spell.damage = moved(spell.damage, by, 1),
            (Stat::Range, _, Some(spell)) => {
                let range = spell.cast_range.saturating_add_signed(by);
                spell.cast_range = range.clamp(1, LARGEST_NUMBER);
            }
            (Stat::Cost, _, Some(spell)) => {
                let dearest = own.mana.full().max(spell.mana_cost);
                spell.mana_cost = moved(spell.mana_cost, by, LEAST_COST).min(dearest);
            }
            (Stat::Weapon | Stat::Spell | Stat::Range | Stat::Cost, ..) => {}
            (Stat::Mana, _, spell) => {
                let one_cast = spell.as_ref().map_or(Points::ZERO, |spell| spell.mana_cost);
                let least = one_cast.min(own.mana.full());
                own.mana = Pool::new(moved(own.mana.full(), by, 0).max(least));
            }
            (Stat::Armour, ..) => own.armour = moved(own.armour, by, 0),
            (Stat::Ward, ..) => own.ward = moved(own.ward, by, 0),
            (Stat::Hearts, ..) => {
                let mut health = Pool::new(moved(own.health.full(), by, 1));
                health.set(moved(own.health.now(), by.max(0), 0));
                own.health = health;
            }
            (Stat::Health, ..) => own.health.set(moved(own.health.now(), by, 1)),
            (Stat::Gold, ..) => self.gold = moved(self.gold, by, 0),
            (Stat::Keys, ..) => self.keys = self.keys.saturating_add_signed(by).min(LARGEST_NUMBER),
            (Stat::Mending, ..) => self.mending = moved(self.mending, by, 0),
            (Stat::Income, ..) => self.income = moved(self.income, by, 0),
        }
    }
}

/// `amount` with `by` added, within what a level can hold. A loss stops at `least`.
fn moved(amount: Points, by: i32, least: u32) -> Points {
    let step = Points::from(by.unsigned_abs());
    let moved = if by < 0 {
        (amount - step).max(amount.min(least.into()))
    } else {
        amount + step
    };
    moved.min(LARGEST_NUMBER.into())
}

/// The places among `gifts` of those that a gateway offers: each of another kind, as far as there are kinds.
///
/// It does not depend on the hero, so all who play a seed have the same choices.
pub fn offer(gifts: &[&Gift], seed: u64, depth: usize) -> Vec<usize> {
    let mut places: Vec<usize> = (0..gifts.len()).collect();
    Dice::mixed([seed, depth as u64, gifts.len() as u64]).shuffle(&mut places);
    let mut kinds = Vec::new();
    let (mut offered, repeats): (Vec<_>, Vec<_>) = places.into_iter().partition(|&place| {
        let is_new = !kinds.contains(&gifts[place].kind);
        kinds.push(gifts[place].kind);
        is_new
    });
    offered.extend(repeats);
    offered.truncate(GIFTS_OFFERED);
    offered.sort_by_key(|&place| gifts[place].kind);
    offered
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::Data;

    fn gift(changes: &[(Stat, i32)]) -> Gift {
        Gift {
            name: "Gift".into(),
            kind: GiftKind::Life,
            changes: changes.to_vec(),
        }
    }

    /// With 40 of 100 health, and 5 gold.
    fn wounded(taken: &[Gift]) -> Outfit {
        let mut hero = Data::default().hero().clone();
        hero.take_damage(60);
        Outfit::at_a_gateway(&hero, 5.into(), taken)
    }

    #[test]
    fn hearts_heal_as_they_grow_and_wound_only_what_no_longer_fits() {
        let health = |stat, by| wounded(&[]).with(&gift(&[(stat, by)])).hero.fighter.health;
        assert_eq!(health(Stat::Hearts, 25).to_string(), "65/125");
        assert_eq!(health(Stat::Hearts, -15).to_string(), "40/85");
        assert_eq!(health(Stat::Hearts, -70).to_string(), "30/30");
        assert_eq!(health(Stat::Health, 80).to_string(), "100/100");
    }

    #[test]
    fn only_keys_mending_and_income_work_again_at_later_gateways() {
        let changes = [
            (Stat::Weapon, 9),
            (Stat::Keys, 1),
            (Stat::Mending, 10),
            (Stat::Income, 12),
        ];
        let outfit = wounded(&[gift(&changes), gift(&changes)]);
        assert_eq!((outfit.hero.melee(), outfit.keys), (20.into(), 2));
        assert_eq!((outfit.hero.health(), outfit.gold), (60.into(), 29.into()));
    }

    #[test]
    fn no_gift_kills_or_disarms_or_passes_the_limits() {
        use Stat::*;
        for stat in [
            Weapon, Spell, Range, Mana, Cost, Armour, Ward, Hearts, Health, Gold,
        ] {
            for by in [-1_000_000, 1_000_000] {
                let hero = wounded(&[]).with(&gift(&[(stat, by), (stat, by)])).hero;
                assert!(hero.is_alive() && hero.can_cast() && !hero.melee().is_zero());
                assert_eq!(hero.validate(), Ok(()), "{stat:?} {by}");
            }
        }
    }

    #[test]
    fn each_offer_is_of_three_kinds_and_every_gift_is_offered_some_day() {
        let data = Data::default();
        let gifts: Vec<&Gift> = data.gifts().values().map(|entry| &entry.gift).collect();
        let mut seen = BTreeSet::new();
        for (seed, depth) in (0..10).flat_map(|seed| (0..11).map(move |depth| (seed, depth))) {
            let offered = offer(&gifts, seed, depth);
            let kinds: BTreeSet<_> = offered.iter().map(|&place| gifts[place].kind).collect();
            assert_eq!(kinds.len(), GIFTS_OFFERED);
            seen.extend(offered);
        }
        assert!(seen.len() == gifts.len() && gifts.len() >= 12);
    }
}
