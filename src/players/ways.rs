//! The ways to finish an open encounter that leaves nothing to chance, as the map tells them apart.

use std::cmp::Reverse;

use super::choice::{choose, effort};
use super::exact::{self, Allowance, Findings, Line, Upshot};
use super::style::Style;
use crate::content::moves::Rank;
use crate::rules::adventure::{Adventure, Command, Contest};
use crate::rules::battle::Fighter;
use crate::rules::dice::Dice;
use crate::rules::player::{Ending, Player};

/// Of a search that was cut short, only so many are kept, besides those that save most of something.
const MOST_IF_CUT_SHORT: Rank = 50;
/// The most ways that are worth a try for saving one thing, such as items.
const MOST_PER_SAVING: usize = 2;

/// The best first: a win, then more health, more items, more mana, and healthier allies.
#[derive(Debug)]
pub struct Ways {
    /// Each leaves no encounter open.
    ways: Vec<Vec<Command>>,
    worth_a_try: Vec<Rank>,
    is_whole: bool,
    is_unbeaten: bool,
    work: u64,
}

impl Ways {
    /// `None` unless the `contest`, which is open in `adventure`, is exact.
    pub(super) fn search(adventure: &Adventure, contest: &Contest, states: u64) -> Option<Self> {
        let mut allowance = Allowance::new(states);
        let mut findings = exact::search(contest, &mut allowance)?;
        let mut work = allowance.spent();
        let is_settled = findings.is_unbeaten() && findings.best().is_some();
        if !is_settled && findings.win().is_none() {
            work += note_the_smart_line(contest, &mut findings);
        }
        let mut ranked = ranked(adventure, &findings);
        if !findings.is_whole() {
            let savers = savers(&ranked);
            let is_kept = |rank| rank < MOST_IF_CUT_SHORT || savers.contains(&rank);
            let kept = (0..).zip(ranked).filter(|&(rank, _)| is_kept(rank));
            ranked = kept.map(|(_, way)| way).collect();
        }
        let commands = |(_, line): &(Upshot, &Line)| {
            let moves = line.moves.iter().cloned().map(Command::Contest);
            moves.chain([Command::Settle]).collect()
        };
        Some(Self {
            ways: ranked.iter().map(commands).collect(),
            worth_a_try: savers(&ranked),
            is_whole: findings.is_whole(),
            is_unbeaten: findings.is_unbeaten(),
            work: work + findings.lines().count() as u64,
        })
    }

    /// Of choosing who leaves a full party: the lowest level first, and of equals, the last to come.
    pub(super) fn of_leaving(party: &[Fighter], newcomer: &Fighter) -> Self {
        let level = |place: usize| party.get(place).unwrap_or(newcomer).profile.level;
        let mut places: Vec<usize> = (0..=party.len()).collect();
        places.sort_by_key(|&place| (level(place), Reverse(place)));
        let dismissal = |place| vec![Command::Dismiss(place)];
        Self {
            ways: places.into_iter().map(dismissal).collect(),
            worth_a_try: Vec::new(),
            is_whole: true,
            is_unbeaten: true,
            work: 0,
        }
    }

    pub fn get(&self, rank: Rank) -> Option<&[Command]> {
        self.ways.get(rank as usize).map(Vec::as_slice)
    }

    /// All but the best.
    pub fn others(&self) -> std::ops::Range<Rank> {
        1..self.ways.len() as Rank
    }

    /// The few others that win, and save items, mana or allies at the cost of health.
    pub fn worth_a_try(&self) -> &[Rank] {
        &self.worth_a_try
    }

    /// Whether it can end in no other way.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Whether no win is better than the first way, and there is none unless that wins.
    pub fn is_unbeaten(&self) -> bool {
        self.is_unbeaten
    }

    /// What finding them took, in the states of an exact search.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// About how much memory they hold. A budget is charged for it, so it is the same on every machine.
    pub fn bytes(&self) -> usize {
        const PER_COMMAND: usize = 48;
        const PER_CONTEST: usize = 520;
        let commands: usize = self.ways.iter().map(Vec::len).sum();
        PER_COMMAND * commands + 2 * PER_CONTEST
    }
}

/// So that `auto` always has a line, and one no worse than it has with dice. Gives the work that took.
fn note_the_smart_line(start: &Contest, findings: &mut Findings) -> u64 {
    let (mut contest, mut dice) = (start.clone(), Dice::new(0));
    let mut moves = Vec::new();
    let mut work = 0;
    while contest.ending().is_none() {
        work += effort(&contest);
        for play in choose(&contest, Style::Smart, &mut dice) {
            contest
                .play(&play)
                .expect("computer players make only legal moves");
            moves.push(play);
        }
    }
    findings.note(&contest, || moves);
    work
}

/// The shortest line for each upshot that the map can tell from the others.
fn ranked<'a>(adventure: &Adventure, findings: &'a Findings) -> Vec<(Upshot, &'a Line)> {
    let with_upshot = |line| (Upshot::on_the_map(adventure, line), line);
    let mut ranked: Vec<_> = findings.lines().map(with_upshot).collect();
    ranked.sort_by(|(one, its), (other, others)| {
        (one, its.moves.len()).cmp(&(other, others.moves.len()))
    });
    ranked.dedup_by(|(one, _), (other, _)| one == other);
    ranked
}

/// For each thing that can be saved, the wins that save more of it than any better win, the thriftiest first.
fn savers(ranked: &[(Upshot, &Line)]) -> Vec<Rank> {
    let Some((best, _)) = ranked.first() else {
        return Vec::new();
    };
    let mut savers = Vec::new();
    for (thing, mut most) in best.savings().into_iter().enumerate() {
        let mut records = Vec::new();
        for (rank, (upshot, line)) in (0..).zip(ranked) {
            if line.ending == Ending::Won(Player::One) && upshot.savings()[thing] > most {
                most = upshot.savings()[thing];
                records.push(rank);
            }
        }
        savers.extend(records.into_iter().rev().take(MOST_PER_SAVING));
    }
    savers.sort_unstable();
    savers.dedup();
    savers
}
