//! What a level may say, but can hardly mean.

use super::header::Header;
use super::meanings::Meanings;
use super::place_of_par;
use crate::content::map::{GlyphSet, other_case};
use crate::content::{Problem, Problems, Source};

pub fn warn_of_unused_glyphs(
    source: &Source,
    meanings: &Meanings,
    placed: GlyphSet,
    problems: &mut Problems,
) {
    for definition in &meanings.definitions {
        let glyph = definition.glyph;
        if placed.contains(glyph) || meanings.is_dropped(glyph) {
            continue;
        }
        let twin = other_case(glyph);
        let mut help = format!("put a `{glyph}` on the map, or delete this section");
        if placed.contains(twin) && !meanings.glyphs.is_own(twin) {
            help += &format!("; the map's `{twin}` is another glyph");
        }
        let message = format!("`{glyph}` is never placed");
        problems.warn(|| Problem::at(source, definition.place.clone(), message).help(help));
    }
}

pub fn warn_of_an_impossible_par(source: &Source, header: &Header, problems: &mut Problems) {
    let full = header.hero.fighter.health.full();
    if let Some(par) = header.par
        && par > full
        && let Some(place) = place_of_par(source)
    {
        let message = format!("par {par} cannot be made, as the hero's full health is {full}");
        let help = "`par` is the health left at the gateway: lower it";
        problems.warn(|| Problem::at(source, place, message).help(help));
    }
}
