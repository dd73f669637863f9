//! A canvas of square pixels, two to a cell.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::theme::exactly;
use crate::content::art::{Picture, Rgb};

/// Its ink is the lower pixel. A terminal that leaves a gap between lines leaves it above, in the paper's colour.
const HALF_BLOCK: Cell = Cell::new("▄");

/// A pixel, counted from the canvas's top left. It may lie outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// A change to every colour of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tint {
    #[default]
    None,
    Dim,
    Grey,
    /// This many per cent of the way to a colour.
    Flash(Rgb, u8),
}

impl Tint {
    pub fn on(self, colour: Rgb) -> Rgb {
        let Rgb(red, green, blue) = colour;
        match self {
            Self::None => colour,
            Self::Dim => colour.towards(Rgb(0, 0, 0), 45),
            Self::Grey => {
                let grey = red / 4 + green / 3 + blue / 10;
                Rgb(grey, grey, grey + 8)
            }
            Self::Flash(other, percent) => colour.towards(other, percent),
        }
    }
}

/// How a picture is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub scale: i32,
    /// Left for right.
    pub is_flipped: bool,
    pub tint: Tint,
}

impl Pose {
    pub const PLAIN: Self = Self::scaled(1);

    pub const fn scaled(scale: i32) -> Self {
        Self {
            scale,
            is_flipped: false,
            tint: Tint::None,
        }
    }

    pub const fn flipped(self, is_flipped: bool) -> Self {
        Self { is_flipped, ..self }
    }

    pub const fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }
}

/// The pixels of a rectangle of cells. Everything clips to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    area: Rect,
    colours: Vec<Rgb>,
}

impl Pixels {
    pub fn new(area: Rect, colour: Rgb) -> Self {
        Self {
            area,
            colours: vec![colour; 2 * area.area() as usize],
        }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        2 * i32::from(self.area.height)
    }

    pub fn get(&self, at: Point) -> Option<Rgb> {
        Some(self.colours[self.index(at)?])
    }

    pub fn set(&mut self, at: Point, colour: Rgb) {
        if let Some(index) = self.index(at) {
            self.colours[index] = colour;
        }
    }

    /// Gives each pixel of a rectangle a colour, by its place in that rectangle and the colour that it has.
    pub fn shade(
        &mut self,
        corner: Point,
        width: i32,
        height: i32,
        mut colour_of: impl FnMut(Point, Rgb) -> Rgb,
    ) {
        let stride = self.width();
        for y in corner.y.max(0)..(corner.y + height).min(self.height()) {
            for x in corner.x.max(0)..(corner.x + width).min(stride) {
                let pixel = &mut self.colours[(y * stride + x) as usize];
                *pixel = colour_of(Point::new(x - corner.x, y - corner.y), *pixel);
            }
        }
    }

    pub fn fill(&mut self, corner: Point, width: i32, height: i32, colour: Rgb) {
        self.shade(corner, width, height, |_, _| colour);
    }

    /// Puts down `picture` with its top left on `corner`. What is under its clear pixels stays.
    pub fn stamp(&mut self, picture: &Picture, corner: Point, pose: Pose) {
        let (width, height) = (picture.width() as i32, picture.height() as i32);
        self.stretch(
            picture,
            corner,
            width * pose.scale,
            height * pose.scale,
            pose,
        );
    }

    /// The same at any size, whatever the pose's scale. What is symmetrical stays so.
    pub fn stretch(
        &mut self,
        picture: &Picture,
        corner: Point,
        width: i32,
        height: i32,
        pose: Pose,
    ) {
        let source = |along: i32, length: i32, own: usize| {
            let from_an_end = along.min(length - 1 - along) as usize * own / length as usize;
            if 2 * along < length {
                from_an_end
            } else {
                own - 1 - from_an_end
            }
        };
        self.shade(corner, width, height, |at, under| {
            let x = if pose.is_flipped {
                width - 1 - at.x
            } else {
                at.x
            };
            let own = picture.pixel(
                source(x, width, picture.width()),
                source(at.y, height, picture.height()),
            );
            own.map_or(under, |colour| pose.tint.on(colour))
        });
    }

    pub fn blit(&self, frame: &mut Buffer) {
        let width = usize::from(self.area.width);
        for (row, area) in self.area.rows().enumerate() {
            let (upper, lower) = self.colours[2 * row * width..][..2 * width].split_at(width);
            let cells = frame.cells_of(area).iter_mut();
            for ((cell, &upper), &lower) in cells.zip(upper).zip(lower) {
                if lower == upper {
                    cell.reset();
                } else {
                    *cell = HALF_BLOCK;
                    cell.fg = exactly(lower);
                }
                cell.bg = exactly(upper);
            }
        }
    }

    /// For a terminal that has only ASCII. Each cell takes its upper pixel.
    pub fn blit_without_half_blocks(&self, frame: &mut Buffer) {
        self.blit(frame);
        for cell in self.area.intersection(frame.area).positions() {
            frame[cell].set_char(' ');
        }
    }

    fn index(&self, Point { x, y }: Point) -> Option<usize> {
        let is_inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        is_inside.then(|| (y * self.width() + x) as usize)
    }
}
