//! What a level may say, but can hardly mean.

use super::meanings::Meanings;
use super::place_of_value;
use crate::content::map::{GlyphSet, Grid, other_case};
use crate::content::{Problem, Problems, Source};
use crate::rules::adventure::Level;
use crate::rules::crawl::{Map, Spell, Tile, Treasure};

pub fn warn_of_unused_glyphs(
    source: &Source,
    meanings: &Meanings,
    placed: GlyphSet,
    problems: &mut Problems,
) {
    for definition in &meanings.definitions {
        let glyph = definition.glyph;
        if placed.contains(glyph) || meanings.is_dropped(glyph) || meanings.is_a_later_stage(glyph)
        {
            continue;
        }
        let twin = other_case(glyph);
        let mut help = format!("put a `{glyph}` on the map, or delete this section");
        if placed.contains(twin) && !meanings.own.contains(twin) {
            help += &format!("; the map's `{twin}` is another glyph");
        }
        let message = format!("`{glyph}` is never placed");
        problems.warn(|| Problem::at(source, definition.place.clone(), message).help(help));
    }
}

pub fn warn_of_an_impossible_par(source: &Source, level: &Level, problems: &mut Problems) {
    let is_a_heart = |treasure: &Treasure| matches!(treasure, Treasure::Heart(_));
    if level.map.allowance().overheal || treasures_of(&level.map).any(is_a_heart) {
        return;
    }
    let full = level.hero.fighter.health.full();
    if let Some(par) = level.par
        && par > full
        && let Some(place) = place_of_value(source, "par")
    {
        let message = format!("par {par} cannot be made, as the hero's full health is {full}");
        let help = "`par` is the health left at the gateway: lower it";
        problems.warn(|| Problem::at(source, place, message).help(help));
    }
}

pub fn warn_of_a_free_spell_over_water(
    source: &Source,
    grid: &Grid,
    level: &Level,
    problems: &mut Problems,
) {
    let map = &level.map;
    let found = treasures_of(map).filter_map(|treasure| match treasure {
        Treasure::Spell(spell) => Some(spell),
        _ => None,
    });
    let mut spells = level.hero.fighter.spell.iter().chain(found);
    let is_free_and_far = |spell: &&Spell| spell.mana_cost.is_zero() && spell.cast_range > 1;
    if let Some(spell) = spells.find(is_free_and_far)
        && let Some(water) = map.places().find(|&pos| map.tile(pos) == Tile::Water)
    {
        let message = format!(
            "{} is a free spell that can cross water, so it kills for nothing",
            spell.name
        );
        let help = "give it a `mana_cost`, or a `cast_range` of 1";
        problems.warn(|| Problem::at(source, grid.span(water), message).help(help));
    }
}

/// All that the level's chests, creatures and shops may give.
fn treasures_of(map: &Map) -> impl Iterator<Item = &Treasure> {
    let legend = map.legend();
    let wares = legend.shops.iter().flat_map(|shop| &shop.wares);
    let mut loot: Vec<&Treasure> = Vec::new();
    if map.deals() > 0 {
        loot.extend(map.loot().entries().map(|(treasure, _)| treasure));
    }
    legend.treasures.iter().chain(wares).chain(loot)
}
