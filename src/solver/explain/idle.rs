//! Dropping the moves of a win that gain nothing: a needless rest, pacing, a walk there and back.

use crate::content::moves::Word;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Pos};
use crate::solver::budget::Budget;
use crate::solver::closing::close;
use crate::solver::decision::play_and_charge;
use crate::solver::solution::{Finish, Solution};

/// In parts of a state, besides its moves.
const TRY_CHARGE: u64 = 100;
const REST: Word = Word::Crawl(Command::Rest);

/// A move, and the tile that it leaves him on.
#[derive(Clone, Copy)]
struct Move {
    word: Word,
    ends_on: Pos,
}

/// Which stretches of moves are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stretches {
    /// Those that end where they began. They are few, and nearly all that is idle is among them.
    RoundTrips,
    All,
}

/// Without each of the `stretches` that `win` finishes as well without.
/// A round trip that was only for the mana becomes a rest, where that will do.
pub fn without_idle_moves(
    start: &Adventure,
    win: Solution,
    stretches: Stretches,
    budget: &Budget,
) -> Solution {
    let finish = win.finish();
    let Some(mut moves) = winning(start, win.moves.iter().copied(), finish, budget) else {
        return win;
    };
    let mut now = start.clone();
    let mut played = 0;
    while played < moves.len() {
        if let Some(shorter) =
            without_a_first_stretch(&now, &moves[played..], stretches, finish, budget)
        {
            moves.splice(played.., shorter);
        } else if play(&mut now, moves[played].word, budget).is_some() {
            played += 1;
        } else {
            break;
        }
    }
    if moves.len() == win.moves.len() {
        return win;
    }
    let words = moves.iter().map(|it| it.word).collect();
    Solution::from_moves(start, words).unwrap_or(win)
}

/// Tries the longest first.
fn without_a_first_stretch(
    now: &Adventure,
    moves: &[Move],
    stretches: Stretches,
    finish: Finish,
    budget: &Budget,
) -> Option<Vec<Move>> {
    for length in (1..moves.len()).rev().take_while(|_| !budget.is_spent()) {
        let is_a_round_trip = moves[length - 1].ends_on == now.crawl().at();
        let later = moves[length..].iter().map(|it| it.word);
        if (is_a_round_trip || stretches == Stretches::All)
            && let Some(shorter) = winning(now, later.clone(), finish, budget)
        {
            return Some(shorter);
        }
        if is_a_round_trip
            && length > 1
            && let Some(shorter) = winning(now, [REST].into_iter().chain(later), finish, budget)
        {
            return Some(shorter);
        }
    }
    None
}

/// The moves that `words` make, if they win with a finish that covers `least`.
fn winning(
    start: &Adventure,
    words: impl Iterator<Item = Word>,
    least: Finish,
    budget: &Budget,
) -> Option<Vec<Move>> {
    let mut now = start.clone();
    let mut moves = Vec::new();
    budget.charge_parts(TRY_CHARGE);
    for word in words {
        play(&mut now, word, budget)?;
        let ends_on = now.crawl().at();
        moves.push(Move { word, ends_on });
        if let Some(finish) = Finish::of(now.crawl()) {
            return finish.covers(least).then_some(moves);
        }
    }
    None
}

/// `None` if it is refused, or the budget is gone.
fn play(now: &mut Adventure, word: Word, budget: &Budget) -> Option<()> {
    match word {
        _ if budget.is_spent() => None,
        Word::Crawl(command) => play_and_charge(now, command, budget).ok(),
        _ => close(now, word.rank()?, budget).ok().map(drop),
    }
}
