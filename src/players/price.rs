//! What an encounter holds in store, for its tag and its panel on the map.

use super::auto::towards_closing;
use super::simulation::rough_odds;
use super::{exact, memo};
use crate::rules::adventure::{Adventure, Command, Contest};
use crate::rules::crawl::Pos;
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

/// How an encounter would go for the hero as he is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    /// How often the built-in player wins, where there are dice.
    Tenths(u32),
    Exact(ExactPrice),
}

/// What the best line of an exact encounter comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExactPrice {
    /// The health that winning costs. `None` if no win was found.
    pub health: Option<Points>,
    /// The health that he gets up with, if that line lets him fall while his allies win.
    pub gets_up_with: Option<Points>,
    /// How many items that line uses.
    pub items: usize,
    /// Whether it is proven that he can do no better.
    pub is_certain: bool,
}

/// It is too slow to be asked between a key and its frame. `None` unless there is a challenger on `pos`.
pub fn odds(adventure: &Adventure, pos: Pos) -> Option<Odds> {
    if exact::is_exact_at(adventure, pos) {
        exact_price(adventure, pos).map(Odds::Exact)
    } else {
        rough_odds(adventure, adventure.encounter_at(pos)?).map(Odds::Tenths)
    }
}

fn exact_price(adventure: &Adventure, pos: Pos) -> Option<ExactPrice> {
    let mut met = adventure.if_challenging(pos)?;
    let mut is_certain = true;
    while met.contest()?.ending().is_none() {
        is_certain &= memo::ways(&met).is_none_or(|ways| ways.is_unbeaten());
        for command in towards_closing(&met) {
            if command != Command::Settle {
                met.play(&command).ok()?;
            }
        }
    }
    let finished = met.contest()?;
    let left = met.as_left_by(finished);
    let is_won = finished.ending() == Some(Ending::Won(Player::One));
    let has_fallen =
        matches!(finished, Contest::Battle(battle) if !battle.field().fighters[0].is_alive());
    Some(ExactPrice {
        health: is_won.then(|| adventure.crawl().hero().health() - left.crawl().hero().health()),
        gets_up_with: (is_won && has_fallen).then(|| left.crawl().hero().health()),
        items: adventure.company().items.len() - left.company().items.len(),
        is_certain,
    })
}
