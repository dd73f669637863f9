//! Workloads for this crate's own benchmarks and tests. None of this is public API.

mod maps;

use std::path::Path;
use std::sync::{Arc, mpsc};

use ratatui::layout::Size;

use crate::content::{Data, Pack, Source, builtin};
use crate::disk::DiskHost;
use crate::game::editor::News;
use crate::game::host::Home;
use crate::game::keys::Key;
use crate::game::settings::Look;
use crate::game::{App, JobResult, Launch, Lineup, Options, Post};
use crate::players::Style;
use crate::players::simulation;
use crate::rules::adventure::{Adventure, ContestSetup, Level, Seed};
use crate::screens::{ColourDepth, Input, Ui};
use crate::solver::{self, Budget, DEFAULT_BUDGET, Verdict};
use crate::terminal::Output;

pub use crate::generator::{Appraisal, Expedition};
pub use crate::solver::towers::{Flavour, Tower};
pub use maps::{crowded_map, room};

/// A level that has been loaded.
pub struct LoadedLevel(Arc<Level>);

impl LoadedLevel {
    pub fn load(text: &str) -> Self {
        Self::first_of(&Pack::of_one(Source::new("level.txt", text)))
    }

    pub fn first_of_the_campaign() -> Self {
        Self::first_of(&builtin::campaign())
    }

    pub fn all_of_the_campaign() -> Vec<Self> {
        let levels = builtin::campaign().load_all().expect("they are valid");
        levels.into_iter().map(|one| Self(one.level)).collect()
    }

    fn first_of(pack: &Pack) -> Self {
        Self(pack.load(0).expect("the level is valid").level)
    }

    /// Whether it can be won, or `None` if the solver cannot tell.
    pub fn solve(&self, seed: u64) -> Option<bool> {
        match solver::solve(&self.start(seed), &Budget::new(DEFAULT_BUDGET)) {
            Verdict::Unknown => None,
            verdict => Some(matches!(verdict, Verdict::Winnable(_))),
        }
    }

    fn start(&self, seed: u64) -> Adventure {
        Adventure::begin(self.0.clone(), Seed::Chosen(seed), 0)
    }
}

/// A series of games between computer players.
pub struct Simulation {
    setup: ContestSetup,
    style: Style,
}

impl Simulation {
    pub fn of_battles() -> Self {
        Self::new(Lineup::classic_battle, Style::Focus)
    }

    pub fn of_duels() -> Self {
        Self::new(|_| Lineup::open_duel(false), Style::Smart)
    }

    pub fn of_cards() -> Self {
        Self::new(Lineup::usual_cards, Style::Smart)
    }

    fn new(lineup: fn(&Data) -> Lineup, style: Style) -> Self {
        let data = Data::default();
        Self {
            setup: lineup(&data).setup(&data),
            style,
        }
    }

    /// Plays game `number`, and gives how many rounds it took.
    pub fn play(&self, number: u64) -> f64 {
        simulation::one_game(&self.setup, [self.style; 2], 0, number).mean_rounds()
    }
}

/// The real game in 24-bit colour, without the terminal.
pub struct Screen {
    ui: Ui,
    output: Output,
    size: Size,
}

impl Screen {
    /// Plays the level at `path` at 80 × 24, and saves under `home`.
    pub fn open(path: &Path, home: &Path) -> Self {
        Self::in_window(path, home, Size::new(80, 24), Look::Auto)
    }

    /// The same in pictures, at 200 × 60.
    pub fn large(path: &Path, home: &Path) -> Self {
        Self::in_window(path, home, Size::new(200, 60), Look::Pictures)
    }

    /// Edits the level at `path` at 120 × 30.
    pub fn editor(path: &Path, home: &Path) -> Self {
        let (sender, results) = mpsc::channel();
        let app = app_at(
            home,
            Look::Auto,
            Arc::new(move |result| _ = sender.send(result)),
        );
        let editor = app.open_editor(path).expect("the level can be read");
        let ui = Ui::of_an_editor(app, ColourDepth::Full, editor);
        let mut screen = Self::of(ui, Size::new(120, 30));
        // Until the level has been read, there are no prices to draw.
        for result in results {
            let has_been_read = matches!(result, JobResult::Editor(News::Read(..)));
            _ = screen.ui.handle(Input::Job(result));
            if has_been_read {
                break;
            }
        }
        screen
    }

    fn in_window(path: &Path, home: &Path, size: Size, look: Look) -> Self {
        let mut app = app_at(home, look, Arc::new(drop));
        app.start(&Launch::Path(path.into()))
            .expect("the level is valid");
        Self::of(Ui::new(app, ColourDepth::Full, None), size)
    }

    fn of(ui: Ui, size: Size) -> Self {
        let output = Output::new(size);
        let mut screen = Self { ui, output, size };
        screen.draw();
        screen.save();
        screen
    }

    pub fn press(&mut self, key: char) {
        _ = self.ui.handle(Input::Key(Key::Char(key)));
    }

    /// Gives how many bytes the frame takes.
    pub fn draw(&mut self) -> usize {
        self.output.show(&mut self.ui).len()
    }

    /// Draws and sends every cell, as after Ctrl-L. Gives how many bytes that takes.
    pub fn repaint(&mut self) -> usize {
        self.output = Output::new(self.size);
        self.draw()
    }

    /// Waits for the disk.
    pub fn close(self) {
        assert_eq!(self.ui.close(), []);
    }

    pub fn save(&mut self) {
        self.ui.after_drawing();
    }
}

fn app_at(home: &Path, look: Look, post: Post) -> App {
    let home = Home {
        data: Some(home.into()),
        config: None,
    };
    let host = DiskHost::with_home(home, post);
    let mut app = App::new(Arc::new(host), Options::default());
    (app.settings.look, app.settings.ascii) = (look, Some(false));
    app
}
