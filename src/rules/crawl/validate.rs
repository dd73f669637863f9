//! Whether a state of play on a map could have come about.

use super::{Colour, Crawl, Enemy, Outcome, Pos, Reward, Shop, Tile, Treasure};
use crate::rules::limits::{self, MOST_STEPS, consistent};
use crate::rules::points::Points;
use crate::rules::{Impossible, require};

impl Crawl {
    pub(super) fn validate(&self) -> Result<(), Impossible> {
        let state = &self.state;
        state.hero.validate()?;
        let health = state.hero.fighter.health;
        let may_overheal = self.map.allowance().overheal;
        require(
            may_overheal || health.now() <= health.full(),
            Impossible::Number,
        )?;
        limits::within(state.steps, ..=MOST_STEPS)?;
        limits::within(state.spawns_used, 1..=self.map.spawns().len())?;
        for pos in state.cleared.places() {
            require(self.map.tile(pos).can_be_cleared(), Impossible::Place)?;
        }
        for (&pos, &kind) in state.shed.iter() {
            self.validate_shed(pos, kind)?;
        }
        self.validate_outcome()?;
        for (&pos, enemy) in state.wounded.iter() {
            self.validate_wounded(pos, enemy)?;
        }
        for (&pos, spell) in state.lying.iter() {
            require(self.tile(pos) == Tile::Floor, Impossible::Place)?;
            spell.validate()?;
        }
        for (&pos, &made) in state.purchases.iter() {
            let shop = self.shop_at(pos).ok_or(Impossible::Place)?;
            limits::within(made as usize, 1..=shop.prices.len())?;
        }
        for colour in Colour::ALL {
            self.validate_keys(colour)?;
            let is_its_lever = |pos| self.map.tile(pos) == Tile::Lever(colour);
            consistent(!state.pulled[colour] || self.map.places().any(is_its_lever))?;
        }
        self.validate_gold()
    }

    fn validate_outcome(&self) -> Result<(), Impossible> {
        let underfoot = self.tile(self.at());
        let bears_him = underfoot.is_floor()
            || matches!(
                underfoot,
                Tile::Spikes(_) | Tile::Stairs(_) | Tile::Slope(_)
            );
        consistent(self.hero().is_alive() == (self.outcome() != Outcome::Dead))?;
        match self.outcome() {
            Outcome::Playing => require(bears_him, Impossible::Place),
            Outcome::Dead => {
                require(bears_him, Impossible::Place)?;
                consistent(self.spare_spawns().is_empty())
            }
            Outcome::Won => {
                require(underfoot == Tile::Gateway, Impossible::Place)?;
                consistent(self.living_bosses().next().is_none())
            }
        }
    }

    /// The keys in hand are those that he was given, found or bought, less one for each open door.
    fn validate_keys(&self, colour: Colour) -> Result<(), Impossible> {
        let keys_in = |treasure: &Treasure| match *treasure {
            Treasure::Key {
                colour: own,
                amount,
            } if own == colour => u64::from(amount),
            _ => 0,
        };
        let mut gained = u64::from(self.map.allowance().purse.keys[colour]);
        let mut held_or_used = u64::from(self.purse().keys[colour]);
        for pos in self.cleared().places() {
            if self.map.tile(pos) == Tile::Door(colour) {
                held_or_used += 1;
            }
            if colour == Colour::Yellow && self.map.reward(pos) == Some(Reward::Key) {
                gained += 1;
            }
            gained += self.treasure(pos).map_or(0, keys_in);
        }
        let perhaps_bought = self.most_bought(keys_in);
        // A keyring that is full takes no more.
        let least = gained.min(u32::MAX.into());
        consistent((least..=gained.saturating_add(perhaps_bought)).contains(&held_or_used))
    }

    /// The gold in hand is what he was given, found, paid or sold, less the price of each purchase.
    fn validate_gold(&self) -> Result<(), Impossible> {
        let gold_in = |treasure: &Treasure| match *treasure {
            Treasure::Gold(amount) => amount,
            _ => Points::ZERO,
        };
        let mut gained = self.map.allowance().purse.gold;
        for pos in self.cleared().places() {
            gained += self.treasure(pos).map_or(Points::ZERO, gold_in) + self.paid_by(pos);
        }
        gained += self.state.shed.keys().map(|&pos| self.paid_by(pos)).sum();
        let prices_paid = self
            .purchases()
            .flat_map(|(shop, made)| &shop.prices[..made]);
        let held_or_spent = self.purse().gold + prices_paid.copied().sum();
        let perhaps_bought = self.most_bought(|ware| gold_in(ware).hundredths());
        let most = gained + Points::from_hundredths(perhaps_bought);
        consistent((gained..=most).contains(&held_or_spent))
    }

    /// The gold of each stage that has died on `pos`.
    fn paid_by(&self, pos: Pos) -> Points {
        let gold_from = |tile| match tile {
            Tile::Enemy(kind) => self.map.legend().stages(kind).map(|stage| stage.gold).sum(),
            _ => Points::ZERO,
        };
        gold_from(self.map.tile(pos)) - gold_from(self.tile(pos))
    }

    /// Which wares were bought is not kept, so this supposes the one with the largest `amount_in` it.
    fn most_bought(&self, amount_in: impl Fn(&Treasure) -> u64) -> u64 {
        let most_at = |(shop, made): (&Shop, usize)| {
            let largest = shop.wares.iter().map(&amount_in).max().unwrap_or(0);
            largest * made as u64
        };
        self.purchases().map(most_at).fold(0, u64::saturating_add)
    }

    /// Each shop that has sold anything, and how many times.
    fn purchases(&self) -> impl Iterator<Item = (&Shop, usize)> {
        let purchases = self.state.purchases.iter();
        purchases.filter_map(|(&pos, &made)| Some((self.shop_at(pos)?, made as usize)))
    }

    fn validate_shed(&self, pos: Pos, kind: u8) -> Result<(), Impossible> {
        let Tile::Enemy(first) = self.map.tile(pos) else {
            return Err(Impossible::Place);
        };
        consistent(!self.cleared().contains(pos))?;
        let mut stages = self.map.legend().stages(first);
        consistent(stages.any(|stage| stage.becomes == Some(kind)))
    }

    fn validate_wounded(&self, pos: Pos, enemy: &Enemy) -> Result<(), Impossible> {
        let Tile::Enemy(kind) = self.tile(pos) else {
            return Err(Impossible::Place);
        };
        consistent(enemy.is_alive())?;
        consistent(enemy.health() <= enemy.fighter.health.full())?;
        let mut healed = enemy.clone();
        healed.fighter.refill();
        consistent(healed == self.map.enemy_kind(kind).enemy)
    }
}
