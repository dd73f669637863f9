//! `undercoil check`

mod examiner;
mod finding;
mod json;
mod par;
mod progress;
mod proof;
mod seeds;
mod text;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::output::{BAD_INPUT, UNDECIDED, misuse, print, warn_of};
use super::shared::Shared;
use crate::content::{Problems, files};
use crate::disk::Disk;
use crate::rules::adventure::Seed;
use crate::solver::{DEFAULT_BUDGET, Verdict};
use examiner::Examiner;
use finding::Report;
use progress::Progress;

#[derive(clap::Args)]
pub struct Check {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Solve for seeds 0 to N-1, and report the worst
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    seeds: Option<u64>,
    /// Show the best route as a table, which enemies are needed, and how simple players do
    #[arg(long)]
    explain: bool,
    /// How many states the solver may look at, for each seed
    #[arg(long, value_name = "STATES", default_value_t = DEFAULT_BUDGET)]
    budget: u64,
    /// Print one JSON object a line for each level
    #[arg(long)]
    json: bool,
}

/// How a level comes out, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Winnable,
    Undecided,
    Bad,
}

impl Check {
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        if self.seeds.is_some() && shared.seed.is_some() {
            return Err(misuse("give either --seed or --seeds"));
        }
        let seed = shared.repeatable_seed();
        let mut worst = Grade::Winnable;
        for path in &self.paths {
            match files::level_paths(&Disk, path) {
                Ok(levels) => {
                    for level in levels {
                        worst = worst.max(self.tell(&self.examine(&level, seed))?);
                    }
                }
                Err(problem) => {
                    worst = worst.max(self.tell(&self.report(path, seed, problem.into()))?);
                }
            }
        }
        Ok(match worst {
            Grade::Winnable => ExitCode::SUCCESS,
            Grade::Undecided => UNDECIDED.into(),
            Grade::Bad => BAD_INPUT.into(),
        })
    }

    /// A report of nothing but `problems`.
    fn report(&self, path: &Path, seed: Seed, problems: Problems) -> Report {
        Report {
            file: files::shown(path),
            seed,
            seeds: self.seeds,
            problems,
            finding: None,
            explanation: None,
            obstacles: Vec::new(),
        }
    }

    fn examine(&self, path: &Path, seed: Seed) -> Report {
        let (pack, warnings) = match files::open(&Disk, path).and_then(|pack| pack.load_whole()) {
            Ok(loaded) => loaded,
            Err(problems) => return self.report(path, seed, problems),
        };
        let mut report = self.report(path, seed, warnings);
        Progress::during(&files::shown(path), |progress| {
            let examiner = Examiner {
                level: &pack.levels[0],
                budget: self.budget,
                explains: self.explain,
                progress,
            };
            examiner.examine(&mut report);
        });
        report
    }

    fn tell(&self, report: &Report) -> Result<Grade> {
        if self.json {
            print([json::object(report)])?;
        } else {
            warn_of(&report.problems);
            print(text::lines(report))?;
        }
        Ok(match report.finding.as_ref().map(|found| &found.verdict) {
            Some(Verdict::Winnable(_)) => Grade::Winnable,
            Some(Verdict::Unknown) => Grade::Undecided,
            Some(Verdict::Unwinnable(_)) | None => Grade::Bad,
        })
    }
}
