//! The nodes of a model, and the ways between them.

use std::collections::{BTreeSet, VecDeque};

use crate::players::exact::is_exact_at;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Colour, Crawl, Direction, Opener, Pos, Reward, Tile, Treasure};
use crate::rules::points::Points;
use crate::solver::budget::Budget;
use crate::solver::climb::model::{Foe, Kind, Model, Node, Stage, Timing};

/// Past this, too few routes could be tried for it to be worth the memory.
const MOST_NODES: usize = 20_000;

static KEY: Treasure = Treasure::Key {
    colour: Colour::Yellow,
    amount: 1,
};

impl<'a> Model<'a> {
    pub(super) fn add_nodes(&mut self, start: &'a Adventure, budget: &Budget) -> Option<()> {
        let crawl = self.crawl;
        let watched = self.watched_tiles(budget)?;
        let is_in_a_room = |pos: Pos| {
            matches!(crawl.tile(pos), Tile::Floor | Tile::Spawn | Tile::Sign(_))
                && !watched.contains(&pos)
                && !crawl.lying().contains_key(&pos)
        };
        for pos in crawl.map().places() {
            if self.node_at(pos).is_some() {
                continue;
            }
            let Some(node) = node_on(start, pos) else {
                continue;
            };
            let id = self.nodes.len();
            if id == MOST_NODES {
                return None;
            }
            self.nodes.push(node);
            let mut tiles = vec![pos];
            while let Some(tile) = tiles.pop() {
                if self.node_at(tile).is_some() {
                    continue;
                }
                self.tiles[crawl.map().index(tile)?] = Some(id as u32);
                if is_in_a_room(tile) {
                    let sides = tile.neighbours().into_iter();
                    tiles.extend(sides.filter(|&side| is_in_a_room(side)));
                }
            }
        }
        Some(())
    }

    /// Each tile that a gaze could fall on, with nothing but walls in its way.
    fn watched_tiles(&self, budget: &Budget) -> Option<BTreeSet<Pos>> {
        let map = self.crawl.map();
        let mut watched = BTreeSet::new();
        for &gazer in map.gazers() {
            let range = Stage::longest_gaze(&stages_on(self.crawl, gazer));
            for towards in Direction::ALL {
                let line = gazer.line(towards).take(range as usize);
                for (_, pos) in line.take_while(|&(_, pos)| map.tile(pos) != Tile::Wall) {
                    budget.charge_parts(4);
                    watched.insert(pos);
                }
            }
            if budget.is_spent() || watched.len() > MOST_NODES {
                return None;
            }
        }
        Some(watched)
    }

    pub(super) fn add_exits(&mut self) {
        let map = self.crawl.map();
        for pos in map.places() {
            let Some(from) = self.node_at(pos) else {
                continue;
            };
            if matches!(self.nodes[from].kind, Kind::Lever(_) | Kind::Gateway) {
                continue;
            }
            for towards in Direction::ALL {
                let way = map.way(pos, towards).ok();
                let Some(to) = way.and_then(|way| self.node_at(way.lands)) else {
                    continue;
                };
                let stands_in_its_gate = matches!(
                    (&self.nodes[from].kind, &self.nodes[to].kind),
                    (Kind::LeverGate(gate), Kind::Lever(lever)) if gate == lever
                );
                if to != from && !stands_in_its_gate {
                    self.nodes[from].exits.push(to);
                    self.nodes[to].entrances.push(from);
                }
            }
        }
        for node in &mut self.nodes {
            for neighbours in [&mut node.exits, &mut node.entrances] {
                neighbours.sort_unstable();
                neighbours.dedup();
            }
        }
    }

    /// Takes away the slopes after which no gateway can be reached.
    pub(super) fn close_dead_ends(&mut self) {
        for node in &mut self.nodes {
            if matches!(node.kind, Kind::Slope) && node.hops_to_go.is_none() {
                node.starts_open = false;
            }
        }
    }

    pub(super) fn count_hops(&mut self) {
        let gateways = self.nodes_where(|node| matches!(node.kind, Kind::Gateway));
        let mut queue: VecDeque<_> = gateways.map(|id| (id, 0)).collect();
        while let Some((id, hops)) = queue.pop_front() {
            let node = &mut self.nodes[id];
            if node.hops_to_go.is_none() {
                node.hops_to_go = Some(hops);
                queue.extend(node.entrances.iter().map(|&before| (before, hops + 1)));
            }
        }
    }
}

/// `None` for a tile that he never gets onto.
fn node_on(start: &Adventure, pos: Pos) -> Option<Node<'_>> {
    let crawl = start.crawl();
    let tile = crawl.tile(pos);
    let kind = match tile {
        Tile::Challenger(_) if is_exact_at(start, pos) => Kind::Contest,
        Tile::Wall | Tile::Water | Tile::Challenger(_) => return None,
        Tile::Floor | Tile::Spawn | Tile::Sign(_) | Tile::Spikes(_) => Kind::Floor,
        Tile::Stairs(_) => Kind::Stairs,
        Tile::Slope(_) => Kind::Slope,
        Tile::Gate { opener, .. } => match opener {
            Opener::Lever(colour) => Kind::LeverGate(colour),
            Opener::Guards(_) => Kind::GuardedGate { guards: Vec::new() },
        },
        Tile::Door(colour) => Kind::Door(colour),
        Tile::Pickup(_) | Tile::Friend(_) => Kind::Pickup(Timing::AtOnce),
        Tile::Enemy(_) => Kind::Enemy(Foe {
            stages: stages_on(crawl, pos),
            helpers: Vec::new(),
            stands: Vec::new(),
            gates: Vec::new(),
            watches: Vec::new(),
        }),
        Tile::Lever(colour) => Kind::Lever(colour),
        Tile::Shop(shop) => Kind::Shop(crawl.map().shop(shop)),
        Tile::Gateway => Kind::Gateway,
    };
    let spoils = crawl.map().spoils(pos);
    let treasure = match spoils.drops {
        _ if !tile.can_be_cleared() => None,
        Some(Reward::Key) => Some(&KEY),
        _ => crawl.treasure(pos),
    };
    Some(Node {
        pos,
        starts_open: tile.is_floor() || matches!(kind, Kind::Floor | Kind::Stairs | Kind::Slope),
        kind,
        exits: Vec::new(),
        entrances: Vec::new(),
        treasure,
        is_boss: spoils.boss && tile.can_be_cleared(),
        spikes: match tile {
            Tile::Spikes(damage) => damage,
            _ => Points::ZERO,
        },
        purchases_made: crawl.state().purchases.get(&pos).copied().unwrap_or(0),
        watchers: Vec::new(),
        shields_from: Vec::new(),
        hops_to_go: None,
    })
}

/// The fights that are left on `pos`.
fn stages_on(crawl: &Crawl, pos: Pos) -> Vec<Stage<'_>> {
    let Tile::Enemy(first) = crawl.tile(pos) else {
        return Vec::new();
    };
    let map = crawl.map();
    let kinds = std::iter::successors(Some(first), |&kind| map.enemy_kind(kind).becomes);
    let stage = |kind: u8| Stage {
        enemy: &map.enemy_kind(kind).enemy,
        likeness: kind.into(),
        gold: map.enemy_kind(kind).gold,
    };
    let mut stages: Vec<Stage> = kinds.map(stage).collect();
    if let Some(wounded) = crawl.wounded().get(&pos) {
        stages[0].enemy = wounded;
        stages[0].likeness = (pos.number() + 1) << u8::BITS;
    }
    stages
}
