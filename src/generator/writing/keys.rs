//! Heroes, enemies and gear as the keys of a level file.

use std::fmt::Display;

use crate::rules::crawl::{Aura, EnemyKind, Fighter, Gaze, Hero, Spell, Weapon};

/// Keys with their values as TOML, in the order that they are written.
#[derive(Clone, Default)]
pub struct Keys(Vec<(&'static str, String)>);

impl Keys {
    /// With one more, whose value is written as it displays.
    pub fn with(mut self, key: &'static str, value: impl Display) -> Self {
        self.0.push((key, value.to_string()));
        self
    }

    pub fn with_text(self, key: &'static str, text: impl Display) -> Self {
        self.with(key, toml_edit::Value::from(text.to_string()))
    }

    /// With one more if there is a `value`.
    pub fn with_any<T>(self, value: Option<T>, add: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => add(self, value),
            None => self,
        }
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Without those that go without saying, as `given` has them.
    pub fn unlike(mut self, given: &Self) -> Self {
        self.0.retain(|entry| !given.0.contains(entry));
        self
    }

    pub fn inline(&self) -> String {
        format!("{{ {} }}", self.joined(", "))
    }

    pub fn lines(&self) -> String {
        self.joined("\n")
    }

    fn joined(&self, between: &str) -> String {
        let pairs = self.0.iter().map(|(key, value)| format!("{key} = {value}"));
        pairs.collect::<Vec<_>>().join(between)
    }

    fn with_table(self, key: &'static str, table: Option<Self>) -> Self {
        match table {
            Some(table) => self.with(key, table.inline()),
            None => self.with_text(key, "none"),
        }
    }
}

pub fn of_kind(kind: &str) -> Keys {
    Keys::default().with_text("kind", kind)
}

pub fn of_hero(hero: &Hero) -> Keys {
    of_fighter(&hero.fighter).with("mana_regeneration_rate", hero.mana_per_step)
}

pub fn of_enemy(kind: &EnemyKind) -> Keys {
    let enemy = &kind.enemy;
    let traits = &enemy.traits;
    Keys::default()
        .with_text("name", &enemy.name)
        .with_text("description", &enemy.description)
        .with_any(kind.appearance.sprite.as_ref(), |keys, sprite| {
            keys.with_text("sprite", sprite)
        })
        .and(of_fighter(&enemy.fighter))
        .with("damage", enemy.damage)
        .with("quick", traits.quick)
        .with("strikes", traits.strikes)
        .with("pierces", traits.pierces)
        .with("mends", traits.mends)
        .with("swims", traits.swims)
        .with_table("gaze", traits.gaze.map(of_gaze))
        .with_table("aura", traits.aura.map(of_aura))
        .with("gold", kind.gold)
        .with("boss", kind.spoils.boss)
}

pub fn of_weapon(weapon: &Weapon) -> Keys {
    Keys::default()
        .with_text("name", &weapon.name)
        .with("damage", weapon.damage)
}

pub fn of_spell(spell: &Spell) -> Keys {
    Keys::default()
        .with_text("name", &spell.name)
        .with("damage", spell.damage)
        .with("mana_cost", spell.mana_cost)
        .with("cast_range", spell.cast_range)
}

fn of_fighter(fighter: &Fighter) -> Keys {
    Keys::default()
        .with("health", fighter.health.full())
        .with("mana", fighter.mana.full())
        .with("armour", fighter.armour)
        .with("ward", fighter.ward)
        .with_table("weapon", fighter.weapon.as_ref().map(of_weapon))
        .with_table("spell", fighter.spell.as_ref().map(of_spell))
}

fn of_gaze(gaze: Gaze) -> Keys {
    Keys::default()
        .with("damage", gaze.damage)
        .with("range", gaze.range)
}

fn of_aura(aura: Aura) -> Keys {
    let bonuses = |damage, armour, ward| {
        Keys::default()
            .with("damage", damage)
            .with("armour", armour)
            .with("ward", ward)
    };
    let nothing = Default::default();
    bonuses(aura.damage, aura.armour, aura.ward)
        .unlike(&bonuses(nothing, nothing, nothing))
        .with("range", aura.range)
}
