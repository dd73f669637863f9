//! The map of a level file, as people really save it.
//!
//! `parts` splits off the TOML, `rows` tells the map's rows from notes, `cells` splits a row into
//! tiles, and this file turns the tiles into a grid.

mod cells;
mod parts;
mod reach;
mod rows;

pub use parts::Parts;
pub use reach::warn_of_the_unreachable;

use std::collections::BTreeMap;

use super::{MOST_TILES_A_SIDE, Problem, Problems, Source};
use cells::Cell;

pub const BUILT_IN_GLYPHS: &str = "#.SGTKDEABRCH";

/// The glyphs that a level gives a meaning to, besides the built-in ones.
#[derive(Clone, Copy, Default)]
pub struct Glyphs {
    /// A bit for each ASCII character.
    own: u128,
    /// Whether small letters stand for capitals, as they do in a map with no capitals at all.
    folded: bool,
}

impl Glyphs {
    /// `false` if `glyph` was defined already.
    pub fn define(&mut self, glyph: char) -> bool {
        let before = self.own;
        self.own |= 1 << glyph as u32;
        self.own != before
    }

    /// The glyph that `typed` stands for.
    fn resolve(self, typed: char) -> Option<u8> {
        let known = |glyph: &char| {
            glyph.is_ascii()
                && (self.own >> *glyph as u32 & 1 == 1 || BUILT_IN_GLYPHS.contains(*glyph))
        };
        let glyph = Some(typed).filter(known).or_else(|| {
            Some(typed.to_ascii_uppercase()).filter(|glyph| self.folded && known(glyph))
        })?;
        Some(if glyph == 'H' { b'S' } else { glyph as u8 })
    }
}

pub struct Grid {
    pub width: u16,
    /// The rows one after another, each filled out to `width`.
    pub glyphs: Vec<u8>,
    rows: Vec<Vec<Cell>>,
}

/// `None` if there is no map to speak of. A grid may still come with errors among `problems`.
pub fn read(
    source: &Source,
    parts: &Parts,
    glyphs: &Glyphs,
    problems: &mut Problems,
) -> Option<Grid> {
    let grid = rows::find(source, parts, *glyphs, problems).and_then(|(lines, glyphs)| {
        let rows = cells::split_rows(source, &lines)?;
        check_size(source, &rows)?;
        Ok(build(source, rows, glyphs, problems))
    });
    grid.map_err(|problem| problems.add(|| problem)).ok()
}

fn check_size(source: &Source, rows: &[Vec<Cell>]) -> Result<(), Problem> {
    let too_tall = rows.get(MOST_TILES_A_SIDE).and_then(|row| row.first());
    match too_tall.or_else(|| rows.iter().find_map(|row| row.get(MOST_TILES_A_SIDE))) {
        Some(cell) => Err(too_large(source, cell.span())),
        None => Ok(()),
    }
}

fn too_large(source: &Source, span: std::ops::Range<usize>) -> Problem {
    Problem::at(
        source,
        span,
        "the map is past the limit of 1,000 x 1,000 tiles",
    )
    .help("split it into a folder of levels")
}

fn build(source: &Source, rows: Vec<Vec<Cell>>, known: Glyphs, problems: &mut Problems) -> Grid {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut glyphs = Vec::with_capacity(width * rows.len());
    let mut unknown = 0;
    for row in &rows {
        for cell in row {
            let glyph = if cell.is_space() {
                Some(b'.')
            } else {
                known.resolve(cell.typed)
            };
            unknown += usize::from(glyph.is_none());
            if glyph.is_none() && unknown <= 60 {
                problems.add(|| unknown_glyph(source, *cell));
            }
            glyphs.push(glyph.unwrap_or(b'.'));
        }
        glyphs.resize(glyphs.len() + width - row.len(), b'#');
    }
    for (glyph, message, help) in [
        (
            b'S',
            "the map has no spawn point",
            "put an `S` where the hero starts",
        ),
        (
            b'G',
            "the map has no gateway",
            "put a `G` where the level is won",
        ),
    ] {
        if !glyphs.contains(&glyph) {
            problems.add(|| Problem::error(&source.name, message).help(help));
        }
    }
    warn_of_the_shape(source, &rows, problems);
    Grid {
        width: width as u16,
        glyphs,
        rows,
    }
}

fn unknown_glyph(source: &Source, cell: Cell) -> Problem {
    let typed = cell.typed;
    let shown = if typed.is_control() || typed.escape_debug().len() > 2 {
        typed.escape_default().to_string()
    } else {
        typed.to_string()
    };
    let define = format!(
        "define it under the map, with a line of `---` and then [enemies.{typed}], [treasures.{typed}] or [signs.{typed}]"
    );
    let help = match typed {
        '…' => "an editor has joined three dots into one character: type `...` again".into(),
        '*' => "`*` only shows a spell that was left on the floor: put a spell in a chest instead"
            .into(),
        '\t' => "use the same separator between all cells, or none".into(),
        _ if BUILT_IN_GLYPHS.contains(typed.to_ascii_uppercase()) => {
            format!("write `{}`, or {define}", typed.to_ascii_uppercase())
        }
        _ if typed.is_ascii_alphanumeric() => define,
        '!' | '?' | '$' | '%' | '&' => {
            format!(
                "define it under the map, with a line of `---` and then [signs.\"{typed}\"] or the like"
            )
        }
        _ => {
            "a map is made of # . S G T K D E A B R C and the glyphs that the level defines".into()
        }
    };
    Problem::at(source, cell.span(), format!("unknown glyph `{shown}`")).help(help)
}

fn warn_of_the_shape(source: &Source, rows: &[Vec<Cell>], problems: &mut Problems) {
    let mut widths = BTreeMap::<usize, usize>::new();
    rows.iter()
        .for_each(|row| *widths.entry(row.len()).or_default() += 1);
    let usual = widths
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map_or(0, |(width, _)| width);
    for row in rows.iter().filter(|row| row.len() != usual).take(5) {
        let Some(cell) = row.get(usual).or(row.last()) else {
            continue;
        };
        let message = format!(
            "this row is {} tiles long, where others are {usual}",
            row.len()
        );
        problems.add(|| {
            Problem::at(source, cell.span(), message)
                .help("short rows end in wall; make the rows equal")
                .warning()
        });
    }
    let mut spaces = rows.iter().flatten().filter(|cell| cell.is_space());
    if let Some(first) = spaces.next() {
        let message = match spaces.count() {
            0 => "this space is read as floor".into(),
            more => format!("this space and {more} more are read as floor"),
        };
        problems.add(|| {
            Problem::at(source, first.span(), message)
                .help("write `.` for floor and `#` for wall")
                .warning()
        });
    }
}
