//! Words for a fight on the map, a line for each blow.

use super::english::Name;
use super::{Ink, Line, Tone, counted};
use crate::rules::crawl::{Attack, Blow, Direction, Enemy, Fighter, Hero, Side};
use crate::rules::points::Points;

/// The two in a fight, as they went into it, and what came of it. `towards` is from him to it.
pub struct Telling<'a> {
    pub hero: &'a Hero,
    pub enemy: &'a Enemy,
    pub towards: Direction,
    pub distance: u32,
    pub blows: &'a [Blow],
}

impl Telling<'_> {
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = vec![self.opening()];
        let mut apart = self.distance;
        for &blow in self.blows {
            if let Blow::Approach { distance } = blow {
                apart = distance;
            }
            lines.push(self.blow(blow, apart));
        }
        lines.push(self.close());
        lines
    }

    fn opening(&self) -> Line {
        let how = match self.distance {
            0 => "at close quarters".into(),
            distance => format!("from {} away", counted(distance, "tile")),
        };
        let mut line = self.does(Side::Hero, "fight")
            + " "
            + self.named(Side::Enemy)
            + format!(" ({} health) {how}.", self.enemy.health());
        if self.enemy.traits.quick {
            let (is, goes) = (self.verb(Side::Enemy, "be"), self.verb(Side::Enemy, "go"));
            line += format!(" {} {is} quick, and {goes} first.", self.enemy.name);
        }
        line
    }

    /// The two are `apart` tiles from each other.
    fn blow(&self, blow: Blow, apart: u32) -> Line {
        match blow {
            Blow::Hit {
                by,
                with,
                damage,
                left,
            } => {
                let (ink, target) = match by {
                    Side::Hero => (Ink::Thing, &self.enemy.name),
                    Side::Enemy => (Ink::Harm, &self.hero.name),
                };
                let has = Name::new(target).verb("have");
                let is_a_flurry =
                    by == Side::Enemy && with == Attack::Weapon && self.enemy.traits.strikes > 1;
                let in_all = if is_a_flurry { " in all" } else { "" };
                self.named(by)
                    + format!(" {} for ", self.attack(by, with))
                    + ink.on(damage)
                    + format!("{in_all}. ")
                    + Ink::Aside.on(format!("{target} {has} {left} health left."))
            }
            Blow::OutOfMana(side) => {
                self.does(side, "be")
                    + " "
                    + Ink::Mana.on("out of mana")
                    + format!(" for {}.", self.spell_name(side))
            }
            Blow::Mend { amount, now } => {
                self.does(Side::Enemy, "mend")
                    + " by "
                    + Ink::Gain.on(amount)
                    + format!(", to {now} health.")
            }
            Blow::Approach { distance } => self.approach(distance),
            // Only water keeps an enemy from coming closer.
            Blow::Wait(Side::Enemy) if apart > 0 => {
                let waits = self.verb(Side::Enemy, "wait");
                self.named(Side::Enemy) + format!(" cannot cross the water, and {waits}.")
            }
            Blow::Wait(side) => {
                let waits = self.verb(side, "wait");
                self.does(side, "have") + format!(" nothing to use, and {waits}.")
            }
        }
    }

    fn attack(&self, by: Side, with: Attack) -> String {
        if with == Attack::Spell {
            return format!("{} {}", self.verb(by, "cast"), self.spell_name(by));
        }
        let mut text = self.verb(by, "hit");
        let traits = self.enemy.traits;
        if by == Side::Enemy && traits.strikes != 1 {
            text += &format!(" {}", counted(traits.strikes, "time"));
        }
        // An enemy does not use a weapon that is weaker than its own melee.
        if let Some(weapon) = &self.fighter(by).weapon
            && (by == Side::Hero || weapon.damage >= self.enemy.damage)
        {
            text += &format!(" with {}", weapon.name);
        }
        if by == Side::Enemy && traits.pierces && !self.hero.fighter.armour.is_zero() {
            text += " through armour";
        }
        text
    }

    fn approach(&self, distance: u32) -> Line {
        let place = match distance {
            0 => format!("and {} {}", self.verb(Side::Enemy, "reach"), self.hero.name),
            _ => format!("{} away", counted(distance, "tile")),
        };
        let way = self.towards.opposite();
        self.does(Side::Enemy, "move") + format!(" one tile {way}, {place}.")
    }

    fn close(&self) -> Line {
        let health = self.health_left(Side::Hero);
        if health.is_zero() {
            Tone::Bad.of(self.does(Side::Hero, "be"))
                + " dead. "
                + self.does(Side::Enemy, "keep")
                + format!(" {} wounds.", Name::new(&self.enemy.name).its())
        } else {
            Tone::Good.of(self.does(Side::Enemy, "be"))
                + " dead. "
                + self.does(Side::Hero, "win")
                + format!(", with {health} health.")
        }
    }

    /// As the fight ends.
    pub fn health_left(&self, side: Side) -> Points {
        let latest = self.blows.iter().rev().find_map(|&blow| match blow {
            Blow::Hit { by, left, .. } => (by != side).then_some(left),
            Blow::Mend { now, .. } => (side == Side::Enemy).then_some(now),
            Blow::OutOfMana(_) | Blow::Approach { .. } | Blow::Wait(_) => None,
        });
        latest.unwrap_or(self.fighter(side).health.now())
    }

    pub fn named(&self, side: Side) -> Line {
        match side {
            Side::Hero => Ink::Friend.on(&self.hero.name),
            Side::Enemy => Ink::Foe.on(&self.enemy.name),
        }
    }

    /// `Python hits`, `Market Rats hit`.
    pub fn does(&self, side: Side, verb: &str) -> Line {
        self.named(side) + " " + self.verb(side, verb)
    }

    pub fn verb(&self, side: Side, verb: &str) -> String {
        let name = match side {
            Side::Hero => &self.hero.name,
            Side::Enemy => &self.enemy.name,
        };
        Name::new(name).verb(verb)
    }

    fn fighter(&self, side: Side) -> &Fighter {
        match side {
            Side::Hero => &self.hero.fighter,
            Side::Enemy => &self.enemy.fighter,
        }
    }

    pub fn spell_name(&self, side: Side) -> &str {
        let spell = self.fighter(side).spell.as_ref();
        spell.map_or("a spell", |spell| &spell.name)
    }
}
