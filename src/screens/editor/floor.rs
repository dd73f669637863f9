//! The floor that is being edited, drawn as the game draws it, with the editor's marks on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use super::hotspots::Hotspots;
use crate::content::files::file_name;
use crate::content::schema::KeyPath;
use crate::content::{Severity, clean};
use crate::game::editor::{Action, Dialog, Editor};
use crate::narration::places::floor_title;
use crate::rules::crawl::{Direction, Pos};
use crate::screens::paint::theme::{BAD, FAINT, HEADING, NOTICE, STRONG};
use crate::screens::paint::{Canvas, Cut, TerminalCaps, width};
use crate::screens::widgets::map::{FloorView, Lens, Mark, PriceTag, Scene, TileSize};

/// The map's panel.
#[derive(Default)]
pub struct FloorPanel {
    view: FloorView,
    pub lens: Lens,
}

impl FloorPanel {
    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        self.view.viewport.tile_at(cell)
    }

    pub fn draw(
        &mut self,
        frame: &mut Buffer,
        panel: Rect,
        editor: &Editor,
        caps: TerminalCaps,
        hotspots: &mut Hotspots,
    ) {
        let (map, focus) = (&editor.sketch.level().map, editor.hand().focus);
        let room = panel.inner(Margin::new(1, 1));
        let fitted = TileSize::largest(caps.look, |size| size.fits(map.floor(focus.floor), room));
        let size = self.lens.size(fitted, caps.look);
        self.view.viewport.follow(focus, map, room, size);

        draw_border(frame, panel, editor, hotspots);
        self.view.viewport.draw_arrows(frame, panel);
        self.add_scrolling(panel, hotspots);
        let scene = self.scene(editor);
        self.view.draw(frame, &scene, caps);
        self.draw_glyphs(frame, editor, size);
    }

    fn scene<'a>(&self, editor: &'a Editor) -> Scene<'a> {
        let viewport = &self.view.viewport;
        let mut scene = Scene::bare(editor.sketch.level(), editor.gallery());
        scene.is_flipped = self.lens.is_flipped;
        let trail = editor.judge.trail().filter(|_| editor.shows_the_solution());
        let is_planned = editor.plan();
        for pos in viewport.places() {
            if let Some(mut thing) = scene.as_written(pos) {
                thing.tag = price_tag(editor, pos);
                scene.things.push(thing);
            }
            let ways = trail.map_or(&[][..], |trail| trail.ways_from(pos));
            scene
                .marks
                .extend(ways.iter().map(|&way| (pos, Mark::Route(way))));
            scene
                .marks
                .extend(is_planned(pos).then_some((pos, Mark::Planned)));
        }
        for flaw in editor.judge.flaws() {
            let mark = match flaw.problem.severity {
                Severity::Error => Mark::Error,
                Severity::Warning => Mark::Warning,
            };
            let here = flaw.pos.filter(|pos| pos.floor == viewport.floor());
            scene.marks.extend(here.map(|pos| (pos, mark)));
        }
        scene.marks.push((editor.hand().cursor, Mark::Cursor));
        scene
    }

    /// A glyph that means nothing has no picture, so it is written on its tile.
    fn draw_glyphs(&self, frame: &mut Buffer, editor: &Editor, size: TileSize) {
        for pos in self.view.viewport.places() {
            let glyph = editor.glyph_at(pos);
            if editor.sketch.meaning(glyph).is_none()
                && let Some(cell) = self.view.viewport.spot(pos, 0)
            {
                let style = if size.sprites().is_some() {
                    STRONG
                } else {
                    BAD.bold()
                };
                let cell = Rect::new(cell.x, cell.y, 1, 1);
                frame.erase(cell);
                frame.put(cell, &clean(&glyph.to_string()), style.reversed());
            }
        }
    }

    /// A click on a border that has an arrow goes half a view that way.
    fn add_scrolling(&self, panel: Rect, hotspots: &mut Hotspots) {
        let viewport = &self.view.viewport;
        if viewport.shows_the_whole_floor() {
            return;
        }
        let (rows, columns) = (
            viewport.rows().len() as u16,
            viewport.columns().len() as u16,
        );
        let sides = panel.inner(Margin::new(0, 1));
        for (area, towards, tiles) in [
            (panel.row(0).last_columns(6), Direction::Up, rows),
            (panel.last_row().first_columns(6), Direction::Down, rows),
            (sides.first_columns(1), Direction::Left, columns),
            (sides.last_columns(1), Direction::Right, columns),
        ] {
            hotspots.add(area, Action::Move(towards, tiles.div_ceil(2)));
        }
    }
}

fn price_tag(editor: &Editor, pos: Pos) -> Option<PriceTag> {
    let prices = editor.judge.prices()?;
    let forecast = prices
        .knows(pos, editor.glyph_at(pos))
        .then(|| prices.forecast(pos))??;
    Some(PriceTag::of(prices.start.crawl(), pos, &forecast))
}

fn draw_border(frame: &mut Buffer, panel: Rect, editor: &Editor, hotspots: &mut Hotspots) {
    let (map, cursor) = (&editor.sketch.level().map, editor.hand().cursor);
    let name = clean(&file_name(editor.path()));
    frame.frame(panel, &name);
    let (of_the_name, mut top) = panel.row(0).skip_right(6).cut_left(width(&name) + 4);
    hotspots.add(of_the_name, Action::Open(Dialog::Naming));
    if editor.is_modified() {
        top = hotspots.button(frame, top, "(unsaved) ", NOTICE, Action::Save);
    }
    if let Some(title) = editor.title() {
        let form = Action::OpenForm(KeyPath::root());
        hotspots.button(frame, top, &format!("· {title} "), FAINT, form);
    }

    let floor = map.floor(cursor.floor);
    let place = format!(" row {}, column {} ", cursor.row + 1, cursor.column + 1);
    let mut rest = frame.put_right(panel.last_row().skip_left(6).skip_right(2), &place, FAINT);
    let floors = Action::Open(Dialog::Floors);
    match floor_title(map, cursor.floor) {
        Some(title) => {
            let title: String = title
                .chars()
                .take(rest.width.saturating_sub(6).into())
                .collect();
            rest = hotspots.button(frame, rest, " ◂ ", HEADING, Action::TurnFloor(-1));
            rest = hotspots.button(frame, rest, &title, STRONG, floors);
            hotspots.button(frame, rest, " ▸ ", HEADING, Action::TurnFloor(1));
        }
        None => {
            let size = format!(" {} × {} ", floor.width, floor.height());
            hotspots.button(frame, rest, &size, FAINT, floors);
        }
    }
}
