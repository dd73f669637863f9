//! Routes and prices on maps that are not flat.

use std::collections::BTreeMap;

use super::{after, at};
use crate::content::drawn::{commands, crawl, perilous};
use crate::rules::RuleSet;
use crate::rules::crawl::{
    Command, Crawl, Direction, Event, Forecast, Pos, Price, Refusal, Trip, Walk,
};
use crate::rules::dice::Dice;
use crate::rules::points::Points;

fn forecast(crawl: &Crawl, pos: Pos) -> Option<Forecast> {
    crawl.forecast(pos, &crawl.reach(|_| true), |_| true)
}

fn best(level: &str, words: &str, column: u16) -> Price {
    let forecast = forecast(&after(level, words), at(column)).unwrap();
    forecast.unhurried().best()
}

fn trip_to(crawl: &Crawl, goal: Pos) -> Option<Trip> {
    Some(crawl.trip(&crawl.route(|_| true, |pos| pos == goal)?))
}

#[test]
fn a_route_goes_the_long_way_round_a_toll() {
    let trip = trip_to(&crawl("S^.G\n...#"), at(2)).unwrap();
    assert_eq!(trip.moves, commands("down right right up"));
}

#[test]
fn a_route_goes_down_a_slope_but_not_up() {
    let level = "Sv.G\n---\ntiles.v = { kind = 'slope', towards = 'right' }";
    assert!(trip_to(&crawl(level), at(2)).is_some());
    assert_eq!(trip_to(&after(level, "right right"), at(0)), None);
}

#[test]
fn a_price_includes_the_toll_until_it_is_paid() {
    assert_eq!(best("S^..EG", "", 4), Price::Health(30.into()));
    assert_eq!(best("S^..EG", "right", 4), Price::Health(20.into()));
}

#[test]
fn an_enemy_on_an_island_cannot_be_walked_in_on() {
    let island = forecast(&crawl("GS~E"), at(3)).unwrap();
    assert!(island.is_cut_off);
    let shore = forecast(&crawl("GS~E\n#.D."), at(3)).unwrap();
    assert!(!shore.is_cut_off);
}

#[test]
fn an_enemy_that_is_only_uphill_cannot_be_walked_in_on() {
    let is_cut_off = |towards: &str| {
        let level = format!("GSvE\n---\ntiles.v = {{ kind = 'slope', towards = '{towards}' }}");
        forecast(&crawl(&level), at(3)).unwrap().is_cut_off
    };
    assert!(is_cut_off("left"));
    assert!(!is_cut_off("right"));
}

#[test]
fn an_enemy_on_a_later_floor_is_priced_from_the_side_of_the_stairs() {
    let crawl = crawl("==\nSD>\n==\n#<###\n#.E.G");
    let python = Pos {
        floor: 1,
        row: 1,
        column: 2,
    };
    let (_, stands) = forecast(&crawl, python).unwrap().now.cast.unwrap();
    assert!(stands.iter().all(|stand| stand.column < python.column));
}

/// A random level, after a few random moves, with little mana.
fn somewhere(seed: u64) -> Crawl {
    let dice = &mut Dice::new(seed);
    let mut crawl = crawl(&perilous(seed));
    for _ in 0..dice.index(12) {
        let mut next = crawl.clone();
        _ = next.play(Command::Step(Direction::ALL[dice.index(4)]));
        if next.ending().is_none() {
            crawl = next;
        }
    }
    crawl.leave_contest_with(crawl.hero().health(), dice.index(12).into());
    crawl
}

/// The slow way: the least toll, and then steps, to each tile, improved until nothing changes.
fn least_efforts(crawl: &Crawl) -> BTreeMap<Pos, (Points, usize)> {
    let mut least = BTreeMap::from([(crawl.at(), (Points::ZERO, 0))]);
    loop {
        let before = least.clone();
        for (&from, &(toll, steps)) in &before {
            for towards in Direction::ALL {
                if let Ok(Walk::Pass(way)) = crawl.walk(from, towards) {
                    let effort = (toll + crawl.toll(way.lands), steps + 1);
                    let known = least.entry(way.lands).or_insert(effort);
                    *known = effort.min(*known);
                }
            }
        }
        if least == before {
            return least;
        }
    }
}

#[test]
fn a_route_costs_least_health_and_then_takes_fewest_steps() {
    for seed in 0..200 {
        let crawl = somewhere(seed);
        let least = least_efforts(&crawl);
        let reach = crawl.reach(|_| true);
        for goal in crawl.map().places() {
            let toll = least.get(&goal).map(|&(toll, _)| toll);
            assert_eq!(reach.toll_to(crawl.map(), goal), toll, "seed {seed}");
            let trip = trip_to(&crawl, goal);
            if trip.as_ref().is_none_or(|trip| !trip.is_lethal) {
                let effort = trip.map(|trip| (trip.toll, trip.moves.len()));
                assert_eq!(effort.as_ref(), least.get(&goal), "seed {seed}");
            }
        }
    }
}

/// Plays `trip`, and then the one of the four `attacks` that is aimed at `enemy`.
fn paid(start: &Crawl, trip: &Trip, attack: fn(Direction) -> Command, enemy: Pos) -> Price {
    let mut crawl = start.clone();
    for &command in &trip.moves {
        crawl.play(command).unwrap();
    }
    if !trip.is_lethal {
        let is_at_it = |&command: &Command| {
            crawl
                .target(command)
                .is_some_and(|target| target.at == enemy)
        };
        let command = Direction::ALL
            .map(attack)
            .into_iter()
            .find(is_at_it)
            .unwrap();
        let events = match crawl.play(command) {
            Err(Refusal::EndlessFight) => return Price::Endless,
            played => played.unwrap(),
        };
        if !matches!(events.last(), Some(Event::OutOfLives { .. })) {
            return Price::Health(start.hero().health() - crawl.hero().health());
        }
    }
    Price::Life(crawl.enemy(enemy).unwrap().health())
}

#[test]
fn a_price_is_what_playing_it_costs_under_every_rule() {
    let mut tolled = 0;
    let mut on_another_floor = 0;
    let mut rested_on_the_way = 0;
    let mut over_water = 0;
    for seed in 0..1_000 {
        let crawl = somewhere(seed);
        for pos in crawl.map().places() {
            let Some(forecast) = forecast(&crawl, pos).filter(|forecast| forecast.in_reach) else {
                continue;
            };
            let straight = (
                &forecast.now,
                Crawl::trip as fn(&Crawl, &[Direction]) -> Trip,
            );
            for (prices, plan) in [straight, (forecast.unhurried(), Crawl::trip_with_a_rest)] {
                let sides: Vec<Pos> = crawl.sides_of(pos).collect();
                if let Some(route) = crawl.route(|_| true, |tile| sides.contains(&tile)) {
                    let paid = paid(&crawl, &plan(&crawl, &route), Command::Step, pos);
                    assert_eq!(paid, prices.walk_in, "seed {seed}");
                }
                let Some((price, stands)) = &prices.cast else {
                    continue;
                };
                for &stand in stands {
                    let route = crawl.route(|_| true, |tile| tile == stand).unwrap();
                    let trip = plan(&crawl, &route);
                    let paid = paid(&crawl, &trip, |line| Command::Cast(Some(line)), pos);
                    assert_eq!(paid, *price, "seed {seed}");
                    tolled += u32::from(!trip.toll.is_zero());
                    on_another_floor += u32::from(stand.floor != crawl.at().floor);
                    rested_on_the_way +=
                        u32::from(trip.moves.contains(&Command::Rest) && !crawl.can_pace_on(stand));
                    over_water += u32::from(forecast.is_cut_off);
                }
            }
        }
    }
    for count in [tolled, on_another_floor, rested_on_the_way, over_water] {
        assert!(count >= 20, "{count}");
    }
}
