//! Passing the window between the editor and a trial of its level.

use ratatui::layout::Rect;

use super::editor::EditorScreen;
use super::input::{Input, Mouse};
use crate::game::editor::{Editor, Wish};
use crate::game::keys::Key;
use crate::game::{App, JobResult};

/// The keys that end a trial, besides the game's own way to quit.
const WAYS_BACK: [Key; 4] = [
    Key::Control('c'),
    Key::Control('q'),
    Key::Control('t'),
    Key::Function(5),
];

/// An open editor.
pub struct Workshop {
    pub screen: EditorScreen,
    /// Whether the program ends with it.
    pub is_by_itself: bool,
    /// Where the button that ends a trial was last drawn.
    pub way_back: Rect,
}

/// What has come of an input.
pub enum Routing {
    Taken,
    /// It is for the game.
    Passed(Input),
    /// This is for the clipboard.
    Copied(String),
    /// The author has left the editor.
    Left,
}

impl Workshop {
    pub fn new(editor: Editor, is_by_itself: bool) -> Self {
        Self {
            screen: EditorScreen::new(editor),
            is_by_itself,
            way_back: Rect::ZERO,
        }
    }

    /// In a window that is too small to show the map, nothing can be painted.
    pub fn route(&mut self, input: Input, app: &mut App, is_blind: bool) -> Routing {
        let is_trying = app.is_a_trial();
        match input {
            Input::Job(JobResult::Editor(news)) => self.screen.editor.receive(news),
            Input::Job(_) | Input::Tick => return Routing::Passed(input),
            Input::Key(key) if is_trying && WAYS_BACK.contains(&key) => self.end_trial(app),
            Input::Mouse(Mouse::Click, cell) if is_trying && self.way_back.contains(cell) => {
                self.end_trial(app)
            }
            _ if is_trying => return Routing::Passed(input),
            Input::Key(key @ Key::Control('s' | 'c' | 'q')) => self.screen.press(key),
            _ if is_blind => {}
            Input::Key(key) => self.screen.press(key),
            Input::Mouse(mouse, cell) => self.screen.point(mouse, cell),
            Input::Paste(text) => self.screen.editor.paste(&text),
        }
        match self.screen.take_wish() {
            Some(Wish::Leave) => return Routing::Left,
            Some(Wish::Play(start)) => app.begin_trial(*start),
            Some(Wish::Copy(text)) => return Routing::Copied(text),
            Some(Wish::Zoom(_) | Wish::FlipPrices) | None => {}
        }
        Routing::Taken
    }

    pub fn end_trial(&mut self, app: &mut App) {
        if let Some(game) = app.end_trial() {
            self.screen.editor.come_back(game);
        }
    }
}
