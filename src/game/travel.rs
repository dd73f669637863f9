//! Walking for the player. It never starts a fight, and opens no chest or door on the way.

use super::map_view::MapView;
use super::playthrough::Game;
use crate::narration::places::whereabouts;
use crate::narration::{Tone, look};
use crate::rules::RuleSet;
use crate::rules::crawl::{Command, Direction, Forecast, Pos, Reward, Tile, Trip};

/// A walk that the player leaves to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// For an enemy, that is to the best tile to fight it from, with a rest.
    To(Pos),
    /// To the nearest place that borders on the unseen.
    Explore,
}

impl Errand {
    /// By the way that costs least health. `None` if no way is open.
    pub fn plan(self, view: MapView) -> Option<Trip> {
        match self {
            Self::To(goal) => trip_to(view, goal),
            Self::Explore => trip_to_the_unseen(view),
        }
    }

    /// Walks `trip`, which is its plan, or else says what is in the way.
    pub fn run(self, game: &mut Game, trip: Option<Trip>) {
        let Some(trip) = trip else {
            let why = match (self, game.map_view()) {
                (_, None) => return,
                (Self::To(goal), Some(view)) => why_not_travel(view, goal),
                (Self::Explore, Some(view)) => why_not_explore(view),
            };
            return game.say(Tone::Notice.says(why));
        };
        for command in trip.moves {
            if !game.request(command.into()) {
                return;
            }
        }
    }
}

/// What takes on the creature on `goal` in the cheapest way, if travel has nowhere left to bring him.
pub fn opening_move(view: MapView, goal: Pos) -> Option<Command> {
    let crawl = view.adventure.crawl();
    let is_a_creature = matches!(crawl.tile(goal), Tile::Enemy(_) | Tile::Challenger(_));
    if !is_a_creature || !trip_to(view, goal)?.moves.is_empty() {
        return None;
    }
    let here = crawl.at();
    let is_in_line = |towards: &Direction| {
        let mut line = here.line(*towards).take(here.distance(goal) as usize);
        line.any(|(_, pos)| pos == goal)
    };
    let towards = Direction::ALL.into_iter().find(is_in_line)?;
    let is_best_cast_at = view
        .forecast(goal)
        .is_some_and(|forecast| forecast.best_stands().contains(&here));
    Some(if is_best_cast_at || here.distance(goal) > 1 {
        Command::Cast(Some(towards))
    } else {
        Command::Step(towards)
    })
}

fn trip_to(view: MapView, goal: Pos) -> Option<Trip> {
    let crawl = view.adventure.crawl();
    if crawl.ending().is_some() || !view.knows(goal) {
        return None;
    }
    if let Some(forecast) = view.forecast(goal) {
        return Some(crawl.trip_with_a_rest(&route_to_a_fight(view, goal, &forecast)?));
    }
    let route = match crawl.tile(goal) {
        Tile::Wall | Tile::Water => None,
        Tile::Challenger(_) => route_to_a_side(view, goal),
        _ => crawl.route_into(|pos| view.knows(pos), view.end_of_travel_to(goal)),
    };
    Some(crawl.trip(&route?))
}

fn route_to_a_fight(view: MapView, enemy: Pos, forecast: &Forecast) -> Option<Vec<Direction>> {
    if forecast.best_stands().is_empty()
        && let Some(route) = route_to_a_side(view, enemy)
    {
        return Some(route);
    }
    let (_, stands) = forecast.unhurried().cast.as_ref()?;
    let crawl = view.adventure.crawl();
    crawl.route(|pos| view.knows(pos), |pos| stands.contains(&pos))
}

fn route_to_a_side(view: MapView, creature: Pos) -> Option<Vec<Direction>> {
    let crawl = view.adventure.crawl();
    let sides: Vec<Pos> = crawl.sides_of(creature).collect();
    crawl.route(|pos| view.knows(pos), |pos| sides.contains(&pos))
}

/// At the same toll he would rather pick nothing up, and rather stay on this floor.
fn trip_to_the_unseen(view: MapView) -> Option<Trip> {
    let crawl = view.adventure.crawl();
    let ever_bolder: [fn(Tile) -> bool; 3] = [is_ground, is_ground_or_a_key, can_be_explored];
    let mut best: Option<Trip> = None;
    for is_passable in ever_bolder {
        let route = crawl.cheapest_route_through(
            |pos| view.knows(pos) && is_passable(crawl.tile(pos)),
            |pos| borders_on_the_unseen(view, pos),
        );
        let Some(route) = route else {
            continue;
        };
        let trip = crawl.trip(&route);
        if trip.toll.is_zero() {
            return Some(trip);
        }
        if best.as_ref().is_none_or(|best| trip.toll < best.toll) {
            best = Some(trip);
        }
    }
    best
}

/// Not a slope, since there may be no way back up.
fn is_ground(tile: Tile) -> bool {
    tile.is_floor() || matches!(tile, Tile::Spikes(_))
}

/// A key can only help, so it is picked up on the way.
fn is_ground_or_a_key(tile: Tile) -> bool {
    is_ground(tile) || tile == Tile::Pickup(Reward::Key)
}

fn can_be_explored(tile: Tile) -> bool {
    is_ground_or_a_key(tile) || matches!(tile, Tile::Stairs(_))
}

/// The far end of stairs may itself be unseen.
fn borders_on_the_unseen(view: MapView, pos: Pos) -> bool {
    let map = view.adventure.crawl().map();
    let is_unseen = |pos: Pos| map.index(pos).is_some() && !view.knows(pos);
    is_unseen(pos) || pos.neighbours().into_iter().any(is_unseen)
}

fn why_not_travel(view: MapView, goal: Pos) -> String {
    let is_passed =
        |tile: Tile| is_ground(tile) || matches!(tile, Tile::Stairs(_) | Tile::Slope(_));
    let obstacle = first_obstacle(view, |pos| pos == goal, is_passed);
    match obstacle.filter(|&pos| pos != goal) {
        Some(pos) => format!(
            "There is no open way there. First comes: {}.",
            named(view, pos)
        ),
        None => "There is no open way there.".into(),
    }
}

fn why_not_explore(view: MapView) -> String {
    if !view.adventure.level().fog {
        return "There is no fog here: the whole map is in view.".into();
    }
    match first_obstacle(
        view,
        |pos| borders_on_the_unseen(view, pos),
        can_be_explored,
    ) {
        Some(pos) => format!(
            "Something is in the way of the unseen: {}.",
            named(view, pos)
        ),
        None => "You have seen all that can be walked to.".into(),
    }
}

/// The first tile that is not passed, on the shortest known way to one that is `wanted`.
fn first_obstacle(
    view: MapView,
    wanted: impl Fn(Pos) -> bool,
    is_passed: fn(Tile) -> bool,
) -> Option<Pos> {
    let crawl = view.adventure.crawl();
    let may_be_crossed = |pos: Pos| match crawl.tile(pos) {
        Tile::Lever(_) => false,
        Tile::Gateway => wanted(pos),
        _ => true,
    };
    let route = crawl.route_through(|pos| view.knows(pos) && may_be_crossed(pos), &wanted)?;
    let mut pos = crawl.at();
    for towards in route {
        pos = crawl.map().landing(pos.step(towards));
        if !is_passed(crawl.tile(pos)) {
            return Some(pos);
        }
    }
    None
}

/// `Python, 2 right`.
fn named(view: MapView, pos: Pos) -> String {
    let place = whereabouts(view.adventure.crawl().at(), pos);
    format!("{}, {place}", look::name(view.adventure, pos))
}
