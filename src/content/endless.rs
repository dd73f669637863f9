//! Reading the numbers that the floor generator works from.

use super::fields::Value;
use crate::rules::Text;

/// Chances and growth are in percent; growth is for each floor below the first.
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
}

impl EndlessData {
    pub fn read(&mut self, section: Value) {
        section.table(|table| {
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
            percents
                .into_iter()
                .for_each(|(key, field)| table.set(key, field, |value| value.within(0..=100)));
            table.set("potions", &mut self.potions, |list| {
                list.list_of(1..=8, |share| share.within(1..=100))
            });
            for (key, names) in [
                ("weapons", &mut self.weapons),
                ("spells", &mut self.spells),
                ("places", &mut self.places),
            ] {
                table.set(key, names, |list| list.list_of(1..=100, Value::name));
            }
            table.set("roster", &mut self.roster, |roster| {
                Some(
                    roster
                        .entries()?
                        .into_iter()
                        .filter_map(|entry| Some((entry.key.into(), entry.count()?)))
                        .collect(),
                )
            });
            Some(())
        });
    }
}
