//! Tests of all the versions together.

mod cover;
mod spy;
