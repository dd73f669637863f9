//! A menu in a box that is sized to it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::banner;
use super::menu_cursor::{Cursor, detail};
use super::scroll::Scroll;
use super::sheet::{self, Sheet};
use super::touch;
use crate::game::keys::Intent;
use crate::game::menus::{Choice, Form, Menu, Page};
use crate::narration::Line;
use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::{
    Canvas, Cut, clear_beside, remove_what_is_cut, width, wrap, wrap_all, wrap_paragraphs,
};
use crate::screens::screen::View;

// The widths past which each kind of text wraps rather than widen the box.
const READING_COLUMNS: u16 = 96;
const STORY_COLUMNS: u16 = 72;
const TEXT_COLUMNS: u16 = 56;
const DETAIL_COLUMNS: u16 = 44;

const BORDER_COLUMNS: u16 = 4;
const BORDER_ROWS: u16 = 2;
/// A box as wide as its place takes all of it, rather than leave this many rows or fewer.
const SLIVER_ROWS: usize = 4;
const MOST_DETAIL_ROWS: usize = 3;
/// Long text gives way to this many choices.
const FEWEST_CHOICE_ROWS: usize = 5;
const A_FEW_PAGES: usize = 3;
/// A place this tall has banners at twice the size.
const TALL: u16 = 32;

/// Draws `menu` in the middle of `area`, with the app's notices under its text.
pub fn draw(frame: &mut Buffer, area: Rect, menu: &Menu, cursor: &mut Cursor, view: View) {
    let draws_pictures = view.caps.draws_pictures();
    let parts = Parts::of(menu, view.app.notices(), area, draws_pictures);
    let banner_rows = parts.banner_rows(area).filter(|_| draws_pictures);
    frame.darken(area, view.caps.depth);
    let mut rows = parts.rows() + banner_rows.map_or(0, |rows| usize::from(rows) + 1);
    let count = menu.choices.len();
    let for_the_choices = usize::from(area.height).saturating_sub(rows - count);
    rows += count * usize::from(touch::pitch(frame, for_the_choices as u16, count) - 1);
    let columns = parts.columns + BORDER_COLUMNS;
    let is_the_side_panel = area.x > frame.area.x && menu.id.is_of(&Page::Bestiary);
    // Without pictures nothing is darkened, so what is left is the more distracting.
    let sliver_rows = SLIVER_ROWS * if draws_pictures { 1 } else { 2 };
    let leaves_a_sliver = columns == area.width && rows + sliver_rows >= area.height.into();
    let place = if is_the_side_panel || leaves_a_sliver {
        area
    } else {
        area.middle(columns, rows.min(area.height.into()) as u16)
    };
    let mut covered = place;
    if !draws_pictures {
        // Characters that touch a box would be read as a part of it.
        let margin = place.outer(Margin::new(4, 1));
        covered = margin.intersection(area.inner(Margin::new(1, 1)));
        remove_what_is_cut(frame, covered);
        frame.erase(covered);
    }
    if menu.form == Form::Docked {
        clear_beside(frame, covered, area);
    }
    let mut inside = frame.popup(place, &menu.title);
    cursor.outline = Some(place);
    if let (Some(banner), Some(rows)) = (&menu.banner, banner_rows) {
        banner::draw(
            frame,
            inside.first_rows(rows),
            banner,
            cursor.selected(),
            view,
        );
        inside = inside.skip_top(rows + 1);
    }
    if menu.choices.is_empty() {
        parts.text.draw(frame, inside, &mut cursor.text);
    } else {
        parts.draw_with_choices(frame, inside, cursor);
    }
    cursor.read_on = Rect::ZERO;
    if cursor.text.has_more_below() {
        let key = view.app.settings.keys.first_name(Intent::ScrollDown);
        let offer = format!(" {key} ▾ read on ");
        cursor.read_on = place.last_row().skip_right(2).last_columns(width(&offer));
        frame.put(cursor.read_on, &offer, NOTICE);
    }
}

/// A box with only something to read.
pub fn draw_note(frame: &mut Buffer, area: Rect, title: &str, text: &[Line]) {
    let widest = text
        .iter()
        .map(|line| width(&line.text))
        .fold(width(title) + 2, u16::max);
    let columns = widest.min(area.width.saturating_sub(BORDER_COLUMNS));
    let rows = wrap_all(text, columns);
    let place = area.middle(columns + BORDER_COLUMNS, rows.len() as u16 + BORDER_ROWS);
    let inside = frame.popup(place, title);
    clear_beside(frame, place, area);
    frame.put_lines(inside, &rows);
}

/// Whether all of `menu` can be shown in `area`. A question does without its banner rather than cover more.
pub fn fits(menu: &Menu, area: Rect, view: View) -> bool {
    let draws_pictures = view.caps.draws_pictures();
    let parts = Parts::of(menu, view.app.notices(), area, draws_pictures);
    if draws_pictures && menu.banner.is_some() && menu.form != Form::Question {
        parts.banner_rows(area).is_some()
    } else {
        parts.rows() <= area.height.into()
    }
}

/// Whether `menu` can be read in `area` with no more than a few turns of the page.
pub fn is_short_in(menu: &Menu, area: Rect, view: View) -> bool {
    let parts = Parts::of(menu, view.app.notices(), area, view.caps.draws_pictures());
    parts.rows() <= A_FEW_PAGES * usize::from(area.height)
}

/// The least that `menu` need cover: the map's panel, that and the log under it, or the whole `area`.
pub fn place_by_the_map(menu: &Menu, map_panel: Rect, area: Rect, view: View) -> Rect {
    let column = area.first_columns(map_panel.width);
    let room = column.width.saturating_sub(BORDER_COLUMNS);
    let at_its_ease = || {
        wanted_columns(
            menu,
            view.app.notices(),
            area.width.saturating_sub(BORDER_COLUMNS),
        )
    };
    let measures = menu.sections.iter().map(|section| section.measure);
    let mut needs = menu.choices.iter().map(columns_of).chain(measures);
    let is_cramped = area.is_upright() && menu.choices.len() > FEWEST_CHOICE_ROWS;
    if is_cramped || needs.any(|columns| columns > room) {
        area
    } else if fits(menu, map_panel, view) {
        map_panel
    } else if fits(menu, column, view) || at_its_ease() <= room {
        column
    } else {
        area
    }
}

/// A menu's words, wrapped to its box.
struct Parts<'a> {
    menu: &'a Menu,
    columns: u16,
    text: Sheet<'a>,
    story: Sheet<'a>,
    /// With the gap above them.
    detail_rows: usize,
}

impl<'a> Parts<'a> {
    fn of(menu: &'a Menu, notices: &[Line], area: Rect, draws_pictures: bool) -> Self {
        let room = area.width.saturating_sub(BORDER_COLUMNS);
        let mut columns = wanted_columns(menu, notices, room);
        if let Some(banner) = menu.banner.as_ref().filter(|_| draws_pictures) {
            columns = columns.max(banner::columns(banner) * banner_scale(area));
        }
        // A sliver of what lies behind would be only clutter.
        if columns >= room - room / 8 {
            columns = room;
        }
        let text = wrap_all(menu.text.iter().chain(notices), columns);
        let details = menu
            .choices
            .iter()
            .map(detail)
            .filter(|line| !line.text.is_empty());
        let detail_rows = details.map(|line| wrap(&line, columns).len().min(MOST_DETAIL_ROWS) + 1);
        Self {
            menu,
            columns,
            text: Sheet::new(text, &menu.sections, columns, draws_pictures),
            story: Sheet::new(wrap_paragraphs(&menu.story, columns), &[], columns, false),
            detail_rows: detail_rows.max().unwrap_or(0),
        }
    }

    /// With the border, and without the banner.
    fn rows(&self) -> usize {
        let words = match self.menu.choices.len() {
            0 => self.text.rows(),
            choices => {
                with_a_gap(&self.text) + with_a_gap(&self.story) + choices + self.detail_rows
            }
        };
        words + usize::from(BORDER_ROWS)
    }

    /// `None` where it would take room from the words.
    fn banner_rows(&self, area: Rect) -> Option<u16> {
        self.menu.banner.as_ref()?;
        let spare = usize::from(area.height).saturating_sub(self.rows());
        let mut heights = (1..=banner_scale(area))
            .rev()
            .map(|scale| scale * banner::ROWS);
        heights.find(|&rows| usize::from(rows) < spare)
    }

    /// The story has what the text and the choices leave, and is what scrolls if there is one.
    fn draw_with_choices(&self, frame: &mut Buffer, area: Rect, cursor: &mut Cursor) {
        let (mut area, under) = area.cut_bottom(self.detail_rows as u16);
        let choice_rows = self.menu.choices.len().min(FEWEST_CHOICE_ROWS);
        let mut room_for = |sheet: &Sheet| {
            let room = usize::from(area.height).saturating_sub(choice_rows);
            let (own, rest) = area.cut_top(with_a_gap(sheet).min(room) as u16);
            area = rest;
            own.skip_bottom(1)
        };
        if self.story.rows() == 0 {
            self.text
                .draw(frame, room_for(&self.text), &mut cursor.text);
        } else {
            self.text
                .draw(frame, room_for(&self.text), &mut Scroll::default());
            self.story
                .draw(frame, room_for(&self.story), &mut cursor.text);
        }
        cursor.draw_choices(frame, area, self.menu);
        frame.put_lines(
            under.skip_top(1),
            &wrap(&cursor.detail(self.menu), self.columns),
        );
    }
}

fn with_a_gap(sheet: &Sheet) -> usize {
    sheet.rows() + usize::from(sheet.rows() > 0)
}

fn banner_scale(area: Rect) -> u16 {
    if area.height >= TALL { 2 } else { 1 }
}

fn columns_of(choice: &Choice) -> u16 {
    let words = width(&choice.label).saturating_add(width(&choice.note));
    words.saturating_add(6)
}

fn wanted_columns(menu: &Menu, notices: &[Line], room: u16) -> u16 {
    let longest_text = if menu.choices.is_empty() {
        READING_COLUMNS
    } else {
        TEXT_COLUMNS
    };
    let mut columns = width(&menu.title).saturating_add(2);
    for line in menu.text.iter().chain(notices) {
        // A path is easier to read and to copy in one piece.
        let longest_word = line.text.split(' ').map(width).fold(0, u16::max);
        columns = columns.max(width(&line.text).min(longest_text.max(longest_word)));
    }
    for paragraph in &menu.story {
        columns = columns.max(width(&paragraph.text).min(STORY_COLUMNS));
    }
    for section in &menu.sections {
        columns = columns.max(sheet::columns_for(section, room));
    }
    for choice in &menu.choices {
        columns = columns.max(columns_of(choice));
        columns = columns.max(width(&detail(choice).text).min(DETAIL_COLUMNS));
    }
    columns
}
