//! Asking the right player for each kind of contest.

use super::style::Style;
use crate::rules::adventure::{Contest, Move};
use crate::rules::dice::Dice;
use crate::rules::duel::{Duel, Phase};
use crate::rules::{RuleSet, battle, duel};

/// Each action of a duel goes through every mark, and extreme data can pile up thousands.
const MARKS_A_STATE: usize = 256;

/// The next moves in a contest that is not over, for whoever is up. A duel's plan comes with its commit.
pub fn choose(contest: &Contest, style: Style, dice: &mut Dice) -> Vec<Move> {
    match contest {
        Contest::Battle(_) if contest.chooser().is_none() => {
            vec![Move::Battle(battle::Command::Instinct)]
        }
        Contest::Battle(fight) => {
            let command = super::battle::choose(fight.field(), style, dice);
            vec![Move::Battle(command)]
        }
        Contest::Cards(game) => {
            let command = super::cards::choose(&game.view(game.turn()), style, dice);
            vec![Move::Cards(command)]
        }
        Contest::Duel(fight) => {
            let commands = duel_commands(fight, style, dice);
            commands.into_iter().map(Move::Duel).collect()
        }
    }
}

fn duel_commands(fight: &Duel, style: Style, dice: &mut Dice) -> Vec<duel::Command> {
    match fight.phase() {
        Phase::Picking(_) => {
            let offered = fight.offered_classes();
            vec![duel::Command::Pick(offered[dice.index(offered.len())])]
        }
        Phase::Planning(me) => {
            let plan = super::duel::plan(fight.view(me), style, dice);
            vec![duel::Command::Plan(plan), duel::Command::Commit]
        }
        Phase::Playing(_) | Phase::Over(_) => vec![duel::Command::Next],
    }
}

/// About how much work the next `choose` is, in the states of an exact search.
pub fn effort(contest: &Contest) -> u64 {
    match contest {
        Contest::Battle(_) if contest.chooser().is_none() => 1,
        Contest::Battle(fight) => 5 + fight.field().items.len() as u64,
        Contest::Cards(_) => 15,
        Contest::Duel(fight) => {
            let fighters = fight.line().fighters.iter();
            let marks: usize = fighters.map(|fighter| fighter.marks.len()).sum();
            let is_planning = matches!(fight.phase(), Phase::Planning(_));
            let thought = if is_planning { 400 } else { 1 };
            thought + (marks / MARKS_A_STATE) as u64
        }
    }
}
