//! The price of a fight or a contest, on the model.

use crate::rules::points::Points;

/// What a fight takes from a hero who has health enough.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub health: Points,
    pub mana: Points,
}
