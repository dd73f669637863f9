//! Turning a list of places to deal with into the moves that do it.

use super::budget::Budget;
use super::errands::{Deed, Errand, Outlook};
use super::solution::Solution;
use crate::content::moves::Word;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Outcome, Pos, Tile};

/// Something to do, by the cheapest way there is at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// An enemy, a door, a chest, a lever or the gateway.
    At(Pos),
    /// A ware of the only shop, counted from 0.
    Buy(u8),
}

/// The win that `stops` make, for a hero who opens every chest as soon as that is free.
pub fn follow_itinerary(start: &Adventure, stops: &[Stop]) -> Option<Solution> {
    let budget = Budget::new(u64::MAX);
    let mut now = start.clone();
    let mut moves = Vec::new();
    let mut stops = stops.iter();
    while now.crawl().outcome() == Outcome::Playing {
        let errands = Outlook::of(&now, &budget).errands;
        let is_a_free_chest = |errand: &&Errand| {
            errand.is_free && matches!(now.crawl().tile(errand.target), Tile::Pickup(_))
        };
        let errand = match errands.iter().find(is_a_free_chest) {
            Some(chest) => chest,
            None => cheapest_for(*stops.next()?, &errands)?,
        };
        moves.extend(errand.commands(now.crawl()).into_iter().map(Word::Crawl));
        now = errand.run(&now, &budget)?;
    }
    Solution::from_moves(start, moves)
}

fn cheapest_for(stop: Stop, errands: &[Errand]) -> Option<&Errand> {
    let suits = |errand: &&Errand| match stop {
        Stop::At(pos) => errand.target == pos && errand.deed != Deed::Swap,
        Stop::Buy(ware) => errand.deed == Deed::Buy(ware),
    };
    let rank = |errand: &&Errand| (errand.price, errand.is_one_way, errand.deed);
    errands.iter().filter(suits).min_by_key(rank)
}
