//! The sprites of things that have not been given one.

use crate::rules::adventure::{EncounterKind, Prize};
use crate::rules::cards::{Environment, HeroKind, Kind, MinionKind};
use crate::rules::crawl::{ByColour, Colour, Direction, Opener, Stairs, Treasure};

pub const HERO: &str = "hero";
pub const ENEMY: &str = "python";
pub const FIGHTER: &str = "ally";
pub const CLASS: &str = "rival";
pub const GIFT: &str = "chest";
pub const SHOP: &str = "shop";

// In the order of `Colour::ALL`. Each colour has a shape of its own.
const KEYS: ByColour<&str> = ByColour(["yellow_key", "red_key", "blue_key", "green_key"]);
const DOORS: ByColour<&str> = ByColour(["yellow_door", "red_door", "blue_door", "green_door"]);
const GATES: ByColour<&str> = ByColour(["yellow_gate", "red_gate", "blue_gate", "green_gate"]);
const OPEN_GATES: ByColour<&str> = ByColour([
    "yellow_gate_open",
    "red_gate_open",
    "blue_gate_open",
    "green_gate_open",
]);
const LEVERS: ByColour<&str> = ByColour(["yellow_lever", "red_lever", "blue_lever", "green_lever"]);
const PULLED_LEVERS: ByColour<&str> = ByColour([
    "yellow_lever_pulled",
    "red_lever_pulled",
    "blue_lever_pulled",
    "green_lever_pulled",
]);

/// A thing that is drawn alike in every level of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Spawn,
    Gateway,
    /// While a boss lives.
    ShutGateway,
    Sign,
    Spikes,
    Chest,
    /// A spell that was left on the floor.
    LyingSpell,
    Key(Colour),
    Door(Colour),
    Gate {
        opener: Opener,
        open: bool,
    },
    Lever {
        colour: Colour,
        pulled: bool,
    },
    Stairs(Stairs),
    Slope(Direction),
    /// What is left of the fallen.
    Grave,
    Fireball,
    /// An enemy's spell in flight.
    Venom,
    /// Any other spell in flight.
    Bolt,
    Arrow,
    /// Where a blow lands.
    Spark,
    /// The stroke of a weapon.
    Slash,
    /// Where a spell lands.
    Burst,
    /// Where something has just died.
    Puff,
    /// Healing, or a find.
    Glint,
    Star,
    Medal,
}

impl Prop {
    pub(super) fn sprite(self) -> &'static str {
        match self {
            Self::Spawn => "spawn",
            Self::Gateway => "gateway",
            Self::ShutGateway => "gateway_shut",
            Self::Sign => "sign",
            Self::Spikes => "spikes",
            Self::Chest => "chest",
            Self::LyingSpell => "lying_spell",
            Self::Key(colour) => KEYS[colour],
            Self::Door(colour) => DOORS[colour],
            Self::Gate { opener, open } => match (opener, open) {
                (Opener::Lever(colour), false) => GATES[colour],
                (Opener::Lever(colour), true) => OPEN_GATES[colour],
                (Opener::Guards(_), false) => "guarded_gate",
                (Opener::Guards(_), true) => "guarded_gate_open",
            },
            Self::Lever { colour, pulled } if pulled => PULLED_LEVERS[colour],
            Self::Lever { colour, .. } => LEVERS[colour],
            Self::Stairs(Stairs::ToNextFloor) => "stairs_down",
            Self::Stairs(Stairs::ToFloorBefore) => "stairs_up",
            Self::Slope(Direction::Up) => "slope_up",
            Self::Slope(Direction::Down) => "slope_down",
            Self::Slope(Direction::Left) => "slope_left",
            Self::Slope(Direction::Right) => "slope_right",
            Self::Grave => "grave",
            Self::Fireball => "fireball",
            Self::Venom => "venom",
            Self::Bolt => "bolt",
            Self::Arrow => "arrow",
            Self::Spark => "spark",
            Self::Slash => "slash",
            Self::Burst => "burst",
            Self::Puff => "puff",
            Self::Glint => "glint",
            Self::Star => "star",
            Self::Medal => "medal",
        }
    }
}

/// `prizes` are those of its level.
pub fn of_treasure(treasure: &Treasure, prizes: &[Prize]) -> &'static str {
    match treasure {
        Treasure::Health(_) => "health",
        Treasure::Mana(_) => "mana",
        Treasure::Weapon(_) => "weapon",
        Treasure::Armour(_) => "armour",
        Treasure::Whetstone(_) => "whetstone",
        Treasure::Spell(_) => "spell",
        Treasure::Key { colour, .. } => KEYS[*colour],
        Treasure::Gold(_) => "gold",
        Treasure::Plating(_) => "plating",
        Treasure::Charm(_) => "charm",
        Treasure::Heart(_) => "heart",
        Treasure::Tome(_) => "tome",
        Treasure::Prize(id) => match prizes.get(id.0) {
            Some(Prize::Card(_)) => "card",
            Some(Prize::Item(_)) | None => "item",
        },
    }
}

pub fn of_encounter(kind: &EncounterKind) -> &'static str {
    match kind {
        EncounterKind::Ally(_) => FIGHTER,
        EncounterKind::Band(_) => "band",
        EncounterKind::Rival(_) => CLASS,
        EncounterKind::Table(_) => "table",
    }
}

pub fn of_card(kind: Kind) -> &'static str {
    match kind {
        Kind::Minion(MinionKind::Sentinel) => "sentinel",
        Kind::Minion(MinionKind::Berserker) => "berserker",
        Kind::Minion(MinionKind::Goliath) => "goliath",
        Kind::Minion(MinionKind::Warden) => "warden",
        Kind::Minion(MinionKind::Ripper) => "ripper",
        Kind::Minion(MinionKind::Miraj) => "miraj",
        Kind::Minion(MinionKind::CursedOne) => "cursed_one",
        Kind::Minion(MinionKind::Disciple) => "disciple",
        Kind::Environment(Environment::Firestorm) => "firestorm",
        Kind::Environment(Environment::Winterfell) => "winterfell",
        Kind::Environment(Environment::HeartHound) => "heart_hound",
    }
}

pub fn of_deck_hero(kind: HeroKind) -> &'static str {
    match kind {
        HeroKind::Royce => "royce",
        HeroKind::Thorina => "thorina",
        HeroKind::Mudface => "mudface",
        HeroKind::Kocioraw => "kocioraw",
    }
}
