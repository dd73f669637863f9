//! Keeping the verdict in step with the edits. No key waits for it, and an edit calls its search off.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::findings::{Flaw, News, Prices, Reading, Ruling, Trail};
use super::surroundings::{Before, Surroundings};
use super::trial::hero_after;
use crate::content::LoadedPack;
use crate::content::draft::Draft;
use crate::formats::sent::Sendable;
use crate::game::host::Host;
use crate::game::job_result::{CancelToken, JobResult};
use crate::game::search::search;
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::solver::{self, Budget, Explanation, Verdict};

/// What is known of the level as it stands, and the jobs that will tell the rest.
pub struct Judge {
    host: Arc<dyn Host>,
    seed: Seed,
    version: u64,
    called_off: CancelToken,
    /// The loader cannot be called off, so only one runs at a time.
    is_loading: bool,
    /// With the version that it is of. It is shown until the next one comes.
    reading: Option<(u64, Reading)>,
    /// With the position that it is of.
    ruling: Option<(Adventure, Ruling)>,
    explanation: Option<(Explanation, Trail)>,
    before: Before,
    /// The hero who comes out of the levels `before`. No edit changes him.
    above: Option<Adventure>,
    carried: Option<Result<Verdict, String>>,
}

impl Drop for Judge {
    fn drop(&mut self) {
        self.called_off.store(true, Ordering::Relaxed);
    }
}

impl Judge {
    pub fn new(host: Arc<dyn Host>, seed: Seed, before: Before) -> Self {
        Self {
            host,
            seed,
            version: 0,
            called_off: CancelToken::default(),
            is_loading: false,
            reading: None,
            ruling: None,
            explanation: None,
            before,
            above: None,
            carried: None,
        }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// The level has changed.
    pub fn start_over(&mut self) {
        std::mem::take(&mut self.called_off).store(true, Ordering::Relaxed);
        // From the clock, so that no job of an earlier editor is taken for one of this one's.
        self.version = (self.version + 1).max(self.host.now().as_micros() as u64);
        self.ruling = None;
        self.explanation = None;
        self.carried = None;
    }

    pub fn come_after(&mut self, before: &Before) {
        if self.before != *before {
            self.before = before.clone();
            self.above = None;
        }
    }

    pub fn has_read_it(&self) -> bool {
        matches!(self.reading, Some((version, _)) if version == self.version)
    }

    pub fn wants_to_read(&self) -> bool {
        !self.is_loading && !self.has_read_it()
    }

    pub fn read(&mut self, draft: Draft, surroundings: Arc<Surroundings>, sketch: Arc<Level>) {
        self.is_loading = true;
        let (version, seed) = (self.version, self.seed);
        self.host.spawn(Box::new(move || {
            let reading = Reading::of(&draft, &surroundings, sketch, seed);
            Some(JobResult::Editor(News::Read(version, Box::new(reading))))
        }));
    }

    /// Starts `work`, which the next edit calls off. `label` makes news of what it finds, for this version.
    pub fn search<Found: Sendable<Twin> + 'static, Twin: 'static>(
        &self,
        work: impl FnOnce(&Budget) -> Found + Send + 'static,
        label: impl FnOnce(u64, Found) -> News + Send + 'static,
    ) {
        let version = self.version;
        let label = move |found| JobResult::Editor(label(version, found));
        self.host
            .search(search(self.called_off.clone(), work, label));
    }

    pub fn take_reading(&mut self, version: u64, reading: Reading) {
        self.is_loading = false;
        self.reading = Some((version, reading));
        if let Some(pack) = self.pack() {
            let read = pack.levels[0].clone();
            let start = Box::new(Adventure::begin(read.level, self.seed, 0));
            let solved = start.clone();
            self.search(
                move |budget| Box::new(Ruling::of(&start, read.proof.as_ref(), budget)),
                |version, ruling| News::Solved(version, solved, ruling),
            );
        }
    }

    pub fn take_ruling(&mut self, version: u64, start: Adventure, ruling: Ruling) {
        if version != self.version {
            return;
        }
        if let Verdict::Winnable(win) = &ruling.verdict {
            let (start, win) = (start.clone(), win.clone());
            let work = move |budget: &Budget| {
                let explanation = solver::explain(&start, &win, budget, |_| {});
                let trail = Trail::of(&start, &explanation.best);
                (Box::new(explanation), trail)
            };
            self.search(work, |version, (explanation, trail)| {
                News::Explained(version, explanation, trail)
            });
        }
        self.ruling = Some((start, ruling));
        self.send_in_the_hero_who_arrives();
    }

    fn send_in_the_hero_who_arrives(&self) {
        let (Before::Levels(levels), Some(pack)) = (&self.before, self.pack()) else {
            return;
        };
        let (levels, read) = (levels.clone(), pack.levels[0].clone());
        let (above, seed) = (self.above.clone(), self.seed);
        if read.level.exact {
            return;
        }
        let work = move |budget: &Budget| {
            let above = above.map_or_else(|| hero_after(&levels, seed, budget), Ok)?;
            let verdict = solver::prove(&above.descend(read.level), read.proof.as_ref(), budget);
            Ok((Box::new(above), verdict))
        };
        self.search(work, News::Carried);
    }

    pub fn take_carried(
        &mut self,
        version: u64,
        carried: Result<(Box<Adventure>, Verdict), String>,
    ) {
        if version == self.version {
            self.above = carried
                .as_ref()
                .ok()
                .map(|(above, _)| Adventure::clone(above));
            self.carried = Some(carried.map(|(_, verdict)| verdict));
        }
    }

    /// For the hero who arrives in its pack.
    pub fn carried(&self) -> Option<&Result<Verdict, String>> {
        self.carried.as_ref()
    }

    pub fn take_explanation(&mut self, version: u64, explanation: Explanation, trail: Trail) {
        if version == self.version {
            self.explanation = Some((explanation, trail));
        }
    }

    /// The level as it stands, if it has been read and has no errors.
    pub fn pack(&self) -> Option<&Arc<LoadedPack>> {
        let (_, reading) = self.reading.as_ref().filter(|_| self.has_read_it())?;
        reading.pack.as_ref()
    }

    /// Of the version that was read last, as are the prices.
    pub fn flaws(&self) -> &[Flaw] {
        self.reading
            .as_ref()
            .map_or(&[], |(_, reading)| &reading.flaws)
    }

    pub fn prices(&self) -> Option<&Prices> {
        self.reading.as_ref()?.1.prices.as_ref()
    }

    pub fn ruling(&self) -> Option<&Ruling> {
        self.ruling.as_ref().map(|(_, ruling)| ruling)
    }

    /// Where the ruling and the explanation begin.
    pub fn start(&self) -> Option<&Adventure> {
        self.ruling.as_ref().map(|(start, _)| start)
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref().map(|(found, _)| found)
    }

    /// Of the best win found so far.
    pub fn trail(&self) -> Option<&Trail> {
        let best = self.explanation.as_ref().map(|(_, trail)| trail);
        best.or(self.ruling().map(|ruling| &ruling.trail))
    }

    /// Whether more is still to come.
    pub fn is_busy(&self) -> bool {
        match self.ruling() {
            None => !self.has_read_it() || self.pack().is_some(),
            Some(ruling) => {
                matches!(ruling.verdict, Verdict::Winnable(_)) && self.explanation.is_none()
            }
        }
    }
}
