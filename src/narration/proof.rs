//! Words for an author's proof that no longer wins.

use super::refusal::InWords;
use crate::content::{Problem, Proof};
use crate::solver::{Fault, Flaw};

/// It points at the word in the proof's own file.
pub fn warning(proof: &Proof, flaw: &Flaw) -> Problem {
    let place = flaw.place;
    let fault = match &flaw.fault {
        Fault::Refused(word, refusal) => {
            let why = refusal.in_words();
            format!(
                "move {place}, `{word}`, is refused ({})",
                why.trim_end_matches('.')
            )
        }
        Fault::Fatal(word) => format!("move {place}, `{word}`, costs the last life"),
        Fault::EndsEarly => "they end short of the gateway".into(),
    };
    proof
        .warning_at(place, &format!("these moves no longer win: {fault}"))
        .help("write the moves of a win here, or delete this file")
}
