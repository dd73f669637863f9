//! Walking for the player. It never starts a fight, and opens no chest or door on the way.

use super::map_view::MapView;
use super::playthrough::Game;
use super::request::Request;
use crate::narration::crawl::bearing;
use crate::narration::{Tone, look};
use crate::rules::RuleSet;
use crate::rules::crawl::{Command, Direction, Pos, Reward, Tile};

/// Walks to `goal`. For an enemy that is the best tile to fight it from, with a rest on arrival.
pub fn travel(game: &mut Game, goal: Pos) {
    let Some(view) = game.map_view() else {
        return;
    };
    let is_an_enemy = view.forecast(goal).is_some();
    let Some(route) = route_to(view, goal) else {
        return game.say(Tone::Notice.says("There is no open way there."));
    };
    let rest = Request::from(Command::Rest);
    if walk(game, route) && is_an_enemy && game.check(&rest).is_ok() {
        game.request(rest);
    }
}

/// Walks to the nearest place that borders on the unseen, or says what is in the way.
pub fn explore(game: &mut Game) {
    let Some(view) = game.map_view() else {
        return;
    };
    // A key can only help, so it is picked up on the way.
    let is_harmless = |tile: Tile| tile.is_floor() || tile == Tile::Pickup(Reward::Key);
    let over_floor = route_to_the_unseen(view, Tile::is_floor);
    match over_floor.or_else(|| route_to_the_unseen(view, is_harmless)) {
        Some(route) => _ = walk(game, route),
        None => game.say(Tone::Notice.says(why_not_explore(view, is_harmless))),
    }
}

fn route_to(view: MapView, goal: Pos) -> Option<Vec<Direction>> {
    let crawl = view.adventure.crawl();
    if crawl.ending().is_some() || !view.knows(goal) {
        return None;
    }
    let known = |pos| view.knows(pos);
    let forecast = view.forecast(goal);
    let stands = forecast
        .as_ref()
        .map_or(&[][..], |forecast| forecast.best_stands());
    match crawl.tile(goal) {
        Tile::Wall => None,
        _ if !stands.is_empty() => crawl.route(known, |pos| stands.contains(&pos)),
        Tile::Enemy(_) | Tile::Challenger(_) => crawl.route(known, |pos| pos.distance(goal) == 1),
        _ => crawl.route_through(
            |pos| pos == goal || (crawl.tile(pos).is_floor() && known(pos)),
            |pos| pos == goal,
        ),
    }
}

fn route_to_the_unseen(
    view: MapView,
    is_passable: impl Fn(Tile) -> bool,
) -> Option<Vec<Direction>> {
    let crawl = view.adventure.crawl();
    let is_unseen = |pos: Pos| crawl.map().index(pos).is_some() && !view.knows(pos);
    crawl.route_through(
        |pos| view.knows(pos) && is_passable(crawl.tile(pos)),
        |pos| pos.neighbours().into_iter().any(is_unseen),
    )
}

fn why_not_explore(view: MapView, is_harmless: impl Fn(Tile) -> bool) -> String {
    if !view.adventure.level().fog {
        return "There is no fog here: the whole map is in view.".into();
    }
    let crawl = view.adventure.crawl();
    let route = route_to_the_unseen(view, |tile| !matches!(tile, Tile::Wall | Tile::Gateway));
    let mut pos = crawl.at();
    for towards in route.unwrap_or_default() {
        pos = pos.step(towards);
        if !is_harmless(crawl.tile(pos)) {
            let name = match crawl.enemy(pos) {
                Some(enemy) => enemy.name.to_string(),
                None => look::describe(view.adventure, pos, None, None).name,
            };
            return format!(
                "Something is in the way of the unseen: {name}, {}.",
                bearing(crawl.at(), pos)
            );
        }
    }
    "You have seen all that can be walked to.".into()
}

/// `false` if a step is refused.
fn walk(game: &mut Game, route: Vec<Direction>) -> bool {
    route
        .into_iter()
        .all(|towards| game.request(Command::Step(towards).into()))
}
