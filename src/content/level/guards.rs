//! Reading a gate's `guards`, and checking that they stand on its floor.

use std::ops::Range;

use crate::content::fields::Value;
use crate::content::map::{GlyphSet, Grid};
use crate::content::{Problem, Problems, Source};
use crate::rules::crawl::{Legend, Tile};

/// A kind of gate that opens when its guards are dead.
pub struct GuardedGate {
    glyph: char,
    pub guards: GlyphSet,
    /// Of its `guards` in the file.
    place: Range<usize>,
}

/// With those of its guards that are enemies. `own` is the glyphs that the level defines.
pub fn read_guards(glyph: char, value: Value, legend: &Legend, own: GlyphSet) -> GuardedGate {
    const HELP: &str = "write the glyphs of one or more enemies side by side, as in \"Ep\"";
    let mut guards = GlyphSet::default();
    let word = value.word();
    if word == Some("") {
        value.refuse::<()>("this gate has no guards", HELP);
    }
    for typed in word.unwrap_or_default().chars() {
        let guard = own.meant_by(typed);
        let is_defined = guard.is_ascii() && matches!(legend.tile(guard as u8), Tile::Enemy(_));
        if guard != 'E' && !is_defined {
            value.refuse::<()>(format!("the guard `{typed}` is not an enemy"), HELP);
            break;
        }
        guards.insert(guard);
    }
    let place = value.place();
    GuardedGate {
        glyph,
        guards,
        place,
    }
}

pub fn check_guards(source: &Source, grid: &Grid, gates: &[GuardedGate], problems: &mut Problems) {
    for (index, floor) in grid.floors.iter().enumerate() {
        let mut placed = GlyphSet::default();
        placed.extend(floor.glyphs.iter().copied().map(char::from));
        for gate in gates.iter().filter(|gate| placed.contains(gate.glyph)) {
            for guard in gate.guards.iter().filter(|&guard| !placed.contains(guard)) {
                let message = format!(
                    "the guard `{guard}` is not on floor {}, where the gate `{}` is",
                    index + 1,
                    gate.glyph
                );
                let help = format!("put a `{guard}` on that floor, or take it out of `guards`");
                problems.add(|| Problem::at(source, gate.place.clone(), message).help(help));
            }
        }
    }
}
