//! Drawing a scene of one floor, in whichever look the terminal has.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::scene::{Caption, Scene};
use super::viewport::Viewport;
use super::{ground, letters, pictures};
use crate::content::art::Theme;
use crate::rules::adventure::Level;
use crate::screens::paint::theme::exactly;
use crate::screens::paint::{BACKDROP, Canvas, Pixels, TerminalCaps, width};

/// A window on a floor. Aim its `viewport`, and then draw a scene of what that shows.
#[derive(Default)]
pub struct FloorView {
    pub viewport: Viewport,
    lit: Option<LitGround>,
}

/// The ground as it was last painted, and all that it depends on.
struct LitGround {
    level: Arc<Level>,
    theme: Theme,
    viewport: Viewport,
    caps: TerminalCaps,
    pixels: Pixels,
}

impl FloorView {
    pub fn draw(&mut self, frame: &mut Buffer, scene: &Scene, caps: TerminalCaps) {
        if caps.is_painted() {
            self.paint(frame, scene, caps);
        } else {
            letters::draw(frame, scene, &self.viewport, false);
        }
        for caption in &scene.captions {
            self.draw_caption(frame, caption);
        }
    }

    fn paint(&mut self, frame: &mut Buffer, scene: &Scene, caps: TerminalCaps) {
        let mut pixels = self.ground(scene, caps).clone();
        ground::draw_fog(&mut pixels, scene, &self.viewport);
        if let Some(sprites) = self.viewport.size().sprites() {
            return pictures::draw(frame, pixels, scene, &self.viewport, sprites);
        }
        if caps.ascii {
            pixels.blit_without_half_blocks(frame);
        } else {
            pixels.blit(frame);
        }
        letters::draw(frame, scene, &self.viewport, true);
    }

    fn ground(&mut self, scene: &Scene, caps: TerminalCaps) -> &Pixels {
        let theme = scene.gallery.theme(scene.level);
        self.lit.take_if(|lit| {
            let is_the_same_place = Arc::ptr_eq(&lit.level, scene.level) && lit.theme == *theme;
            !is_the_same_place || lit.viewport != self.viewport || lit.caps != caps
        });
        let lit = self.lit.get_or_insert_with(|| LitGround {
            level: scene.level.clone(),
            theme: theme.clone(),
            viewport: self.viewport.clone(),
            caps,
            pixels: ground::paint(scene, &self.viewport, caps.depth),
        });
        &lit.pixels
    }

    /// In the row over its place, or in the top row of the view if there is none.
    fn draw_caption(&self, frame: &mut Buffer, caption: &Caption) {
        let area = self.viewport.area();
        let Some(Position { x, .. }) = self.viewport.spot(caption.at, 0) else {
            return;
        };
        let columns = width(&caption.text);
        let x = x.saturating_sub(columns / 2).max(area.x);
        let y = self.viewport.cells(caption.at).y.saturating_sub(1);
        let cells = Rect::new(x, y.max(area.y), columns, 1).intersection(area);
        frame.erase(cells);
        frame.put(cells, &caption.text, caption.style.bg(exactly(BACKDROP)));
    }
}
