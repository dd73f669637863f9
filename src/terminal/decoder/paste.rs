//! Skipping pasted text, from the mark at its start to the mark at its end.

use std::time::{Duration, Instant};

const END_MARK: &[u8] = b"\x1b[201~";
/// After this long with nothing, the end mark is taken to be lost.
pub const LONGEST_PAUSE: Duration = Duration::from_millis(1_500);
/// Each byte earns this much more time: plenty for a slow link, but too little for a player who
/// taps keys to keep a paste going.
const TIME_PER_BYTE: Duration = Duration::from_millis(25);

/// A paste that has begun.
pub struct Paste {
    /// How much of the end mark the latest bytes spell.
    matched: usize,
    pub deadline: Instant,
}

impl Paste {
    pub fn begin(now: Instant) -> Self {
        Self {
            matched: 0,
            deadline: now + LONGEST_PAUSE,
        }
    }

    pub fn skip(&mut self, byte: u8, now: Instant) {
        self.deadline = (self.deadline.max(now) + TIME_PER_BYTE).min(now + LONGEST_PAUSE);
        if byte != END_MARK[self.matched] {
            self.matched = 0;
        }
        if byte == END_MARK[self.matched] {
            self.matched += 1;
        }
    }

    pub fn is_over(&self) -> bool {
        self.matched == END_MARK.len()
    }
}
