//! Words for what happens on the map.

use super::english::{Name, thing};
use super::places::{coloured, floor_name};
use super::{Account, Ink, Line, Passage, Tone, counted, fight, fight_summary};
use crate::content::capitalise;
use crate::rules::crawl::{Colour, Event, Hero, Map, PickupResult, Purse, Spell, Tile, Treasure};
use crate::rules::points::Points;

pub(super) fn spell_underfoot(lying: &Spell) -> Line {
    Tone::Notice.of(Ink::Mana.on(capitalise(&lying.in_full()))) + " lies here. Swap to take it."
}

pub(super) fn entrance(hero: &Hero) -> Line {
    Ink::Friend.on(capitalise(&hero.known_as())) + " enters the dungeon."
}

/// Words `event`. A plain step takes no words.
pub fn tell(map: &Map, event: &Event) -> Option<Passage> {
    let line = match event {
        Event::Stepped { to, .. } => match map.tile(*to) {
            Tile::Shop(kind) => {
                Tone::Notice.says("A shop: ") + Ink::Thing.on(&map.shop(kind).name) + "."
            }
            _ => return None,
        },
        Event::Fought {
            hero,
            enemy,
            towards,
            distance,
            blows,
            ..
        } => {
            return Some(fought(&fight::Telling {
                hero,
                enemy,
                towards: *towards,
                distance: *distance,
                blows,
            }));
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
        Event::Read { text, .. } => {
            return Some(Passage::story(&[format!("A sign: {text}").into()]));
        }
        Event::FoundKey { keys, .. } => {
            let key = coloured(map, Colour::Yellow, "key");
            Tone::Good.says("Found a ")
                + Ink::Thing.on(&key)
                + format!(". That makes {}.", counted(keys, &key))
        }
        Event::OpenedDoor { colour, keys, .. } => {
            let left = counted(keys, &coloured(map, *colour, "key"));
            Tone::Plain.says("The ")
                + Ink::Thing.on(coloured(map, *colour, "door"))
                + format!(" opens. {left} left.")
        }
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
        Event::Rested { steps, mana, .. } => {
            let steps = counted(steps, "step");
            Tone::Plain.says(format!("Rested for {steps}. Mana is back to "))
                + Ink::Mana.on(mana)
                + "."
        }
        Event::Met { .. } => Tone::Plain.says("Someone is waiting here."),
        Event::TookStairs { to, .. } => {
            Tone::Plain.says("Took the stairs to ") + Ink::Thing.on(floor_name(map, to.floor)) + "."
        }
        Event::Spiked { damage, left, .. } => hurt("The spikes take", *damage, *left),
        Event::Gazed {
            by, damage, left, ..
        } => match by.len() {
            1 => hurt("A gaze takes", *damage, *left),
            many => hurt(&format!("{many} gazes take"), *damage, *left),
        },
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
            Tone::Good.says("Took ") + in_gold(*amount) + format!(". That makes {gold}.")
        }
        Event::Became { enemy, .. } => {
            let name = Name::new(&enemy.name);
            let (rises, health) = (name.verb("rise"), enemy.health());
            Tone::Notice.says("But ")
                + Ink::Foe.on(name)
                + format!(" {rises} in its place, with {health} health.")
        }
        Event::Bought { price, gold, .. } => {
            Tone::Plain.says("Paid ") + in_gold(*price) + format!(", which leaves {gold}.")
        }
        Event::GatewayUnsealed => Tone::Good.says("The gateway is unsealed."),
        Event::Yielded { .. } => Tone::Bad.says("Gave up a life."),
        Event::OutOfLives { .. } => Tone::Bad.says("No spawn point is left. Game over."),
        Event::Won { .. } => Tone::Good.says("Through the gateway! The level is won."),
    };
    Some(line.into())
}

fn fought(fight: &fight::Telling) -> Passage {
    Passage::Fight(Box::new(Account {
        headline: fight_summary::headline(fight),
        blows: fight_summary::blows(fight),
        in_full: fight.lines(),
    }))
}

fn hurt(what_takes: &str, damage: Points, left: Points) -> Line {
    Tone::Bad.says(format!("{what_takes} "))
        + Ink::Harm.on(format!("{damage} health"))
        + format!(", which leaves {left}.")
}

fn in_gold(amount: Points) -> Line {
    Ink::Gold.on(format!("{amount} gold"))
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
    Tone::Plain.says("Pulled the ")
        + Ink::Thing.on(format!("{} lever", colour.name()))
        + format!(". {result}.")
}

fn swapped(learned: &Spell, left: Option<&Spell>) -> Line {
    let mut line = Tone::Good.says("Learned ") + Ink::Mana.on(thing(&learned.in_full())) + ".";
    if let Some(left) = left {
        line += format!(" {} stays on the floor.", capitalise(&left.name));
    }
    line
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
    let found = |tone: Tone| tone.says(format!("{verb} ")) + Ink::Thing.on(&name) + ". ";
    match (result, treasure) {
        (PickupResult::Drunk(gained), Treasure::Health(_)) => {
            potion(verb, ("Health", Ink::Gain), gained, hero.health())
        }
        (PickupResult::Drunk(gained), _) => potion(verb, ("Mana", Ink::Mana), gained, hero.mana()),
        (PickupResult::Taken, _) => found(Tone::Good) + once_taken(treasure, hero, purse),
        (PickupResult::Discarded, Treasure::Whetstone(_)) => {
            found(Tone::Plain) + "There is no weapon to sharpen."
        }
        (PickupResult::Discarded, Treasure::Tome(_)) => {
            found(Tone::Plain) + "There is no spell to strengthen."
        }
        (PickupResult::Discarded, _) => found(Tone::Plain) + "No better than yours: thrown away.",
        (PickupResult::LeftLying, _) => {
            found(Tone::Notice) + "It lies there: swap on that tile to take it."
        }
    }
}

/// What taking `treasure` has done for him.
fn once_taken(treasure: &Treasure, hero: &Hero, purse: Purse) -> Line {
    let own = &hero.fighter;
    let now = |words: &str, number: Line| Tone::Plain.says(words) + " " + number + ".";
    match treasure {
        Treasure::Weapon(_) => Tone::Plain.says("Equipped."),
        Treasure::Armour(_) => Tone::Plain.says("Worn."),
        Treasure::Spell(_) => Tone::Plain.says("Learned."),
        Treasure::Whetstone(_) => now("The weapon now deals", Ink::Gain.on(hero.melee())),
        Treasure::Tome(_) => {
            let damage = own.spell.as_ref().map_or(Points::ZERO, Spell::damage);
            now("The spell now deals", Ink::Gain.on(damage))
        }
        Treasure::Plating(_) => now("Armour is now", Ink::Gain.on(own.armour)),
        Treasure::Charm(_) => now("Ward is now", Ink::Gain.on(own.ward)),
        Treasure::Heart(_) => now("Health is now", Ink::Gain.on(own.health)),
        Treasure::Key { colour, .. } => now("That makes", Ink::Gain.on(purse.keys[*colour])),
        Treasure::Gold(_) => now("That makes", Ink::Gold.on(purse.gold)),
        Treasure::Health(_) | Treasure::Mana(_) | Treasure::Prize(_) => Tone::Plain.says("Kept."),
    }
}

fn potion(verb: &str, (pool, ink): (&str, Ink), gained: Points, now: Points) -> Line {
    let found =
        Tone::Plain.says(format!("{verb} a ")) + ink.on(format!("{} potion", pool.to_lowercase()));
    if gained.is_zero() {
        found + format!(". {pool} is already full.")
    } else {
        Tone::Good.of(found)
            + format!(". {pool} rises by ")
            + ink.on(gained)
            + format!(", to {now}.")
    }
}
