//! Reading the numbers that the floor generator works from.

use super::fields::{Table, Value};
use crate::rules::Text;

/// What endless floors are made from. Chances and growth are in percent; growth is for each floor
/// below the first.
#[derive(Clone, Debug, Default)]
pub struct EndlessData {
    pub growth: u32,
    pub health_growth: u32,
    pub enemy_growth: u32,
    pub guard_chance: u32,
    pub guard_chance_growth: u32,
    pub chest_chance: u32,
    pub encounter_chance: u32,
    /// In percent of the hero's health.
    pub potions: Vec<u32>,
    /// How much better than the floor's usual a found weapon or spell is, and the same for a vault's.
    pub find: u32,
    pub vault_find: u32,
    /// In percent of the floor's usual weapon.
    pub armour: u32,
    /// Bestiary entries, each with the first floor that it appears on.
    pub roster: Vec<(Text, u32)>,
    pub weapons: Vec<Text>,
    pub spells: Vec<Text>,
    pub places: Vec<Text>,
    scenery: Vec<ThemedPlaces>,
}

#[derive(Clone, Debug)]
struct ThemedPlaces {
    theme: Text,
    places: Vec<Text>,
}

impl EndlessData {
    pub fn theme_of(&self, place: &Text) -> Option<&Text> {
        let found = self.scenery.iter().find(|row| row.places.contains(place));
        found.map(|row| &row.theme)
    }

    pub fn read(&mut self, section: Value) {
        section.table(|table| {
            self.read_percents(table);
            self.read_names(table);
            table.set("roster", &mut self.roster, read_roster);
            table.set("scenery", &mut self.scenery, |list| {
                list.list(|row| row.table(read_themed_places))
            });
            Some(())
        });
    }

    fn read_percents(&mut self, table: &mut Table) {
        let percents = [
            ("growth", &mut self.growth),
            ("health_growth", &mut self.health_growth),
            ("enemy_growth", &mut self.enemy_growth),
            ("guard_chance", &mut self.guard_chance),
            ("guard_chance_growth", &mut self.guard_chance_growth),
            ("chest_chance", &mut self.chest_chance),
            ("encounter_chance", &mut self.encounter_chance),
            ("find", &mut self.find),
            ("vault_find", &mut self.vault_find),
            ("armour", &mut self.armour),
        ];
        for (key, field) in percents {
            table.set(key, field, |value| value.within(0..=100));
        }
        table.set("potions", &mut self.potions, |list| {
            list.list_of(1..=8, |share| share.within(1..=100))
        });
    }

    fn read_names(&mut self, table: &mut Table) {
        let names = |list: Value| list.list_of(1..=100, Value::name);
        table.set("weapons", &mut self.weapons, names);
        table.set("spells", &mut self.spells, names);
        table.set("places", &mut self.places, names);
    }
}

fn read_roster(roster: Value) -> Option<Vec<(Text, u32)>> {
    let read_entry = |entry: Value| Some((entry.key.into(), entry.count()?));
    let entries = roster.entries()?;
    Some(entries.into_iter().filter_map(read_entry).collect())
}

fn read_themed_places(table: &mut Table) -> Option<ThemedPlaces> {
    let theme = table.need("theme").and_then(Value::text);
    let places = table.need("places")?.list(Value::name)?;
    Some(ThemedPlaces {
        theme: theme?,
        places,
    })
}
