mod forms;
mod lossless;
mod map;
mod packs;
mod schema;
mod values;

use super::{Draft, Setting};
use crate::content::drawn::load;
use crate::content::schema::KeyPath;
use crate::rules::crawl::Pos;

fn open(text: impl AsRef<[u8]>) -> Draft {
    Draft::open("level.txt", text.as_ref(), Setting::default())
}

fn text(draft: &Draft) -> String {
    String::from_utf8(draft.bytes()).unwrap()
}

fn at(floor: u8, row: u16, column: u16) -> Pos {
    Pos { floor, row, column }
}

/// Such as `shops.$.wares.#0.kind`, where `#0` is an item.
fn path(dotted: &str) -> KeyPath {
    dotted
        .split('.')
        .fold(KeyPath::root(), |path, step| match step.strip_prefix('#') {
            Some(index) => path.item(index.parse().unwrap()),
            None => path.key(step),
        })
}

#[track_caller]
fn assert_loads(text: &str) {
    if let Err(problems) = load(text) {
        panic!("{text}\n{problems}");
    }
}
