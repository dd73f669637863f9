//! A passage of the log as rows: a mark in the margin, and a fight's blows beneath its headline.

use crate::game::Told;
use crate::narration::{Account, Ink, Line, Passage, Tone};
use crate::screens::paint::{width, wrap, wrap_paragraphs};

/// The columns that a mark takes.
const MARGIN: u16 = 2;
const UNDER_A_HEADLINE: &str = "  │ ";
const BETWEEN_BLOWS: &str = "   ";

/// How much of a fight is shown under its headline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    /// A few words for each blow, on at most so many rows.
    To(usize),
    /// Every sentence.
    Open,
}

/// One row of the log.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// What goes before the words, in a colour of its own.
    pub mark: Line,
    pub words: Line,
}

pub fn rows(told: Told, columns: u16, fold: Fold) -> Vec<Row> {
    match told.passage {
        Passage::Line(line) if told.times > 1 => {
            sentence(&(line.clone() + format!(" ×{}", told.times)), columns)
        }
        Passage::Line(line) => sentence(line, columns),
        Passage::Story(paragraphs) => behind("", wrap_paragraphs(paragraphs, columns)),
        Passage::Fight(account) => fight(account, columns, fold),
    }
}

fn sentence(line: &Line, columns: u16) -> Vec<Row> {
    let mark = match line.tone {
        Tone::Heading | Tone::Story => return behind("", wrap(line, columns)),
        Tone::Plain => Ink::Aside.on("· "),
        Tone::Good => Tone::Good.says("◆ "),
        Tone::Bad => Tone::Bad.says("▾ "),
        Tone::Notice => Tone::Notice.says("! "),
    };
    marked(mark, line, columns)
}

fn marked(mark: Line, line: &Line, columns: u16) -> Vec<Row> {
    let mut rows = behind("  ", wrap(line, columns.saturating_sub(MARGIN)));
    rows[0].mark = mark;
    rows
}

fn behind(mark: &str, lines: Vec<Line>) -> Vec<Row> {
    let row = |words| Row {
        mark: Ink::Aside.on(mark),
        words,
    };
    lines.into_iter().map(row).collect()
}

fn fight(account: &Account, columns: u16, fold: Fold) -> Vec<Row> {
    let room = columns.saturating_sub(width(UNDER_A_HEADLINE));
    let beneath = match fold {
        Fold::To(most) => strips(&account.blows, room, most),
        Fold::Open => {
            let sentences = account.in_full.iter();
            sentences.flat_map(|line| wrap(line, room)).collect()
        }
    };
    let mut rows = marked(Ink::Harm.on("» "), &account.headline, columns);
    rows.extend(behind(UNDER_A_HEADLINE, beneath));
    rows
}

/// The blows side by side, on at most `most` rows. The last says how many had no room.
fn strips(blows: &[Line], columns: u16, most: usize) -> Vec<Line> {
    let mut strips = Vec::new();
    let mut left = blows;
    while !left.is_empty() && strips.len() < most {
        let mut count = fitting(left, columns);
        let is_cut_short = count < left.len() && strips.len() + 1 == most;
        if is_cut_short {
            let note = width(&untold(left.len()).text);
            count = fitting(left, columns.saturating_sub(note));
        }
        let (shown, rest) = left.split_at(count);
        let strip = shown.iter().cloned();
        let mut strip = strip
            .reduce(|strip, blow| strip + BETWEEN_BLOWS + blow)
            .unwrap_or_default();
        if is_cut_short && !rest.is_empty() {
            strip += untold(rest.len());
            if width(&strip.text) > columns {
                strip = Ink::Aside.on(untold(left.len()).text.trim_start());
            }
        }
        strips.push(strip);
        left = rest;
    }
    strips
}

/// How many of `blows` go on one row. It is never none.
fn fitting(blows: &[Line], columns: u16) -> usize {
    let gap = width(BETWEEN_BLOWS);
    let mut used: u16 = 0;
    let fits = |blow: &&Line| {
        used = used.saturating_add(width(&blow.text)).saturating_add(gap);
        used - gap <= columns
    };
    blows.iter().take_while(fits).count().max(1)
}

fn untold(count: usize) -> Line {
    Ink::Aside.on(format!("{BETWEEN_BLOWS}+{count} more"))
}
