//! Every menu as a value, so that the screens and `--plain` offer the same choices in the same words.
//!
//! A menu is a variant of [`Page`], a function that makes its [`Menu`], and the arm of `build` that joins the two.

mod act;
mod aiming;
mod arena;
mod arena_battle;
mod battle;
mod bestiary;
mod build;
mod cards;
mod common;
mod company;
mod contest;
mod context;
mod descent;
mod duel;
mod editing;
mod endings;
mod exhibits;
mod help;
mod legend;
mod levels;
mod locks;
mod map;
mod menu;
mod page;
mod pause;
mod pointing;
mod records;
mod removing;
mod settings;
mod shop;
mod targeting;
mod title;
mod warnings;

pub use act::{Act, Beginning, FrontEndTask};
pub use build::{build, way_to_the_hint};
pub use cards::hand_in_order;
pub use context::Context;
pub use exhibits::{Actor, Banner, Entry, LevelCard, Mood, Part, Section, Shown};
pub use map::casts;
pub use menu::{Choice, Focus, Form, Menu, MenuId, Preview, first_worth_taking};
pub use page::{Page, Topic, Unwanted};
pub use pointing::Waypoint;
pub use shop::is_at_a_shop;
