//! Figures that are not the time of one call: what a long run on a huge map costs, and how generated floors turn out.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use undercoil::harness::{self, LoadedLevel, Screen};

const MOVES: usize = 10_000;
const SEEDS_A_DEPTH: u64 = 50;

fn main() {
    let level_1 = include_str!("../levels/level1.txt");
    let room = harness::room(1_000);
    let room_of_keys = room.replace('.', "K");
    let to_and_fro = "lh".repeat(MOVES / 2);
    let mut snake = format!("{}l{}l", "j".repeat(998), "k".repeat(998)).repeat(6);
    snake.truncate(MOVES);

    println!("| 10,000 moves on | A step, saved | Memory added | Snapshot | Replay added |");
    println!("|---|---|---|---|---|");
    long_run("level 1", level_1, &to_and_fro);
    long_run("an empty 1,000 x 1,000 room", &room, &snake);
    long_run(
        "1,000 x 1,000 keys, one taken each step",
        &room_of_keys,
        &snake,
    );

    println!();
    println!("| Depth | Winnable | Won by a rush |");
    println!("|---|---|---|");
    for depths in [1..=1, 2..=2, 3..=5, 6..=10, 11..=20] {
        generated_floors(depths);
    }
}

fn generated_floors(depths: RangeInclusive<u32>) {
    let mut floors = 0;
    let mut winnable = 0;
    let mut rushed = 0;
    for depth in depths.clone() {
        for seed in 0..SEEDS_A_DEPTH {
            let floor = LoadedLevel::load(&harness::floor(seed, depth));
            floors += 1;
            if floor.solve(seed) == Some(true) {
                winnable += 1;
            }
            if floor.falls_to_a_rush(seed) {
                rushed += 1;
            }
        }
    }
    let (first, last) = depths.into_inner();
    println!("| {first} to {last} | {winnable} of {floors} | {rushed} |");
}

fn long_run(name: &str, level: &str, keys: &str) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("level.txt");
    fs::write(&path, level).unwrap();
    let mut screen = Screen::open(&path, home.path());
    // The files are read once more when the watch on them starts.
    thread::sleep(Duration::from_millis(500));

    let memory_before = resident_kb();
    let replay_before = size_of(home.path(), "replay.jsonl");
    let started = Instant::now();
    for key in keys.chars() {
        screen.press(key);
        screen.save();
    }
    let memory = match (memory_before, resident_kb()) {
        (Some(before), Some(after)) => {
            format!("{:.1} MB", after.saturating_sub(before) as f64 / 1e3)
        }
        _ => "unknown".into(),
    };
    screen.close();

    let step = started.elapsed() / MOVES as u32;
    let snapshot_kb = size_of(home.path(), "save.json") as f64 / 1e3;
    let replay_mb = (size_of(home.path(), "replay.jsonl") - replay_before) as f64 / 1e6;
    println!("| {name} | {step:.1?} | {memory} | {snapshot_kb:.1} kB | {replay_mb:.1} MB |");
}

/// Known only on Linux.
fn resident_kb() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let (_, rest) = status.split_once("VmRSS:")?;
    rest.split_whitespace().next()?.parse().ok()
}

/// Of the files called `name` anywhere under `path`.
fn size_of(path: &Path, name: &str) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flatten()
            .map(|entry| size_of(&entry.path(), name))
            .sum(),
        Err(_) if path.ends_with(name) => path.metadata().map_or(0, |file| file.len()),
        Err(_) => 0,
    }
}
