//! A pack's levels as a grid of cards, chapter by chapter.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::level_card::Card;
use super::menu_cursor::Cursor;
use crate::content::{Chapter, LazyPack};
use crate::game::menus::{Choice, Menu};
use crate::narration::{MEDAL, counted};
use crate::rules::crawl::Direction;
use crate::screens::paint::theme::{ACCENT, FAINT, HEADING, PLAIN, SELECTED};
use crate::screens::paint::{Canvas, Cut, TerminalCaps, width, wrap_all};
use crate::screens::screen::View;

const LEAST_CARD: Size = Size::new(25, 8);
/// A window this wide shows the selected level large, in so many columns.
const WIDE: u16 = 170;
const PREVIEW_COLUMNS: u16 = 76;
const MOST_ACROSS: u16 = 5;
/// A page this tall has a gap over its cards.
const ROOMY: u16 = 28;

/// The levels among a menu's choices.
#[derive(Clone, Copy)]
struct Cards<'a> {
    menu: &'a Menu,
    pack: &'a LazyPack,
    caps: TerminalCaps,
    selected: usize,
}

impl<'a> Cards<'a> {
    fn get(self, index: usize) -> Option<Card<'a>> {
        let choice = self.menu.choices.get(index)?;
        Some(Card {
            choice,
            card: choice.card?,
            pack: self.pack,
            caps: self.caps,
        })
    }

    /// The selected level, or else the furthest that is open.
    fn in_the_preview(self) -> Option<Card<'a>> {
        let mut choices = self.menu.choices.iter();
        let furthest = choices.rposition(|choice| choice.barred.is_none());
        self.get(self.selected).or_else(|| self.get(furthest?))
    }
}

/// Where the choices were last drawn.
#[derive(Default)]
pub struct LevelGrid {
    /// The indices of the choices on each row. The first has those that are not levels.
    rows: Vec<Vec<usize>>,
    /// The first row of cards on screen.
    top: usize,
    drawn: Vec<(Rect, usize)>,
    /// Where it says that there are more, and a choice on the page that way.
    more: Vec<(Rect, usize)>,
}

impl LevelGrid {
    pub fn choice_at(&self, cell: Position) -> Option<usize> {
        index_at(&self.drawn, cell)
    }

    /// The choice that a click on `cell` should bring into sight.
    pub fn more_at(&self, cell: Position) -> Option<usize> {
        index_at(&self.more, cell)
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
        let cards = Cards {
            menu,
            pack,
            caps: view.caps,
            selected: cursor.selected(),
        };
        let preview_columns = if area.width >= WIDE {
            PREVIEW_COLUMNS
        } else {
            0
        };
        let (page, preview) = area.cut_right(preview_columns);
        if let Some(card) = cards.in_the_preview().filter(|_| !preview.is_empty()) {
            card.draw_in_full(frame, preview);
        }

        let inside = frame.frame(page, &menu.title);
        frame.put_right(page.row(0).skip_right(2), &totals(menu), ACCENT);
        let inside = draw_footer(frame, inside, menu, cursor, view);
        let (buttons, grid) = inside.cut_top(if inside.height >= ROOMY { 2 } else { 1 });
        let across = (grid.width / LEAST_CARD.width).clamp(1, MOST_ACROSS);
        self.rows = rows_of(menu, pack, across.into());
        self.drawn.clear();
        self.draw_buttons(frame, buttons, menu, cards.selected);
        let shown = self.draw_cards(frame, grid, cards, across);
        self.draw_what_is_out_of_sight(frame, page, shown);
    }

    /// Gives the number of rows that there is room for.
    fn draw_cards(&mut self, frame: &mut Buffer, grid: Rect, cards: Cards, across: u16) -> usize {
        let chapters = &cards.pack.pack.cover.chapters;
        let heading_rows = u16::from(chapters.iter().any(|chapter| chapter.title.is_some()));
        let card_columns = grid.width / across;
        let least_rows = (card_columns / 4).max(LEAST_CARD.height) + heading_rows;
        let rows_of_cards = self.rows.len() as u16 - 1;
        let down = (grid.height / least_rows).min(rows_of_cards).max(1);
        let row_height = (grid.height / down).min(least_rows * 3 / 2);
        self.scroll_to(cards.selected, down.into());

        for (place, row) in (0..down).zip(self.rows.iter().skip(1 + self.top)) {
            let band = grid.skip_top(place * row_height).first_rows(row_height);
            let (heading, mut band) = band.cut_top(heading_rows);
            if let Some(first) = cards.get(row[0]) {
                draw_chapter(frame, heading, chapters, first.card.depth, place == 0);
            }
            for &index in row {
                let (spot, rest) = band.cut_left(card_columns);
                if let Some(card) = cards.get(index) {
                    card.draw(frame, spot, index == cards.selected);
                    self.drawn.push((spot, index));
                }
                band = rest;
            }
        }
        down.into()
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

    fn draw_what_is_out_of_sight(&mut self, frame: &mut Buffer, page: Rect, shown: usize) {
        let mut border = page.last_row().skip_right(2);
        let cards = &self.rows[1..];
        let (above, below) = (
            &cards[..self.top],
            cards.get(self.top + shown..).unwrap_or_default(),
        );
        let a_page_on = below.iter().take(shown).next_back();
        let a_page_back = above.get(self.top.saturating_sub(shown));
        self.more.clear();
        for (arrow, rows, furthest) in [('▾', below, a_page_on), ('▴', above, a_page_back)] {
            if let Some(furthest) = furthest {
                let count: usize = rows.iter().map(Vec::len).sum();
                let words = format!(" {arrow} {count} more ");
                self.more
                    .push((border.last_columns(width(&words)), furthest[0]));
                border = frame.put_right(border, &words, FAINT);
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

fn index_at(places: &[(Rect, usize)], cell: Position) -> Option<usize> {
    let found = places.iter().find(|(area, _)| area.contains(cell));
    found.map(|&(_, index)| index)
}

/// Any notices, and the selected choice's detail. Gives the area above them.
fn draw_footer(frame: &mut Buffer, area: Rect, menu: &Menu, cursor: &Cursor, view: View) -> Rect {
    let detail = cursor.detail(menu);
    let mut said = wrap_all(menu.text.iter().chain(view.app.notices()), area.width);
    // Choosing a barred level makes a notice of its detail.
    if !said.contains(&detail) {
        said.push(detail);
    }
    let (above, footer) = area.cut_bottom(said.len() as u16);
    frame.put_lines(footer, &said);
    above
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
    for chapter in &pack.pack.cover.chapters {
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
fn draw_chapter(frame: &mut Buffer, row: Rect, all: &[Chapter], depth: usize, is_on_top: bool) {
    if let Some(chapter) = all.iter().find(|chapter| chapter.levels.contains(&depth))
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
