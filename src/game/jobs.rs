//! Slow work, done on other threads so that it never holds up the keys.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::hint::hint;
use super::history::History;
use super::watch::Revision;
use crate::game::saver::SaveStatus;
use crate::narration::{Line, Tone, verdict};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Pos;
use crate::solver::{self, Budget, DEFAULT_BUDGET, Verdict};

/// Word from another thread.
#[derive(Debug)]
pub enum JobResult {
    Saver(SaveStatus),
    Revised(PathBuf, Revision),
    CannotWatch(String),
    /// From the errand with this ticket: what to say, and a tile to point at.
    Solved(CancelToken, Line, Option<Pos>),
    Odds(u64, Option<u32>),
}

/// How a thread reaches the front end's loop.
pub type Post = Arc<dyn Fn(JobResult) + Send + Sync>;

/// The one channel that a front end sleeps on: its own input, and word from other threads.
pub struct Inbox<T> {
    pub sender: Sender<T>,
    pub receiver: Receiver<T>,
}

impl<T: From<JobResult> + Send + 'static> Inbox<T> {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    pub fn post(&self) -> Post {
        let sender = self.sender.clone();
        Arc::new(move |wake| _ = sender.send(wake.into()))
    }
}

/// Set when the errand is called off.
pub type CancelToken = Arc<AtomicBool>;

/// A search under way. Dropping it calls the search off.
#[derive(Debug)]
pub struct Job(CancelToken);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Job {
    fn start(
        post: &Post,
        work: impl FnOnce(&Budget) -> (Line, Option<Pos>) + Send + 'static,
    ) -> Self {
        let (token, post) = (CancelToken::default(), post.clone());
        let job = Self(token.clone());
        thread::spawn(move || {
            let (line, pos) = work(&Budget::until(DEFAULT_BUDGET, token.clone()));
            post(JobResult::Solved(token, line, pos));
        });
        job
    }

    pub fn holds(&self, token: &CancelToken) -> bool {
        Arc::ptr_eq(&self.0, token)
    }

    pub fn verdict(adventure: Adventure, post: &Post) -> Self {
        Self::start(post, move |budget| {
            let found = solver::solve(&adventure, budget);
            let tone = if matches!(found, Verdict::Winnable(_)) {
                Tone::Good
            } else {
                Tone::Bad
            };
            (
                tone.says(format!(
                    "Verdict: {}.",
                    verdict::verdict(&adventure, &found)
                )),
                None,
            )
        })
    }

    pub fn hint(adventure: Adventure, history: History, post: &Post) -> Self {
        Self::start(post, move |budget| {
            let hint = hint(
                &super::hint::Question {
                    adventure,
                    history,
                    known: None,
                    previous: None,
                },
                budget,
            );
            (hint.line, hint.tile)
        })
    }
}
