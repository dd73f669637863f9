//! The game's `Host` in a browser.

use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::Duration;

use undercoil::embedding::{Held, Home, Host, Job, RepeatedJob, Search, Timestamp, WebPage};

use crate::jobs::Jobs;
use crate::page;

pub static HOST: LazyLock<Arc<WebHost>> = LazyLock::new(|| {
    Arc::new(WebHost {
        home: Home {
            data: Some("/".into()),
            config: Some("/".into()),
        },
        jobs: Mutex::default(),
    })
});

pub struct WebHost {
    home: Home,
    jobs: Mutex<Jobs>,
}

impl WebHost {
    pub fn jobs(&self) -> MutexGuard<'_, Jobs> {
        self.jobs.lock().expect("a panic ends the game")
    }

    /// Only levels are watched, and a save is written at every move.
    pub fn note_change(&self, path: &Path) {
        if self
            .home
            .levels()
            .is_some_and(|levels| path.starts_with(levels))
        {
            self.jobs().look_again();
        }
    }
}

impl Host for WebHost {
    fn home(&self) -> &Home {
        &self.home
    }

    fn web_page(&self) -> Option<&dyn WebPage> {
        Some(self)
    }

    fn shows_unicode(&self) -> bool {
        true
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(page::millis_since_loading() / 1e3)
    }

    fn date(&self) -> Timestamp {
        Timestamp(Duration::from_millis(page::millis_since_1970() as u64))
    }

    fn fresh_seed(&self) -> u64 {
        let half = || (page::random() * f64::from(u32::MAX)) as u64;
        half() << 32 | half()
    }

    fn spawn(&self, job: Job) {
        self.jobs().spawn(job, self.now());
    }

    fn search(&self, search: Box<dyn Search>) {
        self.jobs().search(search);
    }

    fn queue(&self, job: Job) {
        self.jobs().queue(job);
    }

    fn queue_after_a_pause(&self, job: Job) {
        self.jobs().queue_after_a_pause(job, self.now());
    }

    fn watch(&self, _: &Path, job: RepeatedJob) -> Held {
        self.jobs().watch(job)
    }
}

impl WebPage for WebHost {
    fn link_to(&self, code: &str) -> String {
        format!("{}#{code}", page::address())
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        page::download(name, bytes);
    }

    fn ask_for_files(&self) {
        page::ask_for_files();
    }
}
