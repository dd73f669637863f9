//! The ways into the editor, and the trials that it sends out.

use std::io;
use std::path::{Path, PathBuf};

use super::state::App;
use crate::content::files::shown;
use crate::content::{Problem, builtin};
use crate::formats::Snapshot;
use crate::game::editor::{Editor, copy_built_in, free_level_path};
use crate::game::menus::{Beginning, FrontEndTask};
use crate::game::playthrough::Game;
use crate::narration::Tone;
use crate::rules::adventure::Seed;

const NEW_NAME: &str = "my-dungeon";

impl App {
    /// Its verdicts are for the seed that `check` would use.
    pub fn open_editor(&self, path: &Path) -> Result<Editor, Problem> {
        let seed = self.options.seed.map_or(Seed::Fallback(0), Seed::Chosen);
        Editor::open(self.host.clone(), path, seed)
    }

    /// Whether the run is the editor's, and so is neither saved nor scored.
    pub fn is_a_trial(&self) -> bool {
        self.is_a_trial
    }

    pub fn begin_trial(&mut self, start: Snapshot) {
        self.leave_run();
        self.is_a_trial = true;
        self.show_run(Game::new(start), 0);
    }

    /// Gives the game as it was left.
    pub fn end_trial(&mut self) -> Option<Game> {
        let game = self.game.take();
        self.show_title();
        game
    }

    pub(super) fn make_a_dungeon(&mut self, beginning: Beginning) -> Option<FrontEndTask> {
        let path = self.path_of_a_new_dungeon(beginning);
        match &path {
            Ok(_) if beginning == Beginning::EmptyRoom => {}
            Ok(path) => self.say(Tone::Good.says(format!("Saved as {}.", shown(path)))),
            Err(error) => self.say(Tone::Bad.says(format!("The level cannot be saved: {error}."))),
        }
        path.ok().map(FrontEndTask::Edit)
    }

    fn path_of_a_new_dungeon(&self, beginning: Beginning) -> io::Result<PathBuf> {
        match beginning {
            Beginning::Starter => self.create_level_file(NEW_NAME, builtin::STARTER_LEVEL),
            Beginning::EmptyRoom => free_level_path(&*self.host, NEW_NAME),
            Beginning::BuiltIn(depth) => copy_built_in(&*self.host, depth),
        }
    }
}
