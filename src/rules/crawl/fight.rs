//! A fight: rounds of blows, the hero first, with no dice and no choices.

use std::fmt;

use super::fighter::pays;
use super::{Attack, Enemy, Fighter, Hero};
use crate::rules::points::Points;

pub const ROUND_LIMIT: u32 = 1_000;

/// One side of a [`Fight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The hero, who goes first.
    Hero,
    /// His enemy.
    Enemy,
}

/// A fight that 1,000 rounds would not end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessFight;

impl fmt::Display for EndlessFight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "That fight would never end: {ROUND_LIMIT} rounds would not settle it."
        )
    }
}

impl std::error::Error for EndlessFight {}

/// What happened on one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Hit {
        by: Side,
        with: Attack,
        damage: Points,
        left: Points,
    },
    /// The cast before this was the last that the mana allows.
    OutOfMana(Side),
    Approach {
        distance: u32,
    },
    Wait(Side),
}

/// A fighter's numbers against one opponent, with armour and ward already taken off.
#[derive(Clone, Copy)]
struct Combatant {
    health: Points,
    mana: Points,
    melee: Points,
    spell: Points,
    cost: Points,
    range: u32,
}

impl Combatant {
    fn new(own: &Fighter, melee: Points, against: &Fighter) -> Self {
        let spell = own.spell.as_ref();
        Self {
            health: own.health.now(),
            mana: own.mana.now(),
            melee: melee - against.armour,
            spell: spell.map_or(Points::ZERO, |spell| spell.damage - against.ward),
            cost: spell.map_or(Points::ZERO, |spell| spell.mana_cost),
            range: spell.map_or(0, |spell| spell.cast_range),
        }
    }

    fn remains(self) -> Remains {
        Remains {
            health: self.health,
            mana: self.mana,
        }
    }

    /// Whichever deals more, the spell on a tie, and never one that deals 0.
    fn best_attack(&self, distance: u32) -> Option<(Attack, Points)> {
        let spell = if pays(self.mana, self.cost) && distance <= self.range {
            self.spell
        } else {
            Points::ZERO
        };
        let melee = if distance == 0 {
            self.melee
        } else {
            Points::ZERO
        };
        if melee > spell {
            Some((Attack::Weapon, melee))
        } else if spell.is_zero() {
            None
        } else {
            Some((Attack::Spell, spell))
        }
    }
}

/// What one side is left with.
#[derive(Clone, Copy)]
pub struct Remains {
    pub health: Points,
    pub mana: Points,
}

impl Remains {
    fn leave_to(self, fighter: &mut Fighter) {
        fighter.health.set(self.health);
        fighter.mana.set(self.mana);
    }
}

/// How a fight came out.
#[derive(Clone, Copy)]
pub struct Aftermath {
    pub hero: Remains,
    pub enemy: Remains,
    pub rounds: u32,
}

/// Plays a fight out on copies of the numbers. The real fight and the forecast both come here.
pub fn fight_out(
    hero: &Hero,
    enemy: &Enemy,
    mut distance: u32,
    mut tell: impl FnMut(Blow),
) -> Result<Aftermath, EndlessFight> {
    let mut ours = Combatant::new(&hero.fighter, hero.melee(), &enemy.fighter);
    let mut theirs = Combatant::new(&enemy.fighter, enemy.melee(), &hero.fighter);
    for turn in 0..=2 * ROUND_LIMIT {
        if ours.health.is_zero() || theirs.health.is_zero() {
            return Ok(Aftermath {
                hero: ours.remains(),
                enemy: theirs.remains(),
                rounds: turn.div_ceil(2),
            });
        }
        let (by, actor, target) = if turn % 2 == 0 {
            (Side::Hero, &mut ours, &mut theirs)
        } else {
            (Side::Enemy, &mut theirs, &mut ours)
        };
        match actor.best_attack(distance) {
            Some((with, damage)) => {
                target.health = target.health - damage;
                tell(Blow::Hit {
                    by,
                    with,
                    damage,
                    left: target.health,
                });
                if with == Attack::Spell {
                    actor.mana = actor.mana - actor.cost;
                    if !pays(actor.mana, actor.cost) {
                        tell(Blow::OutOfMana(by));
                    }
                }
            }
            None if by == Side::Enemy && distance > 0 => {
                distance -= 1;
                tell(Blow::Approach { distance });
            }
            None => tell(Blow::Wait(by)),
        }
    }
    Err(EndlessFight)
}

/// A fight to the death between a hero and an enemy.
#[derive(Debug)]
pub struct Fight<'a> {
    hero: &'a mut Hero,
    enemy: &'a mut Enemy,
    distance: u32,
}

impl<'a> Fight<'a> {
    /// A fight with both on one tile.
    pub fn new(hero: &'a mut Hero, enemy: &'a mut Enemy) -> Self {
        Self {
            hero,
            enemy,
            distance: 0,
        }
    }

    /// Starts them `distance` tiles apart, where next door is 1.
    #[must_use]
    pub fn at_distance(self, distance: u32) -> Self {
        Self { distance, ..self }
    }

    /// Fights until one side is dead, and gives the winner.
    ///
    /// # Errors
    /// If 1,000 rounds would not end it. Neither fighter is changed then.
    pub fn resolve(self) -> Result<Side, EndlessFight> {
        self.resolve_telling(|_| ())
    }

    pub(crate) fn resolve_telling(self, tell: impl FnMut(Blow)) -> Result<Side, EndlessFight> {
        let after = fight_out(self.hero, self.enemy, self.distance, tell)?;
        after.hero.leave_to(&mut self.hero.fighter);
        after.enemy.leave_to(&mut self.enemy.fighter);
        if self.hero.is_alive() {
            Ok(Side::Hero)
        } else {
            Ok(Side::Enemy)
        }
    }
}
