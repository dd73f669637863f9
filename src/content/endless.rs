//! Reading the numbers of endless mode.

use super::fields::{Table, Value};
use crate::rules::Text;
use crate::rules::points::Points;

/// Keys that saved runs and authors' files may still have.
const RETIRED: &[&str] = &[
    "enemy_growth",
    "guard_chance",
    "guard_chance_growth",
    "chest_chance",
    "potions",
    "vault_find",
    "armour",
    "places",
    "scenery",
];

/// The part of the generator's numbers that a run keeps its own copy of.
#[derive(Clone, Debug, Default)]
pub struct EndlessData {
    pub growth: Growth,
    /// In percent.
    pub encounter_chance: u32,
    /// The percent by which a weapon or spell that is won is better than the hero's.
    pub find: u32,
    pub weapons: Vec<Text>,
    pub spells: Vec<Text>,
    /// Bestiary entries, each with the first floor that it appears on.
    pub roster: Vec<(Text, u32)>,
}

/// What the usual hero gains with each floor below the first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Growth {
    /// In percent of his first weapon and spell.
    pub damage: u32,
    /// In percent of his first health.
    pub health: u32,
    pub armour: Points,
}

impl EndlessData {
    pub fn read(&mut self, section: Value) {
        let names = |list: Value| list.list_of(1..=100, Value::name);
        section.table(|table| {
            self.growth.read(table);
            table.set("encounter_chance", &mut self.encounter_chance, percent);
            table.set("find", &mut self.find, percent);
            table.set("weapons", &mut self.weapons, names);
            table.set("spells", &mut self.spells, names);
            table.set("roster", &mut self.roster, read_roster);
            for key in RETIRED {
                table.retire(key);
            }
            Some(())
        });
    }
}

impl Growth {
    pub fn read(&mut self, table: &mut Table) {
        table.set("growth", &mut self.damage, percent);
        table.set("health_growth", &mut self.health, percent);
        table.set("armour_growth", &mut self.armour, Value::points);
    }
}

fn percent(value: Value) -> Option<u32> {
    value.within(0..=100)
}

fn read_roster(roster: Value) -> Option<Vec<(Text, u32)>> {
    let read_entry = |entry: Value| Some((entry.key.into(), entry.count()?));
    let entries = roster.entries()?;
    Some(entries.into_iter().filter_map(read_entry).collect())
}
