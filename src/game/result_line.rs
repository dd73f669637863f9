//! A run of the Descent in one line, to paste to a friend. It is ASCII, and names no floor or gift.

use crate::formats::DescentScore;
use crate::narration::counted;
use crate::rules::adventure::{DESCENT_FLOORS, GiftKind};

/// `Undercoil Descent 2026-12-25: 12/12 floors, 84 health, 3 undos, 0 hints; might:4 magic:7`
pub fn result_line(run: &DescentScore) -> String {
    let which = match run.seed {
        day if run.daily => format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100),
        seed => format!("seed {seed}"),
    };
    // An ironman cannot undo, but he can start a floor again, which counts as one.
    let undos = if run.ironman && run.undos == 0 {
        "ironman".into()
    } else {
        counted(run.undos, "undo")
    };
    format!(
        "Undercoil Descent {which}: {}/{DESCENT_FLOORS} floors, {} health, {undos}, {}; {}",
        run.floors,
        run.health,
        counted(run.hints, "hint"),
        build(run)
    )
}

/// `might:4 magic:7`
fn build(run: &DescentScore) -> String {
    let kinds = GiftKind::ALL
        .into_iter()
        .zip(run.build)
        .filter(|&(_, gifts)| gifts > 0);
    let parts = Vec::from_iter(kinds.map(|(kind, gifts)| format!("{}:{gifts}", kind.name())));
    if parts.is_empty() {
        "no gifts".into()
    } else {
        parts.join(" ")
    }
}
