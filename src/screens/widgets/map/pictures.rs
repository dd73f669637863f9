//! A scene's things, actors and marks as sprites and pixels.

use ratatui::buffer::Buffer;

use super::scene::{Actor, Mark, Scene, Sight, Thing};
use super::viewport::Viewport;
use crate::content::art::{Rgb, Size};
use crate::rules::crawl::{Direction, Pos, Tile};
use crate::screens::paint::theme::{BAD, GOOD, HEADING, MAGIC, NOTICE};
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

    /// Each mark has a shape of its own, so that none is told by colour alone.
    fn mark_the_ground(&mut self, pos: Pos, mark: Mark) {
        let side = self.side;
        let grain = (side / 8).max(1);
        // In half pixels, so that the middle of a tile of even side is exact.
        let from_the_middle = |at: Point| (2 * at.x + 1 - side).abs() + (2 * at.y + 1 - side).abs();
        match mark {
            Mark::Gaze => self.wash(pos, ink_of(BAD), |at| {
                let stripe = (at.x / grain + at.y / grain) % if side % 4 == 0 { 4 } else { 5 };
                if stripe == 0 { 55 } else { 14 }
            }),
            Mark::Aura => self.wash(pos, ink_of(NOTICE), |at| {
                (60 - 24 * from_the_middle(at) / side) as u8
            }),
            Mark::InLine => self.wash(pos, ink_of(MAGIC), |at| {
                if from_the_middle(at) <= side / 4 {
                    90
                } else {
                    16
                }
            }),
            Mark::Target => self.wash(pos, ink_of(MAGIC), |_| 30),
            Mark::Stand => self.wash(pos, ink_of(MAGIC), |at| {
                let ring = (side / 2).max(2)..=(side / 2).max(2) + 2 * grain - 1;
                if ring.contains(&from_the_middle(at)) {
                    70
                } else {
                    0
                }
            }),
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
        let side = self.side;
        match mark {
            Mark::Linked => self.outline(pos, ink_of(NOTICE), |along| along % 2 == 0),
            Mark::Hinted => self.outline(pos, ink_of(GOOD), |_| true),
            Mark::Warning => self.outline(pos, ink_of(NOTICE), |along| along % 2 == 0),
            Mark::Error => self.outline(pos, ink_of(BAD), |_| true),
            Mark::Cursor => self.outline(pos, ink_of(HEADING).light(), |along| {
                along.min(side + 1 - along) <= side / 4
            }),
            _ => {}
        }
    }

    /// Tints each pixel of a tile by the per cent that `strength` gives it.
    fn wash(&mut self, pos: Pos, colour: Rgb, strength: impl Fn(Point) -> u8) {
        let corner = self.viewport.corner(pos);
        self.pixels
            .shade(corner, self.side, self.side, |at, under| {
                under.towards(colour, strength(at))
            });
    }

    /// A line round the outside of a tile, with gaps where `is_drawn` is false along each side.
    fn outline(&mut self, pos: Pos, colour: Rgb, is_drawn: impl Fn(i32) -> bool) {
        let corner = self.viewport.corner(pos).moved(-1, -1);
        let far = self.side + 1;
        // At the edge of the view it moves in, or that side would be lost.
        let (right, bottom) = (self.pixels.width() - 1, self.pixels.height() - 1);
        let nudged = |along: i32, last: i32| match along {
            -1 => 0,
            _ if along == last + 1 => last,
            _ => along,
        };
        for along in (0..=far).filter(|&along| is_drawn(along)) {
            for (x, y) in [(along, 0), (along, far), (0, along), (far, along)] {
                let at = Point::new(nudged(corner.x + x, right), nudged(corner.y + y, bottom));
                self.pixels.set(at, colour);
            }
        }
    }
}
