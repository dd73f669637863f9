//! Words for what happens on the map.

use super::english::{Name, thing};
use super::{Line, Tone, counted, fight};
use crate::content::capitalise;
use crate::rules::crawl::{Direction, Event, Hero, PickupResult, Pos, Spell, Treasure};
use crate::rules::points::Points;

/// `Fireball (30 damage, 50 mana, range 2)`
pub fn spell(spell: &Spell) -> String {
    spell.in_full()
}

pub fn spell_underfoot(lying: &Spell) -> Line {
    Tone::Notice.says(format!(
        "{} lies here. Swap to take it.",
        capitalise(&spell(lying))
    ))
}

/// `2 right`, `1 up 3 left`, `here`.
pub fn bearing(from: Pos, to: Pos) -> String {
    let mut legs = Vec::new();
    for (from, to, back) in [
        (from.row, to.row, Direction::Up),
        (from.column, to.column, Direction::Left),
    ] {
        if from != to {
            let way = if to < from { back } else { back.opposite() };
            legs.push(format!("{} {way}", from.abs_diff(to)));
        }
    }
    if legs.is_empty() {
        "here".into()
    } else {
        legs.join(" ")
    }
}

pub fn entrance(hero: &Hero) -> Line {
    Tone::Plain.says(format!(
        "{} enters the dungeon.",
        capitalise(&hero.known_as())
    ))
}

/// A fight takes many lines, and a plain step none.
pub fn tell(event: &Event) -> Vec<Line> {
    let line = match event {
        Event::Stepped { .. } => return Vec::new(),
        Event::Fought {
            hero,
            enemy,
            towards,
            distance,
            blows,
            ..
        } => {
            let towards = *towards;
            return fight::Telling {
                hero,
                enemy,
                towards,
            }
            .lines(*distance, blows);
        }
        Event::Spawned {
            hero, again: false, ..
        } => entrance(hero),
        Event::Spawned {
            hero, lives_left, ..
        } => Tone::Notice.says(format!(
            "{} at the next spawn point, with {} to spare.",
            Name::new(&hero.name).does("wake"),
            counted(lives_left, "life")
        )),
        Event::Read { text, .. } => Tone::Story.says(format!("A sign: {text}")),
        Event::FoundKey { keys, .. } => {
            Tone::Good.says(format!("Found a key. That makes {}.", counted(keys, "key")))
        }
        Event::OpenedDoor { keys, .. } => {
            Tone::Plain.says(format!("The door opens. {} left.", counted(keys, "key")))
        }
        Event::Found {
            treasure,
            result,
            hero,
            ..
        } => found(treasure, *result, hero),
        Event::FoundNothing { .. } => Tone::Plain.says("Found nothing: the chest is empty."),
        Event::SteppedOnSpell { spell, .. } => spell_underfoot(spell),
        Event::Swapped { learned, left, .. } => swapped(learned, left.as_ref()),
        Event::Rested { steps, mana, .. } => Tone::Plain.says(format!(
            "Rested for {}. Mana is back to {mana}.",
            counted(steps, "step")
        )),
        Event::Met { .. } => Tone::Plain.says("Someone is waiting here."),
        Event::TookStairs { to, .. } => {
            Tone::Plain.says(format!("Took the stairs to floor {}.", to.floor + 1))
        }
        Event::Spiked { damage, left, .. } => {
            Tone::Bad.says(format!("The spikes take {damage} health. {left} left."))
        }
        Event::Gazed { damage, left, .. } => {
            Tone::Bad.says(format!("A gaze takes {damage} health. {left} left."))
        }
        Event::PulledLever {
            colour,
            opened,
            shut,
            ..
        } => Tone::Plain.says(format!(
            "Pulled the {} lever: {} open, {shut} shut.",
            colour.name(),
            counted(opened, "gate")
        )),
        Event::GateOpened { .. } => Tone::Good.says("Its last guard is dead, and a gate opens."),
        Event::Paid { amount, gold, .. } => {
            Tone::Good.says(format!("It pays {amount} gold. That makes {gold}."))
        }
        Event::Became { enemy, .. } => {
            Tone::Notice.says(format!("{} stands in its place.", capitalise(&enemy.name)))
        }
        Event::Bought { price, gold, .. } => {
            Tone::Plain.says(format!("Paid {price} gold. {gold} left."))
        }
        Event::GatewayUnsealed => Tone::Good.says("The gateway is unsealed."),
        Event::Yielded { .. } => Tone::Bad.says("Gave up a life."),
        Event::OutOfLives { .. } => Tone::Bad.says("No spawn point is left. Game over."),
        Event::Won { .. } => Tone::Good.says("Through the gateway! The level is won."),
    };
    vec![line]
}

fn swapped(learned: &Spell, left: Option<&Spell>) -> Line {
    let mut text = format!("Learned {}.", thing(&spell(learned)));
    if let Some(left) = left {
        text += &format!(" {} stays on the floor.", capitalise(&left.name));
    }
    Tone::Good.says(text)
}

fn found(treasure: &Treasure, result: PickupResult, hero: &Hero) -> Line {
    let name = thing(&treasure.to_string());
    let and = |then: &str| format!("Found {name}. {then}");
    match (result, treasure) {
        (PickupResult::Drunk(gained), Treasure::Health(_)) => {
            potion("Health", gained, hero.health())
        }
        (PickupResult::Drunk(gained), _) => potion("Mana", gained, hero.mana()),
        (PickupResult::Taken, Treasure::Weapon(_)) => Tone::Good.says(and("Equipped.")),
        (PickupResult::Taken, Treasure::Armour(_)) => Tone::Good.says(and("Worn.")),
        (PickupResult::Taken, Treasure::Whetstone(_)) => {
            Tone::Good.says(and(&format!("The weapon now deals {}.", hero.melee())))
        }
        (PickupResult::Taken, Treasure::Spell(_)) => Tone::Good.says(and("Learned.")),
        (PickupResult::Taken, _) => Tone::Good.says(and("Kept.")),
        (PickupResult::Discarded, Treasure::Whetstone(_)) => {
            Tone::Plain.says(and("There is no weapon to sharpen."))
        }
        (PickupResult::Discarded, _) => Tone::Plain.says(and("No better than yours: thrown away.")),
        (PickupResult::LeftLying, _) => {
            Tone::Notice.says(and("It lies there: swap on that tile to take it."))
        }
    }
}

fn potion(pool: &str, gained: Points, now: Points) -> Line {
    let found = format!("Found a {} potion.", pool.to_lowercase());
    if gained.is_zero() {
        Tone::Plain.says(format!("{found} {pool} is already full."))
    } else {
        Tone::Good.says(format!("{found} {pool} rises by {gained}, to {now}."))
    }
}
