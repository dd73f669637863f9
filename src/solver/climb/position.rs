//! How things stand on the model, and what it costs to walk anywhere from there.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::fights::gear_hash;
use super::model::{Kind, Line, Model, NodeId, Stage, Timing};
use crate::rules::crawl::{ByColour, Command, Hero, PickupResult, Pos, Purse, Spell, Treasure};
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

    pub fn takes_a_slope(self) -> bool {
        self.0 & Self::SLOPE != 0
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

/// What he has done to one node, and how he can get to it.
#[derive(Clone, Copy)]
pub struct NodeState {
    pub is_open: bool,
    /// The stages beaten, or the purchases made.
    pub progress: u32,
    /// To a node from which he can walk into this one.
    pub approach: Trip,
    /// That node.
    pub side: u32,
    /// The turn in which he could first stand on it.
    pub reached_in: Option<u32>,
}

/// What he has been let off, so that a route that does not win can still be judged.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Debts {
    pub health: Points,
    pub keys: ByColour<u32>,
    /// For what cannot be borrowed: fights that he cannot win, and a gateway that he cannot reach.
    pub faults: u32,
}

/// A moment of a route.
#[derive(Clone)]
pub struct Position<'a> {
    pub model: &'a Model<'a>,
    pub hero: Hero,
    /// See [`gear_hash`].
    pub gear: u64,
    pub purse: Purse,
    pub debts: Debts,
    pub at: NodeId,
    pub nodes: Vec<NodeState>,
    pub lying: Vec<(NodeId, Spell)>,
    pub bosses: u32,
    pub has_left: bool,
    /// Whether he can come back here for nothing, so that all that is free to reach is as good as here.
    pub is_at_ease: bool,
    /// How many deeds he has done.
    pub turn: usize,
    /// The same for the same deeds in any order.
    pub deeds_hash: u64,
    /// How many treasures he has taken, or left within reach for later.
    pub finds: u32,
    /// The health in the potions that he has drunk, whether or not he had room for it.
    pub health_drunk: Points,
    /// Kept only when it is asked for.
    pub legs: Option<Vec<Leg>>,
    /// Nodes and lines looked at, for the budget.
    pub work: u64,
    health_potions: Potions,
    mana_potions: Potions,
    queue: VecDeque<NodeId>,
}

/// The potions that are free to reach, the smallest on top.
type Potions = BinaryHeap<Reverse<(Points, NodeId)>>;

impl<'a> Position<'a> {
    /// At the start, with all that is free picked up.
    pub fn new(model: &'a Model<'a>, legs: Option<Vec<Leg>>) -> Self {
        let crawl = model.crawl;
        let nodes = model.nodes.iter().map(|node| NodeState {
            is_open: node.starts_open,
            progress: 0,
            approach: Trip::IMPOSSIBLE,
            side: 0,
            reached_in: None,
        });
        let lying = crawl.lying().iter();
        let lying = lying.filter_map(|(&pos, spell)| Some((model.node_at(pos)?, spell.clone())));
        let mut position = Self {
            model,
            hero: crawl.hero().clone(),
            gear: gear_hash(crawl.hero()),
            purse: crawl.purse(),
            debts: Debts::default(),
            at: model.start,
            nodes: nodes.collect(),
            lying: lying.collect(),
            bosses: crawl.living_bosses().count() as u32,
            has_left: false,
            is_at_ease: false,
            turn: 0,
            deeds_hash: 0,
            finds: 0,
            health_drunk: Points::ZERO,
            legs,
            work: 0,
            health_potions: Potions::new(),
            mana_potions: Potions::new(),
            queue: VecDeque::new(),
        };
        position.survey();
        position.drink_without_waste();
        position
    }

    /// Works out every trip anew.
    pub fn survey(&mut self) {
        for node in &mut self.nodes {
            node.approach = Trip::IMPOSSIBLE;
        }
        self.work += self.nodes.len() as u64 / 16;
        self.health_potions.clear();
        self.mana_potions.clear();
        self.queue.clear();
        self.is_at_ease = self.is_calm(self.at);
        self.nodes[self.at].approach = Trip::FREE;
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
            self.nodes[from].reached_in.get_or_insert(self.turn as u32);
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
                    self.clear(id);
                }
                Timing::WhenWounded(amount) => self.health_potions.push(Reverse((amount, id))),
                Timing::WhenDrained(amount) => self.mana_potions.push(Reverse((amount, id))),
                Timing::InItsTurn => {}
            }
            self.finds += 1;
        }
    }

    /// Whether the way by which he came to `id` now takes no toll and no slope.
    pub fn has_become_free(&self, mut id: NodeId) -> bool {
        while self.toll(id).is_zero() && !matches!(self.model.nodes[id].kind, Kind::Slope) {
            if self.nodes[id].approach == Trip::FREE {
                return true;
            }
            id = self.nodes[id].side as NodeId;
        }
        false
    }

    /// Comes again to each node that the enemy on `id` has watched, as its toll may have dropped.
    pub fn lift_gaze_of(&mut self, id: NodeId) {
        let Some(foe) = self.model.nodes[id].foe() else {
            return;
        };
        for &watched in &foe.watches {
            let NodeState { approach, side, .. } = self.nodes[watched];
            if approach != Trip::IMPOSSIBLE {
                self.come_to(watched, side as NodeId, approach);
            }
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
        match treasure {
            Treasure::Health(amount) => self.health_drunk += *amount,
            Treasure::Key { .. } => {}
            _ => self.gear = gear_hash(&self.hero),
        }
        result
    }

    /// Gives the spell that he held.
    pub fn learn(&mut self, spell: Spell) -> Option<Spell> {
        let held = self.hero.fighter.spell.replace(spell);
        self.gear = gear_hash(&self.hero);
        held
    }

    pub fn drink_without_waste(&mut self) {
        loop {
            let own = &self.hero.fighter;
            let potion = take_smallest(&mut self.health_potions, own.health.missing())
                .or_else(|| take_smallest(&mut self.mana_potions, own.mana.missing()));
            match potion {
                Some(potion) => self.drink(potion),
                None => return,
            }
        }
    }

    /// Gives whether he was wounded, and had a potion within reach.
    pub fn heal_at_any_waste(&mut self) -> bool {
        if self.hero.fighter.health.missing().is_zero() {
            return false;
        }
        let potion = take_smallest(&mut self.health_potions, Points::MAX);
        potion.inspect(|&potion| self.drink(potion)).is_some()
    }

    /// It may have been drunk already, in its turn.
    fn drink(&mut self, potion: NodeId) {
        if !self.nodes[potion].is_open {
            self.note(Leg::Enter(self.model.nodes[potion].pos));
            self.clear(potion);
            self.spread();
        }
    }

    pub fn note(&mut self, leg: Leg) {
        if let Some(legs) = &mut self.legs {
            legs.push(leg);
        }
    }
}

/// The smallest potion on the `potions`, if it holds no more than `most`.
fn take_smallest(potions: &mut Potions, most: Points) -> Option<NodeId> {
    let &Reverse((amount, potion)) = potions.peek()?;
    (amount <= most).then(|| {
        potions.pop();
        potion
    })
}
