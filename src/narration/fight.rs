//! Words for a fight on the map, a line for each blow.

use super::{Line, Tone, counted};
use crate::rules::crawl::{Attack, Blow, Direction, Enemy, Fighter, Hero, Side};

/// The two in a fight, as they went into it. `towards` is from him to it.
pub struct Telling<'a> {
    pub hero: &'a Hero,
    pub enemy: &'a Enemy,
    pub towards: Direction,
}

impl Telling<'_> {
    pub fn lines(&self, distance: u32, blows: &[Blow]) -> Vec<Line> {
        let mut lines = vec![self.opening(distance)];
        lines.extend(blows.iter().map(|&blow| self.blow(blow)));
        lines.push(self.close(blows));
        lines
    }

    fn opening(&self, distance: u32) -> Line {
        let how = match distance {
            0 => "at close quarters".into(),
            _ => format!("from {} away", counted(distance, "tile")),
        };
        Tone::Heading.says(format!(
            "{} fights {} ({} health) {how}.",
            self.hero.name,
            self.enemy.name,
            self.enemy.health()
        ))
    }

    fn blow(&self, blow: Blow) -> Line {
        match blow {
            Blow::Hit {
                by,
                with,
                damage,
                left,
            } => {
                let (tone, target) = match by {
                    Side::Hero => (Tone::Plain, &self.enemy.name),
                    Side::Enemy => (Tone::Bad, &self.hero.name),
                };
                let name = self.name(by);
                let attacks = self.attack(by, with);
                tone.says(format!(
                    "{name} {attacks} for {damage}. {target} has {left} health left."
                ))
            }
            Blow::OutOfMana(side) => Tone::Plain.says(format!(
                "{} is out of mana for {}.",
                self.name(side),
                self.spell_name(side)
            )),
            Blow::Mend { amount, now } => Tone::Plain.says(format!(
                "{} mends {amount}, to {now} health.",
                self.enemy.name
            )),
            Blow::Approach { distance } => self.approach(distance),
            Blow::Wait(side) => Tone::Plain.says(format!(
                "{} has nothing to use, and waits.",
                self.name(side)
            )),
        }
    }

    fn attack(&self, by: Side, with: Attack) -> String {
        if with == Attack::Spell {
            return format!("casts {}", self.spell_name(by));
        }
        // An enemy does not use a weapon that is weaker than its own melee.
        match &self.fighter(by).weapon {
            Some(weapon) if by == Side::Hero || weapon.damage >= self.enemy.damage => {
                format!("hits with {}", weapon.name)
            }
            _ => "hits".into(),
        }
    }

    fn approach(&self, distance: u32) -> Line {
        let place = match distance {
            0 => format!("and reaches {}", self.hero.name),
            _ => format!("{} away", counted(distance, "tile")),
        };
        let way = self.towards.opposite();
        Tone::Plain.says(format!(
            "{} moves one tile {way}, {place}.",
            self.enemy.name
        ))
    }

    fn close(&self, blows: &[Blow]) -> Line {
        let mut health = self.hero.health();
        for &blow in blows {
            if let Blow::Hit {
                by: Side::Enemy,
                left,
                ..
            } = blow
            {
                health = left;
            }
        }
        let hero = &self.hero.name;
        let enemy = &self.enemy.name;
        if health.is_zero() {
            Tone::Bad.says(format!("{hero} is dead. {enemy} keeps its wounds."))
        } else {
            Tone::Good.says(format!(
                "{enemy} is dead. {hero} wins, with {health} health."
            ))
        }
    }

    fn name(&self, side: Side) -> &str {
        match side {
            Side::Hero => &self.hero.name,
            Side::Enemy => &self.enemy.name,
        }
    }

    fn fighter(&self, side: Side) -> &Fighter {
        match side {
            Side::Hero => &self.hero.fighter,
            Side::Enemy => &self.enemy.fighter,
        }
    }

    fn spell_name(&self, side: Side) -> &str {
        let spell = self.fighter(side).spell.as_ref();
        spell.map_or("a spell", |spell| &spell.name)
    }
}
