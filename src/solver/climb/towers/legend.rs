//! What a tower is made of: its hero, and a glyph for each thing as it is first needed.

use crate::rules::crawl::{Colour, Direction};
use crate::rules::dice::Dice;

/// Those that are neither built in nor potions.
const GLYPHS: &str = "abcdefghijklmnoqrstuvwxyzFIJLMNOQUVWXYZ0123456789!?$%&";
/// The enemies change this many times on the way up, at most.
const TIERS: u8 = 4;
const FIRST_DAMAGE: u32 = 14;
/// About what a floor adds to the hero's damage, and to his armour.
const GROWTH: u32 = 2;
pub const PRICES: [u32; 8] = [20, 30, 40, 60, 80, 110, 140, 180];
pub const SMALL_POTION: char = 'p';
pub const LARGE_POTION: char = 'P';
/// How many small potions a large one is worth.
pub const LARGE: u32 = 3;

/// The rules that a tower uses, on top of floors, enemies, and doors of three colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// No more than those.
    Keys,
    /// Gold, and shops to spend it in.
    Shops,
    /// Levers, guards and slopes.
    Gates,
    /// Spikes, gazes, auras, stages and the other traits.
    Perils,
    /// Water, and a spell whose mana does not come back.
    Spells,
    /// Potions that can be wasted, hearts, and gear that replaces.
    Gear,
    /// All of these at once.
    Everything,
}

impl Flavour {
    /// Every flavour.
    pub const ALL: [Self; 7] = [
        Self::Keys,
        Self::Shops,
        Self::Gates,
        Self::Perils,
        Self::Spells,
        Self::Gear,
        Self::Everything,
    ];

    pub(super) fn has(self, other: Self) -> bool {
        self == other || self == Self::Everything
    }
}

/// A kind of enemy.
#[derive(Clone, Copy)]
pub struct Monster {
    pub glyph: char,
    pub stages: usize,
    /// For all its stages.
    pub gold: u32,
}

/// The enemies of a few floors.
#[derive(Clone, Copy)]
pub struct Tier {
    pub common: [Monster; 3],
    pub guard: Monster,
    /// How much the hero is expected to have grown by then.
    growth: u32,
}

/// The definitions so far.
pub struct Legend {
    flavour: Flavour,
    /// Each with its section.
    entries: Vec<(&'static str, String)>,
}

impl Legend {
    pub fn new(flavour: Flavour) -> Self {
        Self {
            flavour,
            entries: Vec::new(),
        }
    }

    pub fn text(&self, health: u32, potion: u32) -> String {
        let spell = if self.flavour.has(Flavour::Spells) {
            "{ damage = 24, mana_cost = 10, cast_range = 5 }"
        } else {
            "'none'"
        };
        let overheal = !self.flavour.has(Flavour::Gear);
        let mut lines = vec![format!(
            "hero = {{ health = {health}, mana = 100, mana_regeneration_rate = 0, \
             weapon = {{ damage = {FIRST_DAMAGE} }}, spell = {spell}, overheal = {overheal} }}"
        )];
        for (glyph, amount) in [(SMALL_POTION, potion), (LARGE_POTION, LARGE * potion)] {
            lines.push(format!(
                "treasures.{glyph} = {{ kind = 'health', amount = {amount} }}"
            ));
        }
        for ((section, keys), glyph) in self.entries.iter().zip(GLYPHS.chars()) {
            lines.push(format!("{section}.'{glyph}' = {{ {keys} }}"));
        }
        lines.join("\n") + "\n"
    }

    fn glyph(&mut self, section: &'static str, keys: String) -> char {
        let entry = (section, keys);
        let place = self.entries.iter().position(|known| *known == entry);
        let place = place.unwrap_or_else(|| {
            self.entries.push(entry);
            self.entries.len() - 1
        });
        GLYPHS.chars().nth(place).expect("there are glyphs enough")
    }

    pub fn treasure(&mut self, kind: &str, amount: u32) -> char {
        self.glyph("treasures", format!("kind = '{kind}', amount = {amount}"))
    }

    pub fn key(&mut self, colour: Colour) -> char {
        self.glyph(
            "treasures",
            format!("kind = 'key', colour = '{}'", colour.name()),
        )
    }

    /// A little better than what he is likely to have by then.
    pub fn weapon(&mut self, tier: &Tier) -> char {
        let damage = FIRST_DAMAGE + tier.growth + 2 * GROWTH;
        self.glyph("treasures", format!("kind = 'weapon', damage = {damage}"))
    }

    pub fn armour(&mut self, tier: &Tier) -> char {
        self.treasure("armour", tier.growth + 2 * GROWTH)
    }

    pub fn door(&mut self, colour: Colour) -> char {
        self.glyph(
            "tiles",
            format!("kind = 'door', colour = '{}'", colour.name()),
        )
    }

    pub fn lever(&mut self, colour: Colour) -> char {
        self.glyph(
            "tiles",
            format!("kind = 'lever', colour = '{}'", colour.name()),
        )
    }

    pub fn gate(&mut self, colour: Colour, open: bool) -> char {
        self.glyph(
            "tiles",
            format!("kind = 'gate', colour = '{}', open = {open}", colour.name()),
        )
    }

    pub fn guarded_gate(&mut self, guard: Monster) -> char {
        self.glyph(
            "tiles",
            format!("kind = 'gate', guards = '{}'", guard.glyph),
        )
    }

    pub fn slope(&mut self, towards: Direction) -> char {
        let towards = format!("{towards:?}").to_lowercase();
        self.glyph("tiles", format!("kind = 'slope', towards = '{towards}'"))
    }

    /// Its first two wares are always of use.
    pub fn shop(&mut self) -> char {
        let wares = "{ kind = 'whetstone', amount = 1 }, { kind = 'plating', amount = 1 }, \
                     { kind = 'health', amount = 150 }, { kind = 'key' }";
        self.glyph("shops", format!("prices = {PRICES:?}, wares = [{wares}]"))
    }

    /// The enemies of each of `floors`, and of one more.
    pub fn tiers(&mut self, floors: u8, dice: &mut Dice) -> Vec<Tier> {
        let height = floors.div_ceil(TIERS);
        let mut tiers: Vec<Tier> = Vec::new();
        for floor in 0..=floors {
            let growth = GROWTH * u32::from(floor);
            tiers.push(match tiers.last() {
                Some(&below) if floor % height != 0 || floor == floors => below,
                _ => {
                    let weakest = self.monster(growth, 2, None, dice);
                    let [middling, strongest] =
                        [3, 5].map(|might| self.monster(growth, might, Some(weakest), dice));
                    Tier {
                        common: [weakest, middling, strongest],
                        guard: self.monster(growth, 4, None, dice),
                        growth,
                    }
                }
            });
        }
        tiers
    }

    pub fn boss(&mut self, tier: &Tier, dice: &mut Dice) -> char {
        let numbers = numbers(tier.growth + GROWTH, 10, dice);
        self.glyph("enemies", format!("{numbers}, boss = true"))
    }

    /// It may turn into a `lesser` one.
    fn monster(
        &mut self,
        growth: u32,
        might: u32,
        lesser: Option<Monster>,
        dice: &mut Dice,
    ) -> Monster {
        let mut keys = format!("{}, gold = {might}", numbers(growth, might, dice));
        let mut next_stage = None;
        if self.flavour.has(Flavour::Perils) {
            let peril = match (dice.index(9), lesser) {
                (0 | 1, _) => format!("gaze = {{ damage = {}, range = 3 }}", 5 + growth),
                (2, _) => "aura = { damage = 5, armour = 1, range = 6 }".into(),
                (3, _) => "strikes = 2".into(),
                (4, _) => "pierces = true".into(),
                (5, _) => "mends = 2".into(),
                (6 | 7, Some(lesser)) => {
                    next_stage = Some(lesser);
                    format!("becomes = '{}'", lesser.glyph)
                }
                _ => "quick = true".into(),
            };
            keys = format!("{keys}, {peril}");
        }
        Monster {
            glyph: self.glyph("enemies", keys),
            stages: 1 + next_stage.map_or(0, |next| next.stages),
            gold: might + next_stage.map_or(0, |next| next.gold),
        }
    }
}

/// Of an enemy that takes about `might` blows from a hero who has grown by `growth`.
fn numbers(growth: u32, might: u32, dice: &mut Dice) -> String {
    let his_damage = FIRST_DAMAGE + growth;
    let armour = his_damage * dice.between(10, 50) / 100;
    let health = (his_damage - armour) * might + dice.roll(his_damage);
    let damage = growth + growth / 2 + 3 * might + dice.between(4, 14);
    format!("health = {health}, mana = 0, damage = {damage}, armour = {armour}")
}
