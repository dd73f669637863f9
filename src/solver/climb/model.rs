//! A level as a graph: a node for each room of quiet floor, and one for each other tile.

use std::ops::Range;

use crate::rules::crawl::{Colour, Crawl, Direction, Enemy, Gap, Pos, Shop, Treasure};
use crate::rules::points::Points;

/// A place in [`Model::nodes`].
pub type NodeId = usize;
/// A place in [`Model::deeds`].
pub type DeedId = usize;

/// What is left of a level, from one moment on.
pub struct Model<'a> {
    pub crawl: &'a Crawl,
    pub nodes: Vec<Node<'a>>,
    pub deeds: Vec<Deed>,
    /// The node of each tile, by [`Map::index`](crate::rules::crawl::Map::index).
    pub tiles: Vec<Option<u32>>,
    pub start: NodeId,
}

/// A room, or one tile that is more than floor.
pub struct Node<'a> {
    /// Of a room, any of its tiles.
    pub pos: Pos,
    pub kind: Kind<'a>,
    pub starts_open: bool,
    /// Where a walking move from here leads.
    pub exits: Vec<NodeId>,
    pub deeds: Range<DeedId>,
    /// What clearing it gives.
    pub treasure: Option<&'a Treasure>,
    pub is_boss: bool,
    pub spikes: Points,
    /// At its shop, before the start.
    pub purchases_made: u32,
    /// The gazes that may fall on it.
    pub watchers: Vec<Line>,
    /// Whether it has a gaze, or may block one.
    pub shapes_gazes: bool,
    /// The enemies that a spell from here may reach.
    pub targets: Vec<NodeId>,
    /// How many nodes lie between it and a gateway, whatever stands on them.
    pub hops_to_go: Option<u32>,
}

/// What a node is.
pub enum Kind<'a> {
    Floor,
    Stairs,
    Slope,
    LeverGate(Colour),
    GuardedGate { guards: Vec<NodeId> },
    Door(Colour),
    Pickup(Timing),
    Enemy(Foe<'a>),
    Lever(Colour),
    Shop(&'a Shop),
    Gateway,
}

/// When a pickup that costs nothing to reach is taken, if its turn has not come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    AtOnce,
    /// A potion of this much health: when none is wasted, or to survive.
    WhenNeeded(Points),
    /// It may be worth more later.
    InItsTurn,
}

/// An enemy, with all that bears on a fight with it.
pub struct Foe<'a> {
    pub stages: Vec<Stage<'a>>,
    /// The enemies whose auras may reach it.
    pub helpers: Vec<NodeId>,
    pub stands: Vec<Stand>,
    /// The gates that wait for its death.
    pub gates: Vec<NodeId>,
}

/// One fight of those that it takes to clear an enemy's tile.
pub struct Stage<'a> {
    pub enemy: &'a Enemy,
    /// The same for enemies that fight alike.
    pub likeness: u64,
    pub gold: Points,
}

/// A straight line to the node at its far `end`.
pub struct Line {
    pub end: NodeId,
    pub length: u32,
    /// It is clear when all of these are open.
    pub blockers: Vec<NodeId>,
}

/// A tile from which a spell may reach an enemy.
pub struct Stand {
    pub pos: Pos,
    pub towards: Direction,
    pub gap: Gap,
    /// From the enemy to here.
    pub line: Line,
}

/// Something that is done at most once. What can be done again has several deeds.
#[derive(Clone, Copy)]
pub struct Deed {
    pub node: NodeId,
    pub act: Act,
}

/// What a deed does to its node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    /// Opens, takes, fights, pulls or leaves by it.
    Tackle,
    Buy(u8),
    Swap,
}

impl Model<'_> {
    pub fn node_at(&self, pos: Pos) -> Option<NodeId> {
        let node = self.tiles[self.crawl.map().index(pos)?]?;
        Some(node as NodeId)
    }

    /// The health that there is to spend on each enemy or toll, which sets the scale of a small change.
    pub fn health_per_fight(&self) -> f64 {
        let mut health = self.crawl.hero().health();
        let mut fights = 0;
        for node in &self.nodes {
            health += node.treasure.map_or(Points::ZERO, healing);
            match &node.kind {
                Kind::Enemy(foe) => fights += foe.stages.len(),
                Kind::Shop(shop) => health += shop.wares.iter().map(healing).sum(),
                _ => {}
            }
        }
        health.approximate() / fights.max(4) as f64
    }
}

impl<'a> Node<'a> {
    pub fn foe(&self) -> Option<&Foe<'a>> {
        match &self.kind {
            Kind::Enemy(foe) => Some(foe),
            _ => None,
        }
    }

    /// Whether it stops spells and gazes until it is open.
    pub fn blocks_lines(&self, crawl: &Crawl) -> bool {
        matches!(self.kind, Kind::LeverGate(_)) || crawl.tile(self.pos).blocks_spells()
    }
}

fn healing(treasure: &Treasure) -> Points {
    match treasure {
        Treasure::Health(amount) | Treasure::Heart(amount) => *amount,
        _ => Points::ZERO,
    }
}
