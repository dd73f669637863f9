//! Drawing a frame, whole or only where a step has changed it.

use super::state::Ui;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::screens::editor::draw_way_back;
use crate::screens::paint::{Cut, TerminalCaps};
use crate::screens::scenes::TooSmall;
use crate::screens::screen::View;
use crate::screens::stack::Tier;
use crate::screens::widgets::key_bar;

impl Ui {
    /// Draws a frame whose cells have roles for colours. Gives what must be applied to it before it is shown.
    #[must_use]
    pub fn sketch(&mut self, frame: &mut Buffer) -> TerminalCaps {
        self.sketches += 1;
        let window = frame.area;
        self.stack.clear(Tier::Warning);
        if let Some(warning) = TooSmall::warning_for(window) {
            self.stack.push(Tier::Warning, Box::new(warning));
        } else if let Some(workshop) = self.workshop.as_mut().filter(|_| !self.app.is_a_trial()) {
            workshop.screen.draw(frame, self.caps);
            return self.caps;
        }
        let hints = self.stack.top().key_bar(&self.app);
        let bar_rows = if hints.is_empty() { 0 } else { 1 };
        let (area, mut bar) = window.cut_bottom(bar_rows);
        if let Some(workshop) = &mut self.workshop {
            (bar, workshop.way_back) = draw_way_back(frame, bar);
        }
        self.stack.draw(frame, area, &self.app, self.caps);
        self.buttons = key_bar::draw(frame, bar, &self.app, self.remark.as_deref(), &hints);
        self.walking_bar = self.is_bare().then_some(hints);
        self.caps
    }

    /// How many frames have been sketched. Only the latest can be retouched.
    pub fn sketches(&self) -> u64 {
        self.sketches
    }

    /// After a mere step, brings the last `frame` up to date, and gives the only areas that may have changed.
    ///
    /// With `None`, it must be cleared and sketched afresh.
    pub fn retouch(&mut self, frame: &mut Buffer) -> Option<Vec<Rect>> {
        let bar = self.walking_bar.as_ref().filter(|_| self.is_bare())?;
        let screen = self.stack.top();
        if *bar != screen.key_bar(&self.app) {
            return None;
        }
        let view = View {
            app: &self.app,
            caps: self.caps,
            focus: None,
        };
        screen.retouch(frame, frame.area.skip_bottom(1), view)
    }

    /// Whether the screen of play has the window to itself.
    pub(super) fn is_bare(&self) -> bool {
        let is_alone = self.stack.height() == 1 && self.workshop.is_none();
        is_alone && self.app.menu().is_none() && self.remark.is_none()
    }

    /// Work that the player should not have to wait for.
    pub fn after_drawing(&mut self) {
        self.stack.top().after_drawing(&self.app);
        self.app.save();
        if let Some(workshop) = &mut self.workshop {
            workshop.screen.after_drawing();
        }
    }
}
