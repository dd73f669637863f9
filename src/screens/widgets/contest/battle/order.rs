//! The round, and the turns that are coming.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::plate::style_of;
use crate::content::art::{Figure, Size};
use crate::narration::battle::name;
use crate::rules::battle::{Field, MAX_PER_SIDE, Order, Tactics, Team};
use crate::screens::paint::theme::{FAINT, HEADING};
use crate::screens::paint::{BACKDROP, Canvas, Cut, Pixels, Point, Pose, width};

const PORTRAIT_ROWS: u16 = 3;
const PORTRAIT_COLUMNS: u16 = 6;
/// Past this a name is cut, so that one long name does not hide all the turns after it.
const NAME_COLUMNS: u16 = 22;

/// With `figures`, by seat, and the room for them, each turn has its portrait.
pub fn draw(frame: &mut Buffer, area: Rect, field: &Field, figures: Option<&[Figure]>) {
    let figures = figures.filter(|_| area.height >= PORTRAIT_ROWS);
    let row = area.row(area.height / 2).skip_left(1);
    let mut rest = frame.put(row, &format!("Battle, round {}", field.round()), HEADING);
    if field.ending().is_some() {
        return;
    }
    let portrait_columns = figures.map_or(0, |_| PORTRAIT_COLUMNS);
    for (place, turn) in field.coming_turns(2 * MAX_PER_SIDE).into_iter().enumerate() {
        let team = field.team(turn.seat);
        let (before, name, style) = match (place, name(field, turn.seat)) {
            (0, name) => ("  ", format!(" {name} "), HEADING.reversed()),
            (1, name) => (", then ", name, style_of(team)),
            (_, name) => (" › ", name, style_of(team)),
        };
        // The first number says what they all are.
        let roll = match (turn.roll, place, field.order()) {
            (None, ..) => String::new(),
            (Some(time), 0, Order::Speed) => format!(" acts at time {time}"),
            (Some(roll), 0, _) if field.tactics() == Tactics::Open => format!(" ranks {roll}"),
            (Some(roll), 0, _) => format!(" rolled {roll}"),
            (Some(number), ..) => format!(" {number}"),
        };
        let columns = width(&name).min(NAME_COLUMNS);
        if width(before) + portrait_columns + columns + width(&roll) > rest.width {
            frame.put(rest, " …", FAINT);
            return;
        }
        rest = frame.put(rest, before, FAINT);
        if let Some(figures) = figures {
            let cells = area.skip_left(rest.x - area.x);
            let mut pixels = Pixels::new(cells.first_columns(portrait_columns), BACKDROP);
            let pose = Pose::PLAIN.flipped(team == Team::Enemies);
            pixels.stamp(
                &figures[turn.seat].picture(Size::Small),
                Point::default(),
                pose,
            );
            pixels.blit(frame);
        }
        let (cells, after) = rest.skip_left(portrait_columns).cut_left(columns);
        frame.put(cells, &name, style);
        rest = frame.put(after, &roll, FAINT);
    }
}
