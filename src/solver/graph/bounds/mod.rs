//! Looking ahead from a state: a proof when the gateway is out of reach, and a guess at what it will cost.

pub mod barrier;
mod cost;
mod estimate;
mod gear;
mod guess;
mod tolls;
mod ways;

use crate::solver::assumptions::Assumption;
pub use cost::Cost;
pub use estimate::Bounds;

/// For no real hero to do better than the one who is given every advantage.
pub const NEEDS: &[Assumption] = &[
    Assumption::GearNeverHurts,
    Assumption::FightsStandAlone,
    Assumption::HeroStrikesFirst,
    Assumption::WoundsLast,
    Assumption::EveryGainIsKnown,
    Assumption::KeysAreAllAlike,
    Assumption::LinesCanBeWalked,
    Assumption::HealthStopsAtFull,
];
