//! The cursor, the brush and the tools.

use super::action::Tool;
use super::shapes::{self, Rectangle};
use super::state::Editor;
use crate::content::MOST_TILES_A_SIDE;
use crate::narration::Tone;
use crate::rules::crawl::{Direction, Pos};

impl Editor {
    /// What the tool would change if it were used now, as a test of each tile.
    pub fn plan(&self) -> Box<dyn Fn(Pos) -> bool> {
        let cursor = self.hand.cursor;
        match (self.hand.tool, self.hand.anchor) {
            (Tool::Line, Some(anchor)) => {
                let mut line = shapes::line(anchor, cursor);
                line.sort();
                Box::new(move |pos| line.binary_search(&pos).is_ok())
            }
            (Tool::Outline, Some(anchor)) => {
                let outline = Rectangle::between(anchor, cursor);
                Box::new(move |pos| outline.has_on_its_edge(pos))
            }
            (Tool::Paste, _) => {
                let block = self.place_to_paste();
                Box::new(move |pos| block.contains(pos))
            }
            (_, Some(anchor)) => {
                let block = Rectangle::between(anchor, cursor);
                Box::new(move |pos| block.contains(pos))
            }
            (_, None) => Box::new(|_| false),
        }
    }

    /// With no button down, the mouse still carries the loose end of a shape, or what is to be pasted.
    pub fn hover(&mut self, pos: Pos) {
        if self.hand.anchor.is_some() || self.hand.tool == Tool::Paste {
            self.hand.cursor = self.nearest_tile(pos);
        }
    }

    pub(super) fn go_to(&mut self, pos: Pos) {
        let pos = self.nearest_tile(pos);
        self.hand.anchor.take_if(|anchor| anchor.floor != pos.floor);
        self.hand.cursor = pos;
        self.hand.focus = pos;
    }

    pub(super) fn move_the_cursor(&mut self, towards: Direction, tiles: u16) {
        let mut pos = self.hand.cursor;
        match towards {
            Direction::Up => pos.row = pos.row.saturating_sub(tiles),
            Direction::Down => pos.row = pos.row.saturating_add(tiles),
            Direction::Left => pos.column = pos.column.saturating_sub(tiles),
            Direction::Right => pos.column = pos.column.saturating_add(tiles),
        }
        self.go_to(pos);
    }

    pub(super) fn type_glyph(&mut self, glyph: char) {
        let is_armed = self.hand.anchor.is_some() || self.hand.usual_tool.is_some();
        if is_armed && !matches!(self.hand.tool, Tool::Copy | Tool::Paste) {
            self.hand.brush = glyph;
            self.apply();
        } else {
            self.put_the_tool_down();
            self.paint(vec![(self.hand.cursor, glyph)]);
            if self.glyph_at(self.hand.cursor) == glyph {
                self.hand.brush = glyph;
            }
        }
        if self.message.is_none() && !self.draft.is_known(glyph) {
            self.say(
                Tone::Notice,
                format!("`{glyph}` means nothing yet. Press Enter to say what it is."),
            );
        }
    }

    pub(super) fn apply(&mut self) {
        let cursor = self.hand.cursor;
        let span = |anchor| Rectangle::between(anchor, cursor);
        match (self.hand.tool, self.hand.anchor) {
            (Tool::Point | Tool::Pen, _) => self.brush_over([cursor]),
            (Tool::Fill, _) => self.brush_over(shapes::region(&self.draft, cursor)),
            (Tool::Paste, _) => self.put_the_clipboard_down(),
            (_, None) => return self.hand.anchor = Some(cursor),
            (Tool::Line, Some(anchor)) => self.brush_over(shapes::line(anchor, cursor)),
            (Tool::Block, Some(anchor)) => self.brush_over(span(anchor).places()),
            (Tool::Outline, Some(anchor)) => {
                let outline = span(anchor);
                self.brush_over(outline.places().filter(|&pos| outline.has_on_its_edge(pos)));
            }
            (Tool::Copy, Some(anchor)) => self.copy(&span(anchor)),
        }
        self.put_the_tool_down();
    }

    fn brush_over(&mut self, places: impl IntoIterator<Item = Pos>) {
        let brush = self.hand.brush;
        self.paint(places.into_iter().map(|pos| (pos, brush)).collect());
    }

    pub(super) fn touch(&mut self, pos: Pos) {
        self.hand.cursor = self.nearest_tile(pos);
        self.hand.stroke = Some(self.draft.steps());
        if self.hand.tool != Tool::Point {
            self.apply();
        }
    }

    pub(super) fn drag(&mut self, pos: Pos) {
        let (from, to) = (self.hand.cursor, self.nearest_tile(pos));
        let Some(steps) = self.hand.stroke else {
            return;
        };
        if from == to {
            return;
        }
        self.hand.cursor = to;
        if self.hand.tool == Tool::Pen {
            self.brush_over(shapes::line(from, to));
            self.draft.merge_steps_since(steps.min(self.draft.steps()));
        }
    }

    /// A shape that was not dragged out waits for a second click.
    pub(super) fn lift(&mut self) {
        let was_down = self.hand.stroke.take().is_some();
        if was_down
            && self
                .hand
                .anchor
                .is_some_and(|anchor| anchor != self.hand.cursor)
        {
            self.apply();
        }
    }

    pub(super) fn hold(&mut self, tool: Tool) {
        self.put_the_tool_down();
        if tool == Tool::Paste && self.hand.clipboard.is_empty() {
            return self.say(Tone::Notice, "Nothing has been copied yet.");
        }
        self.hand.tool = tool;
    }

    pub(super) fn begin(&mut self, tool: Tool) {
        self.put_the_tool_down();
        let usual = self.hand.tool;
        self.hold(tool);
        if self.hand.tool == tool {
            self.hand.usual_tool = Some(usual);
            self.hand.anchor = tool.has_two_ends().then_some(self.hand.cursor);
        }
    }

    pub(super) fn put_the_tool_down(&mut self) {
        self.hand.anchor = None;
        if let Some(usual) = self.hand.usual_tool.take() {
            self.hand.tool = usual;
        }
    }

    /// Takes a glyph for the brush, and a tool that paints if he had none.
    pub(super) fn dip(&mut self, glyph: char) {
        self.dialogs.clear();
        self.hand.brush = glyph;
        if matches!(self.hand.tool, Tool::Point | Tool::Copy | Tool::Paste) {
            self.hold(Tool::Pen);
        }
    }

    pub(super) fn take_from_the_palette(&mut self, place: usize) {
        let Some(brush) = self.palette.get(place).cloned() else {
            return;
        };
        if let Some(glyph) = self.edit(|draft| draft.glyph_for(&brush)) {
            self.dip(glyph);
            let then = match self.draft.entry_of(glyph) {
                Some(_) => " Enter on it then opens its form.",
                None => "",
            };
            self.say(
                Tone::Good,
                format!(
                    "{} is `{glyph}`: Space or a click paints it.{then}",
                    brush.name
                ),
            );
        }
    }

    /// Leaves floor: where a rectangle has been marked and is now copied, or else under the cursor.
    pub(super) fn cut(&mut self) {
        let cursor = self.hand.cursor;
        let mut block = Rectangle::between(cursor, cursor);
        if let Some(anchor) = self.hand.anchor
            && self.is_marking()
        {
            block = Rectangle::between(anchor, cursor);
            self.copy(&block);
        }
        self.put_the_tool_down();
        self.paint(block.places().map(|pos| (pos, '.')).collect());
    }

    fn copy(&mut self, block: &Rectangle) {
        let glyphs: Vec<char> = block.places().map(|pos| self.glyph_at(pos)).collect();
        let (width, height) = (block.columns.len(), block.rows.len());
        self.hand.clipboard = glyphs.chunks(width).map(<[char]>::to_vec).collect();
        self.say(
            Tone::Good,
            format!("{width} × {height} tiles are ready to paste, with Ctrl-V or Paste."),
        );
    }

    pub(super) fn paste_tiles(&mut self, text: &str) {
        let rows = text
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|row| !row.is_empty());
        let mut rows: Vec<Vec<char>> = rows
            .map(|row| row.replace(' ', ".").chars().collect())
            .collect();
        let Some(width) = rows.iter().map(Vec::len).max() else {
            return;
        };
        if width.max(rows.len()) > MOST_TILES_A_SIDE {
            return self.say(Tone::Notice, "That text is too large to be tiles.");
        }
        rows.iter_mut().for_each(|row| row.resize(width, '#'));
        self.hand.clipboard = rows;
        self.begin(Tool::Paste);
    }

    fn place_to_paste(&self) -> Rectangle {
        let (cursor, rows) = (self.hand.cursor, &self.hand.clipboard);
        let last = |first: u16, count: usize| first.saturating_add(count.saturating_sub(1) as u16);
        let far_corner = Pos {
            row: last(cursor.row, rows.len()),
            column: last(cursor.column, rows.first().map_or(0, Vec::len)),
            ..cursor
        };
        Rectangle::between(cursor, far_corner)
    }

    fn put_the_clipboard_down(&mut self) {
        let glyphs = self.hand.clipboard.concat();
        self.paint(self.place_to_paste().places().zip(glyphs).collect());
    }
}
