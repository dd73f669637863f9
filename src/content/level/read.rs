//! Putting a level together from its parts.

use std::cell::RefCell;
use std::sync::Arc;

use super::guards::check_guards;
use super::header::Header;
use super::meanings::Meanings;
use super::plain::is_plain;
use super::warnings::{
    warn_of_a_free_spell_over_water, warn_of_an_impossible_par, warn_of_unused_glyphs,
};
use crate::content::art::check_art_names;
use crate::content::fields::{Document, Hints, NameKind};
use crate::content::map::{
    GlyphSet, Glyphs, Grid, Parts, Reading, can_be_defined, check_stairs, is_a_mark, is_built_in,
    warn_of_stairs_with_no_way_off, warn_of_the_unreachable,
};
use crate::content::schema::TOP;
use crate::content::{Data, Problem, Problems, Source, clean, shortened};
use crate::rules::adventure::{Level, Scenery};
use crate::rules::crawl::Map;

/// `None` only with an error among `problems`. A fault in `loot_file` is one only if the level
/// deals from that file.
pub fn read_level(
    source: &Source,
    loot_file: &Result<Source, Problem>,
    data: &Data,
    problems: &RefCell<Problems>,
) -> Option<Level> {
    let (_, level) = read_either_way(source, loot_file, data, problems);
    level
}

/// What [`read_level`] takes the marks of `source` for.
pub fn reading_of(source: &Source, loot_file: &Result<Source, Problem>, data: &Data) -> Reading {
    if !has_two_readings(source) {
        return Reading::Marked;
    }
    let (reading, _) = read_either_way(source, loot_file, data, &RefCell::default());
    reading
}

/// The glyphs that a level's `toml` defines, whatever mistakes it has.
pub fn own_glyphs(toml: &str) -> GlyphSet {
    let source = Source::new("", toml);
    let ignored = RefCell::default();
    let document = Document::whole(&source, &ignored);
    Meanings::read(&mut document.root_of(&TOP), &Data::default()).own
}

fn has_two_readings(source: &Source) -> bool {
    source.text.contains(is_a_mark) || source.text.contains("==")
}

/// People draw ornaments with the marks, and underline titles with `==`. So a file that is a whole
/// plain level with those lines as notes is that level, whatever else they could be read as.
fn read_either_way(
    source: &Source,
    loot_file: &Result<Source, Problem>,
    data: &Data,
    problems: &RefCell<Problems>,
) -> (Reading, Option<Level>) {
    let plain_problems = problems.clone();
    let marked = read_as(Reading::Marked, source, loot_file, data, problems);
    if !has_two_readings(source) {
        return (Reading::Marked, marked);
    }
    let plain = read_as(Reading::Plain, source, loot_file, data, &plain_problems);
    let Some(plain) = plain.filter(|plain| is_plain(&plain.map)) else {
        return (Reading::Marked, marked);
    };
    // A lone `==` line still names the floor.
    if marked
        .as_ref()
        .is_some_and(|marked| agree(source, marked, &plain))
    {
        return (Reading::Marked, marked);
    }
    problems.swap(&plain_problems);
    (Reading::Plain, Some(plain))
}

/// Whether both readings of `source` give the same tiles and the same TOML.
fn agree(source: &Source, marked: &Level, plain: &Level) -> bool {
    let ([one], [other]) = (marked.map.floors(), plain.map.floors()) else {
        return false;
    };
    let toml = |reading| Parts::of(source, reading).map(|parts| parts.toml);
    one.width == other.width
        && one.glyphs == other.glyphs
        && toml(Reading::Marked) == toml(Reading::Plain)
}

fn read_as(
    reading: Reading,
    source: &Source,
    loot_file: &Result<Source, Problem>,
    data: &Data,
    problems: &RefCell<Problems>,
) -> Option<Level> {
    let parts = match Parts::of(source, reading) {
        Ok(parts) => parts,
        Err(problem) => {
            problems.borrow_mut().add(|| problem);
            return None;
        }
    };
    let (header, mut meanings) = read_toml(source, &parts, data, problems);

    let problems = &mut *problems.borrow_mut();
    let glyphs = Glyphs::new(meanings.own, reading);
    let grid = Grid::read(source, &parts, glyphs, problems)?;
    check_stairs(source, &grid, problems);
    check_guards(source, &grid, &meanings.guarded_gates, problems);
    meanings.define_bare_glyphs(grid.placed, source);
    meanings.fall_back_on_loot(loot_file, grid.placed, problems);
    if problems.has_errors() {
        return None;
    }

    warn_of_unused_glyphs(source, &meanings, grid.placed, problems);
    let level = assemble(source, header, meanings, &grid);
    warn_of_an_impossible_par(source, &level, problems);
    warn_of_a_free_spell_over_water(source, &grid, &level, problems);
    warn_of_stairs_with_no_way_off(source, &grid, &level.map, problems);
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
        top_level: &TOP,
        is_in_the_data: &|kind, name| is_in(data, kind, name),
    };
    let document = Document::parse(source, &parts.toml, parts.toml_offset, problems);
    let document = document.with_hints(hints);
    let mut root = document.root_of(&TOP);
    let header = Header::read(&mut root, data);
    let mut meanings = Meanings::read(&mut root, data);
    root.finish();
    if !document.is_well_formed {
        // The parser may have lost their definitions, but the map is not at fault.
        meanings.own.extend(glyphs_among_keys(&parts.toml));
    }
    check_art_names(&document, data.art());
    (header, meanings)
}

/// The `p` of `[enemies.p]` and of `p = { ... }`, found a line at a time.
fn glyphs_among_keys(toml: &str) -> impl Iterator<Item = char> {
    let lines = toml.lines().map(str::trim);
    let statements = lines.filter(|line| line.starts_with('[') || line.contains('='));
    let keys = statements.filter_map(|line| line.split(['=', '#']).next());
    keys.flat_map(|key| key.split(['.', '[', ']', '"', '\'', '“', '”']))
        .filter_map(|word| word.trim().parse().ok())
        .filter(|&glyph| can_be_defined(glyph) && !is_built_in(glyph))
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
    let starter = meanings.starter_collection();
    let card_titles = meanings.card_titles();
    let loot = meanings.loot.unwrap_or_default();
    let map = Map::new(grid.floors.clone(), meanings.legend, loot, header.allowance);
    let mut level = Level {
        map: Arc::new(map),
        title: shortened(&clean(source.stem())).into(),
        intro: Vec::new(),
        outro: Vec::new(),
        hint: None,
        seed: header.seed,
        fog: header.fog,
        par: None,
        medal: None,
        hero: header.hero,
        exact: header.exact,
        alone: header.alone,
        starter,
        encounters: meanings.encounters,
        prizes: meanings.finds.prizes,
        scenery: Scenery {
            card_titles,
            theme: None,
            hero: header.hero_appearance,
            treasures: meanings.finds.appearances,
            fighters: meanings.fighters,
        },
    };
    header.billing.apply_to(&mut level);
    level
}
