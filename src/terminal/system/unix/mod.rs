//! Unix: the main thread reads the terminal itself, and takes part in job control.

mod inbox;
mod job_control;
mod screen;

pub use inbox::Inbox;
pub use job_control::{may_reset_line_modes, suspend};
pub use screen::{mark_pastes, report_mouse, screen};
