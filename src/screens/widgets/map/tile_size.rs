//! The sizes at which a tile can be drawn.

use ratatui::layout::Rect;

use crate::content::art::Size;
use crate::game::settings::Look;
use crate::rules::crawl::Floor;

/// How large a tile is, and so what is drawn on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSize {
    /// A glyph, on a tile of whole cells.
    Letter { columns: u16, rows: u16 },
    /// A sprite, this many pixels square.
    Picture(u16),
}

const fn letter(columns: u16, rows: u16) -> TileSize {
    TileSize::Letter { columns, rows }
}

const LETTERS: [TileSize; 5] = [
    letter(2, 1),
    letter(3, 1),
    letter(4, 2),
    letter(6, 3),
    letter(8, 4),
];

/// Bare letters would be lost on the larger of these, which have drawings round them.
const LETTERS_THEN_DRAWINGS: [TileSize; 8] = [
    letter(2, 1),
    letter(3, 1),
    letter(4, 2),
    letter(6, 3),
    letter(8, 4),
    letter(DRAWN_FROM, 5),
    letter(12, 6),
    letter(14, 7),
];
const DRAWN_FROM: u16 = 10;
/// In rows. A smaller window is not sparse, and keeps to bare letters unless the player zooms.
const LEAST_ROOM_FOR_DRAWINGS: u16 = 30;
const LETTERS_THEN_PICTURES: [TileSize; 8] = [
    letter(2, 1),
    letter(3, 1),
    letter(4, 2),
    TileSize::SMALLEST_PICTURE,
    TileSize::Picture(8),
    TileSize::Picture(12),
    TileSize::Picture(16),
    TileSize::Picture(24),
];

impl TileSize {
    pub const SMALLEST_PICTURE: Self = Self::Picture(5);

    /// All that `look` has, smallest first.
    pub fn ladder(look: Look) -> &'static [Self] {
        match look {
            Look::Auto | Look::Pictures => &LETTERS_THEN_PICTURES,
            Look::Glyphs => &LETTERS,
            Look::Classic => &LETTERS_THEN_DRAWINGS,
        }
    }

    /// The largest that `fits`. If none does, the smallest that `look` would choose by itself.
    pub fn largest(look: Look, fits: impl Fn(Self) -> bool) -> Self {
        let ladder = Self::ladder(look);
        let fitting = ladder.iter().copied().rfind(|&size| fits(size));
        match (look, fitting) {
            (Look::Pictures, None | Some(Self::Letter { .. })) => Self::SMALLEST_PICTURE,
            _ => fitting.unwrap_or(ladder[0]),
        }
    }

    /// In pixels, which are as wide as cells.
    pub fn width(self) -> i32 {
        match self {
            Self::Letter { columns: side, .. } | Self::Picture(side) => side.into(),
        }
    }

    /// In pixels.
    pub fn height(self) -> i32 {
        match self {
            Self::Letter { rows, .. } => 2 * i32::from(rows),
            Self::Picture(side) => side.into(),
        }
    }

    /// Whether a letter has room for a drawing round it.
    pub fn has_drawings(self) -> bool {
        matches!(
            self,
            Self::Letter {
                columns: DRAWN_FROM..,
                ..
            }
        )
    }

    /// Which drawing of a sprite is used. `None` for letters.
    pub fn sprites(self) -> Option<Size> {
        match self {
            Self::Letter { .. } => None,
            Self::SMALLEST_PICTURE => Some(Size::Small),
            Self::Picture(_) => Some(Size::Large),
        }
    }

    /// The columns and rows that all of `floor` would take.
    pub fn span(self, floor: &Floor) -> (u16, u16) {
        let columns = floor.width.saturating_mul(self.width() as u16);
        let pixels = floor.height().saturating_mul(self.height() as u16);
        (columns, pixels.div_ceil(2))
    }

    pub fn fits(self, floor: &Floor, room: Rect) -> bool {
        let (columns, rows) = self.span(floor);
        let is_too_large = self.has_drawings() && room.height < LEAST_ROOM_FOR_DRAWINGS;
        columns <= room.width && rows <= room.height && !is_too_large
    }
}
