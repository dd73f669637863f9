//! Whether a deed can be done, and how best.

use super::contest_costs::Arrival;
use super::cost::Cost;
use super::fights::{Bout, Fights, mix};
use super::model::{Act, Deed, Foe, Kind, NodeId, Stand};
use super::position::{Position, Trip};
use crate::rules::crawl::{Aura, Gap, Pos, Shop, SpellStats, Treasure};
use crate::rules::points::Points;

/// A way to do a deed.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub deed: Deed,
    pub trip: Trip,
    /// Where the trip ends.
    pub from: NodeId,
    pub fight: Cost,
    /// `None` unless it is a fight that starts with a cast.
    pub stand: Option<&'a Stand>,
}

/// Why a deed cannot be done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hitch {
    NoKey,
    /// He cannot win the fight with any health.
    TooWeak,
    NotNow,
    /// It has been done, or is sold out.
    Gone,
}

impl Plan<'_> {
    pub fn health(&self) -> Points {
        self.trip.toll() + self.fight.health
    }
}

impl<'a> Position<'a> {
    pub fn plan(&mut self, deed: Deed, fights: &mut Fights) -> Result<Plan<'a>, Hitch> {
        self.work += 1;
        let state = self.nodes[deed.node];
        let plan = self.plain_plan(deed);
        let is_allowed = match (deed.act, &self.model.nodes[deed.node].kind) {
            (Act::Tackle | Act::WalkIn, _) if state.is_open => return Err(Hitch::Gone),
            (Act::Tackle | Act::WalkIn, Kind::Enemy(foe)) => {
                return self.plan_fight(plan, foe, fights);
            }
            _ if plan.trip == Trip::IMPOSSIBLE => false,
            (Act::Tackle, Kind::Contest) => return self.plan_contest(plan),
            (Act::Tackle, Kind::Door(colour)) if self.purse.keys[*colour] == 0 => {
                return Err(Hitch::NoKey);
            }
            (Act::Tackle, Kind::Gateway) => self.bosses == 0,
            (Act::Tackle | Act::WalkIn, _) => true,
            (Act::Buy(ware), Kind::Shop(shop)) => {
                let price = self.price(deed.node, shop).ok_or(Hitch::Gone)?;
                price <= self.purse.gold && self.has_use_for(&shop.wares[usize::from(ware)])
            }
            (Act::Buy(_), _) => false,
            (Act::Swap, _) => self.lying.iter().any(|&(node, _)| node == deed.node),
        };
        if is_allowed {
            Ok(plan)
        } else {
            Err(Hitch::NotNow)
        }
    }

    /// The walk alone, with no thought of keys or fights.
    pub fn plain_plan(&self, deed: Deed) -> Plan<'a> {
        let state = &self.nodes[deed.node];
        let (trip, from) = match deed.act {
            Act::Tackle | Act::WalkIn => (state.approach, state.side as NodeId),
            Act::Buy(_) | Act::Swap => (self.trip_onto(deed.node), deed.node),
        };
        Plan {
            deed,
            trip,
            from,
            fight: Cost::default(),
            stand: None,
        }
    }

    /// The cheapest of walking in, and casting from each place that he can.
    fn plan_fight(
        &mut self,
        walk_in: Plan<'a>,
        foe: &'a Foe<'a>,
        fights: &mut Fights,
    ) -> Result<Plan<'a>, Hitch> {
        let mut bout = Bout {
            stage: self.stage(walk_in.deed.node).ok_or(Hitch::Gone)?,
            help: self.help_for(walk_in.deed.node, foe),
            gap: Gap::from(0),
        };
        let mut best = Err(Hitch::NotNow);
        if walk_in.trip != Trip::IMPOSSIBLE {
            let fight = self.cost_from(walk_in.from, &bout, fights);
            best = fight
                .map(|fight| Plan { fight, ..walk_in })
                .ok_or(Hitch::TooWeak);
        }
        let range = match (&self.hero.fighter.spell, walk_in.deed.act) {
            (Some(spell), Act::Tackle) => spell.cast_range,
            _ => return best,
        };
        self.work += foe.stands.len() as u64 / 2;
        for stand in &foe.stands {
            let from = stand.line.end;
            let trip = self.trip_onto(from);
            if stand.gap.distance > range || trip == Trip::IMPOSSIBLE || !self.is_clear(&stand.line)
            {
                continue;
            }
            bout.gap = stand.gap;
            let Some(fight) = self.cost_from(from, &bout, fights) else {
                continue;
            };
            let cast = Plan {
                trip,
                from,
                fight,
                stand: Some(stand),
                ..walk_in
            };
            let expense = |plan: &Plan| (plan.health(), plan.trip, plan.fight.mana);
            if !best.is_ok_and(|best| expense(&best) <= expense(&cast)) {
                best = Ok(cast);
            }
        }
        best
    }

    fn plan_contest(&mut self, walk_in: Plan<'a>) -> Result<Plan<'a>, Hitch> {
        let model = self.model;
        self.work += 4 + model.contest_costs.helps.len() as u64;
        let mana = self.hero.fighter.mana;
        self.rest_on_the_way_to(walk_in.from);
        let is_taken = |&pos: &Pos| model.node_at(pos).is_some_and(|id| self.nodes[id].is_open);
        let arrival = Arrival {
            at: model.nodes[walk_in.deed.node].pos,
            hero: mix(self.gear, self.hero.mana().hundredths()),
            helps_taken: model
                .contest_costs
                .helps
                .iter()
                .copied()
                .filter(is_taken)
                .collect(),
        };
        let fight = model.contest_costs.cost(&self.hero, arrival);
        self.hero.fighter.mana = mana;
        fight
            .map(|fight| Plan { fight, ..walk_in })
            .ok_or(Hitch::TooWeak)
    }

    fn cost_from(&mut self, from: NodeId, bout: &Bout, fights: &mut Fights) -> Option<Cost> {
        self.work += 1;
        let mana = self.hero.fighter.mana;
        self.rest_on_the_way_to(from);
        let is_possible = bout.gap.distance == 0 || self.hero.can_cast();
        let cost = is_possible.then(|| fights.cost(&self.hero, self.gear, bout, &mut self.work));
        self.hero.fighter.mana = mana;
        cost.flatten()
    }

    pub fn rest_on_the_way_to(&mut self, node: NodeId) {
        if !self.hero.mana_per_step.is_zero() && (self.is_at_ease || self.is_calm(node)) {
            self.hero.fighter.mana.fill();
        }
    }

    fn help_for(&mut self, id: NodeId, foe: &Foe) -> Option<Aura> {
        let nodes = &self.model.nodes;
        let mut sum: Option<Aura> = None;
        for &helper in &foe.helpers {
            self.work += 1;
            if let Some(stage) = self.stage(helper)
                && let Some(aura) = stage.enemy.traits.aura
                && nodes[helper].pos.distance(nodes[id].pos) <= aura.range
            {
                sum = Some(sum.map_or(aura, |sum| Aura {
                    damage: sum.damage + aura.damage,
                    armour: sum.armour + aura.armour,
                    ward: sum.ward + aura.ward,
                    ..sum
                }));
            }
        }
        sum
    }

    /// `None` once it is sold out.
    pub fn price(&self, id: NodeId, shop: &Shop) -> Option<Points> {
        let before = self.model.nodes[id].purchases_made;
        let made = before + self.nodes[id].progress;
        shop.prices.get(made as usize).copied()
    }

    fn has_use_for(&self, ware: &Treasure) -> bool {
        let own = &self.hero.fighter;
        match ware {
            Treasure::Health(_) => {
                self.model.crawl.map().allowance().overheal || !own.health.missing().is_zero()
            }
            Treasure::Mana(_) => self.hero.mana_per_step.is_zero() && !own.mana.missing().is_zero(),
            Treasure::Weapon(weapon) => weapon.damage > own.weapon_damage(),
            Treasure::Armour(armour) => *armour > own.armour,
            Treasure::Whetstone(_) => own.weapon.is_some(),
            Treasure::Tome(_) => own.spell.is_some(),
            Treasure::Spell(spell) => {
                own.spell.as_ref().map(SpellStats::of) != Some(SpellStats::of(spell))
            }
            Treasure::Prize(_) => false,
            Treasure::Key { .. }
            | Treasure::Gold(_)
            | Treasure::Plating(_)
            | Treasure::Charm(_)
            | Treasure::Heart(_) => true,
        }
    }
}
