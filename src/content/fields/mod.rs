//! Reading TOML a key at a time, so that every mistake is reported together, each at its place.
//!
//! A [`Document`] opens into a [`Table`], whose keys give [`Value`]s. A getter that meets a mistake
//! records it and gives `None`, and reading goes on.
//!
//! A table that is opened with a form of the `schema` hands each key's type down to its value, and
//! so to the tables within. Reading it in any other way than the schema says is our bug, and
//! panics in a debug build.

mod document;
mod foreign;
mod known;
mod name_kind;
mod numbers;
mod synonyms;
mod syntax;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use document::{Document, Hints};
pub use foreign::is_foreign;
pub use name_kind::NameKind;
pub use synonyms::standard;
pub use table::Table;
pub use value::Value;
