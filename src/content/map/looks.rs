//! Whether lines look like rows, titles or a whole map.

use super::cells::{SEPARATORS, tiles_of};
use super::line::Line;
use super::{Glyphs, can_be_defined, is_a_mark};

/// Whether a line is a row wherever it stands: it is all glyphs, or at least half wall and floor.
pub fn is_plainly_a_row(line: Line, glyphs: Glyphs) -> bool {
    if is_only_marks(line) {
        return false;
    }
    let tiles = tiles_of(line.text);
    let ground = tiles.iter().filter(|&&tile| is_ground(tile)).count();
    if 2 * ground >= tiles.len() {
        return true;
    }
    let has_spaces = tiles.iter().any(|tile| tile.is_whitespace());
    let marks = tiles.iter().filter(|&&tile| is_a_mark(tile)).count();
    if glyphs.has_marks() && !has_spaces && 2 * (ground + marks) > tiles.len() {
        return true;
    }
    let reads_as_a_note = has_spaces && (ground == 0 || is_words(line));
    is_glyphs_and_spaces(&tiles, glyphs) && !reads_as_a_note
}

/// Whether a line is a row when the level's own glyphs are not known.
pub fn is_a_built_in_row(line: Line) -> bool {
    is_plainly_a_row(line, built_in_glyphs_for(&[line]))
}

/// Like `S.p.G`: a row, if its level defines the rest.
pub fn could_be_a_row(line: Line) -> bool {
    let tiles = tiles_of(line.text);
    let could_be_a_glyph = |&tile: &char| is_ground(tile) || can_be_defined(tile);
    let has_ground = tiles.iter().any(|&tile| is_ground(tile));
    is_a_built_in_row(line)
        || (has_ground && line.has_capitals() && tiles.iter().all(could_be_a_glyph))
}

/// Like `<p~.`: a row, if marks are tiles and its level defines the rest.
pub fn could_be_a_marked_row(line: Line) -> bool {
    let tiles = tiles_of(line.text);
    let is_terrain = |&tile: &char| is_ground(tile) || is_a_mark(tile);
    let could_be_a_glyph = |tile: &char| is_terrain(tile) || can_be_defined(*tile);
    let is_drawn = tiles.iter().any(is_terrain) && tiles.iter().all(could_be_a_glyph);
    could_be_a_row(line) || (is_drawn && !line.is_a_fence_of_tildes())
}

/// Like `<~~>`, which is an ornament when it is above or below the map.
pub fn is_only_marks(line: Line) -> bool {
    let is_filler = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    line.text.chars().all(|c| is_a_mark(c) || is_filler(c))
}

pub fn built_in_glyphs_for(lines: &[Line]) -> Glyphs {
    if have_capitals(lines) {
        Glyphs::default()
    } else {
        Glyphs::default().in_lower_case()
    }
}

pub fn have_capitals(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.has_capitals())
}

pub fn is_glyphs_and_spaces(tiles: &[char], glyphs: Glyphs) -> bool {
    let fits = |&tile: &char| tile.is_whitespace() || glyphs.knows(tile);
    tiles.iter().all(fits)
}

/// Like `THE DARK` or `# THE CAT`: glyphs all, but they read as a title.
pub fn is_words(line: Line) -> bool {
    let text = line.text.trim().trim_start_matches('#');
    let words = text.trim_start().trim_end_matches('.').split(' ');
    let is_a_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphabetic);
    words.clone().all(is_a_word) && words.clone().any(|word| word.len() >= 3)
}

/// In tiles.
pub fn width(line: Line) -> usize {
    tiles_of(line.text).len()
}

pub fn holds(lines: &[Line], glyph: char, glyphs: Glyphs) -> bool {
    let mut typed = lines.iter().flat_map(|line| line.text.chars());
    typed.any(|typed| glyphs.resolve(typed) == Some(glyph))
}

/// Whether these lines could be played by themselves.
pub fn is_a_whole_map(lines: &[Line], glyphs: Glyphs) -> bool {
    holds(lines, 'S', glyphs) && holds(lines, 'G', glyphs)
}

/// Whether someone could have meant any of `text` as a level, however many mistakes it has.
pub fn might_hold_a_map(text: &str) -> bool {
    let lines = Line::all_in(text);
    let could_be_one = |line: Line| could_be_a_marked_row(line) && !is_words(line);
    let is_a_map_by_itself = |&line: &Line| {
        let has_things = tiles_of(line.text).into_iter().any(|tile| !is_ground(tile));
        let is_plain = is_a_built_in_row(line) && has_things && width(line) >= 3;
        let is_whole = is_a_whole_map(&[line], built_in_glyphs_for(&[line]));
        could_be_one(line) && (is_plain || is_whole)
    };
    let are_two_rows = |pair: &[Line]| {
        pair[0].number + 1 == pair[1].number && pair.iter().all(|&line| could_be_one(line))
    };
    lines.iter().any(is_a_map_by_itself)
        || lines.windows(2).any(are_two_rows)
        || lines.iter().any(|line| line.is_level_toml())
}

fn is_ground(tile: char) -> bool {
    matches!(tile, '#' | '.')
}
