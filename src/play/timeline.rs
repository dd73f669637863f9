//! Undo and redo.

use crate::rules::adventure::{Command, Run};
use crate::rules::crawl;

/// A whole state is kept this often. The moves between are played again when they are wanted, which
/// keeps a long history small however much of a large map has changed.
const MOVES_A_CHECKPOINT: usize = 32;

#[derive(Clone, Debug)]
enum Moment {
    Whole(Run),
    /// The moment before, and then this.
    After(crawl::Command),
}

#[derive(Clone, Debug)]
pub struct Timeline {
    moments: Vec<Moment>,
    now: usize,
}

impl Timeline {
    pub fn new(start: &Run) -> Self {
        Self { moments: vec![Moment::Whole(start.clone())], now: 0 }
    }

    /// How many moves can be undone.
    pub fn past(&self) -> usize {
        self.now
    }

    pub fn future(&self) -> usize {
        self.moments.len() - self.now - 1
    }

    /// Records a new move: `command`, which led to `run`.
    pub fn push(&mut self, command: &Command, run: &Run) {
        self.now += 1;
        self.moments.truncate(self.now);
        self.moments.push(match command {
            Command::Crawl(command) if self.now % MOVES_A_CHECKPOINT != 0 => Moment::After(*command),
            _ => Moment::Whole(run.clone()),
        });
    }

    /// Makes `run` the result of the latest move, as when an encounter that it opened goes on.
    pub fn amend(&mut self, run: &Run) {
        self.moments.truncate(self.now);
        self.moments.push(Moment::Whole(run.clone()));
    }

    pub fn undo(&mut self) -> Option<Run> {
        self.now = self.now.checked_sub(1)?;
        self.ago(0)
    }

    pub fn redo(&mut self) -> Option<Run> {
        (self.future() > 0).then(|| self.now += 1)?;
        self.ago(0)
    }

    /// The run as it was `moves` ago.
    pub fn ago(&self, moves: usize) -> Option<Run> {
        let wanted = &self.moments[..=self.now.checked_sub(moves)?];
        let checkpoint = wanted.iter().rposition(|moment| matches!(moment, Moment::Whole(_)))?;
        wanted[checkpoint..].iter().fold(None, |run: Option<Run>, moment| match moment {
            Moment::Whole(whole) => Some(whole.clone()),
            Moment::After(command) => run.map(|mut run| {
                run.play(&Command::Crawl(*command)).expect("it was accepted from this state before");
                run
            }),
        })
    }
}
