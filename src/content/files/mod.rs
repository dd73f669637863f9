//! Finding and reading the files that make up a level, through [`Files`].

mod levels;
mod order;
mod reading;
#[cfg(test)]
mod tests;

pub use levels::{folders_behind, level_paths, open, read_data, true_path};
pub use order::natural_order;
pub use reading::{FileKind, Files, file_name, files_in, read, read_bytes, read_within, shown};
