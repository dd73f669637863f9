//! What fights cost, by the real rules, remembered.

use super::cost::Cost;
use super::model::Stage;
use crate::rules::crawl::{Aura, Gap, Hero, fight_out};
use crate::rules::points::{Points, Pool};

const SLOT_BITS: u32 = 15;

/// One fight, but for the hero.
pub struct Bout<'a> {
    pub stage: &'a Stage<'a>,
    /// All the auras on the enemy, added up.
    pub help: Option<Aura>,
    pub gap: Gap,
}

/// A fight is known by a hash alone. A clash could only spoil a route, which its replay would show.
#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u64,
    cost: Option<Cost>,
}

/// The fights that were last asked about.
pub struct Fights {
    slots: Vec<Slot>,
}

impl Fights {
    pub fn new() -> Self {
        Self {
            slots: vec![Slot::default(); 1 << SLOT_BITS],
        }
    }

    /// `None` if he could not win it with any health. `gear` is his [`gear_hash`].
    pub fn cost(&mut self, hero: &Hero, gear: u64, bout: &Bout, work: &mut u64) -> Option<Cost> {
        let mut hash = mix(gear, bout.stage.likeness);
        if hero.fighter.spell.is_some() {
            hash = mix(hash, hero.mana().hundredths());
            hash = mix(hash, bout.gap.distance.into());
            hash = mix(hash, bout.gap.shore.into());
        }
        if let Some(help) = bout.help {
            for bonus in [help.damage, help.armour, help.ward] {
                hash = mix(hash, bonus.hundredths());
            }
        }
        let slot = &mut self.slots[(hash >> (u64::BITS - SLOT_BITS)) as usize];
        if slot.hash != hash {
            let cost = play_out(hero, bout, work);
            *slot = Slot { hash, cost };
        }
        slot.cost
    }
}

/// Of all the hero's numbers that bear on a fight, but for health and mana.
pub fn gear_hash(hero: &Hero) -> u64 {
    let own = &hero.fighter;
    let mut hash = mix(1, hero.melee().hundredths());
    hash = mix(hash, own.armour.hundredths());
    hash = mix(hash, own.ward.hundredths());
    if let Some(spell) = &own.spell {
        hash = mix(hash, spell.damage.hundredths());
        hash = mix(hash, spell.mana_cost.hundredths());
        hash = mix(hash, spell.cast_range.into());
    }
    hash
}

pub fn mix(hash: u64, number: u64) -> u64 {
    (hash.rotate_left(26) ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn play_out(hero: &Hero, bout: &Bout, work: &mut u64) -> Option<Cost> {
    let mut enemy = bout.stage.enemy.clone();
    if let Some(help) = bout.help {
        enemy.strengthen(help);
    }
    let spell = hero.fighter.spell.as_ref();
    let spell_hurts = spell.is_some_and(|spell| spell.damage > enemy.fighter.ward);
    let weapon_hurts = hero.melee() > enemy.fighter.armour;
    let is_cast = bout.gap.distance > 0;
    *work += 4;
    if !spell_hurts && (is_cast || !weapon_hurts) {
        return None;
    }

    let mut giant = hero.clone();
    giant.fighter.health = Pool::new(Points::MAX);
    let mut blows = 0;
    let after = fight_out(&giant, &enemy, bout.gap, |_| blows += 1);
    *work += blows / 2;
    let after = after.ok()?;
    after.enemy.health.is_zero().then(|| Cost {
        health: Points::MAX - after.hero.health,
        mana: hero.mana() - after.hero.mana,
    })
}
