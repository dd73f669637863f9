//! Reading `pack.toml`: what a pack is called, and the chapters that its levels are in.

use std::cell::RefCell;
use std::ops::Range;

use super::art::check_art_names;
use super::cover::{Chapter, Cover};
use super::fields::{Document, Table, Value, is_foreign};
use super::level::Billing;
use super::schema::PACK;
use super::{Data, Problem, Problems, Source, shortened, suggest};

pub const PACK_FILE: &str = "pack.toml";

/// What a pack file says of a folder's levels.
pub struct PackFile {
    pub cover: Cover,
    /// Every level once, in the order that they are played.
    pub placements: Vec<Placement>,
}

/// One level of the folder.
pub struct Placement {
    /// Among the folder's levels, in natural order.
    pub place: usize,
    pub billing: Billing,
}

impl PackFile {
    /// For a folder of `count` levels that has no pack file.
    pub fn blank(count: usize) -> Self {
        Self {
            cover: Cover::blank(count),
            placements: place_in_order(0..count, vec![Billing::default(); count]),
        }
    }

    /// `names` are those of the folder's level files, in natural order.
    pub fn read(file: Source, names: &[String], data: &Data, problems: &RefCell<Problems>) -> Self {
        if is_another_programs(&file) {
            return Self::blank(names.len());
        }
        let document = Document::whole(&file, problems);
        let mut root = document.root_of(&PACK);
        let mut cover = Cover {
            file: Some(file.clone()),
            title: root.read("title", Value::name),
            author: root.read("author", Value::text),
            description: root.read("description", Value::text),
            ..Cover::default()
        };
        let mut order = Vec::new();
        let read_chapters = |list: Value| {
            list.list(|entry| entry.table(|table| read_chapter(table, names, &mut order)))
        };
        cover.chapters = root.read("chapters", read_chapters).unwrap_or_default();
        let billings = read_billings(&mut root, names);
        root.finish();
        check_art_names(&document, data.art());

        let listed = order.len();
        for (place, name) in names.iter().enumerate() {
            if order.contains(&place) {
                continue;
            }
            order.push(place);
            if listed > 0 && document.is_well_formed {
                problems.borrow_mut().warn(|| in_no_chapter(&file, name));
            }
        }
        if order.len() > listed {
            cover.chapters.push(Chapter {
                title: None,
                levels: listed..order.len(),
            });
        }
        Self {
            cover,
            placements: place_in_order(order, billings),
        }
    }
}

/// A `pack.toml` with none of our keys is some other program's.
pub fn is_another_programs(file: &Source) -> bool {
    let ours: Vec<&str> = PACK.keys.iter().map(|key| key.name).collect();
    is_foreign(file, &ours)
}

/// The bytes of a pack file that hold the value which it gives `level` for `key`.
pub fn place_in_a_pack_file(
    file: &Source,
    level: &Source,
    key: &'static str,
) -> Option<Range<usize>> {
    let ignored = RefCell::default();
    let document = Document::whole(file, &ignored);
    let name = [level.name.rsplit(['/', '\\']).next()?.to_owned()];
    let mut entries = document.root_of(&PACK).section("levels").into_iter();
    let entry = entries.rfind(|entry| find_level(entry.key, &name).is_some())?;
    entry.table(|table| {
        Billing::read(table);
        Some(table.get(key)?.place())
    })
}

fn place_in_order(
    order: impl IntoIterator<Item = usize>,
    billings: Vec<Billing>,
) -> Vec<Placement> {
    let placement = |place: usize| Placement {
        place,
        billing: billings[place].clone(),
    };
    order.into_iter().map(placement).collect()
}

/// Adds the chapter's levels to `order`. `None` for a chapter that has none yet.
fn read_chapter(table: &mut Table, names: &[String], order: &mut Vec<usize>) -> Option<Chapter> {
    let title = table.read("title", Value::name);
    let first = order.len();
    table.need("levels")?.list(|level| {
        let name = level.word()?;
        let Some(place) = find_level(name, names) else {
            return level.refuse(no_such_level(name), suggest_a_level(name, names));
        };
        if order.contains(&place) {
            let message = format!("`{}` is listed twice", shortened(name));
            return level.refuse(message, "a level is in one chapter: keep one of them");
        }
        order.push(place);
        Some(())
    });
    let levels = first..order.len();
    (!levels.is_empty()).then_some(Chapter { title, levels })
}

/// Each `[levels."NAME"]`, by the level's place among `names`.
fn read_billings(root: &mut Table, names: &[String]) -> Vec<Billing> {
    let mut billings = vec![Billing::default(); names.len()];
    if let Some(list) = root.get("levels").filter(|levels| !levels.is_table()) {
        let help = "put a line of `[[chapters]]` above this";
        list.refuse_key("levels are listed in a chapter", help);
        return billings;
    }
    for entry in root.section("levels") {
        let billing = entry.table(|table| {
            // TOML takes the dot of `[levels.adit.txt]` for one of its own.
            let help = format!("write `[levels.\"{}.txt\"]`", shortened(entry.key));
            table.forbid("txt", "a file's name needs quotes here", &help);
            Some(Billing::read(table))
        });
        match find_level(entry.key, names) {
            Some(place) => billings[place] = billing.unwrap_or_default(),
            None => entry.refuse_key(no_such_level(entry.key), suggest_a_level(entry.key, names)),
        }
    }
    billings
}

/// The ending and the `levels/` folder may be written or left out, and letter case matters only in a tie.
pub fn find_level(typed: &str, names: &[String]) -> Option<usize> {
    let typed = typed.rsplit(['/', '\\']).next().unwrap_or_default();
    let spellings = [typed.to_owned(), format!("{typed}.txt")];
    let exact = names.iter().position(|name| spellings.contains(name));
    exact.or_else(|| {
        let is_alike = |name: &String| spellings.iter().any(|it| it.eq_ignore_ascii_case(name));
        names.iter().position(is_alike)
    })
}

fn no_such_level(name: &str) -> String {
    format!("this pack has no level `{}`", shortened(name))
}

fn suggest_a_level(typed: &str, names: &[String]) -> String {
    suggest(typed, names.iter().map(String::as_str))
}

fn in_no_chapter(file: &Source, name: &str) -> Problem {
    let message = format!("`{name}` is in no chapter, so it is played after them");
    Problem::error(&file.name, message).help("add it to the `levels` of a chapter")
}
