//! One row of a dialog: its label, its value with its steppers, and its help.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::hotspots::Hotspots;
use crate::content::art::{Figure, Size};
use crate::game::editor::{Action, Editor, Portrait, Row};
use crate::narration::Tone;
use crate::screens::paint::theme::{BAD, BORDER, FAINT, HEADING, PLAIN, SELECTED, STRONG};
use crate::screens::paint::{BACKDROP, Canvas, Cut, Pixels, Point, Pose, width, wrap};

pub const PORTRAIT_ROWS: u16 = 4;

pub fn draw(
    frame: &mut Buffer,
    cells: Rect,
    (index, row): (usize, &Row),
    label_columns: u16,
    is_chosen: bool,
    hotspots: &mut Hotspots,
) {
    hotspots.add(cells, Action::Choose(index));
    let (pointer, rest) = cells.cut_left(2);
    let (label, mut value) = rest.cut_left(if row.value.text.is_empty() {
        rest.width
    } else {
        label_columns
    });
    frame.put(
        label,
        &row.label,
        if is_chosen {
            STRONG.patch(SELECTED)
        } else {
            PLAIN
        },
    );
    if is_chosen {
        frame.put(pointer, "▸", HEADING);
    }
    value = value.skip_left(1);
    let on_this_row = |action: &Action| Action::OnRow(index, Box::new(action.clone()));
    if let Some(clear) = &row.clear {
        let (left, cross) = value.cut_right(3);
        hotspots.button(
            frame,
            cross,
            " × ",
            if is_chosen { BAD } else { FAINT },
            on_this_row(clear),
        );
        value = left;
    }
    let Some([less, more]) = &row.steps else {
        frame.put_line(value.skip_left(3), &row.value);
        return;
    };
    // The second arrow keeps its place as a number grows, so that it can be clicked again and again.
    let style = if is_chosen { HEADING } else { FAINT };
    value = hotspots.button(frame, value, " ◂ ", style, on_this_row(less));
    let (words, rest) = value.cut_left(
        width(&row.value.text)
            .max(14)
            .min(value.width.saturating_sub(3)),
    );
    frame.put_line(words, &row.value);
    hotspots.button(frame, rest, " ▸ ", style, on_this_row(more));
}

pub fn figure_of<'a>(portrait: &Portrait, editor: &'a Editor) -> Option<Figure<'a>> {
    let gallery = editor.gallery();
    match portrait {
        Portrait::Glyph(glyph) => {
            gallery.tile(editor.sketch.level(), editor.sketch.meaning(*glyph)?)
        }
        Portrait::Sprite(name) => Some(gallery.art().sprite(name).figure()),
        Portrait::Enemy(name) => Some(gallery.enemy(editor.data().bestiary().get(name)?)),
    }
}

pub fn draw_help(frame: &mut Buffer, area: Rect, row: &Row, figure: Option<Figure>) {
    let (rule, mut words) = area.cut_top(1);
    frame.put(rule, &"─".repeat(rule.width.into()), BORDER);
    if let Some(figure) = figure {
        let (place, rest) = words.cut_left(2 * PORTRAIT_ROWS);
        let mut pixels = Pixels::new(place, BACKDROP);
        pixels.stamp(&figure.picture(Size::Large), Point::new(0, 0), Pose::PLAIN);
        pixels.blit(frame);
        words = rest.skip_left(2);
    }
    frame.put_lines(
        words,
        &wrap(&Tone::Story.says(&row.help), words.width.max(1)),
    );
}
