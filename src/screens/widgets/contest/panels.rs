//! The parts of a contest's screen that lie round its board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::menus::{Focus, Menu};
use crate::narration::Line;
use crate::screens::paint::theme::FAINT;
use crate::screens::paint::{Canvas, Cut, wrap, wrap_all};
use crate::screens::widgets::menu_cursor::Cursor;

pub const CAPTION_ROWS: u16 = 2;
/// A menu and the log need this many, with their borders.
const FEWEST_PANEL_ROWS: u16 = 9;
const FEWEST_LOG_ROWS: u16 = 7;
const MENU_COLUMNS: u16 = 44;

/// Something on the board that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Thing(Focus),
    /// Leads to something that is out of sight.
    More(Focus),
    /// For the menu's choice at this index.
    Button(usize),
}

/// Where the caption, the menu and the log go, and what is where on the board.
#[derive(Clone, Debug, Default)]
pub struct Panels {
    pub board: Rect,
    pub caption: Rect,
    /// `None` where choices are made on the board itself.
    pub menu: Option<Rect>,
    pub log: Rect,
    /// The later lie over the earlier.
    pub spots: Vec<(Rect, Spot)>,
}

impl Panels {
    /// The most rows of `area` that a board may take, with the panels under it.
    pub(super) fn room_above(area: Rect) -> u16 {
        let panels = (area.height / 4).max(FEWEST_PANEL_ROWS);
        area.height.saturating_sub(panels + CAPTION_ROWS)
    }

    /// In what the board leaves of `area`: a caption, and under it the menu beside the log. In an
    /// upright window the menu is over the log, and has `menu_rows` if the log can spare them.
    pub(super) fn under_a_board(area: Rect, left: Rect, menu_rows: u16) -> Self {
        let (caption, rest) = left.cut_top(CAPTION_ROWS);
        let (menu, log) = if area.is_upright() {
            rest.cut_top(menu_rows.min(rest.height.saturating_sub(FEWEST_LOG_ROWS)))
        } else {
            rest.cut_left(MENU_COLUMNS.max(area.width / 3))
        };
        Self {
            board: area.skip_bottom(left.height),
            caption,
            menu: Some(menu),
            log,
            spots: Vec::new(),
        }
    }

    /// For when there is nothing to choose.
    pub fn wide_log(&self) -> Rect {
        self.menu.map_or(self.log, |menu| menu.union(self.log))
    }

    /// From the topmost.
    pub fn spots_at(&self, cell: Position) -> impl Iterator<Item = Spot> {
        let spots = self.spots.iter().rev();
        spots.filter_map(move |&(area, spot)| area.contains(cell).then_some(spot))
    }

    pub fn sort_from_the_left(&self, things: &mut [Focus]) {
        things.sort_by_key(|&thing| {
            let found = self
                .spots
                .iter()
                .find(|(_, spot)| *spot == Spot::Thing(thing));
            found.map(|(area, _)| area.x)
        });
    }

    pub fn draw_caption(&self, frame: &mut Buffer, line: &Line) {
        let area = self.caption.skip_left(1).skip_right(1);
        let mut rows = whole_sentences(line, area).unwrap_or_else(|| wrap(line, area.width));
        // What does not fit runs on in the last row, which is then seen to be cut.
        let overflow = rows.split_off(rows.len().min(area.height.into()));
        if let (Some(last), Some(next)) = (rows.last_mut(), overflow.into_iter().next()) {
            *last += " ";
            *last += next;
        }
        frame.erase(area.first_rows(rows.len() as u16));
        frame.put_lines(area, &rows);
    }

    pub fn draw_menu(frame: &mut Buffer, area: Rect, menu: &Menu, cursor: &mut Cursor) {
        let inside = frame.frame(area, &menu.title);
        if !menu.columns.is_empty() {
            let headings = format!(" {} ", menu.columns);
            frame.put_right(area.row(0).skip_right(2), &headings, FAINT);
        }
        let text = wrap_all(&menu.text, inside.width);
        frame.put_lines(inside, &text);
        let text_rows = if text.is_empty() { 0 } else { text.len() + 1 };
        cursor.draw_choices(frame, inside.skip_top(text_rows as u16), menu);
    }

    /// What is happening, in the menu's place, or else as the caption.
    pub fn draw_news(&self, frame: &mut Buffer, title: &str, news: &[&Line]) {
        if let Some(area) = self.menu {
            let inside = frame.frame(area, title);
            frame.put_lines(inside, &wrap_all(news.iter().copied(), inside.width));
        } else {
            let join = |all: Line, &line: &&Line| all + line.clone() + " ";
            self.draw_caption(frame, &news.iter().fold(Line::default(), join));
        }
    }
}

/// All of `line` if it fits `area`, or else its first sentences and an ellipsis, if those reach the last row.
fn whole_sentences(line: &Line, area: Rect) -> Option<Vec<Line>> {
    let ends = line.text.rmatch_indices(". ").map(|(stop, _)| stop + 1);
    let shorter = ends.map(|end| line.stretch(0..end) + " …");
    let wordings = std::iter::once(line.clone()).chain(shorter);
    let height = usize::from(area.height);
    let mut wrapped = wordings.map(|words| wrap(&words, area.width));
    let rows = wrapped.find(|rows| rows.len() <= height)?;
    (rows.len() == height).then_some(rows)
}
