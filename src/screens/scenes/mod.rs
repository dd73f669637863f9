//! Every screen, a file each, and the parts that only one of them has.

mod animation;
mod code_entry;
mod contest;
mod last_round;
mod levels;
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

pub use animation::Animation;
pub use code_entry::CodeEntry;
pub use contest::ContestScreen;
pub use last_round::LastRound;
pub use log::LogScreen;
pub use look::LookScreen;
pub use map::MapScreen;
pub use popup::Popup;
pub use rebind::Rebind;
pub use replay_viewer::ReplayViewer;
pub use seed_entry::SeedEntry;
pub use title::TitleScreen;
pub use too_small::TooSmall;
