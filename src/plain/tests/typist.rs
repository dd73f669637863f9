//! A dialogue on a machine in memory.

use std::path::PathBuf;

use crate::game::testing::Bench;
use crate::game::{App, Launch, Lineup};
use crate::plain::dialogue::Dialogue;

/// Someone who types lines, and waits for each answer as the pipe does.
pub struct Typist {
    pub bench: Bench,
    pub dialogue: Dialogue,
}

impl Typist {
    pub fn at_the_title() -> Self {
        Self::new(Bench::new(), App::show_title)
    }

    pub fn in_level(text: &str) -> Self {
        let bench = Bench::new();
        let path = bench.write("mine.txt", text);
        Self::on_path(bench, path)
    }

    pub fn in_folder(levels: &[&str]) -> Self {
        let bench = Bench::new();
        for (number, text) in (1..).zip(levels) {
            bench.write(&format!("level{number}.txt"), text);
        }
        let path = bench.path("");
        Self::on_path(bench, path)
    }

    pub fn in_arena(lineup: Lineup) -> Self {
        Self::launching(&Launch::Arena(lineup, None))
    }

    pub fn launching(launch: &Launch) -> Self {
        Self::new(Bench::new(), |app| app.start(launch).unwrap())
    }

    pub fn new(bench: Bench, open: impl FnOnce(&mut App)) -> Self {
        let mut app = bench.app();
        open(&mut app);
        let mut typist = Self {
            bench,
            dialogue: Dialogue::new(app),
        };
        typist.answer();
        typist
    }

    fn on_path(bench: Bench, path: PathBuf) -> Self {
        Self::new(bench, |app| app.start(&Launch::Path(path)).unwrap())
    }

    /// Lets the background finish, and gives all that has been said.
    pub fn answer(&mut self) -> Vec<String> {
        loop {
            self.dialogue.save();
            let results = self.bench.results();
            if results.is_empty() {
                return self.dialogue.take_answer();
            }
            for result in results {
                self.dialogue.receive(result);
            }
        }
    }

    /// Types each of `lines`, and gives the answer to the last.
    #[track_caller]
    pub fn types(&mut self, lines: &str) -> String {
        let mut answer = Vec::new();
        for line in lines.split('\n') {
            assert!(self.dialogue.take_line(line.as_bytes()).is_continue());
            answer = self.answer();
        }
        answer.join("\n")
    }

    /// The answer to the last of `lines` must have `words` in it.
    #[track_caller]
    pub fn hears(&mut self, lines: &str, words: &str) {
        let answer = self.types(lines);
        assert!(
            answer.contains(words),
            "no {words:?} after {lines:?} in\n{answer}"
        );
    }
}
