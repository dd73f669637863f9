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
        Self {
            moments: vec![Moment::Whole(start.clone())],
            now: 0,
        }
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
            Command::Crawl(command) if !self.now.is_multiple_of(MOVES_A_CHECKPOINT) => {
                Moment::After(*command)
            }
            _ => Moment::Whole(run.clone()),
        });
    }

    /// Makes `run` the result of the latest move, as when an encounter that it opened goes on.
    pub fn amend(&mut self, run: &Run) {
        self.moments.truncate(self.now);
        self.moments.push(Moment::Whole(run.clone()));
    }

    /// Forgets what was undone, and everything before the first moment that `is_kept`. That must be a whole one.
    pub fn forget_all_but(&mut self, is_kept: impl Fn(&Run) -> bool) {
        self.moments.truncate(self.now + 1);
        let first = self
            .moments
            .iter()
            .position(|moment| matches!(moment, Moment::Whole(run) if is_kept(run)))
            .unwrap_or(0);
        self.moments.drain(..first);
        self.now -= first;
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
        let checkpoint = wanted
            .iter()
            .rposition(|moment| matches!(moment, Moment::Whole(_)))?;
        wanted[checkpoint..]
            .iter()
            .fold(None, |run: Option<Run>, moment| match moment {
                Moment::Whole(whole) => Some(whole.clone()),
                Moment::After(command) => run.map(|mut run| {
                    run.play(&Command::Crawl(*command))
                        .expect("it was accepted from this state before");
                    run
                }),
            })
    }
}
