//! Telling what has happened, each thing once.

use crate::content::Problems;
use crate::game::{App, Opening};
use crate::narration::Line;

/// How much of its old log a continued run begins with.
const LINES_RECALLED: usize = 8;

/// What the player has been told so far.
#[derive(Default)]
pub struct Reporter {
    notices: Vec<Line>,
    /// The run that `log_length` is about.
    opening: Opening,
    log_length: usize,
    file_problems: Option<Problems>,
}

impl Reporter {
    /// What has happened since this was last called.
    pub fn news(&mut self, app: &App) -> Vec<String> {
        let mut news = Vec::new();
        if app.notices() != self.notices {
            self.notices = app.notices().to_vec();
            news.extend(self.notices.iter().map(|notice| notice.text.clone()));
        }
        let Some(game) = app.game() else {
            return news;
        };

        if app.opening() != self.opening {
            self.opening = app.opening();
            self.log_length = self.opening.old_lines.saturating_sub(LINES_RECALLED);
        }
        news.extend(game.log().text_since(self.log_length));
        self.log_length = game.log().len();

        if app.file_problems() != self.file_problems.as_ref() {
            self.file_problems = app.file_problems().cloned();
            if let Some(problems) = &self.file_problems {
                news.extend(problems.shown().iter().map(|problem| problem.brief()));
            }
        }
        news
    }

    /// Has the next notice told even if it is the same as the last.
    pub fn forget_notices(&mut self) {
        self.notices.clear();
    }
}
