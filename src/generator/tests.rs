use std::collections::BTreeSet;

use super::brief::Purpose;
use super::dials::Dials;
use super::draft::Draft;
use super::layout::Layout;
use super::order::Newcomer;
use super::scale::Strength;
use super::search::Search;
use super::writing::Page;
use super::*;
use crate::content::floors::Floors;
use crate::content::{Source, builtin};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Hero, Tile};
use crate::rules::points::Points;
use crate::solver;

fn order(mode: Mode, seed: u64, depth: u32) -> Order {
    Order::new(builtin::data(), seed, mode, depth)
}

fn with_data(overrides: &str, depth: u32) -> Order {
    let mut order = order(Mode::Endless, 0, depth);
    order.data.push(Source::new("mine.toml", overrides));
    order
}

/// The start and the end of the floor's own moves, which must make its par.
fn won(order: &Order) -> (Adventure, Adventure) {
    let Floor { file, moves } = order.floor();
    let start = order.start_in(&file).expect(&file.text);
    let end = solver::played(&start, &moves);
    assert!(end.victory().is_some_and(|it| it.made_par), "{}", file.text);
    (start, end)
}

fn enemy_health(start: &Adventure) -> Points {
    let crawl = start.crawl();
    let enemies = crawl.map().places().filter_map(|pos| crawl.enemy(pos));
    enemies.map(|enemy| enemy.health()).sum()
}

fn walls(start: &Adventure) -> Vec<bool> {
    let map = start.crawl().map();
    map.places().map(|it| map.tile(it) == Tile::Wall).collect()
}

fn usual_in_the_descent(depth: u32) -> Hero {
    let growth = Floors::built_in().tuning.descent.growth;
    scale::grown(Data::default().hero(), growth, depth)
}

#[test]
fn a_floor_is_pinned() {
    insta::assert_snapshot!(order(Mode::Endless, 1, 3).floor().file.text);
}

#[test]
fn a_run_of_either_mode_is_proven_and_soon_takes_thought() {
    let mut floors = Vec::new();
    for mut run in [Expedition::endless(2), Expedition::descent(2)] {
        for depth in 1..=5 {
            let floor = run.play().unwrap();
            assert!(floor.is_proven && floor.is_solved, "{}", floor.name);
            assert!(floor.slack > 0.03, "{}", floor.name);
            floors.extend((depth >= 3).then_some(floor));
        }
    }
    let count = |has: fn(&Appraisal) -> bool| floors.iter().filter(|it| has(it)).count();
    assert!(count(|it| it.falls_to_the_cheapest_fight) * 100 <= 15 * floors.len());
    assert!(count(|it| it.luck <= 0.2) * 2 > floors.len());
}

#[test]
fn no_two_floors_of_a_run_share_a_name_and_no_two_in_a_row_a_kind() {
    let data = Data::default();
    for seed in 0..5 {
        let brief = |depth| Brief::new(&order(Mode::Endless, seed, depth), &data);
        let briefs: Vec<Brief> = (1..=200).map(brief).collect();
        let names: BTreeSet<&str> = briefs.iter().map(|brief| &*brief.name).collect();
        assert_eq!(names.len(), briefs.len());
        assert!(
            briefs
                .windows(2)
                .all(|it| it[0].kind.hint != it[1].kind.hint)
        );
    }
}

#[test]
fn a_creature_has_a_letter_of_its_own_or_of_a_boss_and_the_whole_roster_has_one() {
    let creatures = &Floors::built_in().creatures;
    let mut others: Vec<char> = creatures.values().map(|it| it.glyph).collect();
    for boss in creatures.values().filter(|it| it.kind.spoils.boss) {
        let stages = std::iter::successors(Some(boss), |it| Some(&creatures[it.becomes?]));
        for (place, stage) in stages.enumerate() {
            assert_eq!(stage.glyph, ['X', 'Y', 'Z'][place], "{}", stage.key);
            others.swap_remove(others.iter().position(|&it| it == stage.glyph).unwrap());
        }
    }
    let glyphs: BTreeSet<char> = others.iter().copied().collect();
    assert_eq!(glyphs.len(), others.len());
    assert!(glyphs.iter().all(char::is_ascii_alphabetic));
    assert!(glyphs.is_disjoint(&"ABCDEFGHKLMNOPRSTVWXYZ".chars().collect()));
    for (key, _) in &Data::default().endless().roster {
        let creature = creatures.get(key).expect(key);
        // The chart would not know of these on a tile that the search fills.
        let traits = creature.kind.enemy.traits;
        assert!(traits.gaze.is_none() && traits.aura.is_none() && creature.becomes.is_none());
    }
}

#[test]
fn on_every_kind_of_floor_the_charts_best_route_wins_by_the_real_rules() {
    let (data, kinds) = (Data::default(), &Floors::built_in().kinds);
    let order = order(Mode::Descent, 0, 3);
    let newcomer = Newcomer {
        hero: data.hero().clone(),
        gold: 30.into(),
    };
    let mut misses = 0;
    for kind in kinds
        .openings
        .iter()
        .chain(&kinds.usual)
        .chain(&kinds.lairs)
    {
        let brief = Brief {
            kind,
            ..Brief::new(&order, &data)
        };
        let wins = |number| {
            let dice = &mut order.dice(Purpose::Draft, [number, 0]);
            let layout = Layout::draw(&brief, dice)?;
            let draft = Draft::new(&brief, layout, &newcomer, Strength::of(&newcomer.hero))?;
            let dials = Dials::deal(&brief, &draft.layout, &draft.chart, dice)?;
            let setting = Search::to_design(&draft).make_winnable(dials)?;
            let text = Page::new(&order, &data, &draft, &setting.dials).text(None);
            let start = order.start_in(&order.file(&text)).expect(&text);
            Some(solver::follow_itinerary(&start, &setting.win.stops).is_some())
        };
        let results: Vec<bool> = (0..20).filter_map(wins).take(2).collect();
        assert!(results.contains(&true), "{}", kind.hint);
        misses += results.iter().filter(|&&is_won| !is_won).count();
    }
    // The chart does not know when he cannot rest, nor which of two like tiles is the nearer.
    assert!(misses <= 2, "{misses}");
}

#[test]
fn every_fourth_floor_of_the_descent_has_another_boss_in_stages() {
    let floors = Floors::built_in();
    let mut bosses = BTreeSet::new();
    for depth in 1..=12 {
        let brief = Brief::new(&order(Mode::Descent, 5, depth), &Data::default());
        let cast = brief
            .kind
            .halls
            .iter()
            .flat_map(|&it| &floors.pieces[it].cast);
        let boss = cast
            .map(|&it| &floors.creatures[it])
            .find(|it| it.kind.spoils.boss);
        assert_eq!(boss.is_some_and(|it| it.becomes.is_some()), depth % 4 == 0);
        bosses.extend(boss.map(|it| &it.key));
    }
    assert_eq!(bosses.len(), 3);
}

#[test]
fn the_descent_is_the_same_floor_for_every_hero_and_kinder_to_a_better_one() {
    let mut dying = usual_in_the_descent(5);
    let mut mighty = dying.clone();
    dying.fighter.health.set(1.into());
    mighty.fighter.armour += 4.into();
    mighty.fighter.weapon.as_mut().unwrap().damage += 15.into();

    let (low_start, low_end) = won(&order(Mode::Descent, 1, 5).for_hero(dying, 0.into()));
    let (high_start, high_end) = won(&order(Mode::Descent, 1, 5).for_hero(mighty, 99.into()));
    assert_eq!(low_start.crawl().hero().health(), 1.into());
    assert_eq!(high_start.crawl().purse().gold, 99.into());
    assert_eq!(walls(&low_start), walls(&high_start));
    assert!(low_end.crawl().hero().health() < high_end.crawl().hero().health());
}

#[test]
fn the_end_of_the_descent_takes_thought_even_of_a_hero_who_is_far_ahead() {
    let budget = solver::Budget::new(solver::DEFAULT_BUDGET);
    for depth in 9..=12 {
        let mut mighty = usual_in_the_descent(depth);
        mighty.fighter.armour += 12.into();
        mighty.fighter.weapon.as_mut().unwrap().damage += 25.into();
        let (start, _) = won(&order(Mode::Descent, 3, depth).for_hero(mighty, 40.into()));
        assert!(!solver::cheapest_fight_wins(&start, &budget), "{depth}");
        assert!(
            solver::luck(&start, &budget).share().unwrap() <= 0.2,
            "{depth}"
        );
    }
}

#[test]
fn even_the_deepest_floor_is_a_real_one() {
    let (start, _) = won(&order(Mode::Endless, u64::MAX, u32::MAX));
    assert!(enemy_health(&start) > 1_000.into());
}

#[test]
fn a_floor_is_proven_with_the_data_that_it_is_played_with() {
    for overrides in [
        "hero.mana = 0",
        "enemies.python = { boss = true, quick = true }",
    ] {
        let (start, _) = won(&with_data(overrides, 2));
        assert!(!enemy_health(&start).is_zero(), "{overrides}");
    }
}

#[test]
fn a_run_whose_data_is_from_before_a_creature_still_meets_it() {
    let mut old = order(Mode::Descent, 0, 4);
    let bestiary = "[enemies.python]\nhealth = 100\nmana = 100\ndamage = 20";
    let endless = "[endless]\nguard_chance = 45\nweapons = ['Axe']\nspells = ['Zap']\n\
        places = ['Here']\nroster = { python = 1, adder = 1, boa = 1 }";
    old.data = vec![
        Source::new("data/bestiary.toml", bestiary),
        Source::new("data/endless.toml", endless),
    ];
    assert!(Data::read(&old.data).1.is_empty());
    let (start, _) = won(&old);
    let kinds = &start.crawl().map().legend().enemy_kinds;
    assert!(kinds.iter().any(|kind| &*kind.enemy.name == "Boa"));
}

#[test]
fn data_that_no_floor_can_be_made_from_gives_an_empty_hall() {
    for overrides in [
        "endless.roster = {}",
        "hero = { weapon = 'none', spell = 'none' }",
    ] {
        let (start, _) = won(&with_data(overrides, 1));
        assert!(enemy_health(&start).is_zero(), "{overrides}");
    }
}
