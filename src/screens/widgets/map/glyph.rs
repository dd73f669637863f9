//! How each thing on the map is coloured, there and in the panels.

use ratatui::style::Style;

use crate::rules::crawl::{Crawl, Pos, Tile};
use crate::screens::paint::theme::{BAD, EXIT, FAINT, FRIEND, GOLD, GOOD, MAGIC, NOTICE};

pub fn style_of(crawl: &Crawl, pos: Pos) -> Style {
    match crawl.tile(pos) {
        Tile::Enemy(_) if crawl.map().spoils(pos).boss => BAD.bold().underlined(),
        Tile::Enemy(_) => BAD.bold(),
        Tile::Challenger(_) => NOTICE.bold(),
        Tile::Friend(_) => FRIEND,
        Tile::Pickup(_) | Tile::Door(_) => GOLD,
        Tile::Gateway if crawl.living_bosses().next().is_none() => EXIT,
        Tile::Gateway | Tile::Spawn => GOOD,
        Tile::Sign(_) | Tile::Floor => MAGIC.bold(),
        Tile::Wall => FAINT,
        Tile::Water | Tile::Slope(_) => MAGIC,
        Tile::Spikes(_) => BAD,
        Tile::Lever(_) | Tile::Gate { .. } | Tile::Shop(_) => GOLD,
        Tile::Stairs(_) => GOOD,
    }
}
