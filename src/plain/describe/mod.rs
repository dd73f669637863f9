//! What the screen would show, as sentences.

mod contest;
mod map;
mod menu;

use crate::game::{App, Game, Playback};
pub use map::{
    belongings, destinations, everything, everything_seen, in_full, map, travel_question,
};

/// Enough to push one player's hand or plan off the screen before the other sits down.
const BLANK_LINES_BETWEEN_PLAYERS: usize = 60;

/// How things stand, and what can be chosen.
pub fn situation(app: &App) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(game) = app.game()
        && let Some(contest) = app.contest()
        && !app.can_go_back()
    {
        let is_changing_seats = app.viewer().is_none() && contest.ending().is_none();
        lines = if is_changing_seats {
            vec![String::new(); BLANK_LINES_BETWEEN_PLAYERS]
        } else {
            contest::contest(game, contest, app.viewer())
        };
    }
    if let Some(menu) = app.menu() {
        lines.extend(menu::menu(menu, app.can_go_back()));
    } else if let Some(view) = app.game().and_then(Game::map_view) {
        lines.extend(map::surroundings(view));
    }
    lines
}

/// `Type 1, then 3.` It is not in the log, which the other of two players can read.
pub fn what_to_type(app: &App) -> Option<String> {
    let way = app.way_to_the_hint();
    let numbers = Vec::from_iter(way.iter().map(|step| (step.index + 1).to_string()));
    let is_at_its_start = !way.is_empty() && !app.can_go_back();
    is_at_its_start.then(|| format!("Type {}.", numbers.join(", then ")))
}

pub fn log(game: &Game) -> Vec<String> {
    let lines = game.log().text_since(0);
    if lines.is_empty() {
        vec!["The log is empty.".into()]
    } else {
        lines
    }
}

/// A whole replay as its log.
pub fn replay(playback: &mut Playback) -> Vec<String> {
    playback.seek(usize::MAX);
    let mut lines = playback.game().log().text_since(0);
    if let Some(desync) = playback.desync() {
        lines.push(desync.to_string());
    }
    lines
}
