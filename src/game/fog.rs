//! What the player has seen of levels with fog.

use std::sync::Arc;

use crate::formats::PlayerKnowledge;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::TileSet;

/// `None` on a level with no fog.
pub fn known_tiles<'a>(
    knowledge: &'a PlayerKnowledge,
    adventure: &Adventure,
) -> Option<&'a Arc<TileSet>> {
    if adventure.level().fog {
        knowledge.known.get(&adventure.depth())
    } else {
        None
    }
}

/// Adds what the hero sees from where he stands.
pub fn look_around(knowledge: &mut PlayerKnowledge, adventure: &Adventure) {
    if !adventure.level().fog {
        return;
    }
    let known = knowledge.known.entry(adventure.depth()).or_default();
    let mut seen = TileSet::clone(known);
    adventure.crawl().reveal(&mut seen);
    // An unchanged set keeps its address, by which the reach is known to be still good.
    if seen != **known {
        *known = Arc::new(seen);
    }
}
