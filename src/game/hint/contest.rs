//! A hint within a contest: the best line's next move where all is exact, and advice where it is not.

use super::Question;
use super::earlier::first_where;
use crate::formats::sent::{self, StoredAs, twins};
use crate::game::decisions::Decisions;
use crate::narration::advice::Outlook;
use crate::players;
use crate::players::exact::{self, Allowance, Findings};
use crate::rules::Impossible;
use crate::rules::adventure::{Command, Contest, Move, Run};
use crate::rules::duel::{self, Duel};
use crate::rules::player::Player;
use crate::solver::Budget;

/// All that it is worked out from.
pub struct ContestQuestion {
    pub contest: Contest,
    /// For the computer player who is asked.
    pub seed: u64,
    pub decisions: Option<Decisions>,
    pub previous: Option<Advice>,
    /// `None` in the arena.
    pub on_the_map: Option<Question>,
}

/// How a contest stands, and what to do in it.
#[derive(Clone, Debug)]
pub struct Advice {
    pub outlook: Outlook,
    /// The choices that it points at, one after another. There are several only in a round of a duel.
    steps: Vec<Step>,
    /// The win that it is the start of, for the next hint to keep to.
    line: Vec<Step>,
}

/// A move, and the position that it is for.
#[derive(Clone, Debug)]
struct Step {
    from: Contest,
    play: Move,
}

twins! {
    struct SentAdvice for Advice {
        outlook: sent::Outlook,
        steps: Vec<SentStep>,
        line: Vec<SentStep>,
    }

    struct SentStep for Step {
        from: sent::Contest,
        play: sent::Move,
    }
}

impl Advice {
    /// `None` once he has done what it says, or something else.
    pub fn move_in(&self, contest: &Contest) -> Option<&Move> {
        let step = self.steps.iter().find(|step| step.from == *contest)?;
        Some(&step.play)
    }

    /// In a duel, the duel as it would be with the whole of the advised queue.
    pub fn planned(&self) -> Option<&Duel> {
        let last = self.steps.last()?;
        match (&last.from, &last.play) {
            (Contest::Duel(duel), Move::Duel(duel::Command::Commit)) => Some(duel),
            _ => None,
        }
    }

    fn new(outlook: Outlook, contest: &Contest, moves: &[Move]) -> Self {
        let line = match outlook {
            Outlook::Won | Outlook::ForTheLevel => steps(contest, moves),
            _ => Vec::new(),
        };
        Self {
            outlook,
            steps: steps(contest, &choices(contest, moves)),
            line,
        }
    }

    /// What is left of its win, if `contest` is on the way.
    fn line_from(&self, contest: &Contest) -> Option<Vec<Move>> {
        let here = self.line.iter().position(|step| step.from == *contest)?;
        Some(
            self.line[here..]
                .iter()
                .map(|step| step.play.clone())
                .collect(),
        )
    }
}

pub fn advice(question: &ContestQuestion, budget: &Budget) -> Advice {
    let ContestQuestion { contest, .. } = question;
    if let Some(previous) = &question.previous
        && let Some(moves) = previous.line_from(contest)
    {
        return Advice::new(previous.outlook, contest, &moves);
    }
    if let Some(level) = &question.on_the_map
        && let Some(way) = level.other_way(budget)
    {
        return Advice::new(Outlook::ForTheLevel, contest, &moves_among(way));
    }
    let advised = || players::advised(contest, question.seed);
    let Some(findings) = search(contest) else {
        return Advice::new(Outlook::Open, contest, &advised());
    };
    match findings.win() {
        Some(line) => Advice::new(Outlook::Won, contest, &line.moves),
        None if findings.is_unbeaten() => {
            let winnable_ago = question.decisions.as_ref().and_then(last_winnable);
            Advice::new(Outlook::Lost { winnable_ago }, contest, &[])
        }
        None => Advice::new(Outlook::Undecided, contest, &advised()),
    }
}

fn search(contest: &Contest) -> Option<Findings> {
    exact::search(contest, &mut Allowance::usual())
}

fn moves_among(commands: Vec<Command>) -> Vec<Move> {
    let moves = commands.into_iter().filter_map(|command| match command {
        Command::Contest(play) => Some(play),
        _ => None,
    });
    moves.collect()
}

/// How many undos lead to the latest position that can be shown winnable.
fn last_winnable(decisions: &Decisions) -> Option<usize> {
    first_where(1..decisions.past() + 1, |ago| {
        let findings = decisions.ago(ago).and_then(Run::contest).and_then(search);
        findings.is_some_and(|findings| findings.win().is_some())
    })
}

/// The first decision among `moves`, as a person makes it: a duel's queue is built an action at a time.
fn choices(contest: &Contest, moves: &[Move]) -> Vec<Move> {
    let (Contest::Duel(fight), Some(Move::Duel(duel::Command::Plan(wanted)))) =
        (contest, moves.first())
    else {
        return Vec::from_iter(moves.first().cloned());
    };
    let queued = fight.plan(contest.chooser().unwrap_or(Player::One));
    let shortest = if wanted.starts_with(queued) {
        queued.len() + 1
    } else {
        0
    };
    let plans =
        (shortest..=wanted.len()).map(|length| duel::Command::Plan(wanted[..length].to_vec()));
    plans
        .chain([duel::Command::Commit])
        .map(Move::Duel)
        .collect()
}

fn steps(start: &Contest, moves: &[Move]) -> Vec<Step> {
    let mut contest = start.clone();
    let step = |play: &Move| {
        let from = contest.clone();
        contest
            .play(play)
            .expect("computer players make only legal moves");
        Step {
            from,
            play: play.clone(),
        }
    };
    moves.iter().map(step).collect()
}
