//! How closely the player has chosen to look at the map.

use super::tile_size::TileSize;
use crate::game::settings::Look;

/// The zoom, and whether prices are flipped. It lasts until the game is closed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    /// `None` fits each floor to the window.
    chosen: Option<TileSize>,
    /// What would be drawn with no zoom, and in which look, as of the last frame.
    fitted: Option<(TileSize, Look)>,
    pub is_flipped: bool,
}

impl Lens {
    /// The size to draw, where `fitted` is that of no zoom.
    pub fn size(&mut self, fitted: TileSize, look: Look) -> TileSize {
        self.fitted = Some((fitted, look));
        self.chosen
            .take_if(|size| !TileSize::ladder(look).contains(size));
        self.chosen.unwrap_or(fitted)
    }

    /// Negative is out. Coming back to the size that fits ends the zoom.
    pub fn zoom(&mut self, by: isize) {
        let Some((fitted, look)) = self.fitted else {
            return;
        };
        let ladder = TileSize::ladder(look);
        let current = self.chosen.unwrap_or(fitted);
        let rung = ladder.iter().position(|&size| size == current);
        let next = rung.and_then(|rung| ladder.get(rung.checked_add_signed(by)?));
        if let Some(&size) = next {
            self.chosen = (size != fitted).then_some(size);
        }
    }
}
