//! Reading what generated floors are built from, in `data/floors/`. A run keeps no copy of it.

mod creatures;
mod kinds;
mod names;
mod pieces;
mod tuning;

use std::cell::RefCell;
use std::sync::OnceLock;

use super::fields::{Document, Table};
use super::{Catalog, builtin};
pub use creatures::{Creature, Species};
pub use kinds::{Kind, Kinds};
pub use pieces::{Mark, Piece, PieceId, Shape};
pub use tuning::{Boon, Fitting, Grade, Tuning};

/// Everything in `data/floors/`.
pub struct Floors {
    pub creatures: Catalog<Creature>,
    pub pieces: Catalog<Piece>,
    pub kinds: Kinds,
    pub tuning: Tuning,
}

impl Floors {
    /// It is not parsed until it is asked for.
    pub fn built_in() -> &'static Self {
        static FLOORS: OnceLock<Floors> = OnceLock::new();
        FLOORS.get_or_init(|| {
            let creatures = read("creatures.toml", creatures::read);
            let pieces = read("pieces.toml", |root| pieces::read(root, &creatures));
            Self {
                kinds: read("kinds.toml", |root| kinds::read(root, &pieces, &creatures)),
                tuning: read("tuning.toml", tuning::read),
                creatures,
                pieces,
            }
        })
    }
}

fn read<T>(name: &str, read_root: impl FnOnce(&mut Table) -> Option<T>) -> T {
    let file = builtin::floors_file(name).expect("the file is built in");
    let problems = RefCell::default();
    let document = Document::whole(&file, &problems);
    let mut root = document.root();
    let read = read_root(&mut root);
    root.finish();
    let problems = problems.borrow();
    read.filter(|_| problems.is_empty())
        .unwrap_or_else(|| panic!("the built-in data is wrong:\n{problems}"))
}
