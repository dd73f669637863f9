//! Splitting a level file into the lines above its dashes and the TOML below them.

use std::ops::Range;

use toml::de::DeTable;

use super::Glyphs;
use super::rows::is_plainly_a_row;
use crate::content::catalog::fold;
use crate::content::{Problem, Source};

/// A line without its trailing space.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub offset: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn span(self) -> Range<usize> {
        self.offset + self.text.len() - self.text.trim_start().len()..self.offset + self.text.len()
    }

    /// A spreadsheet saves an empty row as its separators.
    fn is_blank(self) -> bool {
        self.text
            .chars()
            .all(|c| c.is_whitespace() || matches!(c, ',' | ';'))
    }

    fn is_fence(self) -> bool {
        ["```", "~~~"]
            .iter()
            .any(|fence| self.text.trim_start().starts_with(fence))
    }

    /// A word processor turns `---` into one long dash.
    fn is_dashes(self) -> bool {
        let text = self.text.trim().trim_end_matches([',', ';']);
        text.chars().all(|c| matches!(c, '-' | '–' | '—')) && text.len() >= 3
    }

    /// The first word of the header or key on this line, if it reads as TOML. `Hero = S` in a legend does not.
    fn toml_key(self) -> Option<String> {
        let text = self.text.trim_start();
        let opens_a_value = text
            .split_once('=')
            .is_some_and(|(_, value)| value.trim_start().starts_with(['"', '\'', '[', '{']));
        let is_toml = text.contains(['=', '['])
            && !text.starts_with('#')
            && (opens_a_value || DeTable::parse(text).is_ok());
        is_toml.then(|| {
            fold(
                text.trim_start_matches(['[', '"', '\''])
                    .split(['.', ']', '=', '"', '\''])
                    .next()
                    .unwrap_or_default(),
            )
        })
    }

    /// Whether this is TOML with one of a level's own keys, give or take a slip.
    fn is_level_toml(self) -> bool {
        const KEYS: &str = "title intro outro seed fog par hero enemies enemy treasures loot signs allies bands rivals \
            tables fighters skills items name health mana damage armour weapon spell kind amount like";
        let is_near = |key: &str, known: &str| {
            key == known || (key.len() > 3 && strsim::damerau_levenshtein(key, known) == 1)
        };
        self.toml_key()
            .is_some_and(|key| key.len() < 12 && KEYS.split(' ').any(|known| is_near(&key, known)))
    }
}

pub struct Parts<'a> {
    /// The lines above the dashes that hold anything: the map and any notes.
    pub above: Vec<Line<'a>>,
    /// Notes after a fence that closed round the TOML.
    pub trailing: Vec<Line<'a>>,
    /// With any fence blanked out, so that its offsets are still the file's.
    pub toml: String,
    pub toml_offset: usize,
}

impl<'a> Parts<'a> {
    pub fn of(source: &'a Source) -> Result<Self, Problem> {
        let mut offset = 0;
        let lines = source.text.split('\n').zip(1..).map(|(text, number)| {
            offset += text.len() + 1;
            Line {
                number,
                offset: offset - text.len() - 1,
                text: text.trim_end(),
            }
        });
        let lines: Vec<Line> = lines.filter(|line| !line.is_blank()).collect();
        if lines.iter().all(|line| line.is_fence()) {
            return Err(Problem::error(&source.name, "the file is empty")
                .help("type a map into it, such as `S.E.G`"));
        }
        if let Some(marker) = lines
            .iter()
            .find(|line| line.text.starts_with("<<<<<<<") || line.text.starts_with(">>>>>>>"))
        {
            let problem = Problem::at(source, marker.span(), "the file has a merge conflict");
            return Err(
                problem.help("keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines")
            );
        }

        let dashes = find_dashes(&lines);
        let (above, below) = lines.split_at(dashes.unwrap_or(lines.len()));
        if let Some(line) = above.iter().find(|line| line.is_level_toml()) {
            let problem = Problem::at(
                source,
                line.span(),
                "this is TOML, but no line of `---` comes before it",
            );
            return Err(problem.help("put the map first, then a line of `---`, then the TOML"));
        }
        let fenced = above.iter().filter(|line| line.is_fence()).count() % 2 == 1;
        let mut parts = Self {
            above: above
                .iter()
                .copied()
                .filter(|line| !line.is_fence())
                .collect(),
            trailing: Vec::new(),
            toml: String::new(),
            toml_offset: 0,
        };
        if let [dashes, below @ ..] = below {
            parts.take_toml(source, dashes.offset + dashes.text.len(), below, fenced);
        }
        Ok(parts)
    }

    fn take_toml(&mut self, source: &Source, start: usize, lines: &[Line<'a>], mut fenced: bool) {
        (self.toml, self.toml_offset) = (source.text[start..].to_owned(), start);
        let mut in_long_string = false;
        for (index, line) in lines.iter().enumerate() {
            in_long_string ^=
                (line.text.matches("\"\"\"").count() + line.text.matches("'''").count()) % 2 == 1;
            let at = line.offset - start;
            if in_long_string || !line.is_fence() {
                continue;
            } else if fenced {
                self.toml.truncate(at);
                self.trailing = lines[index + 1..].to_vec();
                return;
            }
            self.toml
                .replace_range(at..at + line.text.len(), &" ".repeat(line.text.len()));
            fenced = true;
        }
    }
}

/// The dashes that end the map. Dashes above it only underline a title.
fn find_dashes(lines: &[Line]) -> Option<usize> {
    let first = lines.iter().position(|line| line.is_dashes())?;
    if let Some(toml) = lines[first..]
        .iter()
        .position(|line| line.toml_key().is_some())
    {
        return lines[..first + toml]
            .iter()
            .rposition(|line| line.is_dashes());
    }
    // With no TOML, there are no glyphs but the built-in ones.
    let is_row = |line: &Line| {
        let folded = !line.text.contains(|c: char| c.is_ascii_uppercase());
        is_plainly_a_row(
            line.text,
            Glyphs {
                folded,
                ..Glyphs::default()
            },
        )
    };
    let holds_a_spawn = |line: &Line| is_row(line) && line.text.contains(['S', 'H', 's']);
    let spawn = if lines[..first].iter().any(is_row) {
        None
    } else {
        lines.iter().position(holds_a_spawn)
    };
    match spawn {
        Some(spawn) => lines[spawn..]
            .iter()
            .position(|line| line.is_dashes())
            .map(|after| spawn + after),
        None => Some(first),
    }
}
