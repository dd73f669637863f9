//! A picture in plain characters, for the looks that draw no pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::content::art::{Picture, Rgb};
use crate::screens::paint::theme::{BAD, GOOD, MAGIC, PLAIN};
use crate::screens::paint::{Canvas, Cut, Point};

/// From the darkest. Outlines are left out, so that they part one coil from the next.
const STROKES: [&str; 8] = [" ", "+", "*", "#", "#", "%", "@", "@"];
/// A pixel of lettering that is darker than this is its outline or its shadow.
const FAINTEST_LETTER: u8 = 85;

/// Shaded in strokes, each in the standard colour that is nearest to its hue. `corner` is in pixels.
pub fn shaded(frame: &mut Buffer, area: Rect, picture: &Picture, corner: Point) {
    for (cell, colour) in cells(area, picture, corner) {
        let stroke = STROKES[usize::from(colour.brightness()) * STROKES.len() / 256];
        frame.put(cell, stroke, style_of(colour));
    }
}

/// In whole blocks of one colour.
pub fn solid(frame: &mut Buffer, area: Rect, picture: &Picture, corner: Point) {
    for (cell, colour) in cells(area, picture, corner) {
        if colour.brightness() >= FAINTEST_LETTER {
            frame.put(cell, "█", GOOD);
        }
    }
}

/// Each cell takes its upper pixel.
fn cells(area: Rect, picture: &Picture, corner: Point) -> impl Iterator<Item = (Rect, Rgb)> {
    let uppers = picture.pixels().filter(|(_, y, _)| y % 2 == 0);
    uppers.map(move |(x, y, colour)| {
        let at = corner.moved(x as i32, y as i32);
        (area.row(at.y as u16 / 2).skip_left(at.x as u16), colour)
    })
}

fn style_of(colour: Rgb) -> Style {
    let [red, green, blue] = <[u8; 3]>::from(colour).map(u16::from);
    if green > red && green >= blue {
        GOOD
    } else if red > 2 * green {
        BAD
    } else if blue > red + 40 {
        MAGIC
    } else {
        PLAIN
    }
}
