//! Battles, duels and card matches, drawn as scenes.

mod battle;
mod cards;
mod duel;
mod gauge;
mod motion;
mod panels;
mod scene;
mod stage;
mod wording;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::rules::adventure::Contest;

pub use cards::step;
pub use motion::Motion;
pub use panels::{Panels, Spot};
pub use scene::{Pick, Scene};

/// Draws the board, and says where on it things are, and where the rest of the screen goes.
pub fn draw(frame: &mut Buffer, area: Rect, scene: &Scene) -> Panels {
    match scene.contest {
        Contest::Battle(battle) => battle::draw(frame, area, scene, battle.field()),
        Contest::Duel(duel) => duel::draw(frame, area, scene, duel),
        Contest::Cards(table) => cards::draw(frame, area, scene, table),
    }
}
