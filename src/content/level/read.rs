//! Putting a level together from its parts.

use std::cell::RefCell;
use std::sync::Arc;

use super::header::{Header, TOP_LEVEL_KEYS};
use super::meanings::Meanings;
use super::warnings::{warn_of_an_impossible_par, warn_of_unused_glyphs};
use crate::content::fields::{Document, Hints, NameKind};
use crate::content::map::{Grid, Parts, warn_of_the_unreachable};
use crate::content::{Data, Problem, Problems, Source, clean, shortened};
use crate::rules::adventure::Level;
use crate::rules::crawl::{Allowance, Floor, Map};

/// `None` only with an error among `problems`. A fault in `loot_file` is one only if the level
/// deals from that file.
pub fn read_level(
    source: &Source,
    loot_file: &Result<Source, Problem>,
    data: &Data,
    problems: &RefCell<Problems>,
) -> Option<Level> {
    let parts = match Parts::of(source) {
        Ok(parts) => parts,
        Err(problem) => {
            problems.borrow_mut().add(|| problem);
            return None;
        }
    };
    let (header, mut meanings) = read_toml(source, &parts, data, problems);

    let problems = &mut *problems.borrow_mut();
    let grid = Grid::read(source, &parts, meanings.glyphs, problems)?;
    meanings.define_bare_glyphs(grid.placed, source);
    meanings.fall_back_on(loot_file, grid.placed, problems);
    if problems.has_errors() {
        return None;
    }

    warn_of_unused_glyphs(source, &meanings, grid.placed, problems);
    warn_of_an_impossible_par(source, &header, problems);
    let level = assemble(source, header, meanings, &grid);
    warn_of_the_unreachable(source, &grid, &level.map, problems);
    Some(level)
}

fn read_toml(
    source: &Source,
    parts: &Parts,
    data: &Data,
    problems: &RefCell<Problems>,
) -> (Header, Meanings) {
    let hints = Hints {
        top_level_keys: TOP_LEVEL_KEYS,
        is_in_the_data: &|kind, name| is_in(data, kind, name),
    };
    let document = Document::parse(source, &parts.toml, parts.toml_offset, problems);
    let document = document.with_hints(hints);
    let mut root = document.root();
    let header = Header::read(&mut root, data.hero());
    let meanings = Meanings::read(&mut root, data);
    root.finish();
    (header, meanings)
}

fn is_in(data: &Data, kind: NameKind, name: &str) -> bool {
    match kind {
        NameKind::Enemy => data.bestiary().has(name),
        NameKind::Fighter => data.party().fighters.has(name),
        NameKind::Item => data.party().items.has(name),
        NameKind::Skill => data.party().skills.has(name),
        NameKind::Class => data.duel().classes.has(name),
        NameKind::Action => data.duel().actions.has(name),
        NameKind::Deck => data.cards().decks.has(name),
        NameKind::Card => data.cards().cards.has(name),
    }
}

fn assemble(source: &Source, header: Header, meanings: Meanings, grid: &Grid) -> Level {
    let title_from_the_file = || shortened(&clean(source.stem())).into();
    let starter = meanings.starter_collection();
    let loot = meanings.loot.unwrap_or_default();
    let floor = Floor {
        name: None,
        width: grid.width,
        glyphs: grid.glyphs.clone(),
    };
    let map = Map::new(vec![floor], meanings.legend, loot, Allowance::default());
    Level {
        map: Arc::new(map),
        title: header.title.unwrap_or_else(title_from_the_file),
        intro: header.intro,
        outro: header.outro,
        seed: header.seed,
        fog: header.fog,
        par: header.par,
        hero: header.hero,
        exact: header.exact,
        starter,
        encounters: meanings.encounters,
        prizes: meanings.prizes,
    }
}
