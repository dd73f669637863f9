//! The keys of a `pack.toml`.

use super::Type::{Entries, Name, Table, Text};
use super::level::BILLING;
use super::{Form, Key, Type};

#[rustfmt::skip]
pub const PACK: Form = Form::of(&[
    Key::new("title", Name, "'The Old Mine'", "What the pack is called."),
    Key::new("author", Text, "'A. Miner'", "Who made the pack."),
    Key::new("description", Text, "'Three floors of brine.'", "A line that is shown over the pack's levels."),
    Key::new("chapters", Type::list(&Table(&CHAPTER), 0, usize::MAX), "{ levels = [] }", "The order of play."),
    Key::new("levels", Entries(&BILLING), "{}", "What the pack says of a level, in place of its own file."),
]);

#[rustfmt::skip]
pub const CHAPTER_TITLE: Key = Key::new("title", Name, "'The Upper Workings'", "A heading in the pack's list of levels.");

#[rustfmt::skip]
const CHAPTER: Form = Form::of(&[
    CHAPTER_TITLE,
    Key::new("levels", Type::list(&Text, 0, usize::MAX), "'adit.txt'", "Its levels, by file name.").needed(),
]);
