//! Two players who do not think ahead. A level that they lose has a real choice in it.

use super::budget::Budget;
use super::errands::{Deed, Errand, Outlook};
use super::paths::{Leg, Paths};
use super::solution::Solution;
use super::walker::Walker;
use crate::players::exact::is_exact_at;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Outcome, Pos, Price, Tile, TileSet};
use crate::rules::points::Points;

/// Walks the shortest way to each boss and then the gateway, into whatever stands there.
pub fn rush(adventure: &Adventure, budget: &Budget) -> Option<Solution> {
    let mut walker = Walker::new(adventure, budget);
    while walker.crawl().outcome() == Outcome::Playing {
        budget.charge_parts(walker.crawl().map().area() as u64);
        let route = shortest_way_on(walker.crawl())?;
        walk_until_stopped(&mut walker, route)?;
    }
    walker.finish()
}

fn shortest_way_on(crawl: &Crawl) -> Option<Vec<Leg>> {
    let boss_lives = crawl.living_bosses().next().is_some();
    let is_passable = |pos: Pos| match crawl.tile(pos) {
        Tile::Lever(_) => false,
        Tile::Gate { open, .. } => open,
        Tile::Door(_) => !is_locked(crawl, pos),
        Tile::Gateway => !boss_lives,
        _ => true,
    };
    let is_goal = |pos: Pos| {
        if boss_lives {
            crawl.map().spoils(pos).boss && !crawl.tile(pos).is_floor()
        } else {
            crawl.tile(pos) == Tile::Gateway
        }
    };
    let step = |from, towards| {
        let way = crawl.map().way(from, towards).ok()?;
        is_passable(way.onto).then_some(way.lands)
    };
    Paths::spread(crawl, [crawl.at()], step, is_goal).way_to(is_goal)
}

fn is_locked(crawl: &Crawl, pos: Pos) -> bool {
    matches!(crawl.tile(pos), Tile::Door(colour) if crawl.purse().keys[colour] == 0)
}

/// Follows `route` until the keys run out or a step leaves him elsewhere. `None` if a step is refused.
fn walk_until_stopped(walker: &mut Walker, route: Vec<Leg>) -> Option<()> {
    for Leg { from, towards } in route {
        let to = from.step(towards);
        if is_locked(walker.crawl(), to) {
            break;
        }
        walker.play(Command::Step(towards))?;
        if walker.crawl().at() != to {
            break;
        }
    }
    Some(())
}

/// Leaves if he can, opens everything in reach, and otherwise takes the cheapest fight, rested and from its best tile.
///
/// He buys the first ware that he can use, pulls each lever once, and never swaps a spell.
pub fn cheapest_fight_wins(adventure: &Adventure, budget: &Budget) -> bool {
    let mut state = adventure.clone();
    let mut pulled = TileSet::default();
    while state.crawl().outcome() == Outcome::Playing && !budget.is_spent() {
        let is_a_gift = |errand: &Errand| errand.is_free && errand.fight.is_none();
        let mut errands = Outlook::until(&state, budget, is_a_gift).errands;
        errands.retain(|errand| errand.deed != Deed::Swap && !pulled.contains(errand.target));
        errands.sort_by_cached_key(|errand| Ease::of(errand, &state, budget));
        let run = |errand: Errand| Some((errand.run(&state, budget)?, errand));
        let Some((after, errand)) = errands.into_iter().find_map(run) else {
            return false;
        };
        if errand.deed == Deed::Pull {
            pulled.insert(errand.target);
        }
        state = after;
    }
    state.crawl().outcome() == Outcome::Won
}

/// The order in which the cheapest-fight player does things.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Ease {
    Leave,
    OnOpenGround(Deed),
    /// A fight, or anything past a toll or a slope. Walking in comes before a cast at the same price.
    AtAPrice(Points, bool, Deed),
    /// One with dice, which has no price.
    Contest,
    Hopeless(Price),
}

impl Ease {
    fn of(errand: &Errand, state: &Adventure, budget: &Budget) -> Self {
        let Price::Health(price) = errand.price else {
            return Self::Hopeless(errand.price);
        };
        let is_on_open_ground = price.is_zero() && !errand.is_one_way && errand.fight.is_none();
        match errand.deed {
            Deed::Leave => Self::Leave,
            Deed::Challenge if is_exact_at(state, errand.target) => {
                let after = errand.run(state, budget);
                match after.filter(|after| after.encounter_at(errand.target).is_none()) {
                    Some(won) => {
                        let price = state.crawl().hero().health() - won.crawl().hero().health();
                        Self::AtAPrice(price, errand.is_one_way, errand.deed)
                    }
                    None => Self::Hopeless(Price::Endless),
                }
            }
            Deed::Challenge => Self::Contest,
            deed if is_on_open_ground => Self::OnOpenGround(deed),
            deed => Self::AtAPrice(price, errand.is_one_way, deed),
        }
    }
}
