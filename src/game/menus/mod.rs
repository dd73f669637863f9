//! Every menu as a value, so that the screens and `--plain` offer the same choices in the same words.

mod act;
mod arena;
mod battle;
mod build;
mod cards;
mod company;
mod context;
mod duel;
mod help;
mod map;
mod menu;
mod page;
mod records;
mod settings;
mod tally;
mod title;

pub use act::{Act, FrontEndTask};
pub use build::build;
pub use context::Context;
pub use map::casts;
pub use menu::{Choice, Focus, Form, Menu, MenuId};
pub use page::{Page, Topic};
