//! The hint bar: what is possible now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Cut, width};
use super::theme::{FAINT, STRONG};
use crate::game::keys::{Intent, Keymap};
use crate::game::{Game, Request, menus};
use crate::rules::crawl::Command;

/// The keys to press, and what they do.
pub type Hint = (Keys, &'static str);

#[derive(Clone, Copy)]
pub enum Keys {
    For(Intent),
    Drawn(&'static str),
}

pub const ARROWS: Keys = Keys::Drawn("←↑↓→");
pub const UP_DOWN: Keys = Keys::Drawn("↑↓");
pub const LEFT_RIGHT: Keys = Keys::Drawn("←→");
pub const BACK: Hint = (Keys::For(Intent::Back), "back");

/// Help and quit are always there; the others are dropped from the end if they do not fit.
pub fn draw(frame: &mut Buffer, area: Rect, keymap: &Keymap, hints: &[Hint]) {
    let named = |&(keys, what): &Hint| match keys {
        Keys::For(intent) => (keymap.first_name(intent), what),
        Keys::Drawn(keys) => (keys.to_owned(), what),
    };
    let length = |(keys, what): &(String, &str)| width(keys) + width(what) + 3;
    let always = [
        (Keys::For(Intent::Help), "help"),
        (Keys::For(Intent::Quit), "quit"),
    ]
    .map(|hint| named(&hint));
    let mut room = area.width.saturating_sub(always.iter().map(length).sum());
    let fitting = hints
        .iter()
        .map(named)
        .filter(|(keys, _)| !keys.is_empty())
        .take_while(|hint| {
            room.checked_sub(length(hint))
                .map(|left| room = left)
                .is_some()
        });
    let mut rest = area.cut_left(1).1;
    for (keys, what) in fitting.chain(always) {
        rest = frame.put(rest, &keys, STRONG).cut_left(1).1;
        rest = frame.put(rest, what, FAINT).cut_left(2).1;
    }
}

pub fn on_the_map(game: &Game) -> Vec<Hint> {
    let can = |request: Request| game.check(&request).is_ok();
    let hints = [
        (Intent::Cast, "cast", !menus::casts(game).is_empty()),
        (Intent::Swap, "swap", can(Command::Swap.into())),
        (Intent::Rest, "rest", can(Command::Rest.into())),
        (
            Intent::Explore,
            "explore",
            game.adventure()
                .is_some_and(|adventure| adventure.level().fog),
        ),
        // Shown from the start, so that the bar does not jump at the first step.
        (Intent::Undo, "undo", !game.is_ironman()),
        (Intent::Redo, "redo", can(Request::Redo)),
        (Intent::Confirm, "menu", true),
        (Intent::Look, "look", true),
        (Intent::Hint, "hint", true),
        (Intent::Travel, "travel", true),
        (Intent::Log, "log", true),
    ];
    let possible = hints
        .into_iter()
        .filter(|&(.., is_possible)| is_possible)
        .map(|(intent, what, _)| (Keys::For(intent), what));
    std::iter::once((ARROWS, "move")).chain(possible).collect()
}
