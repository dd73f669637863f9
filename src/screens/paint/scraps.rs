//! Tidying what a box has cut through, so that no scrap of writing is left beside it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

/// Takes away the titles on borders, and the words and prices, that `place` is about to cover a part of.
pub fn remove_what_is_cut(frame: &mut Buffer, place: Rect) {
    for_each_side(frame, place, frame.area, |covered, cells| {
        if !covered
            .iter()
            .any(|cell| is_writing(cell) && cell.symbol() != " ")
        {
            return;
        }
        let writing = cells.iter().take_while(|cell| is_writing(cell)).count();
        let is_on_a_border = cells
            .get(writing)
            .is_some_and(|end| "─┌┐└┘".contains(end.symbol()));
        if is_on_a_border {
            let mut line = cells[writing].clone();
            line.set_symbol("─");
            for cell in &mut cells[..writing] {
                cell.clone_from(&line);
            }
        } else {
            let is_in_a_word = |cell: &&mut &mut Cell| {
                cell.symbol()
                    .chars()
                    .all(|one| one.is_alphanumeric() || one == '-')
            };
            for cell in cells.iter_mut().take_while(is_in_a_word) {
                blank(cell);
            }
        }
    });
}

/// Takes away all the writing in `area` that is beside `place`, as far as the next panel. Pictures stay.
pub fn clear_beside(frame: &mut Buffer, place: Rect, area: Rect) {
    for_each_side(frame, place, area, |_, cells| {
        let is_in_this_panel = |cell: &&mut &mut Cell| !"│┌┐└┘".contains(cell.symbol());
        for cell in cells.iter_mut().take_while(is_in_this_panel) {
            if is_writing(cell) {
                blank(cell);
            }
        }
    });
}

/// Gives `tidy` the cells of `area` on each side of each row of `place`, from the nearest,
/// after the two that are just inside it there.
fn for_each_side(
    frame: &mut Buffer,
    place: Rect,
    area: Rect,
    mut tidy: impl FnMut(&[Cell], &mut [&mut Cell]),
) {
    let area = area.intersection(frame.area);
    let place = place.intersection(area);
    if place.is_empty() {
        return;
    }
    let rows = frame.content.chunks_mut(frame.area.width.max(1).into());
    for row in rows.skip(place.y.into()).take(place.height.into()) {
        let row = &mut row[area.x.into()..area.right().into()];
        let (left, rest) = row.split_at_mut((place.x - area.x).into());
        let (inside, right) = rest.split_at_mut(place.width.into());
        let edge = inside.len().min(2);
        tidy(&inside[..edge], &mut Vec::from_iter(left.iter_mut().rev()));
        tidy(&inside[inside.len() - edge..], &mut Vec::from_iter(right));
    }
}

/// Anything but a line or a part of a picture.
fn is_writing(cell: &Cell) -> bool {
    !"─│┌┐└┘╭╮╰╯▄█░".contains(cell.symbol())
}

fn blank(cell: &mut Cell) {
    let paper = cell.bg;
    cell.reset();
    cell.bg = paper;
}
