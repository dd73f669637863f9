//! What a level says of itself and its hero, apart from the map.

use std::cell::RefCell;
use std::ops::Range;

use crate::content::Source;
use crate::content::bestiary::{HERO_KEYS, read_hero};
use crate::content::fields::{Document, Table, Value};
use crate::content::map::Parts;
use crate::rules::Text;
use crate::rules::crawl::Hero;
use crate::rules::points::Points;

/// The keys that belong above every section.
pub const TOP_LEVEL_KEYS: &[&str] = &["title", "intro", "outro", "seed", "fog", "par", "loot"];

/// A level's top-level keys and its `[hero]`.
pub struct Header {
    pub title: Option<Text>,
    pub intro: Option<Text>,
    pub outro: Option<Text>,
    pub seed: Option<u64>,
    pub fog: bool,
    pub par: Option<Points>,
    pub hero: Hero,
    pub exact: bool,
}

impl Header {
    pub fn read(root: &mut Table, usual_hero: &Hero) -> Self {
        let mut header = Self {
            title: root.read("title", Value::name),
            intro: root.read("intro", Value::text),
            outro: root.read("outro", Value::text),
            seed: root.read("seed", Value::seed),
            fog: root.read("fog", Value::flag).unwrap_or(false),
            par: root.read("par", Value::points),
            hero: usual_hero.clone(),
            exact: false,
        };
        root.read("hero", |hero| {
            hero.table(|table| {
                read_hero(table, &mut header.hero);
                table.set("exact", &mut header.exact, Value::flag);
                Some(())
            })
        });
        root.refuse_keys_of("hero", HERO_KEYS);
        header
    }
}

/// The bytes of a level file that hold the value of its `par`.
pub fn place_of_par(source: &Source) -> Option<Range<usize>> {
    let parts = Parts::of(source).ok()?;
    let unheard = RefCell::default();
    let document = Document::parse(source, &parts.toml, parts.toml_offset, &unheard);
    Some(document.root().get("par")?.place())
}
