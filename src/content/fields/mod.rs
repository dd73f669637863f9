//! Reading TOML a key at a time, so that every mistake is reported together, each at its place.
//!
//! A [`Document`] opens into a [`Table`], whose keys give [`Value`]s. A getter that meets a mistake
//! records it and gives `None`, and reading goes on.

#[cfg(test)]
pub mod asked;
mod document;
mod foreign;
mod name_kind;
mod numbers;
mod synonyms;
mod syntax;
mod table;
mod value;

pub use document::{Document, Hints};
pub use foreign::is_foreign;
pub use name_kind::NameKind;
pub use synonyms::standard;
pub use table::Table;
pub use value::Value;
