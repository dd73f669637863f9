//! The game's loop, turned inside out: the page calls, and this draws, saves and says when to call again.

use ratatui::layout::Size;
use undercoil::embedding::{App, ColourDepth, Host, Input, Job, Options, Ui};

use crate::display::Display;
use crate::host::HOST;
use crate::page;

pub struct Window {
    pub ui: Ui,
    /// `None` until the page has said how large it is.
    display: Option<Display>,
    /// The run that the page's address leads to.
    linked_run: Option<u64>,
}

impl Window {
    pub fn new() -> Self {
        let mut app = App::new(HOST.clone(), Options::default());
        app.show_title();
        Self {
            ui: Ui::new(app, ColourDepth::Full, None),
            display: None,
            linked_run: None,
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.display = Some(Display::new(size));
    }

    pub fn text(&self) -> String {
        self.display.as_ref().map(Display::text).unwrap_or_default()
    }

    /// A page cannot quit, so that leads to the title.
    pub fn tell(&mut self, input: Input) {
        if self.ui.handle(input).is_break() {
            self.ui.show_title();
        }
    }

    pub fn open_link(&mut self, link: &str) {
        self.ui.open_link(link);
        self.linked_run = self.ui.run_number();
        if self.linked_run.is_none() {
            // Or each reload would tell of its fault again, whatever is played by then.
            page::forget_link();
        }
    }

    pub fn wake(&mut self) {
        self.tell(Input::Tick);
        let due = HOST.jobs().take_due(HOST.now());
        self.run(due);
    }

    /// All that is saved is saved before it returns, since a tab may be closed at any moment.
    pub fn settle(&mut self) {
        loop {
            if let Some(display) = &mut self.display {
                display.show(&mut self.ui);
            }
            self.ui.after_drawing();
            let queued = HOST.jobs().take_queued();
            if !self.run(queued) {
                break;
            }
        }
        if let Some(text) = self.ui.take_copied() {
            page::copy(&text);
        }
        let run = self.ui.run_number();
        if self
            .linked_run
            .take_if(|linked| Some(*linked) != run)
            .is_some()
        {
            // Or a reload would lead back to it.
            page::forget_link();
        }
        let mut jobs = HOST.jobs();
        jobs.drop_called_off();
        let next_job = jobs.next_due().map(|due| due.saturating_sub(HOST.now()));
        let wait = [next_job, self.ui.next_change_in()]
            .into_iter()
            .flatten()
            .min();
        page::wake_in(wait.map(|wait| wait.as_secs_f64() * 1e3));
    }

    /// Gives whether any of them had a result.
    fn run(&mut self, jobs: Vec<Job>) -> bool {
        let results = Vec::from_iter(jobs.into_iter().filter_map(|job| job()));
        let has_news = !results.is_empty();
        for result in results {
            self.tell(Input::Job(result));
        }
        has_news
    }
}
