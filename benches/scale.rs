//! Figures that are not the time of one call: what a long run on a huge map costs, and how generated floors turn out.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use undercoil::harness::{self, Appraisal, Expedition, Screen};

const MOVES: usize = 10_000;
const SEEDS: u64 = 50;

/// With the time that it took to make.
type Floor = (Appraisal, Duration);

/// `cargo bench --bench scale -- floors` leaves out the long runs.
fn main() {
    if !env::args().any(|argument| argument == "floors") {
        long_runs();
        println!();
    }
    generated_floors();
}

fn long_runs() {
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
}

fn generated_floors() {
    println!(
        "| Mode | Floors | Proven | Solved | Cheapest fight | Median `luck` | Least slack | Names repeated | Median time | Longest |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    rows("Endless", Expedition::endless, &[1..=2, 3..=20]);
    rows("Descent", Expedition::descent, &[1..=2, 3..=8, 9..=12]);
    rows(
        "Descent, greedy",
        Expedition::greedy_descent,
        &[3..=8, 9..=12],
    );
}

/// One for each stretch of floors, the deepest last.
fn rows(mode: &str, begin: fn(u64) -> Expedition, stretches: &[RangeInclusive<usize>]) {
    let deepest = stretches.last().map_or(0, |depths| *depths.end());
    let runs: Vec<Vec<Floor>> = (0..SEEDS).map(|it| play(begin(it), deepest)).collect();
    for depths in stretches {
        let (first, last) = (*depths.start(), *depths.end());
        let figures = figures_of(&runs, first - 1..last);
        println!("| {mode} | {first} to {last} | {figures} |");
    }
}

fn play(mut run: Expedition, floors: usize) -> Vec<Floor> {
    let one_floor = |_| {
        let started = Instant::now();
        run.dig();
        let time = started.elapsed();
        (run.play().expect("a floor loads with no warning"), time)
    };
    (0..floors).map(one_floor).collect()
}

fn figures_of(runs: &[Vec<Floor>], places: Range<usize>) -> String {
    let floors = || runs.iter().flat_map(|run| &run[places.clone()]);
    let count = |has: fn(&Appraisal) -> bool| floors().filter(|(it, _)| has(it)).count();
    let sorted = |figure: fn(&Floor) -> f64| {
        let mut figures: Vec<f64> = floors().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures
    };
    let repeats = |run: &Vec<Floor>| {
        let names = run[..places.end].iter().map(|(floor, _)| &floor.name);
        places.end - names.collect::<BTreeSet<_>>().len()
    };
    let all = floors().count();
    let times = sorted(|(_, time)| time.as_secs_f64());
    format!(
        "{} of {all} | {} | {} | {:.3} | {:.0}% | {} | {:.2} s | {:.2} s",
        count(|it| it.is_proven),
        count(|it| it.is_solved),
        count(|it| it.falls_to_the_cheapest_fight),
        sorted(|(it, _)| it.luck)[all / 2],
        100.0 * sorted(|(it, _)| it.slack)[0],
        runs.iter().map(repeats).sum::<usize>(),
        times[all / 2],
        times[all - 1],
    )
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
