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
        let mut apart = distance;
        for &blow in blows {
            if let Blow::Approach { distance } = blow {
                apart = distance;
            }
            lines.push(self.blow(blow, apart));
        }
        lines.push(self.close(blows));
        lines
    }

    fn opening(&self, distance: u32) -> Line {
        let how = match distance {
            0 => "at close quarters".into(),
            _ => format!("from {} away", counted(distance, "tile")),
        };
        let enemy = &self.enemy.name;
        let mut text = format!(
            "{} fights {enemy} ({} health) {how}.",
            self.hero.name,
            self.enemy.health()
        );
        if self.enemy.traits.quick {
            text += &format!(" {enemy} is quick, and goes first.");
        }
        Tone::Heading.says(text)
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
                let (tone, target) = match by {
                    Side::Hero => (Tone::Plain, &self.enemy.name),
                    Side::Enemy => (Tone::Bad, &self.hero.name),
                };
                let name = self.name(by);
                let attacks = self.attack(by, with);
                let is_a_flurry =
                    by == Side::Enemy && with == Attack::Weapon && self.enemy.traits.strikes > 1;
                let in_all = if is_a_flurry { " in all" } else { "" };
                tone.says(format!(
                    "{name} {attacks} for {damage}{in_all}. {target} has {left} health left."
                ))
            }
            Blow::OutOfMana(side) => Tone::Plain.says(format!(
                "{} is out of mana for {}.",
                self.name(side),
                self.spell_name(side)
            )),
            Blow::Mend { amount, now } => Tone::Plain.says(format!(
                "{} mends by {amount}, to {now} health.",
                self.enemy.name
            )),
            Blow::Approach { distance } => self.approach(distance),
            // Only water keeps an enemy from coming closer.
            Blow::Wait(Side::Enemy) if apart > 0 => Tone::Plain.says(format!(
                "{} cannot cross the water, and waits.",
                self.enemy.name
            )),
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
        let mut text = String::from("hits");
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
