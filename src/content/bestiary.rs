//! Reading heroes, enemies and their gear.

use super::Catalog;
use super::fields::{Table, Value, name_from_key};
use crate::rules::crawl::{Enemy, EnemyKind, Fighter, Hero, Reward, Spell, Spoils, Weapon};
use crate::rules::points::{Points, Pool};

/// The entry that `E` is, and that other enemies start from.
pub const DEFAULT_ENEMY: &str = "python";

pub type Bestiary = Catalog<EnemyKind>;

pub fn read_bestiary(bestiary: &mut Bestiary, entries: Vec<Value>) {
    let drops = |value: Value| {
        value.one_of(&[
            ("K", Some(Reward::Key)),
            ("T", Some(Reward::Deal)),
            ("none", None),
        ])
    };
    for entry in entries {
        let blank = || EnemyKind {
            enemy: Enemy::new(1, 0, 0),
            spoils: Spoils::default(),
        };
        let known = bestiary.get(entry.key);
        let start = known
            .or(bestiary.get(DEFAULT_ENEMY))
            .cloned()
            .unwrap_or_else(blank);
        let name = known.map_or_else(
            || name_from_key(entry.key),
            |known| known.enemy.name.clone(),
        );
        let enemy_kind = entry.table(|table| {
            let mut enemy_kind = start_from(table, bestiary).unwrap_or(start);
            if known.is_none() {
                enemy_kind.enemy.description = "".into();
            }
            enemy_kind.enemy.name = name;
            Some(read_enemy_kind(table, enemy_kind, drops))
        });
        if let Some(enemy_kind) = enemy_kind {
            bestiary.put(entry.key, &enemy_kind.enemy.name.clone(), enemy_kind);
        }
    }
}

/// The bestiary entry that `like` names.
pub fn start_from(table: &mut Table, bestiary: &Bestiary) -> Option<EnemyKind> {
    table
        .read("like", |like| like.among(bestiary, "enemy"))
        .map(|place| bestiary[place].clone())
}

pub fn read_enemy_kind<'a>(
    table: &mut Table<'a>,
    mut enemy_kind: EnemyKind,
    drops: impl FnOnce(Value<'a>) -> Option<Option<Reward>>,
) -> EnemyKind {
    if let Some(name) = table.read("name", Value::name) {
        // The old description is of some other creature.
        (enemy_kind.enemy.name, enemy_kind.enemy.description) = (name, "".into());
    }
    table.set(
        "description",
        &mut enemy_kind.enemy.description,
        Value::text,
    );
    table.set("damage", &mut enemy_kind.enemy.damage, Value::points);
    read_fighter(table, &mut enemy_kind.enemy.fighter);
    table.set("boss", &mut enemy_kind.spoils.boss, Value::flag);
    table.set("drops", &mut enemy_kind.spoils.drops, drops);
    enemy_kind
}

pub fn read_hero(table: &mut Table, hero: &mut Hero) {
    table.set("name", &mut hero.name, Value::name);
    table.set("title", &mut hero.title, Value::name);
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
        held(value, read_weapon, Weapon::damage)
    });
    table.set("spell", &mut fighter.spell, |value| {
        held(value, read_spell, Spell::damage)
    });
}

/// A weapon or spell given whole. `"none"`, or damage 0, means none.
fn held<T>(
    value: Value,
    read: fn(&mut Table) -> Option<T>,
    damage: fn(&T) -> Points,
) -> Option<Option<T>> {
    match value {
        _ if value.is_none() => Some(None),
        _ if value.is_text() => value.refuse(
            format!("a {} is given whole", value.key),
            "write { name = \"...\", damage = 10 }, or \"none\"",
        ),
        _ => value
            .table(read)
            .map(|gear| Some(gear).filter(|gear| !damage(gear).is_zero())),
    }
}

pub fn read_weapon(table: &mut Table) -> Option<Weapon> {
    let name = table
        .read("name", Value::name)
        .unwrap_or_else(|| "Weapon".into());
    Some(Weapon {
        name,
        damage: table.need("damage")?.points()?,
    })
}

pub fn read_spell(table: &mut Table) -> Option<Spell> {
    let name = table
        .read("name", Value::name)
        .unwrap_or_else(|| "Spell".into());
    let mana_cost = table.read("mana_cost", Value::points).unwrap_or_default();
    let cast_range = table.read("cast_range", Value::count).unwrap_or(1);
    Some(Spell {
        name,
        mana_cost,
        cast_range,
        damage: table.need("damage")?.points()?,
    })
}
