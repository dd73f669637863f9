//! Reading heroes, enemies and their gear.

use super::Catalog;
use super::art::{appearance_by_key, read_appearance};
use super::fields::{NameKind, Table, Value};
use super::names::name_from_key;
use super::traits::read_traits;
use crate::rules::Text;
use crate::rules::crawl::{Enemy, EnemyKind, Fighter, Hero, Reward, Spell, Weapon};
use crate::rules::points::{Points, Pool};

/// The entry that `E` is, and that other enemies start from.
pub const DEFAULT_ENEMY: &str = "python";

/// The enemies that a level can name in `like`.
pub type Bestiary = Catalog<EnemyKind>;

pub fn read_bestiary(bestiary: &mut Bestiary, entries: Vec<Value>) {
    for entry in entries {
        if let Some(kind) = entry.table(|table| Some(read_entry(bestiary, entry.key, table))) {
            let name = kind.enemy.name.clone();
            bestiary.put(entry.key, &name, kind);
        }
    }
}

fn read_entry(bestiary: &Bestiary, key: &str, table: &mut Table) -> EnemyKind {
    const DROPS: &[(&str, Option<Reward>)] = &[
        ("K", Some(Reward::Key)),
        ("T", Some(Reward::Deal)),
        ("none", None),
    ];
    let known = bestiary.get(key);
    let mut start = start_from(table, bestiary)
        .or_else(|| known.cloned())
        .unwrap_or_else(|| new_enemy_kind(bestiary, key));
    match known {
        Some(known) => start.enemy.name = known.enemy.name.clone(),
        None => rename(&mut start.enemy, name_from_key(key)),
    }
    read_enemy_kind(table, start, |drops| drops.one_of(DROPS))
}

fn new_enemy_kind(bestiary: &Bestiary, key: &str) -> EnemyKind {
    let usual = bestiary.get(DEFAULT_ENEMY).cloned();
    EnemyKind {
        appearance: appearance_by_key(key),
        ..usual.unwrap_or_else(|| EnemyKind::plain(Enemy::new(1, 0, 0)))
    }
}

/// The description goes, as it was of some other creature.
fn rename(enemy: &mut Enemy, name: Text) {
    enemy.name = name;
    enemy.description = Text::default();
}

/// The bestiary entry that `like` names.
pub fn start_from(table: &mut Table, bestiary: &Bestiary) -> Option<EnemyKind> {
    let place = table.get("like")?.among(bestiary, NameKind::Enemy)?;
    Some(bestiary[place].clone())
}

/// `start` with whatever `table` changes.
pub fn read_enemy_kind<'a>(
    table: &mut Table<'a>,
    start: EnemyKind,
    read_drops: impl FnOnce(Value<'a>) -> Option<Option<Reward>>,
) -> EnemyKind {
    let EnemyKind {
        mut enemy,
        mut spoils,
        mut gold,
        becomes,
        appearance,
    } = start;
    if let Some(name) = table.read("name", Value::name) {
        rename(&mut enemy, name);
    }
    table.set("description", &mut enemy.description, Value::text);
    table.set("damage", &mut enemy.damage, Value::points);
    read_fighter(table, &mut enemy.fighter);
    read_traits(table, &mut enemy.traits);
    table.set("gold", &mut gold, Value::points);
    table.set("boss", &mut spoils.boss, Value::flag);
    table.set("drops", &mut spoils.drops, read_drops);
    EnemyKind {
        enemy,
        spoils,
        gold,
        becomes,
        appearance: read_appearance(table, &appearance),
    }
}

pub fn read_hero(table: &mut Table, hero: &mut Hero) {
    table.set("name", &mut hero.name, Value::name);
    table.set("title", &mut hero.title, Value::short_text);
    table.set(
        "mana_regeneration_rate",
        &mut hero.mana_per_step,
        Value::points,
    );
    read_fighter(table, &mut hero.fighter);
}

fn read_fighter(table: &mut Table, fighter: &mut Fighter) {
    table.set("health", &mut fighter.health, |value| {
        value.health().map(Pool::new)
    });
    table.set("mana", &mut fighter.mana, |value| {
        value.points().map(Pool::new)
    });
    table.set("armour", &mut fighter.armour, Value::points);
    table.set("ward", &mut fighter.ward, Value::points);
    table.set("weapon", &mut fighter.weapon, |value| {
        read_gear(value, read_weapon, Weapon::damage)
    });
    table.set("spell", &mut fighter.spell, |value| {
        read_gear(value, read_spell, Spell::damage)
    });
}

/// A weapon or spell given whole. `"none"`, or damage 0, is `Some(None)`.
fn read_gear<T>(
    value: Value,
    read: fn(&mut Table) -> Option<T>,
    damage: fn(&T) -> Points,
) -> Option<Option<T>> {
    if value.is_none() {
        return Some(None);
    }
    if value.is_text() {
        let help = "write { name = \"...\", damage = 10 }, or \"none\"";
        return value.refuse(format!("a {} is given whole", value.key), help);
    }
    let gear = value.table(read)?;
    if damage(&gear).is_zero() {
        return Some(None);
    }
    Some(Some(gear))
}

pub fn read_weapon(table: &mut Table) -> Option<Weapon> {
    let name = table.read("name", Value::name);
    Some(Weapon {
        name: name.unwrap_or_else(|| "Weapon".into()),
        damage: table.need("damage")?.points()?,
    })
}

pub fn read_spell(table: &mut Table) -> Option<Spell> {
    let name = table.read("name", Value::name);
    let mana_cost = table.read("mana_cost", Value::points).unwrap_or_default();
    let cast_range = table.read("cast_range", Value::count).unwrap_or(1);
    Some(Spell {
        name: name.unwrap_or_else(|| "Spell".into()),
        mana_cost,
        cast_range,
        damage: table.need("damage")?.points()?,
    })
}
