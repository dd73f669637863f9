//! `undercoil check`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::output::{BAD_INPUT, UNDECIDED, json_number, misuse, print, progress_bar, warn_of};
use super::shared::Shared;
use crate::content::{Loaded, Problem, Problems, files, moves};
use crate::disk::Disk;
use crate::narration::verdict;
use crate::rules::adventure::{Adventure, Seed};
use crate::solver::{self, Budget, DEFAULT_BUDGET, Explanation, Verdict};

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

/// What was found for one level that loads.
struct Finding {
    /// On the worst seed.
    start: Adventure,
    verdict: Verdict,
    winnable_seeds: u64,
}

impl Finding {
    /// Lower is worse.
    fn rank(&self) -> (u8, u64) {
        let kind = match self.verdict {
            Verdict::Unwinnable(_) => 0,
            Verdict::Unknown => 1,
            Verdict::Winnable(_) => 2,
        };
        (kind, self.start.seed())
    }
}

impl Check {
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        if self.seeds.is_some() && shared.seed.is_some() {
            return Err(misuse("give either --seed or --seeds"));
        }
        let seed = shared.repeatable_seed();
        let mut codes = Vec::new();
        for path in &self.paths {
            match files::level_paths(&Disk, path) {
                Err(problem) => codes.push(self.report(path, Err(problem.into()), seed)?),
                Ok(levels) => {
                    for level in levels {
                        codes.push(self.report(
                            &level,
                            files::open(&Disk, &level).and_then(|pack| pack.load(0)),
                            seed,
                        )?);
                    }
                }
            }
        }
        Ok([BAD_INPUT, UNDECIDED]
            .into_iter()
            .find(|code| codes.contains(code))
            .unwrap_or(0)
            .into())
    }

    /// Gives the level's exit code.
    fn report(&self, path: &Path, loaded: Result<Loaded, Problems>, seed: Seed) -> Result<u8> {
        let (file, problems) = (
            files::shown(path),
            loaded
                .as_ref()
                .map_or_else(|problems| problems, |level| &level.warnings),
        );
        if !self.json {
            warn_of(problems);
        }
        let finding = loaded
            .as_ref()
            .ok()
            .and_then(|level| self.solve(level, seed));
        let explanation = finding
            .as_ref()
            .filter(|_| self.explain)
            .and_then(|found| match &found.verdict {
                Verdict::Winnable(solution) => Some(solver::explain(
                    &found.start,
                    solution,
                    &Budget::new(self.budget),
                )),
                _ => None,
            });
        match self.json {
            true => print([self.as_json(
                &file,
                problems,
                finding.as_ref(),
                explanation.as_ref(),
                seed,
            )]),
            false => print(self.as_text(&file, finding.as_ref(), explanation.as_ref())),
        }?;
        Ok(match finding.map(|found| found.verdict) {
            Some(Verdict::Winnable(_)) => 0,
            Some(Verdict::Unknown) => UNDECIDED,
            Some(Verdict::Unwinnable(_)) | None => BAD_INPUT,
        })
    }

    fn solve(&self, level: &Loaded, seed: Seed) -> Option<Finding> {
        let solve = |seed| {
            let start = Adventure::begin(level.level.clone(), seed, 0);
            let verdict = solver::solve(&start, &Budget::new(self.budget));
            Finding {
                start,
                winnable_seeds: matches!(verdict, Verdict::Winnable(_)).into(),
                verdict,
            }
        };
        let Some(seeds) = self.seeds else {
            return Some(solve(seed));
        };
        let bar = progress_bar(seeds, "seeds");
        let worst = (0..seeds)
            .into_par_iter()
            .map(|seed| solve(Seed::Chosen(seed)))
            .inspect(|_| bar.inc(1))
            .reduce_with(|a, b| {
                let winnable_seeds = a.winnable_seeds + b.winnable_seeds;
                Finding {
                    winnable_seeds,
                    ..std::cmp::min_by_key(a, b, Finding::rank)
                }
            });
        bar.finish_and_clear();
        worst
    }

    fn as_text(
        &self,
        file: &str,
        finding: Option<&Finding>,
        explanation: Option<&Explanation>,
    ) -> Vec<String> {
        let Some(Finding {
            start,
            verdict: found,
            winnable_seeds,
        }) = finding
        else {
            return vec![format!("{file}: invalid")];
        };
        let mut details: Vec<String> = self
            .seeds
            .map(|seeds| format!("{winnable_seeds} of {seeds} seeds can be won"))
            .into_iter()
            .collect();
        match found {
            Verdict::Winnable(solution) => {
                details.push(format!("solution: {}", moves::spell_out(&solution.moves)))
            }
            Verdict::Unknown => details.push(
                "a larger --budget may decide it, unless it hangs on a band, rival or table".into(),
            ),
            Verdict::Unwinnable(_) => {}
        }
        details.extend(
            explanation
                .map(|explanation| verdict::explanation(start, explanation))
                .unwrap_or_default(),
        );
        std::iter::once(format!("{file}: {}", verdict::verdict(start, found)))
            .chain(details.iter().map(|line| format!("  {line}")))
            .collect()
    }

    fn as_json(
        &self,
        file: &str,
        problems: &Problems,
        finding: Option<&Finding>,
        explanation: Option<&Explanation>,
        seed: Seed,
    ) -> Value {
        let problem = |problem: &Problem| {
            let (line, column) = problem
                .place
                .as_ref()
                .map(|place| (place.line, place.column))
                .unzip();
            json!({ "severity": problem.severity, "file": problem.file, "line": line, "column": column, "message": problem.sentence() })
        };
        let (word, solution, reason) = match finding.map(|found| (&found.verdict, &found.start)) {
            None => ("invalid", None, None),
            Some((Verdict::Winnable(solution), _)) => {
                ("winnable", Some(moves::spell_out(&solution.moves)), None)
            }
            Some((Verdict::Unwinnable(why), start)) => {
                ("unwinnable", None, Some(verdict::reason(start, *why)))
            }
            Some((Verdict::Unknown, _)) => ("unknown", None, None),
        };
        let level = finding.map(|found| found.start.crawl().map());
        let mut object = json!({
            "file": file,
            "verdict": word,
            "seed": finding.map_or(seed.number(), |found| found.start.seed()).to_string(),
            "solution": solution,
            "reason": reason,
            "width": level.map(|level| level.width()),
            "height": level.map(|level| level.height()),
            "problems": problems.shown().into_iter().map(problem).collect::<Vec<_>>(),
        });
        if self.seeds.is_some() {
            object["winnable_seeds"] = finding.map_or(0, |found| found.winnable_seeds).into();
        }
        if let Some((found, explanation)) = finding.zip(explanation) {
            object["explain"] = json!({
                "decisions": verdict::decisions(&found.start, &explanation.best),
                "solution": moves::spell_out(&explanation.best.moves),
                "best_health": json_number(explanation.best.health),
                "rush_wins": explanation.rush_wins,
                "cheapest_fight_wins": explanation.cheapest_fight_wins,
                "skippable": explanation.skippable.iter().map(|pos| json!({ "row": pos.row, "column": pos.column })).collect::<Vec<_>>(),
            });
        }
        object
    }
}
