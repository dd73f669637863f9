//! A pack's levels as a grid of cards, chapter by chapter.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::level_card::Card;
use super::menu_cursor::Cursor;
use crate::content::LazyPack;
use crate::game::menus::{Choice, Menu};
use crate::narration::{MEDAL, counted};
use crate::rules::crawl::Direction;
use crate::screens::paint::theme::{ACCENT, FAINT, HEADING, PLAIN, SELECTED};
use crate::screens::paint::{Canvas, Cut, width, wrap_all};
use crate::screens::screen::View;

const LEAST_CARD: Size = Size::new(25, 8);
/// A window this wide shows the selected level large, in so many columns.
const WIDE: u16 = 170;
const PREVIEW_COLUMNS: u16 = 76;

/// Where the choices were last drawn.
#[derive(Default)]
pub struct LevelGrid {
    /// The indices of the choices on each row. The first has those that are not levels.
    rows: Vec<Vec<usize>>,
    /// The first row of cards on screen.
    top: usize,
    drawn: Vec<(Rect, usize)>,
}

impl LevelGrid {
    pub fn choice_at(&self, cell: Position) -> Option<usize> {
        let found = self.drawn.iter().find(|(area, _)| area.contains(cell));
        found.map(|&(_, index)| index)
    }

    /// The choice next to the one at `index`, or that one itself at an edge. The end of a row leads to the next.
    pub fn neighbour(&self, index: usize, towards: Direction) -> usize {
        let Some((row, column)) = self.place_of(index) else {
            return index;
        };
        let in_row = |row: usize| {
            let choices = self.rows.get(row)?;
            choices.get(column).or(choices.last()).copied()
        };
        let next = match towards {
            Direction::Left => index.checked_sub(1),
            Direction::Right => self.place_of(index + 1).map(|_| index + 1),
            Direction::Up => row.checked_sub(1).and_then(in_row),
            Direction::Down => in_row(row + 1),
        };
        next.unwrap_or(index)
    }

    pub fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        menu: &Menu,
        cursor: &Cursor,
        view: View,
    ) {
        let Some(pack) = &menu.pack else {
            return;
        };
        let card = |index: usize| {
            let choice = menu.choices.get(index)?;
            Some(Card {
                choice,
                card: choice.card?,
                pack,
                caps: view.caps,
            })
        };
        let selected = cursor.selected();
        let mut page = area;
        if area.width >= WIDE {
            let (rest, preview) = area.cut_right(PREVIEW_COLUMNS);
            page = rest;
            let furthest = menu
                .choices
                .iter()
                .rposition(|choice| choice.barred.is_none());
            if let Some(card) = card(selected).or_else(|| card(furthest?)) {
                card.draw_in_full(frame, preview);
            }
        }
        let inside = frame.frame(page, &menu.title);
        frame.put_right(page.row(0).skip_right(2), &totals(menu), ACCENT);
        let detail = cursor.detail(menu);
        let mut said = wrap_all(menu.text.iter().chain(view.app.notices()), inside.width);
        if !said.iter().any(|line| line.text == detail.text) {
            said.push(detail);
        }
        let (inside, footer) = inside.cut_bottom(said.len() as u16);
        frame.put_lines(footer, &said);

        let (buttons, grid) = inside.cut_top(if inside.height > 27 { 2 } else { 1 });
        let across = (grid.width / LEAST_CARD.width).clamp(1, 5);
        self.rows = rows_of(menu, pack, across.into());
        self.drawn.clear();
        self.draw_buttons(frame, buttons, menu, selected);

        let has_headings = pack
            .pack
            .chapters
            .iter()
            .any(|chapter| chapter.title.is_some());
        let heading_rows = u16::from(has_headings);
        let card_columns = grid.width / across;
        let wanted_rows = (card_columns / 4).max(LEAST_CARD.height) + heading_rows;
        let down = (grid.height / wanted_rows).clamp(1, self.rows.len().max(2) as u16 - 1);
        let row_height = (grid.height / down).min(wanted_rows * 3 / 2);
        self.scroll_to(selected, down.into());

        for (place, row) in (0..down).zip(self.rows.iter().skip(1 + self.top)) {
            let band = grid.skip_top(place * row_height).first_rows(row_height);
            let (heading, band) = band.cut_top(heading_rows);
            if let Some(first) = card(row[0]) {
                draw_chapter(frame, heading, pack, first.card.depth, place == 0);
            }
            for (column, &index) in (0..).zip(row) {
                let spot = band
                    .skip_left(column * card_columns)
                    .first_columns(card_columns);
                if let Some(card) = card(index) {
                    card.draw(frame, spot, index == selected);
                    self.drawn.push((spot, index));
                }
            }
        }
        self.draw_what_is_out_of_sight(frame, page, down.into());
    }

    fn draw_buttons(&mut self, frame: &mut Buffer, mut row: Rect, menu: &Menu, selected: usize) {
        for &index in &self.rows[0] {
            let (marker, style) = if index == selected {
                ('▸', PLAIN.patch(SELECTED))
            } else {
                (' ', PLAIN)
            };
            let label = format!("{marker} {} ", menu.choices[index].label);
            self.drawn
                .push((row.row(0).first_columns(width(&label)), index));
            row = frame.put(row, &label, style).skip_left(2);
        }
    }

    fn draw_what_is_out_of_sight(&self, frame: &mut Buffer, page: Rect, shown: usize) {
        let mut border = page.last_row().skip_right(2);
        let cards = &self.rows[1..];
        let below = cards.get(self.top + shown..).unwrap_or_default();
        for (arrow, rows) in [('▾', below), ('▴', &cards[..self.top])] {
            let count: usize = rows.iter().map(Vec::len).sum();
            if count > 0 {
                border = frame.put_right(border, &format!(" {arrow} {count} more "), FAINT);
            }
        }
    }

    fn scroll_to(&mut self, selected: usize, shown: usize) {
        let row = self
            .place_of(selected)
            .map_or(0, |(row, _)| row.saturating_sub(1));
        let last_top = (self.rows.len() - 1).saturating_sub(shown);
        self.top = self
            .top
            .clamp((row + 1).saturating_sub(shown), row)
            .min(last_top);
    }

    fn place_of(&self, index: usize) -> Option<(usize, usize)> {
        let mut rows = self.rows.iter().enumerate();
        rows.find_map(|(row, choices)| Some((row, choices.iter().position(|&one| one == index)?)))
    }
}

/// Each chapter begins a row.
fn rows_of(menu: &Menu, pack: &LazyPack, across: usize) -> Vec<Vec<usize>> {
    let those = |is_wanted: &dyn Fn(&Choice) -> bool| -> Vec<usize> {
        let indices = 0..menu.choices.len();
        indices
            .filter(|&index| is_wanted(&menu.choices[index]))
            .collect()
    };
    let mut rows = vec![those(&|choice| choice.card.is_none())];
    for chapter in &pack.pack.chapters {
        let cards = those(&|choice| {
            choice
                .card
                .is_some_and(|card| chapter.levels.contains(&card.depth))
        });
        rows.extend(cards.chunks(across).map(<[usize]>::to_vec));
    }
    rows
}

/// Over the chapter's first row, and over the top row on screen.
fn draw_chapter(frame: &mut Buffer, row: Rect, pack: &LazyPack, depth: usize, is_on_top: bool) {
    let mut chapters = pack.pack.chapters.iter();
    if let Some(chapter) = chapters.find(|chapter| chapter.levels.contains(&depth))
        && let Some(title) = &chapter.title
        && (is_on_top || chapter.levels.start == depth)
    {
        frame.put(row.skip_left(1), title, HEADING);
    }
}

fn totals(menu: &Menu) -> String {
    let cards = || menu.choices.iter().filter_map(|choice| choice.card);
    let stars: usize = cards().map(|card| usize::from(card.stars)).sum();
    let medals = counted(cards().filter(|card| card.has_medal).count(), "medal");
    format!(" ★ {stars} of {}   {MEDAL} {medals} ", 3 * cards().count())
}
