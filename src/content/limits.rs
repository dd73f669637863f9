//! How large a file, and what is in it, may be.

pub use crate::rules::limits::{LARGEST_NUMBER, LONGEST_NAME, MOST_TILES_A_SIDE};

pub const MOST_FILE_BYTES: u64 = 4 << 20;
