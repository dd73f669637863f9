//! The table itself: a cloth in each side's colour, with a hollow for each place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::layout::Layout;
use crate::content::art::Rgb;
use crate::rules::cards::{Match, ROW_LENGTH, ROWS, Slot};
use crate::screens::paint::theme::{BORDER, FAINT};
use crate::screens::paint::{BACKDROP, Canvas, ColourDepth, Cut, Pixels, Point, deepest};
use crate::screens::widgets::contest::scene::Scene;
use crate::screens::widgets::hall::{falloff, tiled};

/// Without a cloth, an empty place of so many rows would be lost round its dot.
const LEAST_WITH_AN_OUTLINE: u16 = 6;
const THEIR_CLOTH: Rgb = Rgb(62, 34, 44);
const OUR_CLOTH: Rgb = Rgb(32, 48, 66);

pub fn draw(frame: &mut Buffer, layout: &Layout, scene: &Scene, table: &Match) {
    if scene.caps.is_painted() {
        paint(frame, layout, scene);
    }
    for slot in slots().filter(|&slot| table.minion(slot).is_none()) {
        let words = match (slot.place, slot.row) {
            (1.., _) if scene.caps.is_painted() => "",
            (1.., _) => "·",
            (_, 1 | 2) => "front row",
            _ => "back row",
        };
        let area = layout.slot(slot);
        if !scene.caps.is_painted() && area.height >= LEAST_WITH_AN_OUTLINE {
            frame.outline(area, BORDER);
        }
        frame.put_centred(area.row(area.height / 2), words, FAINT);
    }
}

fn slots() -> impl Iterator<Item = Slot> {
    (0..ROWS).flat_map(|row| (0..ROW_LENGTH).map(move |place| Slot { row, place }))
}

fn paint(frame: &mut Buffer, layout: &Layout, scene: &Scene) {
    let theme = scene.theme();
    let mut pixels = Pixels::new(layout.table, BACKDROP);
    let (width, height) = (pixels.width(), pixels.height());
    let corner_of = |area: Rect| {
        let down = i32::from(area.y) - i32::from(layout.table.y);
        Point::new(i32::from(area.x) - i32::from(layout.table.x), 2 * down)
    };
    let (middle, edge) = (corner_of(layout.divider).y, corner_of(layout.hand).y);
    pixels.shade(Point::default(), width, height, |at, _| {
        let glow = falloff(at.x - width / 2, at.y - middle, width.max(height));
        if at.y >= edge {
            return BACKDROP.towards(tiled(&theme.floor, at), (55.0 + 40.0 * glow) as u8);
        }
        let cloth = match at.y / 2 - middle / 2 {
            0 => return BACKDROP,
            ..0 => THEIR_CLOTH,
            _ => OUR_CLOTH,
        };
        match scene.caps.depth {
            ColourDepth::Full => BACKDROP.towards(cloth, (45.0 + 70.0 * glow) as u8),
            _ => deepest(cloth),
        }
    });
    for slot in slots() {
        let area = layout.slot(slot);
        let (columns, rows) = (i32::from(area.width), 2 * i32::from(area.height));
        pixels.shade(
            corner_of(area).moved(0, 1),
            columns,
            rows - 2,
            |_, cloth| scene.caps.depth.subdued(cloth.towards(BACKDROP, 42)),
        );
    }
    pixels.blit(frame);
}
