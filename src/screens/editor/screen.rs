//! Laying the editor out, and turning the mouse into its actions.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::floor::FloorPanel;
use super::hotspots::Hotspots;
use super::panel_box::{PanelBox, is_wide};
use super::{bars, prompt_box, side};
use crate::game::editor::{Action, Editor, Wish};
use crate::game::keys::Key;
use crate::rules::crawl::Direction;
use crate::screens::input::Mouse;
use crate::screens::paint::{Cut, TerminalCaps};

const LEAST_SIDE: u16 = 22;
const MOST_SIDE: u16 = 36;
const SIDE_ROWS_UNDER_THE_MAP: u16 = 18;
/// With less room than this over the map, a wide dialog covers the side panel too.
const LEAST_WIDE_DIALOG: u16 = 80;
/// The verdict, a remark and the key bar.
const ROWS_BELOW: u16 = 3;

/// An editor, and what its last frame was like.
pub struct EditorScreen {
    pub editor: Editor,
    floor: FloorPanel,
    panel_box: PanelBox,
    hotspots: Hotspots,
}

impl EditorScreen {
    pub fn new(editor: Editor) -> Self {
        Self {
            editor,
            floor: FloorPanel::default(),
            panel_box: PanelBox::default(),
            hotspots: Hotspots::default(),
        }
    }

    pub fn draw(&mut self, frame: &mut Buffer, caps: TerminalCaps) {
        self.hotspots = Hotspots::default();
        let (editor, hotspots) = (&self.editor, &mut self.hotspots);
        let (toolbar, rest) = frame.area.cut_top(1);
        let (middle, below) = rest.cut_bottom(ROWS_BELOW);
        let (map, beside) = if frame.area.is_upright() {
            middle.cut_bottom(SIDE_ROWS_UNDER_THE_MAP)
        } else {
            middle.cut_right((middle.width / 4).clamp(LEAST_SIDE, MOST_SIDE))
        };

        bars::draw_toolbar(frame, toolbar, editor, hotspots);
        self.floor.draw(frame, map, editor, caps, hotspots);
        side::draw(frame, beside, editor, hotspots);
        bars::draw_status(frame, below.skip_bottom(1), editor, hotspots);
        if editor.panel().is_some() || editor.prompt().is_some() {
            hotspots.cover(frame.area);
            hotspots.add(toolbar.union(middle), Action::Back);
        }
        let room = match editor.panel() {
            Some((_, open)) if is_wide(&open.dialog) && map.width < LEAST_WIDE_DIALOG => middle,
            _ => map,
        };
        if let Some(prompt) = editor.prompt() {
            hotspots.cover(frame.area);
            prompt_box::draw(frame, room, prompt, hotspots);
        } else {
            self.panel_box.draw(frame, room, editor, caps, hotspots);
        }
        bars::draw_keys(frame, below.last_row(), editor, hotspots);
    }

    pub fn press(&mut self, key: Key) {
        self.editor.act(Action::Press(key));
    }

    pub fn point(&mut self, mouse: Mouse, cell: Position) {
        let is_on_the_map = self.editor.panel().is_none() && self.editor.prompt().is_none();
        let tile = self.floor.tile_at(cell).filter(|_| is_on_the_map);
        let action = match (mouse, tile) {
            (Mouse::Click, Some(pos)) => Some(Action::Touch(pos)),
            (Mouse::Click, None) => self.hotspots.at(cell).cloned(),
            (Mouse::Drag, _) => tile.map(Action::Drag),
            (Mouse::Release, _) => Some(Action::Lift),
            (Mouse::Hover, Some(pos)) => return self.editor.hover(pos),
            (Mouse::Hover, None) => None,
            (Mouse::WheelUp, _) if is_on_the_map => Some(Action::Move(Direction::Up, 3)),
            (Mouse::WheelDown, _) if is_on_the_map => Some(Action::Move(Direction::Down, 3)),
            (Mouse::WheelUp | Mouse::WheelDown, _) => {
                let row = self.editor.panel().and_then(|(_, place)| place.row);
                let rows = mouse
                    .rows_scrolled()
                    .filter(|_| self.editor.prompt().is_none());
                row.zip(rows)
                    .map(|(row, by)| Action::Select(row.saturating_add_signed(by)))
            }
        };
        if let Some(action) = action {
            self.editor.act(action);
        }
    }

    pub fn after_drawing(&mut self) {
        if let Some(last) = self.panel_box.overshot.take() {
            self.editor.act(Action::Select(last));
        }
        self.editor.work_in_the_background();
    }

    /// What the editor wants of the program. The zoom is this screen's own business.
    pub fn take_wish(&mut self) -> Option<Wish> {
        match self.editor.take_wish()? {
            Wish::Zoom(by) => self.floor.lens.zoom(by),
            Wish::FlipPrices => self.floor.lens.is_flipped = !self.floor.lens.is_flipped,
            other => return Some(other),
        }
        None
    }
}
