//! Buying.

use std::sync::Arc;

use super::{Crawl, Event, PickupResult, Pos, Refusal, Shop, SpellStats, Tile, Treasure};
use crate::rules::points::Points;
use crate::rules::require;

impl Crawl {
    pub fn shop_at(&self, pos: Pos) -> Option<&Shop> {
        match self.tile(pos) {
            Tile::Shop(kind) => Some(self.map.shop(kind)),
            _ => None,
        }
    }

    /// What the purchases still to be made at `pos` will cost, in order. Empty once it is sold out.
    pub fn prices_left(&self, pos: Pos) -> &[Points] {
        let made = self.state.purchases.get(&pos).copied().unwrap_or(0);
        self.shop_at(pos)
            .map_or(&[], |shop| &shop.prices[made as usize..])
    }

    /// A copy in which he has been handed `ware` as a shop would, for nothing.
    pub fn if_bought(&self, ware: &Treasure) -> Self {
        let mut copy = self.clone();
        copy.receive_ware(ware);
        copy
    }

    /// The ware and its price, if he can buy it.
    pub(super) fn check_purchase(&self, ware: u8) -> Result<(&Treasure, Points), Refusal> {
        let shop = self.shop_at(self.at()).ok_or(Refusal::NoShopHere)?;
        let ware = shop
            .wares
            .get(usize::from(ware))
            .ok_or(Refusal::NoSuchWare)?;
        let &needs = self
            .prices_left(self.at())
            .first()
            .ok_or(Refusal::SoldOut)?;
        let has = self.state.purse.gold;
        require(has >= needs, Refusal::NotEnoughGold { has, needs })?;
        require(self.would_change_him(ware), Refusal::UselessWare)?;
        Ok((ware, needs))
    }

    pub(super) fn buy(&mut self, ware: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (ware, price) = self.check_purchase(ware)?;
        let ware = ware.clone();
        let at = self.at();
        *Arc::make_mut(&mut self.state.purchases)
            .entry(at)
            .or_default() += 1;
        let gold = self.state.purse.gold - price;
        self.state.purse.gold = gold;
        events.push(Event::Bought { at, price, gold });
        let result = self.receive_ware(&ware);
        events.push(self.found(at, ware, result));
        Ok(())
    }

    /// As from a chest, except that a spell always replaces the one held.
    fn receive_ware(&mut self, ware: &Treasure) -> PickupResult {
        match ware {
            Treasure::Spell(spell) => {
                self.state.hero.learn(spell.clone());
                PickupResult::Taken
            }
            other => self.receive(other),
        }
    }

    fn would_change_him(&self, ware: &Treasure) -> bool {
        match ware {
            // It goes into the pack or the collection, which the crawl does not see.
            Treasure::Prize(_) => true,
            // Its name is not one of his numbers.
            Treasure::Spell(spell) => {
                let held = self.hero().fighter.spell.as_ref();
                held.map(SpellStats::of) != Some(SpellStats::of(spell))
            }
            other => {
                let after = self.if_bought(other);
                after.hero() != self.hero() || after.purse() != self.purse()
            }
        }
    }
}
