//! Drawing a stage, in whichever look is on.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::backdrop;
use super::cast::{Actor, Stage, Stance};
use super::script::glyph_of;
use super::stick_figure;
use crate::content::art::{Gallery, Prop, Rgb, Size};
use crate::screens::paint::theme::{FAINT, HEADING, STONE};
use crate::screens::paint::{
    BACKDROP, Canvas, ColourDepth, Cut, Pixels, Point, Pose, Tint, ink_of, width,
};
use crate::screens::widgets::contest::scene::Scene;
use crate::screens::widgets::hall::falloff;

const SHADOW: Rgb = Rgb(6, 5, 10);
/// Round a figure, in its own pixels.
const MOTES: [(i32, i32); 4] = [(0, -1), (6, -2), (8, 2), (-1, 4)];

pub fn draw(frame: &mut Buffer, stage: &Stage, scene: &Scene) {
    let mut actors: Vec<_> = stage.actors.iter().enumerate().collect();
    actors.sort_by_key(|&(place, actor)| (actor.stance != Stance::Ghost, place == stage.foremost));
    let actors: Vec<&Actor> = actors.into_iter().map(|(_, actor)| actor).collect();

    if scene.caps.is_painted() {
        let mut pixels = hall(stage, scene);
        for actor in &actors {
            light_the_ground(&mut pixels, stage, actor, scene.caps.depth);
        }
        if scene.caps.draws_pictures() {
            paint_figures(&mut pixels, stage, &actors, scene.gallery());
        }
        pixels.blit(frame);
    } else {
        let ground = STONE.to_string().repeat(stage.area.width.into());
        frame.put(stage.area.row(stage.headroom), &ground, FAINT);
    }
    if !scene.caps.draws_pictures() {
        write_figures(frame, stage, &actors);
    }
    for label in &stage.labels {
        let cells = cells_round(stage, label.middle, width(&label.text));
        frame.put(cells, &label.text, label.style);
    }
}

fn hall(stage: &Stage, scene: &Scene) -> Pixels {
    let mut pixels = backdrop::paint(stage, scene);
    if !scene.caps.draws_pictures() {
        // Letters need a quieter ground than sprites do, and one colour to a cell.
        let quiet = pixels.clone();
        let (width, height) = (pixels.width(), pixels.height());
        pixels.shade(Point::default(), width, height, |at, own| {
            let lower = quiet.get(Point::new(at.x, at.y | 1)).unwrap_or(own);
            lower.towards(BACKDROP, 45)
        });
    }
    pixels
}

/// A shadow under every figure, and a pool of light round one who is singled out.
fn light_the_ground(pixels: &mut Pixels, stage: &Stage, actor: &Actor, depth: ColourDepth) {
    let (side, ground) = (stage.side(), stage.ground());
    if let Some(light) = actor.spotlight {
        let corner = Point::new(actor.x - side, 0);
        pixels.shade(corner, 2 * side, pixels.height(), |at, under| {
            let pool = falloff(at.x - side, 4 * (at.y - ground), side * 5 / 4);
            let halo = falloff(at.x - side, (at.y - ground + side / 2) * 2 / 3, side);
            match depth {
                ColourDepth::Full => under.towards(light, (95.0 * pool).max(34.0 * halo) as u8),
                _ if pool > 0.25 => light.dark(),
                _ => under,
            }
        });
    } else if actor.stance != Stance::Ghost {
        let corner = Point::new(actor.x - side / 2, ground - stage.scale);
        pixels.shade(corner, side, 2 * stage.scale, |at, under| {
            let shade = falloff(at.x - side / 2, 3 * (at.y - stage.scale), side);
            under.towards(SHADOW, (80.0 * shade) as u8)
        });
    }
}

fn paint_figures(pixels: &mut Pixels, stage: &Stage, actors: &[&Actor], gallery: Gallery) {
    let half = stage.side() / 2;
    let upright = Pose::scaled(stage.scale);
    for actor in actors {
        let corner = Point::new(actor.x - half, stage.ground() - stage.side() - actor.lift);
        let (figure, pose) = match actor.stance {
            Stance::Fallen => (gallery.prop(Prop::Grave), upright.tinted(Tint::Dim)),
            _ => (
                actor.figure,
                upright.flipped(actor.faces_left).tinted(actor.tint),
            ),
        };
        let picture = figure.picture(Size::Large);
        if actor.stance == Stance::Ghost {
            let mut solid = pixels.clone();
            let pale = Tint::Flash(ink_of(actor.style), 55);
            solid.stamp(&picture, corner, pose.tinted(pale));
            pixels.shade(corner, 2 * half, 2 * half, |at, under| {
                let over = solid.get(corner.moved(at.x, at.y));
                under.towards(over.unwrap_or(under), 50)
            });
            continue;
        }
        if stage.scale > 1 {
            let outline = pose.tinted(Tint::Flash(SHADOW, 100));
            for (right, down) in [(-1, 0), (1, 0), (0, -1)] {
                pixels.stamp(&picture, corner.moved(right, down), outline);
            }
        }
        pixels.stamp(&picture, corner, pose);
        if let Some(colour) = actor.motes {
            for (x, y) in MOTES {
                let mote = corner.moved(x * stage.scale, y * stage.scale);
                pixels.fill(mote, stage.scale, stage.scale, colour);
            }
        }
    }
    for flying in &stage.props {
        let picture = gallery.prop(flying.prop).picture(Size::Large);
        let corner = flying.middle.moved(-half, -half);
        pixels.stamp(&picture, corner, upright.flipped(flying.faces_left));
    }
}

fn write_figures(frame: &mut Buffer, stage: &Stage, actors: &[&Actor]) {
    let is_large = stage.scale > 1;
    for actor in actors {
        let standing = || stick_figure::standing(actor.initial, is_large, actor.faces_left);
        let (rows, style) = match actor.stance {
            Stance::Standing => (standing(), actor.style.bold()),
            Stance::Fallen => (stick_figure::grave(is_large), FAINT),
            Stance::Ghost => (stick_figure::ghost(is_large), actor.style),
        };
        for (up, row) in (1..).zip(rows.iter().rev()) {
            let middle = Point::new(actor.x, stage.ground() - 2 * up - actor.lift / 2 * 2);
            write_strokes(frame, cells_round(stage, middle, width(row)), row, style);
        }
    }
    for flying in &stage.props {
        let glyph = glyph_of(flying.prop, flying.faces_left);
        let cells = cells_round(stage, flying.middle, width(glyph));
        write_strokes(frame, cells, glyph, HEADING);
    }
}

/// Leaves what lies either side of the strokes.
fn write_strokes(frame: &mut Buffer, cells: Rect, row: &str, style: Style) {
    let margin = row.len() - row.trim_start().len();
    frame.put(cells.skip_left(margin as u16), row.trim(), style);
}

/// A row of cells, moved sideways if it would leave the stage.
fn cells_round(stage: &Stage, middle: Point, columns: u16) -> Rect {
    let last_start = stage.area.width.saturating_sub(columns);
    let start = (middle.x - i32::from(columns / 2)).clamp(0, last_start.into());
    let row = stage.area.row(middle.y.max(0) as u16 / 2);
    row.skip_left(start as u16).first_columns(columns)
}
