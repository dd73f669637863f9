//! Warning of what walls and locked doors keep the hero from for good.

use super::Grid;
use crate::content::{Problem, Problems, Source};
use crate::rules::crawl::{Map, Pos, Reward, Tile};

const MOST_WARNINGS: usize = 10;

pub fn warn_of_the_unreachable(source: &Source, grid: &Grid, map: &Map, problems: &mut Problems) {
    let reached = flood(map);
    let is_lost = |&(pos, reached): &(Pos, bool)| {
        !reached && !matches!(map.tile(pos), Tile::Wall | Tile::Floor)
    };
    for (pos, _) in map
        .places()
        .zip(reached)
        .filter(is_lost)
        .take(MOST_WARNINGS)
    {
        let cell = grid.rows[usize::from(pos.row)][usize::from(pos.column)];
        let message = format!("the hero can never reach this `{}`", cell.typed);
        problems.add(|| {
            Problem::at(source, cell.span(), message)
                .help("open a way to it, or remove it")
                .warning()
        });
    }
}

/// Generous, so that it never warns wrongly: every fight is won, and one key opens every door.
fn flood(map: &Map) -> Vec<bool> {
    let mut reached = vec![false; map.area()];
    let (mut open, mut doors, mut has_key) = (map.spawns().to_vec(), Vec::new(), false);
    while let Some(pos) = open.pop().or_else(|| doors.pop().filter(|_| has_key)) {
        has_key |= map.reward(pos) == Some(Reward::Key);
        for next in pos.neighbours().into_iter().chain([pos]) {
            let Some(index) = map.index(next).filter(|&index| !reached[index]) else {
                continue;
            };
            reached[index] = true;
            match map.tile(next) {
                Tile::Wall | Tile::Gateway => {}
                Tile::Door => doors.push(next),
                _ => open.push(next),
            }
        }
    }
    reached
}
