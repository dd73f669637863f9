//! A window to play in.

use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use crate::content::art::Rgb;
use crate::game::keys::Key;
use crate::game::testing::Bench;
use crate::game::{App, Launch, Lineup};
use crate::screens::{ColourDepth, Input, Mouse, Ui};

pub const DEADLY: &str = "SEG\n---\nenemies.E.damage = 99";

/// Two floors, with one of most kinds of tile.
pub const CISTERN: &str = include_str!("cistern.txt");
/// From the start of `CISTERN`.
pub const TO_THE_PEDLAR: &str = "j j l l h k k l l j l l l k l l l l l l";

pub const EVERY_COLOUR: &str = "S1234Kk.G\n---\ntreasures.k = { kind = 'key', colour = 'blue' }\n[tiles]\n\
    1 = { kind = 'door', colour = 'red' }\n2 = { kind = 'lever', colour = 'green' }\n\
    3 = { kind = 'gate', colour = 'green' }\n4 = { kind = 'slope', towards = 'right' }";

/// The game at 80 × 24, in the classic look and without animation.
pub struct Rig {
    pub ui: Ui,
    pub size: Size,
    pub bench: Bench,
}

impl Rig {
    pub fn new(begin: impl FnOnce(&mut App, &Bench)) -> Self {
        Self::with_colour(true, begin)
    }

    pub fn with_colour(colour: bool, begin: impl FnOnce(&mut App, &Bench)) -> Self {
        match colour {
            true => Self::with_depth(ColourDepth::Sixteen, begin),
            false => Self::with_depth(ColourDepth::None, begin),
        }
    }

    /// In 24-bit colour, and so in pictures unless the settings say otherwise.
    pub fn painted(begin: impl FnOnce(&mut App, &Bench)) -> Self {
        Self::with_depth(ColourDepth::Full, begin)
    }

    pub fn with_depth(depth: ColourDepth, begin: impl FnOnce(&mut App, &Bench)) -> Self {
        let bench = Bench::new();
        let mut app = bench.app();
        app.settings.ascii = Some(false);
        app.settings.animation = false;
        begin(&mut app, &bench);
        Self {
            ui: Ui::new(app, depth, None),
            size: Size::new(80, 24),
            bench,
        }
    }

    pub fn title() -> Self {
        Self::new(|app, _| app.show_title())
    }

    pub fn level(text: &str) -> Self {
        Self::new(|app, bench| start_level(app, bench, text))
    }

    pub fn arena(lineup: Lineup) -> Self {
        Self::new(|app, _| app.start(&Launch::Arena(lineup, None)).unwrap())
    }

    /// The replay viewer, opened from the title's saved runs.
    pub fn replay_of_a_step() -> Self {
        let mut rig = Self::level("S..G");
        rig.keys("Right Enter End Up Enter");
        rig.keys("End Up Up Up Up Enter Enter Down Enter");
        rig.shows("Replay: move");
        rig
    }

    /// Runs the work that waits in the background, and hands over its results.
    pub fn settle(&mut self) -> &mut Self {
        self.frame();
        for result in self.bench.results() {
            _ = self.ui.handle(Input::Job(result));
        }
        self
    }

    /// Closes the game and starts it again, on the same machine.
    pub fn reopen(self) -> Self {
        let Self { ui, size, bench } = self;
        ui.close();
        let mut app = bench.app();
        app.show_title();
        Self {
            ui: Ui::new(app, ColourDepth::Sixteen, None),
            size,
            bench,
        }
    }

    pub fn frame(&mut self) -> Buffer {
        let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.ui.sketch(&mut frame).apply(&mut frame);
        self.ui.after_drawing();
        frame
    }

    pub fn text(&mut self) -> String {
        let frame = self.frame();
        let mut rows = Vec::new();
        for cells in frame.content.chunks(self.size.width.into()) {
            let row: String = cells.iter().map(Cell::symbol).collect();
            rows.push(row.trim_end().to_owned());
        }
        rows.join("\n")
    }

    /// The text, with each cell of a picture as a shade for how bright it is.
    pub fn in_grey(&mut self) -> String {
        let frame = self.frame();
        let shade = |at: Position| match (frame[at].symbol(), frame[at].bg) {
            (" " | "▄", Color::Rgb(red, green, blue)) => {
                let level = Rgb(red, green, blue).brightness() / 40;
                [" ", "░", "▒", "▓", "█"][usize::from(level).min(4)]
            }
            (symbol, _) => symbol,
        };
        let row = |row: Rect| row.positions().map(shade).collect::<String>();
        let rows: Vec<String> = frame.area.rows().map(row).collect();
        rows.join("\n")
    }

    /// Presses each key well after the frame before it.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.frame();
            self.bench.pass(Duration::from_secs(1));
            self.at_once(name);
        }
        self
    }

    /// Presses the keys with no frame and no time between them.
    pub fn at_once(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let with_control = name
                .strip_prefix("Ctrl-")
                .and_then(|letter| letter.to_lowercase().parse().ok());
            let key = with_control.map(Key::Control).or(Key::parse(name));
            _ = self.ui.handle(Input::Key(key.unwrap()));
        }
        self
    }

    /// Lets time pass, with a tick and a frame whenever the game asks for one.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let mut left = Duration::from_millis(millis);
        self.frame();
        while let Some(due) = self.ui.next_change_in().filter(|&due| due <= left) {
            self.bench.pass(due);
            left -= due;
            _ = self.ui.handle(Input::Tick);
            self.frame();
        }
        self.bench.pass(left);
        self
    }

    pub fn mouse(&mut self, mouse: Mouse, cell: Position) -> &mut Self {
        _ = self.ui.handle(Input::Mouse(mouse, cell));
        self
    }

    /// Clicks where `words` begin, well after the frame before.
    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        let cell = self.place_of(words);
        self.click_at(cell)
    }

    pub fn click_at(&mut self, cell: Position) -> &mut Self {
        self.frame();
        self.bench.pass(Duration::from_secs(1));
        self.mouse(Mouse::Click, cell).mouse(Mouse::Release, cell)
    }

    pub fn sized(mut self, columns: u16, rows: u16) -> Self {
        self.size = Size::new(columns, rows);
        self
    }

    /// The first cell of the first place where `words` are shown.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Position {
        let text = self.shows(words).text();
        let found = text.lines().zip(0..).find_map(|(row, y)| {
            let x = row[..row.find(words)?].chars().count();
            Some(Position::new(x as u16, y))
        });
        found.unwrap()
    }

    /// The first cell in reading order that shows `symbol`.
    #[track_caller]
    pub fn find(&mut self, symbol: &str) -> Position {
        let frame = self.frame();
        frame
            .area
            .positions()
            .find(|&cell| frame[cell].symbol() == symbol)
            .unwrap()
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }

    #[track_caller]
    pub fn hides(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in\n{text}");
        self
    }
}

pub fn start_level(app: &mut App, bench: &Bench, text: &str) {
    let path = bench.write("mine.txt", text);
    app.start(&Launch::Path(path)).unwrap();
}
