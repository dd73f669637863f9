//! A level as a graph: a node for each room of quiet floor, and one for each other tile.

use super::contest_costs::ContestCosts;
use crate::rules::crawl::{Colour, Crawl, Direction, Enemy, Gap, Pos, Shop, Spell, Treasure};
use crate::rules::points::Points;

/// A place in [`Model::nodes`].
pub type NodeId = usize;

/// What is left of a level, from one moment on.
pub struct Model<'a> {
    pub crawl: &'a Crawl,
    pub contest_costs: ContestCosts<'a>,
    pub nodes: Vec<Node<'a>>,
    /// All that can be done, node by node.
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
    /// The nodes whose exits lead here.
    pub entrances: Vec<NodeId>,
    /// What clearing it gives.
    pub treasure: Option<&'a Treasure>,
    pub is_boss: bool,
    pub spikes: Points,
    /// At its shop, before the start.
    pub purchases_made: u32,
    /// The gazes that may fall on it.
    pub watchers: Vec<Line>,
    /// The enemies whose gazes it may block.
    pub shields_from: Vec<NodeId>,
    /// How many nodes lie between it and a gateway, whatever stands on them.
    pub hops_to_go: Option<u32>,
}

/// What a node is.
pub enum Kind<'a> {
    Floor,
    Stairs,
    Slope,
    LeverGate(Colour),
    GuardedGate {
        guards: Vec<NodeId>,
    },
    Door(Colour),
    Pickup(Timing),
    Enemy(Foe<'a>),
    /// An open band, a rival with a plan, or a riddle.
    Contest,
    Lever(Colour),
    Shop(&'a Shop),
    Gateway,
}

/// When a pickup that costs nothing to reach is taken, if its turn has not come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    AtOnce,
    /// A potion of this much health: when none is wasted, or to survive.
    WhenWounded(Points),
    /// A potion of this much mana: when none is wasted.
    WhenDrained(Points),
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
    /// The nodes that its gaze may fall on.
    pub watches: Vec<NodeId>,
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

/// Something that he may decide to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Deed {
    pub node: NodeId,
    pub act: Act,
}

/// What a deed does to its node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    /// Opens, takes, fights, pulls or leaves by it.
    Tackle,
    /// Fights it without a cast from afar, to save mana.
    WalkIn,
    Buy(u8),
    Swap,
}

impl<'a> Model<'a> {
    pub fn node_at(&self, pos: Pos) -> Option<NodeId> {
        let node = self.tiles[self.crawl.map().index(pos)?]?;
        Some(node as NodeId)
    }

    pub fn nodes_where(
        &self,
        test: impl Fn(&Node) -> bool + Clone,
    ) -> impl Iterator<Item = NodeId> + Clone {
        (0..self.nodes.len()).filter(move |&id| test(&self.nodes[id]))
    }

    pub fn deeds_of(&self, node: NodeId) -> &[Deed] {
        let first = self.deeds.partition_point(|deed| deed.node < node);
        let end = self.deeds.partition_point(|deed| deed.node <= node);
        &self.deeds[first..end]
    }

    /// All that can be found or bought.
    pub fn treasures(&self) -> impl Iterator<Item = &'a Treasure> {
        self.nodes.iter().flat_map(|node| {
            let wares = match node.kind {
                Kind::Shop(shop) => &shop.wares[..],
                _ => &[],
            };
            wares.iter().chain(node.treasure)
        })
    }

    /// Each spell that he holds or could come to hold.
    pub fn spells(&self) -> impl Iterator<Item = &'a Spell> {
        let found = self.treasures().filter_map(|treasure| match treasure {
            Treasure::Spell(spell) => Some(spell),
            _ => None,
        });
        let held = &self.crawl.hero().fighter.spell;
        found.chain(self.crawl.lying().values()).chain(held)
    }

    /// No finish can be better than this.
    pub fn most_health(&self) -> Points {
        let has_hearts = self
            .treasures()
            .any(|treasure| matches!(treasure, Treasure::Heart(_)));
        if has_hearts || self.crawl.map().allowance().overheal {
            Points::MAX
        } else {
            self.crawl.hero().fighter.health.full()
        }
    }

    /// The health that there is to spend on each enemy, which sets the scale of a small change.
    pub fn health_per_fight(&self) -> f64 {
        let health = self.crawl.hero().health() + self.treasures().map(healing).sum();
        let fights: usize = self.nodes.iter().map(|node| node.stages().len()).sum();
        health.approximate() / fights.max(4) as f64
    }
}

impl Deed {
    pub fn tackle(node: NodeId) -> Self {
        Self {
            node,
            act: Act::Tackle,
        }
    }
}

impl Stage<'_> {
    pub fn longest_gaze(stages: &[Self]) -> u32 {
        let gazes = stages.iter().filter_map(|stage| stage.enemy.traits.gaze);
        gazes.map(|gaze| gaze.range).max().unwrap_or(0)
    }
}

impl<'a> Node<'a> {
    pub fn foe(&self) -> Option<&Foe<'a>> {
        match &self.kind {
            Kind::Enemy(foe) => Some(foe),
            _ => None,
        }
    }

    /// Empty unless it is an enemy.
    pub fn stages(&self) -> &[Stage<'a>] {
        self.foe().map_or(&[], |foe| &foe.stages)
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
