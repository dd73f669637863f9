//! The `Host` for a real machine: files, locks, watching, threads and the clock.

mod files;
#[cfg(feature = "native")]
mod host;
#[cfg(feature = "native")]
mod queue;
#[cfg(feature = "native")]
mod storage;
#[cfg(all(test, unix))]
mod tests;
#[cfg(feature = "native")]
mod watch;

pub use files::Disk;
#[cfg(feature = "native")]
pub use host::DiskHost;
