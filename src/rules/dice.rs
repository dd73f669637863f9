//! The seeded generator. Ranges and shuffles are built here on `next_u32`, because `rand`'s own may
//! change between releases, and every replay depends on these.

use rand::Rng;
use rand_pcg::Pcg32;

use super::fingerprint::Fingerprint;

/// PCG's own default.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// A source of rolls that a seed decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// The dice that gave this `state`.
    pub fn resume(state: u64) -> Self {
        Self(Pcg32::from_state(state, STREAM))
    }

    /// All that decides the rolls to come.
    pub fn state(&self) -> u64 {
        self.0.state()
    }

    /// Dice that depend on all of `parts`, and on nothing that has been rolled elsewhere.
    pub fn mixed(parts: impl IntoIterator<Item = u64>) -> Self {
        Self::new(Fingerprint::EMPTY.numbers(parts).value())
    }

    /// A seed for other dice.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    /// A number from 0 up to `bound`, exclusive. The bias is at most `bound` in 2^64.
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.seed()) * u128::from(bound)) >> 64) as u64
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    /// From `low` to `high`, inclusive.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(u64::from(high - low) + 1) as u32
    }

    pub fn roll(&mut self, sides: u32) -> u32 {
        self.between(1, sides)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.roll(100) <= chance
    }

    pub fn pick<I: Iterator + Clone>(&mut self, mut choices: I) -> Option<I::Item> {
        let count = choices.clone().count();
        choices.nth(self.index(count))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_output_is_pinned() {
        let mut dice = Dice::new(42);
        let rolls: Vec<u32> = (0..8).map(|_| dice.roll(20)).collect();
        let mut order = [0, 1, 2, 3, 4, 5];
        dice.shuffle(&mut order);
        let told = format!("{rolls:?} {order:?} {}", Dice::mixed([1, 2, 3]).seed());
        assert_eq!(
            told,
            "[16, 9, 20, 16, 10, 15, 1, 18] [3, 5, 2, 1, 0, 4] 6007093718133799395"
        );
    }

    #[test]
    fn every_face_comes_up_about_as_often() {
        let mut dice = Dice::new(1);
        let mut counts = [0; 6];
        for _ in 0..60_000 {
            counts[dice.roll(6) as usize - 1] += 1;
        }
        assert!(
            counts.iter().all(|count| (9_700..10_300).contains(count)),
            "{counts:?}"
        );
    }
}
