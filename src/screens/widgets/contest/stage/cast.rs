//! A stage as a value: who stands where, what is in the air, and what is written over it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::content::art::{Figure, Prop, Rgb, Size};
use crate::screens::paint::{Point, Tint};

/// Places are in pixels from the top left of `area`.
pub struct Stage<'a> {
    pub area: Rect,
    /// The rows of `area` that are above the figures' feet.
    pub headroom: u16,
    pub scale: i32,
    pub actors: Vec<Actor<'a>>,
    /// The actor who is drawn over the others.
    pub foremost: usize,
    pub props: Vec<Flying>,
    pub labels: Vec<Label>,
}

/// One figure.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub figure: Figure<'a>,
    /// These two are for a figure that is drawn in letters.
    pub initial: char,
    pub style: Style,
    /// Its middle.
    pub x: i32,
    /// How far it is off the ground.
    pub lift: i32,
    pub faces_left: bool,
    pub stance: Stance,
    pub tint: Tint,
    /// The colour of a light that singles it out.
    pub spotlight: Option<Rgb>,
    /// The colour of the motes that show a condition.
    pub motes: Option<Rgb>,
}

/// How a figure is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    Fallen,
    /// Where someone would stand.
    Ghost,
}

/// A missile, or the flash of a blow.
pub struct Flying {
    pub prop: Prop,
    pub middle: Point,
    pub faces_left: bool,
}

/// A few words over the picture.
pub struct Label {
    pub middle: Point,
    pub text: String,
    pub style: Style,
}

impl<'a> Actor<'a> {
    pub fn new(figure: Figure<'a>, initial: char, style: Style, x: i32) -> Self {
        Self {
            figure,
            initial,
            style,
            x,
            lift: 0,
            faces_left: false,
            stance: Stance::Standing,
            tint: Tint::None,
            spotlight: None,
            motes: None,
        }
    }
}

impl Stage<'_> {
    pub fn new(area: Rect, headroom: u16, scale: u16) -> Self {
        Self {
            area,
            headroom,
            scale: scale.into(),
            actors: Vec::new(),
            foremost: 0,
            props: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// A figure's width and height.
    pub fn side(&self) -> i32 {
        Size::Large.side() as i32 * self.scale
    }

    /// The first row of pixels under the figures' feet.
    pub fn ground(&self) -> i32 {
        2 * i32::from(self.headroom)
    }

    /// The rows of cells that are above the figures' heads.
    pub fn rows_overhead(&self) -> i32 {
        (self.ground() - self.side()) / 2
    }

    pub fn chest_of(&self, actor: usize) -> Point {
        Point::new(self.actors[actor].x, self.ground() - self.side() / 2)
    }

    pub fn label_underfoot(&mut self, actor: usize, text: String, style: Style) {
        let middle = Point::new(self.actors[actor].x, self.ground());
        self.labels.push(Label {
            middle,
            text,
            style,
        });
    }

    /// Writes `rows` up from an actor's head, or as far up as there is room, under any words that he has already.
    pub fn label(&mut self, actor: usize, rows: i32, text: String, style: Style) {
        let x = self.actors[actor].x;
        let above = self.labels.iter().filter(|label| label.middle.x == x);
        let y = (self.ground() - self.side() - 2 * rows).max(0);
        let middle = Point::new(x, y + 2 * above.count() as i32);
        self.labels.push(Label {
            middle,
            text,
            style,
        });
    }
}
