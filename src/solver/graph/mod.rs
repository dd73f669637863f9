//! The fast search, for a level on which every walk is free and play only ever turns a thing into floor.
//!
//! Its proofs rest on these files, each with the assumptions that it `NEEDS`:
//! - [`nodes`] and [`region`]: where the hero can go;
//! - [`choices`]: what he can do there;
//! - [`shortcuts`]: what a search leaves out, and when that is sound;
//! - [`state_key`]: which states count as the same;
//! - [`bounds`]: which states are hopeless.
//!
//! [`search`] puts them together.

mod bounds;
mod choices;
mod nodes;
mod region;
mod search;
mod shortcuts;
mod state_key;
mod tidy;

use super::assumptions::Kept;
use crate::rules::crawl::Crawl;
pub use bounds::Bounds;
pub use bounds::barrier::barrier;
pub use nodes::LevelGraph;
pub use search::Search;
pub use shortcuts::SearchMode;

/// Whether the level keeps every assumption of this search.
pub fn suits_a_graph(crawl: &Crawl) -> bool {
    let kept = Kept::by_level(crawl);
    let needs = [
        nodes::NEEDS,
        region::NEEDS,
        choices::NEEDS,
        state_key::NEEDS,
        shortcuts::NEEDS,
        bounds::barrier::NEEDS,
        bounds::NEEDS,
    ];
    needs.into_iter().all(|needs| kept.covers(needs))
}
