//! Keeping a duel's latest round, to be watched again.

use crate::game::Beat;
use crate::rules::adventure::Contest;
use crate::rules::duel::Phase;

/// The latest round of the open duel, kept to be watched again. It is not saved.
#[derive(Default)]
pub struct LastRound {
    beats: Vec<Beat>,
}

impl LastRound {
    /// `shown` is the contest as the new `beats` have left it.
    pub fn learn(&mut self, beats: &[Beat], shown: Option<&Contest>) {
        if let Some(start) = beats.iter().rposition(begins_a_round) {
            self.beats = beats[start..].to_vec();
        } else if !shown.is_some_and(|shown| self.leads_to(shown)) {
            self.beats.clear();
        }
    }

    /// It does not, once it has been taken back.
    fn leads_to(&self, shown: &Contest) -> bool {
        let (Contest::Duel(_), Some(last)) = (shown, self.beats.last()) else {
            return false;
        };
        shown.ending().is_some() || shown.round() == last.contest.round() + 1
    }

    pub fn beats(&self) -> Vec<Beat> {
        self.beats.clone()
    }
}

fn begins_a_round(beat: &Beat) -> bool {
    matches!(&beat.contest, Contest::Duel(duel) if duel.phase() == Phase::Playing([0, 0]))
}
