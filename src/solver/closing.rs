//! Playing an open encounter to its end, with every decision and search charged.

use std::sync::Arc;

use super::budget::Budget;
use crate::content::moves::Rank;
use crate::players::exact::Allowance;
use crate::players::{Ways, effort, towards_closing};
use crate::rules::adventure::{Adventure, Command, Contest, Refusal};

/// The allowance of a rough search. It is whole on a small contest, and near the best on a large one.
pub const GLANCE: u64 = 3_000;

/// Plays the word for `rank`, and gives the ways that there were, if nothing was left to chance.
///
/// It is refused, perhaps half way, if there is no such way or the budget runs out.
pub fn close(adventure: &mut Adventure, rank: Rank, budget: &Budget) -> Closed {
    close_within(Allowance::USUAL, adventure, rank, budget)
}

/// As `auto` would, but by the best line that a small `allowance` finds. No word need play it.
pub fn close_roughly(adventure: &mut Adventure, allowance: u64, budget: &Budget) -> Closed {
    // A riddle is the same for every hero, so one search serves them all.
    let is_a_riddle = matches!(adventure.contest(), Some(Contest::Cards(_)));
    let allowance = if is_a_riddle {
        Allowance::USUAL
    } else {
        allowance
    };
    close_within(allowance, adventure, 0, budget)
}

pub type Closed = Result<Option<Arc<Ways>>, Refusal>;

fn close_within(allowance: u64, adventure: &mut Adventure, rank: Rank, budget: &Budget) -> Closed {
    while adventure.active_encounter().is_some() {
        if budget.is_spent() {
            return Err(Refusal::EncounterIsOpen);
        }
        if let Some(ways) = budget.ways(adventure, allowance) {
            let way = ways.get(rank).ok_or(Refusal::NothingToDo)?;
            budget.charge_for_a_contest(way.len() as u64 / 2);
            play_all(adventure, way)?;
            return Ok(Some(ways));
        }
        budget.charge_for_a_contest(adventure.contest().map_or(0, effort));
        play_all(adventure, &towards_closing(adventure))?;
    }
    match rank {
        0 => Ok(None),
        _ => Err(Refusal::NothingToDo),
    }
}

fn play_all(adventure: &mut Adventure, commands: &[Command]) -> Result<(), Refusal> {
    let mut commands = commands.iter();
    commands.try_for_each(|command| adventure.play(command).map(drop))
}
