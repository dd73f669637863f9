//! What a proof of a loss has to show for itself.

use crate::rules::crawl::Pos;

/// Why a level cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Dead,
    /// Walls, water or slopes cut off the gateway, or the boss that is named.
    NoPath(Option<Pos>),
    TooFewKeys,
    /// At his best, the hero is stopped by what stands here.
    StoppedBy(Pos),
    /// Everything has been tried, and no one thing is to blame.
    EveryWayFails,
}
