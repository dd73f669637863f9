//! Finding what has changed from one frame to the next.

use std::mem;
use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

use super::writer::Writer;
use crate::screens::{TerminalCaps, Ui};

/// Up to this many changed cells are worth sorting by their style.
const FEW_CELLS: usize = 48;
/// In cells. A few scripts join letters into more than the usual two.
const WIDEST_CHARACTER: usize = 4;

/// The frame that the terminal shows, and the one being drawn to take its place.
///
/// Both are kept as they were sketched. A step changes only a few cells, and only those are given their colours.
pub struct Output {
    window: Rect,
    shown: Buffer,
    /// What `shown` was coloured with. `None` until the screen has been cleared.
    caps: Option<TerminalCaps>,
    /// The number of the sketch that `shown` began as.
    sketch: u64,
    next: Buffer,
    /// Whether `next` is a copy of `shown`.
    is_ready: bool,
    writer: Writer,
}

impl Output {
    /// Its first frame clears the screen.
    pub fn new(size: Size) -> Self {
        Self {
            window: Rect::from((Position::ORIGIN, size)),
            shown: Buffer::default(),
            caps: None,
            sketch: 0,
            next: Buffer::default(),
            is_ready: false,
            writer: Writer::new(size.width),
        }
    }

    /// What to send so that the terminal shows `ui` as it is now.
    pub fn show(&mut self, ui: &mut Ui) -> &[u8] {
        self.tidy();
        self.writer.begin_frame();
        let retouched = self.retouch(ui);
        let (caps, areas) = retouched.unwrap_or_else(|| (self.sketch(ui), vec![self.window]));
        self.write_changes(caps, &areas);
        mem::swap(&mut self.shown, &mut self.next);
        self.is_ready = false;
        self.writer.frame()
    }

    /// Gets ready for the next frame. Done while the player thinks, it is not done while he waits.
    pub fn tidy(&mut self) {
        if !mem::replace(&mut self.is_ready, true) {
            self.next.area = self.shown.area;
            self.next.content.clone_from(&self.shown.content);
        }
    }

    fn retouch(&mut self, ui: &mut Ui) -> Option<(TerminalCaps, Vec<Rect>)> {
        let caps = self.caps.filter(|_| self.sketch == ui.sketches())?;
        Some((caps, ui.retouch(&mut self.next)?))
    }

    fn sketch(&mut self, ui: &mut Ui) -> TerminalCaps {
        self.next.reset();
        self.next.resize(self.window);
        let caps = ui.sketch(&mut self.next);
        self.sketch = ui.sketches();
        if self.caps.replace(caps) != Some(caps) {
            self.writer.clear_screen();
            self.shown = Buffer::default();
        }
        caps
    }

    /// Nothing has changed outside `areas`.
    fn write_changes(&mut self, caps: TerminalCaps, areas: &[Rect]) {
        let width = usize::from(self.window.width);
        let (mut before, mut after) = (Buffer::default(), Buffer::default());
        let mut old_rows = self.shown.content.chunks(width);
        let mut few_changes = Some(Vec::new());
        for (y, row) in (0..).zip(self.next.content.chunks(width)) {
            let mut columns = 0..width;
            if let Some(old_row) = old_rows.next() {
                let on_this_row = areas
                    .iter()
                    .filter(|area| (area.top()..area.bottom()).contains(&y));
                let spans = on_this_row.map(|area| area.left().into()..area.right().into());
                let Some(changed) = changed_columns(old_row, row, spans) else {
                    continue;
                };
                columns = changed;
                colour(&old_row[columns.clone()], caps, &mut before);
            } else {
                // The screen has been cleared.
                before.resize(Rect::new(0, 0, self.window.width, 1));
            }
            colour(&row[columns.clone()], caps, &mut after);
            for (x, _, cell) in before.diff_iter(&after) {
                let at = Position::new(columns.start as u16 + x, y);
                match &mut few_changes {
                    Some(few) => few.push((at, cell.clone())),
                    None => self.writer.put(at, cell),
                }
            }
            if let Some(many) = few_changes.take_if(|few| few.len() > FEW_CELLS) {
                for (at, cell) in many {
                    self.writer.put(at, &cell);
                }
            }
        }
        self.writer
            .put_by_style(&mut few_changes.unwrap_or_default());
    }
}

/// From the first cell of `spans` that differs to the last, with room for a wide character at each end.
fn changed_columns(
    old: &[Cell],
    new: &[Cell],
    spans: impl Iterator<Item = Range<usize>>,
) -> Option<Range<usize>> {
    let mut changed: Option<Range<usize>> = None;
    for span in spans {
        let pairs = old[span.clone()].iter().zip(&new[span.clone()]);
        for (column, (old, new)) in span.zip(pairs) {
            if !are_alike(old, new) {
                let so_far = changed.unwrap_or(column..column);
                changed = Some(so_far.start.min(column)..so_far.end.max(column));
            }
        }
    }
    let Range { start, end } = changed?;
    Some(start.saturating_sub(WIDEST_CHARACTER)..new.len().min(end + WIDEST_CHARACTER))
}

/// Every cell of every frame comes here, and `==` would call `memcmp` for each.
#[inline(always)]
fn are_alike(one: &Cell, other: &Cell) -> bool {
    let has_the_symbol = match (one.symbol().as_bytes(), other.symbol().as_bytes()) {
        ([one], [other]) => one == other,
        (one, other) => one.len() == other.len() && one.iter().zip(other).all(|(a, b)| a == b),
    };
    has_the_symbol && one.fg == other.fg && one.bg == other.bg && one.modifier == other.modifier
}

fn colour(sketched: &[Cell], caps: TerminalCaps, row: &mut Buffer) {
    row.area = Rect::new(0, 0, sketched.len() as u16, 1);
    sketched.clone_into(&mut row.content);
    caps.apply(row);
}
