//! The combat log's panel.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::log_rows::{self, Fold, Row};
use crate::game::keys::{Intent, Keymap};
use crate::game::{Game, Log};
use crate::narration::{Passage, Tone};
use crate::screens::input::Mouse;
use crate::screens::paint::theme::{self, FAINT, HEADING, NOTICE};
use crate::screens::paint::{Canvas, Cut};

/// Enough for a fight, its blows, and what came before and after.
const FEWEST_ROWS: u16 = 4;
const MOST_ROWS: u16 = 12;
/// The columns and rows that the border takes.
const BORDER: (u16, u16) = (4, 2);
/// A panel that is narrower than this cannot spare the columns.
const LEAST_WITH_A_BORDER: u16 = 26;

/// The rows that the log wants in a panel so many `columns` wide, both with its border.
///
/// That is enough for the level's opening words, and does not change while the level is played.
pub fn rows_wanted(game: &Game, columns: u16) -> u16 {
    let room = usize::from(columns.saturating_sub(BORDER.0).max(1));
    let intro = game
        .adventure()
        .map_or(&[][..], |adventure| &adventure.level().intro);
    // Each paragraph has a row after it, and the entrance goes before them all.
    let paragraphs = intro.iter().map(|text| text.len().div_ceil(room) + 1);
    let rows = (1 + paragraphs.sum::<usize>()).min(MOST_ROWS.into()) as u16;
    rows.max(FEWEST_ROWS) + BORDER.1
}

/// Gives the area inside.
fn draw_border(frame: &mut Buffer, area: Rect) -> Rect {
    if area.width >= LEAST_WITH_A_BORDER {
        return frame.frame(area, "Combat log");
    }
    frame.put(area, &"─".repeat(area.width.into()), theme::BORDER);
    frame.put(area, " Combat log ", HEADING);
    area.skip_top(1).skip_left(1)
}

/// How far the log is scrolled back.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogView {
    rows_back: usize,
    /// The rows that it had when it was last drawn.
    height: usize,
    /// Where it was last drawn, with its border.
    area: Rect,
    /// The log's length when it was last drawn. A new line brings the view back to the end.
    told: usize,
    /// Whether fights are told in full.
    is_unfolded: bool,
    /// What was left of its lower border when it was last drawn, if there was more below.
    footer: Option<Rect>,
}

impl LogView {
    /// A log that has every blow as a sentence.
    pub fn unfolded() -> Self {
        Self {
            is_unfolded: true,
            ..Self::default()
        }
    }

    /// Negative is back in time.
    pub fn scroll_down(&mut self, rows: isize) {
        self.rows_back = self.rows_back.saturating_add_signed(-rows);
    }

    pub fn page_up(&mut self) {
        self.scroll_down(-self.page());
    }

    pub fn page_down(&mut self) {
        self.scroll_down(self.page());
    }

    /// The wheel scrolls it from anywhere. A click goes a page back in its upper half, and on in its lower.
    pub fn point(&mut self, mouse: Mouse, cell: Position) {
        if let Some(rows) = mouse.rows_scrolled() {
            self.scroll_down(rows);
        } else if mouse == Mouse::Click && self.area.contains(cell) {
            if cell.y < self.area.y + self.area.height / 2 {
                self.page_up();
            } else {
                self.page_down();
            }
        }
    }

    fn page(&self) -> isize {
        self.height.saturating_sub(1).max(1) as isize
    }

    pub fn draw(&mut self, frame: &mut Buffer, area: Rect, log: &Log) {
        self.draw_until(frame, area, log, log.len());
    }

    /// Whether nothing has been said since it was last drawn.
    pub fn is_up_to_date(&self, log: &Log) -> bool {
        self.told == log.len()
    }

    /// Shows the log as it was when it had `told` lines.
    pub fn draw_until(&mut self, frame: &mut Buffer, area: Rect, log: &Log, told: usize) {
        let inside = draw_border(frame, area);
        self.area = area;
        self.height = inside.height.into();
        if self.told != told {
            let story = self.rows_from_a_new_story(log, told, inside.width);
            self.rows_back = story.saturating_sub(self.height);
            self.told = told;
        }
        // One row more than is shown tells whether there are older ones.
        let wanted = self.rows_back.saturating_add(self.height + 1);
        let mut rows: Vec<Row> = log
            .before(told)
            .flat_map(|one| {
                log_rows::rows(one, inside.width, self.fold())
                    .into_iter()
                    .rev()
            })
            .take(wanted)
            .collect();
        rows.reverse();
        let last_top = rows.len().saturating_sub(self.height);
        self.rows_back = self.rows_back.min(last_top);
        let top = last_top - self.rows_back;
        for (place, row) in inside.rows().zip(&rows[top..]) {
            let rest = frame.put_line(place, &row.mark);
            frame.put_line(rest, &row.words);
        }
        if top > 0 {
            let more = if area.width < LEAST_WITH_A_BORDER {
                " ▴ "
            } else {
                " ▴ more "
            };
            frame.put_right(area.row(0).skip_right(2), more, FAINT);
        }
        self.footer = None;
        if self.rows_back > 0 {
            let below = format!(" ▾ {} more below ", self.rows_back);
            self.footer = Some(frame.put_right(area.last_row().skip_right(2), &below, NOTICE));
        }
    }

    /// Once it is drawn, says which key shows what is below.
    pub fn offer_to_read_on(&self, frame: &mut Buffer, keys: &Keymap) {
        if let Some(footer) = self.footer {
            let key = keys.first_name(Intent::ScrollDown);
            frame.put_right(footer, &format!(" {key}"), HEADING);
        }
    }

    fn fold(&self) -> Fold {
        if self.is_unfolded {
            Fold::Open
        } else {
            Fold::To(self.height.saturating_sub(1).div_ceil(3))
        }
    }

    /// The rows from the start of a story to the end of the log, if only notices have come since. Otherwise 0.
    fn rows_from_a_new_story(&self, log: &Log, told: usize, columns: u16) -> usize {
        let mut rows = 0;
        for news in log.before(told).take_while(|one| one.bookmark >= self.told) {
            rows += log_rows::rows(news, columns, self.fold()).len();
            match news.passage {
                Passage::Story(_) => return rows,
                Passage::Line(line) if line.tone == Tone::Notice => {}
                _ => break,
            }
        }
        0
    }
}
