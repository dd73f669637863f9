//! Finding and reading the files that make up a level or a pack, through [`Files`].
//!
//! A code is a [`Bundle`] of the same files, and is read in the same way.

mod bundle;
mod code;
mod companions;
mod gather;
mod layout;
mod not_a_level;
mod open;
mod order;
mod pack_folder;
mod paths;
mod places;
mod reading;
mod side_file;
#[cfg(test)]
mod tests;

pub use bundle::{Bundle, has_a_place_in_a_pack};
pub use code::has_a_code;
pub use companions::{DEFAULT_LOOT, own_loot, read_data};
pub use layout::looks_like_a_pack;
pub use not_a_level::{has_no_map, holds_a_code};
pub use open::{Listing, is_a_code, list, open, open_code};
pub use order::natural_order;
pub use pack_folder::{folder_name_for, levels_beside, name_of_the_pack_in, pack_file_of};
pub use paths::{file_name, shown};
pub use places::{folders_behind, true_path};
pub use reading::{FileKind, Files, files_in, past_the_limit, read, read_bytes, read_within};
pub use side_file::SideFile;
