//! Levels drawn inside tests.

use std::sync::Arc;

use super::{Book, Loaded, Problems, Source};
use crate::rules::adventure::{Adventure, Seed, Stage};

pub fn book(text: &str) -> Book {
    Book::of_one(Source::new("drawn.txt", text))
}

pub fn load(text: &str) -> Result<Loaded, Problems> {
    book(text).load(0)
}

pub fn stage(text: &str) -> Arc<Stage> {
    load(text).unwrap_or_else(|problems| panic!("{problems}")).stage
}

pub fn adventure(text: &str) -> Adventure {
    Adventure::begin(stage(text), Seed::Fallback(0), 0)
}
