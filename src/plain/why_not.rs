//! Why a typed word did nothing.

use std::path::Path;

use super::words::{self, Mistake};
use crate::content::files::shown;
use crate::content::moves;
use crate::game::App;
use crate::game::keys::{Intent, Keymap};
use crate::rules::adventure::Contest;

pub const NO_WAY_BACK: &str = "There is nothing to go back to.";
pub const NO_MAP: &str = "There is no map here.";
pub const NO_RUN: &str = "No run has begun, so this is the only menu.";
pub const ALREADY_THERE: &str = "You are there already.";

pub fn mistake(mistake: Mistake, typed: &str, app: &App) -> String {
    let quoted = format!("{typed:.60}");
    match mistake {
        Mistake::Unknown if app.menu().is_none() && typed.parse::<u32>().is_ok() => format!(
            "{quoted} is not a choice here. To walk further, type the step again, as in right right, or use travel."
        ),
        Mistake::Unknown => {
            let mut answer = format!("{quoted} is not a choice here.");
            if app.menu().is_none()
                && let Some(guess) = words::guess(typed)
            {
                answer += &format!(" Did you mean {guess}?");
            }
            answer + " Type help for the commands."
        }
        Mistake::NoSuchPlace => format!("{quoted} is not the number of a place, so you stay here."),
        Mistake::NoSuchKey => format!("{quoted} is not a key, so nothing was changed."),
        Mistake::NotASeed => format!(
            "{quoted} is not a seed: give a whole number, from 0 to {}.",
            u64::MAX
        ),
        Mistake::FixedKey => "Arrows, Enter and Esc cannot be rebound.".into(),
    }
}

/// For an action that has no meaning in the present state of play.
pub fn of_no_use(intent: Intent, typed: &str, app: &App) -> String {
    let place = match app.contest() {
        _ if intent.needs_a_screen() => "without a screen",
        None => "on the map",
        Some(_) if app.can_go_back() => "in this menu",
        Some(contest) if contest.ending().is_some() => "once the game is over",
        Some(_) if app.viewer().is_none() => "until the next player is ready",
        Some(Contest::Battle(_)) => "in this battle",
        Some(Contest::Duel(_)) => "at this point of the duel",
        Some(Contest::Cards(_)) => "in this game of cards",
    };
    let name = intent.binding().name;
    match words::as_key(typed) {
        Some(key) => format!("{key} is {name}, which does nothing {place}."),
        None => format!("{name} does nothing {place}."),
    }
}

/// For the rest of a line, if that begins with something like `cast right`, which is two moves.
pub fn cast_and_a_step(rest: &[&str]) -> Option<String> {
    let [cast, towards, ..] = rest else {
        return None;
    };
    let joined = format!("{cast}-{towards}").to_lowercase();
    let is_a_cast = joined.starts_with("cast-") && moves::parse(&joined).is_ok();
    is_a_cast.then(|| format!("{cast} {towards} is a cast and then a step. To aim, type {joined}."))
}

/// For a capital that means one thing, while its small letter means another.
pub fn caps_lock(typed: &str, keymap: &Keymap) -> Option<String> {
    let capital = words::as_key(typed)?;
    let small = capital.in_lower_case()?;
    let own = keymap.intent(capital)?;
    let other = keymap.intent(small)?;
    if own == other {
        return None;
    }
    Some(format!(
        "{capital} is {}; {small} is {}. Is Caps Lock on?",
        own.binding().name,
        other.binding().name
    ))
}

/// The editor needs a screen, but a level is only text.
pub fn how_to_edit(path: &Path) -> String {
    let path = shown(path);
    format!(
        "The editor needs a screen, but a level is plain text: change {path} in any text editor. \
         `undercoil new {path}` writes a starter with notes if there is no such file, \
         `undercoil check {path} --explain` gives the verdict and the figures, \
         and `undercoil --plain {path}` plays it, and reloads it as you save."
    )
}
