//! Choices that several menus offer.

use super::{Act, Choice, Context, FrontEndTask, Page};
use crate::formats::Origin;
use crate::game::{Game, Launch, Request, saving};
use crate::narration::{Ink, Line, MEDAL};

pub const NOT_SAVED: &str = "The run is not saved. The game will try once more as you leave.";

/// How a list of choices begins: with Continue, if there is a run. Without an `origin`, any run will do.
pub fn continue_if_saved(context: &Context, origin: Option<&Origin>) -> Vec<Choice> {
    match saving::saved_runs(context.host, origin).into_iter().next() {
        Some(run) => vec![Choice::new("Continue", Act::Resume(run.folder)).detail(run.about)],
        None => Vec::new(),
    }
}

pub fn auto(game: &Game) -> Choice {
    if game.has_two_players() {
        return Choice::page("Auto", Page::AutoForBoth)
            .detail("The built-in player finishes this for both of you. It asks first.");
    }
    Choice::request("Auto", game, Request::Auto)
        .detail("The built-in player finishes this for you.")
}

/// `saved` are the choices of `continue_if_saved`.
pub fn new_run(label: &str, launch: Launch, saved: &[Choice]) -> Choice {
    let choice = Choice::new(label, Act::Start(launch));
    if saved.is_empty() {
        return choice;
    }
    choice.detail("The run that this replaces stays under Saved runs.")
}

pub fn rewatch() -> Choice {
    Choice::new(
        "Watch the last round again",
        Act::Ask(FrontEndTask::Rewatch),
    )
}

pub fn to_title(context: &Context) -> Choice {
    if context.is_a_trial {
        return Choice::new("Back to the editor", Act::Ask(FrontEndTask::Quit))
            .detail("A trial is not saved.");
    }
    let detail = if context.can_save {
        "The run is saved, and Continue picks it up."
    } else {
        NOT_SAVED
    };
    Choice::new("Title screen", Act::Title).detail(detail)
}

/// For a run of generated floors.
pub fn keep_floor(game: &Game) -> Choice {
    let detail = match game.descent() {
        Some(_) => "It will be under My dungeons, with the hero as he arrived.",
        None => "It will be under My dungeons.",
    };
    Choice::new("Save this floor as a level", Act::KeepFloor).detail(detail)
}

/// A row of a table of wins.
pub fn with_medal(row: Line, has_medal: bool) -> Line {
    if has_medal {
        row + Ink::Thing.on(format!(" {MEDAL} medal"))
    } else {
        row
    }
}

/// The item after `current`, going round to the first.
pub fn next_after<T: Copy + PartialEq>(items: &[T], current: T) -> T {
    match items.iter().position(|&item| item == current) {
        Some(place) => items[(place + 1) % items.len()],
        None => current,
    }
}

/// The same in a table of words, such as the loader's.
pub fn next_in_table<T: Copy + PartialEq>(table: &[(&str, T)], current: T) -> T {
    let values: Vec<T> = table.iter().map(|&(_, value)| value).collect();
    next_after(&values, current)
}
