//! All that differs between Unix and Windows, under the same names.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub use unix::{Inbox, mark_pastes, may_reset_line_modes, report_mouse, screen, suspend};
#[cfg(not(unix))]
pub use windows::{Inbox, mark_pastes, may_reset_line_modes, report_mouse, screen, suspend};
