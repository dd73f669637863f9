//! What is written down.

pub mod record;
pub mod v1;
pub mod v2;
