//! How long the engine's parts take.

use divan::{Bencher, black_box};
use undercoil::harness::{self, LoadedLevel, Screen};
use undercoil::{Enemy, Fight, Hero, Spell, Weapon};

const LEVEL_1: &str = include_str!("../levels/level1.txt");

fn main() {
    divan::main();
}

#[divan::bench]
fn fight(bencher: Bencher) {
    let mut hero = Hero::new("Bron", "Dragonslayer", 100, 100, 2);
    hero.equip(Weapon::new("Axe", 20));
    hero.learn(Spell::new("Fireball", 30, 50, 2));
    let fighters = || (hero.clone(), Enemy::new(100, 100, 20));
    bencher
        .with_inputs(fighters)
        .bench_local_refs(|(hero, enemy)| Fight::new(hero, enemy).at_distance(1).resolve());
}

#[divan::bench]
fn load_level_1() -> LoadedLevel {
    LoadedLevel::load(black_box(LEVEL_1))
}

#[divan::bench(sample_count = 1_000)]
fn solve_level_1(bencher: Bencher) {
    let (level, mut seeds) = (LoadedLevel::first_of_the_campaign(), 0..);
    bencher.bench_local(|| level.solve(seeds.next().unwrap_or(0)));
}

#[divan::bench(sample_count = 300, sample_size = 1)]
fn solve_crowded_map(bencher: Bencher) {
    let seeds = std::cell::Cell::new(0);
    let next = || LoadedLevel::load(&harness::crowded_map(seeds.replace(seeds.get() + 1)));
    bencher
        .with_inputs(next)
        .bench_local_refs(|level| level.solve(0).expect("it is decided"));
}

#[divan::bench(args = [316, 1_000], sample_count = 10)]
fn load_and_solve_empty_room(bencher: Bencher, side: usize) {
    let room = harness::room(side);
    bencher.bench_local(|| LoadedLevel::load(&room).solve(0));
}

#[divan::bench(sample_count = 1_000, sample_size = 1)]
fn generate_floor(bencher: Bencher) {
    let mut floors = (0..).map(|number: u32| (u64::from(number / 20), number % 20 + 1));
    bencher.bench_local(|| {
        floors
            .next()
            .map(|(seed, depth)| harness::floor(seed, depth))
    });
}

#[divan::bench(args = ["battle", "duel", "cards"], sample_count = 300)]
fn simulate_one_game(bencher: Bencher, kind: &str) {
    let (play, mut numbers) = (harness::simulation(kind), 0..);
    bencher.bench_local(|| numbers.next().map(&play));
}

/// Steps right and left on level 1 or in the largest room, doing `then` after each.
fn stepping(bencher: Bencher, map: &str, then: fn(&mut Screen)) {
    let (home, text) = (
        tempfile::tempdir().unwrap(),
        if map == "level 1" {
            LEVEL_1.into()
        } else {
            harness::room(1_000)
        },
    );
    std::fs::write(home.path().join("level.txt"), text).unwrap();
    let (mut screen, mut keys) = (
        Screen::open(&home.path().join("level.txt"), home.path()),
        "lh".chars().cycle(),
    );
    // The files are read once more when the watch on them starts.
    std::thread::sleep(std::time::Duration::from_millis(300));
    bencher.bench_local(|| {
        keys.next().into_iter().for_each(|key| screen.press(key));
        then(&mut screen);
    });
}

#[divan::bench(args = ["level 1", "1000 x 1000"], sample_count = 5_000)]
fn step_and_frame(bencher: Bencher, map: &str) {
    stepping(bencher, map, |screen| _ = screen.draw());
}

#[divan::bench(args = ["level 1", "1000 x 1000"], sample_count = 5_000)]
fn step_and_hand_to_saver(bencher: Bencher, map: &str) {
    stepping(bencher, map, Screen::save);
}
