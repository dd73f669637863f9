//! The tiles of the line, with the reach of an action written on them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::plate::style_of;
use crate::content::art::Rgb;
use crate::rules::duel::{LENGTH, Line, Preview};
use crate::rules::player::Player;
use crate::screens::paint::theme::{BAD, FAINT, NOTICE, PLAIN, STONE, WARNING, exactly};
use crate::screens::paint::{BACKDROP, Canvas, Cut, ink_of, width};
use crate::screens::widgets::contest::scene::Scene;

const TILES: u16 = LENGTH as u16;

/// Where the tiles are on a stage.
pub struct Ground {
    /// The stage from the figures' feet down.
    floor: Rect,
    /// From the stage's left to the first tile.
    start: u16,
    pitch: u16,
    /// A figure's width.
    side: u16,
}

impl Ground {
    pub fn on(stage: Rect, headroom: u16, scale: u16) -> Self {
        let pitch = pitch(stage);
        Self {
            floor: stage.skip_top(headroom),
            start: (stage.width - pitch * TILES) / 2,
            pitch,
            side: 8 * scale,
        }
    }

    /// The largest at which a figure is plainly on one tile.
    pub fn scale_for(area: Rect) -> u16 {
        (pitch(area) + 1) / 5
    }

    /// In pixels from the stage's left. Two who are adjacent lean apart, so that both are seen.
    pub fn place_of(&self, line: &Line, player: Player) -> i32 {
        let middle = self.middle_of(line.fighters[player].position);
        let overlap = self
            .side
            .saturating_sub(self.pitch * line.distance() as u16);
        match player {
            Player::One => i32::from(middle) - i32::from(overlap / 2),
            Player::Two => i32::from(middle) + i32::from(overlap / 2),
        }
    }

    fn middle_of(&self, position: i32) -> u16 {
        self.start + position as u16 * self.pitch + self.pitch / 2
    }

    /// `line` has the two where they are, or where the plan would leave them.
    pub fn draw(&self, frame: &mut Buffer, scene: &Scene, line: &Line, preview: Option<&Preview>) {
        let reach = preview.map_or(&[][..], |preview| &preview.reach);
        let target = preview.map(|preview| preview.before.fighters[preview.by.other()].position);
        let stone = scene.theme().wall_top.colour.towards(BACKDROP, 40);
        let slabs = self.floor.first_rows((self.floor.height / 2).max(1));
        if !scene.caps.is_painted() {
            frame.erase(slabs);
        }
        for position in 0..LENGTH {
            let tile = slabs.skip_left(self.start + position as u16 * self.pitch);
            let tile = tile.first_columns(self.pitch).skip_right(1);
            let reached = reach.iter().find(|reach| reach.position == position);
            let (words, style) = match reached.map(|reach| reach.damage) {
                Some(Some(damage)) if target == Some(position) => (format!("[{damage}]"), BAD),
                Some(Some(damage)) => (damage.to_string(), WARNING),
                Some(None) if target == Some(position) => ("[•]".into(), NOTICE),
                Some(None) => ("•".into(), NOTICE),
                None => (String::new(), FAINT),
            };
            if scene.caps.is_painted() {
                paint_slab(frame, tile, reached.map_or(stone, |_| ink_of(style)));
                frame.put_centred(tile, &words, Style::new().fg(exactly(BACKDROP)).bold());
            } else {
                frame.put(tile, &STONE.to_string().repeat(tile.width.into()), FAINT);
                if reached.is_some() {
                    let filled = format!("{words:^0$}", usize::from(tile.width));
                    frame.put(tile, &filled, style.reversed());
                }
            }
        }
        self.ruler(frame, self.floor.row(slabs.height), line);
    }

    fn ruler(&self, frame: &mut Buffer, row: Rect, line: &Line) {
        let [from, to] = Player::BOTH.map(|player| self.middle_of(line.fighters[player].position));
        let span = row
            .skip_left(from.saturating_sub(1))
            .first_columns(to - from + 1);
        frame.put(span, &"─".repeat(span.width.into()), FAINT);
        frame.put(span, "└", style_of(Player::One));
        frame.put_right(span, "┘", style_of(Player::Two));
        let distance = format!(" distance {} ", line.distance());
        if width(&distance) + 2 <= span.width {
            frame.put_centred(span, &distance, PLAIN);
        } else if span.right() + width(&distance) <= row.right() {
            frame.put(row.skip_left(span.right() - row.x), &distance, PLAIN);
        } else {
            frame.put_right(row.first_columns(span.x - row.x), &distance, PLAIN);
        }
    }
}

fn pitch(area: Rect) -> u16 {
    // A tenth is left beyond the two ends, for figures that are wider than their tiles.
    (area.width - area.width / 10) / TILES
}

/// A top in `colour`, and a darker front if there is the room.
fn paint_slab(frame: &mut Buffer, tile: Rect, colour: Rgb) {
    frame.erase(tile);
    frame.set_style(tile, Style::new().bg(exactly(colour.dark().dark())));
    frame.set_style(tile.row(0), Style::new().bg(exactly(colour)));
}
