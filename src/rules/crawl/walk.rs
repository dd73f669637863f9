//! What happens if the hero walks there. Play, routes, forecasts and the solver all ask here.

use super::{Colour, Crawl, Direction, EncounterId, Pos, Refusal, Tile, Way};
use crate::rules::points::Points;
use crate::rules::require;

/// What a walking move comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// A step that changes nothing on the map. Spikes and gazes may still take their `toll`.
    Pass(Way),
    /// A step onto a door, a chest, a key or an ally, which then is floor.
    Clear(Pos),
    /// The step that wins the level.
    Leave(Pos),
    /// These three are not steps, and he stays where he is unless he wins the fight.
    Fight(Pos),
    Challenge(Pos, EncounterId),
    Pull(Pos, Colour),
}

impl Crawl {
    /// What walking from `from` would do as things stand, wherever the hero really is.
    pub fn walk(&self, from: Pos, towards: Direction) -> Result<Walk, Refusal> {
        let way = self.map.way(from, towards)?;
        let onto = way.onto;
        match self.tile(onto) {
            Tile::Floor
            | Tile::Spawn
            | Tile::Sign(_)
            | Tile::Shop(_)
            | Tile::Spikes(_)
            | Tile::Stairs(_)
            | Tile::Slope(_)
            | Tile::Gate { open: true, .. } => Ok(Walk::Pass(way)),
            Tile::Gate {
                opener,
                open: false,
            } => Err(Refusal::GateIsShut(opener)),
            Tile::Door(colour) => {
                require(self.state.purse.keys[colour] > 0, Refusal::NeedsKey(colour))?;
                Ok(Walk::Clear(onto))
            }
            Tile::Pickup(_) | Tile::Friend(_) => Ok(Walk::Clear(onto)),
            Tile::Gateway => {
                require(self.living_bosses().next().is_none(), Refusal::BossLives)?;
                Ok(Walk::Leave(onto))
            }
            Tile::Enemy(_) => Ok(Walk::Fight(onto)),
            Tile::Challenger(encounter) => Ok(Walk::Challenge(onto, encounter)),
            Tile::Lever(colour) => {
                let is_in_its_gate = self.tile(from).is_gate_of(colour);
                require(!is_in_its_gate, Refusal::StandsInGate)?;
                Ok(Walk::Pull(onto, colour))
            }
            Tile::Wall | Tile::Water => unreachable!("`Map::way` refuses these"),
        }
    }

    /// The health that spikes and gazes take from a step that leaves him on `pos`.
    pub fn toll(&self, pos: Pos) -> Points {
        if self.map.is_flat() {
            return Points::ZERO;
        }
        let spikes = match self.map.tile(pos) {
            Tile::Spikes(damage) => damage,
            _ => Points::ZERO,
        };
        spikes + self.gaze_damage(pos)
    }

    /// Whether `pos` is floor under no gaze.
    pub fn is_quiet(&self, pos: Pos) -> bool {
        self.tile(pos).is_floor() && self.gazes_on(pos).next().is_none()
    }

    /// Whether a hero on `pos` would have room to rest: it is quiet, and so is a tile beside it.
    pub fn can_pace_on(&self, pos: Pos) -> bool {
        self.is_quiet(pos) && pos.neighbours().into_iter().any(|side| self.is_quiet(side))
    }

    pub fn can_pace(&self) -> bool {
        self.can_pace_on(self.at())
    }
}
