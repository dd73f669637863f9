//! A level's floors and what is on them. It never changes, and every state shares it.

use std::collections::BTreeMap;

use super::{
    Direction, EnemyKind, Legend, LootTable, Opener, Pos, Purse, Refusal, Reward, Shop, Spoils,
    Stairs, Tile, Treasure,
};
use crate::rules::Text;
use crate::rules::fingerprint::Fingerprint;

/// One floor of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    pub name: Option<Text>,
    pub width: u16,
    /// The rows one after another, each `width` long.
    pub glyphs: Vec<u8>,
}

impl Floor {
    pub fn height(&self) -> u16 {
        (self.glyphs.len() / usize::from(self.width)) as u16
    }
}

/// What a level gives any hero who enters it, whatever he brings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    pub purse: Purse,
    /// Whether a health potion can take him past his full health.
    pub overheal: bool,
}

/// Where a walking move leads, if nothing that can change is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// The tile that is walked into.
    pub onto: Pos,
    /// Where a step onto it leaves him: the same, but for stairs.
    pub lands: Pos,
}

/// The tiles of a level as it begins, with its loot.
#[derive(Debug, PartialEq)]
pub struct Map {
    floors: Vec<Floor>,
    legend: Legend,
    loot: LootTable,
    allowance: Allowance,
    /// For each floor, the index of its first tile; and last, how many tiles there are.
    first_indices: Vec<usize>,
    landmarks: Landmarks,
}

/// Places that the rules would otherwise have to search the map for, each list in reading order.
#[derive(Debug, Default, PartialEq)]
struct Landmarks {
    spawns: Vec<Pos>,
    bosses: Vec<Pos>,
    /// In the order of dealing.
    dealt_to: Vec<Pos>,
    /// The enemies that have a gaze at any stage, and those that have an aura.
    gazers: Vec<Pos>,
    aura_bearers: Vec<Pos>,
    longest_gaze: u32,
    has_spikes_or_slopes: bool,
    gates: Vec<Pos>,
    /// By floor and kind of gate.
    guards: BTreeMap<(u8, u8), Vec<Pos>>,
    /// From each end of a staircase to the other.
    stairs: BTreeMap<Pos, Pos>,
}

impl Map {
    /// There must be a floor, and at most 256.
    pub fn new(floors: Vec<Floor>, legend: Legend, loot: LootTable, allowance: Allowance) -> Self {
        let mut first_indices = vec![0];
        for floor in &floors {
            first_indices.push(first_indices[first_indices.len() - 1] + floor.glyphs.len());
        }
        let mut map = Self {
            floors,
            legend,
            loot,
            allowance,
            first_indices,
            landmarks: Landmarks::default(),
        };
        map.landmarks = Landmarks::of(&map);
        map
    }

    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    pub fn floor(&self, floor: u8) -> &Floor {
        &self.floors[usize::from(floor)]
    }

    /// That of the widest floor.
    pub fn width(&self) -> u16 {
        self.floors
            .iter()
            .map(|floor| floor.width)
            .max()
            .unwrap_or(0)
    }

    /// That of the tallest floor.
    pub fn height(&self) -> u16 {
        self.floors.iter().map(Floor::height).max().unwrap_or(0)
    }

    /// How many tiles it has, on all floors.
    pub fn area(&self) -> usize {
        self.first_indices[self.floors.len()]
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        let floors: Vec<_> = (0..self.floors.len())
            .map(|floor| self.places_on(floor as u8))
            .collect();
        floors.into_iter().flatten()
    }

    pub fn places_on(&self, floor: u8) -> impl Iterator<Item = Pos> + use<> {
        let width = self.floor(floor).width;
        let rows = 0..self.floor(floor).height();
        rows.flat_map(move |row| (0..width).map(move |column| Pos { floor, row, column }))
    }

    /// Where `pos` is in a list with an entry for each tile. `None` off the map.
    #[inline]
    pub fn index(&self, pos: Pos) -> Option<usize> {
        let (_, within) = self.locate(pos)?;
        Some(self.first_indices[usize::from(pos.floor)] + within)
    }

    pub fn glyph(&self, pos: Pos) -> char {
        self.locate(pos)
            .map_or('#', |(floor, within)| floor.glyphs[within].into())
    }

    /// What the level starts with on `pos`. Off the map is wall.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.locate(pos).map_or(Tile::Wall, |(floor, within)| {
            self.legend.tile(floor.glyphs[within])
        })
    }

    /// The part of a walking move that play cannot change: edges, walls, water, slopes and stairs.
    /// Play, routes, the loader's warnings and the solver all come here.
    pub fn way(&self, from: Pos, towards: Direction) -> Result<Way, Refusal> {
        let onto = from.step(towards);
        let uphill = Tile::Slope(towards.opposite());
        match self.tile(onto) {
            Tile::Wall if self.index(onto).is_none() => Err(Refusal::Edge),
            Tile::Wall => Err(Refusal::Wall),
            Tile::Water => Err(Refusal::Water),
            tile if tile == uphill || self.tile(from) == uphill => Err(Refusal::Uphill),
            Tile::Stairs(_) => Ok(Way {
                onto,
                lands: self.landing(onto),
            }),
            _ => Ok(Way { onto, lands: onto }),
        }
    }

    /// `None` where there are no stairs, or they have no partner.
    pub fn other_end(&self, stairs: Pos) -> Option<Pos> {
        self.landmarks.stairs.get(&stairs).copied()
    }

    /// Where a step onto `onto` leaves him.
    pub fn landing(&self, onto: Pos) -> Pos {
        self.other_end(onto).unwrap_or(onto)
    }

    /// Whether every walk is free, stays on its floor, and can be walked back.
    pub fn is_flat(&self) -> bool {
        let landmarks = &self.landmarks;
        !landmarks.has_spikes_or_slopes
            && landmarks.gazers.is_empty()
            && landmarks.stairs.is_empty()
    }

    /// An enemy is a boss by its first stage, and drops what its last one does.
    pub fn spoils(&self, pos: Pos) -> Spoils {
        match self.tile(pos) {
            Tile::Pickup(reward) => Spoils {
                boss: false,
                drops: Some(reward),
            },
            Tile::Enemy(kind) => Spoils {
                boss: self.enemy_kind(kind).spoils.boss,
                drops: self
                    .legend
                    .stages(kind)
                    .last()
                    .and_then(|last| last.spoils.drops),
            },
            Tile::Friend(id) | Tile::Challenger(id) => self.legend.encounters[usize::from(id.0)],
            _ => Spoils::default(),
        }
    }

    /// What clearing `pos` gives.
    pub fn reward(&self, pos: Pos) -> Option<Reward> {
        self.spoils(pos).drops
    }

    pub fn enemy_kind(&self, kind: u8) -> &EnemyKind {
        &self.legend.enemy_kinds[usize::from(kind)]
    }

    pub fn treasure(&self, kind: u8) -> &Treasure {
        &self.legend.treasures[usize::from(kind)]
    }

    pub fn sign(&self, kind: u8) -> &Text {
        &self.legend.signs[usize::from(kind)]
    }

    pub fn shop(&self, kind: u8) -> &Shop {
        &self.legend.shops[usize::from(kind)]
    }

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn loot(&self) -> &LootTable {
        &self.loot
    }

    pub fn allowance(&self) -> Allowance {
        self.allowance
    }

    pub fn spawns(&self) -> &[Pos] {
        &self.landmarks.spawns
    }

    pub fn bosses(&self) -> &[Pos] {
        &self.landmarks.bosses
    }

    /// The enemies that have a gaze at any of their stages.
    pub fn gazers(&self) -> &[Pos] {
        &self.landmarks.gazers
    }

    pub fn longest_gaze(&self) -> u32 {
        self.landmarks.longest_gaze
    }

    /// The enemies that have an aura at any of their stages.
    pub fn aura_bearers(&self) -> &[Pos] {
        &self.landmarks.aura_bearers
    }

    pub fn gates(&self) -> &[Pos] {
        &self.landmarks.gates
    }

    /// The tiles that must all be cleared for the gate on `gate` to open. Empty for any other tile.
    pub fn guards(&self, gate: Pos) -> &[Pos] {
        let Tile::Gate {
            opener: Opener::Guards(kind),
            ..
        } = self.tile(gate)
        else {
            return &[];
        };
        self.landmarks
            .guards
            .get(&(gate.floor, kind))
            .map_or(&[], Vec::as_slice)
    }

    /// How many deals from the loot table the level takes.
    pub fn deals(&self) -> usize {
        self.landmarks.dealt_to.len()
    }

    /// Which of them goes to `pos`.
    pub(super) fn deal_for(&self, pos: Pos) -> Option<usize> {
        let dealt_to = &self.landmarks.dealt_to;
        dealt_to
            .binary_search_by_key(&self.dealing_order(pos), |&other| self.dealing_order(other))
            .ok()
    }

    /// Tells levels apart by their maps, for seeding encounters.
    pub fn fingerprint(&self) -> u64 {
        let floors = self.floors.iter();
        floors
            .fold(Fingerprint::EMPTY, |print, floor| {
                print.bytes(&floor.glyphs)
            })
            .value()
    }

    /// The chests in reading order, and then the creatures, so that adding a creature changes no chest.
    fn dealing_order(&self, pos: Pos) -> (bool, Pos) {
        (!matches!(self.tile(pos), Tile::Pickup(_)), pos)
    }

    /// The floor of `pos`, and its place among that floor's glyphs.
    #[inline(always)]
    fn locate(&self, pos: Pos) -> Option<(&Floor, usize)> {
        let floor = self.floors.get(usize::from(pos.floor))?;
        let within = usize::from(pos.row) * usize::from(floor.width) + usize::from(pos.column);
        (pos.column < floor.width && within < floor.glyphs.len()).then_some((floor, within))
    }
}

impl Landmarks {
    fn of(map: &Map) -> Self {
        let mut landmarks = Self::default();
        let mut going_on: Vec<Vec<Pos>> = vec![Vec::new(); map.floors.len()];
        let mut coming_in = going_on.clone();
        for pos in map.places() {
            match map.tile(pos) {
                Tile::Wall | Tile::Floor => continue,
                Tile::Spikes(_) | Tile::Slope(_) => landmarks.has_spikes_or_slopes = true,
                Tile::Spawn => landmarks.spawns.push(pos),
                Tile::Gate { .. } => landmarks.gates.push(pos),
                Tile::Stairs(Stairs::ToNextFloor) => going_on[usize::from(pos.floor)].push(pos),
                Tile::Stairs(Stairs::ToFloorBefore) => coming_in[usize::from(pos.floor)].push(pos),
                Tile::Enemy(kind) => landmarks.add_enemy(map, pos, kind),
                _ => {}
            }
            let spoils = map.spoils(pos);
            if spoils.boss {
                landmarks.bosses.push(pos);
            }
            if spoils.drops == Some(Reward::Deal) {
                landmarks.dealt_to.push(pos);
            }
        }
        landmarks
            .dealt_to
            .sort_by_key(|&pos| map.dealing_order(pos));
        // The nth `>` of a floor and the nth `<` of the next are one staircase.
        for (above, below) in going_on.iter().zip(&coming_in[1..]) {
            for (&top, &bottom) in above.iter().zip(below) {
                landmarks.stairs.extend([(top, bottom), (bottom, top)]);
            }
        }
        landmarks
    }

    fn add_enemy(&mut self, map: &Map, pos: Pos, kind: u8) {
        let traits = || map.legend.stages(kind).map(|stage| stage.enemy.traits);
        if let Some(range) = traits().filter_map(|traits| Some(traits.gaze?.range)).max() {
            self.gazers.push(pos);
            self.longest_gaze = self.longest_gaze.max(range);
        }
        if traits().any(|traits| traits.aura.is_some()) {
            self.aura_bearers.push(pos);
        }
        for (gate_kind, glyphs) in (0..).zip(&map.legend.guards) {
            if glyphs.contains(&(map.glyph(pos) as u8)) {
                self.guards
                    .entry((pos.floor, gate_kind))
                    .or_default()
                    .push(pos);
            }
        }
    }
}
