//! Whether a state of play on a map could have come about.

use super::{Colour, Crawl, Enemy, Outcome, Pos, Reward, Tile, Treasure};
use crate::rules::limits::{self, MOST_STEPS, consistent};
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
        for colour in Colour::ALL {
            self.validate_keys(colour)?;
        }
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
        Ok(())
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
        // Which wares were bought is not kept.
        let mut perhaps_bought = 0;
        for (&pos, &made) in self.state.purchases.iter() {
            let wares = self.shop_at(pos).map_or(&[][..], |shop| &shop.wares);
            let most = wares.iter().map(keys_in).max().unwrap_or(0);
            perhaps_bought = (most * u64::from(made)).saturating_add(perhaps_bought);
        }
        // A keyring that is full takes no more.
        let least = gained.min(u32::MAX.into());
        consistent((least..=gained.saturating_add(perhaps_bought)).contains(&held_or_used))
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
