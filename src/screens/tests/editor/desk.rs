//! Working the editor in a test.

use std::path::Path;

use ratatui::layout::{Position, Size};

use crate::game::testing::Bench;
use crate::screens::tests::rig::Rig;
use crate::screens::{ColourDepth, Input, Mouse, Ui};

pub const MINE: &str = "mine.txt";
pub const ROOM: &str = "S....\n.....\n.....\n....G\n";

impl Rig {
    pub fn editing(text: &str) -> Self {
        let bench = Bench::new();
        bench.write(MINE, text);
        Self::editor_on(bench, ColourDepth::Sixteen)
    }

    pub fn editor_on(bench: Bench, depth: ColourDepth) -> Self {
        let mut app = bench.app();
        (app.settings.ascii, app.settings.animation) = (Some(false), false);
        let editor = app.open_editor(&bench.path(MINE)).unwrap();
        Self {
            ui: Ui::of_an_editor(app, depth, editor),
            size: Size::new(80, 24),
            bench,
        }
    }

    /// As after a `kill -9`: nothing is closed.
    pub fn killed_and_opened_again(self) -> Self {
        Self::editor_on(self.bench, ColourDepth::Sixteen)
    }

    /// Runs the background until it has nothing more to say.
    pub fn solved(&mut self) -> &mut Self {
        loop {
            self.frame();
            let results = self.bench.results();
            if results.is_empty() {
                return self;
            }
            for result in results {
                _ = self.ui.handle(Input::Job(result));
            }
        }
    }

    pub fn file(&self, path: impl AsRef<Path>) -> String {
        let path = self.bench.path("").join(path);
        String::from_utf8(self.bench.host.get(&path)).unwrap()
    }

    pub fn saved(&mut self) -> String {
        self.keys("Ctrl-S").file(MINE)
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.at_once(&letter.to_string().replace(' ', "Space"));
        }
        self
    }

    /// Clicks the last `mark` in the row that has `words`.
    #[track_caller]
    pub fn click_beside(&mut self, words: &str, mark: char) -> &mut Self {
        let y = self.place_of(words).y;
        let row: Vec<char> = self.text().lines().nth(y.into()).unwrap().chars().collect();
        let cell = Position::new(row.iter().rposition(|&it| it == mark).unwrap() as u16, y);
        self.drag(cell, cell)
    }

    pub fn drag(&mut self, from: Position, to: Position) -> &mut Self {
        self.frame();
        self.mouse(Mouse::Click, from)
            .mouse(Mouse::Drag, to)
            .mouse(Mouse::Release, to)
    }

    /// The cell of each tile, by its row and column. The cursor must be on the first, and `G` on the last.
    pub fn grid(&mut self, rows: u16, columns: u16) -> impl Fn(u16, u16) -> Position + use<> {
        let corner = self.find("[");
        let frame = self.frame();
        let mut on_the_map = frame.area.positions().filter(|cell| cell.x < 57);
        let last = on_the_map
            .find(|&cell| frame[cell].symbol() == "G")
            .unwrap();
        let (across, down) = (
            (last.x - corner.x - 1) / (columns - 1),
            (last.y - corner.y) / (rows - 1),
        );
        move |row, column| Position::new(corner.x + 1 + column * across, corner.y + row * down)
    }
}
