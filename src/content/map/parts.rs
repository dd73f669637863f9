//! Splitting a level file into the lines above its dashes and the TOML below them.

use toml::de::DeTable;

use super::Reading;
use super::line::Line;
use super::looks::{
    built_in_glyphs_for, could_be_a_marked_row, could_be_a_row, is_a_built_in_row, is_a_whole_map,
    is_words,
};
use super::seams::two_maps;
use crate::content::{Problem, Source};

/// A level file, cut at its dashes.
pub struct Parts<'a> {
    /// The lines above the dashes that hold anything: the map and any notes.
    pub(super) above: Vec<Line<'a>>,
    /// The fences above the dashes.
    pub(super) fences: Vec<Line<'a>>,
    /// Notes after a fence that closed round the TOML.
    pub(super) trailing: Vec<Line<'a>>,
    /// With any fence blanked out, so that its offsets are still the file's.
    pub toml: String,
    pub toml_offset: usize,
}

impl<'a> Parts<'a> {
    pub fn of(source: &'a Source, reading: Reading) -> Result<Self, Problem> {
        let lines = Line::all_in(&source.text);
        check_whole_file(source, &lines, reading)?;
        let dashes = find_dashes(&lines).unwrap_or(lines.len());
        let parts = Self::cut_at(source, &lines, dashes, reading)?;

        // Under the dashes, a map can only be taken for broken TOML.
        let Some(stray) = find_map(&lines[dashes..]).map(|start| dashes + start) else {
            return Ok(parts);
        };
        if DeTable::parse(&parts.toml).is_ok() {
            return Ok(parts);
        }
        if has_a_map(&parts.above) {
            let help = "give each map a file of its own: under the `---` comes only TOML";
            return Err(two_maps(source, lines[stray]).help(help));
        }
        // The dashes only underlined a title.
        let dashes = next_dashes(&lines, stray).unwrap_or(lines.len());
        Self::cut_at(source, &lines, dashes, reading)
    }

    /// `dashes` is their place among `lines`, or the end if there are none.
    fn cut_at(
        source: &Source,
        lines: &[Line<'a>],
        dashes: usize,
        reading: Reading,
    ) -> Result<Self, Problem> {
        let (above, rest) = lines.split_at(dashes);
        if let Some(line) = above.iter().find(|line| line.is_level_toml()) {
            let message = "this is TOML, but no line of `---` comes before it";
            let help = "put the map first, then a line of `---`, then the TOML";
            return Err(Problem::at(source, line.span(), message).help(help));
        }
        let (fences, above) = split_off_fences(above, reading);
        let is_fenced = fences.len() % 2 == 1;
        let mut parts = Self {
            above,
            fences,
            trailing: Vec::new(),
            toml: String::new(),
            toml_offset: 0,
        };
        if let [dashes, below @ ..] = rest {
            parts.toml_offset = dashes.span().end;
            parts.toml = source.text[parts.toml_offset..].to_owned();
            parts.remove_fences(below, is_fenced);
        }
        Ok(parts)
    }

    /// Blanks out a fence that opens, and ends the TOML at one that closes.
    fn remove_fences(&mut self, lines: &[Line<'a>], mut is_fenced: bool) {
        let mut in_long_string = false;
        for (index, line) in lines.iter().enumerate() {
            in_long_string ^= line.toggles_long_string();
            if in_long_string || !line.is_fence() {
                continue;
            }
            let start = line.offset - self.toml_offset;
            if is_fenced {
                self.toml.truncate(start);
                self.trailing = lines[index + 1..].to_vec();
                return;
            }
            let blank = " ".repeat(line.text.len());
            self.toml.replace_range(start..start + blank.len(), &blank);
            is_fenced = true;
        }
    }
}

/// The fences among `lines`, and the rest. If marks are tiles, tildes between two rows are water.
fn split_off_fences<'a>(lines: &[Line<'a>], reading: Reading) -> (Vec<Line<'a>>, Vec<Line<'a>>) {
    if reading == Reading::Plain {
        return lines.iter().partition(|line| line.is_fence());
    }
    let mut rows = lines.iter().filter(|&&line| could_be_a_marked_row(line));
    let first = rows.next().map_or(0, |row| row.number);
    let last = rows.next_back().map_or(first, |row| row.number);
    let is_water = |line: &Line| {
        let is_inside = (first..=last).contains(&line.number);
        line.begins_with_tildes() && (is_inside || !line.is_a_fence_of_tildes())
    };
    lines
        .iter()
        .partition(|line| line.is_fence() && !is_water(line))
}

fn check_whole_file(source: &Source, lines: &[Line], reading: Reading) -> Result<(), Problem> {
    let (_, unfenced) = split_off_fences(lines, reading);
    if unfenced.is_empty() {
        let help = "type a map into it, such as `S.E.G`";
        return Err(Problem::error(&source.name, "the file is empty").help(help));
    }
    if let Some(marker) = lines.iter().find(|line| line.is_conflict_marker()) {
        let help = "keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines";
        return Err(Problem::at(source, marker.span(), "the file has a merge conflict").help(help));
    }
    Ok(())
}

/// The dashes that end the map. Dashes above it only underline a title.
fn find_dashes(lines: &[Line]) -> Option<usize> {
    let first = next_dashes(lines, 0)?;
    if let Some(toml) = (first..lines.len()).find(|&at| lines[at].could_be_toml()) {
        return lines[..toml].iter().rposition(|line| line.is_dashes());
    }
    // With no TOML, there are no glyphs but the built-in ones.
    if lines[..first].iter().any(|&line| is_a_built_in_row(line)) {
        return Some(first);
    }
    let holds_a_spawn =
        |&line: &Line| is_a_built_in_row(line) && line.text.contains(['S', 'H', 's']);
    match lines.iter().position(holds_a_spawn) {
        Some(spawn) => next_dashes(lines, spawn),
        None => Some(first),
    }
}

fn next_dashes(lines: &[Line], from: usize) -> Option<usize> {
    (from..lines.len()).find(|&at| lines[at].is_dashes())
}

/// Where a whole map begins among `lines` of TOML. One in a string, or in comments, is none.
fn find_map(lines: &[Line]) -> Option<usize> {
    let mut in_long_string = false;
    let mut start = 0;
    for end in 0..=lines.len() {
        let line = lines.get(end).copied();
        in_long_string ^= line.is_some_and(Line::toggles_long_string);
        if !in_long_string && line.is_some_and(could_be_a_row) {
            continue;
        }
        let rows = &lines[start..end];
        let is_comments = rows.iter().all(|row| row.text.trim().starts_with('#'));
        if !is_comments && is_a_whole_map(rows, built_in_glyphs_for(rows)) {
            return Some(start);
        }
        start = end + 1;
    }
    None
}

/// Whether any of `lines` is more than a title, even if that is all glyphs as `SECRET` is.
fn has_a_map(lines: &[Line]) -> bool {
    let mut unspaced = lines.to_vec();
    unspaced.retain(|line| !line.text.trim().contains(' '));
    let is_a_row = |&line: &Line| could_be_a_row(line) && !is_words(line);
    lines.iter().any(is_a_row) || is_a_whole_map(&unspaced, built_in_glyphs_for(&unspaced))
}
