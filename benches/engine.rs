//! How long the engine's parts take.

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;
use std::{fmt, fs, thread};

use divan::{Bencher, black_box};
use undercoil::harness::{self, LoadedLevel, Screen, Simulation};
use undercoil::{Enemy, Fight, Hero, Spell, Weapon};

const LEVEL_1: &str = include_str!("../levels/level1.txt");

/// Gives each sample a number of its own, from 0.
#[derive(Default)]
struct Counter(Cell<u64>);

impl Counter {
    fn next(&self) -> u64 {
        self.0.replace(self.0.get() + 1)
    }
}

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
    let level = LoadedLevel::first_of_the_campaign();
    let seeds = Counter::default();
    bencher.bench_local(|| level.solve(seeds.next()));
}

/// Without its proofs.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn solve_campaign(bencher: Bencher) {
    let levels = LoadedLevel::all_of_the_campaign();
    bencher.bench_local(|| {
        for level in &levels {
            black_box(level.solve(0));
        }
    });
}

#[divan::bench(sample_count = 300, sample_size = 1)]
fn solve_crowded_map(bencher: Bencher) {
    let seeds = Counter::default();
    let next = || LoadedLevel::load(&harness::crowded_map(seeds.next()));
    bencher
        .with_inputs(next)
        .bench_local_refs(|level| level.solve(0).expect("it is decided"));
}

#[divan::bench(args = [316, 1_000], sample_count = 10)]
fn load_and_solve_empty_room(bencher: Bencher, side: usize) {
    let room = harness::room(side);
    bencher.bench_local(|| LoadedLevel::load(&room).solve(0));
}

#[divan::bench_group(sample_count = 300)]
mod simulate_one_game {
    use super::{Bencher, Counter, Simulation};

    fn time(bencher: Bencher, simulation: &Simulation) {
        let numbers = Counter::default();
        bencher.bench_local(|| simulation.play(numbers.next()));
    }

    #[divan::bench]
    fn battle(bencher: Bencher) {
        time(bencher, &Simulation::of_battles());
    }

    #[divan::bench]
    fn duel(bencher: Bencher) {
        time(bencher, &Simulation::of_duels());
    }

    #[divan::bench]
    fn cards(bencher: Bencher) {
        time(bencher, &Simulation::of_cards());
    }
}

/// Where the hero steps.
#[derive(Clone, Copy)]
enum Map {
    Level1,
    LargestRoom,
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Level1 => "level 1",
            Self::LargestRoom => "1000 x 1000",
        })
    }
}

/// Steps right and left, doing `then` after each.
fn stepping(bencher: Bencher, map: Map, open: fn(&Path, &Path) -> Screen, then: fn(&mut Screen)) {
    let text = match map {
        Map::Level1 => LEVEL_1.into(),
        Map::LargestRoom => harness::room(1_000),
    };
    let home = tempfile::tempdir().unwrap();
    let level = home.path().join("level.txt");
    fs::write(&level, text).unwrap();
    let mut screen = open(&level, home.path());
    // The files are read once more when the watch on them starts.
    thread::sleep(Duration::from_millis(300));

    let mut keys = "lh".chars().cycle();
    bencher.bench_local(|| {
        screen.press(keys.next().unwrap());
        then(&mut screen);
    });
}

#[divan::bench(args = [Map::Level1, Map::LargestRoom], sample_count = 5_000)]
fn step_and_frame(bencher: Bencher, map: Map) {
    stepping(bencher, map, Screen::open, |screen| _ = screen.draw());
}

#[divan::bench(args = [Map::Level1, Map::LargestRoom], sample_count = 5_000)]
fn step_and_hand_to_saver(bencher: Bencher, map: Map) {
    stepping(bencher, map, Screen::open, Screen::save);
}

#[divan::bench(args = [Map::Level1, Map::LargestRoom], sample_count = 500)]
fn step_and_frame_in_large_pictures(bencher: Bencher, map: Map) {
    stepping(bencher, map, Screen::large, |screen| _ = screen.draw());
}

#[divan::bench(args = [Map::Level1, Map::LargestRoom], sample_count = 500)]
fn full_frame_in_large_pictures(bencher: Bencher, map: Map) {
    stepping(bencher, map, Screen::large, |screen| _ = screen.repaint());
}

/// Paints the first tile to and fro: the key, the frame, and handing the level to the background.
fn painting(bencher: Bencher, text: &str) {
    let home = tempfile::tempdir().unwrap();
    let level = home.path().join("level.txt");
    fs::write(&level, text).unwrap();
    let mut screen = Screen::editor(&level, home.path());
    let mut glyphs = "E#".chars().cycle();
    bencher.bench_local(|| {
        screen.press(glyphs.next().unwrap());
        screen.draw();
        screen.save();
    });
}

#[divan::bench(sample_count = 500)]
fn paint_and_frame_at_60_by_30(bencher: Bencher) {
    let rows = harness::crowded_map(2);
    let rows = rows.lines().cycle().take(30).map(|row| &row[..60]);
    let tiles = rows.collect::<Vec<_>>().join("\n").replace(['S', 'G'], ".");
    painting(bencher, &format!("#S{}G\n", &tiles[2..tiles.len() - 1]));
}

#[divan::bench(sample_count = 100)]
fn paint_and_frame_at_1000_by_1000(bencher: Bencher) {
    painting(bencher, &harness::room(1_000).replacen("S.", "#S", 1));
}
