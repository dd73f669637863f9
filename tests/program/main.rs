//! The real binary, as a player or a script meets it.

mod cards;
mod check;
mod commands;
mod formats;
mod library;
mod manual;
mod packs;
mod plain;
#[cfg(unix)]
mod pty;
mod scratch;
#[cfg(unix)]
mod terminal;
