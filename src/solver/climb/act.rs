//! What doing a deed changes.

use super::fights::mix;
use super::model::{Act, Foe, Kind, NodeId};
use super::plan::Plan;
use super::position::{Leg, Position, Trip};
use crate::rules::crawl::{Colour, Command, Direction, Shop, Treasure};
use crate::rules::points::Points;

/// A deed takes as long as looking at this many nodes.
const DEED_WORK: u64 = 10;

impl Position<'_> {
    /// Does it with the potions that it needs, and then drinks those that he has room for.
    pub fn carry_out(&mut self, plan: &Plan) {
        let id = plan.deed.node;
        let is_leaving = matches!(self.model.nodes[id].kind, Kind::Gateway);
        let was_open = self.nodes[id].is_open;
        self.turn += 1;
        self.work += DEED_WORK;
        self.deeds_hash = self.deeds_hash.wrapping_add(mix(mix(1, id as u64), 0));
        while (is_leaving || plan.health() >= self.hero.health()) && self.heal_at_any_waste() {}
        // Behind a potion there may be things that he has now picked up in passing.
        if self.nodes[id].is_open == was_open {
            self.act(plan);
        }
        self.drink_without_waste();
    }

    fn act(&mut self, plan: &Plan) {
        let id = plan.deed.node;
        let node = &self.model.nodes[id];
        if self.legs.is_some() {
            self.note(self.leg(plan));
        }
        self.pay(plan.health());
        let mut ends_on = plan.from;
        let mut may_cut_a_way = false;
        match (plan.deed.act, &node.kind) {
            (Act::Swap, _) => self.swap(id),
            (Act::Buy(ware), Kind::Shop(shop)) => self.buy(id, shop, ware),
            (_, Kind::Gateway) => {
                self.has_left = true;
                return;
            }
            (_, Kind::Lever(colour)) => {
                self.pull(*colour);
                may_cut_a_way = true;
            }
            (_, Kind::Enemy(foe)) => {
                self.fight(plan, foe);
                let is_dead = self.nodes[id].is_open;
                if is_dead && plan.stand.is_none() {
                    ends_on = id;
                }
                let gazes_anew = !is_dead && !foe.watches.is_empty();
                may_cut_a_way =
                    gazes_anew || foe.gates.iter().any(|&gate| self.blocks_a_gaze(gate));
            }
            (_, Kind::Contest) => {
                self.rest_on_the_way_to(plan.from);
                self.hero.fighter.mana.lose(plan.fight.mana);
                self.clear(id);
            }
            (_, kind) => {
                if let Kind::Door(colour) = *kind {
                    self.use_key(colour);
                }
                self.clear(id);
                self.pay(self.toll(id));
                ends_on = id;
            }
        }

        let trips_hold = self.is_at_ease
            && !may_cut_a_way
            && !self.blocks_a_gaze(id)
            && self.is_calm(ends_on)
            && (plan.trip == Trip::FREE || self.has_become_free(plan.from));
        self.at = ends_on;
        if trips_hold {
            self.lift_gaze_of(id);
            self.spread();
        } else {
            self.survey();
        }
    }

    fn blocks_a_gaze(&self, id: NodeId) -> bool {
        let gazers = &self.model.nodes[id].shields_from;
        gazers.iter().any(|&gazer| !self.nodes[gazer].is_open)
    }

    /// He borrows what he cannot spare.
    fn pay(&mut self, health: Points) {
        let can_spare = self.hero.health() - Points::from_hundredths(1);
        self.hero.fighter.health.lose(health.min(can_spare));
        self.debts.health += health - can_spare;
    }

    fn use_key(&mut self, colour: Colour) {
        match self.purse.keys[colour] {
            0 => self.debts.keys[colour] += 1,
            _ => self.purse.keys[colour] -= 1,
        }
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
            (Act::Tackle | Act::WalkIn, None) => {}
        }
        // The side matters where he stays on it.
        let stages = node.stages().len();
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
