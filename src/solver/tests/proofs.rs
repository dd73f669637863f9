//! An author's proof: replaying it, and saying where it fails.

use crate::content::drawn::adventure;
use crate::content::moves::spell_out;
use crate::content::{Proof, Source};
use crate::narration;
use crate::solver::replay_proof;

/// The moves of the win, or the warning with its line and column.
fn replayed(level: &str, words: &str) -> Result<String, String> {
    let proof = Proof::read(&Source::new("drawn.moves", words)).unwrap();
    match replay_proof(&adventure(level), &proof) {
        Ok(solution) => Ok(spell_out(&solution.moves)),
        Err(flaw) => {
            let warning = narration::proof::warning(&proof, &flaw);
            let place = warning.place.unwrap();
            Err(format!(
                "{}:{} {}",
                place.line, place.column, warning.message
            ))
        }
    }
}

#[test]
fn a_proof_wins_if_run_would_win_with_it() {
    let words = "right up undo right, auto right right left";
    assert_eq!(replayed("S..G", words).unwrap(), "right right right");
}

#[test]
fn an_encounter_waits_for_auto_and_is_undone_whole() {
    let words = "right auto undo right right auto right right";
    assert_eq!(
        replayed("SRG\n---\nrivals.R.health = 5", words).unwrap(),
        "right auto right right"
    );
}

#[test]
fn a_proof_that_fails_is_blamed_on_its_first_wrong_word() {
    let deadly = "S.EG\n---\nenemies.E = { health = 999, damage = 999 }";
    let cases = [
        (
            "S.DG",
            "right\n right right",
            "2:2",
            "move 2, `right`, is refused (",
        ),
        (
            deadly,
            "right right right",
            "1:7",
            "move 2, `right`, costs the last life",
        ),
        (
            "S..G",
            "right right",
            "1:7",
            "they end short of the gateway",
        ),
        ("S..G", "", "1:1", "they end short of the gateway"),
    ];
    for (level, words, place, fault) in cases {
        let told = replayed(level, words).unwrap_err();
        let expected = format!("{place} these moves no longer win: {fault}");
        assert!(told.starts_with(&expected), "{told}");
    }
}
