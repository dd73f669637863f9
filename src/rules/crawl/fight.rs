//! A fight: rounds of blows, with no dice and no choices.

use std::fmt;

use super::fighter::pays;
use super::{Attack, Enemy, Fighter, Hero};
use crate::rules::points::Points;

pub const ROUND_LIMIT: u32 = 1_000;

/// One side of a [`Fight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The hero, who goes first unless his enemy is quick.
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
    /// The enemy regains health.
    Mend {
        amount: Points,
        now: Points,
    },
}

/// How far apart two fighters start, and how near the enemy can come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gap {
    /// Next door is 1.
    pub distance: u32,
    /// The distance of the tile behind the water that is nearest to the enemy. 0 with no water between them.
    pub shore: u32,
}

/// Over dry ground.
impl From<u32> for Gap {
    fn from(distance: u32) -> Self {
        Self { distance, shore: 0 }
    }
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
    /// `melee` is what a whole turn of it deals.
    fn new(own: &Fighter, melee: Points, against: &Fighter) -> Self {
        let spell = own.spell.as_ref();
        Self {
            health: own.health.now(),
            mana: own.mana.now(),
            melee,
            spell: spell.map_or(Points::ZERO, |spell| spell.damage - against.ward),
            cost: spell.map_or(Points::ZERO, |spell| spell.mana_cost),
            range: spell.map_or(0, |spell| spell.cast_range),
        }
    }

    fn strike(&mut self, target: &mut Self, by: Side, with: Attack, tell: &mut impl FnMut(Blow)) {
        let damage = match with {
            Attack::Weapon => self.melee,
            Attack::Spell => self.spell,
        };
        target.health = target.health - damage;
        tell(Blow::Hit {
            by,
            with,
            damage,
            left: target.health,
        });
        if with == Attack::Spell {
            self.mana = self.mana - self.cost;
            if !pays(self.mana, self.cost) {
                tell(Blow::OutOfMana(by));
            }
        }
    }

    fn remains(self) -> Remains {
        Remains {
            health: self.health,
            mana: self.mana,
        }
    }

    /// Whichever deals more, the spell on a tie, and never one that deals 0.
    fn best_attack(&self, distance: u32) -> Option<Attack> {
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
            Some(Attack::Weapon)
        } else if spell.is_zero() {
            None
        } else {
            Some(Attack::Spell)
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
    pub fn leave_to(self, fighter: &mut Fighter) {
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

/// A fight that is going on.
struct Ongoing<'a> {
    ours: Combatant,
    theirs: Combatant,
    enemy: &'a Enemy,
    gap: Gap,
}

impl Ongoing<'_> {
    fn heros_turn(&mut self, tell: &mut impl FnMut(Blow)) {
        match self.ours.best_attack(self.gap.distance) {
            Some(with) => self.ours.strike(&mut self.theirs, Side::Hero, with, tell),
            None => tell(Blow::Wait(Side::Hero)),
        }
    }

    fn enemys_turn(&mut self, tell: &mut impl FnMut(Blow)) {
        let traits = &self.enemy.traits;
        let amount = traits
            .mends
            .min(self.enemy.fighter.health.full() - self.theirs.health);
        if !amount.is_zero() {
            self.theirs.health += amount;
            tell(Blow::Mend {
                amount,
                now: self.theirs.health,
            });
        }

        let nearest = if traits.swims { 0 } else { self.gap.shore };
        if let Some(with) = self.theirs.best_attack(self.gap.distance) {
            self.theirs.strike(&mut self.ours, Side::Enemy, with, tell);
        } else if self.gap.distance > nearest {
            self.gap.distance -= 1;
            tell(Blow::Approach {
                distance: self.gap.distance,
            });
            if traits.quick && self.gap.distance == 0 && !self.theirs.melee.is_zero() {
                self.theirs
                    .strike(&mut self.ours, Side::Enemy, Attack::Weapon, tell);
            }
        } else {
            tell(Blow::Wait(Side::Enemy));
        }
    }
}

/// Plays a fight out on copies of the numbers. The real fight and the forecast both come here.
pub fn fight_out(
    hero: &Hero,
    enemy: &Enemy,
    gap: Gap,
    mut tell: impl FnMut(Blow),
) -> Result<Aftermath, EndlessFight> {
    let our_melee = hero.melee() - enemy.fighter.armour;
    let armour = if enemy.traits.pierces {
        Points::ZERO
    } else {
        hero.fighter.armour
    };
    let their_melee = (enemy.melee() - armour) * enemy.traits.strikes;
    let mut fight = Ongoing {
        ours: Combatant::new(&hero.fighter, our_melee, &enemy.fighter),
        theirs: Combatant::new(&enemy.fighter, their_melee, &hero.fighter),
        enemy,
        gap,
    };
    for turn in 0..=2 * ROUND_LIMIT {
        if fight.ours.health.is_zero() || fight.theirs.health.is_zero() {
            return Ok(Aftermath {
                hero: fight.ours.remains(),
                enemy: fight.theirs.remains(),
                rounds: turn.div_ceil(2),
            });
        }
        let opens_the_round = turn % 2 == 0;
        if opens_the_round == enemy.traits.quick {
            fight.enemys_turn(&mut tell);
        } else {
            fight.heros_turn(&mut tell);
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
        let after = fight_out(self.hero, self.enemy, self.distance.into(), drop)?;
        after.hero.leave_to(&mut self.hero.fighter);
        after.enemy.leave_to(&mut self.enemy.fighter);
        if self.hero.is_alive() {
            Ok(Side::Hero)
        } else {
            Ok(Side::Enemy)
        }
    }
}
