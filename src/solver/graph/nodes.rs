//! A level as a graph: each stretch of open floor is one node, and so is each thing on it.
//!
//! It is built once for a search, which holds because play only ever turns a thing into floor.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Crawl, Direction, Pos, SpellStats, Tile, Treasure};
use crate::rules::points::Points;
use crate::solver::assumptions::Assumption;
use crate::solver::contests::Contests;

/// For one graph to stand for every state of a level.
pub const NEEDS: &[Assumption] = &[
    Assumption::OneFloor,
    Assumption::TilesOnlyTurnToFloor,
    Assumption::WalksCanBeReversed,
];

/// The things come first, in reading order, and then the stretches of floor.
pub type Node = usize;

/// In place of the node of a tile that has none.
const NO_NODE: u32 = u32::MAX;
/// A line this long is taken to be as long as the map, which spares measuring it.
const LONG_LINE: u32 = 16;
/// In nodes.
const HUGE: usize = 2_000;

/// A weapon that a chest or a creature holds.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct HeldWeapon {
    pub damage: Points,
    pub holder: Node,
}

/// What a search needs to know of a level, and that no move changes.
pub struct LevelGraph {
    width: usize,
    node_of_tile: Vec<u32>,
    /// A tile of each node.
    places: Vec<Pos>,
    /// What each thing is.
    things: Vec<Tile>,
    /// Node `n`'s neighbours are `links[first_link[n]..first_link[n + 1]]`.
    first_link: Vec<u32>,
    links: Vec<u32>,
    pub enemies: Vec<Node>,
    pub gateways: Vec<Node>,
    /// The best first.
    pub weapons: Vec<HeldWeapon>,
    /// Every spell that the hero could come to hold, the weakest first.
    pub spells: Vec<SpellStats>,
    /// Of any of those spells.
    pub longest_range: u32,
    /// For each enemy's node, the farthest that a spell could ever be cast at it from.
    pub longest_line: Vec<u32>,
    pub has_doors: bool,
    pub contests: Contests,
}

impl LevelGraph {
    pub fn new(adventure: &Adventure) -> Self {
        let crawl = adventure.crawl();
        let map = crawl.map();
        let mut graph = Self {
            width: map.width().into(),
            node_of_tile: vec![NO_NODE; map.area()],
            places: Vec::new(),
            things: Vec::new(),
            first_link: Vec::new(),
            links: Vec::new(),
            enemies: Vec::new(),
            gateways: Vec::new(),
            weapons: Vec::new(),
            spells: Vec::new(),
            longest_range: 0,
            longest_line: Vec::new(),
            has_doors: false,
            contests: Contests::default(),
        };
        for pos in map.places() {
            graph.add_any_thing(adventure, pos);
        }
        for pos in map.places() {
            graph.add_any_new_floor(crawl, pos);
        }
        graph.link();
        graph.list_gear(crawl);
        graph.measure_lines(map.width().max(map.height()).into());
        graph
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn is_huge(&self) -> bool {
        self.len() > HUGE
    }

    pub fn things(&self) -> Range<Node> {
        0..self.things.len()
    }

    pub fn place(&self, node: Node) -> Pos {
        self.places[node]
    }

    /// `None` for a wall, and off the map.
    pub fn node(&self, pos: Pos) -> Option<Node> {
        if usize::from(pos.column) >= self.width {
            return None;
        }
        let node = *self.node_of_tile.get(self.tile_index(pos))?;
        (node != NO_NODE).then_some(node as Node)
    }

    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> + '_ {
        let first = self.first_link[node] as usize;
        let end = self.first_link[node + 1] as usize;
        self.links[first..end].iter().map(|&next| next as Node)
    }

    /// The node of each tile along a line from a thing, up to a wall.
    pub fn line(
        &self,
        from: Node,
        towards: Direction,
        range: u32,
    ) -> impl Iterator<Item = Node> + '_ {
        self.place(from)
            .line(towards)
            .take(range as usize)
            .map_while(|(_, pos)| self.node(pos))
    }

    /// What stands on each node in this state. Cleared things and stretches of floor are `Floor`.
    pub fn tiles(&self, crawl: &Crawl) -> Vec<Tile> {
        let mut tiles = vec![Tile::Floor; self.len()];
        for node in self.things() {
            if !crawl.cleared().contains(self.place(node)) {
                tiles[node] = self.things[node];
            }
        }
        tiles
    }

    fn tile_index(&self, pos: Pos) -> usize {
        usize::from(pos.row) * self.width + usize::from(pos.column)
    }

    fn add_node(&mut self, pos: Pos) -> Node {
        let node = self.len();
        self.places.push(pos);
        self.assign(pos, node);
        node
    }

    fn assign(&mut self, pos: Pos, node: Node) {
        let index = self.tile_index(pos);
        self.node_of_tile[index] = node as u32;
    }

    fn add_any_thing(&mut self, adventure: &Adventure, pos: Pos) {
        let tile = adventure.crawl().tile(pos);
        if tile == Tile::Wall || tile.is_floor() {
            return;
        }
        let node = self.add_node(pos);
        self.things.push(tile);
        match tile {
            Tile::Enemy(_) => self.enemies.push(node),
            Tile::Gateway => self.gateways.push(node),
            Tile::Door(_) => self.has_doors = true,
            _ => {}
        }
        self.contests.note(adventure, pos);
    }

    /// Makes one node of all the floor that is joined to `start`.
    fn add_any_new_floor(&mut self, crawl: &Crawl, start: Pos) {
        if !self.is_new_floor(crawl, start) {
            return;
        }
        let node = self.add_node(start);
        let mut open = VecDeque::from([start]);
        while let Some(pos) = open.pop_front() {
            for next in pos.neighbours() {
                if self.is_new_floor(crawl, next) {
                    self.assign(next, node);
                    open.push_back(next);
                }
            }
        }
    }

    fn is_new_floor(&self, crawl: &Crawl, pos: Pos) -> bool {
        self.node(pos).is_none() && crawl.tile(pos).is_floor()
    }

    /// Stretches of floor never touch, so every link has a thing at one end.
    fn link(&mut self) {
        let mut pairs: Vec<(u32, u32)> = Vec::new();
        for thing in self.things() {
            let sides = self.place(thing).neighbours();
            for next in sides.into_iter().filter_map(|pos| self.node(pos)) {
                pairs.push((thing as u32, next as u32));
                if !self.things().contains(&next) {
                    pairs.push((next as u32, thing as u32));
                }
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        for node in 0..=self.len() as u32 {
            let first = pairs.partition_point(|&(from, _)| from < node);
            self.first_link.push(first as u32);
        }
        self.links = pairs.into_iter().map(|(_, to)| to).collect();
    }

    fn list_gear(&mut self, crawl: &Crawl) {
        for holder in self.things() {
            match crawl.treasure(self.place(holder)) {
                Some(Treasure::Weapon(weapon)) => self.weapons.push(HeldWeapon {
                    damage: weapon.damage,
                    holder,
                }),
                Some(Treasure::Spell(spell)) => self.spells.push(SpellStats::of(spell)),
                _ => {}
            }
        }
        for spell in crawl.lying().values().chain(&crawl.hero().fighter.spell) {
            self.spells.push(SpellStats::of(spell));
        }
        self.weapons.sort_unstable_by(|a, b| b.cmp(a));
        self.spells
            .sort_unstable_by_key(|spell| (spell.damage, Reverse(spell.cost), spell.range));
        self.spells.dedup();
        let ranges = self.spells.iter().map(|spell| spell.range);
        self.longest_range = ranges.max().unwrap_or(0);
    }

    fn measure_lines(&mut self, map_side: u32) {
        let range = self.longest_range.min(LONG_LINE);
        let mut longest_line = vec![0; self.things.len()];
        for &enemy in &self.enemies {
            let lengths = Direction::ALL.map(|towards| self.line(enemy, towards, range).count());
            let longest = lengths.into_iter().max().unwrap_or(0) as u32;
            longest_line[enemy] = if longest == LONG_LINE {
                map_side
            } else {
                longest
            };
        }
        self.longest_line = longest_line;
    }
}
