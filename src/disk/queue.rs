//! One thread that does short jobs in order.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::game::Post;
use crate::game::host::Job;

/// Longer than the gap between the steps of a held key, and short enough to be over when the player looks up.
const PAUSE: Duration = Duration::from_millis(250);

enum Queued {
    Now(Job),
    AfterAPause(Job),
}

/// Its thread starts with the first job.
pub struct Queue {
    post: Post,
    jobs: OnceLock<Sender<Queued>>,
}

impl Queue {
    pub fn new(post: Post) -> Self {
        Self {
            post,
            jobs: OnceLock::new(),
        }
    }

    pub fn push(&self, job: Job) {
        self.send(Queued::Now(job));
    }

    pub fn push_after_a_pause(&self, job: Job) {
        self.send(Queued::AfterAPause(job));
    }

    fn send(&self, job: Queued) {
        let jobs = self.jobs.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            let post = self.post.clone();
            thread::spawn(move || work(&receiver, &post));
            sender
        });
        // It fails only if the thread has panicked, which has been reported already.
        _ = jobs.send(job);
    }
}

/// With nothing waiting for a pause there is no timer, so an idle game never wakes.
fn work(jobs: &Receiver<Queued>, post: &Post) {
    let mut waiting = None;
    loop {
        let received = match waiting {
            Some(_) => jobs.recv_timeout(PAUSE),
            None => jobs.recv().map_err(RecvTimeoutError::from),
        };
        let due = match received {
            Ok(Queued::Now(job)) => Some(job),
            Ok(Queued::AfterAPause(job)) => {
                waiting = Some(job);
                None
            }
            Err(RecvTimeoutError::Timeout) => waiting.take(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if let Some(result) = due.and_then(|job| job()) {
            post(result);
        }
    }
}
