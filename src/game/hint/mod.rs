//! What to do next, or how far back the level could still be won.

mod contest;
mod earlier;
mod plan;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::history::History;
use crate::content::Proof;
use crate::content::moves::Word;
use crate::formats::sent::{self, StoredAs, twins};
use crate::narration::hint::WayBack;
use crate::narration::{self, Line};
use crate::players;
use crate::rules::Impossible;
use crate::rules::adventure::{Adventure, Command};
use crate::rules::crawl::{Outcome, Pos, TileSet};
use crate::solver::{self, Budget, Instruction, Solution, Verdict};
pub use contest::{Advice, ContestQuestion, advice};
use plan::Plan;

/// All that a hint is worked out from.
pub struct Question {
    pub adventure: Adventure,
    pub history: History,
    /// The tiles that the player has seen. `None` where there is no fog.
    pub known: Option<Arc<TileSet>>,
    /// The level's own, if it has one.
    pub proof: Option<Proof>,
    /// The hint before this one in the same sitting, perhaps from another position or level.
    pub previous: Option<Hint>,
}

impl Question {
    fn authors_plan(&self) -> Option<Plan> {
        Plan::of_proof(self.proof.as_ref()?, &self.adventure)
    }

    fn plan(&self, proof: Option<&Plan>, budget: &Budget) -> Verdict {
        let previous = self.previous.as_ref().and_then(|hint| hint.plan.as_deref());
        budget.with_part(2, |part| {
            plan::choose(&self.adventure, proof, previous, part)
        })
    }

    /// The commands that finish the open encounter, if the win that is found does not leave it to `auto`.
    fn other_way(&self, budget: &Budget) -> Option<Vec<Command>> {
        let ways = players::ways(&self.adventure).filter(|ways| !ways.others().is_empty())?;
        let win = self
            .plan(self.authors_plan().as_ref(), budget)
            .into_solution()?;
        let Word::OtherWay(rank) = *win.moves.first()? else {
            return None;
        };
        ways.get(rank).map(<[Command]>::to_vec)
    }
}

/// What the player is told.
#[derive(Clone, Debug)]
pub struct Hint {
    pub line: Line,
    /// The tile to point at.
    pub tile: Option<Pos>,
    /// The win that it is the start of, for the next hint to keep to.
    plan: Option<Arc<Plan>>,
}

/// A hint without the position that it is for, which whoever asked has already.
pub struct Finding {
    line: Line,
    tile: Option<Pos>,
    win: Option<Solution>,
}

twins! {
    struct SentFinding for Finding {
        line: sent::Line,
        tile: Option<sent::Pos>,
        win: Option<sent::Solution>,
    }
}

impl Finding {
    pub fn about(self, start: Adventure) -> Hint {
        Hint {
            line: self.line,
            tile: self.tile,
            plan: self.win.map(|solution| Arc::new(Plan { start, solution })),
        }
    }
}

/// A hint before it is put into words.
enum Answer {
    AlreadyWon,
    Next {
        instructions: Vec<Instruction>,
        plan: Solution,
    },
    Lost(WayBack),
    Undecided(WayBack),
}

pub fn hint(question: &Question, budget: &Budget) -> Finding {
    let answer = answer(question, budget);
    let counts_back = matches!(
        answer,
        Answer::Lost(WayBack::Undo(_)) | Answer::Undecided(WayBack::Undo(_))
    );
    let mut hint = answer.in_words(&question.adventure);
    if counts_back && question.history.decisions().is_some_and(|it| it.past() > 0) {
        hint.line += narration::advice::CONTEST_IS_ONE_MOVE;
    }
    hint
}

fn answer(question: &Question, budget: &Budget) -> Answer {
    let Question {
        adventure, history, ..
    } = question;
    if adventure.crawl().outcome() == Outcome::Won {
        return Answer::AlreadyWon;
    }
    let proof = question.authors_plan();
    let proof = proof.as_ref();
    let way_back = || earlier::way_back(adventure, history, proof, budget);
    match question.plan(proof, budget) {
        Verdict::Winnable(plan) => Answer::Next {
            instructions: instructions(question, &plan),
            plan,
        },
        Verdict::Unwinnable(_) => Answer::Lost(way_back()),
        Verdict::Unknown => Answer::Undecided(way_back()),
    }
}

fn instructions(question: &Question, plan: &Solution) -> Vec<Instruction> {
    let adventure = &question.adventure;
    if let Some(&Word::OtherWay(rank)) = plan.moves.first() {
        return vec![Instruction::other_way(adventure, rank)];
    }
    // With an encounter open, any other plan begins by leaving it to `auto`.
    match solver::play_auto(&mut adventure.clone()) {
        Some(result) => vec![Instruction::Auto(result)],
        None => solver::next_instructions(adventure.crawl(), plan, question.known.as_deref()),
    }
}

impl Answer {
    fn in_words(self, adventure: &Adventure) -> Finding {
        let line = match self {
            Self::Next { instructions, plan } => {
                return Finding {
                    line: narration::hint::next(adventure, &instructions),
                    tile: instructions.iter().find_map(Instruction::tile),
                    win: Some(plan),
                };
            }
            Self::AlreadyWon => narration::hint::already_won(),
            Self::Lost(way_back) => narration::hint::lost(way_back),
            Self::Undecided(way_back) => narration::hint::undecided(way_back),
        };
        Finding {
            line,
            tile: None,
            win: None,
        }
    }
}
