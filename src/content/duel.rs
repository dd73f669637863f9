//! Reading the classes and actions of duels.

use std::sync::Arc;

use super::Catalog;
use super::fields::{Table, Value, name_from_key};
use crate::rules::duel::{Action, Class, Effect, LENGTH, Mark, MarkKind, Whom};
use crate::rules::points::Points;

/// These keep a queue short enough to show, and to plan quickly.
const MOST_ENERGY: u32 = 200;
const MOST_ACTIONS: usize = 24;
const MOST_EFFECTS: usize = 8;

/// The lists hold places on the `actions` shelf, so that changing an action changes it for every class.
#[derive(Clone, Debug, Default)]
pub struct DuelData {
    actions: Catalog<Action>,
    pub classes: Catalog<(Class, Vec<usize>)>,
    common: Vec<usize>,
    /// The class of a bare `R`.
    pub rival: usize,
}

impl DuelData {
    /// Each class with the common actions and then its own.
    pub fn all_classes(&self) -> Arc<[Class]> {
        let whole = |(class, own): &(Class, Vec<usize>)| {
            let actions = self
                .common
                .iter()
                .chain(own)
                .map(|&action| self.actions[action].clone())
                .collect();
            Class {
                actions,
                ..class.clone()
            }
        };
        self.classes.values().map(whole).collect()
    }

    pub fn read_actions(&mut self, entries: Vec<Value>) {
        for entry in entries {
            let action = entry.table(|table| {
                let mut action = self.actions.get(entry.key).cloned().unwrap_or_else(|| {
                    ["cost", "priority", "effects"]
                        .into_iter()
                        .for_each(|key| _ = table.need(key));
                    Action {
                        name: name_from_key(entry.key),
                        cost: 1,
                        priority: 0,
                        effects: Vec::new(),
                    }
                });
                table.set("name", &mut action.name, Value::name);
                table.set("cost", &mut action.cost, |cost| {
                    cost.within(1..=MOST_ENERGY)
                });
                table.set("priority", &mut action.priority, Value::count);
                table.set("effects", &mut action.effects, |list| {
                    list.list_of(1..=MOST_EFFECTS, |effect| effect.table(read_effect))
                });
                Some(action)
            });
            if let Some(action) = action {
                self.actions.put(entry.key, &action.name.clone(), action);
            }
        }
    }

    pub fn read_classes(&mut self, entries: Vec<Value>) {
        for entry in entries {
            let class = entry.table(|table| {
                let (mut class, mut own) =
                    self.classes.get(entry.key).cloned().unwrap_or_else(|| {
                        ["health", "damage", "energy"]
                            .into_iter()
                            .for_each(|key| _ = table.need(key));
                        let (name, zero) = (name_from_key(entry.key), Points::ZERO);
                        let blank = Class {
                            name,
                            description: "".into(),
                            health: 1.into(),
                            damage: zero,
                            defence: zero,
                            energy: 1,
                            actions: vec![],
                        };
                        (blank, Vec::new())
                    });
                table.set("name", &mut class.name, Value::name);
                table.set("description", &mut class.description, Value::text);
                table.set("health", &mut class.health, Value::health);
                table.set("damage", &mut class.damage, Value::points);
                table.set("defence", &mut class.defence, Value::points);
                table.set("energy", &mut class.energy, |energy| {
                    energy.within(1..=MOST_ENERGY)
                });
                table.set("actions", &mut own, |list| self.read_action_names(list));
                Some((class, own))
            });
            if let Some(class) = class {
                self.classes.put(entry.key, &class.0.name.clone(), class);
            }
        }
    }

    pub fn read_defaults(&mut self, section: Value) {
        section.table(|table| {
            let common = table.read("common_actions", |list| self.read_action_names(list));
            self.common = common.unwrap_or_else(|| self.common.clone());
            table.set("rival", &mut self.rival, |class| {
                class.among(&self.classes, "class")
            });
            Some(())
        });
    }

    fn read_action_names(&self, list: Value) -> Option<Vec<usize>> {
        list.list_of(0..=MOST_ACTIONS, |action| {
            action.among(&self.actions, "action")
        })
    }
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
const KINDS: &[(&str, Kind)] = &[
    ("move", Kind::Move),
    ("attack", Kind::Attack),
    ("heal", Kind::Heal),
    ("mending", Kind::Mark(MarkKind::Mending, Whom::Oneself)),
    ("poison", Kind::Mark(MarkKind::Poison, Whom::Opponent)),
    ("damage_up", Kind::Mark(MarkKind::DamageUp, Whom::Oneself)),
    (
        "damage_down",
        Kind::Mark(MarkKind::DamageDown, Whom::Opponent),
    ),
    ("defence_up", Kind::Mark(MarkKind::DefenceUp, Whom::Oneself)),
    (
        "defence_down",
        Kind::Mark(MarkKind::DefenceDown, Whom::Opponent),
    ),
    ("undo", Kind::Undo),
];

fn read_effect(table: &mut Table) -> Option<Effect> {
    let Some(kind) = table.need("kind").and_then(|kind| kind.one_of(KINDS)) else {
        table.allow(&[
            "on", "reach", "tiles", "percents", "piercing", "amount", "times",
        ]);
        return None;
    };
    let on = |table: &mut Table| {
        table.read("on", |on| {
            on.one_of(&[("self", Whom::Oneself), ("opponent", Whom::Opponent)])
        })
    };
    let reach = |table: &mut Table| table.read("reach", Value::count).unwrap_or(LENGTH as u32);
    Some(match kind {
        Kind::Move => Effect::Move {
            whom: on(table).unwrap_or(Whom::Oneself),
            reach: reach(table),
            tiles: table.need("tiles")?.signed()?,
        },
        Kind::Attack => Effect::Attack {
            piercing: table.read("piercing", Value::flag).unwrap_or(false),
            percents: table
                .need("percents")?
                .list_of(1..=LENGTH as usize - 1, Value::count)?,
        },
        Kind::Heal => Effect::Heal(table.need("amount")?.points()?),
        Kind::Mark(kind, usual) => {
            let (whom, times) = (
                on(table).unwrap_or(usual),
                table.need("times").and_then(Value::count),
            );
            Effect::Mark {
                whom,
                reach: reach(table),
                mark: Mark {
                    kind,
                    amount: table.need("amount")?.points()?,
                    times: times?,
                },
            }
        }
        Kind::Undo => Effect::Undo,
    })
}
