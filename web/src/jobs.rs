//! The work that is waiting to be done, on a page that has no threads.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use undercoil::embedding::{Held, Job, RepeatedJob, Search};

use crate::page;

/// Long enough for the browser to paint the frame first.
const AFTER_A_FRAME: Duration = Duration::from_millis(20);
/// Longer than the gap between the steps of a held key.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Jobs {
    queued: Vec<Job>,
    /// Each with the time at which it is due, as is the next.
    spawned: Vec<(Duration, Job)>,
    after_a_pause: Option<(Duration, Job)>,
    watches: Vec<Weak<Mutex<RepeatedJob>>>,
    should_look_again: bool,
    /// Those that workers are busy with, by their numbers.
    searches: BTreeMap<u32, Box<dyn Search>>,
    searches_begun: u32,
}

impl Jobs {
    pub fn queue(&mut self, job: Job) {
        self.queued.push(job);
    }

    pub fn spawn(&mut self, job: Job, now: Duration) {
        self.spawned.push((now + AFTER_A_FRAME, job));
    }

    pub fn queue_after_a_pause(&mut self, job: Job, now: Duration) {
        self.after_a_pause = Some((now + PAUSE, job));
    }

    pub fn watch(&mut self, job: RepeatedJob) -> Held {
        let watch = Arc::new(Mutex::new(job));
        self.watches.push(Arc::downgrade(&watch));
        self.look_again();
        Box::new(watch)
    }

    /// Has every watch run once more.
    pub fn look_again(&mut self) {
        self.should_look_again = true;
    }

    pub fn search(&mut self, search: Box<dyn Search>) {
        self.searches_begun += 1;
        self.searches.insert(self.searches_begun, search);
        page::start_search(self.searches_begun);
    }

    pub fn take_search(&mut self, number: u32) -> Option<Box<dyn Search>> {
        self.searches.remove(&number)
    }

    pub fn drop_called_off(&mut self) {
        self.searches.retain(|&number, search| {
            if search.is_called_off() {
                page::stop_search(number);
            }
            !search.is_called_off()
        });
    }

    pub fn take_queued(&mut self) -> Vec<Job> {
        let mut jobs = mem::take(&mut self.queued);
        if mem::take(&mut self.should_look_again) {
            self.watches.retain(|watch| watch.strong_count() > 0);
            for watch in self.watches.iter().filter_map(Weak::upgrade) {
                jobs.push(Box::new(move || watch.lock().ok()?()));
            }
        }
        jobs
    }

    pub fn take_due(&mut self, now: Duration) -> Vec<Job> {
        let is_due = |(due, _): &mut (Duration, Job)| *due <= now;
        let paused = self.after_a_pause.take_if(is_due);
        let due = self.spawned.extract_if(.., is_due).chain(paused);
        due.map(|(_, job)| job).collect()
    }

    pub fn next_due(&self) -> Option<Duration> {
        let waiting = self.spawned.iter().chain(&self.after_a_pause);
        waiting.map(|&(due, _)| due).min()
    }
}
