//! What there is to decide in a level, and what is simply picked up.

use crate::rules::crawl::Treasure;
use crate::rules::points::Points;
use crate::solver::climb::model::{Act, Deed, Kind, Model, Timing};

/// What is still to be had that could replace the hero's gear, and so waste what he has added to it.
#[derive(Default)]
struct Stock {
    weapon: Points,
    armour: Points,
    has_another_spell: bool,
}

impl Model<'_> {
    pub(super) fn time_pickups(&mut self) {
        let stock = self.stock();
        let must_save_mana = self.must_save_mana();
        let hero = self.crawl.hero();
        let overheal = self.crawl.map().allowance().overheal;
        let in_its_turn_if = |may_gain_by_waiting| {
            if may_gain_by_waiting {
                Timing::InItsTurn
            } else {
                Timing::AtOnce
            }
        };
        for node in &mut self.nodes {
            let Kind::Pickup(timing) = &mut node.kind else {
                continue;
            };
            *timing = match node.treasure {
                _ if !node.shields_from.is_empty() => Timing::InItsTurn,
                Some(Treasure::Health(amount)) if !overheal => Timing::WhenWounded(*amount),
                Some(Treasure::Mana(amount)) if must_save_mana => Timing::WhenDrained(*amount),
                Some(Treasure::Whetstone(_)) => in_its_turn_if(stock.weapon > hero.melee()),
                Some(Treasure::Plating(_)) => in_its_turn_if(stock.armour > hero.fighter.armour),
                Some(Treasure::Tome(_) | Treasure::Spell(_)) => {
                    in_its_turn_if(stock.has_another_spell)
                }
                _ => Timing::AtOnce,
            };
        }
    }

    pub(super) fn add_deeds(&mut self) {
        let must_save_mana = self.must_save_mana();
        for (id, node) in self.nodes.iter().enumerate() {
            let mut add = |act| self.deeds.push(Deed { node: id, act });
            match &node.kind {
                Kind::Enemy(_) if must_save_mana => {
                    add(Act::Tackle);
                    add(Act::WalkIn);
                }
                Kind::Enemy(_)
                | Kind::Contest
                | Kind::Door(_)
                | Kind::Pickup(_)
                | Kind::Lever(_)
                | Kind::Gateway => {
                    add(Act::Tackle);
                }
                Kind::Shop(shop) => (0..shop.wares.len() as u8).map(Act::Buy).for_each(&mut add),
                Kind::Floor
                | Kind::Stairs
                | Kind::Slope
                | Kind::LeverGate(_)
                | Kind::GuardedGate { .. } => {}
            }
            let holds_a_spell = matches!(node.treasure, Some(Treasure::Spell(_)));
            if holds_a_spell || self.crawl.lying().contains_key(&node.pos) {
                add(Act::Swap);
            }
        }
    }

    fn must_save_mana(&self) -> bool {
        self.crawl.hero().mana_per_step.is_zero() && self.spells().next().is_some()
    }

    fn stock(&self) -> Stock {
        let mut stock = Stock {
            has_another_spell: !self.crawl.lying().is_empty(),
            ..Stock::default()
        };
        for treasure in self.treasures() {
            match treasure {
                Treasure::Weapon(weapon) => stock.weapon = stock.weapon.max(weapon.damage),
                Treasure::Armour(armour) => stock.armour = stock.armour.max(*armour),
                Treasure::Spell(_) => stock.has_another_spell = true,
                _ => {}
            }
        }
        stock
    }
}
