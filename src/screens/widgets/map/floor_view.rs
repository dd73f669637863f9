//! Drawing a scene of one floor, in whichever look the terminal has.

use std::sync::Arc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};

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
    ground: Option<Ground>,
    /// Where the last frame had letters on the ground. `None` if it differed from the ground elsewhere too.
    lettered: Option<Vec<Rect>>,
}

/// The ground as it was last drawn, and all that it depends on.
struct Ground {
    level: Arc<Level>,
    viewport: Viewport,
    caps: TerminalCaps,
    /// `None` in the classic look.
    lit: Option<(Theme, Pixels)>,
    /// Row by row, ready for letters. Fog changes it at every step, so then it is not kept.
    cells: Vec<Vec<Cell>>,
}

impl FloorView {
    pub fn draw(&mut self, frame: &mut Buffer, scene: &Scene, caps: TerminalCaps) {
        let viewport = &self.viewport;
        self.ground
            .take_if(|ground| !ground.is_of(scene, viewport, caps));
        let ground = self
            .ground
            .get_or_insert_with(|| Ground::of(scene, viewport, caps));
        if let Some(sprites) = viewport.size().sprites()
            && let Some(pixels) = ground.in_fog(scene)
        {
            pictures::draw(frame, pixels, scene, viewport, sprites);
        } else {
            ground.lay_for_letters(frame, scene);
            letters::draw(frame, scene, viewport, caps.is_painted());
        }
        for caption in &scene.captions {
            self.draw_caption(frame, caption);
        }
        self.lettered = self.cells_lettered(scene);
    }

    pub fn can_be_retouched(&self) -> bool {
        self.lettered.is_some()
    }

    /// Rubs out the last frame's letters and draws those of `scene`, if the ground is the same. Gives the cells of both.
    pub fn retouch(
        &mut self,
        frame: &mut Buffer,
        scene: &Scene,
        caps: TerminalCaps,
    ) -> Option<Vec<Rect>> {
        let viewport = &self.viewport;
        let ground = self.ground.as_ref();
        let ground = ground.filter(|ground| ground.is_of(scene, viewport, caps))?;
        let now = self.cells_lettered(scene)?;
        let mut touched = self.lettered.replace(now.clone())?;
        for row in touched.iter().flat_map(|cells| cells.rows()) {
            ground.lay_row(frame, row);
        }
        letters::draw(frame, scene, viewport, caps.is_painted());
        touched.extend(now);
        Some(touched)
    }

    fn cells_lettered(&self, scene: &Scene) -> Option<Vec<Rect>> {
        let viewport = &self.viewport;
        if viewport.size().sprites().is_some() || scene.fog.is_some() || !scene.captions.is_empty()
        {
            return None;
        }
        let marks = scene.marks.iter().map(|&(pos, _)| viewport.cells(pos));
        let things = scene.things.iter().map(|thing| viewport.cells(thing.pos));
        let actors = scene.actors.iter().map(|actor| viewport.cells(actor.at));
        // A bracket may reach into the next tile.
        let with_brackets =
            |cells: Rect| cells.outer(Margin::new(1, 0)).intersection(viewport.area());
        Some(
            marks
                .chain(things)
                .chain(actors)
                .map(with_brackets)
                .collect(),
        )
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

impl Ground {
    fn of(scene: &Scene, viewport: &Viewport, caps: TerminalCaps) -> Self {
        let light = || {
            let theme = scene.gallery.theme(scene.level).clone();
            (theme, ground::paint(scene, viewport, caps.depth))
        };
        Self {
            level: scene.level.clone(),
            viewport: viewport.clone(),
            caps,
            lit: caps.is_painted().then(light),
            cells: Vec::new(),
        }
    }

    fn is_of(&self, scene: &Scene, viewport: &Viewport, caps: TerminalCaps) -> bool {
        let has_the_theme = |(theme, _): &(Theme, _)| theme == scene.gallery.theme(scene.level);
        Arc::ptr_eq(&self.level, scene.level)
            && self.viewport == *viewport
            && self.caps == caps
            && self.lit.as_ref().is_none_or(has_the_theme)
    }

    fn in_fog(&self, scene: &Scene) -> Option<Pixels> {
        let (_, lit) = self.lit.as_ref()?;
        let mut pixels = lit.clone();
        ground::draw_fog(&mut pixels, scene, &self.viewport);
        Some(pixels)
    }

    fn lay_row(&self, frame: &mut Buffer, row: Rect) {
        let area = self.viewport.area();
        let cells = &self.cells[usize::from(row.y - area.y)][usize::from(row.x - area.x)..];
        frame
            .cells_of(row)
            .clone_from_slice(&cells[..row.width.into()]);
    }

    fn lay_for_letters(&mut self, frame: &mut Buffer, scene: &Scene) {
        let rows = self.viewport.area().rows();
        if scene.fog.is_none() && !self.cells.is_empty() {
            return rows.for_each(|row| self.lay_row(frame, row));
        }
        match self.in_fog(scene) {
            Some(pixels) if self.caps.ascii => pixels.blit_without_half_blocks(frame),
            Some(pixels) => pixels.blit(frame),
            None => {}
        }
        letters::draw_ground(frame, scene, &self.viewport, self.caps.is_painted());
        if scene.fog.is_none() {
            self.cells = rows.map(|row| frame.cells_of(row).to_vec()).collect();
        }
    }
}
