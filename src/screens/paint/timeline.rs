//! The one animator: moments that are shown one after another, each for its own time.

use std::time::Duration;

/// How often the screen is drawn while something moves.
const FRAME: Duration = Duration::from_millis(25);

/// What is to be shown, and from when. Drawing asks what is showing, so nothing is ever stepped.
#[derive(Clone, Debug)]
pub struct Timeline<T> {
    start: Duration,
    moments: Vec<(T, Duration)>,
}

impl<T> Timeline<T> {
    pub fn starting(now: Duration) -> Self {
        Self {
            start: now,
            moments: Vec::new(),
        }
    }

    pub fn then(&mut self, moment: T, length: Duration) {
        self.moments.push((moment, length));
    }

    pub fn last(&self) -> Option<&T> {
        self.moments.last().map(|(moment, _)| moment)
    }

    pub fn length(&self) -> Duration {
        self.moments.iter().map(|&(_, length)| length).sum()
    }

    /// Hurries every moment alike, if together they would take more than `most`.
    pub fn fit_into(&mut self, most: Duration) {
        let whole = self.length();
        if whole > most {
            for (_, length) in &mut self.moments {
                *length = length.mul_f64(most.div_duration_f64(whole));
            }
        }
    }

    /// The moment that is showing, and how far through it is, from 0 to 1. `None` once all are over.
    pub fn at(&self, now: Duration) -> Option<(&T, f32)> {
        let mut passed = now.saturating_sub(self.start);
        for (moment, length) in &self.moments {
            if passed < *length {
                return Some((moment, passed.div_duration_f32(*length)));
            }
            passed -= *length;
        }
        None
    }

    /// When to draw next. `None` once all the moments are over.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let end = self.start + self.length();
        (now < end).then(|| end.min(now + FRAME))
    }
}

#[test]
fn moments_follow_each_other_and_can_be_hurried() {
    let millis = Duration::from_millis;
    let mut timeline = Timeline::starting(millis(1_000));
    timeline.then('a', millis(200));
    timeline.then('b', millis(600));
    assert_eq!(timeline.at(millis(1_100)), Some((&'a', 0.5)));
    timeline.fit_into(millis(400));
    assert_eq!(timeline.at(millis(1_100)), Some((&'b', 0.0)));
    assert_eq!(timeline.next_frame(millis(1_390)), Some(millis(1_400)));
    assert_eq!(timeline.at(millis(1_400)), None);
    assert_eq!(timeline.next_frame(millis(1_400)), None);
}
