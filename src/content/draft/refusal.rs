//! Why an edit was not made.

use thiserror::Error;

/// A refused edit changes nothing. Its `Display` is safe to show, and gives the cure.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("this is not a text file, so it cannot be edited")]
    NotText,
    #[error("the TOML cannot be read at line {line}: mend that line first")]
    BrokenToml { line: usize },
    #[error("{0:?} is not a glyph: use a letter, a digit or one of # . ~ ^ / | < > ! ? $ % &")]
    NotAGlyph(char),
    #[error("a floor is from 1 to 1,000 tiles a side, and a level has up to 1,000,000 tiles")]
    Size,
    #[error("a level has from 1 to 100 floors")]
    FloorCount,
    #[error("there is no such floor, line or key")]
    NoSuchPlace,
    #[error("every glyph is in use: remove a definition first")]
    NoFreeGlyph,
    #[error("this cannot be written the way that the file has it: change the line itself")]
    Unwritable,
    /// With what is wrong, and its cure.
    #[error("{0}")]
    BadValue(String),
}
