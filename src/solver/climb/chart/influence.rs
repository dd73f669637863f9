//! What acts at a distance: gazes, spells, guards and auras.

use crate::rules::crawl::{Direction, Pos};
use crate::solver::budget::Budget;
use crate::solver::climb::model::{Kind, Line, Model, Node, NodeId, Stage, Stand};

const LONGEST_CAST: u32 = 12;
/// A line is followed through no more things than this.
const MOST_BLOCKERS: usize = 4;
const MOST_HELPERS: usize = 32;

impl Model<'_> {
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

    pub(super) fn add_gazes(&mut self) {
        for gazer in 0..self.nodes.len() {
            let foe = self.nodes[gazer].foe();
            let range = foe.map_or(0, |foe| Stage::longest_gaze(&foe.stages));
            for towards in Direction::ALL {
                for (_, line) in self.lines(self.nodes[gazer].pos, towards, range) {
                    if let Some(&blocker) = line.blockers.last() {
                        self.nodes[blocker].shields_from.push(gazer);
                    }
                    if let Kind::Enemy(foe) = &mut self.nodes[gazer].kind {
                        foe.watches.push(line.end);
                    }
                    let watchers = &mut self.nodes[line.end].watchers;
                    watchers.push(Line { end: gazer, ..line });
                }
            }
        }
    }

    pub(super) fn add_stands(&mut self) {
        let longest = self.spells().map(|spell| spell.cast_range).max();
        let range = longest.unwrap_or(0).min(LONGEST_CAST);
        for enemy in 0..self.nodes.len() {
            if self.nodes[enemy].foe().is_none() {
                continue;
            }
            for away in Direction::ALL {
                for (pos, line) in self.lines(self.nodes[enemy].pos, away, range) {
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

    pub(super) fn add_guards(&mut self) {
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

    pub(super) fn add_auras(&mut self, budget: &Budget) -> Option<()> {
        for &source in self.crawl.map().aura_bearers() {
            let helper = self.node_at(source)?;
            let stages = self.nodes[helper].stages();
            let auras = stages.iter().filter_map(|stage| stage.enemy.traits.aura);
            let Some(range) = auras.map(|aura| aura.range).max() else {
                continue;
            };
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
}
