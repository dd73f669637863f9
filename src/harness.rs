//! Workloads for this crate's own benchmarks and tests. None of this is public API.

use std::path::Path;
use std::sync::Arc;

use ratatui::layout::Size;

use crate::content::{Data, Pack, Source, builtin};
use crate::disk::DiskHost;
use crate::game::host::Home;
use crate::game::keys::Key;
use crate::game::{App, Launch, Lineup, Options};
use crate::generator;
use crate::players::Style;
use crate::players::simulation;
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::dice::Dice;
use crate::screens::{Input, Ui};
use crate::solver::{self, Budget, DEFAULT_BUDGET, Verdict};
use crate::terminal::Output;

/// A level that has been loaded.
pub struct LoadedLevel(Arc<Level>);

impl LoadedLevel {
    pub fn load(text: &str) -> Self {
        Self(
            Pack::of_one(Source::new("level.txt", text))
                .load(0)
                .expect("the level is valid")
                .level,
        )
    }

    pub fn first_of_the_campaign() -> Self {
        Self(
            builtin::campaign()
                .load(0)
                .expect("the level is valid")
                .level,
        )
    }

    /// Whether it can be won, or `None` if the solver cannot tell.
    pub fn solve(&self, seed: u64) -> Option<bool> {
        match solver::solve(&self.start(seed), &Budget::new(DEFAULT_BUDGET)) {
            Verdict::Unknown => None,
            verdict => Some(matches!(verdict, Verdict::Winnable(_))),
        }
    }

    pub fn falls_to_a_rush(&self, seed: u64) -> bool {
        solver::rush(&self.start(seed)).is_some()
    }

    fn start(&self, seed: u64) -> Adventure {
        Adventure::begin(self.0.clone(), Seed::Chosen(seed), 0)
    }
}

pub fn floor(seed: u64, depth: u32) -> String {
    generator::floor(seed, depth, None).text.to_string()
}

/// An empty square room, crossed from corner to corner.
pub fn room(side: usize) -> String {
    let mut tiles = vec![b'.'; side * side];
    (tiles[0], tiles[side * side - 1]) = (b'S', b'G');
    tiles
        .chunks(side)
        .map(|row| String::from_utf8_lossy(row) + "\n")
        .collect()
}

/// 69 × 20, with 36 enemies and 32 chests: by turns a maze, a maze with loops, and a rubbled hall.
pub fn crowded_map(seed: u64) -> String {
    const WIDTH: usize = 69;
    const HEIGHT: usize = 20;
    let mut dice = Dice::new(seed);
    let (mut tiles, mut trail) = (vec![b'#'; WIDTH * HEIGHT], vec![0]);
    while let Some(&here) = trail.last() {
        tiles[here] = b'.';
        let (row, column) = (here / WIDTH, here % WIDTH);
        let ways = [
            (row >= 2, here.wrapping_sub(2 * WIDTH)),
            (row + 2 < HEIGHT, here + 2 * WIDTH),
            (column >= 2, here.wrapping_sub(2)),
            (column + 2 < WIDTH, here + 2),
        ];
        match dice.pick(
            ways.into_iter()
                .filter(|&(inside, next)| inside && tiles[next] == b'#'),
        ) {
            Some((_, next)) => {
                tiles[(here + next) / 2] = b'.';
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    let openness = [0, 4, 45][(seed % 3) as usize];
    tiles
        .iter_mut()
        .filter(|_| dice.percent(openness))
        .for_each(|tile| *tile = b'.');
    (tiles[0], tiles[(HEIGHT - 2) * WIDTH + WIDTH - 1]) = (b'S', b'G');
    let mut floor: Vec<usize> = (0..tiles.len())
        .filter(|&tile| tiles[tile] == b'.')
        .collect();
    dice.shuffle(&mut floor);
    floor
        .into_iter()
        .zip([[b'E'; 36].as_slice(), &[b'T'; 32]].concat())
        .for_each(|(tile, glyph)| tiles[tile] = glyph);
    tiles
        .chunks(WIDTH)
        .map(|row| String::from_utf8_lossy(row) + "\n")
        .collect()
}

/// Plays game `number` of a series: `focus` battles, or `smart` duels or card matches.
pub fn simulation(kind: &str) -> impl Fn(u64) -> f64 + use<> {
    let data = Data::default();
    let (lineup, style) = match kind {
        "battle" => (Lineup::classic_battle(&data), Style::Focus),
        "duel" => (
            Lineup::Duel {
                classes: [None; 2],
                two_players: false,
            },
            Style::Smart,
        ),
        _ => (
            Lineup::Cards {
                decks: [0, 1],
                two_players: false,
            },
            Style::Smart,
        ),
    };
    let setup = lineup.setup(&data);
    move |number| simulation::one_game(&setup, [style; 2], 0, number).mean_rounds()
}

/// The real game at 80 × 24, without the terminal.
pub struct Screen {
    ui: Ui,
    output: Output,
}

impl Screen {
    /// Plays the level at `path`, and saves under `home`.
    pub fn open(path: &Path, home: &Path) -> Self {
        let home = Home {
            data: Some(home.into()),
            config: None,
        };
        let host = DiskHost::with_home(home, Arc::new(drop));
        let mut app = App::new(Arc::new(host), Options::default());
        app.start(&Launch::Path(path.into()))
            .expect("the level is valid");
        let mut screen = Self {
            ui: Ui::new(app, true, None),
            output: Output::new(Size::new(80, 24)),
        };
        screen.draw();
        screen.save();
        screen
    }

    pub fn press(&mut self, key: char) {
        _ = self.ui.handle(Input::Key(Key::Char(key)));
    }

    /// Gives how many bytes the frame takes.
    pub fn draw(&mut self) -> usize {
        self.ui.draw(self.output.blank_frame());
        self.output.finish_frame().len()
    }

    /// Waits for the disk.
    pub fn close(self) {
        assert_eq!(self.ui.close(), []);
    }

    pub fn save(&mut self) {
        self.ui.after_drawing();
    }
}
