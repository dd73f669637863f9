//! Reading a rival, and the plan that he may keep to.

use super::Data;
use super::duel::DuelData;
use super::fields::{NameKind, Table, Value};
use super::schema::MOST_ROUNDS;
use crate::rules::Appearance;
use crate::rules::adventure::Rival;
use crate::rules::duel::{Class, Plan, Terms};

/// With the looks of the class that it names.
pub fn read_rival(table: &mut Table, data: &Data) -> (Rival, Appearance) {
    let duel = data.duel();
    let classes = duel.all_classes();
    let read_class = |class: Value| class.among(&duel.classes, NameKind::Class);
    let named = table.get("class").map(read_class);
    let usual = named
        .flatten()
        .map(|place| duel.classes[place].appearance.clone());
    // With a mistake in his class, there is nothing to hold his plan to.
    let known = named.unwrap_or(Some(duel.rival));
    let routine = table.read("plan", |rounds| {
        let place = known?;
        let class = &classes[place];
        Planner { duel, place, class }.read_routine(rounds)
    });
    let class = known.unwrap_or(duel.rival);
    let rival = Rival {
        health: table
            .read("health", Value::health)
            .unwrap_or(classes[class].health),
        hero_class: table.read("hero_class", read_class),
        terms: Terms {
            routine: routine.unwrap_or_default(),
            withheld: withheld(duel, class),
        },
        classes,
        class,
    };
    (rival, usual.unwrap_or_default())
}

/// The classes that are not `playable`. The rival's `own` is not, unless it says so or is built in.
fn withheld(duel: &DuelData, own: usize) -> Vec<usize> {
    let built_in = Data::default();
    let entries = duel.classes.keys().zip(duel.classes.values()).enumerate();
    let withheld = entries.filter_map(|(place, (key, entry))| {
        let is_playable = || place != own || built_in.duel().classes.has(key);
        (!entry.playable.unwrap_or_else(is_playable)).then_some(place)
    });
    withheld.collect()
}

/// The class that a plan is for, at its `place` in the catalog.
struct Planner<'a> {
    duel: &'a DuelData,
    place: usize,
    class: &'a Class,
}

impl Planner<'_> {
    fn read_routine(&self, rounds: Value) -> Option<Vec<Plan>> {
        if rounds.is_text() {
            return refuse_a_bare_action(rounds);
        }
        rounds.list_of(1..=MOST_ROUNDS, |round| self.read_round(round))
    }

    fn read_round(&self, round: Value) -> Option<Plan> {
        if round.is_text() {
            return refuse_a_bare_action(round);
        }
        let plan = round.list(|action| self.read_action(action))?;
        let (cost, Class { name, energy, .. }) = (self.class.cost(&plan), self.class);
        if cost > *energy {
            return round.refuse(
                format!("this round costs {cost} energy, and the class {name} has {energy}"),
                "take some actions out, or move them to another round",
            );
        }
        Some(plan)
    }

    fn read_action(&self, action: Value) -> Option<usize> {
        let wanted = action.among(&self.duel.actions, NameKind::Action)?;
        let own: Vec<usize> = self.duel.actions_of(self.place).collect();
        if let Some(found) = own.iter().position(|&place| place == wanted) {
            return Some(found);
        }
        let keys: Vec<&str> = self.duel.actions.keys().collect();
        let own: Vec<&str> = own.into_iter().map(|place| keys[place]).collect();
        let class = &self.class.name;
        action.refuse(
            format!("the class {class} has no action `{}`", keys[wanted]),
            format!("change `class`, or use one of: {}", own.join(", ")),
        )
    }
}

fn refuse_a_bare_action<T>(value: Value) -> Option<T> {
    value.refuse(
        "`plan` is a list of rounds, and each round is a list of actions",
        r#"write it like [["advance_3", "strike"], ["bandage"]]"#,
    )
}
