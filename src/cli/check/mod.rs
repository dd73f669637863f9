//! `undercoil check`

mod finding;
mod json;
mod par;
mod text;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::output::{BAD_INPUT, UNDECIDED, misuse, print, progress_bar, warn_of};
use super::shared::Shared;
use crate::content::{Problems, files};
use crate::disk::Disk;
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::solver::{self, Budget, DEFAULT_BUDGET, Verdict};
use finding::{Finding, Report};

/// A question that is only for a warning gets this part of the budget.
const PART_FOR_A_WARNING: u64 = 10;

#[derive(clap::Args)]
pub struct Check {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Solve for seeds 0 to N-1, and report the worst
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    seeds: Option<u64>,
    /// Show the solution as decisions, the best finish, and whether simple play wins too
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
        }
    }

    fn examine(&self, path: &Path, seed: Seed) -> Report {
        let opened = files::open(&Disk, path).and_then(|pack| Ok((pack.load(0)?, pack)));
        let (loaded, pack) = match opened {
            Ok(opened) => opened,
            Err(problems) => return self.report(path, seed, problems),
        };
        let mut report = self.report(path, seed, loaded.warnings);
        let finding = match self.seeds {
            Some(seeds) => self.solve_each(&loaded.level, seeds),
            None => self.solve(&loaded.level, seed),
        };
        if let Verdict::Winnable(solution) = &finding.verdict {
            let start = &finding.start;
            let budget = Budget::new(self.budget / PART_FOR_A_WARNING);
            if let Some(problem) = par::warning(&pack.levels[0].level, start, solution, &budget) {
                report.problems.warn(|| problem);
            }
            if self.explain {
                report.explanation =
                    Some(solver::explain(start, solution, &Budget::new(self.budget)));
            }
        }
        report.finding = Some(finding);
        report
    }

    fn solve(&self, level: &Arc<Level>, seed: Seed) -> Finding {
        let start = Adventure::begin(level.clone(), seed, 0);
        let verdict = solver::solve(&start, &Budget::new(self.budget));
        Finding::new(start, verdict)
    }

    fn solve_each(&self, level: &Arc<Level>, seeds: u64) -> Finding {
        let bar = progress_bar(seeds, "seeds");
        let worst = (0..seeds)
            .into_par_iter()
            .map(|seed| self.solve(level, Seed::Chosen(seed)))
            .inspect(|_| bar.inc(1))
            .reduce_with(Finding::merge);
        bar.finish_and_clear();
        worst.expect("there is at least one seed")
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
