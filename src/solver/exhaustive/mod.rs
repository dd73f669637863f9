//! The search for any level. It plays real commands on the real rules, and its key is the whole state.
//!
//! It leaves out only this, each with its argument and the assumptions that it needs:
//! - [`moves`]: the single steps of a walk that changes nothing;
//! - [`seen`]: a state that another beats on health alone;
//! - [`pickups`]: leaving for later what can only help;
//! - [`search`]: having less mana than he could, until it meets a fight where that might pay.

mod blame;
mod key;
mod moves;
mod pickups;
mod queue;
mod relaxed;
mod search;
mod seen;
mod survey;

pub use relaxed::{barrier, hopeful_step};
pub use search::Search;
pub use survey::Survey;
