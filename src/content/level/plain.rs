//! Telling whether a level's keys ask for any of the rules of the depths.

use crate::rules::crawl::{Allowance, EnemyKind, Legend, Map, Tile, Traits, Treasure};

/// Whether it has no tiles of its own, no gold, no traits and only the simple treasures.
pub fn is_plain(map: &Map) -> bool {
    let legend = map.legend();
    let usual = Legend::default();
    let is_as_usual = |(glyph, tile)| tile == usual.tile(glyph) || is_a_plain_definition(tile);
    let mut loot = map.loot().entries().map(|(treasure, _)| treasure);
    map.allowance() == Allowance::default()
        && legend.defined().all(is_as_usual)
        && legend.enemy_kinds.iter().all(is_a_plain_enemy)
        && legend.treasures.iter().all(is_a_plain_treasure)
        && (map.deals() == 0 || loot.all(is_a_plain_treasure))
}

fn is_a_plain_definition(tile: Tile) -> bool {
    matches!(
        tile,
        Tile::Sign(_) | Tile::Pickup(_) | Tile::Enemy(_) | Tile::Friend(_) | Tile::Challenger(_)
    )
}

fn is_a_plain_enemy(kind: &EnemyKind) -> bool {
    kind.enemy.traits == Traits::default() && kind.gold.is_zero() && kind.becomes.is_none()
}

fn is_a_plain_treasure(treasure: &Treasure) -> bool {
    matches!(
        treasure,
        Treasure::Health(_)
            | Treasure::Mana(_)
            | Treasure::Weapon(_)
            | Treasure::Armour(_)
            | Treasure::Whetstone(_)
            | Treasure::Spell(_)
            | Treasure::Prize(_)
    )
}
