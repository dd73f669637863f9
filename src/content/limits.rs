//! How large a file, and what is in it, may be.

pub const MOST_FILE_BYTES: u64 = 4 << 20;
pub const MOST_TILES_A_SIDE: usize = 1_000;
pub const LARGEST_NUMBER: u32 = 1_000_000;
/// In characters.
pub const LONGEST_NAME: usize = 60;
