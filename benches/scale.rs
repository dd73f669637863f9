//! Figures that are not the time of one call: what a long run on a huge map costs, and how generated floors turn out.

use std::fs;
use std::path::Path;
use std::time::Instant;

use undercoil::harness::{self, LoadedLevel, Screen};

const MOVES: usize = 10_000;

fn main() {
    println!(
        "| 10,000 moves on | A step, saved | Memory added | Snapshot | Replay added |\n|---|---|---|---|---|"
    );
    long_run(
        "level 1",
        include_str!("../levels/level1.txt"),
        &"lh".repeat(MOVES / 2),
    );
    let snake = format!("{}l{}l", "j".repeat(998), "k".repeat(998)).repeat(6);
    long_run(
        "an empty 1,000 x 1,000 room",
        &harness::room(1_000),
        &snake[..MOVES],
    );
    long_run(
        "1,000 x 1,000 keys, one taken each step",
        &harness::room(1_000).replace('.', "K"),
        &snake[..MOVES],
    );

    println!("\n| Depth | Winnable | Won by a rush |\n|---|---|---|");
    for depths in [1..=1, 2..=2, 3..=5, 6..=10, 11..=20] {
        let floors = depths.clone().flat_map(|depth| {
            (0..50).map(move |seed| (seed, LoadedLevel::load(&harness::floor(seed, depth))))
        });
        let results: Vec<(bool, bool)> = floors
            .map(|(seed, floor)| (floor.solve(seed) == Some(true), floor.falls_to_a_rush(seed)))
            .collect();
        let (won, rushed) = (
            results.iter().filter(|result| result.0).count(),
            results.iter().filter(|result| result.1).count(),
        );
        println!(
            "| {} to {} | {won} of {} | {rushed} |",
            depths.start(),
            depths.end(),
            results.len()
        );
    }
}

fn long_run(name: &str, level: &str, keys: &str) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("level.txt"), level).unwrap();
    let mut screen = Screen::open(&home.path().join("level.txt"), home.path());
    std::thread::sleep(std::time::Duration::from_millis(500));
    let (memory, replay, started) = (
        resident_kb(),
        size_of(home.path(), "replay.jsonl"),
        Instant::now(),
    );
    for key in keys.chars() {
        screen.press(key);
        screen.save();
    }
    let added = resident_kb()
        .zip(memory)
        .map_or("unknown".into(), |(now, before)| {
            format!("{:.1} MB", now.saturating_sub(before) as f64 / 1e3)
        });
    screen.close();
    let (each, snapshot, replay) = (
        started.elapsed() / MOVES as u32,
        size_of(home.path(), "save.json"),
        size_of(home.path(), "replay.jsonl") - replay,
    );
    println!(
        "| {name} | {each:.1?} | {added} | {:.1} kB | {:.1} MB |",
        snapshot as f64 / 1e3,
        replay as f64 / 1e6
    );
}

/// Known only on Linux.
fn resident_kb() -> Option<u64> {
    fs::read_to_string("/proc/self/status")
        .ok()?
        .split("VmRSS:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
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
