//! Explanations of levels that are drawn for one claim each.

mod losses;
mod players;
mod wins;

use crate::content::drawn::adventure;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Pos;
use crate::solver::{Budget, DEFAULT_BUDGET};

/// The hero has 100 health and no spell. `a` costs him 10, `b` 30, `c` 60 and `z` 150.
/// `h` is a potion of 50, and `w` a whetstone with which all four cost nothing.
fn level(map: &str, more: &str) -> Adventure {
    adventure(&format!(
        "{map}\n---
        hero.spell = 'none'
        hero.weapon = {{ damage = 10 }}
        enemies.a.health = 20
        enemies.a.damage = 10
        enemies.b.health = 20
        enemies.b.damage = 30
        enemies.c.health = 20
        enemies.c.damage = 60
        enemies.z.health = 20
        enemies.z.damage = 150
        treasures.h = {{ kind = 'health', amount = 50 }}
        treasures.w = {{ kind = 'whetstone', amount = 10 }}
        {more}"
    ))
}

fn budget() -> Budget {
    Budget::new(DEFAULT_BUDGET)
}

fn at(row: u16, column: u16) -> Pos {
    Pos {
        floor: 0,
        row,
        column,
    }
}
