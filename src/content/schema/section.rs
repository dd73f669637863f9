//! The sections of a level, whose entries are under glyphs or names of its own choice.

use super::tiles::CHANGEABLE_MARKS;
use crate::content::fields::standard;
use crate::content::map::{can_be_defined, is_built_in};

/// Those of glyphs are in the order in which the loader gives a glyph to the first that claims it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Treasures,
    Signs,
    Enemies,
    Allies,
    Bands,
    Rivals,
    Tables,
    Tiles,
    Shops,
    Fighters,
    Skills,
    Items,
}

impl Section {
    pub const ALL: [Self; 12] = [
        Self::Treasures,
        Self::Signs,
        Self::Enemies,
        Self::Allies,
        Self::Bands,
        Self::Rivals,
        Self::Tables,
        Self::Tiles,
        Self::Shops,
        Self::Fighters,
        Self::Skills,
        Self::Items,
    ];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Treasures => "treasures",
            Self::Signs => "signs",
            Self::Enemies => "enemies",
            Self::Allies => "allies",
            Self::Bands => "bands",
            Self::Rivals => "rivals",
            Self::Tables => "tables",
            Self::Tiles => "tiles",
            Self::Shops => "shops",
            Self::Fighters => "fighters",
            Self::Skills => "skills",
            Self::Items => "items",
        }
    }

    /// What one of its entries is.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Treasures => "treasure",
            Self::Signs => "sign",
            Self::Enemies => "enemy",
            Self::Allies => "ally",
            Self::Bands => "band",
            Self::Rivals => "rival",
            Self::Tables => "table",
            Self::Tiles => "tile",
            Self::Shops => "shop",
            Self::Fighters => "fighter",
            Self::Skills => "skill",
            Self::Items => "item",
        }
    }

    /// The one that a top-level `key` is, however it is spelt.
    pub fn called(key: &str) -> Option<Self> {
        let key = standard(key);
        Self::ALL.into_iter().find(|section| section.key() == key)
    }

    /// Whether its entries are under glyphs, and not names.
    pub fn has_glyphs(self) -> bool {
        !matches!(self, Self::Fighters | Self::Skills | Self::Items)
    }

    /// The built-in glyphs that it can change.
    pub fn built_in_glyphs(self) -> &'static [char] {
        match self {
            Self::Treasures => &['T'],
            Self::Enemies => &['E'],
            Self::Allies => &['A'],
            Self::Bands => &['B'],
            Self::Rivals => &['R'],
            Self::Tables => &['C'],
            Self::Tiles => &CHANGEABLE_MARKS,
            Self::Signs | Self::Shops | Self::Fighters | Self::Skills | Self::Items => &[],
        }
    }

    pub fn can_define(self, glyph: char) -> bool {
        let is_free = can_be_defined(glyph) && !is_built_in(glyph);
        self.has_glyphs() && (is_free || self.built_in_glyphs().contains(&glyph))
    }
}
