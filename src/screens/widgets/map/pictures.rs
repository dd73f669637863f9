//! A scene's things, actors and marks as sprites and pixels.

use ratatui::buffer::Buffer;

use super::scene::{Actor, Mark, Scene, Sight, Thing};
use super::viewport::Viewport;
use crate::content::art::{Marking, Rgb, Size};
use crate::rules::crawl::{Direction, Pos, Tile};
use crate::screens::paint::theme::{BAD, GOOD, HEADING, MAGIC};
use crate::screens::paint::{Pixels, Point, Pose, Tint, ink_of};

pub fn draw(frame: &mut Buffer, pixels: Pixels, scene: &Scene, viewport: &Viewport, sprites: Size) {
    let mut painter = Painter {
        pixels,
        viewport,
        sprites,
        side: viewport.size().width(),
    };
    for &(pos, mark) in &scene.marks {
        painter.mark_the_ground(pos, mark);
    }
    for thing in &scene.things {
        let is_dim =
            scene.sight(thing.pos) != Sight::Seen || scene.is_flipped && thing.tag.is_some();
        let has_a_wall_behind = scene.level.map.tile(thing.pos.step(Direction::Up)) == Tile::Wall;
        painter.thing(
            thing,
            if is_dim { Tint::Dim } else { Tint::None },
            has_a_wall_behind,
        );
    }
    for actor in &scene.actors {
        painter.actor(actor);
    }
    for &(pos, mark) in &scene.marks {
        painter.mark_over_all(pos, mark);
    }
    painter.pixels.blit(frame);
    for thing in &scene.things {
        if let Some(tag) = &thing.tag {
            tag.draw_on_a_picture(frame, viewport.cells(thing.pos), scene.is_flipped);
        }
    }
}

struct Painter<'a> {
    pixels: Pixels,
    viewport: &'a Viewport,
    sprites: Size,
    /// Of a tile, in pixels.
    side: i32,
}

impl Painter<'_> {
    fn thing(&mut self, thing: &Thing, tint: Tint, has_a_wall_behind: bool) {
        let mut corner = self.viewport.corner(thing.pos);
        // A tag takes whole cells. Where a tile ends halfway down one, the sprite moves up with its tag.
        if thing.tag.is_some() {
            corner.y -= (corner.y + self.side).rem_euclid(2);
            // A small one stands clear of its tag, where that hides nothing else.
            corner.y -= i32::from(self.sprites == Size::Small && has_a_wall_behind);
        }
        let picture = thing.figure.picture(self.sprites);
        let pose = Pose::PLAIN.flipped(thing.faces_left).tinted(tint);
        self.pixels
            .stretch(&picture, corner, self.side, self.side, pose);
    }

    fn actor(&mut self, actor: &Actor) {
        let picture = actor.figure.picture(self.sprites);
        let corner = self.viewport.corner(actor.at);
        let width = (self.side as f32 * actor.breadth).ceil() as i32;
        let pose = Pose::PLAIN.flipped(actor.faces_left).tinted(actor.tint);
        self.pixels
            .stretch(&picture, corner, width, self.side, pose);
    }

    fn mark_the_ground(&mut self, pos: Pos, mark: Mark) {
        let side = self.side;
        let grain = (side / 8).max(1);
        match mark {
            Mark::Gaze => self.lay(pos, Marking::Gaze),
            Mark::Aura => self.lay(pos, Marking::Aura),
            Mark::InLine => self.lay(pos, Marking::InLine),
            Mark::Stand => self.lay(pos, Marking::Stand),
            Mark::Target => self.wash(pos, ink_of(MAGIC), |_| 30),
            Mark::Route(towards) => self.wash(pos, ink_of(GOOD), |at| {
                let (x, y) = (
                    at.x / grain - side / grain / 2,
                    at.y / grain - side / grain / 2,
                );
                let is_on_the_way = match towards {
                    Direction::Up => x == 0 && y <= 0,
                    Direction::Down => x == 0 && y >= 0,
                    Direction::Left => y == 0 && x <= 0,
                    Direction::Right => y == 0 && x >= 0,
                };
                if is_on_the_way { 55 } else { 0 }
            }),
            Mark::Planned => self.wash(pos, ink_of(HEADING), |_| 45),
            Mark::Linked | Mark::Hinted | Mark::Warning | Mark::Error | Mark::Cursor => {}
        }
    }

    fn mark_over_all(&mut self, pos: Pos, mark: Mark) {
        let own = |marking: Marking| (marking, marking.colour());
        let (shape, colour) = match mark {
            Mark::Linked | Mark::Warning => own(Marking::Linked),
            Mark::Hinted => own(Marking::Hinted),
            Mark::Error => (Marking::Hinted, ink_of(BAD)),
            Mark::Cursor => own(Marking::Cursor),
            _ => return,
        };
        self.outline(pos, shape, colour);
    }

    fn lay(&mut self, pos: Pos, marking: Marking) {
        let side = self.side;
        self.wash(pos, marking.colour(), |at| {
            marking.strength(side, at.x, at.y)
        });
    }

    /// Tints each pixel of a tile by the per cent that `strength` gives it.
    fn wash(&mut self, pos: Pos, colour: Rgb, strength: impl Fn(Point) -> u8) {
        let corner = self.viewport.corner(pos);
        self.pixels
            .shade(corner, self.side, self.side, |at, under| {
                under.towards(colour, strength(at))
            });
    }

    /// The edge of `shape`, round the outside of a tile.
    fn outline(&mut self, pos: Pos, shape: Marking, colour: Rgb) {
        let corner = self.viewport.corner(pos).moved(-1, -1);
        let far = self.side + 1;
        // At the edge of the view it moves in, or that side would be lost.
        let (right, bottom) = (self.pixels.width() - 1, self.pixels.height() - 1);
        let nudged = |along: i32, last: i32| match along {
            -1 => 0,
            _ if along == last + 1 => last,
            _ => along,
        };
        for along in 0..=far {
            for (x, y) in [(along, 0), (along, far), (0, along), (far, along)] {
                let at = Point::new(nudged(corner.x + x, right), nudged(corner.y + y, bottom));
                if shape.strength(far + 1, x, y) > 0 {
                    self.pixels.set(at, colour);
                }
            }
        }
    }
}
