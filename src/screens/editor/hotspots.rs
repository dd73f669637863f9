//! The parts of a frame that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::game::editor::Action;
use crate::screens::paint::{Canvas, Cut, width};

/// What a click does, by where it is. Later ones are on top.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Option<Action>)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, Some(action)));
    }

    /// A click there does nothing.
    pub fn cover(&mut self, area: Rect) {
        self.0.push((area, None));
    }

    pub fn at(&self, cell: Position) -> Option<&Action> {
        let (_, action) = self.0.iter().rfind(|(area, _)| area.contains(cell))?;
        action.as_ref()
    }

    /// Draws a label in the middle of `cells`, all of which can be clicked.
    pub fn key(
        &mut self,
        frame: &mut Buffer,
        cells: Rect,
        label: &str,
        style: Style,
        action: Action,
    ) {
        self.add(cells, action);
        frame.put(cells.middle(width(label), 1), label, style);
    }

    /// Draws a word to click, if it fits. Gives what is left of the row.
    pub fn button(
        &mut self,
        frame: &mut Buffer,
        row: Rect,
        label: &str,
        style: Style,
        action: Action,
    ) -> Rect {
        if width(label) > row.width {
            return row;
        }
        self.add(row.first_columns(width(label)), action);
        frame.put(row, label, style)
    }
}
