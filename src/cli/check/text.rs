//! A report as lines for a person.

use super::finding::{Finding, Report};
use crate::content::moves;
use crate::narration::{explanation, verdict};
use crate::solver::Verdict;

pub fn lines(report: &Report) -> Vec<String> {
    let file = &report.file;
    if let Some(kind) = report.side_file
        && report.is_of_a_sound_side_file()
    {
        return vec![format!("{file}: a valid {} file", kind.name())];
    }
    let Some(finding) = &report.finding else {
        return vec![format!("{file}: invalid")];
    };
    let heading = verdict::verdict(&finding.start, &finding.verdict, &report.obstacles);
    let mut lines = vec![format!("{file}: {heading}")];
    lines.extend(
        details(report, finding)
            .iter()
            .map(|line| format!("  {line}").trim_end().to_owned()),
    );
    lines
}

fn details(report: &Report, finding: &Finding) -> Vec<String> {
    let mut details = Vec::new();
    if let Some(seeds) = report.seeds {
        details.push(format!(
            "{} of {seeds} seeds can be won",
            finding.winnable_seeds
        ));
    }
    match &finding.verdict {
        Verdict::Winnable(solution) => {
            details.push(format!("solution: {}", moves::spell_out(&solution.moves)));
        }
        Verdict::Unknown => details.push(
            "a larger --budget may decide it, unless it hangs on a band, rival or table".into(),
        ),
        Verdict::Unwinnable(_) => {}
    }
    if let Some(explained) = &report.explanation {
        details.extend(explanation::lines(&finding.start, explained));
    }
    details
}
