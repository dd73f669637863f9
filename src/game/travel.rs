//! Walking for the player. It never starts a fight, and opens nothing on the way.

use super::{Game, Request};
use crate::narration::Tone;
use crate::rules::crawl::{Command, Direction, Outcome, Pos, Tile};

impl Game {
    /// Walks to `goal`. For an enemy that is the best tile to fight it from, with a rest on arrival.
    pub fn travel(&mut self, goal: Pos) {
        let Some(map_view) = self.map_view() else {
            return;
        };
        let crawl = map_view.adventure.crawl();
        let forecast = map_view.forecast(goal);
        let stands = forecast
            .as_ref()
            .map_or(&[][..], |forecast| forecast.best_stands());
        let known = |pos| map_view.knows(pos);
        let route = match crawl.tile(goal) {
            Tile::Wall => None,
            _ if !known(goal) => None,
            _ if !stands.is_empty() => crawl.route(known, |pos| stands.contains(&pos)),
            Tile::Enemy(_) | Tile::Challenger(_) => {
                crawl.route(known, |pos| pos.distance(goal) == 1)
            }
            _ => crawl.route_through(
                |pos| pos == goal || (crawl.tile(pos).is_floor() && known(pos)),
                |pos| pos == goal,
            ),
        };
        let rest = Request::from(Command::Rest);
        if self.walk(route, "There is no open way there.")
            && forecast.is_some()
            && self.check(&rest).is_ok()
        {
            self.request(rest);
        }
    }

    /// Walks to the nearest place that borders on the unseen.
    pub fn explore(&mut self) {
        let Some(map_view) = self.map_view() else {
            return;
        };
        let crawl = map_view.adventure.crawl();
        let is_unseen = |pos: Pos| crawl.map().index(pos).is_some() && !map_view.knows(pos);
        let route = crawl.route(
            |pos| map_view.knows(pos),
            |pos| pos.neighbours().into_iter().any(is_unseen),
        );
        let otherwise = match map_view.adventure.level().fog {
            true => "Anything still unseen lies past an enemy, a door or a chest.",
            false => "There is no fog here: the whole map is in view.",
        };
        self.walk(route, otherwise);
    }

    fn walk(&mut self, route: Option<Vec<Direction>>, otherwise: &str) -> bool {
        let is_playing = self
            .adventure()
            .is_some_and(|adventure| adventure.crawl().outcome() == Outcome::Playing);
        let Some(route) = route.filter(|_| is_playing) else {
            self.say(Tone::Notice.says(otherwise));
            return false;
        };
        route
            .into_iter()
            .all(|towards| self.request(Command::Step(towards).into()))
    }
}
