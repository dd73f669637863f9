//! Every route on the chart that no other is plainly better than.

use super::stakes::{Choice, Trial, Walker};
use crate::generator::chart::Deed;
use crate::generator::tiles::Tiles;
use crate::rules::points::Points;
use crate::solver::Stop;

/// The search of one trial stops here.
const MOST_LEGS: usize = 6_000;

/// What the routes of one trial come to.
pub struct Routes {
    /// The one that finishes with the most health.
    pub best: Win,
    pub wins: Vec<Outline>,
    /// What no route gets to.
    pub untouched: Tiles,
}

/// How long and how close one win is.
#[derive(Clone, Copy)]
pub struct Outline {
    pub decisions: u32,
    /// The least health on the way.
    pub low: Points,
}

/// A route to the gateway.
#[derive(Clone)]
pub struct Win {
    pub stops: Vec<Stop>,
    /// The least health on the way.
    pub low: Points,
}

/// One decision, and all that led to it.
#[derive(Clone, Copy)]
struct Leg {
    walker: Walker,
    low: Points,
    decisions: u32,
    /// The place of the leg before, and what was done there.
    came: Option<(usize, Stop)>,
    /// The place of the leg that came to the same fork before this one.
    rival: Option<usize>,
    is_outdone: bool,
}

impl Walker {
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.health >= other.health
            && self.purchases <= other.purchases
            && self.kit.covers(other.kit)
    }
}

impl Choice<'_> {
    fn stop(&self) -> Stop {
        match self.way.deed {
            Deed::Buy => Stop::Buy(self.ware),
            _ => Stop::At(self.way.target.pos()),
        }
    }
}

impl Trial<'_> {
    /// `None` if none wins.
    pub fn routes(&mut self) -> Option<Routes> {
        let chart = &self.draft.chart;
        let walker = self.start();
        let mut legs = vec![Leg {
            walker,
            low: walker.health,
            decisions: 0,
            came: None,
            rival: None,
            is_outdone: false,
        }];
        let mut latest_at = vec![None; chart.forks.len()];
        let mut untouched = chart.things - chart.first.finds;
        let mut wins = Vec::new();
        let mut choices = Vec::new();
        for place in 0..MOST_LEGS {
            let Some(&leg) = legs.get(place) else { break };
            if leg.is_outdone {
                continue;
            }
            self.list_choices(&leg.walker, &mut choices);
            for choice in &choices {
                untouched = untouched - choice.way.target.into() - choice.way.to.finds;
                let next = Leg {
                    walker: self.after(leg.walker, choice),
                    low: leg.low.min(leg.walker.health - choice.cost),
                    decisions: leg.decisions + u32::from(!choice.is_free()),
                    came: Some((place, choice.stop())),
                    ..leg
                };
                match choice.way.deed {
                    Deed::Leave => wins.push(next),
                    _ => self.work += add_unless_outdone(next, &mut legs, &mut latest_at),
                }
            }
        }
        let best = wins.iter().max_by_key(|win| (win.walker.health, win.low))?;
        let outline = |&Leg { decisions, low, .. }: &Leg| Outline { decisions, low };
        Some(Routes {
            best: retrace(best, &legs),
            wins: wins.iter().map(outline).collect(),
            untouched,
        })
    }
}

/// Gives how many legs it was compared with.
fn add_unless_outdone(new: Leg, legs: &mut Vec<Leg>, latest_at: &mut [Option<usize>]) -> u64 {
    let latest = &mut latest_at[new.walker.fork];
    let mut compared = 0;
    let mut next = *latest;
    while let Some(place) = next {
        let old = &mut legs[place];
        compared += 1;
        if old.walker.is_as_good_as(&new.walker) {
            return compared;
        }
        old.is_outdone |= new.decisions <= old.decisions && new.walker.is_as_good_as(&old.walker);
        next = old.rival;
    }
    let rival = latest.replace(legs.len());
    legs.push(Leg { rival, ..new });
    compared
}

fn retrace(last: &Leg, legs: &[Leg]) -> Win {
    let back = std::iter::successors(last.came, |&(place, _)| legs[place].came);
    let mut stops: Vec<Stop> = back.map(|(_, stop)| stop).collect();
    stops.reverse();
    let low = last.low;
    Win { stops, low }
}
