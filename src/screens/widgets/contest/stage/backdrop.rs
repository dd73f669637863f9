//! The hall that fighters stand in: a row of arches, with a torch on each pier.

use super::cast::Stage;
use crate::content::art::{Rgb, Size};
use crate::screens::paint::{BACKDROP, Pixels, Point, Pose};
use crate::screens::widgets::contest::scene::Scene;
use crate::screens::widgets::hall::{Glow, Hall};

/// With more figures than this, one is sure to be in front of a torch.
const FEW: usize = 4;
const NARROWEST_BAY: i32 = 38;

/// An arch is at each end, so that duellists begin against the dark.
pub fn paint(stage: &Stage, scene: &Scene) -> Pixels {
    let mut pixels = Pixels::new(stage.area, BACKDROP);
    let theme = scene.theme();
    let horizon = (stage.ground() - stage.scale).max(1);
    let bays = (pixels.width() / (horizon * 3 / 2).max(NARROWEST_BAY)).max(1);
    let bay = (pixels.width() / bays).max(1);
    let over_their_heads = stage.ground() - stage.side();
    let torch = |pier| Glow {
        at: Point::new(bay / 2 + pier * bay, (over_their_heads * 2 / 5).max(2)),
        colour: theme.torchlight.towards(Rgb::default(), 30),
        reach: bay * 3 / 5,
    };
    let torches: Vec<Glow> = (0..bays).map(torch).collect();
    // The stone is finer than the figures, being farther off.
    let grain = (stage.scale - 1).max(1).min(1 + horizon / 40);
    let hall = Hall {
        theme,
        horizon,
        grain,
        glows: &torches,
        bay: Some(bay),
        depth: scene.caps.depth,
    };
    hall.paint(&mut pixels);
    // The wall is darkest behind the fighters, so that they stand out from it.
    let (width, dusk) = (pixels.width(), over_their_heads - 4);
    pixels.shade(Point::new(0, dusk), width, horizon - dusk, |at, stone| {
        let darkness = (50 * at.y / (4 + 3 * stage.scale)).min(50);
        stone.towards(BACKDROP, darkness as u8)
    });

    let size = match over_their_heads {
        // A torch behind a head would be taken for part of it.
        ..5 if stage.actors.len() > FEW => return pixels,
        ..12 => Size::Small,
        _ => Size::Large,
    };
    let flame = scene.gallery().art().torch(theme).picture(size);
    let half = size.side() as i32 * grain / 2;
    for torch in torches {
        pixels.stamp(&flame, torch.at.moved(-half, -half), Pose::scaled(grain));
    }
    pixels
}
