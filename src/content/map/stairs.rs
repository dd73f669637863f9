//! Checking that each staircase has two ends, and that he can leave both.

use std::ops::Range;

use super::Grid;
use crate::content::{Problem, Problems, Source};
use crate::rules::crawl::{Direction, Map, Pos, Tile};

const MOST_TOLD: usize = 10;

pub fn check_stairs(source: &Source, grid: &Grid, problems: &mut Problems) {
    let floors = grid.floors.len();
    let count = |end: char, floor: usize| grid.spans_of(end, floor).count();
    let mut refuse = |end: char, span: Range<usize>, help: &str| {
        let message = format!("these stairs `{end}` have no partner");
        problems.add(|| Problem::at(source, span, message).help(help));
    };
    for end in ['>', '<'] {
        if !grid.placed.contains(end) {
            continue;
        }
        for floor in 0..floors {
            let partners = match end {
                '>' if floor + 1 < floors => Some(count('<', floor + 1)),
                '<' if floor > 0 => Some(count('>', floor - 1)),
                _ => None,
            };
            let help = help_for(end, partners, grid);
            let lone = grid.spans_of(end, floor).skip(partners.unwrap_or(0));
            for span in lone.take(MOST_TOLD) {
                refuse(end, span, &help);
            }
        }
    }
}

/// `partners` is `None` if there is no floor for them to be on.
fn help_for(end: char, partners: Option<usize>, grid: &Grid) -> String {
    let help = match (end, partners) {
        ('>', Some(_)) => "the next floor needs a `<` for each `>` on this one",
        ('>', None) => "begin another floor with a line of `==`, and put a `<` on it",
        (_, Some(_)) => "the floor before needs a `>` for each `<` on this one",
        (_, None) => "`<` leads to the floor before, and this is the first: `>` leads to the next",
    };
    if grid.placed.contains('G') || partners.is_some() {
        return help.into();
    }
    format!("if it is the gateway, `{end}` is `G` here; if not, {help}")
}

pub fn warn_of_stairs_with_no_way_off(
    source: &Source,
    grid: &Grid,
    map: &Map,
    problems: &mut Problems,
) {
    let leads_off = |from: Pos, towards: Direction| {
        let way = map.way(from, towards);
        way.is_ok_and(|way| !matches!(map.tile(way.onto), Tile::Lever(_)))
    };
    let is_a_trap = |&pos: &Pos| {
        let mut ways = Direction::ALL.into_iter();
        matches!(map.tile(pos), Tile::Stairs(_)) && !ways.any(|towards| leads_off(pos, towards))
    };
    for pos in map.places().filter(is_a_trap).take(MOST_TOLD) {
        let message = "these stairs have no way off them";
        let help = "put floor beside them: he must step off stairs to take them back";
        problems.warn(|| Problem::at(source, grid.span(pos), message).help(help));
    }
}
