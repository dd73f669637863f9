//! What a chest holds. A new kind is a new variant here, and none is ever renamed or removed.

use crate::formats::v1::Points;
use crate::formats::v1::added::Colour;
use crate::formats::v1::crawl::{Spell, Weapon};
use crate::formats::v1::stored::{StoredAs, frozen};
use crate::rules::{Impossible, crawl};

impl StoredAs<u32> for crawl::PrizeId {
    fn store(&self) -> u32 {
        self.0.store()
    }

    fn restore(place: &u32) -> Result<Self, Impossible> {
        StoredAs::restore(place).map(Self)
    }
}

frozen! {
    enum Treasure for crawl::Treasure {
        Health(amount: Points),
        Mana(amount: Points),
        Weapon(weapon: Weapon),
        Armour(amount: Points),
        Whetstone(amount: Points),
        Spell(spell: Spell),
        Prize(prize: u32),
        Key { colour: Colour, amount: u32 },
        Gold(amount: Points),
        Plating(amount: Points),
        Charm(amount: Points),
        Heart(amount: Points),
        Tome(amount: Points),
    }
}
