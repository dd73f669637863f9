//! Showing a contest's latest steps one at a time. They have already happened; this only paces them.

use std::time::Duration;

use crate::game::Beat;
use crate::rules::adventure::Contest;
use crate::rules::duel::Phase;

const PACE: Duration = Duration::from_millis(650);

#[derive(Debug, Default)]
pub struct Animation {
    beats: Vec<Beat>,
    showing: Option<usize>,
    /// `None` while it waits for a key.
    next_at: Option<Duration>,
    last_round: Vec<Beat>,
}

impl Animation {
    /// `shown` is the contest as the screen will show it afterwards, which needs no beat of its own.
    pub fn load(
        &mut self,
        mut beats: Vec<Beat>,
        shown: Option<&Contest>,
        animated: bool,
        now: Duration,
    ) {
        let begins_round = |beat: &Beat| matches!(&beat.contest, Contest::Duel(duel) if duel.phase() == Phase::Playing([0, 0]));
        if let Some(start) = beats.iter().rposition(begins_round) {
            self.last_round = beats[start..].to_vec();
        } else if !matches!(shown, Some(Contest::Duel(_))) {
            self.last_round.clear();
        }
        beats.pop_if(|last| Some(&last.contest) == shown);
        if animated && !beats.is_empty() {
            self.start(beats, true, now);
        }
    }

    /// There is none to show again after the game has been closed.
    pub fn has_a_round(&self) -> bool {
        !self.last_round.is_empty()
    }

    pub fn rewatch(&mut self, animated: bool, now: Duration) {
        self.start(self.last_round.clone(), animated, now);
    }

    fn start(&mut self, beats: Vec<Beat>, animated: bool, now: Duration) {
        self.showing = (!beats.is_empty()).then_some(0);
        self.next_at = animated.then(|| now + PACE);
        self.beats = beats;
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.beats.get(self.showing?)
    }

    /// `step 3 of 7`
    pub fn position(&self) -> String {
        format!(
            "step {} of {}",
            self.showing.unwrap_or(0) + 1,
            self.beats.len()
        )
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.showing.and(self.next_at)
    }

    pub fn tick(&mut self, now: Duration) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.step(1);
            self.next_at = Some(now + PACE);
        }
    }

    /// Stepping by hand pauses it.
    pub fn step(&mut self, by: isize) {
        self.showing = self
            .showing
            .map(|showing| showing.saturating_add_signed(by))
            .filter(|&showing| showing < self.beats.len());
        self.next_at = None;
    }

    pub fn skip(&mut self) {
        self.showing = None;
    }
}
