//! What a tile that is looked at is tied to.

use crate::rules::crawl::{Crawl, Opener, Pos, Tile};

/// An aura's bearer gives whom it reaches, a lever its gates, and a gate its levers or its living guards.
pub fn linked_to(crawl: &Crawl, pos: Pos) -> Vec<Pos> {
    let on_its_floor = crawl.map().places_on(pos.floor);
    match crawl.tile(pos) {
        Tile::Lever(colour) => crawl.gates_of(colour).collect(),
        Tile::Gate {
            opener: Opener::Lever(colour),
            ..
        } => on_its_floor
            .filter(|&place| crawl.tile(place) == Tile::Lever(colour))
            .collect(),
        Tile::Gate {
            opener: Opener::Guards(_),
            ..
        } => {
            let guards = crawl.map().guards(pos).iter().copied();
            guards
                .filter(|&guard| crawl.enemy(guard).is_some())
                .collect()
        }
        Tile::Enemy(_) if crawl.map().aura_bearers().contains(&pos) => on_its_floor
            .filter(|&place| crawl.enemy(place).is_some())
            .filter(|&enemy| crawl.auras_on(enemy).any(|(source, _)| source == pos))
            .collect(),
        _ => Vec::new(),
    }
}

/// `None` if the tile is tied to nothing on its floor.
pub fn meaning_of_links(crawl: &Crawl, pos: Pos) -> Option<&'static str> {
    let links = linked_to(crawl, pos);
    links.iter().find(|linked| linked.floor == pos.floor)?;
    Some(match crawl.tile(pos) {
        Tile::Lever(_) => "Its gates are marked.",
        Tile::Gate {
            opener: Opener::Lever(_),
            ..
        } => "Its levers are marked.",
        Tile::Gate { .. } => "Its guards are marked.",
        _ => "Those that its aura reaches are marked.",
    })
}
