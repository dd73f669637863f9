//! A walk as the moves that make it, with what they would cost.

use super::{Command, Crawl, Direction, Event, Pos, Tile};
use crate::rules::RuleSet;
use crate::rules::points::Points;

/// Moves that take the hero somewhere, and start no fight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trip {
    pub moves: Vec<Command>,
    /// What spikes and gazes take on the way.
    pub toll: Points,
    /// Whether that kills him. The moves then end with the step that does.
    pub is_lethal: bool,
}

impl Crawl {
    /// Follows `route` on a copy.
    pub fn trip(&self, route: &[Direction]) -> Trip {
        let mut trip = Trip {
            moves: route.iter().copied().map(Command::Step).collect(),
            ..Trip::default()
        };
        if self.map.is_flat() {
            return trip;
        }
        let mut copy = self.clone();
        for (taken, &towards) in (1..).zip(route) {
            for event in copy.play(Command::Step(towards)).unwrap_or_default() {
                match event {
                    Event::Spiked { damage, .. } | Event::Gazed { damage, .. } => {
                        trip.toll += damage;
                    }
                    Event::Spawned { .. } | Event::OutOfLives { .. } => trip.is_lethal = true,
                    _ => {}
                }
            }
            if trip.is_lethal {
                trip.moves.truncate(taken);
                break;
            }
        }
        trip
    }

    /// As `trip`, with a rest on the last tile that has room for one, unless the walk fills his mana.
    pub fn trip_with_a_rest(&self, route: &[Direction]) -> Trip {
        let mut trip = self.trip(route);
        if trip.is_lethal || self.hero().steps_to_full_mana() <= route.len() as u64 {
            return trip;
        }
        let mut tiles = vec![self.at()];
        for (taken, &towards) in route.iter().enumerate() {
            tiles.push(self.map.landing(tiles[taken].step(towards)));
        }
        if let Some(taken) = tiles.iter().rposition(|&pos| self.can_pace_on(pos)) {
            trip.moves.insert(taken, Command::Rest);
        }
        trip
    }

    /// The tiles from which a walking move starts on the creature on `pos`: a slope bars some.
    pub fn sides_of(&self, pos: Pos) -> impl Iterator<Item = Pos> + '_ {
        Direction::ALL.into_iter().filter_map(move |away| {
            let side = pos.step(away);
            let can_stand = !matches!(self.map.tile(side), Tile::Wall | Tile::Water);
            (can_stand && self.map.way(side, away.opposite()).is_ok()).then_some(side)
        })
    }
}
