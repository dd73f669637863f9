//! A warning for an author's proof that no longer wins.

use crate::content::{Problem, Proof};
use crate::narration::InWords;
use crate::rules::adventure::Adventure;
use crate::solver::{Fault, Flaw};

pub fn warning(proof: &Proof, start: &Adventure, flaw: &Flaw) -> Problem {
    let place = flaw.place;
    let fault = match &flaw.fault {
        Fault::Refused(word, refusal) => {
            format!(
                "move {place}, `{word}`, is refused ({})",
                refusal.in_words().trim_end_matches('.')
            )
        }
        Fault::Fatal(word) => format!("move {place}, `{word}`, costs the last life"),
        Fault::EndsEarly => "they end short of the gateway".into(),
    };
    let message = format!(
        "these moves no longer win on seed {}: {fault}",
        start.seed()
    );
    let help = "put a solution that `check` prints in their place, or delete the file";
    proof.warning_at(place, &message).help(help)
}
