//! What enemies do at a distance: gazes and auras.

use std::borrow::Cow;

use super::{Aura, Crawl, Direction, Enemy, Pos};
use crate::rules::points::Points;

impl Crawl {
    /// Each enemy whose gaze falls on `pos`, with its damage.
    pub fn gazes_on(&self, pos: Pos) -> impl Iterator<Item = (Pos, Points)> + '_ {
        Direction::ALL.into_iter().filter_map(move |towards| {
            let mut line = pos.line(towards).take(self.map.longest_gaze() as usize);
            let (distance, source) = line.find(|&(_, tile)| self.tile(tile).blocks_spells())?;
            let gaze = self.enemy(source)?.traits.gaze?;
            (distance <= gaze.range).then_some((source, gaze.damage))
        })
    }

    pub fn gaze_damage(&self, pos: Pos) -> Points {
        self.gazes_on(pos).map(|(_, damage)| damage).sum()
    }

    /// Each other enemy whose aura reaches `pos`, with that aura.
    pub fn auras_on(&self, pos: Pos) -> impl Iterator<Item = (Pos, Aura)> + '_ {
        self.map.aura_bearers().iter().filter_map(move |&source| {
            if source.floor != pos.floor || source == pos {
                return None;
            }
            let aura = self.enemy(source)?.traits.aura?;
            (source.distance(pos) <= aura.range).then_some((source, aura))
        })
    }

    /// The enemy on `pos` as it would fight: with its wounds, and with every aura that reaches it.
    pub fn opponent(&self, pos: Pos) -> Option<Cow<'_, Enemy>> {
        let mut enemy = Cow::Borrowed(self.enemy(pos)?);
        for (_, aura) in self.auras_on(pos) {
            enemy.to_mut().strengthen(aura);
        }
        Some(enemy)
    }
}

impl Enemy {
    /// Adds the bonuses of `aura`.
    pub(crate) fn strengthen(&mut self, aura: Aura) {
        self.damage = self.melee() + aura.damage;
        self.fighter.armour += aura.armour;
        self.fighter.ward += aura.ward;
        if let Some(weapon) = &mut self.fighter.weapon {
            weapon.damage += aura.damage;
        }
    }
}
