//! Undo and redo.

use super::decisions::Decisions;
use crate::rules::adventure::{Command, Run};
use crate::rules::crawl::{self, Crawl, Tile, Walk};

/// A whole state is kept this often. The moves between are played again when they are wanted, which
/// keeps a long history small however much of a large map has changed.
const MOVES_PER_CHECKPOINT: usize = 32;

#[derive(Clone, Debug)]
enum Moment {
    /// A level as it begins, or begins again.
    Start(Run),
    Checkpoint(Run),
    /// The moment before, and then this.
    After(crawl::Command),
    /// A contest is one move, with decisions of its own until the next move is made.
    Contest(Decisions),
}

impl Moment {
    fn whole_run(&self) -> Option<&Run> {
        match self {
            Self::Start(run) | Self::Checkpoint(run) => Some(run),
            Self::Contest(decisions) => Some(decisions.present()),
            Self::After(_) => None,
        }
    }
}

/// Every position of a run, and which of them it is at.
#[derive(Clone, Debug)]
pub struct History {
    moments: Vec<Moment>,
    now: usize,
    /// The places among the moments of those that follow a deed, in order.
    deeds: Vec<usize>,
}

impl History {
    pub fn new(start: &Run) -> Self {
        Self {
            moments: vec![Moment::Start(start.clone())],
            now: 0,
            deeds: Vec::new(),
        }
    }

    /// How many moves can be undone.
    pub fn past(&self) -> usize {
        self.now
    }

    /// How many moves can be redone.
    pub fn future(&self) -> usize {
        self.moments.len() - self.now - 1
    }

    /// How many moves have been made since the level was entered, or last started over.
    pub fn moves_in_this_attempt(&self) -> usize {
        let newest_first = self.moments[..=self.now].iter().rev();
        newest_first
            .take_while(|moment| !matches!(moment, Moment::Start(_)))
            .count()
    }

    /// How many moves must be undone to take back the latest deed of this attempt.
    pub fn moves_to_rewind(&self) -> Option<usize> {
        let latest = self.deeds.iter().rfind(|&&deed| deed <= self.now)?;
        let moves = self.now - latest + 1;
        (moves <= self.moves_in_this_attempt().min(self.past())).then_some(moves)
    }

    /// Records a new move: `command`, which led to `run`.
    pub fn push(&mut self, command: &Command, run: &Run, is_a_deed: bool) {
        if let Some(settled) = self.decisions().map(Decisions::present)
            && settled.contest().is_none()
        {
            self.set_present(Moment::Checkpoint(settled.clone()));
        }
        self.advance();
        if is_a_deed {
            self.deeds.push(self.now);
        }
        let is_checkpoint = self.now.is_multiple_of(MOVES_PER_CHECKPOINT);
        self.set_present(match command {
            Command::Restart(_) => Moment::Start(run.clone()),
            Command::Crawl(command) if !is_checkpoint => Moment::After(*command),
            _ => Moment::Checkpoint(run.clone()),
        });
    }

    /// Makes `run` the result of the latest move, as when an encounter that it opened goes on.
    pub fn amend(&mut self, run: &Run) {
        self.moments.truncate(self.now + 1);
        match self.decisions_mut() {
            Some(decisions) => decisions.amend(run),
            None => self.set_present(Moment::Checkpoint(run.clone())),
        }
    }

    /// Those of the contest that is open, or that the latest move settled.
    pub fn decisions(&self) -> Option<&Decisions> {
        match &self.moments[self.now] {
            Moment::Contest(decisions) => Some(decisions),
            _ => None,
        }
    }

    pub fn decisions_mut(&mut self) -> Option<&mut Decisions> {
        match &mut self.moments[self.now] {
            Moment::Contest(decisions) => Some(decisions),
            _ => None,
        }
    }

    /// Starts to keep the decisions of the contest that is open in `run`, unless they are kept already.
    pub fn keep_decisions(&mut self, run: &Run) {
        if self.decisions().is_none() {
            self.set_present(Moment::Contest(Decisions::new(run.clone())));
        }
    }

    /// Records a decision in the open contest, which led to `run`.
    pub fn decide(&mut self, run: &Run) {
        self.moments.truncate(self.now + 1);
        if let Some(decisions) = self.decisions_mut() {
            decisions.push(run);
        }
    }

    /// Makes the start of the next level the result of the move that won this one.
    pub fn enter_level(&mut self, run: &Run) {
        self.set_present(Moment::Start(run.clone()));
    }

    /// Records the start of the next level as a move of its own, as when a gift was chosen on the way.
    pub fn push_level(&mut self, run: &Run) {
        self.advance();
        self.enter_level(run);
    }

    /// Forgets whatever undo or redo could reach only through a run that is not `is_kept`.
    pub fn keep_while(&mut self, is_kept: impl Fn(&Run) -> bool) {
        let is_lost = |moment: &Moment| moment.whole_run().is_some_and(|run| !is_kept(run));
        if let Some(ahead) = self.moments[self.now + 1..].iter().position(is_lost) {
            self.moments.truncate(self.now + 1 + ahead);
        }
        let Some(last_lost) = self.moments[..self.now].iter().rposition(is_lost) else {
            return;
        };
        let first_kept =
            (last_lost + 1..=self.now).find(|&place| self.moments[place].whole_run().is_some());
        if let Some(first_kept) = first_kept {
            self.moments.drain(..first_kept);
            self.now -= first_kept;
            self.deeds.retain(|&deed| deed > first_kept);
            for deed in &mut self.deeds {
                *deed -= first_kept;
            }
        }
    }

    pub fn undo(&mut self) -> Option<Run> {
        self.go_back(1)
    }

    /// `None`, and nothing is undone, if there are fewer `moves`.
    pub fn go_back(&mut self, moves: usize) -> Option<Run> {
        self.now = self.now.checked_sub(moves)?;
        self.ago(0)
    }

    pub fn redo(&mut self) -> Option<Run> {
        if self.future() == 0 {
            return None;
        }
        self.now += 1;
        self.ago(0)
    }

    /// The run as it was `moves` ago.
    pub fn ago(&self, moves: usize) -> Option<Run> {
        let until_then = &self.moments[..=self.now.checked_sub(moves)?];
        let checkpoint = until_then
            .iter()
            .rposition(|moment| moment.whole_run().is_some())?;
        let mut run = until_then[checkpoint].whole_run()?.clone();
        for moment in &until_then[checkpoint..] {
            if let Moment::After(command) = moment {
                run.play(&Command::Crawl(*command))
                    .expect("it was accepted from this state before");
            }
        }
        Some(run)
    }

    fn advance(&mut self) {
        self.deeds
            .truncate(self.deeds.partition_point(|&deed| deed <= self.now));
        self.now += 1;
    }

    fn set_present(&mut self, moment: Moment) {
        self.moments.truncate(self.now);
        self.moments.push(moment);
    }
}

/// Whether `command` would start a fight of any kind, open a door or make a purchase.
pub fn is_a_deed(crawl: &Crawl, command: &Command) -> bool {
    match command {
        Command::Crawl(crawl::Command::Cast(_) | crawl::Command::Buy(_)) => true,
        Command::Crawl(crawl::Command::Step(towards)) => match crawl.walk(crawl.at(), *towards) {
            Ok(Walk::Fight(_) | Walk::Challenge(..)) => true,
            Ok(Walk::Clear(onto)) => matches!(crawl.tile(onto), Tile::Door(_)),
            _ => false,
        },
        _ => false,
    }
}
