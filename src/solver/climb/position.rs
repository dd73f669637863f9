//! How things stand on the model, and what it costs to walk anywhere from there.

use std::collections::VecDeque;

use super::fights::gear_hash;
use super::model::{Kind, Line, Model, NodeId, Stage, Timing};
use crate::rules::crawl::{Command, Hero, PickupResult, Pos, Purse, Spell, Treasure};
use crate::rules::points::Points;

/// The toll of a walk, and whether it takes a slope. The lesser trip is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trip(u64);

impl Trip {
    /// It costs nothing, and can be walked back.
    pub const FREE: Self = Self(0);
    pub const IMPOSSIBLE: Self = Self(u64::MAX);
    const SLOPE: u64 = 1;

    pub fn toll(self) -> Points {
        Points::from_hundredths(self.0 >> 1)
    }

    fn paying(self, toll: Points) -> Self {
        Self(self.0.saturating_add(toll.hundredths() << 1))
    }

    fn down_a_slope(self) -> Self {
        Self(self.0 | Self::SLOPE)
    }
}

/// One part of a route, in terms of the real map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leg {
    /// Walk into this tile, from any side.
    Enter(Pos),
    /// The same, but neighbouring legs of this kind can be taken in any order.
    Collect(Pos),
    Play {
        from: Pos,
        command: Command,
    },
}

/// What an ascent has done to one node, and how he can get to it.
#[derive(Clone, Copy)]
pub struct NodeState {
    pub is_open: bool,
    /// The stages beaten, or the purchases made.
    pub progress: u32,
    /// To a node from which he can walk into this one.
    pub approach: Trip,
    /// That node.
    pub side: u32,
}

/// A moment of an ascent.
pub struct Position<'a> {
    pub model: &'a Model<'a>,
    pub hero: Hero,
    /// See [`gear_hash`].
    pub gear: u64,
    pub purse: Purse,
    pub at: NodeId,
    pub nodes: Vec<NodeState>,
    pub lying: Vec<(NodeId, Spell)>,
    pub bosses: u32,
    /// Whether he can come back here for nothing, so that all that is free to reach is as good as here.
    pub is_at_ease: bool,
    /// The potions that are free to reach, with what they heal.
    pub potions: Vec<(Points, NodeId)>,
    /// The nodes whose deeds have come within reach, until the ascent takes note.
    pub sighted: Vec<NodeId>,
    /// Kept only when it is asked for.
    pub route: Option<Vec<Leg>>,
    /// Nodes and lines looked at, for the budget.
    pub work: u64,
    queue: VecDeque<NodeId>,
    at_first: Vec<NodeState>,
    bosses_at_first: u32,
}

impl<'a> Position<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        let at_first = model.nodes.iter().map(|node| NodeState {
            is_open: node.starts_open,
            progress: 0,
            approach: Trip::IMPOSSIBLE,
            side: 0,
        });
        Self {
            model,
            hero: model.crawl.hero().clone(),
            gear: 0,
            purse: Purse::default(),
            at: model.start,
            nodes: Vec::new(),
            lying: Vec::new(),
            bosses: 0,
            is_at_ease: false,
            potions: Vec::new(),
            sighted: Vec::new(),
            route: None,
            work: 0,
            queue: VecDeque::new(),
            at_first: at_first.collect(),
            bosses_at_first: model.crawl.living_bosses().count() as u32,
        }
    }

    pub fn restart(&mut self) {
        let crawl = self.model.crawl;
        self.hero.clone_from(crawl.hero());
        self.gear = gear_hash(&self.hero);
        self.purse = crawl.purse();
        self.at = self.model.start;
        self.nodes.clone_from(&self.at_first);
        self.bosses = self.bosses_at_first;
        self.lying.clear();
        for (&pos, spell) in crawl.lying() {
            if let Some(node) = self.model.node_at(pos) {
                self.lying.push((node, spell.clone()));
            }
        }
        self.survey();
    }

    /// Works out every trip anew.
    pub fn survey(&mut self) {
        for node in &mut self.nodes {
            node.approach = Trip::IMPOSSIBLE;
        }
        self.work += self.nodes.len() as u64 / 16;
        self.potions.clear();
        self.sighted.clear();
        self.queue.clear();
        self.is_at_ease = self.is_calm(self.at);
        self.nodes[self.at].approach = Trip::FREE;
        self.sighted.push(self.at);
        self.queue.push_back(self.at);
        self.spread();
    }

    /// Carries the trips on through what has been opened, and takes what is free on the way.
    pub fn spread(&mut self) {
        let model = self.model;
        while let Some(from) = self.queue.pop_front() {
            let trip = self.trip_onto(from);
            let node = &model.nodes[from];
            self.work += 1 + node.watchers.len() as u64;
            for &target in &node.targets {
                self.sighted.push(target);
            }
            for &exit in &node.exits {
                if trip < self.nodes[exit].approach {
                    self.come_to(exit, from, trip);
                }
            }
        }
    }

    fn come_to(&mut self, id: NodeId, from: NodeId, trip: Trip) {
        let node = &self.model.nodes[id];
        let state = &mut self.nodes[id];
        state.approach = trip;
        state.side = from as u32;
        if state.is_open {
            self.queue.push_back(id);
        } else if let Kind::Pickup(timing) = node.kind
            && trip == Trip::FREE
            && self.is_at_ease
            && self.toll(id).is_zero()
        {
            match timing {
                Timing::AtOnce => {
                    self.note(Leg::Collect(node.pos));
                    return self.clear(id);
                }
                Timing::WhenNeeded(amount) => self.potions.push((amount, id)),
                Timing::InItsTurn => {}
            }
        }
        if !node.deeds.is_empty() {
            self.sighted.push(id);
        }
    }

    /// The trip that leaves him standing on `id`.
    pub fn trip_onto(&self, id: NodeId) -> Trip {
        let state = &self.nodes[id];
        if id == self.at {
            return Trip::FREE;
        }
        if !state.is_open {
            return Trip::IMPOSSIBLE;
        }
        let trip = state.approach.paying(self.toll(id));
        match self.model.nodes[id].kind {
            Kind::Slope => trip.down_a_slope(),
            _ => trip,
        }
    }

    /// What a step onto `id` costs.
    pub fn toll(&self, id: NodeId) -> Points {
        let node = &self.model.nodes[id];
        let mut toll = node.spikes;
        for line in &node.watchers {
            if let Some(stage) = self.stage(line.end)
                && let Some(gaze) = stage.enemy.traits.gaze
                && line.length <= gaze.range
                && self.is_clear(line)
            {
                toll += gaze.damage;
            }
        }
        toll
    }

    /// Whether he can step off `id` and back onto it for nothing.
    pub fn is_calm(&self, id: NodeId) -> bool {
        let leads_away = matches!(self.model.nodes[id].kind, Kind::Slope | Kind::Stairs);
        !leads_away && self.toll(id).is_zero()
    }

    pub fn is_clear(&self, line: &Line) -> bool {
        line.blockers.iter().all(|&node| self.nodes[node].is_open)
    }

    /// The enemy that stands on `id` now.
    pub fn stage(&self, id: NodeId) -> Option<&'a Stage<'a>> {
        let foe = self.model.nodes[id].foe()?;
        foe.stages.get(self.nodes[id].progress as usize)
    }

    /// Opens `id`, and gives him what it held. The trips are right again after a [`Self::spread`].
    pub fn clear(&mut self, id: NodeId) {
        let node = &self.model.nodes[id];
        self.nodes[id].is_open = true;
        if self.nodes[id].approach != Trip::IMPOSSIBLE {
            self.queue.push_back(id);
        }
        self.bosses -= u32::from(node.is_boss);
        if let Some(treasure) = node.treasure
            && self.receive(treasure) == PickupResult::LeftLying
            && let Treasure::Spell(spell) = treasure
        {
            self.lying.push((id, spell.clone()));
        }
    }

    pub fn receive(&mut self, treasure: &Treasure) -> PickupResult {
        let overheal = self.model.crawl.map().allowance().overheal;
        let result = treasure.give_to(&mut self.hero, &mut self.purse, overheal);
        if !matches!(treasure, Treasure::Health(_) | Treasure::Key { .. }) {
            self.gear = gear_hash(&self.hero);
        }
        result
    }

    /// Gives the spell that he held.
    pub fn learn(&mut self, spell: Spell) -> Option<Spell> {
        let held = self.hero.fighter.spell.replace(spell);
        self.gear = gear_hash(&self.hero);
        held
    }

    /// Drinks the smallest of the potions that are free to reach, if it heals no more than `most`.
    pub fn drink(&mut self, most: Points) -> bool {
        let nodes = &self.nodes;
        self.potions.retain(|&(_, id)| !nodes[id].is_open);
        self.work += self.potions.len() as u64 / 4;
        match self.potions.iter().min() {
            Some(&(amount, id)) if amount <= most => {
                self.note(Leg::Enter(self.model.nodes[id].pos));
                self.clear(id);
                self.spread();
                true
            }
            _ => false,
        }
    }

    pub fn note(&mut self, leg: Leg) {
        if let Some(route) = &mut self.route {
            route.push(leg);
        }
    }
}
