//! All that is to be drawn on a floor, as a value. It is the same in every look.

use std::sync::Arc;

use ratatui::style::Style;

use super::glyph::Symbol;
use super::price_tag::PriceTag;
use super::viewport::Place;
use crate::content::art::{Figure, Gallery};
use crate::rules::adventure::Level;
use crate::rules::crawl::{Direction, Pos, TileSet};
use crate::screens::paint::Tint;

/// A level's ground, and what is on it. It needs no game to be running.
pub struct Scene<'a> {
    pub level: &'a Arc<Level>,
    pub gallery: Gallery<'a>,
    pub fog: Option<Fog<'a>>,
    pub things: Vec<Thing<'a>>,
    /// Drawn over the things, in order.
    pub actors: Vec<Actor<'a>>,
    pub marks: Vec<(Pos, Mark)>,
    pub captions: Vec<Caption>,
    /// Whether prices are drawn in place of their enemies.
    pub is_flipped: bool,
}

impl<'a> Scene<'a> {
    /// Walls, floor and water alone.
    pub fn bare(level: &'a Arc<Level>, gallery: Gallery<'a>) -> Self {
        Self {
            level,
            gallery,
            fog: None,
            things: Vec::new(),
            actors: Vec::new(),
            marks: Vec::new(),
            captions: Vec::new(),
            is_flipped: false,
        }
    }

    /// What the level's file has on `pos`. `None` for bare ground.
    pub fn as_written(&self, pos: Pos) -> Option<Thing<'a>> {
        let map = &self.level.map;
        let figure = self.gallery.tile(self.level, map.tile(pos))?;
        Some(Thing::new(pos, figure, Symbol::as_written(map, pos)))
    }

    pub fn sight(&self, pos: Pos) -> Sight {
        match &self.fog {
            Some(fog) if !fog.known.contains(pos) => Sight::Unseen,
            Some(fog) if !fog.seen.contains(pos) => Sight::Remembered,
            _ => Sight::Seen,
        }
    }
}

/// What the hero has ever seen, and what he sees now.
pub struct Fog<'a> {
    pub known: &'a TileSet,
    pub seen: TileSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Unseen,
    Remembered,
    Seen,
}

/// Something that stands or lies on a tile.
pub struct Thing<'a> {
    pub pos: Pos,
    pub figure: Figure<'a>,
    pub symbol: Symbol,
    pub faces_left: bool,
    pub tag: Option<PriceTag>,
}

impl<'a> Thing<'a> {
    pub fn new(pos: Pos, figure: Figure<'a>, symbol: Symbol) -> Self {
        Self {
            pos,
            figure,
            symbol,
            faces_left: false,
            tag: None,
        }
    }
}

/// Something that can be between tiles: the hero, an enemy in a fight, a spell in flight.
pub struct Actor<'a> {
    pub at: Place,
    pub figure: Figure<'a>,
    /// `None` for what only pictures show.
    pub symbol: Option<Symbol>,
    pub faces_left: bool,
    pub tint: Tint,
    /// How much of a tile's width it takes. A door narrows as it swings.
    pub breadth: f32,
}

impl<'a> Actor<'a> {
    pub fn new(at: impl Into<Place>, figure: Figure<'a>, symbol: Option<Symbol>) -> Self {
        Self {
            at: at.into(),
            figure,
            symbol,
            faces_left: false,
            tint: Tint::None,
            breadth: 1.0,
        }
    }
}

/// What is pointed out about a tile. Later ones are drawn over earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A step onto it costs health.
    Gaze,
    /// Its enemy is the stronger for an aura.
    Aura,
    /// A spell would cross it on the way to an enemy.
    InLine,
    /// Its enemy can be cast at now.
    Target,
    /// The best tile to cast from.
    Stand,
    /// It is tied to what is looked at.
    Linked,
    Hinted,
    /// A solution goes this way from it, or comes from there.
    Route(Direction),
    /// The editor is about to paint it.
    Planned,
    Warning,
    Error,
    Cursor,
}

/// A few characters that float over a place.
pub struct Caption {
    pub at: Place,
    pub text: String,
    pub style: Style,
}
