//! `undercoil check`

mod carry;
mod examiner;
mod finding;
mod json;
mod par;
mod progress;
mod seeds;
mod text;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use rayon::prelude::*;

use super::flags::GlobalFlags;
use super::output::{BAD_INPUT, UNDECIDED, misuse, print, warn_of};
use crate::content::files::{self, Listing, SideFile};
use crate::content::{LevelSource, Pack, PackLevel, Problem, Problems, Source, clean};
use crate::disk::Disk;
use crate::rules::adventure::Seed;
use crate::solver::{DEFAULT_BUDGET, Verdict};
use examiner::Examiner;
use finding::{Finding, Report};
use progress::Progress;

/// The arguments of `check`.
#[derive(clap::Args)]
pub struct Check {
    /// Level files, packs or codes; or loot, data or pack files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Solve for seeds 0 to N-1, and report the worst
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    seeds: Option<u64>,
    /// Show the best route as a table, which enemies are needed, and how simple players do
    #[arg(long)]
    explain: bool,
    /// Solve a pack in order, each level with the hero who arrives
    #[arg(long)]
    carry: bool,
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
    Good,
    Undecided,
    Bad,
}

impl Check {
    pub fn execute(self, flags: GlobalFlags) -> Result<ExitCode> {
        if self.seeds.is_some() && flags.seed.is_some() {
            return Err(misuse("give either --seed or --seeds"));
        }
        let seed = flags.repeatable_seed();
        let mut worst = Grade::Good;
        for path in &self.paths {
            worst = worst.max(self.check(path, seed)?);
        }
        Ok(match worst {
            Grade::Good => ExitCode::SUCCESS,
            Grade::Undecided => UNDECIDED.into(),
            Grade::Bad => BAD_INPUT.into(),
        })
    }

    fn check(&self, path: &Path, seed: Seed) -> Result<Grade> {
        let name = if files::is_a_code(&Disk, path) {
            "the code".into()
        } else {
            files::shown(path)
        };
        if let Some(kind) = SideFile::at(&Disk, path) {
            return self.tell(&Report {
                side_file: Some(kind),
                ..self.report(&name, seed, kind.problems(&Disk, path))
            });
        }
        match files::list(&Disk, path) {
            Ok(listing) => {
                warn_of(&listing.cover.notes);
                self.check_levels(&listing, seed)
            }
            Err(problems) => self.tell(&self.report(&name, seed, problems)),
        }
    }

    fn check_levels(&self, listing: &Listing, seed: Seed) -> Result<Grade> {
        let load = |source| self.load(source, &listing.data, seed);
        let mut worst = Grade::Good;
        if self.carry {
            let (levels, reports): (Vec<_>, Vec<_>) = listing.levels.iter().map(load).unzip();
            let findings = self.solve_in_order(&levels, seed);
            for ((level, mut report), finding) in levels.iter().zip(reports).zip(findings) {
                if let (Some(level), Some(finding)) = (level, finding) {
                    self.with_examiner(listing, level, |it| it.follow_up(finding, &mut report));
                }
                worst = worst.max(self.tell(&report)?);
            }
            return Ok(worst);
        }
        for (depth, (level, mut report)) in listing.levels.iter().map(load).enumerate() {
            if let Some(level) = &level {
                self.with_examiner(listing, level, |it| it.examine(&mut report));
                if depth > 0
                    && let Some(finding) = &report.finding
                    && let Some(suggestion) = carry::suggestion(level, finding)
                {
                    report.problems.warn(|| suggestion);
                }
            }
            worst = worst.max(self.tell(&report)?);
        }
        Ok(worst)
    }

    /// The level if it loads, and a report of the loader's problems.
    fn load(
        &self,
        source: &Result<LevelSource, Problem>,
        data: &[Source],
        seed: Seed,
    ) -> (Option<PackLevel>, Report) {
        let source = match source {
            Ok(source) => source,
            Err(problem) => {
                let report = self.report(&problem.file, seed, problem.clone().into());
                return (None, report);
            }
        };
        let name = clean(&source.level.name);
        match Pack::with_data(vec![source.clone()], data.to_vec()).load_whole() {
            Ok((mut pack, warnings)) => (pack.levels.pop(), self.report(&name, seed, warnings)),
            Err(problems) => (None, self.report(&name, seed, problems)),
        }
    }

    /// A report of nothing but `problems`.
    fn report(&self, file: &str, seed: Seed, problems: Problems) -> Report {
        Report {
            file: file.to_owned(),
            side_file: None,
            seed,
            seeds: self.seeds,
            problems,
            finding: None,
            explanation: None,
            obstacles: Vec::new(),
        }
    }

    fn solve_in_order(&self, levels: &[Option<PackLevel>], seed: Seed) -> Vec<Option<Finding>> {
        let levels: Vec<_> = levels.iter().map(Option::as_ref).collect();
        Progress::during("the pack", |progress| {
            progress.say("solving its levels in order");
            match self.seeds {
                Some(count) => {
                    let seeds = (0..count).into_par_iter().map(Seed::Chosen);
                    carry::solve_in_order(&levels, seeds, self.budget)
                }
                None => carry::solve_in_order(&levels, rayon::iter::once(seed), self.budget),
            }
        })
    }

    fn with_examiner(&self, listing: &Listing, level: &PackLevel, ask: impl FnOnce(&Examiner)) {
        Progress::during(&clean(&level.file.name), |progress| {
            ask(&Examiner {
                level,
                pack_file: listing.cover.file.as_ref(),
                budget: self.budget,
                explains: self.explain,
                progress,
            });
        });
    }

    fn tell(&self, report: &Report) -> Result<Grade> {
        if self.json {
            print([json::object(report)])?;
        } else {
            warn_of(&report.problems);
            print(text::lines(report))?;
        }
        Ok(match report.finding.as_ref().map(|found| &found.verdict) {
            Some(Verdict::Winnable(_)) => Grade::Good,
            None if report.is_of_a_sound_side_file() => Grade::Good,
            Some(Verdict::Unknown) => Grade::Undecided,
            Some(Verdict::Unwinnable(_)) | None => Grade::Bad,
        })
    }
}
