//! Explaining glyphs that mean nothing, and a map with no start or no end.

use super::cells::Cell;
use super::{GlyphSet, Glyphs, can_be_defined, is_built_in, other_case};
use crate::content::{Problem, Problems, Source};

const MOST_UNKNOWN_GLYPHS: usize = 60;

/// A tile that every map needs.
struct End {
    glyph: char,
    name: &'static str,
    purpose: &'static str,
    how_to_add: &'static str,
    /// What other games draw it as, the likeliest first.
    stand_ins: &'static str,
}

const ENDS: [End; 2] = [
    End {
        glyph: 'S',
        name: "spawn point",
        purpose: "where the hero starts",
        how_to_add: "put an `S`",
        stand_ins: "@Pp",
    },
    End {
        glyph: 'G',
        name: "gateway",
        purpose: "where the level is won",
        how_to_add: "put a `G`",
        stand_ins: "XxFf",
    },
];

pub fn report_unknown_and_missing(
    source: &Source,
    cells: &[Vec<Vec<Cell>>],
    glyphs: Glyphs,
    placed: GlyphSet,
    problems: &mut Problems,
) {
    let is_unknown = |cell: &&Cell| !cell.is_space() && !glyphs.knows(cell.typed);
    let unknown: Vec<&Cell> = cells
        .iter()
        .flatten()
        .flatten()
        .filter(is_unknown)
        .collect();

    let mut stand_ins: Vec<(char, &End)> = Vec::new();
    // The error for stairs that lead nowhere says that they may be meant for the gateway.
    let has_lone_stairs = cells.len() == 1 && (placed.contains('>') || placed.contains('<'));
    let is_told_elsewhere = |end: &End| end.glyph == 'G' && has_lone_stairs;
    let is_missing = |end: &&End| !placed.contains(end.glyph) && !is_told_elsewhere(end);
    for end in ENDS.iter().filter(is_missing) {
        let stand_in = find_stand_in(end, &unknown, glyphs);
        if let Some(typed) = stand_in {
            stand_ins.push((typed, end));
        }
        // A letter may yet turn out to be something else.
        if stand_in.is_none_or(can_be_defined) {
            let message = format!("the map has no {}", end.name);
            let help = format!("{} {}", end.how_to_add, end.purpose);
            problems.add(|| Problem::error(&source.name, message).help(help));
        }
    }

    for cell in unknown.into_iter().take(MOST_UNKNOWN_GLYPHS) {
        let help = match stand_ins.iter().find(|&&(typed, _)| typed == cell.typed) {
            Some((_, end)) => stand_in_help(cell.typed, end),
            None => help_for(cell.typed, glyphs),
        };
        let message = format!("unknown glyph `{}`", shown(cell.typed));
        problems.add(|| Problem::at(source, cell.span(), message).help(help));
    }
}

/// The unknown glyph that was drawn for a missing `end`. Many `X`s are more likely walls.
fn find_stand_in(end: &End, unknown: &[&Cell], glyphs: Glyphs) -> Option<char> {
    end.stand_ins.chars().find(|&typed| {
        let count = unknown.iter().filter(|cell| cell.typed == typed).count();
        if can_be_defined(typed) {
            count == 1 && !glyphs.is_own(other_case(typed))
        } else {
            count > 0
        }
    })
}

fn stand_in_help(typed: char, end: &End) -> String {
    let End {
        glyph,
        name,
        purpose,
        ..
    } = end;
    if can_be_defined(typed) {
        let otherwise = how_to_define(typed);
        format!("if it is the {name}, `{typed}` is `{glyph}` here; if not, {otherwise}")
    } else {
        format!("`{typed}` is `{glyph}` here: the {name}, {purpose}")
    }
}

fn help_for(typed: char, glyphs: Glyphs) -> String {
    let twin = other_case(typed);
    match typed {
        '…' => "an editor has joined three dots into one character: type `...` again".into(),
        '*' => "`*` only shows a spell that was left on the floor: put a spell in a chest instead"
            .into(),
        '\t' => "use the same separator between all cells, or none".into(),
        _ if glyphs.is_own(twin) => {
            format!("you defined `{twin}`, not `{typed}`: write the same letter in both places")
        }
        _ if is_built_in(twin) => format!("write `{twin}`, or {}", how_to_define(typed)),
        _ if can_be_defined(typed) => how_to_define(typed),
        _ => {
            "a map is made of # . S G T K D E A B R C ~ ^ / | < > and the glyphs that the level defines".into()
        }
    }
}

fn how_to_define(glyph: char) -> String {
    let sections = if glyph.is_ascii_alphanumeric() {
        format!("[enemies.{glyph}], [treasures.{glyph}] or [signs.{glyph}]")
    } else {
        format!("[signs.\"{glyph}\"] or the like")
    };
    format!("define it under the map, with a line of `---` and then {sections}")
}

/// As itself if it can be seen, or else as an escape.
fn shown(typed: char) -> String {
    if typed.is_control() || typed.escape_debug().len() > 2 {
        typed.escape_default().to_string()
    } else {
        typed.to_string()
    }
}
