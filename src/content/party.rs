//! Reading the fighters, skills and items of party battles.

use super::fields::{Table, Value, name_from_key};
use super::{Catalog, LARGEST_NUMBER};
use crate::rules::battle::{
    Ability, Aim, Amount, Effect, Fighter, MAX_PER_SIDE, Order, Profile, Setup,
};
use crate::rules::points::Points;

pub const ORDERS: &[(&str, Order)] = &[
    ("initiative", Order::Initiative),
    ("alternating", Order::Alternating),
    ("speed", Order::Speed),
];
const AIMS: &[(&str, Aim)] = &[
    ("enemy", Aim::Enemy),
    ("random_enemy", Aim::RandomEnemy),
    ("all_enemies", Aim::AllEnemies),
    ("ally", Aim::Ally),
    ("all_allies", Aim::AllAllies),
];
const MOST_SKILLS: usize = 8;
const MOST_EFFECTS: usize = 8;

/// A fighter at level 1. Skills are places on the shelf, so that changing a skill changes it for everyone.
#[derive(Clone, Debug)]
pub struct FighterEntry {
    pub profile: Profile,
    skills: Vec<usize>,
}

/// The lists hold places on the `fighters` shelf.
#[derive(Clone, Debug, Default)]
pub struct PartyData {
    skills: Catalog<Ability>,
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
        let FighterEntry { profile, skills } = &self.fighters[place];
        let skills = skills
            .iter()
            .map(|&skill| self.skills[skill].clone())
            .collect();
        Fighter::new(Profile {
            skills,
            ..profile.at_level(level)
        })
    }

    /// A battle by itself: everyone at level 1, with no escape or items.
    pub fn battle(&self, allies: &[usize], enemies: &[usize], order: Order) -> Setup {
        let side = |places: &[usize]| places.iter().map(|&place| self.fighter(place, 1)).collect();
        Setup {
            allies: side(allies),
            enemies: side(enemies),
            items: Vec::new(),
            order,
            may_escape: false,
        }
    }

    pub fn read_side(&self, members: Value) -> Option<Vec<usize>> {
        members.list_of(1..=MAX_PER_SIDE, |member| {
            member.among(&self.fighters, "fighter")
        })
    }

    pub fn read_skills(&mut self, entries: Vec<Value>) {
        read_abilities(&mut self.skills, entries, |table, skill| {
            table.set("mana", &mut skill.mana, Value::points)
        });
    }

    pub fn read_items(&mut self, entries: Vec<Value>) {
        read_abilities(&mut self.items, entries, |_, _| ());
    }

    pub fn read_fighters(&mut self, entries: Vec<Value>) {
        for entry in entries {
            if let Some(fighter) = entry.table(|table| Some(self.read_fighter(entry.key, table))) {
                self.fighters
                    .put(entry.key, &fighter.profile.name.clone(), fighter);
            }
        }
    }

    pub fn read_defaults(&mut self, section: Value) {
        section.table(|table| {
            let sides = ["recruits", "band", "classic_band"]
                .map(|key| table.read(key, |side| self.read_side(side)));
            for (field, side) in [&mut self.recruits, &mut self.band, &mut self.classic_band]
                .into_iter()
                .zip(sides)
            {
                *field = side.unwrap_or_else(|| field.clone());
            }
            table.set("recruit_level", &mut self.recruit_level, level);
            table.set("band_level", &mut self.band_level, level);
            table.set("hero_level", &mut self.hero_level, level);
            table.set("hero_initiative", &mut self.hero_initiative, Value::count);
            Some(())
        });
    }

    fn read_fighter(&self, key: &str, table: &mut Table) -> FighterEntry {
        let known = self.fighters.get(key);
        let like = table.get("like");
        let start = like
            .and_then(|like| like.among(&self.fighters, "fighter"))
            .map(|place| &self.fighters[place])
            .or(known);
        if start.is_none() && like.is_none() {
            table.need("health");
        }
        let FighterEntry {
            mut profile,
            mut skills,
        } = start.cloned().unwrap_or_else(blank_fighter);
        profile.name = known.map_or_else(|| name_from_key(key), |known| known.profile.name.clone());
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
            list.list_of(0..=MOST_SKILLS, |skill| skill.among(&self.skills, "skill"))
        });
        FighterEntry { profile, skills }
    }
}

pub fn level(value: Value) -> Option<u32> {
    value.within(1..=LARGEST_NUMBER)
}

fn blank_fighter() -> FighterEntry {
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
        profile,
        skills: Vec::new(),
    }
}

fn read_abilities(
    catalog: &mut Catalog<Ability>,
    entries: Vec<Value>,
    read_cost: fn(&mut Table, &mut Ability),
) {
    for entry in entries {
        let ability = entry.table(|table| {
            let mut ability = catalog.get(entry.key).cloned().unwrap_or_else(|| {
                table.need("target");
                table.need("effects");
                Ability {
                    name: name_from_key(entry.key),
                    mana: Points::ZERO,
                    aim: Aim::Enemy,
                    fails_one_in: 0,
                    effects: vec![],
                }
            });
            table.set("name", &mut ability.name, Value::name);
            read_cost(table, &mut ability);
            table.set("target", &mut ability.aim, |aim| aim.one_of(AIMS));
            table.set("fails_one_in", &mut ability.fails_one_in, Value::count);
            table.set("effects", &mut ability.effects, |list| {
                list.list_of(1..=MOST_EFFECTS, |effect| effect.table(read_effect))
            });
            Some(ability)
        });
        if let Some(ability) = ability {
            catalog.put(entry.key, &ability.name.clone(), ability);
        }
    }
}

fn read_effect(table: &mut Table) -> Option<Effect> {
    type Reader = fn(&mut Table) -> Option<Effect>;
    let kinds: &[(&str, Reader)] = &[
        ("damage", |table| {
            Some(Effect::Damage {
                amount: read_amount(table),
                piercing: table.read("piercing", Value::flag).unwrap_or(false),
            })
        }),
        ("heal", |table| Some(Effect::Heal(read_amount(table)))),
        ("poison", |table| {
            let damage = table.need("amount").and_then(Value::points);
            let least_turns = table.need("turns").and_then(level);
            let most_turns = table.read("most_turns", |most| {
                most.within(least_turns.unwrap_or(1)..=LARGEST_NUMBER)
            });
            Some(Effect::Poison {
                damage: damage?,
                least_turns: least_turns?,
                most_turns: most_turns.or(least_turns)?,
            })
        }),
        ("cure", |_| Some(Effect::Cure)),
        ("buff", |_| Some(Effect::Buff)),
    ];
    let Some(read) = table.need("kind").and_then(|kind| kind.one_of(kinds)) else {
        table.allow(&[
            "amount",
            "percent_of_damage",
            "die",
            "times",
            "piercing",
            "turns",
            "most_turns",
        ]);
        return None;
    };
    read(table)
}

fn read_amount(table: &mut Table) -> Amount {
    Amount {
        fixed: table.read("amount", Value::points).unwrap_or_default(),
        percent_of_damage: table.read("percent_of_damage", Value::count).unwrap_or(0),
        sides: table.read("die", Value::count).unwrap_or(0),
        times: table.read("times", Value::count).unwrap_or(1),
    }
}
