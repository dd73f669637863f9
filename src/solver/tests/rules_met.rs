//! Which rules came into play in a win, to show that random levels really put each to use.

use std::collections::BTreeSet;

use crate::content::moves::Word;
use crate::rules::adventure::{self, Adventure, EncounterKind};
use crate::rules::crawl::{Colour, Command, Crawl, Event, Opener, Pos, Tile, Treasure};
use crate::solver::Solution;
use crate::solver::play_word;

pub const EVERY_RULE: [&str; 37] = [
    "stairs",
    "water",
    "spikes",
    "lever",
    "gate",
    "guards",
    "slope",
    "colour",
    "shop",
    "pay",
    "quick",
    "strikes",
    "pierces",
    "mends",
    "swims",
    "gaze",
    "aura",
    "becomes",
    "health",
    "mana",
    "weapon",
    "armour",
    "whetstone",
    "spell",
    "prize",
    "key",
    "gold",
    "plating",
    "charm",
    "heart",
    "tome",
    "overheal",
    "spare life",
    "rest",
    "free spell",
    "ally",
    "contest",
];

pub fn rules_met(start: &Adventure, solution: &Solution) -> BTreeSet<&'static str> {
    let mut adventure = start.clone();
    let mut met = BTreeSet::new();
    for word in &solution.moves {
        let Word::Crawl(command) = *word else {
            play_word(&mut adventure, *word);
            continue;
        };
        met.extend(in_a_fight(adventure.crawl(), command));
        if let Command::Step(towards) = command {
            met.extend(on_a_tile(&adventure, adventure.crawl().at().step(towards)));
        }
        for event in adventure.play(&adventure::Command::Crawl(command)).unwrap() {
            if let adventure::Event::Crawl(event) = event {
                met.extend(in_an_event(&event));
            } else if matches!(event, adventure::Event::Kept { .. }) {
                met.insert("prize");
            }
        }
        let health = adventure.crawl().hero().fighter.health;
        met.extend((health.now() > health.full()).then_some("overheal"));
    }
    met
}

fn in_a_fight(crawl: &Crawl, command: Command) -> Vec<&'static str> {
    let Some(target) = crawl.target(command) else {
        return Vec::new();
    };
    let traits = crawl.enemy(target.at).unwrap().traits;
    let spell = crawl.hero().fighter.spell.as_ref();
    let is_free = spell.is_some_and(|spell| spell.mana_cost.is_zero());
    let rules = [
        ("water", target.shore > 0),
        ("swims", target.shore > 0 && traits.swims),
        ("quick", traits.quick),
        ("strikes", traits.strikes > 1),
        ("pierces", traits.pierces),
        ("mends", !traits.mends.is_zero()),
        ("aura", crawl.auras_on(target.at).next().is_some()),
        ("free spell", target.distance > 0 && is_free),
    ];
    let met = rules.into_iter().filter(|&(_, is_met)| is_met);
    met.map(|(rule, _)| rule).collect()
}

fn on_a_tile(adventure: &Adventure, pos: Pos) -> Option<&'static str> {
    if let Some(encounter) = adventure.encounter_at(pos) {
        let is_an_ally = matches!(encounter.kind, EncounterKind::Ally(_));
        return Some(if is_an_ally { "ally" } else { "contest" });
    }
    Some(match adventure.crawl().tile(pos) {
        Tile::Stairs(_) => "stairs",
        Tile::Spikes(_) => "spikes",
        Tile::Lever(_) => "lever",
        Tile::Slope(_) => "slope",
        Tile::Door(colour) if colour != Colour::Yellow => "colour",
        Tile::Gate { opener, .. } => match opener {
            Opener::Lever(_) => "gate",
            Opener::Guards(_) => "guards",
        },
        _ => return None,
    })
}

fn in_an_event(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Bought { .. } => "shop",
        Event::Paid { .. } => "pay",
        Event::Gazed { .. } => "gaze",
        Event::Became { .. } => "becomes",
        Event::Spawned { .. } => "spare life",
        Event::Rested { .. } => "rest",
        Event::Found { treasure, .. } => match treasure {
            Treasure::Health(_) => "health",
            Treasure::Mana(_) => "mana",
            Treasure::Weapon(_) => "weapon",
            Treasure::Armour(_) => "armour",
            Treasure::Whetstone(_) => "whetstone",
            Treasure::Spell(_) => "spell",
            Treasure::Prize(_) => "prize",
            Treasure::Key { .. } => "key",
            Treasure::Gold(_) => "gold",
            Treasure::Plating(_) => "plating",
            Treasure::Charm(_) => "charm",
            Treasure::Heart(_) => "heart",
            Treasure::Tome(_) => "tome",
        },
        _ => return None,
    })
}
