//! Reading the fighters, skills and items of party battles.

use super::art::{appearance_by_key, read_appearance};
use super::fields::{NameKind, Table, Value};
use super::names::name_from_key;
use super::schema::{AIMS, FIGHTER, Form, ITEM, MOST_EFFECTS, MOST_SKILLS, SKILL};
use super::{Catalog, LARGEST_NUMBER};
use crate::rules::battle::{Ability, Aim, Amount, Effect, Fighter, MAX_PER_SIDE, Profile};
use crate::rules::points::Points;
use crate::rules::{Appearance, Text};

/// A fighter at level 1. Its skills are places in their catalog, so that changing a skill changes
/// it for everyone.
#[derive(Clone, Debug)]
pub struct FighterEntry {
    pub profile: Profile,
    skills: Vec<usize>,
    pub appearance: Appearance,
}

/// All that party battles are made from. The lists hold places in `fighters`.
#[derive(Clone, Debug, Default)]
pub struct PartyData {
    pub(super) skills: Catalog<Ability>,
    pub items: Catalog<Ability>,
    pub fighters: Catalog<FighterEntry>,
    /// Who a bare `A` can be, and the allies of the classic battle.
    pub recruits: Vec<usize>,
    pub recruit_level: u32,
    /// Who a bare `B` is.
    pub band: Vec<usize>,
    pub band_level: u32,
    pub classic_band: Vec<usize>,
    pub hero_level: u32,
    pub hero_initiative: u32,
}

impl PartyData {
    pub fn fighter(&self, place: usize, level: u32) -> Fighter {
        let FighterEntry {
            profile, skills, ..
        } = &self.fighters[place];
        let skills = skills.iter().map(|&skill| self.skills[skill].clone());
        Fighter::new(Profile {
            skills: skills.collect(),
            ..profile.at_level(level)
        })
    }

    pub fn side(&self, places: &[usize], level: u32) -> Vec<Fighter> {
        let fighters = places.iter().map(|&place| self.fighter(place, level));
        fighters.collect()
    }

    /// The name and looks of each of `side`, which was made from `places`.
    pub fn appearances(&self, side: &[Fighter], places: &[usize]) -> Vec<(Text, Appearance)> {
        let names = side.iter().map(|fighter| fighter.profile.name.clone());
        let looks = places.iter().map(|&place| &self.fighters[place].appearance);
        names.zip(looks.cloned()).collect()
    }

    pub fn read_side(&self, members: Value) -> Option<Vec<usize>> {
        members.list_of(1..=MAX_PER_SIDE, |member| {
            member.among(&self.fighters, NameKind::Fighter)
        })
    }

    pub fn read_skills(&mut self, entries: Vec<Value>) {
        read_abilities(&mut self.skills, &SKILL, entries, |table, skill| {
            table.set("mana", &mut skill.mana, Value::points)
        });
    }

    pub fn read_items(&mut self, entries: Vec<Value>) {
        read_abilities(&mut self.items, &ITEM, entries, |_, _| ());
    }

    pub fn read_fighters(&mut self, entries: Vec<Value>) {
        for entry in entries {
            let read = |table: &mut Table| Some(self.read_fighter(entry.key, table));
            if let Some(fighter) = entry.table_of(&FIGHTER, read) {
                let name = fighter.profile.name.clone();
                self.fighters.put(entry.key, &name, fighter);
            }
        }
    }

    pub fn read_defaults(&mut self, section: Value) {
        section.table(|table| {
            if let Some(side) = table.read("recruits", |side| self.read_side(side)) {
                self.recruits = side;
            }
            if let Some(side) = table.read("band", |side| self.read_side(side)) {
                self.band = side;
            }
            if let Some(side) = table.read("classic_band", |side| self.read_side(side)) {
                self.classic_band = side;
            }
            table.set("recruit_level", &mut self.recruit_level, Value::positive);
            table.set("band_level", &mut self.band_level, Value::positive);
            table.set("hero_level", &mut self.hero_level, Value::positive);
            table.set("hero_initiative", &mut self.hero_initiative, Value::count);
            Some(())
        });
    }

    fn read_fighter(&self, key: &str, table: &mut Table) -> FighterEntry {
        let known = self.fighters.get(key);
        let start = match table.get("like") {
            Some(like) => {
                let place = like.among(&self.fighters, NameKind::Fighter);
                place.map(|place| &self.fighters[place])
            }
            None if known.is_some() => known,
            None => {
                table.need("health");
                None
            }
        };
        let FighterEntry {
            mut profile,
            mut skills,
            appearance,
        } = start.cloned().unwrap_or_else(|| blank_fighter(key));
        profile.name = match known {
            Some(known) => known.profile.name.clone(),
            None => name_from_key(key),
        };
        table.set("name", &mut profile.name, Value::name);
        table.set("health", &mut profile.health, Value::health);
        table.set("mana", &mut profile.mana, Value::points);
        table.set("armour", &mut profile.armour, Value::points);
        table.set("damage", &mut profile.damage, Value::points);
        table.set("initiative", &mut profile.initiative, |value| {
            value.within(0..=1_000)
        });
        table.set("crits", &mut profile.crits, Value::flag);
        table.set("rests_fully", &mut profile.rests_fully, Value::flag);
        table.set("attack_chance", &mut profile.attack_chance, |value| {
            value.within(0..=100)
        });
        table.set("skills", &mut skills, |list| {
            list.list_of(0..=MOST_SKILLS, |skill| {
                skill.among(&self.skills, NameKind::Skill)
            })
        });
        FighterEntry {
            profile,
            skills,
            appearance: read_appearance(table, &appearance),
        }
    }
}

fn blank_fighter(key: &str) -> FighterEntry {
    let profile = Profile {
        name: "".into(),
        level: 1,
        health: 1.into(),
        mana: Points::ZERO,
        armour: Points::ZERO,
        damage: Points::ZERO,
        initiative: 0,
        crits: false,
        rests_fully: false,
        attack_chance: 10,
        skills: Vec::new(),
    };
    FighterEntry {
        appearance: appearance_by_key(key),
        profile,
        skills: Vec::new(),
    }
}

/// `read_cost` reads the keys that only a skill, or only an item, has.
fn read_abilities(
    catalog: &mut Catalog<Ability>,
    form: &'static Form,
    entries: Vec<Value>,
    read_cost: fn(&mut Table, &mut Ability),
) {
    for entry in entries {
        let ability = entry.table_of(form, |table| {
            let mut ability = match catalog.get(entry.key) {
                Some(known) => known.clone(),
                None => {
                    table.need_all(&["target", "effects"]);
                    blank_ability(entry.key)
                }
            };
            read_ability(table, &mut ability);
            read_cost(table, &mut ability);
            Some(ability)
        });
        if let Some(ability) = ability {
            let name = ability.name.clone();
            catalog.put(entry.key, &name, ability);
        }
    }
}

fn blank_ability(key: &str) -> Ability {
    Ability {
        name: name_from_key(key),
        mana: Points::ZERO,
        aim: Aim::Enemy,
        fails_one_in: 0,
        effects: Vec::new(),
    }
}

fn read_ability(table: &mut Table, ability: &mut Ability) {
    table.set("name", &mut ability.name, Value::name);
    table.set("target", &mut ability.aim, |aim| aim.one_of(AIMS));
    table.set("fails_one_in", &mut ability.fails_one_in, Value::count);
    table.set("effects", &mut ability.effects, |list| {
        list.list_of(1..=MOST_EFFECTS, |effect| effect.table(read_effect))
    });
}

fn read_effect(table: &mut Table) -> Option<Effect> {
    type Reader = fn(&mut Table) -> Option<Effect>;
    const KINDS: &[(&str, Reader)] = &[
        ("damage", read_damage),
        ("heal", |table| Some(Effect::Heal(read_amount(table)))),
        ("poison", read_poison),
        ("cure", |_| Some(Effect::Cure)),
        ("buff", |_| Some(Effect::Buff)),
    ];
    let read = table.kind(KINDS)?;
    read(table)
}

fn read_damage(table: &mut Table) -> Option<Effect> {
    Some(Effect::Damage {
        amount: read_amount(table),
        piercing: table.read("piercing", Value::flag).unwrap_or(false),
    })
}

fn read_poison(table: &mut Table) -> Option<Effect> {
    let damage = table.need("amount").and_then(Value::points);
    let least_turns = table.need("turns").and_then(Value::positive);
    let allowed = least_turns.unwrap_or(1)..=LARGEST_NUMBER;
    let most_turns = table.read("most_turns", |most| most.within(allowed));
    Some(Effect::Poison {
        damage: damage?,
        least_turns: least_turns?,
        most_turns: most_turns.or(least_turns)?,
    })
}

fn read_amount(table: &mut Table) -> Amount {
    Amount {
        fixed: table.read("amount", Value::points).unwrap_or_default(),
        percent_of_damage: table.read("percent_of_damage", Value::count).unwrap_or(0),
        sides: table.read("die", Value::count).unwrap_or(0),
        times: table.read("times", Value::count).unwrap_or(1),
    }
}
