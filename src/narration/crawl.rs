//! Words for what happens on the map, and the English of the public types.

use std::fmt;
use std::str::FromStr;

use super::{Line, Tone, counted};
use crate::rules::crawl::{
    Attack, Blow, Direction, EndlessFight, Enemy, Event, Hero, NotEnoughMana, PickupResult, Pos,
    ROUND_LIMIT, Side, Spell, Treasure, UnknownAttack,
};

impl Hero {
    /// His name and title: `Bron the Dragonslayer`.
    pub fn known_as(&self) -> String {
        if self.title.is_empty() {
            self.name.to_string()
        } else {
            format!("{} the {}", self.name, self.title)
        }
    }
}

impl FromStr for Attack {
    type Err = UnknownAttack;

    fn from_str(word: &str) -> Result<Self, UnknownAttack> {
        match word.trim().to_lowercase().as_str() {
            "weapon" => Ok(Self::Weapon),
            "spell" | "magic" => Ok(Self::Spell),
            _ => Err(UnknownAttack(word.into())),
        }
    }
}

impl fmt::Display for UnknownAttack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?} is not an attack: use weapon, spell or magic",
            self.0
        )
    }
}

impl fmt::Display for NotEnoughMana {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.needs.is_zero() {
            true => f.write_str("Not enough mana: even a free spell needs some."),
            false => write!(
                f,
                "Not enough mana: the spell needs {}, and there is {}.",
                self.needs, self.has
            ),
        }
    }
}

impl fmt::Display for EndlessFight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "That fight would never end: {ROUND_LIMIT} rounds would not settle it."
        )
    }
}

impl std::error::Error for UnknownAttack {}
impl std::error::Error for NotEnoughMana {}
impl std::error::Error for EndlessFight {}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

impl fmt::Display for Treasure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Health(amount) => write!(f, "a health potion ({amount})"),
            Self::Mana(amount) => write!(f, "a mana potion ({amount})"),
            Self::Weapon(weapon) => write!(f, "{} ({} damage)", weapon.name, weapon.damage),
            Self::Armour(amount) => write!(f, "armour ({amount})"),
            Self::Whetstone(amount) => write!(f, "a whetstone (+{amount})"),
            Self::Spell(found) => f.write_str(&spell(found)),
            Self::Prize(_) => f.write_str("an item or a card"),
        }
    }
}

pub fn spell(spell: &Spell) -> String {
    format!(
        "{} ({} damage, {} mana, range {})",
        spell.name, spell.damage, spell.mana_cost, spell.cast_range
    )
}

pub fn spell_underfoot(lying: &Spell) -> Line {
    Tone::Notice.says(format!("{} lies here. Swap to take it.", spell(lying)))
}

/// `2 right`, `1 up 3 left`, `here`.
pub fn bearing(from: Pos, to: Pos) -> String {
    let leg = |from: u16, to: u16, back: Direction| {
        (from != to).then(|| {
            format!(
                "{} {}",
                from.abs_diff(to),
                if to < from { back } else { back.opposite() }
            )
        })
    };
    let legs: Vec<String> = leg(from.row, to.row, Direction::Up)
        .into_iter()
        .chain(leg(from.column, to.column, Direction::Left))
        .collect();
    if legs.is_empty() {
        "here".into()
    } else {
        legs.join(" ")
    }
}

pub fn tell(event: &Event) -> Vec<Line> {
    vec![match event {
        Event::Fought {
            hero,
            enemy,
            towards,
            distance,
            blows,
            ..
        } => {
            return fight(hero, enemy, *towards, *distance, blows);
        }
        Event::Spawned {
            hero,
            lives_left,
            again: true,
        } => Tone::Notice.says(format!(
            "{} wakes at the next spawn point, with {} to spare.",
            hero.name,
            counted(lives_left, "life")
        )),
        Event::Spawned { hero, .. } => {
            Tone::Plain.says(format!("{} enters the dungeon.", hero.known_as()))
        }
        Event::Read(text) => Tone::Story.says(format!("A sign: {text}")),
        Event::FoundKey { keys } => {
            Tone::Good.says(format!("Found a key. That makes {}.", counted(keys, "key")))
        }
        Event::OpenedDoor { keys } => {
            Tone::Plain.says(format!("The door opens. {} left.", counted(keys, "key")))
        }
        Event::Found {
            treasure,
            result,
            hero,
        } => found(treasure, *result, hero),
        Event::FoundNothing => Tone::Plain.says("Found nothing: the chest is empty."),
        Event::SteppedOnSpell(lying) => spell_underfoot(lying),
        Event::Swapped { learned, left } => {
            let left = left
                .as_ref()
                .map(|left| format!(" {} stays on the floor.", left.name))
                .unwrap_or_default();
            Tone::Good.says(format!("Learned {}.{left}", spell(learned)))
        }
        Event::Rested { steps, mana } => Tone::Plain.says(format!(
            "Rested for {}. Mana is back to {mana}.",
            counted(steps, "step")
        )),
        Event::Met { .. } => Tone::Plain.says("Someone is waiting here."),
        Event::GatewayUnsealed => Tone::Good.says("The gateway is unsealed."),
        Event::Yielded => Tone::Bad.says("Gave up a life."),
        Event::OutOfLives => Tone::Bad.says("No spawn point is left. Game over."),
        Event::Won => Tone::Good.says("Through the gateway! The level is won."),
    }]
}

fn found(treasure: &Treasure, result: PickupResult, hero: &Hero) -> Line {
    let potion = |kind: &str, pool: &str, now, gained| match result {
        PickupResult::Drunk(amount) if amount.is_zero() => {
            Tone::Plain.says(format!("Found a {kind} potion. {pool} is already full."))
        }
        _ => Tone::Good.says(format!(
            "Found a {kind} potion. {pool} rises by {gained}, to {now}."
        )),
    };
    let (tone, outcome_text) = match (treasure, result) {
        (Treasure::Health(_), PickupResult::Drunk(gained)) => {
            return potion("health", "Health", hero.health(), gained);
        }
        (_, PickupResult::Drunk(gained)) => return potion("mana", "Mana", hero.mana(), gained),
        (Treasure::Weapon(_), PickupResult::Taken) => (Tone::Good, "Equipped.".into()),
        (Treasure::Armour(_), PickupResult::Taken) => (Tone::Good, "Worn.".into()),
        (Treasure::Whetstone(_), PickupResult::Taken) => (
            Tone::Good,
            format!("The weapon now deals {}.", hero.melee()),
        ),
        (Treasure::Spell(_), PickupResult::Taken) => (Tone::Good, "Learned.".into()),
        (_, PickupResult::Taken) => (Tone::Good, "Kept.".into()),
        (Treasure::Whetstone(_), PickupResult::Discarded) => {
            (Tone::Plain, "There is no weapon to sharpen.".into())
        }
        (_, PickupResult::Discarded) => (Tone::Plain, "No better than yours: thrown away.".into()),
        (_, PickupResult::LeftLying) => (
            Tone::Notice,
            "It lies there: swap on that tile to take it.".into(),
        ),
    };
    tone.says(format!("Found {treasure}. {outcome_text}"))
}

fn fight(
    hero: &Hero,
    enemy: &Enemy,
    towards: Direction,
    distance: u32,
    blows: &[Blow],
) -> Vec<Line> {
    let name = |side| {
        if side == Side::Hero {
            &hero.name
        } else {
            &enemy.name
        }
    };
    let other = |side| {
        if side == Side::Hero {
            &enemy.name
        } else {
            &hero.name
        }
    };
    let gear = |side| {
        if side == Side::Hero {
            &hero.fighter
        } else {
            &enemy.fighter
        }
    };
    let spell_name = |side| {
        gear(side)
            .spell
            .as_ref()
            .map_or("a spell", |spell| &spell.name)
    };
    let how = if distance == 0 {
        "at close quarters".into()
    } else {
        format!("from {} away", counted(distance, "tile"))
    };
    let mut lines = vec![Tone::Heading.says(format!(
        "{} fights {} ({} health) {how}.",
        hero.name,
        enemy.name,
        enemy.health()
    ))];
    let mut hero_left = hero.health();
    for &blow in blows {
        lines.push(match blow {
            Blow::Hit {
                by,
                with,
                damage,
                left,
            } => {
                let is_armed = by == Side::Hero || gear(by).weapon_damage() >= enemy.damage;
                let action = match (with, gear(by).weapon.as_ref().filter(|_| is_armed)) {
                    (Attack::Spell, _) => format!("casts {}", spell_name(by)),
                    (Attack::Weapon, Some(weapon)) => format!("hits with {}", weapon.name),
                    (Attack::Weapon, None) => "hits".into(),
                };
                hero_left = if by == Side::Hero { hero_left } else { left };
                let tone = if by == Side::Hero {
                    Tone::Plain
                } else {
                    Tone::Bad
                };
                tone.says(format!(
                    "{} {action} for {damage}. {} has {left} health left.",
                    name(by),
                    other(by)
                ))
            }
            Blow::OutOfMana(side) => Tone::Plain.says(format!(
                "{} is out of mana for {}.",
                name(side),
                spell_name(side)
            )),
            Blow::Approach { distance } => {
                let place = if distance == 0 {
                    format!("and reaches {}", hero.name)
                } else {
                    format!("{} away", counted(distance, "tile"))
                };
                Tone::Plain.says(format!(
                    "{} moves one tile {}, {place}.",
                    enemy.name,
                    towards.opposite()
                ))
            }
            Blow::Wait(side) => {
                Tone::Plain.says(format!("{} has nothing to use, and waits.", name(side)))
            }
        });
    }
    lines.push(match hero_left.is_zero() {
        true => Tone::Bad.says(format!(
            "{} is dead. {} keeps its wounds.",
            hero.name, enemy.name
        )),
        false => Tone::Good.says(format!(
            "{} is dead. {} wins, with {hero_left} health.",
            enemy.name, hero.name
        )),
    });
    lines
}
