//! Whether a deed can be done, how best, and what doing it changes.

use super::fights::{Bout, Cost, Fights};
use super::model::{Act, Deed, Foe, Kind, NodeId, Stand};
use super::position::{Leg, Position, Trip};
use crate::rules::crawl::{Aura, Colour, Command, Direction, Gap, Shop, SpellStats, Treasure};
use crate::rules::points::Points;
use crate::solver::budget::Budget;

/// A way to do a deed.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub deed: Deed,
    trip: Trip,
    /// Where the trip ends.
    from: NodeId,
    fight: Cost,
    /// `None` unless it is a fight that starts with a cast.
    stand: Option<&'a Stand>,
}

/// Why a deed cannot be done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hitch {
    /// He lacks the key, or the strength to hurt it.
    Lacking,
    NotNow,
    /// It need not be asked about again until it is sighted again.
    Gone,
}

impl Plan<'_> {
    pub fn health(&self) -> Points {
        self.trip.toll() + self.fight.health
    }
}

impl<'a> Position<'a> {
    pub fn plan(
        &mut self,
        deed: Deed,
        fights: &mut Fights,
        budget: &Budget,
    ) -> Result<Plan<'a>, Hitch> {
        let state = self.nodes[deed.node];
        let plan = self.plain_plan(deed);
        self.work += 1;
        let is_allowed = match (deed.act, &self.model.nodes[deed.node].kind) {
            (Act::Tackle, _) if state.is_open => return Err(Hitch::Gone),
            (Act::Tackle, Kind::Enemy(foe)) => return self.plan_fight(plan, foe, fights, budget),
            _ if state.approach == Trip::IMPOSSIBLE => return Err(Hitch::Gone),
            (Act::Tackle, Kind::Door(colour)) if self.purse.keys[*colour] == 0 => {
                return Err(Hitch::Lacking);
            }
            (Act::Tackle, Kind::Gateway) => self.bosses == 0,
            (Act::Tackle, _) => true,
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
            Act::Tackle => (state.approach, state.side as NodeId),
            Act::Buy(_) | Act::Swap => (self.trip_onto(deed.node), deed.node),
        };
        let fight = Cost {
            health: Points::ZERO,
            mana: Points::ZERO,
        };
        Plan {
            deed,
            trip,
            from,
            fight,
            stand: None,
        }
    }

    /// The cheapest of walking in, and casting from each place that he can.
    fn plan_fight(
        &mut self,
        walk_in: Plan<'a>,
        foe: &'a Foe<'a>,
        fights: &mut Fights,
        budget: &Budget,
    ) -> Result<Plan<'a>, Hitch> {
        let mut bout = Bout {
            stage: self.stage(walk_in.deed.node).ok_or(Hitch::Gone)?,
            help: self.help_for(walk_in.deed.node, foe),
            gap: Gap::from(0),
        };
        let mut best = Err(Hitch::NotNow);
        if walk_in.trip != Trip::IMPOSSIBLE {
            let fight = self.cost_from(walk_in.from, &bout, fights, budget);
            best = fight
                .map(|fight| Plan { fight, ..walk_in })
                .ok_or(Hitch::Lacking);
        }
        let Some(spell) = &self.hero.fighter.spell else {
            return best;
        };
        let range = spell.cast_range;
        self.work += foe.stands.len() as u64 / 2;
        for stand in &foe.stands {
            if stand.gap.distance > range || !self.is_clear(&stand.line) {
                continue;
            }
            let from = stand.line.end;
            let trip = self.trip_onto(from);
            if trip == Trip::IMPOSSIBLE {
                continue;
            }
            bout.gap = stand.gap;
            let Some(fight) = self.cost_from(from, &bout, fights, budget) else {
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

    fn cost_from(
        &mut self,
        from: NodeId,
        bout: &Bout,
        fights: &mut Fights,
        budget: &Budget,
    ) -> Option<Cost> {
        self.work += 1;
        let mana = self.hero.fighter.mana;
        self.rest_on_the_way_to(from);
        let is_possible = bout.gap.distance == 0 || self.hero.can_cast();
        let cost = is_possible.then(|| fights.cost(&self.hero, self.gear, bout, budget));
        self.hero.fighter.mana = mana;
        cost.flatten()
    }

    fn rest_on_the_way_to(&mut self, node: NodeId) {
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
    fn price(&self, id: NodeId, shop: &Shop) -> Option<Points> {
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

    /// Gives the health that he had to borrow to live through it.
    pub fn carry_out(&mut self, plan: &Plan) -> Points {
        let id = plan.deed.node;
        let node = &self.model.nodes[id];
        if self.route.is_some() {
            self.note(self.leg(plan));
        }
        let mut loan = self.pay(plan.health());
        let mut trips_hold = self.is_at_ease && plan.trip == Trip::FREE && !node.shapes_gazes;
        self.at = plan.from;
        match (plan.deed.act, &node.kind) {
            (Act::Swap, _) => self.swap(id),
            (Act::Buy(ware), Kind::Shop(shop)) => self.buy(id, shop, ware),
            (_, Kind::Lever(colour)) => {
                self.pull(*colour);
                trips_hold = false;
            }
            (_, Kind::Gateway) => return loan,
            (_, Kind::Enemy(foe)) => {
                self.fight(plan, foe);
                let nodes = &self.model.nodes;
                trips_hold &= !foe.gates.iter().any(|&gate| nodes[gate].shapes_gazes);
            }
            (_, kind) => {
                if let Kind::Door(colour) = *kind {
                    self.purse.keys[colour] = self.purse.keys[colour].saturating_sub(1);
                }
                self.at = id;
                self.clear(id);
                loan += self.pay(self.toll(id));
            }
        }
        if trips_hold && self.is_calm(self.at) {
            self.spread();
        } else {
            self.survey();
        }
        loan
    }

    /// Gives what he had to borrow.
    fn pay(&mut self, health: Points) -> Points {
        let can_spare = self.hero.health() - Points::from_hundredths(1);
        self.hero.fighter.health.lose(health.min(can_spare));
        health - can_spare
    }

    fn fight(&mut self, plan: &Plan, foe: &Foe) {
        let id = plan.deed.node;
        self.rest_on_the_way_to(plan.from);
        self.hero.fighter.mana.lose(plan.fight.mana);
        self.purse.gold += self.stage(id).map_or(Points::ZERO, |stage| stage.gold);
        self.nodes[id].progress += 1;
        if self.stage(id).is_some() {
            return;
        }
        if plan.stand.is_none() {
            self.at = id;
        }
        self.clear(id);
        for &gate in &foe.gates {
            if let Kind::GuardedGate { guards } = &self.model.nodes[gate].kind
                && guards.iter().all(|&guard| self.nodes[guard].is_open)
            {
                self.clear(gate);
            }
        }
    }

    fn pull(&mut self, lever: Colour) {
        self.work += self.nodes.len() as u64 / 8;
        for (node, state) in self.model.nodes.iter().zip(&mut self.nodes) {
            if matches!(node.kind, Kind::LeverGate(gate) if gate == lever) {
                state.is_open = !state.is_open;
            }
        }
    }

    fn buy(&mut self, id: NodeId, shop: &Shop, ware: u8) {
        self.purse.gold = self.purse.gold - self.price(id, shop).unwrap_or_default();
        self.nodes[id].progress += 1;
        match &shop.wares[usize::from(ware)] {
            Treasure::Spell(spell) => _ = self.learn(spell.clone()),
            other => _ = self.receive(other),
        }
    }

    fn swap(&mut self, id: NodeId) {
        if let Some(place) = self.lying.iter().position(|&(node, _)| node == id) {
            let (_, spell) = self.lying.swap_remove(place);
            if let Some(left) = self.learn(spell) {
                self.lying.push((id, left));
            }
        }
    }

    fn leg(&self, plan: &Plan) -> Leg {
        let id = plan.deed.node;
        let node = &self.model.nodes[id];
        let play = |from, command| Leg::Play { from, command };
        match (plan.deed.act, plan.stand) {
            (Act::Buy(ware), _) => return play(node.pos, Command::Buy(ware)),
            (Act::Swap, _) => return play(node.pos, Command::Swap),
            (_, Some(stand)) => return play(stand.pos, Command::Cast(Some(stand.towards))),
            (Act::Tackle, None) => {}
        }
        // The side matters where he stays on it.
        let stages = node.foe().map_or(0, |foe| foe.stages.len());
        if matches!(node.kind, Kind::Lever(_)) || stages > self.nodes[id].progress as usize + 1 {
            for towards in Direction::ALL {
                let from = node.pos.step(towards.opposite());
                let can_walk = self.model.crawl.map().way(from, towards).is_ok();
                if can_walk && self.model.node_at(from) == Some(plan.from) {
                    return play(from, Command::Step(towards));
                }
            }
        }
        Leg::Enter(node.pos)
    }
}
