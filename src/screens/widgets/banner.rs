//! The little scene over a menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::backdrop::theme_of;
use super::hall::{Glow, Hall};
use crate::content::art::{Rgb, Size};
use crate::game::menus::{Banner, Mood, Part};
use crate::screens::paint::{Pixels, Point, Pose, Tint};
use crate::screens::screen::View;

/// At the smallest scale.
pub const ROWS: u16 = 5;

const SIDE: i32 = Size::Large.side() as i32;
const BLOOD: Rgb = Rgb::hex(0xa02028);
const SHADOW: Rgb = Rgb::hex(0x14121c);
const SPOTLIGHT: Rgb = Rgb::hex(0xfcd840);

/// What it needs at the smallest scale, so that no figure touches the next.
pub fn columns(banner: &Banner) -> u16 {
    banner.cast.len() as u16 * (SIDE as u16 + 1)
}

/// `selected` is the index of the menu's choice. Figures that have no room give way to it.
pub fn draw(frame: &mut Buffer, area: Rect, banner: &Banner, selected: usize, view: View) {
    let mut pixels = Pixels::new(area, Rgb::default());
    let scale = i32::from(area.height / ROWS).max(1);
    let side = SIDE * scale;
    let room = (pixels.width() / side).max(1) as usize;
    let picked = banner
        .cast
        .iter()
        .position(|actor| actor.part == Part::Of(selected));
    let first = (picked.unwrap_or(0) + 1).saturating_sub(room);
    let cast = &banner.cast[first..banner.cast.len().min(first + room)];

    let count = cast.len() as i32;
    let stride = (pixels.width() / count.max(1)).min(side * 3 / 2);
    let left = (pixels.width() - stride * (count - 1) - side) / 2;
    let horizon = pixels.height() - scale;
    paint_the_hall(&mut pixels, view, banner.mood, scale);

    for (place, actor) in (0..).zip(cast) {
        let corner = Point::new(left + place * stride, horizon - side);
        let pose = Pose::scaled(scale);
        let shadow = pose.tinted(Tint::Flash(SHADOW, 100));
        let tint = match actor.part {
            Part::Present => Tint::None,
            Part::Missing => Tint::Flash(SHADOW, 88),
            Part::Of(index) if index == selected => {
                pixels.fill(corner.moved(0, side), side, scale, SPOTLIGHT);
                Tint::None
            }
            Part::Of(_) => Tint::Dim,
        };
        if actor.part != Part::Missing {
            pixels.stamp(&actor.picture, corner.moved(1, 0), shadow);
        }
        pixels.stamp(&actor.picture, corner, pose.tinted(tint));
    }
    pixels.blit(frame);
}

fn paint_the_hall(pixels: &mut Pixels, view: View, mood: Mood, scale: i32) {
    let theme = theme_of(view.app);
    let horizon = pixels.height() - scale;
    let colour = match mood {
        Mood::Warm => theme.torchlight.towards(Rgb::default(), 55),
        Mood::Grim => BLOOD,
    };
    let glow = Glow {
        at: Point::new(pixels.width() / 2, horizon / 2),
        colour,
        reach: pixels.width() * 3 / 4,
    };
    let hall = Hall {
        theme,
        horizon,
        grain: 1,
        bay: None,
        glows: &[glow],
        depth: view.caps.depth,
    };
    hall.paint(pixels);
}
