//! Gathering pasted text, from the mark at its start to the mark at its end.

use std::time::{Duration, Instant};

use crate::content::MOST_FILE_BYTES;

const END_MARK: &[u8] = b"\x1b[201~";
/// After this long with nothing, the end mark is taken to be lost.
pub const LONGEST_PAUSE: Duration = Duration::from_millis(1_500);
/// Each byte earns this much more time: plenty for a slow link, but too little for a player who
/// taps keys to keep a paste going.
const TIME_PER_BYTE: Duration = Duration::from_millis(25);

/// More than any code has. What goes beyond it is not kept.
const MOST_BYTES_KEPT: usize = 2 * MOST_FILE_BYTES as usize;

/// A paste that has begun.
pub struct Paste {
    bytes: Vec<u8>,
    /// How much of the end mark the latest bytes spell.
    matched: usize,
    pub deadline: Instant,
}

impl Paste {
    pub fn begin(now: Instant) -> Self {
        Self {
            bytes: Vec::new(),
            matched: 0,
            deadline: now + LONGEST_PAUSE,
        }
    }

    pub fn take(&mut self, byte: u8, now: Instant) {
        if self.bytes.len() < MOST_BYTES_KEPT {
            self.bytes.push(byte);
        }
        self.deadline = (self.deadline.max(now) + TIME_PER_BYTE).min(now + LONGEST_PAUSE);
        if byte != END_MARK[self.matched] {
            self.matched = 0;
        }
        if byte == END_MARK[self.matched] {
            self.matched += 1;
        }
    }

    /// As it was pasted, so it may hold control codes.
    pub fn text(&self) -> String {
        let bytes = self.bytes.strip_suffix(END_MARK).unwrap_or(&self.bytes);
        String::from_utf8_lossy(bytes).into_owned()
    }

    pub fn is_over(&self) -> bool {
        self.matched == END_MARK.len()
    }
}
