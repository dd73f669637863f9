//! What a level said of its looks. A pack's own art is saved with its data.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::treasure::Treasure;
use crate::formats::v1::stored::StoredAs;
use crate::rules::{self, Impossible, Text, adventure};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    sprite: Option<String>,
    colour: Option<[u8; 3]>,
}

impl StoredAs<Appearance> for rules::Appearance {
    fn store(&self) -> Appearance {
        Appearance {
            sprite: self.sprite.store(),
            colour: self.colour,
        }
    }

    fn restore(frozen: &Appearance) -> Result<Self, Impossible> {
        Ok(Self {
            sprite: StoredAs::restore(&frozen.sprite)?,
            colour: frozen.colour,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scenery {
    theme: Option<String>,
    hero: Appearance,
    treasures: Vec<(Treasure, Appearance)>,
    fighters: BTreeMap<String, Appearance>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    card_titles: BTreeMap<u32, String>,
}

impl StoredAs<Scenery> for adventure::Scenery {
    fn store(&self) -> Scenery {
        let fighters = self.fighters.iter();
        let treasures = self.treasures.iter();
        Scenery {
            theme: self.theme.store(),
            hero: self.hero.store(),
            treasures: treasures
                .map(|(treasure, looks)| (treasure.store(), looks.store()))
                .collect(),
            fighters: fighters
                .map(|(name, looks)| (name.store(), looks.store()))
                .collect(),
            card_titles: self.card_titles.store(),
        }
    }

    fn restore(frozen: &Scenery) -> Result<Self, Impossible> {
        let mut treasures = Vec::new();
        for (treasure, looks) in &frozen.treasures {
            treasures.push((StoredAs::restore(treasure)?, StoredAs::restore(looks)?));
        }
        let mut fighters = BTreeMap::new();
        for (name, looks) in &frozen.fighters {
            fighters.insert(Text::restore(name)?, StoredAs::restore(looks)?);
        }
        Ok(Self {
            theme: StoredAs::restore(&frozen.theme)?,
            hero: StoredAs::restore(&frozen.hero)?,
            treasures,
            fighters,
            card_titles: StoredAs::restore(&frozen.card_titles)?,
        })
    }
}
