//! Whether a level file could have given a map, and what is on it.

use std::collections::BTreeSet;

use super::{
    Allowance, Enemy, Fighter, Floor, Hero, Legend, LootTable, Map, Opener, Reward, Shop, Spell,
    Tile, Traits, Treasure, Weapon,
};
use crate::rules::limits::{
    self, LARGEST_NUMBER, MOST_FLOORS, MOST_TILES, MOST_TILES_A_SIDE, MOST_WARES, consistent,
};
use crate::rules::{Impossible, Text, require};

impl Floor {
    /// A floor of these `rows` of glyphs, if they are of one length.
    pub fn resume(name: Option<Text>, rows: &[String]) -> Result<Self, Impossible> {
        limits::name(name.as_deref().unwrap_or_default())?;
        limits::length(rows, 1..=MOST_TILES_A_SIDE)?;
        let width = rows[0].len();
        limits::within(width, 1..=MOST_TILES_A_SIDE)?;
        require(
            rows.iter().all(|row| row.len() == width),
            Impossible::Length,
        )?;
        Ok(Self {
            name,
            width: width as u16,
            glyphs: rows.concat().into_bytes(),
        })
    }
}

impl Map {
    pub fn resume(
        floors: Vec<Floor>,
        legend: Legend,
        loot: LootTable,
        allowance: Allowance,
    ) -> Result<Self, Impossible> {
        legend.validate()?;
        for (treasure, count) in loot.entries() {
            treasure.validate()?;
            limits::count(count)?;
        }
        limits::amount(allowance.purse.gold)?;
        allowance
            .purse
            .keys
            .0
            .into_iter()
            .try_for_each(limits::count)?;

        limits::length(&floors, 1..=MOST_FLOORS)?;
        let glyphs = || floors.iter().flat_map(|floor| &floor.glyphs);
        limits::within(glyphs().count(), ..=MOST_TILES)?;
        let is_known =
            |&glyph: &u8| glyph == b'#' || (glyph.is_ascii() && legend.tile(glyph) != Tile::Wall);
        require(glyphs().all(is_known), Impossible::Reference)?;
        for needed in [Tile::Spawn, Tile::Gateway] {
            consistent(glyphs().any(|&glyph| legend.tile(glyph) == needed))?;
        }

        let map = Self::new(floors, legend, loot, allowance);
        let mut stairs = map
            .places()
            .filter(|&pos| matches!(map.tile(pos), Tile::Stairs(_)));
        consistent(stairs.all(|end| map.other_end(end).is_some()))?;
        map.validate_guards()?;
        Ok(map)
    }

    /// A guarded gate begins shut, with each of its guards on its floor.
    fn validate_guards(&self) -> Result<(), Impossible> {
        let mut checked = BTreeSet::new();
        for &gate in self.gates() {
            if let Tile::Gate {
                opener: Opener::Guards(kind),
                open,
            } = self.tile(gate)
                && checked.insert((gate.floor, self.glyph(gate)))
            {
                let guards = self.guards(gate).iter();
                let placed = BTreeSet::from_iter(guards.map(|&guard| self.glyph(guard) as u8));
                let named = &self.legend().guards[usize::from(kind)];
                consistent(!open && !placed.is_empty() && placed.iter().eq(named))?;
            }
        }
        Ok(())
    }
}

impl Legend {
    fn validate(&self) -> Result<(), Impossible> {
        for (glyph, tile) in self.defined() {
            require(
                glyph.is_ascii_graphic() && glyph != b'#',
                Impossible::Reference,
            )?;
            self.validate_tile(tile)?;
        }
        for kind in &self.enemy_kinds {
            kind.enemy.validate_unhurt()?;
            self.validate_reward(kind.spoils.drops)?;
            limits::amount(kind.gold)?;
            if let Some(next) = kind.becomes {
                let has_a_glyph = self.defined().any(|(_, tile)| tile == Tile::Enemy(next));
                require(has_a_glyph, Impossible::Reference)?;
                let is_a_boss = self.enemy_kinds[usize::from(next)].spoils.boss;
                consistent(kind.spoils.drops.is_none() && !is_a_boss)?;
            }
        }
        // Only a circle has more stages than there are kinds.
        for next in self.enemy_kinds.iter().filter_map(|kind| kind.becomes) {
            consistent(self.stages(next).nth(self.enemy_kinds.len()).is_none())?;
        }
        limits::length(&self.guards, ..=usize::from(u8::MAX))?;
        self.shops.iter().try_for_each(Shop::validate)?;
        for spoils in &self.encounters {
            self.validate_reward(spoils.drops)?;
        }
        self.treasures.iter().try_for_each(Treasure::validate)
    }

    fn validate_tile(&self, tile: Tile) -> Result<(), Impossible> {
        match tile {
            Tile::Wall
            | Tile::Floor
            | Tile::Spawn
            | Tile::Gateway
            | Tile::Door(_)
            | Tile::Water
            | Tile::Lever(_)
            | Tile::Stairs(_)
            | Tile::Slope(_) => Ok(()),
            Tile::Spikes(damage) => limits::amount(damage),
            Tile::Gate { opener, .. } => match opener {
                Opener::Lever(_) => Ok(()),
                Opener::Guards(kind) => limits::index(kind.into(), &self.guards),
            },
            Tile::Shop(kind) => limits::index(kind.into(), &self.shops),
            Tile::Sign(sign) => limits::index(sign.into(), &self.signs),
            Tile::Pickup(reward) => self.validate_reward(Some(reward)),
            Tile::Enemy(kind) => limits::index(kind.into(), &self.enemy_kinds),
            Tile::Friend(id) | Tile::Challenger(id) => limits::index(id.0.into(), &self.encounters),
        }
    }

    fn validate_reward(&self, reward: Option<Reward>) -> Result<(), Impossible> {
        match reward {
            Some(Reward::Fixed(treasure)) => limits::index(treasure.into(), &self.treasures),
            Some(Reward::Key | Reward::Deal) | None => Ok(()),
        }
    }
}

impl Shop {
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::length(&self.wares, 1..=MOST_WARES)?;
        limits::length(&self.prices, 1..=LARGEST_NUMBER as usize)?;
        self.prices.iter().copied().try_for_each(limits::amount)?;
        self.wares.iter().try_for_each(Treasure::validate)
    }
}

impl Treasure {
    fn validate(&self) -> Result<(), Impossible> {
        match self {
            Self::Health(amount)
            | Self::Mana(amount)
            | Self::Armour(amount)
            | Self::Whetstone(amount)
            | Self::Gold(amount)
            | Self::Plating(amount)
            | Self::Charm(amount)
            | Self::Heart(amount)
            | Self::Tome(amount) => limits::amount(*amount),
            Self::Key { amount, .. } => limits::count(*amount),
            Self::Weapon(weapon) => {
                limits::amount(weapon.damage)?;
                weapon.validate()
            }
            Self::Spell(spell) => {
                limits::amount(spell.damage)?;
                spell.validate()
            }
            // Only the level knows its prizes.
            Self::Prize(_) => Ok(()),
        }
    }
}

impl Hero {
    pub(crate) fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::name(&self.title)?;
        limits::amount(self.mana_per_step)?;
        self.fighter.validate()
    }

    /// As a level gives him: perhaps wounded, but before any treasure.
    pub(crate) fn validate_fresh(&self) -> Result<(), Impossible> {
        self.validate()?;
        limits::amount(self.melee())?;
        self.fighter.validate_fresh()
    }
}

impl Enemy {
    fn validate_unhurt(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::amount(self.melee())?;
        self.traits.validate()?;
        self.fighter.validate()?;
        consistent(self.fighter.health.missing().is_zero())?;
        self.fighter.validate_fresh()
    }
}

impl Traits {
    fn validate(&self) -> Result<(), Impossible> {
        limits::within(self.strikes, 1..=LARGEST_NUMBER)?;
        limits::amount(self.mends)?;
        if let Some(gaze) = self.gaze {
            limits::amount(gaze.damage)?;
            limits::count(gaze.range)?;
        }
        if let Some(aura) = self.aura {
            [aura.damage, aura.armour, aura.ward]
                .into_iter()
                .try_for_each(limits::amount)?;
            limits::count(aura.range)?;
        }
        Ok(())
    }
}

impl Fighter {
    fn validate_fresh(&self) -> Result<(), Impossible> {
        limits::health(self.health.full())?;
        limits::amount(self.armour)?;
        limits::amount(self.ward)?;
        if let Some(spell) = &self.spell {
            limits::amount(spell.damage)?;
        }
        consistent(!self.health.is_empty() && self.health.now() <= self.health.full())?;
        consistent(self.mana.now() == self.mana.full())
    }

    /// Health, armour and ward have no limit, because treasure adds to them.
    fn validate(&self) -> Result<(), Impossible> {
        require(!self.health.full().is_zero(), Impossible::Number)?;
        limits::amount(self.mana.full())?;
        self.weapon.iter().try_for_each(Weapon::validate)?;
        self.spell.iter().try_for_each(Spell::validate)
    }
}

impl Weapon {
    /// Its damage has no limit, because whetstones add to it.
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)
    }
}

impl Spell {
    /// Its damage has no limit, because tomes add to it.
    pub(super) fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        limits::amount(self.mana_cost)?;
        limits::count(self.cast_range)
    }
}
