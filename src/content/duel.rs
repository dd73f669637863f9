//! Reading the classes and actions of duels.

use std::sync::Arc;

use super::Catalog;
use super::art::{appearance_by_key, read_appearance};
use super::fields::{NameKind, Table, Value};
use super::names::name_from_key;
use crate::rules::Appearance;
use crate::rules::duel::{Action, Class, Effect, LENGTH, MOST_ENERGY, Mark, MarkKind, Whom};
use crate::rules::points::Points;

/// These keep a queue short enough to show, and to plan quickly.
const MOST_ACTIONS: usize = 24;
const MOST_EFFECTS: usize = 8;

/// A class without its actions, and the places of its own among them.
#[derive(Clone, Debug)]
pub struct ClassEntry {
    class: Class,
    own_actions: Vec<usize>,
    /// Whether the hero of a level may pick it, if the data says.
    pub playable: Option<bool>,
    pub appearance: Appearance,
}

/// All that duels are made from. Actions are given by their places in the catalog, so that
/// changing one changes it for every class.
#[derive(Clone, Debug, Default)]
pub struct DuelData {
    pub(super) actions: Catalog<Action>,
    pub classes: Catalog<ClassEntry>,
    common_actions: Vec<usize>,
    /// The class of a bare `R`.
    pub rival: usize,
}

impl DuelData {
    /// Each class with the common actions and then its own.
    pub fn all_classes(&self) -> Arc<[Class]> {
        let whole = |(class, entry): (usize, &ClassEntry)| {
            let actions = self
                .actions_of(class)
                .map(|place| self.actions[place].clone());
            Class {
                actions: actions.collect(),
                ..entry.class.clone()
            }
        };
        self.classes.values().enumerate().map(whole).collect()
    }

    /// The places in the catalog of a class's actions, in the order of its own list.
    pub(super) fn actions_of(&self, class: usize) -> impl Iterator<Item = usize> {
        let own = &self.classes[class].own_actions;
        self.common_actions.iter().chain(own).copied()
    }

    pub fn read_actions(&mut self, entries: Vec<Value>) {
        for entry in entries {
            if let Some(action) = entry.table(|table| Some(self.read_action(entry.key, table))) {
                let name = action.name.clone();
                self.actions.put(entry.key, &name, action);
            }
        }
    }

    pub fn read_classes(&mut self, entries: Vec<Value>) {
        for entry in entries {
            if let Some(read) = entry.table(|table| Some(self.read_class(entry.key, table))) {
                let name = read.class.name.clone();
                self.classes.put(entry.key, &name, read);
            }
        }
    }

    pub fn read_defaults(&mut self, section: Value) {
        section.table(|table| {
            let common = table.read("common_actions", |list| self.read_action_names(list));
            if let Some(common) = common {
                self.common_actions = common;
            }
            table.set("rival", &mut self.rival, |class| {
                class.among(&self.classes, NameKind::Class)
            });
            Some(())
        });
    }

    fn read_action(&self, key: &str, table: &mut Table) -> Action {
        let mut action = match self.actions.get(key) {
            Some(known) => known.clone(),
            None => {
                table.need_all(&["cost", "priority", "effects"]);
                blank_action(key)
            }
        };
        table.set("name", &mut action.name, Value::name);
        table.set("cost", &mut action.cost, read_energy);
        table.set("priority", &mut action.priority, Value::count);
        table.set("effects", &mut action.effects, |list| {
            list.list_of(1..=MOST_EFFECTS, |effect| effect.table(read_effect))
        });
        action
    }

    fn read_class(&self, key: &str, table: &mut Table) -> ClassEntry {
        let mut entry = match self.classes.get(key) {
            Some(known) => known.clone(),
            None => {
                table.need_all(&["health", "damage", "energy"]);
                blank_class(key)
            }
        };
        entry.appearance = read_appearance(table, &entry.appearance);
        entry.playable = table.read("playable", Value::flag).or(entry.playable);
        let class = &mut entry.class;
        table.set("name", &mut class.name, Value::name);
        table.set("description", &mut class.description, Value::text);
        table.set("health", &mut class.health, Value::health);
        table.set("damage", &mut class.damage, Value::points);
        table.set("defence", &mut class.defence, Value::points);
        table.set("energy", &mut class.energy, read_energy);
        table.set("actions", &mut entry.own_actions, |list| {
            self.read_action_names(list)
        });
        entry
    }

    fn read_action_names(&self, list: Value) -> Option<Vec<usize>> {
        list.list_of(0..=MOST_ACTIONS, |action| {
            action.among(&self.actions, NameKind::Action)
        })
    }
}

fn blank_action(key: &str) -> Action {
    Action {
        name: name_from_key(key),
        cost: 1,
        priority: 0,
        effects: Vec::new(),
    }
}

fn blank_class(key: &str) -> ClassEntry {
    let class = Class {
        name: name_from_key(key),
        description: "".into(),
        health: 1.into(),
        damage: Points::ZERO,
        defence: Points::ZERO,
        energy: 1,
        actions: Vec::new(),
    };
    ClassEntry {
        appearance: appearance_by_key(key),
        class,
        own_actions: Vec::new(),
        playable: None,
    }
}

fn read_energy(value: Value) -> Option<u32> {
    value.within(1..=MOST_ENERGY)
}

#[derive(Clone, Copy)]
enum Kind {
    Move,
    Attack,
    Heal,
    Mark(MarkKind, Whom),
    Undo,
}

/// Each mark with whom it falls on unless the file says otherwise.
#[rustfmt::skip]
const KINDS: &[(&str, Kind)] = &[
    ("move", Kind::Move),
    ("attack", Kind::Attack),
    ("heal", Kind::Heal),
    ("mending", Kind::Mark(MarkKind::Mending, Whom::Oneself)),
    ("poison", Kind::Mark(MarkKind::Poison, Whom::Opponent)),
    ("damage_up", Kind::Mark(MarkKind::DamageUp, Whom::Oneself)),
    ("damage_down", Kind::Mark(MarkKind::DamageDown, Whom::Opponent)),
    ("defence_up", Kind::Mark(MarkKind::DefenceUp, Whom::Oneself)),
    ("defence_down", Kind::Mark(MarkKind::DefenceDown, Whom::Opponent)),
    ("undo", Kind::Undo),
];

fn read_effect(table: &mut Table) -> Option<Effect> {
    let Some(kind) = table.need("kind").and_then(|kind| kind.one_of(KINDS)) else {
        table.allow(&[
            "on", "reach", "tiles", "percents", "piercing", "amount", "times",
        ]);
        return None;
    };
    match kind {
        Kind::Move => read_move(table),
        Kind::Attack => read_attack(table),
        Kind::Heal => table.need("amount")?.points().map(Effect::Heal),
        Kind::Mark(kind, usual) => read_mark(table, kind, usual),
        Kind::Undo => Some(Effect::Undo),
    }
}

fn read_move(table: &mut Table) -> Option<Effect> {
    Some(Effect::Move {
        whom: read_whom(table).unwrap_or(Whom::Oneself),
        reach: read_reach(table),
        tiles: table.need("tiles")?.signed()?,
    })
}

fn read_attack(table: &mut Table) -> Option<Effect> {
    let distances = 1..=LENGTH as usize - 1;
    Some(Effect::Attack {
        piercing: table.read("piercing", Value::flag).unwrap_or(false),
        percents: table.need("percents")?.list_of(distances, Value::count)?,
    })
}

fn read_mark(table: &mut Table, kind: MarkKind, usual: Whom) -> Option<Effect> {
    let whom = read_whom(table).unwrap_or(usual);
    let times = table.need("times").and_then(Value::count);
    let reach = read_reach(table);
    let amount = table.need("amount").and_then(Value::points);
    let mark = Mark {
        kind,
        amount: amount?,
        times: times?,
    };
    Some(Effect::Mark { whom, reach, mark })
}

fn read_whom(table: &mut Table) -> Option<Whom> {
    let choices = [("self", Whom::Oneself), ("opponent", Whom::Opponent)];
    table.get("on")?.one_of(&choices)
}

fn read_reach(table: &mut Table) -> u32 {
    table.read("reach", Value::count).unwrap_or(LENGTH as u32)
}
