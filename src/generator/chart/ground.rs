//! A layout as sets of tiles, and how it looks once part of it has been dealt with.

use crate::content::floors::{Floors, Mark, Species};
use crate::generator::layout::Layout;
use crate::generator::tiles::{Spot, Tiles};
use crate::rules::crawl::{Colour, Direction, Traits};

/// One stage of one enemy.
#[derive(Clone, Copy)]
pub struct Actor {
    pub at: Spot,
    /// `None` if the search chooses it. It then has no gaze, aura or later stage.
    pub species: Option<Species>,
    pub is_last_stage: bool,
    pub keeps_the_gateway: bool,
    traits: Traits,
}

impl Actor {
    /// Whether the search may have him change places with another.
    pub fn is_movable(&self) -> bool {
        self.species.is_none() && !self.keeps_the_gateway
    }
}

/// What play has changed, but for the hero's own numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// A bit for each [`Actor`].
    pub felled: u32,
    pub at: Spot,
    pub is_pulled: bool,
    pub cleared: Tiles,
}

/// What never changes.
pub struct Ground {
    /// The stages of one enemy are in order.
    pub actors: Vec<Actor>,
    pub chests: Tiles,
    pub levers: Tiles,
    pub shops: Tiles,
    pub water: Tiles,
    pub spikes: Tiles,
    pub gateway: Tiles,
    /// In the order of `Direction::ALL`.
    pub slopes: [Tiles; 4],
    open: Tiles,
    enemies: Tiles,
    /// Of each colour, the keys and the doors.
    locks: [(Tiles, Tiles); 4],
    /// Those that are shut before the lever is pulled, and after.
    gates: [Tiles; 2],
    guarded_gates: Tiles,
    guards: Tiles,
    bosses: Tiles,
}

/// The ground in one position.
pub struct View {
    pub passable: Tiles,
    /// What a spell or a gaze crosses.
    pub clear: Tiles,
    pub enemies: Tiles,
    /// Those that he has a key for.
    pub doors: Tiles,
    pub gazed: Tiles,
    pub may_leave: bool,
}

impl Ground {
    pub fn of(layout: &Layout, floors: &Floors) -> Self {
        let cast_that = |is_wanted: &dyn Fn(Species) -> bool| {
            let wanted = layout.cast.iter().filter(|(_, it)| is_wanted(*it));
            wanted.map(|&(spot, _)| spot).collect()
        };
        Self {
            actors: actors_of(layout, floors),
            chests: layout.all_that(|it| matches!(it, Mark::Treasure | Mark::Gold | Mark::Key(_))),
            levers: layout.all(Mark::Lever),
            shops: layout.all(Mark::Shop),
            water: layout.all(Mark::Water),
            spikes: layout.all(Mark::Spikes),
            gateway: layout.all(Mark::Gateway),
            slopes: Direction::ALL.map(|towards| layout.all(Mark::Slope(towards))),
            open: layout.all_that(|_| true),
            enemies: layout.enemies(),
            locks: Colour::ALL.map(|it| (layout.all(Mark::Key(it)), layout.all(Mark::Door(it)))),
            gates: [false, true].map(|open| layout.all(Mark::Gate { open })),
            guarded_gates: layout.all(Mark::GuardedGate),
            guards: cast_that(&|species| layout.guards == Some(species)),
            bosses: cast_that(&|species| floors.creatures[species].kind.spoils.boss),
        }
    }

    /// Everything that can be cleared.
    pub fn things(&self) -> Tiles {
        let with_doors = |things, &(_, doors): &(Tiles, Tiles)| things | doors;
        self.locks
            .iter()
            .fold(self.chests | self.enemies, with_doors)
    }

    pub fn view(&self, position: &Position) -> View {
        let cleared = position.cleared;
        let enemies = self.enemies - cleared;
        let mut solid = enemies | self.levers | self.gates[usize::from(position.is_pulled)];
        if !(self.guards - cleared).is_empty() {
            solid |= self.guarded_gates;
        }
        let mut unlockable = Tiles::NONE;
        for &(keys, doors) in self.locks.iter().filter(|(_, doors)| !doors.is_empty()) {
            solid |= doors - cleared;
            if (keys & cleared).count() > (doors & cleared).count() {
                unlockable |= doors - cleared;
            }
        }
        let clear = self.open - solid;
        View {
            passable: clear - self.water - self.gateway - (self.chests - cleared),
            clear,
            enemies,
            doors: unlockable,
            gazed: self.gazed(position, clear),
            may_leave: (self.bosses - cleared).is_empty(),
        }
    }

    /// The enemies that stand in `position`, each with its place among the actors.
    pub fn standing(&self, position: &Position) -> impl Iterator<Item = (usize, &Actor)> {
        let felled = position.felled;
        let is_felled = move |place: usize| felled >> place & 1 == 1;
        let has_come = move |place: usize| {
            place == 0 || self.actors[place - 1].is_last_stage || is_felled(place - 1)
        };
        let actors = self.actors.iter().enumerate();
        actors.filter(move |&(place, _)| !is_felled(place) && has_come(place))
    }

    /// A bit for each actor whose aura reaches `spot`.
    pub fn auras_on(&self, spot: Spot, position: &Position) -> u32 {
        let reaches = |actor: &Actor| {
            let distance = || actor.at.pos().distance(spot.pos());
            actor.at != spot && actor.traits.aura.is_some_and(|it| distance() <= it.range)
        };
        let bearers = self.standing(position).filter(|(_, actor)| reaches(actor));
        bearers.map(|(place, _)| 1 << place).sum()
    }

    fn gazed(&self, position: &Position, clear: Tiles) -> Tiles {
        let mut gazed = Tiles::NONE;
        for (_, actor) in self.standing(position) {
            let Some(gaze) = actor.traits.gaze else {
                continue;
            };
            for towards in Direction::ALL {
                let mut ray = Tiles::from(actor.at);
                for _ in 0..gaze.range {
                    gazed |= ray.shifted(towards);
                    ray = ray.shifted(towards) & clear;
                }
            }
        }
        gazed
    }
}

fn actors_of(layout: &Layout, floors: &Floors) -> Vec<Actor> {
    let before_the_gateway = layout.all(Mark::Landing).beside();
    let unknown = |at| Actor {
        keeps_the_gateway: before_the_gateway.has(at),
        at,
        species: None,
        is_last_stage: true,
        traits: Traits::default(),
    };
    let mut actors: Vec<Actor> = layout.all(Mark::Enemy).spots().map(unknown).collect();
    for &(at, first) in &layout.cast {
        let stages = std::iter::successors(Some(first), |&it| floors.creatures[it].becomes);
        actors.extend(stages.map(|species| Actor {
            at,
            species: Some(species),
            keeps_the_gateway: before_the_gateway.has(at) || layout.guards == Some(first),
            is_last_stage: floors.creatures[species].becomes.is_none(),
            traits: floors.creatures[species].kind.enemy.traits,
        }));
    }
    actors
}
