//! Resizing, adding, moving and removing floors.

use super::state::Editor;
use crate::content::draft::{Draft, Refusal};
use crate::narration::Tone;
use crate::rules::crawl::{Direction, Pos};

const WALL: char = '#';

impl Editor {
    pub(super) fn floor(&self) -> usize {
        self.hand.cursor.floor.into()
    }

    /// The floor that is `by` floors on from this one, if there is one.
    fn floor_beside(&self, by: isize) -> Option<u8> {
        let floor = self.floor().checked_add_signed(by)?;
        if floor >= self.draft.floor_count() {
            return None;
        }
        u8::try_from(floor).ok()
    }

    pub(super) fn turn_floor(&mut self, by: isize) {
        match self.floor_beside(by) {
            Some(floor) => self.go_to(Pos {
                floor,
                ..self.hand.cursor
            }),
            None => self.say(
                Tone::Notice,
                "There is no floor that way. Floors (Ctrl-O) adds one.",
            ),
        }
    }

    pub(super) fn resize(&mut self, edge: Direction, by: i32) {
        let floor = self.hand.cursor.floor;
        self.edit(|draft| resize(draft, floor, edge, by));
    }

    pub(super) fn add_floor(&mut self) {
        let (floor, (width, height)) = (self.floor(), self.draft.size(self.floor()));
        if self
            .edit(|draft| draft.add_floor(floor + 1, width.max(3), height.max(3)))
            .is_some()
        {
            self.dialogs.clear();
            self.turn_floor(1);
            self.say(
                Tone::Good,
                "Join the floors with stairs: < here, and > on the floor before (PageUp).",
            );
        }
    }

    pub(super) fn remove_floor(&mut self) {
        let floor = self.floor();
        if self.edit(|draft| draft.remove_floor(floor)).is_some() {
            self.say(Tone::Notice, "The floor is removed. Undo brings it back.");
        }
    }

    pub(super) fn move_floor(&mut self, by: isize) {
        let from = self.floor();
        if let Some(to) = self.floor_beside(by)
            && self
                .edit(|draft| draft.move_floor(from, to.into()))
                .is_some()
        {
            self.turn_floor(by);
        }
    }
}

/// A wall that runs along the whole `edge` moves with it.
pub fn resize(draft: &mut Draft, floor: u8, edge: Direction, by: i32) -> Result<(), Refusal> {
    let is_a_wall = |draft: &Draft, pos| draft.glyph_at(pos).is_none_or(|glyph| glyph == WALL);
    let is_walled = along(draft, floor, edge)
        .into_iter()
        .all(|pos| is_a_wall(draft, pos));
    draft.group(|draft| {
        draft.resize(floor.into(), edge, by, if is_walled { WALL } else { '.' })?;
        if !is_walled {
            return Ok(());
        }
        let mut tiles = Vec::new();
        for outermost in along(draft, floor, edge) {
            tiles.push((outermost, WALL));
            let inwards = || outermost.line(edge.opposite()).map(|(_, pos)| pos);
            let added = usize::try_from(by).unwrap_or(0);
            if inwards()
                .nth(added)
                .is_some_and(|inside| !is_a_wall(draft, inside))
            {
                tiles.extend(inwards().take(added).map(|pos| (pos, '.')));
            }
        }
        draft.paint(tiles)
    })
}

/// The outermost tiles at `edge`.
fn along(draft: &Draft, floor: u8, edge: Direction) -> Vec<Pos> {
    let (width, height) = draft.size(floor.into());
    let in_row = |row| {
        (0..width)
            .map(|column| Pos { floor, row, column })
            .collect()
    };
    let in_column = |column| (0..height).map(|row| Pos { floor, row, column }).collect();
    match edge {
        Direction::Up => in_row(0),
        Direction::Down => in_row(height.saturating_sub(1)),
        Direction::Left => in_column(0),
        Direction::Right => in_column(width.saturating_sub(1)),
    }
}
