//! Words for what happens on the map.

use super::english::{Name, thing};
use super::places::{coloured, floor_name, floor_number};
use super::{Line, Tone, counted, fight};
use crate::content::capitalise;
use crate::rules::crawl::{
    Colour, Direction, Event, Hero, Map, PickupResult, Pos, Purse, Spell, Tile, Treasure,
};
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

/// `2 right`, `1 up 3 left`, `here`, `on floor 2 at row 1, column 4`.
pub fn bearing(from: Pos, to: Pos) -> String {
    if from.floor != to.floor {
        return format!(
            "on floor {} at row {}, column {}",
            floor_number(to.floor),
            to.row + 1,
            to.column + 1
        );
    }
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
pub fn tell(map: &Map, event: &Event) -> Vec<Line> {
    let line = match event {
        Event::Stepped { to, .. } => match map.tile(*to) {
            Tile::Shop(kind) => Tone::Notice.says(format!(
                "A shop: {}. Its wares are in the menu.",
                map.shop(kind).name
            )),
            _ => return Vec::new(),
        },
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
            let key = coloured(map, Colour::Yellow, "key");
            Tone::Good.says(format!(
                "Found a {key}. That makes {}.",
                counted(keys, &key)
            ))
        }
        Event::OpenedDoor { colour, keys, .. } => Tone::Plain.says(format!(
            "The {} opens. {} left.",
            coloured(map, *colour, "door"),
            counted(keys, &coloured(map, *colour, "key"))
        )),
        Event::Found {
            at,
            treasure,
            result,
            hero,
            purse,
        } => {
            let verb = if matches!(map.tile(*at), Tile::Shop(_)) {
                "Bought"
            } else {
                "Found"
            };
            gained(verb, treasure, *result, hero, *purse)
        }
        Event::FoundNothing { .. } => Tone::Plain.says("Found nothing: the chest is empty."),
        Event::SteppedOnSpell { spell, .. } => spell_underfoot(spell),
        Event::Swapped { learned, left, .. } => swapped(learned, left.as_ref()),
        Event::Rested { steps, mana, .. } => Tone::Plain.says(format!(
            "Rested for {}. Mana is back to {mana}.",
            counted(steps, "step")
        )),
        Event::Met { .. } => Tone::Plain.says("Someone is waiting here."),
        Event::TookStairs { to, .. } => {
            Tone::Plain.says(format!("Took the stairs to {}.", floor_name(map, to.floor)))
        }
        Event::Spiked { damage, left, .. } => Tone::Bad.says(format!(
            "The spikes take {damage} health, which leaves {left}."
        )),
        Event::Gazed {
            by, damage, left, ..
        } => {
            let gazes = match by.len() {
                1 => "A gaze takes".into(),
                many => format!("{many} gazes take"),
            };
            Tone::Bad.says(format!("{gazes} {damage} health, which leaves {left}."))
        }
        Event::PulledLever {
            colour,
            opened,
            shut,
            ..
        } => pulled(*colour, *opened, *shut),
        Event::GateOpened { .. } => {
            Tone::Good.says("A gate opens: the last of its guards is dead.")
        }
        Event::Paid { amount, gold, .. } => {
            Tone::Good.says(format!("Took {amount} gold. That makes {gold}."))
        }
        Event::Became { enemy, .. } => Tone::Notice.says(format!(
            "But {} {} in its place, with {} health.",
            Name::new(&enemy.name),
            Name::new(&enemy.name).verb("rise"),
            enemy.health()
        )),
        Event::Bought { price, gold, .. } => {
            Tone::Plain.says(format!("Paid {price} gold, which leaves {gold}."))
        }
        Event::GatewayUnsealed => Tone::Good.says("The gateway is unsealed."),
        Event::Yielded { .. } => Tone::Bad.says("Gave up a life."),
        Event::OutOfLives { .. } => Tone::Bad.says("No spawn point is left. Game over."),
        Event::Won { .. } => Tone::Good.says("Through the gateway! The level is won."),
    };
    vec![line]
}

fn pulled(colour: Colour, opened: usize, shut: usize) -> Line {
    let gates = |count: usize, verb: &str| match count {
        1 => format!("1 gate {verb}s"),
        _ => format!("{count} gates {verb}"),
    };
    let result = match (opened, shut) {
        (0, 0) => "Nothing moves".into(),
        (_, 0) => gates(opened, "open"),
        (0, _) => gates(shut, "shut"),
        _ => format!("{}, and {}", gates(opened, "open"), gates(shut, "shut")),
    };
    Tone::Plain.says(format!("Pulled the {} lever. {result}.", colour.name()))
}

fn swapped(learned: &Spell, left: Option<&Spell>) -> Line {
    let mut text = format!("Learned {}.", thing(&spell(learned)));
    if let Some(left) = left {
        text += &format!(" {} stays on the floor.", capitalise(&left.name));
    }
    Tone::Good.says(text)
}

/// `verb` is how he came by it. `hero` and `purse` are as it left them.
fn gained(
    verb: &str,
    treasure: &Treasure,
    result: PickupResult,
    hero: &Hero,
    purse: Purse,
) -> Line {
    let name = thing(&treasure.to_string());
    let and = |then: &str| format!("{verb} {name}. {then}");
    match (result, treasure) {
        (PickupResult::Drunk(gained), Treasure::Health(_)) => {
            potion(verb, "Health", gained, hero.health())
        }
        (PickupResult::Drunk(gained), _) => potion(verb, "Mana", gained, hero.mana()),
        (PickupResult::Taken, _) => Tone::Good.says(and(&once_taken(treasure, hero, purse))),
        (PickupResult::Discarded, Treasure::Whetstone(_)) => {
            Tone::Plain.says(and("There is no weapon to sharpen."))
        }
        (PickupResult::Discarded, Treasure::Tome(_)) => {
            Tone::Plain.says(and("There is no spell to strengthen."))
        }
        (PickupResult::Discarded, _) => Tone::Plain.says(and("No better than yours: thrown away.")),
        (PickupResult::LeftLying, _) => {
            Tone::Notice.says(and("It lies there: swap on that tile to take it."))
        }
    }
}

/// What taking `treasure` has done for him.
fn once_taken(treasure: &Treasure, hero: &Hero, purse: Purse) -> String {
    let own = &hero.fighter;
    match treasure {
        Treasure::Weapon(_) => "Equipped.".into(),
        Treasure::Armour(_) => "Worn.".into(),
        Treasure::Spell(_) => "Learned.".into(),
        Treasure::Whetstone(_) => format!("The weapon now deals {}.", hero.melee()),
        Treasure::Tome(_) => {
            let damage = own.spell.as_ref().map_or(Points::ZERO, Spell::damage);
            format!("The spell now deals {damage}.")
        }
        Treasure::Plating(_) => format!("Armour is now {}.", own.armour),
        Treasure::Charm(_) => format!("Ward is now {}.", own.ward),
        Treasure::Heart(_) => format!("Health is now {}.", own.health),
        Treasure::Key { colour, .. } => format!("That makes {}.", purse.keys[*colour]),
        Treasure::Gold(_) => format!("That makes {}.", purse.gold),
        Treasure::Health(_) | Treasure::Mana(_) | Treasure::Prize(_) => "Kept.".into(),
    }
}

fn potion(verb: &str, pool: &str, gained: Points, now: Points) -> Line {
    let found = format!("{verb} a {} potion.", pool.to_lowercase());
    if gained.is_zero() {
        Tone::Plain.says(format!("{found} {pool} is already full."))
    } else {
        Tone::Good.says(format!("{found} {pool} rises by {gained}, to {now}."))
    }
}
