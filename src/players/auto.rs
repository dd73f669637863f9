//! The built-in player, who plays the hero's opponents and takes over from him on `auto`.

use std::cmp::Reverse;

use super::choice::choose;
use super::style::Style;
use crate::rules::adventure::{ActiveEncounter, Adventure, Command, Contest, Move};
use crate::rules::battle::Fighter;
use crate::rules::dice::Dice;

/// What the built-in player does next. It depends only on `contest` and `seed`, so `check` and `run` agree.
pub fn built_in(contest: &Contest, seed: u64) -> Vec<Command> {
    let seat = contest.chooser().map_or(0, |player| player as u64);
    let mut dice = Dice::mixed([seed, contest.round().into(), seat]);
    let moves = choose(contest, Style::of_sides(contest)[seat as usize], &mut dice);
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

/// The next commands towards closing the open encounter. Empty if none is open.
pub fn towards_closing(adventure: &Adventure) -> Vec<Command> {
    match adventure.active_encounter() {
        None => Vec::new(),
        Some(ActiveEncounter::Contest { contest, .. }) => match contest.ending() {
            Some(_) => vec![Command::Settle],
            None => built_in(contest, adventure.contest_seed()),
        },
        Some(ActiveEncounter::Recruit(newcomer)) => {
            vec![Command::Dismiss(who_leaves(
                &adventure.company().party,
                newcomer,
            ))]
        }
    }
}

/// Plays `auto`.
pub fn close_encounter(adventure: &mut Adventure) {
    while adventure.active_encounter().is_some() {
        for command in towards_closing(adventure) {
            adventure
                .play(&command)
                .expect("the built-in player makes only legal moves");
        }
    }
}

/// The place of the lowest level; of equals, the last to come.
fn who_leaves(party: &[Fighter], newcomer: &Fighter) -> usize {
    let level = |place: usize| party.get(place).unwrap_or(newcomer).profile.level;
    (0..=party.len())
        .min_by_key(|&place| (level(place), Reverse(place)))
        .unwrap_or(party.len())
}
