//! Looking ahead from a state: a proof when the gateway is out of reach, and a guess at what it will cost.

pub mod barrier;
mod cost;
mod estimate;
mod gear;
mod guess;
mod tolls;
mod ways;

pub use cost::Cost;
pub use estimate::Bounds;
