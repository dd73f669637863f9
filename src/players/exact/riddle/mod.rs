//! Whether the player to move at the card table can win in this turn.
//!
//! Any winning line can be put in an order that still wins, so only that order is tried: placing,
//! then abilities and environment cards, then attacks on each tank from the left, and last the
//! blows at the hero. Only a Heart Hound, whose catch depends on what was attacked, unsettles it.

mod moves;
mod prospect;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Allowance, Findings};
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, Move};
use crate::rules::cards::{Command, Match};
use prospect::{Prospect, Stage};

/// What a search for a win in one turn came to.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Win(Vec<Command>),
    NoWin,
    /// The allowance ran out.
    Unknown,
}

/// A riddle can end in two ways, and ending the turn always gives one of them.
pub fn search(table: &Match, allowance: &mut Allowance) -> Findings {
    let mut findings = Findings::default();
    let mut note = |line: &[Command]| {
        let mut finished = table.clone();
        for &command in line {
            finished
                .play(command)
                .expect("the search makes only legal moves");
        }
        let moves = || line.iter().copied().map(Move::Cards).collect();
        findings.note(&Contest::Cards(finished), moves);
    };
    if table.ending().is_some() {
        note(&[]);
        return findings.whole();
    }
    note(&[Command::EndTurn]);
    match win_in_one_turn(table, allowance) {
        Answer::Win(line) => note(&line),
        Answer::NoWin => {}
        Answer::Unknown => return findings,
    }
    findings.whole()
}

/// For a riddle, or for any turn of a match that is not over.
pub fn win_in_one_turn(table: &Match, allowance: &mut Allowance) -> Answer {
    let mut search = Search {
        allowance,
        seen: HashSet::new(),
    };
    search.from(table, Stage::Placing)
}

struct Search<'a> {
    allowance: &'a mut Allowance,
    seen: HashSet<Prospect>,
}

impl Search<'_> {
    fn from(&mut self, table: &Match, stage: Stage) -> Answer {
        if !self.allowance.spend(1) {
            return Answer::Unknown;
        }
        let prospect = Prospect::of(table, stage);
        if prospect.most_damage() < table.side(table.turn().other()).health {
            return Answer::NoWin;
        }
        if let Some(blows) = last_blows(table) {
            return Answer::Win(blows);
        }
        if self.seen.contains(&prospect) {
            return Answer::NoWin;
        }
        let moves = moves::worth_trying(table, &prospect);
        self.seen.insert(prospect);
        for (command, stage) in moves {
            let mut next = table.clone();
            next.play(command)
                .expect("only legal moves are worth trying");
            match self.from(&next, stage) {
                Answer::Win(rest) => return Answer::Win([vec![command], rest].concat()),
                Answer::NoWin => {}
                Answer::Unknown => return Answer::Unknown,
            }
        }
        Answer::NoWin
    }
}

/// The fewest attacks on the hero that win, if nothing else is needed.
fn last_blows(table: &Match) -> Option<Vec<Command>> {
    let me = table.turn();
    let may_strike = |by| table.check(Command::AttackHero { by }).is_ok();
    let mut strikers: Vec<_> = table
        .minions(me)
        .filter(|&(by, _)| may_strike(by))
        .collect();
    strikers.sort_by_key(|(_, minion)| Reverse(minion.card.attack));
    let mut left = table.side(me.other()).health;
    let mut blows = Vec::new();
    for (by, minion) in strikers {
        blows.push(Command::AttackHero { by });
        left = left.saturating_sub(minion.card.attack);
        if left == 0 {
            return Some(blows);
        }
    }
    None
}
