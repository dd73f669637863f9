//! How each thing on the map is drawn, there and in the panels.

use ratatui::style::Style;

use crate::rules::crawl::{Colour, Crawl, Direction, Opener, Pos, Tile};
use crate::screens::paint::theme::{
    self, BAD, EXIT, FAINT, FRIEND, GOLD, GOOD, MAGIC, NOTICE, STRONG,
};

/// The look of one thing. Terrain, doors and keys look the same whatever glyph their level gave them.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub glyph: char,
    /// Goes in the next cell, and says what would otherwise be told by colour alone.
    pub suffix: Option<char>,
    pub style: Style,
}

impl Symbol {
    pub fn of(crawl: &Crawl, pos: Pos) -> Self {
        if let Some(colour) = crawl.key_on(pos) {
            return Self::key(colour);
        }
        let as_written = |style| Self::new(crawl.ground_glyph(pos), style);
        match crawl.tile(pos) {
            Tile::Enemy(_) if crawl.map().spoils(pos).boss => as_written(BAD.bold().underlined()),
            Tile::Enemy(_) => as_written(BAD.bold()),
            Tile::Challenger(_) => as_written(NOTICE.bold()),
            Tile::Friend(_) | Tile::Shop(_) => as_written(FRIEND),
            Tile::Pickup(_) => as_written(GOLD),
            Tile::Gateway if crawl.living_bosses().next().is_none() => as_written(EXIT),
            Tile::Gateway | Tile::Spawn => as_written(GOOD),
            Tile::Sign(_) | Tile::Floor => as_written(MAGIC.bold()),
            Tile::Wall => as_written(FAINT),
            Tile::Stairs(_) => as_written(STRONG),
            Tile::Water => Self::new('~', MAGIC).followed_by('~'),
            Tile::Spikes(_) => Self::new('^', BAD),
            Tile::Slope(towards) => Self::slope(towards),
            Tile::Door(colour) => Self::coloured('D', colour),
            Tile::Lever(colour) => Self::coloured('/', colour),
            Tile::Gate { opener, open } => Self::gate(opener, open),
        }
    }

    pub fn key(colour: Colour) -> Self {
        Self::coloured('K', colour)
    }

    pub fn text(self) -> String {
        std::iter::once(self.glyph).chain(self.suffix).collect()
    }

    fn new(glyph: char, style: Style) -> Self {
        Self {
            glyph,
            suffix: None,
            style,
        }
    }

    fn followed_by(self, suffix: char) -> Self {
        Self {
            suffix: Some(suffix),
            ..self
        }
    }

    fn coloured(glyph: char, colour: Colour) -> Self {
        let symbol = Self::new(glyph, theme::of_colour(colour));
        match colour {
            Colour::Yellow => symbol,
            Colour::Red => symbol.followed_by('r'),
            Colour::Blue => symbol.followed_by('b'),
            Colour::Green => symbol.followed_by('g'),
        }
    }

    fn gate(opener: Opener, is_open: bool) -> Self {
        let glyph = if is_open { '_' } else { '|' };
        match opener {
            Opener::Lever(colour) => Self::coloured(glyph, colour),
            Opener::Guards(_) if is_open => Self::new(glyph, NOTICE),
            Opener::Guards(_) => Self::new(glyph, NOTICE.bold()).followed_by('x'),
        }
    }

    /// Doubled, so that in ASCII it is not taken for stairs or spikes.
    fn slope(towards: Direction) -> Self {
        let arrow = match towards {
            Direction::Up => '↑',
            Direction::Down => '↓',
            Direction::Left => '←',
            Direction::Right => '→',
        };
        Self::new(arrow, FAINT).followed_by(arrow)
    }
}
