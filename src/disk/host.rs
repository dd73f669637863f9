//! The machine's folders, clock and threads.

use std::env;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use rand::TryRng;
use rand::rngs::SysRng;

use super::queue::Queue;
use super::watch;
use crate::content::fold;
use crate::formats::Timestamp;
use crate::game::Post;
use crate::game::host::{Held, Home, Host, Job, RepeatedJob};

/// The game's `Host` on a real machine.
pub struct DiskHost {
    home: Home,
    began: Instant,
    post: Post,
    queue: Queue,
}

impl DiskHost {
    /// With the user's own folders. `post` is given the result of each job, on the job's thread.
    pub fn new(post: Post) -> Self {
        Self::with_home(users_home(), post)
    }

    pub fn with_home(home: Home, post: Post) -> Self {
        Self {
            home,
            began: Instant::now(),
            queue: Queue::new(post.clone()),
            post,
        }
    }

    /// For a command that starts no jobs.
    pub fn without_jobs() -> Self {
        Self::new(std::sync::Arc::new(drop))
    }
}

impl Host for DiskHost {
    fn home(&self) -> &Home {
        &self.home
    }

    fn shows_unicode(&self) -> bool {
        let values = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| env::var(name).unwrap_or_default());
        match values.iter().find(|value| !value.is_empty()) {
            Some(locale) => fold(locale).contains("utf8"),
            // Windows has no locale variables, and its terminals all draw Unicode.
            None => cfg!(windows),
        }
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn date(&self) -> Timestamp {
        Timestamp(
            SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default(),
        )
    }

    fn fresh_seed(&self) -> u64 {
        SysRng
            .try_next_u64()
            .unwrap_or_else(|_| self.date().0.as_nanos() as u64)
    }

    fn spawn(&self, job: Job) {
        let post = self.post.clone();
        thread::spawn(move || {
            if let Some(result) = job() {
                post(result);
            }
        });
    }

    fn queue(&self, job: Job) {
        self.queue.push(job);
    }

    fn queue_after_a_pause(&self, job: Job) {
        self.queue.push_after_a_pause(job);
    }

    fn watch(&self, path: &Path, job: RepeatedJob) -> Held {
        Box::new(watch::start(path.to_owned(), job, self.post.clone()))
    }
}

fn users_home() -> Home {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    // With no variable to go by, the library would guess from the password file.
    let usual = if is_set("HOME") || is_set("USERPROFILE") {
        etcetera::choose_base_strategy().ok()
    } else {
        None
    };
    let folder = |variable: &str, usual: Option<PathBuf>| {
        let chosen = env::var_os(variable)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute());
        Some(chosen.or(usual)?.join("undercoil"))
    };
    Home {
        data: folder("XDG_DATA_HOME", usual.as_ref().map(BaseStrategy::data_dir)),
        config: folder(
            "XDG_CONFIG_HOME",
            usual.as_ref().map(BaseStrategy::config_dir),
        ),
    }
}
