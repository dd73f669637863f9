//! A cheap proof that enemies cannot all be left alive: the map has no way round them.

use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Pos, Tile};
use crate::solver::budget::Budget;
use crate::solver::exhaustive::{Survey, hopeful_step};
use crate::solver::paths::Paths;

/// Whether `enemies`, with the gates that they guard, are seen to bar every way to a boss or to the gateway.
pub fn bar_the_way(start: &Adventure, enemies: &[Pos], budget: &Budget) -> bool {
    let crawl = start.crawl();
    let map = crawl.map();
    if crawl.living_bosses().any(|boss| enemies.contains(&boss)) {
        return true;
    }
    let is_barred = |pos: Pos| {
        enemies.contains(&pos) || enemies.iter().any(|enemy| map.guards(pos).contains(enemy))
    };
    let step = |from, towards| hopeful_step(crawl, from, towards).filter(|&to| !is_barred(to));
    let starts = crawl.spare_spawns().iter().copied().chain([crawl.at()]);
    let paths = Paths::spread(crawl, starts, step, |_| false);
    paths.charge(crawl, budget);
    if !paths.tiles().any(|pos| map.tile(pos) == Tile::Gateway) {
        return true;
    }
    budget.charge_parts(map.area() as u64 * (1 + map.bosses().len() as u64) / 4);
    if budget.is_spent() {
        return false;
    }
    let range = Survey::of(start).longest_range.unwrap_or(0);
    let might_attack = |from: Pos, boss: Pos| {
        let is_in_line = from.row == boss.row || from.column == boss.column;
        from.floor == boss.floor && is_in_line && from.distance(boss) <= range
    };
    let mut bosses = crawl.living_bosses();
    bosses.any(|boss| !paths.tiles().any(|from| might_attack(from, boss)))
}
