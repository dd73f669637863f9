//! A long job, which a host may have to run where nothing but text can come back.

use std::marker::PhantomData;
use std::sync::atomic::Ordering;

use super::job_result::{CancelToken, JobResult};
use crate::formats::sent::Sendable;
use crate::solver::{Budget, DEFAULT_BUDGET};

/// Work of the solver's or the generator's. It only computes, and never asks the host for anything.
///
/// A host with threads calls `run`. A browser has none, so it calls `find` in a copy of the program, and gives
/// the text to `conclude` in the original.
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub trait Search: Send {
    /// If it is, its result is no longer wanted.
    fn is_called_off(&self) -> bool;

    fn run(self: Box<Self>) -> JobResult;

    fn find(&mut self) -> String;

    /// If the copy `found` nothing, the work is done here with no budget, so the solver answers `unknown`.
    fn conclude(self: Box<Self>, found: Option<&str>) -> JobResult;
}

/// `work` finds something, and `label` makes the job's result of it.
pub fn search<Found: Sendable<Twin> + 'static, Twin: 'static>(
    called_off: CancelToken,
    work: impl FnOnce(&Budget) -> Found + Send + 'static,
    label: impl FnOnce(Found) -> JobResult + Send + 'static,
) -> Box<dyn Search> {
    Box::new(Parts {
        called_off,
        work: Some(Box::new(work)),
        label: Box::new(label),
        sent_as: PhantomData,
    })
}

type Work<Found> = Box<dyn FnOnce(&Budget) -> Found + Send>;

struct Parts<Found, Twin> {
    called_off: CancelToken,
    work: Option<Work<Found>>,
    label: Box<dyn FnOnce(Found) -> JobResult + Send>,
    sent_as: PhantomData<fn(Twin)>,
}

impl<Found, Twin> Parts<Found, Twin> {
    fn work_within(&mut self, states: u64) -> Found {
        let work = self.work.take().expect("a search is run only once");
        work(&Budget::until(states, self.called_off.clone()))
    }
}

impl<Found: Sendable<Twin>, Twin> Search for Parts<Found, Twin> {
    fn is_called_off(&self) -> bool {
        self.called_off.load(Ordering::Relaxed)
    }

    fn run(mut self: Box<Self>) -> JobResult {
        let found = self.work_within(DEFAULT_BUDGET);
        (self.label)(found)
    }

    fn find(&mut self) -> String {
        self.work_within(DEFAULT_BUDGET).to_json()
    }

    fn conclude(mut self: Box<Self>, found: Option<&str>) -> JobResult {
        let found = found.and_then(Found::from_json);
        let found = found.unwrap_or_else(|| self.work_within(0));
        (self.label)(found)
    }
}
