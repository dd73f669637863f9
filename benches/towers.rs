//! How the solver does on levels that are too large to search, with the default budget.
//!
//! `TOWERS` names level files to solve in place of the generated towers, parted as in `PATH`.
//! `TOWER_SEEDS` is how many towers are generated of each flavour and height.

use std::time::{Duration, Instant};
use std::{env, fs};

use undercoil::harness::{Flavour, LoadedLevel, Tower};

const HEIGHTS: [u8; 3] = [3, 10, 20];
/// In states, for each of the climbs that set a tight tower's health.
const TIGHTENING: u64 = 5_000;

fn main() {
    match env::var_os("TOWERS") {
        Some(paths) => {
            for path in env::split_paths(&paths) {
                let text = fs::read_to_string(&path).expect("`TOWERS` names level files");
                let (verdict, time) = solve(&text);
                println!("{}: {verdict} after {time:.2?}", path.display());
            }
        }
        None => {
            let seeds = env::var("TOWER_SEEDS").map_or(Ok(2), |seeds| seeds.parse());
            generated_towers(seeds.expect("`TOWER_SEEDS` is a number"));
        }
    }
    if let Some(memory) = peak_memory() {
        println!("Peak memory: {memory}");
    }
}

fn generated_towers(seeds: u64) {
    println!("| Floors | Health for | Won | Median | Slowest | Not won |");
    println!("|---|---|---|---|---|---|");
    for floors in HEIGHTS {
        let mut built = Tally::default();
        let mut tight = Tally::default();
        for flavour in Flavour::ALL {
            for seed in 0..seeds {
                let name = format!("{flavour:?} {seed}");
                let tower = Tower::new(flavour, floors, seed);
                built.add(&name, &tower);
                tight.add(&name, &tower.tightened(TIGHTENING));
            }
        }
        println!("| {floors} | the builder's route | {} |", built.columns());
        println!("| {floors} | the best route found | {} |", tight.columns());
    }
}

/// How some towers came out.
#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    not_won: Vec<String>,
}

impl Tally {
    fn add(&mut self, name: &str, tower: &Tower) {
        let (verdict, time) = solve(&tower.text());
        self.times.push(time);
        if verdict != WINNABLE {
            self.not_won.push(format!("{name}: {verdict}"));
        }
    }

    fn columns(mut self) -> String {
        self.times.sort();
        let all = self.times.len();
        let won = all - self.not_won.len();
        let [median, slowest] = [all / 2, all - 1].map(|place| self.times[place]);
        let not_won = self.not_won.join(", ");
        format!("{won} of {all} | {median:.2?} | {slowest:.2?} | {not_won}")
    }
}

const WINNABLE: &str = "winnable";

fn solve(text: &str) -> (&'static str, Duration) {
    let level = LoadedLevel::load(text);
    let started = Instant::now();
    let verdict = match level.solve(0) {
        Some(true) => WINNABLE,
        Some(false) => "unwinnable",
        None => "unknown",
    };
    (verdict, started.elapsed())
}

/// Known only on Linux.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    Some(rest.lines().next()?.trim().into())
}
