//! Making the model of a level.

use std::collections::{BTreeSet, VecDeque};

use super::model::{Act, Deed, Foe, Kind, Line, Model, Node, NodeId, Stage, Stand, Timing};
use crate::rules::crawl::{Colour, Crawl, Direction, Opener, Pos, Reward, Tile, Treasure};
use crate::rules::points::Points;
use crate::solver::budget::Budget;

/// Past this, too few orders could be tried for it to be worth the memory.
const MOST_NODES: usize = 20_000;
const LONGEST_CAST: u32 = 12;
/// A line is followed through no more things than this.
const MOST_BLOCKERS: usize = 4;
const MOST_HELPERS: usize = 32;
const PULLS_PER_LEVER: usize = 6;
const SWAPS_PER_SPELL: usize = 2;
const MOST_PURCHASES_OF_A_WARE: usize = 40;

static KEY: Treasure = Treasure::Key {
    colour: Colour::Yellow,
    amount: 1,
};

/// `None` if the level is too large, or has no way to win that the model knows of.
pub fn chart<'a>(crawl: &'a Crawl, budget: &Budget) -> Option<Model<'a>> {
    let area = crawl.map().area();
    budget.charge_parts(10 * area as u64);
    if budget.is_spent() {
        return None;
    }
    let mut model = Model {
        crawl,
        nodes: Vec::new(),
        deeds: Vec::new(),
        tiles: vec![None; area],
        start: 0,
    };
    model.add_nodes(budget)?;
    model.start = model.node_at(crawl.at())?;
    model.add_exits();
    model.add_gazes();
    model.add_guards();
    model.add_auras(budget)?;
    let stock = Stock::of(&model);
    model.add_stands(stock.longest_cast.min(LONGEST_CAST));
    model.time_pickups(&stock);
    model.add_deeds();
    model.count_hops();

    let mut bosses = crawl.living_bosses();
    let knows_every_boss = bosses.all(|boss| model.node_at(boss).is_some());
    let has_a_way_out = model.nodes[model.start].hops_to_go.is_some();
    (knows_every_boss && has_a_way_out).then_some(model)
}

/// The best gear that is still to be had, which decides what is worth leaving for later.
#[derive(Default)]
struct Stock {
    weapon: Points,
    armour: Points,
    has_spells: bool,
    /// Of the hero's own spell too.
    longest_cast: u32,
}

impl Stock {
    fn of(model: &Model) -> Self {
        let mut stock = Self::default();
        for node in &model.nodes {
            let wares = match node.kind {
                Kind::Shop(shop) => &shop.wares[..],
                _ => &[],
            };
            for treasure in wares.iter().chain(node.treasure) {
                match treasure {
                    Treasure::Weapon(weapon) => stock.weapon = stock.weapon.max(weapon.damage),
                    Treasure::Armour(armour) => stock.armour = stock.armour.max(*armour),
                    Treasure::Spell(spell) => {
                        stock.has_spells = true;
                        stock.longest_cast = stock.longest_cast.max(spell.cast_range);
                    }
                    _ => {}
                }
            }
        }
        let crawl = model.crawl;
        stock.has_spells |= !crawl.lying().is_empty();
        for spell in crawl.lying().values().chain(&crawl.hero().fighter.spell) {
            stock.longest_cast = stock.longest_cast.max(spell.cast_range);
        }
        stock
    }

    fn timing(&self, crawl: &Crawl, treasure: &Treasure) -> Timing {
        let hero = crawl.hero();
        let may_cast = self.has_spells || hero.fighter.spell.is_some();
        let is_worth_more_later = match treasure {
            Treasure::Health(amount) if !crawl.map().allowance().overheal => {
                return Timing::WhenNeeded(*amount);
            }
            Treasure::Mana(_) => may_cast && hero.mana_per_step.is_zero(),
            Treasure::Whetstone(_) => self.weapon > hero.melee(),
            Treasure::Plating(_) => self.armour > hero.fighter.armour,
            Treasure::Tome(_) | Treasure::Spell(_) => self.has_spells,
            _ => false,
        };
        if is_worth_more_later {
            Timing::InItsTurn
        } else {
            Timing::AtOnce
        }
    }
}

impl<'a> Model<'a> {
    fn add_nodes(&mut self, budget: &Budget) -> Option<()> {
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
            let Some(node) = node_on(crawl, pos) else {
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
            let range = longest_gaze(&stages_on(self.crawl, gazer));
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

    fn add_exits(&mut self) {
        let map = self.crawl.map();
        for pos in map.places() {
            let Some(from) = self.node_at(pos) else {
                continue;
            };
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
                }
            }
        }
        for node in &mut self.nodes {
            node.exits.sort_unstable();
            node.exits.dedup();
        }
    }

    /// The lines from `source` to each tile within `range` that it could come to see.
    fn lines(&self, source: Pos, towards: Direction, range: u32) -> Vec<(Pos, Line)> {
        let mut lines = Vec::new();
        let mut blockers = Vec::new();
        for (length, pos) in source.line(towards).take(range as usize) {
            let Some(end) = self.node_at(pos) else {
                if self.crawl.tile(pos).blocks_spells() {
                    break;
                }
                continue;
            };
            let line = Line {
                end,
                length,
                blockers: blockers.clone(),
            };
            lines.push((pos, line));
            if self.nodes[end].blocks_lines(self.crawl) {
                blockers.push(end);
            }
            if blockers.len() > MOST_BLOCKERS {
                break;
            }
        }
        lines
    }

    fn add_gazes(&mut self) {
        for gazer in 0..self.nodes.len() {
            let Node { pos, .. } = self.nodes[gazer];
            let foe = self.nodes[gazer].foe();
            let range = foe.map_or(0, |foe| longest_gaze(&foe.stages));
            for towards in Direction::ALL {
                for (_, line) in self.lines(pos, towards, range) {
                    for &node in line.blockers.iter().chain([&gazer]) {
                        self.nodes[node].shapes_gazes = true;
                    }
                    let watchers = &mut self.nodes[line.end].watchers;
                    watchers.push(Line { end: gazer, ..line });
                }
            }
        }
    }

    fn add_stands(&mut self, range: u32) {
        for enemy in 0..self.nodes.len() {
            if self.nodes[enemy].foe().is_none() {
                continue;
            }
            for away in Direction::ALL {
                for (pos, line) in self.lines(self.nodes[enemy].pos, away, range) {
                    let targets = &mut self.nodes[line.end].targets;
                    if targets.last() != Some(&enemy) {
                        targets.push(enemy);
                    }
                    let towards = away.opposite();
                    let stand = Stand {
                        pos,
                        towards,
                        gap: self.crawl.gap(pos, towards, line.length),
                        line,
                    };
                    if let Kind::Enemy(foe) = &mut self.nodes[enemy].kind {
                        foe.stands.push(stand);
                    }
                }
            }
        }
    }

    fn add_guards(&mut self) {
        let map = self.crawl.map();
        for gate in 0..self.nodes.len() {
            if !matches!(self.nodes[gate].kind, Kind::GuardedGate { .. }) {
                continue;
            }
            let posts = map.guards(self.nodes[gate].pos).iter();
            let guards: Vec<NodeId> = posts.filter_map(|&post| self.node_at(post)).collect();
            for &guard in &guards {
                if let Kind::Enemy(foe) = &mut self.nodes[guard].kind {
                    foe.gates.push(gate);
                }
            }
            self.nodes[gate].kind = Kind::GuardedGate { guards };
        }
    }

    fn add_auras(&mut self, budget: &Budget) -> Option<()> {
        for &source in self.crawl.map().aura_bearers() {
            let stages = stages_on(self.crawl, source);
            let auras = stages.iter().filter_map(|stage| stage.enemy.traits.aura);
            let Some(range) = auras.map(|aura| aura.range).max() else {
                continue;
            };
            let helper = self.node_at(source)?;
            for Node { pos, kind, .. } in &mut self.nodes {
                if let Kind::Enemy(foe) = kind
                    && pos.floor == source.floor
                    && (1..=range).contains(&pos.distance(source))
                    && foe.helpers.len() < MOST_HELPERS
                {
                    foe.helpers.push(helper);
                }
            }
            budget.charge_parts(self.nodes.len() as u64 / 4);
            if budget.is_spent() {
                return None;
            }
        }
        Some(())
    }

    fn time_pickups(&mut self, stock: &Stock) {
        for node in &mut self.nodes {
            let Kind::Pickup(timing) = &mut node.kind else {
                continue;
            };
            if node.shapes_gazes {
                *timing = Timing::InItsTurn;
            } else if let Some(treasure) = node.treasure {
                *timing = stock.timing(self.crawl, treasure);
            }
        }
    }

    fn add_deeds(&mut self) {
        for (id, node) in self.nodes.iter_mut().enumerate() {
            let first = self.deeds.len();
            let mut add = |act, times| {
                let deed = Deed { node: id, act };
                self.deeds.extend(std::iter::repeat_n(deed, times));
            };
            match &node.kind {
                Kind::Door(_) | Kind::Pickup(_) | Kind::Gateway => add(Act::Tackle, 1),
                Kind::Enemy(foe) => add(Act::Tackle, foe.stages.len()),
                Kind::Lever(_) => add(Act::Tackle, PULLS_PER_LEVER),
                Kind::Shop(shop) => {
                    let left = self.crawl.prices_left(node.pos).len();
                    for ware in 0..shop.wares.len() {
                        add(Act::Buy(ware as u8), left.min(MOST_PURCHASES_OF_A_WARE));
                    }
                }
                Kind::Floor
                | Kind::Stairs
                | Kind::Slope
                | Kind::LeverGate(_)
                | Kind::GuardedGate { .. } => {}
            }
            let holds_a_spell = matches!(node.treasure, Some(Treasure::Spell(_)));
            if holds_a_spell || self.crawl.lying().contains_key(&node.pos) {
                add(Act::Swap, SWAPS_PER_SPELL);
            }
            node.deeds = first..self.deeds.len();
        }
    }

    fn count_hops(&mut self) {
        let mut entrances = vec![Vec::new(); self.nodes.len()];
        let mut queue = VecDeque::new();
        for (id, node) in self.nodes.iter().enumerate() {
            match node.kind {
                Kind::Gateway => queue.push_back((id, 0)),
                Kind::Lever(_) => {}
                _ => {
                    for &exit in &node.exits {
                        entrances[exit].push(id);
                    }
                }
            }
        }
        while let Some((id, hops)) = queue.pop_front() {
            if self.nodes[id].hops_to_go.is_none() {
                self.nodes[id].hops_to_go = Some(hops);
                queue.extend(entrances[id].iter().map(|&before| (before, hops + 1)));
            }
        }
    }
}

/// `None` for a tile that he never gets onto.
fn node_on(crawl: &Crawl, pos: Pos) -> Option<Node<'_>> {
    let tile = crawl.tile(pos);
    let kind = match tile {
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
        deeds: 0..0,
        treasure,
        is_boss: spoils.boss && tile.can_be_cleared(),
        spikes: match tile {
            Tile::Spikes(damage) => damage,
            _ => Points::ZERO,
        },
        purchases_made: crawl.state().purchases.get(&pos).copied().unwrap_or(0),
        watchers: Vec::new(),
        shapes_gazes: false,
        targets: Vec::new(),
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

fn longest_gaze(stages: &[Stage]) -> u32 {
    let gazes = stages.iter().filter_map(|stage| stage.enemy.traits.gaze);
    gazes.map(|gaze| gaze.range).max().unwrap_or(0)
}
