//! The positions in which there is something to decide, and where each decision leads.

use std::collections::BTreeMap;

use super::ground::{Actor, Ground, Position, View};
use super::sweep::{Effort, Reach};
use crate::content::floors::Floors;
use crate::generator::layout::Layout;
use crate::generator::tiles::{Spot, Tiles};
use crate::rules::crawl::{Direction, Gap};

/// All the ways to play one layout.
pub struct Chart {
    /// For each, its ways in the order of their targets.
    pub forks: Vec<Vec<Way>>,
    pub bouts: Vec<Bout>,
    pub actors: Vec<Actor>,
    pub first: Arrival,
    /// Everything that can be cleared.
    pub things: Tiles,
    /// The fewest decisions that lead to the gateway, if every fight is won.
    pub straight_way: u32,
}

/// Coming to a fork, and opening the chests that are free on the way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Arrival {
    pub fork: usize,
    pub finds: Tiles,
}

/// One way to deal with one thing.
#[derive(Clone, Copy)]
pub struct Way {
    pub target: Spot,
    pub deed: Deed,
    pub effort: Effort,
    pub to: Arrival,
}

/// In the order in which the cheapest-fight player does them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Leave,
    Take,
    Unlock,
    Buy,
    Pull,
    /// A place among the bouts.
    Fight(u16),
}

/// All that the price of a fight depends on, besides numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bout {
    pub actor: usize,
    /// A bit for each actor whose aura is on it.
    pub auras: u32,
    pub gap: Gap,
}

impl Chart {
    /// For a hero whose spell has `range`. `None` if the layout has no way out, or too many forks.
    pub fn of(layout: &Layout, floors: &Floors, range: u32) -> Option<Self> {
        let mut surveyor = Surveyor {
            ground: Ground::of(layout, floors),
            range,
            positions: Vec::new(),
            places: BTreeMap::new(),
            bouts: Vec::new(),
            decisions: 0,
        };
        let first = surveyor.arrive(Position {
            at: layout.start(),
            ..Position::default()
        });
        let mut forks = Vec::new();
        let mut straight_way = None;
        while let Some(&(position, decisions)) = surveyor.positions.get(forks.len()) {
            if surveyor.positions.len() > floors.tuning.effort.forks {
                return None;
            }
            surveyor.decisions = decisions + 1;
            let ways = surveyor.ways_from(position);
            if ways.iter().any(|way| way.deed == Deed::Leave) {
                straight_way.get_or_insert(decisions);
            }
            forks.push(ways);
        }
        Some(Self {
            straight_way: straight_way?,
            things: surveyor.ground.things(),
            actors: surveyor.ground.actors,
            bouts: surveyor.bouts,
            forks,
            first,
        })
    }
}

/// Finds the forks, the nearest first.
struct Surveyor {
    ground: Ground,
    range: u32,
    /// Each with the fewest decisions that lead to it.
    positions: Vec<(Position, u32)>,
    places: BTreeMap<Position, usize>,
    bouts: Vec<Bout>,
    /// That lead to the forks now being found.
    decisions: u32,
}

/// A way, before it is known where it leads.
#[derive(Clone, Copy)]
struct Approach {
    target: Spot,
    deed: Deed,
    effort: Effort,
    /// Where he is afterwards.
    stand: Spot,
}

impl Reach {
    fn approach(self, deed: Deed, target: Spot, stand: Spot) -> Approach {
        Approach {
            target,
            deed,
            effort: self.effort,
            stand,
        }
    }
}

impl Surveyor {
    /// Opens the free chests, and forgets where in a quiet room he stands.
    fn arrive(&mut self, mut position: Position) -> Arrival {
        let ground = &self.ground;
        let view = ground.view(&position);
        let before = position.cleared;
        let free_chests = ground.chests - before - view.gazed;
        let quiet = ground.quiet(&view) | free_chests;
        let mut area = ground.spread(position.at, quiet);
        // From rough ground he may have two rooms to choose from, and a chest draws him into one.
        if !quiet.has(position.at)
            && let Some(chest) = (area & free_chests).first()
        {
            position.at = chest;
            area = ground.spread(chest, quiet);
        }
        if quiet.has(position.at) {
            position.cleared |= area & free_chests;
            position.at = area.first().unwrap_or(position.at);
        }
        let fork = *self.places.entry(position).or_insert_with(|| {
            self.positions.push((position, self.decisions));
            self.positions.len() - 1
        });
        let finds = position.cleared - before;
        Arrival { fork, finds }
    }

    fn ways_from(&mut self, position: Position) -> Vec<Way> {
        let view = self.ground.view(&position);
        let mut approaches = Vec::new();
        for reach in self.ground.reaches(position.at, &view) {
            self.add_steps(&mut approaches, &position, &view, reach);
            self.add_casts(&mut approaches, &position, &view, reach);
        }
        let is_a_free_exit = |it: &Approach| it.deed == Deed::Leave && it.effort.stings == 0;
        if approaches.iter().any(is_a_free_exit) {
            approaches.retain(is_a_free_exit);
        }
        // Of two ways to do the same, the first found takes the less effort. Walking in comes before casts.
        let gap = |deed| match deed {
            Deed::Fight(bout) => Some(self.bouts[usize::from(bout)].gap),
            _ => None,
        };
        approaches.sort_by_key(|it| (it.target, gap(it.deed)));
        approaches.dedup_by_key(|it| (it.target, it.deed));
        let follow = |approach| self.follow(approach, position);
        approaches.into_iter().map(follow).collect()
    }

    fn add_steps(
        &mut self,
        approaches: &mut Vec<Approach>,
        position: &Position,
        view: &View,
        reach: Reach,
    ) {
        let ground = &self.ground;
        let near = ground.steps(reach.tiles);
        let side_of = |spot| (Tiles::from(spot).beside() & reach.tiles).first();
        let chests = ground.chests - position.cleared;
        for (deed, tiles) in [(Deed::Take, chests), (Deed::Unlock, view.doors)] {
            for spot in (near & tiles).spots() {
                let mut approach = reach.approach(deed, spot, spot);
                approach.effort = ground.after_a_step(reach.effort, spot, view);
                approaches.push(approach);
            }
        }
        for lever in (near & ground.levers).spots() {
            let stand = side_of(lever).unwrap_or(position.at);
            approaches.push(reach.approach(Deed::Pull, lever, stand));
        }
        for shop in (reach.tiles & ground.shops).spots() {
            approaches.push(reach.approach(Deed::Buy, shop, shop));
        }
        if view.may_leave {
            for gateway in (near & ground.gateway).spots() {
                approaches.push(reach.approach(Deed::Leave, gateway, gateway));
            }
        }
        for enemy in (near & view.enemies).spots() {
            let (actor, deed) = self.fight(enemy, 0.into(), position);
            let stand = match side_of(enemy) {
                Some(side) if !actor.is_last_stage => side,
                _ => enemy,
            };
            approaches.push(reach.approach(deed, enemy, stand));
        }
    }

    fn add_casts(
        &mut self,
        approaches: &mut Vec<Approach>,
        position: &Position,
        view: &View,
        reach: Reach,
    ) {
        for towards in Direction::ALL {
            let mut ray = reach.tiles;
            for distance in 1..=self.range {
                for target in (ray.shifted(towards) & view.enemies).spots() {
                    let (stand, gap) = self.line_back(target, towards.opposite(), distance);
                    let (_, deed) = self.fight(target, gap, position);
                    approaches.push(reach.approach(deed, target, stand));
                }
                ray = ray.shifted(towards) & view.clear;
                if ray.is_empty() {
                    break;
                }
            }
        }
    }

    /// Where a cast at `target` is made from, and how the fight begins.
    fn line_back(&self, target: Spot, back: Direction, distance: u32) -> (Spot, Gap) {
        let mut tile = Tiles::from(target);
        let mut shore = 0;
        for from_the_hero in (0..distance).rev() {
            tile = tile.shifted(back);
            if tile.meets(self.ground.water) {
                shore = shore.max(from_the_hero + 1);
            }
        }
        (tile.first().unwrap_or(target), Gap { distance, shore })
    }

    fn fight(&mut self, at: Spot, gap: Gap, position: &Position) -> (Actor, Deed) {
        let found = self.ground.standing(position).find(|(_, it)| it.at == at);
        let (place, &actor) = found.expect("an enemy stands there");
        let bout = Bout {
            actor: place,
            auras: self.ground.auras_on(at, position),
            gap,
        };
        let known = self.bouts.iter().position(|&known| known == bout);
        let number = known.unwrap_or_else(|| {
            self.bouts.push(bout);
            self.bouts.len() - 1
        });
        (actor, Deed::Fight(number as u16))
    }

    fn follow(&mut self, approach: Approach, mut position: Position) -> Way {
        let target = Tiles::from(approach.target);
        position.at = approach.stand;
        match approach.deed {
            Deed::Take | Deed::Unlock => position.cleared |= target,
            Deed::Pull => position.is_pulled = !position.is_pulled,
            Deed::Fight(bout) => {
                let actor = self.bouts[usize::from(bout)].actor;
                position.felled |= 1 << actor;
                if self.ground.actors[actor].is_last_stage {
                    position.cleared |= target;
                }
            }
            Deed::Leave | Deed::Buy => {}
        }
        let mut to = match approach.deed {
            Deed::Leave => Arrival::default(),
            _ => self.arrive(position),
        };
        to.finds |= target & self.ground.chests;
        Way {
            target: approach.target,
            deed: approach.deed,
            effort: approach.effort,
            to,
        }
    }
}
