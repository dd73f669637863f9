//! What is wrong with a level that was saved in an editor while it is played.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::App;
use crate::narration::{Tone, counted};
use crate::screens::paint::{Canvas, Cut, wrap};

/// Over the bottom of the screen, so that the old level stays in view and in play.
pub fn draw(frame: &mut Buffer, area: Rect, app: &App) {
    let Some(problems) = app.file_problems() else {
        return;
    };
    let shown = problems.shown();
    let columns = area.width - 4;
    let mut lines = Vec::new();
    for problem in &shown {
        lines.extend(wrap(&Tone::Bad.says(problem.brief()), columns));
        for row in problem.quoted(columns.into()).into_iter().flatten() {
            lines.push(Tone::Plain.says(row));
        }
    }
    let rows = (lines.len() + 2).clamp(6, usize::from(area.height / 2));
    let (_, panel) = area.cut_bottom(rows as u16);
    let title = format!("Not reloaded: {}", counted(shown.len(), "problem"));
    let inside = frame.popup(panel, &title);
    frame.put_lines(inside, &lines);
}
