//! What is agreed before a match, besides the decks.

/// No deck is smaller.
pub const LARGEST_OPENING_HAND: usize = 15;

/// The terms of a match. The default ones are GwentStone's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// The cards that each player draws before the first round's own.
    pub opening_hand: usize,
    /// How well the computer plays for player two. No rule looks at it.
    pub opponent: Strength,
}

/// How well the computer plays cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strength {
    Random,
    #[default]
    Smart,
    Expert,
}
