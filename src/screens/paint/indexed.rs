//! Exact colours as the 256 of xterm.
//!
//! The nearest by distance is often wrong to the eye: the cube has no dark shades, so dark stone
//! would break into blotches of navy and olive. Dull colours go to the fine ramp of greys, and the
//! others keep their hue before their brightness.

use ratatui::style::Color;

use crate::content::art::Rgb;

const CUBE_START: u8 = 16;
const CUBE_LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
const WHITE: u8 = 231;
const GREY_START: u8 = 232;
const GREYS: i32 = 24;
/// A colour whose channels differ by less than this is drawn as a grey.
const LEAST_CHROMA: i32 = 38;
/// Below this, even the darkest colour of the cube would glare.
const LEAST_BRIGHTNESS: i32 = 56;
/// How much worse a wrong hue and a wrong brightness are than a colour that is too rich or too pale.
const HUE_WEIGHT: i32 = 14;
const LUMA_WEIGHT: i32 = 3;

pub fn nearest_indexed(Rgb(red, green, blue): Rgb) -> Color {
    let wanted = [red, green, blue].map(i32::from);
    let brightest = i32::from(red.max(green).max(blue));
    let chroma = brightest - i32::from(red.min(green).min(blue));
    let is_dull = chroma < LEAST_CHROMA || brightest < LEAST_BRIGHTNESS;
    Color::Indexed(if is_dull {
        grey(luma(wanted))
    } else {
        let [red, green, blue] = in_the_cube(wanted);
        CUBE_START + (36 * red + 6 * green + blue) as u8
    })
}

/// The nearest colour of the cube, however dull `colour` is. Only a true grey stays one.
pub fn in_its_hue(colour: Rgb) -> Rgb {
    if colour.0 == colour.1 && colour.1 == colour.2 {
        return colour;
    }
    let steps = in_the_cube(<[u8; 3]>::from(colour).map(i32::from));
    steps.map(|step| CUBE_LEVELS[step] as u8).into()
}

/// The darkest colour of the cube that leans the way that `colour` does. A grey gives black.
pub fn deepest(colour: Rgb) -> Rgb {
    let Rgb(red, green, blue) = colour;
    let middle = u8::midpoint(red.min(green).min(blue), red.max(green).max(blue));
    let steps = [red, green, blue].map(|channel| usize::from(channel > middle));
    steps.map(|step| CUBE_LEVELS[step] as u8).into()
}

fn luma([red, green, blue]: [i32; 3]) -> i32 {
    (3 * red + 6 * green + blue) / 10
}

/// The ramp runs from 8 to 238, in tens.
fn grey(luma: i32) -> u8 {
    match (luma - 3) / 10 {
        step if step >= GREYS => WHITE,
        step => GREY_START + step as u8,
    }
}

/// The best of the eight corners round `wanted` that is not a grey, as steps along each edge.
fn in_the_cube(wanted: [i32; 3]) -> [usize; 3] {
    let below = wanted.map(|channel| CUBE_LEVELS[1..5].partition_point(|&level| level <= channel));
    let corners = (0..8).map(|corner| [0, 1, 2].map(|axis| below[axis] + (corner >> axis & 1)));
    let coloured = corners.filter(|[red, green, blue]| red != green || green != blue);
    let best = coloured.min_by_key(|steps| error(wanted, steps.map(|step| CUBE_LEVELS[step])));
    best.unwrap_or(below)
}

fn error(wanted: [i32; 3], shown: [i32; 3]) -> i32 {
    // Each as a point on the colour wheel, whose angle is its hue.
    let on_the_wheel =
        |[red, green, blue]: [i32; 3]| (red - (green + blue) / 2, (green - blue) * 7 / 8);
    let ((x, y), (shown_x, shown_y)) = (on_the_wheel(wanted), on_the_wheel(shown));
    let length = (shown_x * shown_x + shown_y * shown_y).isqrt().max(1);
    let off_hue = (x * shown_y - y * shown_x) / length;
    let off_chroma = (x * shown_x + y * shown_y) / length - length;
    let off_luma = luma(wanted) - luma(shown);
    HUE_WEIGHT * off_hue.pow(2) + off_chroma.pow(2) + LUMA_WEIGHT * off_luma.pow(2)
}

#[test]
fn dark_stone_stays_grey_and_colours_keep_their_hue() {
    let index = |red, green, blue| nearest_indexed(Rgb(red, green, blue));
    assert_eq!(index(48, 46, 72), Color::Indexed(236));
    assert_eq!(index(28, 68, 136), Color::Indexed(25));
    assert_eq!(index(172, 104, 52), Color::Indexed(137), "brown, not rose");
    assert_eq!(index(255, 0, 0), Color::Indexed(196));
    assert_eq!(index(255, 255, 255), Color::Indexed(WHITE));
    assert_eq!(index(0, 0, 0), Color::Indexed(GREY_START));
}
