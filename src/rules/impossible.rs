//! Why a state or a level that was written down cannot be played.

/// What is wrong with a value that no level could give and no play could reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// A number is outside its range.
    Number,
    /// A list or a name is too long or too short.
    Length,
    /// An index or a glyph refers to nothing.
    Reference,
    /// Something is off the map or the table, or where it cannot be.
    Place,
    /// Two values disagree, such as a game that goes on after one side has fallen.
    Contradiction,
    /// The level that a run is on is not there.
    MissingLevel,
}
