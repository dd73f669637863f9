use super::{after, at};
use crate::content::drawn::{crawl, tiny};
use crate::rules::RuleSet;
use crate::rules::crawl::approach::Approaches;
use crate::rules::crawl::{Command, Crawl, Direction, Forecast, Pos, Price, Tile};
use crate::rules::dice::Dice;

const THREE_PYTHONS: &str = "\
    S.##.....T\n\
    #T##..###.\n\
    #.###E###E\n\
    #.E...###.\n\
    ###T#####G\n\
    ---\n\
    loot = []\n\
    hero.health = 500";

fn forecast(crawl: &Crawl, pos: Pos) -> Forecast {
    crawl
        .forecast(pos, &crawl.reach(|_| true), |_| true)
        .unwrap()
}

fn costs(health: u32) -> Price {
    Price::Health(health.into())
}

/// The best price of each enemy, in reading order.
fn tags(crawl: &Crawl, known: impl Fn(Pos) -> bool) -> Vec<Price> {
    let reach = crawl.reach(&known);
    let places = crawl.map().places();
    let forecasts = places.filter_map(|pos| crawl.forecast(pos, &reach, &known));
    forecasts
        .map(|forecast| forecast.unhurried().best())
        .collect()
}

fn tags_on(level: &str) -> Vec<Price> {
    tags(&crawl(level), |_| true)
}

#[test]
fn three_pythons_cost_40_40_and_20_as_they_are_met() {
    let mut walked = String::new();
    for (walk, row, column, price) in [
        ("right down down down", 3, 2, 40),
        (" cast right right right right", 2, 5, 40),
        (" rest cast up up up right right right right", 2, 9, 20),
    ] {
        walked += walk;
        let met = forecast(
            &after(THREE_PYTHONS, &walked),
            Pos {
                floor: 0,
                row,
                column,
            },
        );
        assert_eq!(met.unhurried().best(), costs(price));
    }
}

#[test]
fn an_enemy_out_of_reach_is_priced_from_the_side_on_which_he_will_come() {
    assert_eq!(tags_on(THREE_PYTHONS), [40, 20, 40].map(costs));
}

#[test]
fn a_way_round_an_enemy_opens_its_far_side() {
    assert_eq!(tags_on("ST####\n#.E..G\n#.##.#\n#..D.#"), [costs(20)]);
    assert_eq!(tags_on("ST####\n#.E..G\n#.##.#\n#..#.#"), [costs(40)]);
}

#[test]
fn no_way_leads_through_the_gateway() {
    assert_eq!(tags_on("ST###\n#.E..\n#.##.\n#..G."), [costs(40)]);
}

#[test]
fn whatever_he_has_got_past_no_longer_blocks_his_line() {
    assert_eq!(tags_on("S.EEG"), [20, 20].map(costs));
    assert_eq!(tags_on("SKDEG"), [costs(20)]);
}

#[test]
fn a_spawn_point_opens_the_far_side_only_while_it_is_spare() {
    let level = "ST####\n#.E..G\nS###S#";
    assert_eq!(tags_on(level), [costs(20)]);

    // The last spawn point is on the floor where he began, so the same reach holds there.
    let level = "S#####\n.###S#\n.#E..G\nSTT###";
    let python = Pos {
        floor: 0,
        row: 2,
        column: 2,
    };
    let reach = crawl(level).reach(|_| true);
    let price = |words| {
        let forecast = after(level, words).forecast(python, &reach, |_| true);
        forecast.unwrap().now.best()
    };
    assert_eq!(price(""), costs(20));
    assert_eq!(price("yield yield"), costs(40));
}

#[test]
fn a_way_round_counts_only_once_it_is_known() {
    let crawl = crawl("ST####\n#.E..G\n#.##.#\n#....#");
    assert_eq!(tags(&crawl, |pos| pos.row < 3), [costs(40)]);
}

#[test]
fn an_enemy_with_no_way_to_it_is_priced_from_its_best_free_line() {
    let sealed = forecast(&crawl("S#..EG"), at(4));
    assert!(!sealed.in_reach);
    assert_eq!(sealed.now.cast, Some((costs(20), vec![at(2)])));
}

#[test]
fn a_hero_with_no_room_to_pace_will_have_it_on_the_way() {
    let drained = after("STE..EG\n---\nloot = []", "cast");
    assert_eq!(tags(&drained, |_| true), [costs(20)]);
}

#[test]
fn the_walk_to_the_best_tile_gives_mana() {
    let drained = after("E.S......EG\n---\nhero.mana_regeneration_rate = 20", "cast");
    assert_eq!(
        forecast(&drained, at(9)).now.cast,
        Some((costs(20), vec![at(7)]))
    );
}

/// Walks to `stand`, and gives what a cast at `enemy` then costs.
fn cast_after_walking(mut crawl: Crawl, stand: Pos, then: Option<Command>, enemy: Pos) -> Price {
    let route = crawl.route(|_| true, |pos| pos == stand).unwrap();
    for command in route.into_iter().map(Command::Step) {
        crawl.play(command).unwrap();
    }
    // The walk may have left no need to rest.
    if let Some(command) = then
        && !crawl.hero().fighter.mana.missing().is_zero()
    {
        crawl.play(command).unwrap();
    }
    let mut casts = Direction::ALL
        .into_iter()
        .map(|line| Command::Cast(Some(line)));
    let is_at_it = |&cast: &Command| crawl.target(cast).is_some_and(|target| target.at == enemy);
    let cast = casts.find(is_at_it).unwrap();
    assert!(crawl.hero().can_cast());
    crawl.price(cast).unwrap()
}

#[test]
fn a_distant_forecast_is_what_walking_there_and_resting_costs() {
    let mut mattered_to_walk = 0;
    let mut mattered_to_rest = 0;
    for seed in 0..3_000 {
        let mut crawl = crawl(&tiny(seed));
        crawl.leave_contest_with(crawl.hero().health(), Dice::new(seed).index(2).into());
        for pos in crawl
            .map()
            .places()
            .filter(|&pos| crawl.enemy(pos).is_some())
        {
            let forecast = forecast(&crawl, pos);
            if !forecast.in_reach {
                continue;
            }
            if let Some((price, stands)) = &forecast.now.cast {
                for &stand in stands {
                    let paid = cast_after_walking(crawl.clone(), stand, None, pos);
                    assert_eq!(paid, *price, "seed {seed}");
                }
                mattered_to_walk += u32::from(!crawl.hero().can_cast());
            }
            if let Some((price, stands)) = forecast.rested.and_then(|rested| rested.cast) {
                for &stand in &stands {
                    let paid = cast_after_walking(crawl.clone(), stand, Some(Command::Rest), pos);
                    assert_eq!(paid, price, "seed {seed}");
                }
                let is_distant = !stands.contains(&crawl.at());
                mattered_to_rest +=
                    u32::from(is_distant && forecast.now.cast_price() != Some(price));
            }
        }
    }
    assert!(mattered_to_walk >= 20, "{mattered_to_walk}");
    assert!(mattered_to_rest >= 20, "{mattered_to_rest}");
}

/// The slow way: a search from each start, with `enemy` as a wall.
fn can_come_to(crawl: &Crawl, goal: Pos, enemy: Pos) -> bool {
    let is_passable = |pos| pos != enemy && !matches!(crawl.tile(pos), Tile::Wall | Tile::Gateway);
    crawl.map().spawns().iter().any(|&start| {
        let mut from_there = crawl.clone();
        from_there.skip_walk_to(start);
        from_there
            .route_through(is_passable, |pos| pos == goal)
            .is_some()
    })
}

#[test]
fn one_search_finds_what_a_search_for_each_enemy_would() {
    for seed in 0..100 {
        let dice = &mut Dice::new(seed);
        let mut tiles: Vec<char> = (0..33)
            .filter_map(|_| dice.pick("....###EED".chars()))
            .collect();
        tiles.extend(['S', 'G', ['S', '.'][dice.index(2)]]);
        dice.shuffle(&mut tiles);
        let rows: Vec<String> = tiles.chunks(6).map(String::from_iter).collect();
        let crawl = crawl(&rows.join("\n"));
        let approaches = Approaches::find(&crawl, |_| true);
        let map = crawl.map();
        for enemy in map.places().filter(|&pos| crawl.enemy(pos).is_some()) {
            for goal in map.places().filter(|&goal| goal != enemy) {
                let found = approaches.lead_to(map, goal, enemy);
                assert_eq!(found, can_come_to(&crawl, goal, enemy), "seed {seed}");
            }
        }
    }
}

#[test]
fn every_enemy_on_the_largest_map_is_priced_from_one_search() {
    let mut rows = vec![".".repeat(1_000); 1_000];
    rows[0] = format!("SD{}G", ".".repeat(997));
    rows[1].replace_range(..1, "#");
    rows[500] = "E".repeat(1_000);
    let crawl = crawl(&rows.join("\n"));
    let asked = std::cell::Cell::new(0);
    let known = |_| {
        asked.set(asked.get() + 1);
        true
    };
    assert_eq!(tags(&crawl, known), [costs(20); 1_000]);
    assert!(asked.get() < 2 * crawl.map().area());
}
