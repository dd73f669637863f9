//! The built-in player, who plays the hero's opponents and takes over from him on `auto`.

use super::choice::choose;
use super::exact::{self, Allowance};
use super::memo::ways;
use super::style::Style;
use crate::rules::adventure::{Adventure, Command, Contest, Move, Run};
use crate::rules::dice::Dice;
use crate::rules::player::Player;

/// What the built-in player does next. It depends only on `contest` and `seed`, so `check` and `run` agree.
fn built_in(contest: &Contest, seed: u64) -> Vec<Command> {
    if contest.chooser() == Some(Player::One)
        && let Some(findings) = exact::search(contest, &mut Allowance::usual())
        && let Some(best) = findings.best()
    {
        return best.moves.iter().cloned().map(Command::Contest).collect();
    }
    let player = contest.chooser().unwrap_or(Player::One);
    let mut dice = Dice::mixed([seed, contest.round().into(), player as u64]);
    let moves = choose(contest, Style::of_sides(contest)[player], &mut dice);
    moves.into_iter().map(Command::Contest).collect()
}

/// What the best computer player would do next, for a hint.
pub fn advised(contest: &Contest, seed: u64) -> Vec<Move> {
    choose(
        contest,
        Style::Expert,
        &mut Dice::mixed([seed, contest.round().into()]),
    )
}

/// The next commands towards closing the open encounter: all of its best line, if it is exact. Empty if none is open.
pub fn towards_closing(adventure: &Adventure) -> Vec<Command> {
    if let Some(ways) = ways(adventure) {
        return ways.get(0).expect("there is always a way").to_vec();
    }
    match adventure.contest() {
        None => Vec::new(),
        Some(contest) if contest.ending().is_some() => vec![Command::Settle],
        Some(contest) => built_in(contest, adventure.contest_seed()),
    }
}

/// What the built-in player does next in a run of either kind.
pub fn next_in(run: &Run) -> Vec<Command> {
    match (run.adventure(), run.contest()) {
        (Some(adventure), _) => towards_closing(adventure),
        (None, Some(contest)) => built_in(contest, run.contest_seed()),
        (None, None) => Vec::new(),
    }
}

/// Plays `auto`.
#[cfg(test)]
pub fn close_encounter(adventure: &mut Adventure) {
    while adventure.active_encounter().is_some() {
        for command in towards_closing(adventure) {
            adventure
                .play(&command)
                .expect("the built-in player makes only legal moves");
        }
    }
}
