//! The start of a solution, as instructions that keep the win when they are followed to the letter.
//!
//! They go up to the first move that is for good, or under fog, up to a sight of something new. A
//! level has only so many of either, so a player who keeps asking wins, whichever solution each
//! answer comes from.

mod any_ground;
mod exploring;
mod plain_floor;

use super::graph::suits_a_graph;
use super::instructions::Instruction;
use super::solution::Solution;
use crate::rules::crawl::{Crawl, TileSet};

/// How to begin `solution` from `crawl`, naming only tiles that are `known`. That is `None` without fog.
pub fn next_instructions(
    crawl: &Crawl,
    solution: &Solution,
    known: Option<&TileSet>,
) -> Vec<Instruction> {
    let mut known = known.cloned();
    if let Some(known) = &mut known {
        crawl.reveal(known);
    }
    if suits_a_graph(crawl) {
        plain_floor::instructions(crawl, solution, known)
    } else {
        any_ground::instructions(crawl, solution, known)
    }
}
