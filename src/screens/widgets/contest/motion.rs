//! One move of a contest, part of the way through being shown.

use std::ops::Range;

use crate::rules::adventure::{Contest, Event};

/// How far into a move its blows land.
const IMPACT: f32 = 0.4;

/// A move that has already been made, and how much of it has been seen.
#[derive(Clone, Copy)]
pub struct Motion<'a> {
    pub events: &'a [Event],
    pub after: &'a Contest,
    /// From 0 to 1.
    pub progress: f32,
}

impl Motion<'_> {
    /// Where to hold a move so that one frame tells all of it.
    pub const STILL: f32 = 0.62;

    pub(super) fn has_landed(self) -> bool {
        self.progress >= IMPACT
    }

    /// From 0 to 1, on the way to the blow.
    pub(super) fn approach(self) -> f32 {
        self.through(0.0..IMPACT)
    }

    /// From 0 to 1, once the blow has landed.
    pub(super) fn aftermath(self) -> f32 {
        self.through(IMPACT..1.0)
    }

    /// From 0 to 1, within the first part of the aftermath.
    pub(super) fn recoil(self) -> f32 {
        self.through(IMPACT..Self::STILL)
    }

    fn through(self, part: Range<f32>) -> f32 {
        ((self.progress - part.start) / (part.end - part.start)).clamp(0.0, 1.0)
    }
}

/// The place `share` of the way from one to the other.
pub fn between(from: i32, to: i32, share: f32) -> i32 {
    from + ((to - from) as f32 * share).round() as i32
}
