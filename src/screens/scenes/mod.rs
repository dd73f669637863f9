//! Every screen, a file each.

mod animation;
mod code_entry;
mod contest;
mod log;
mod look;
mod map;
mod note;
mod popup;
mod rebind;
mod replay_viewer;
mod seed_entry;
mod title;
mod too_small;

pub use animation::{Animation, LastRound};
pub use code_entry::CodeEntry;
pub use contest::ContestScreen;
pub use log::LogScreen;
pub use look::LookScreen;
pub use map::MapScreen;
pub use popup::Popup;
pub use rebind::Rebind;
pub use replay_viewer::ReplayViewer;
pub use seed_entry::SeedEntry;
pub use title::TitleScreen;
pub use too_small::TooSmall;
