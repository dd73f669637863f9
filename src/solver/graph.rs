//! A level as a graph: each stretch of open floor is one node, and so is each thing on it.

use crate::rules::adventure::{Adventure, EncounterKind};
use crate::rules::crawl::{Crawl, Direction, Pos, SpellStats, Tile, Treasure};
use crate::rules::points::Points;

pub type Node = usize;

const WALL: u32 = u32::MAX;
/// A line this long is taken to be as long as any spell's range, which spares measuring it.
const LONG_LINE: u32 = 16;

pub struct LevelGraph {
    width: usize,
    node_of_tile: Vec<u32>,
    /// A tile of each node. The things come first, in reading order, and then the stretches of floor.
    places: Vec<Pos>,
    /// What each thing is.
    pub things: Vec<Tile>,
    /// Node `n`'s neighbours are `links[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    links: Vec<u32>,
    pub enemies: Vec<Node>,
    pub gateways: Vec<Node>,
    /// The chests and creatures that hold a weapon, the best first.
    pub weapons: Vec<(Points, Node)>,
    /// For each enemy's node, the farthest that a spell could ever be cast at it from.
    pub longest_line: Vec<u32>,
    /// Every spell that the hero could come to hold.
    pub spells: Vec<SpellStats>,
    pub longest_range: u32,
    pub has_doors: bool,
    pub has_contests: bool,
    /// Whether there is a rival or a card table.
    pub has_long_games: bool,
}

impl LevelGraph {
    pub fn new(adventure: &Adventure) -> Self {
        let crawl = adventure.crawl();
        let map = crawl.map();
        let mut places: Vec<Pos> = map
            .places()
            .filter(|&pos| crawl.tile(pos) != Tile::Wall && !crawl.tile(pos).is_floor())
            .collect();
        let things: Vec<Tile> = places.iter().map(|&pos| crawl.tile(pos)).collect();
        let (spells, node_of_tile) = (
            spells_in_play(crawl, &places),
            number_tiles(crawl, &mut places),
        );
        let nodes_where = |wanted: fn(&Tile) -> bool| {
            (0..things.len())
                .filter(|&node| wanted(&things[node]))
                .collect()
        };
        let meetings = || {
            places[..things.len()]
                .iter()
                .filter_map(|&pos| Some(&adventure.encounter_at(pos)?.kind))
        };
        let mut graph = Self {
            width: map.width().into(),
            node_of_tile,
            starts: Vec::new(),
            links: Vec::new(),
            enemies: nodes_where(|tile| matches!(tile, Tile::Enemy(_))),
            gateways: nodes_where(|tile| *tile == Tile::Gateway),
            weapons: weapons_in_play(crawl, &places[..things.len()]),
            longest_line: vec![0; things.len()],
            longest_range: spells.iter().map(|spell| spell.range).max().unwrap_or(0),
            spells,
            has_doors: things.contains(&Tile::Door),
            has_contests: meetings().any(|kind| !matches!(kind, EncounterKind::Ally(_))),
            has_long_games: meetings()
                .any(|kind| matches!(kind, EncounterKind::Rival(_) | EncounterKind::Table(_))),
            things,
            places,
        };
        graph.link();
        for &enemy in &graph.enemies {
            let line = |towards| {
                graph
                    .line(enemy, towards, graph.longest_range.min(LONG_LINE))
                    .count() as u32
            };
            let longest = Direction::ALL.map(line).into_iter().max().unwrap_or(0);
            graph.longest_line[enemy] = if longest == LONG_LINE {
                map.width().max(map.height()).into()
            } else {
                longest
            };
        }
        graph
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn place(&self, node: Node) -> Pos {
        self.places[node]
    }

    /// `None` for a wall.
    pub fn node(&self, pos: Pos) -> Option<Node> {
        let index = (usize::from(pos.column) < self.width)
            .then(|| usize::from(pos.row) * self.width + usize::from(pos.column))?;
        self.node_of_tile
            .get(index)
            .filter(|&&node| node != WALL)
            .map(|&node| node as Node)
    }

    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> + '_ {
        self.links[self.starts[node] as usize..self.starts[node + 1] as usize]
            .iter()
            .map(|&node| node as Node)
    }

    /// The nodes along a line from a thing, up to a wall.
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
        let standing = |(&tile, &pos): (&Tile, &Pos)| {
            if crawl.cleared().contains(pos) {
                Tile::Floor
            } else {
                tile
            }
        };
        let mut tiles: Vec<Tile> = self.things.iter().zip(&self.places).map(standing).collect();
        tiles.resize(self.len(), Tile::Floor);
        tiles
    }

    fn link(&mut self) {
        let mut pairs: Vec<(u32, u32)> = Vec::new();
        for thing in 0..self.things.len() {
            for next in self
                .place(thing)
                .neighbours()
                .into_iter()
                .filter_map(|pos| self.node(pos))
            {
                pairs.push((thing as u32, next as u32));
                if next >= self.things.len() {
                    pairs.push((next as u32, thing as u32));
                }
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        self.starts = (0..=self.len() as u32)
            .map(|node| pairs.partition_point(|&(from, _)| from < node) as u32)
            .collect();
        self.links = pairs.into_iter().map(|(_, to)| to).collect();
    }
}

/// The node of each tile. `places` comes holding the things, and gains a tile of each stretch of floor.
fn number_tiles(crawl: &Crawl, places: &mut Vec<Pos>) -> Vec<u32> {
    let map = crawl.map();
    let mut nodes = vec![WALL; map.area()];
    for (node, index) in places.iter().filter_map(|&pos| map.index(pos)).enumerate() {
        nodes[index] = node as u32;
    }
    let mut open = std::collections::VecDeque::new();
    for (index, start) in map.places().enumerate() {
        if nodes[index] != WALL || !crawl.tile(start).is_floor() {
            continue;
        }
        nodes[index] = places.len() as u32;
        open.push_back(start);
        while let Some(pos) = open.pop_front() {
            for next in pos.neighbours() {
                if let Some(index) = map
                    .index(next)
                    .filter(|&index| nodes[index] == WALL && crawl.tile(next).is_floor())
                {
                    nodes[index] = places.len() as u32;
                    open.push_back(next);
                }
            }
        }
        places.push(start);
    }
    nodes
}

fn weapons_in_play(crawl: &Crawl, things: &[Pos]) -> Vec<(Points, Node)> {
    let weapon_on = |(node, &pos): (Node, &Pos)| match crawl.treasure(pos) {
        Some(Treasure::Weapon(weapon)) => Some((weapon.damage, node)),
        _ => None,
    };
    let mut weapons: Vec<_> = things.iter().enumerate().filter_map(weapon_on).collect();
    weapons.sort_unstable_by(|a, b| b.cmp(a));
    weapons
}

fn spells_in_play(crawl: &Crawl, things: &[Pos]) -> Vec<SpellStats> {
    let unopened = things.iter().filter_map(|&pos| match crawl.treasure(pos) {
        Some(Treasure::Spell(spell)) => Some(spell),
        _ => None,
    });
    let mut spells: Vec<SpellStats> = unopened
        .chain(crawl.lying().values())
        .chain(&crawl.hero().fighter.spell)
        .map(SpellStats::of)
        .collect();
    spells.sort_unstable_by_key(|spell| (spell.damage, std::cmp::Reverse(spell.cost), spell.range));
    spells.dedup();
    spells
}
