//! The letter of each thing on the map, there and in the panels.

use ratatui::style::Style;

use super::drawings::{self, Drawing};
use crate::content::art::{Figure, Rgb};
use crate::rules::crawl::{Colour, Crawl, Direction, Map, Opener, Pos, Reward, Tile, Treasure};
use crate::screens::paint::theme::{
    self, BAD, EXIT, FAINT, FRIEND, GOLD, GOOD, MAGIC, NOTICE, SELECTED, STRONG, exactly,
};

/// The look of one thing. Terrain, doors and keys look the same whatever glyph their level gave them.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub glyph: char,
    /// Goes in the next cell, and says what would otherwise be told by colour alone.
    pub suffix: Option<char>,
    pub style: Style,
    /// Whether its background is carried a cell to each side, where there is room.
    pub is_badge: bool,
    pub drawing: &'static Drawing,
    paint: Paint,
}

/// How a symbol is coloured on lit ground.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Paint {
    LikeItsSprite,
    /// Its colour is what it means.
    AsItIs,
    /// As a block, so that what can be taken or opened is not mistaken for an enemy.
    Solid,
    SolidLikeItsSprite,
    Brightest,
}

impl Symbol {
    pub const HERO: Self = Self::new('H', SELECTED.bold())
        .badge(Paint::Brightest)
        .drawn_as(&drawings::PERSON);
    /// No level can give this glyph a meaning.
    pub const GRAVE: Self = Self::new('=', BAD.bold());
    pub const SPELL: Self = Self::new('*', BAD.bold());

    /// What is on `pos` now.
    pub fn of(crawl: &Crawl, pos: Pos) -> Self {
        match crawl.tile(pos) {
            Tile::Gateway if crawl.living_bosses().next().is_some() => {
                Self::new(crawl.ground_glyph(pos), GOOD).drawn_as(&drawings::GATEWAY)
            }
            tile => Self::of_tile(crawl.map(), pos, tile, crawl.ground_glyph(pos)),
        }
    }

    /// What the level's file has on `pos`.
    pub fn as_written(map: &Map, pos: Pos) -> Self {
        Self::of_tile(map, pos, map.tile(pos), map.glyph(pos))
    }

    fn of_tile(map: &Map, pos: Pos, tile: Tile, glyph: char) -> Self {
        let in_style = |style| Self::new(glyph, style);
        let on_paper = |style| Self::new(glyph, style).badge(Paint::SolidLikeItsSprite);
        match tile {
            Tile::Enemy(_) if map.spoils(pos).boss => {
                in_style(BAD.bold().underlined()).drawn_as(&drawings::BEAST)
            }
            Tile::Enemy(_) => in_style(BAD.bold()).drawn_as(&drawings::BEAST),
            Tile::Challenger(_) => in_style(NOTICE.bold()).drawn_as(&drawings::PERSON),
            Tile::Friend(_) | Tile::Shop(_) => on_paper(FRIEND).drawn_as(&drawings::PERSON),
            Tile::Pickup(Reward::Key) => Self::key(Colour::Yellow),
            Tile::Pickup(Reward::Deal) => Self::new(glyph, GOLD).badge(Paint::Solid).in_a_chest(),
            Tile::Pickup(Reward::Fixed(kind)) => match *map.treasure(kind) {
                Treasure::Key { colour, .. } => Self::key(colour),
                _ => on_paper(GOLD).in_a_chest(),
            },
            Tile::Gateway => on_paper(EXIT).drawn_as(&drawings::GATEWAY),
            Tile::Spawn => in_style(GOOD),
            Tile::Sign(_) | Tile::Floor => in_style(MAGIC.bold()),
            Tile::Wall => in_style(FAINT),
            Tile::Stairs(_) => in_style(STRONG),
            Tile::Water => Self::new('~', MAGIC).followed_by('~'),
            Tile::Spikes(_) => Self::new('^', BAD).drawn_as(&drawings::SPIKES),
            Tile::Slope(towards) => Self::slope(towards),
            Tile::Door(colour) => Self::coloured('D', colour)
                .drawn_as(&drawings::DOOR)
                .badge(Paint::Solid),
            Tile::Lever(colour) => Self::coloured('/', colour).drawn_as(&drawings::LEVER),
            Tile::Gate { opener, open } => Self::gate(opener, open),
        }
    }

    pub fn floor(style: Style) -> Self {
        Self::new('·', style).badge(Paint::AsItIs)
    }

    pub fn key(colour: Colour) -> Self {
        Self::coloured('K', colour)
            .drawn_as(&drawings::KEY)
            .badge(Paint::Solid)
    }

    pub fn text(self) -> String {
        std::iter::once(self.glyph).chain(self.suffix).collect()
    }

    /// As it is in the painted looks, where it stands for `figure`.
    pub fn painted(self, figure: Figure) -> Self {
        let bold = self.style.bold();
        let style = match self.paint {
            Paint::LikeItsSprite => bold.fg(exactly(legible(figure.colour))),
            Paint::AsItIs => bold,
            Paint::Solid => bold.reversed(),
            Paint::SolidLikeItsSprite => bold.fg(exactly(legible(figure.colour))).reversed(),
            Paint::Brightest => bold.fg(exactly(Rgb::hex(0xf8f8f0))),
        };
        Self {
            style,
            is_badge: !matches!(self.paint, Paint::LikeItsSprite | Paint::AsItIs),
            ..self
        }
    }

    const fn new(glyph: char, style: Style) -> Self {
        Self {
            glyph,
            suffix: None,
            style,
            is_badge: false,
            drawing: &drawings::NONE,
            paint: Paint::LikeItsSprite,
        }
    }

    const fn drawn_as(self, drawing: &'static Drawing) -> Self {
        Self { drawing, ..self }
    }

    const fn badge(self, paint: Paint) -> Self {
        Self {
            is_badge: true,
            paint,
            ..self
        }
    }

    fn followed_by(self, suffix: char) -> Self {
        Self {
            suffix: Some(suffix),
            ..self
        }
    }

    /// A level chooses the letters of its treasures and its enemies, so a `+` tells them apart.
    fn in_a_chest(self) -> Self {
        self.followed_by('+').drawn_as(&drawings::CHEST)
    }

    fn coloured(glyph: char, colour: Colour) -> Self {
        let symbol = Self::new(glyph, theme::of_colour(colour)).badge(Paint::AsItIs);
        match colour {
            Colour::Yellow => symbol,
            Colour::Red => symbol.followed_by('r'),
            Colour::Blue => symbol.followed_by('b'),
            Colour::Green => symbol.followed_by('g'),
        }
    }

    pub fn gate(opener: Opener, is_open: bool) -> Self {
        let glyph = if is_open { '_' } else { '|' };
        let symbol = match opener {
            Opener::Lever(colour) => Self::coloured(glyph, colour),
            Opener::Guards(_) if is_open => Self::new(glyph, NOTICE),
            Opener::Guards(_) => Self::new(glyph, NOTICE.bold()).followed_by('x'),
        };
        if is_open {
            symbol
        } else {
            symbol.drawn_as(&drawings::GATE)
        }
    }

    /// Doubled, so that in ASCII it is not taken for stairs or spikes.
    fn slope(towards: Direction) -> Self {
        let arrow = arrow(towards);
        Self::new(arrow, FAINT).followed_by(arrow)
    }
}

pub fn arrow(towards: Direction) -> char {
    match towards {
        Direction::Up => '↑',
        Direction::Down => '↓',
        Direction::Left => '←',
        Direction::Right => '→',
    }
}

/// A dark sprite's letter would be lost on the floor.
fn legible(colour: Rgb) -> Rgb {
    if colour.brightness() < 130 {
        colour.light()
    } else {
        colour
    }
}
