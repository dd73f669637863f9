//! What is written down.

pub mod record;
