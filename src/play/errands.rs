//! Slow work, done on other threads so that it never holds up the keys.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::timeline::Timeline;
use super::watch::Revision;
use crate::bots::solver::{self, Budget, DEFAULT_BUDGET, Verdict};
use crate::narration::{Line, Tone, counted, verdict};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Outcome, Pos};
use crate::store::saver::News;

/// For improving on the first win found, so that a hint is good advice and not merely enough.
const POLISH_BUDGET: u64 = 5_000;

/// Word from another thread.
#[derive(Debug)]
pub enum Wake {
    Saver(News),
    Revised(PathBuf, Revision),
    CannotWatch(String),
    /// From the errand with this ticket: what to say, and a tile to point at.
    Solved(Ticket, Line, Option<Pos>),
    Odds(u64, Option<u32>),
}

/// How a thread reaches the front end's loop.
pub type Post = Arc<dyn Fn(Wake) + Send + Sync>;

/// The one channel that a front end sleeps on: its own input, and word from other threads.
pub struct Inbox<T> {
    pub sender: Sender<T>,
    pub receiver: Receiver<T>,
}

impl<T: From<Wake> + Send + 'static> Inbox<T> {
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
pub type Ticket = Arc<AtomicBool>;

/// A search under way. Dropping it calls the search off.
#[derive(Debug)]
pub struct Errand(Ticket);

impl Drop for Errand {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Errand {
    fn start(
        post: &Post,
        work: impl FnOnce(&Budget) -> (Line, Option<Pos>) + Send + 'static,
    ) -> Self {
        let (ticket, post) = (Ticket::default(), post.clone());
        let errand = Self(ticket.clone());
        thread::spawn(move || {
            let (line, pos) = work(&Budget::until(DEFAULT_BUDGET, ticket.clone()));
            post(Wake::Solved(ticket, line, pos));
        });
        errand
    }

    pub fn holds(&self, ticket: &Ticket) -> bool {
        Arc::ptr_eq(&self.0, ticket)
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

    pub fn hint(adventure: Adventure, history: Timeline, post: &Post) -> Self {
        Self::start(post, move |budget| hint(&adventure, &history, budget))
    }
}

fn hint(adventure: &Adventure, history: &Timeline, budget: &Budget) -> (Line, Option<Pos>) {
    match budget.with_part(2, |part| solver::solve(adventure, part)) {
        Verdict::Winnable(solution) => {
            let best =
                solver::best_finish(adventure, &Budget::new(POLISH_BUDGET)).unwrap_or(solution);
            let Some(stop) = best.stops.first() else {
                return (Tone::Good.says("Hint: the level is already won."), None);
            };
            (
                Tone::Good.says(format!(
                    "Hint: this can be won. Next, {}.",
                    verdict::advice(adventure, stop)
                )),
                Some(stop.at),
            )
        }
        found => {
            let now = match found {
                Verdict::Unwinnable(_) => "this position is lost",
                _ => "no sure win was found from here, though there may be one",
            };
            let before = match last_winnable(adventure, history, budget) {
                Some(moves) => format!("It was still winnable {} ago.", counted(moves, "move")),
                None => {
                    "No earlier position was found winnable either; the menu can restart the level."
                        .into()
                }
            };
            (Tone::Bad.says(format!("Hint: {now}. {before}")), None)
        }
    }
}

/// How many undos lead to the latest position of this level that can be shown winnable.
fn last_winnable(adventure: &Adventure, history: &Timeline, budget: &Budget) -> Option<usize> {
    let on_this_level = |moves| {
        history
            .ago(moves)?
            .adventure()
            .filter(|then| then.depth() == adventure.depth())
            .cloned()
    };
    let is_winnable = |moves| {
        let then = on_this_level(moves)
            .filter(|then| then.open().is_none() && then.crawl().outcome() == Outcome::Playing);
        then.is_some_and(|then| {
            matches!(
                budget.with_part(4, |part| solver::solve(&then, part)),
                Verdict::Winnable(_)
            )
        })
    };
    let distances: Vec<usize> = (1..=history.past()).collect();
    let distances =
        &distances[..distances.partition_point(|&moves| on_this_level(moves).is_some())];
    // A position before a winnable one is winnable too, so the boundary can be found by halving.
    distances
        .get(distances.partition_point(|&moves| !is_winnable(moves)))
        .copied()
}
