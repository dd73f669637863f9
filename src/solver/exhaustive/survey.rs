//! What is left on a level, taken all together.

use crate::rules::adventure::Adventure;
use crate::rules::crawl::{ByColour, Colour, Crawl, Pos, Reward, Spell, Tile, Treasure};
use crate::solver::assumptions::Kept;
use crate::solver::contests::Contests;

/// In things that can be cleared.
const HUGE: usize = 2_000;

/// Facts that hold from one state on, whatever is played.
#[derive(Default)]
pub struct Survey {
    pub kept: Kept,
    /// Of any spell that the hero could come to hold. `None` if there is no such spell.
    pub longest_range: Option<u32>,
    /// He cannot come by more than these, those in hand included.
    pub most_keys: ByColour<u64>,
    pub has_doors: ByColour<bool>,
    pub contests: Contests,
    pub is_huge: bool,
}

impl Survey {
    pub fn of(adventure: &Adventure) -> Self {
        let crawl = adventure.crawl();
        let mut survey = Self {
            kept: Kept::by_level(crawl),
            most_keys: ByColour(crawl.purse().keys.0.map(u64::from)),
            ..Self::default()
        };
        for spell in crawl.lying().values().chain(&crawl.hero().fighter.spell) {
            survey.add_spell(spell);
        }
        let mut things = 0;
        for pos in crawl.map().places() {
            if crawl.tile(pos).can_be_cleared() {
                things += 1;
                survey.add_thing(adventure, pos);
            }
            survey.add_any_wares(crawl, pos);
        }
        survey.is_huge = things > HUGE;
        survey
    }

    /// Only spells and contests spend it.
    pub fn mana_has_a_use(&self) -> bool {
        self.longest_range.is_some() || self.contests.are_any()
    }

    fn add_thing(&mut self, adventure: &Adventure, pos: Pos) {
        let crawl = adventure.crawl();
        if let Tile::Door(colour) = crawl.tile(pos) {
            self.has_doors[colour] = true;
        }
        if crawl.map().reward(pos) == Some(Reward::Key) {
            self.add_keys(Colour::Yellow, 1);
        }
        if let Some(treasure) = crawl.treasure(pos) {
            self.add_treasure(treasure, 1);
        }
        self.contests.note(adventure, pos);
    }

    /// As if he could afford each ware at every purchase.
    fn add_any_wares(&mut self, crawl: &Crawl, pos: Pos) {
        let Some(shop) = crawl.shop_at(pos) else {
            return;
        };
        for ware in &shop.wares {
            self.add_treasure(ware, crawl.prices_left(pos).len() as u64);
        }
    }

    fn add_treasure(&mut self, treasure: &Treasure, copies: u64) {
        match treasure {
            Treasure::Spell(spell) => self.add_spell(spell),
            Treasure::Key { colour, amount } => self.add_keys(*colour, u64::from(*amount) * copies),
            // None of these opens a door, or makes a spell fly farther.
            Treasure::Health(_)
            | Treasure::Mana(_)
            | Treasure::Weapon(_)
            | Treasure::Armour(_)
            | Treasure::Whetstone(_)
            | Treasure::Prize(_)
            | Treasure::Gold(_)
            | Treasure::Plating(_)
            | Treasure::Charm(_)
            | Treasure::Heart(_)
            | Treasure::Tome(_) => {}
        }
    }

    fn add_spell(&mut self, spell: &Spell) {
        self.longest_range = self.longest_range.max(Some(spell.cast_range));
    }

    fn add_keys(&mut self, colour: Colour, keys: u64) {
        self.most_keys[colour] = self.most_keys[colour].saturating_add(keys);
    }
}
