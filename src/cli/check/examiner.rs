//! Putting every question to one level that has loaded.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::finding::{Finding, Report};
use super::progress::Progress;
use super::{par, seeds};
use crate::content::{PackLevel, Source};
use crate::narration;
use crate::rules::adventure::{Adventure, Seed};
use crate::solver::{self, Budget, Stage, Verdict};

/// A question that is only for a warning gets this part of the budget.
const PART_FOR_A_WARNING: u64 = 10;
/// Looking for what stops the hero gets this part.
const PART_FOR_A_LOSS: u64 = 2;

/// One level, and what is asked about it.
pub struct Examiner<'a> {
    pub level: &'a PackLevel,
    /// The `pack.toml` of its pack.
    pub pack_file: Option<&'a Source>,
    /// In states, for each question.
    pub budget: u64,
    pub explains: bool,
    pub progress: &'a Progress,
}

impl Examiner<'_> {
    /// Fills in a `report` that has only the loader's warnings so far, with the level's own hero.
    pub fn examine(&self, report: &mut Report) {
        self.progress.say("looking for a win");
        let finding = match report.seeds {
            Some(seeds) => self.solve_each(seeds),
            None => self.solve(report.seed),
        };
        if report.seeds.is_none() && matches!(report.seed, Seed::Fallback(_)) {
            self.progress.say("trying other seeds");
            let budget = Budget::new(self.budget / PART_FOR_A_WARNING);
            if let Some(warning) = seeds::warning(&self.level.file, &finding, &budget) {
                report.problems.warn(|| warning);
            }
        }
        self.follow_up(finding, report);
    }

    /// The same, once the verdict is known.
    pub fn follow_up(&self, mut finding: Finding, report: &mut Report) {
        match &mut finding.verdict {
            Verdict::Winnable(solution) if self.explains => {
                let on_stage = |stage| self.progress.say(doing(stage));
                let budget = Budget::new(self.budget);
                let explanation = solver::explain(&finding.start, solution, &budget, on_stage);
                solution.clone_from(&explanation.best);
                report.explanation = Some(explanation);
            }
            Verdict::Unwinnable(reason) => {
                self.progress.say("looking for what stops the hero");
                let budget = Budget::new(self.budget / PART_FOR_A_LOSS);
                report.obstacles = solver::what_stops_him(&finding.start, *reason, &budget);
            }
            Verdict::Winnable(_) | Verdict::Unknown => {}
        }
        self.add_warnings(&finding, report);
        report.finding = Some(finding);
    }

    fn add_warnings(&self, finding: &Finding, report: &mut Report) {
        if let Some(proof) = &self.level.proof
            && let Err(flaw) = solver::replay_proof(&self.start(report.seed), proof)
        {
            let warning = narration::proof::warning(proof, &flaw);
            report.problems.warn(|| warning);
        }
        if let Verdict::Winnable(solution) = &finding.verdict {
            self.progress.say("seeing whether par can be made");
            let setters = par::Setters {
                level: &self.level.file,
                pack: self.pack_file,
            };
            let budget = Budget::new(self.budget / PART_FOR_A_WARNING);
            let (start, told) = (&finding.start, &report.problems);
            for warning in par::warnings(&setters, start, solution, told, &budget) {
                report.problems.warn(|| warning);
            }
        }
    }

    fn start(&self, seed: Seed) -> Adventure {
        Adventure::begin(self.level.level.clone(), seed, 0)
    }

    fn solve(&self, seed: Seed) -> Finding {
        let start = self.start(seed);
        let proof = self.level.proof.as_ref();
        let verdict = solver::prove(&start, proof, &Budget::new(self.budget));
        Finding::new(start, verdict)
    }

    fn solve_each(&self, seeds: u64) -> Finding {
        let solved = AtomicU64::new(0);
        (0..seeds)
            .into_par_iter()
            .map(|seed| self.solve(Seed::Chosen(seed)))
            .inspect(|_| {
                let solved = solved.fetch_add(1, Ordering::Relaxed) + 1;
                self.progress.say(format!("{solved}/{seeds} seeds"));
            })
            .reduce_with(Finding::merge)
            .expect("there is at least one seed")
    }
}

fn doing(stage: Stage) -> &'static str {
    match stage {
        Stage::BestFinish => "looking for the best finish (1 of 3)",
        Stage::Roles => "seeing which enemies are needed (2 of 3)",
        Stage::SimplePlayers => "letting simple players try (3 of 3)",
    }
}
