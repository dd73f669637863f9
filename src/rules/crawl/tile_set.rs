//! Sets of places.

use super::Pos;
use crate::rules::{Impossible, require};

/// A block is a square of this many tiles a side.
const SIDE: u16 = 8;

/// A set of places, as one bit each in sorted blocks: its size follows what is in it, not the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileSet(Vec<(Pos, u64)>);

impl TileSet {
    /// The set that gave these `blocks`.
    pub fn resume(blocks: Vec<(Pos, u64)>) -> Result<Self, Impossible> {
        let is_sorted = blocks.is_sorted_by(|(earlier, _), (later, _)| earlier < later);
        require(is_sorted, Impossible::Contradiction)?;
        for &(block, bits) in &blocks {
            require(bits != 0, Impossible::Number)?;
            require(
                block.row.max(block.column) <= u16::MAX / SIDE,
                Impossible::Place,
            )?;
        }
        Ok(Self(blocks))
    }

    /// Each block's place among the blocks, and a bit for each of its tiles in reading order.
    pub fn blocks(&self) -> &[(Pos, u64)] {
        &self.0
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.find(block_of(pos)).is_ok_and(|found| {
            let (_, bits) = self.0[found];
            bits & bit_of(pos) != 0
        })
    }

    pub fn insert(&mut self, pos: Pos) {
        match self.find(block_of(pos)) {
            Ok(found) => {
                let (_, bits) = &mut self.0[found];
                *bits |= bit_of(pos);
            }
            Err(gap) => self.0.insert(gap, (block_of(pos), bit_of(pos))),
        }
    }

    pub fn len(&self) -> usize {
        self.0
            .iter()
            .map(|(_, bits)| bits.count_ones() as usize)
            .sum()
    }

    /// Every place in the set, a block at a time.
    pub fn places(&self) -> impl Iterator<Item = Pos> + '_ {
        self.0.iter().flat_map(|&(block, bits)| {
            let set = (0..SIDE * SIDE).filter(move |bit| bits >> bit & 1 == 1);
            set.map(move |bit| Pos {
                floor: block.floor,
                row: block.row * SIDE + bit / SIDE,
                column: block.column * SIDE + bit % SIDE,
            })
        })
    }

    fn find(&self, block: Pos) -> Result<usize, usize> {
        self.0.binary_search_by_key(&block, |&(block, _)| block)
    }
}

fn block_of(pos: Pos) -> Pos {
    Pos {
        floor: pos.floor,
        row: pos.row / SIDE,
        column: pos.column / SIDE,
    }
}

fn bit_of(pos: Pos) -> u64 {
    1 << (pos.row % SIDE * SIDE + pos.column % SIDE)
}
