//! What a box stands on, where it would cut through the panels of the map or of a contest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::hall::paint_rock;
use crate::content::art::{Art, Theme};
use crate::game::App;
use crate::screens::paint::{BACKDROP, Canvas, Pixels};
use crate::screens::screen::View;

/// The level's own rock, or nothing in a look without pictures.
pub fn draw(frame: &mut Buffer, area: Rect, view: View) {
    frame.erase(area);
    if view.caps.draws_pictures() {
        let mut pixels = Pixels::new(area, BACKDROP);
        paint_rock(&mut pixels, theme_of(view.app), view.caps.depth);
        pixels.blit(frame);
    }
}

/// That of the level being played, or else the usual one.
pub fn theme_of(app: &App) -> &Theme {
    let of_the_level = app
        .game()
        .and_then(|game| Some(game.levels().gallery().theme(game.adventure()?.level())));
    of_the_level.unwrap_or_else(|| Art::built_in().theme(None))
}
