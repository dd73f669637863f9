//! Words for a hint within a contest.

use super::{Line, Tone, counted, listed};
use crate::rules::adventure::Contest;
use crate::rules::duel::Duel;
use crate::rules::player::Player;

pub const CONTEST_IS_ONE_MOVE: &str =
    " The whole encounter is one of those, and rewind takes it back.";

/// In place of a move that the other of two players must not read in the log.
pub const THE_MARKED_CHOICE: &str = "make the move that is now marked";

/// What is known of how a contest will end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It has dice, or hides something.
    Open,
    Won,
    /// The level is best won by ending it in another way than its best: an item saved, say.
    ForTheLevel,
    Lost {
        /// In decisions.
        winnable_ago: Option<usize>,
    },
    /// It is exact, but too large to search in full.
    Undecided,
}

/// `next` is what to do, such as `choose Attack, then Red Goblin`.
pub fn hint(outlook: Outlook, next: &str) -> Line {
    match outlook {
        Outlook::Open => Tone::Good.says(format!("Hint: nothing is sure here, but the best advice is to {next}.")),
        Outlook::Won => Tone::Good.says(format!("Hint: this can be won. Next, {next}.")),
        Outlook::ForTheLevel => Tone::Good.says(format!("Hint: think of what comes after this. To win the level, {next}.")),
        Outlook::Undecided => Tone::Notice.says(format!(
            "Hint: the search found no sure win, though there may be one. The best advice is to {next}."
        )),
        Outlook::Lost { winnable_ago: Some(ago) } => Tone::Bad.says(format!(
            "Hint: this position is lost. It was still winnable {} ago.",
            counted(ago, "decision")
        )),
        Outlook::Lost { winnable_ago: None } => Tone::Bad.says(
            "Hint: this position is lost, and no earlier decision here was found to win. The menu can leave it.",
        ),
    }
}

/// `choose Attack, then Red Goblin`
pub fn choose(labels: &[&str]) -> String {
    format!("choose {}", labels.join(", then "))
}

/// `queue Advance 2 and Strike, then fight`: what turns the queue of `now` into that of `planned`.
pub fn fight_with(planned: &Duel, now: &Contest, me: Player) -> String {
    let queued = match now {
        Contest::Duel(duel) => duel.plan(me),
        _ => &[],
    };
    let (first, to_queue) = match planned.plan(me).strip_prefix(queued) {
        Some(rest) => ("", rest),
        None => ("clear the queue, ", planned.plan(me)),
    };
    let actions = &planned.class(me).actions;
    let names = listed(to_queue.iter().map(|&action| &actions[action].name));
    match (planned.plan(me), to_queue) {
        ([], _) => format!("{first}fight with nothing queued"),
        (_, []) => "fight with the queue as it is".into(),
        _ => format!("{first}queue {names}, then fight"),
    }
}
