//! Beside the map: the brushes that are ready to hand, and the tile under the cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::hotspots::Hotspots;
use crate::content::clean;
use crate::game::editor::{Action, Dialog, Editor};
use crate::rules::crawl::Tile;
use crate::screens::paint::theme::{
    ACCENT, BAD, FAINT, GOOD, HEADING, MAGIC, PLAIN, SELECTED, STRONG,
};
use crate::screens::paint::{Canvas, Cut, wrap_all};
use crate::screens::widgets::touch;

/// The cells that a brush takes.
const WELL: Size = Size::new(3, 1);
const WELL_FOR_A_FINGER: Size = Size::new(6, 3);
/// The border, the brush's name and the way to the palette.
const ROWS_ROUND_THE_WELLS: u16 = 4;
const LEAST_FOR_THE_TILE: u16 = 7;

pub fn draw(frame: &mut Buffer, area: Rect, editor: &Editor, hotspots: &mut Hotspots) {
    let mut glyphs: Vec<char> = editor
        .palette()
        .iter()
        .filter_map(|brush| brush.glyph)
        .collect();
    glyphs.sort_by_key(|&glyph| ("#.SGETKD".find(glyph).unwrap_or(usize::MAX), glyph));
    glyphs.dedup();
    let well = if frame.area.is_upright() {
        WELL_FOR_A_FINGER
    } else {
        WELL
    };
    let across_in = |panel: Rect| (panel.width.saturating_sub(4) / well.width).max(1);
    let (brushes, tile) = if frame.area.is_upright() {
        area.cut_right(area.width * 2 / 5)
    } else {
        let rows = (glyphs.len() as u16).div_ceil(across_in(area)) + ROWS_ROUND_THE_WELLS;
        area.cut_top(rows.min(area.height.saturating_sub(LEAST_FOR_THE_TILE)))
    };
    let inside = frame.frame(brushes, "Brush");
    let brush = editor.hand().brush;
    let name = clean(&format!("{brush} {}", editor.name_of(brush)));
    frame.put(inside, &name, STRONG);
    hotspots.add(inside.row(0), Action::Define(brush));
    let wells = inside.skip_top(1).skip_bottom(1);
    let rows = glyphs.chunks(across_in(brushes).into());
    let pitch = touch::pitch(frame, wells.height, rows.len()).min(well.height);
    for (band, glyphs) in touch::bands(wells, pitch).zip(rows) {
        for (place, &glyph) in (0..).zip(glyphs) {
            let cells = band.skip_left(place * well.width).first_columns(well.width);
            let style = if glyph == brush {
                HEADING.patch(SELECTED)
            } else {
                style_of(editor.sketch.meaning(glyph))
            };
            hotspots.key(
                frame,
                cells,
                &format!(" {glyph} "),
                style,
                Action::Dip(glyph),
            );
        }
    }
    draw_link(
        frame,
        inside.last_row(),
        "Tab",
        "palette",
        Action::Open(Dialog::Palette),
        hotspots,
    );
    draw_the_tile(frame, tile, editor, hotspots);
}

fn style_of(meaning: Option<Tile>) -> Style {
    match meaning {
        Some(Tile::Enemy(_) | Tile::Challenger(_)) => BAD,
        Some(Tile::Pickup(_) | Tile::Door(_) | Tile::Lever(_) | Tile::Gate { .. }) => ACCENT,
        Some(Tile::Friend(_) | Tile::Shop(_)) => GOOD,
        Some(Tile::Water | Tile::Sign(_)) => MAGIC,
        _ => PLAIN,
    }
}

fn draw_the_tile(frame: &mut Buffer, area: Rect, editor: &Editor, hotspots: &mut Hotspots) {
    let inside = frame.frame(area, "Under the cursor");
    let sight = editor.sight();
    let glyph = editor.glyph_at(editor.hand().cursor);
    frame.put(inside, &clean(&format!("{glyph} {}", sight.name)), STRONG);
    let lines = wrap_all(sight.facts.iter().chain(&sight.more), inside.width.max(1));
    frame.put_lines(inside.skip_top(1).skip_bottom(1), &lines);
    draw_link(
        frame,
        inside.last_row(),
        "Enter",
        "define",
        Action::DefineHere,
        hotspots,
    );
    hotspots.add(inside, Action::DefineHere);
}

fn draw_link(
    frame: &mut Buffer,
    row: Rect,
    key: &str,
    words: &str,
    action: Action,
    hotspots: &mut Hotspots,
) {
    let rest = frame.put(row, key, HEADING);
    frame.put(rest.skip_left(1), words, FAINT);
    hotspots.add(row, action);
}
