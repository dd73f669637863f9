//! What only a page in a browser asks of the game.

use super::state::Ui;
use crate::content::capitalise;
use crate::game::keys::{Intent, Key};
use crate::game::{GivenFile, Playback};
use crate::narration::Tone;
use crate::screens::scenes::ReplayViewer;

impl Ui {
    /// Plays the dungeon whose code is in `link`.
    pub fn open_link(&mut self, link: &str) {
        self.app.forget_notices();
        self.show_title();
        self.app.open_link(link);
        self.follow_the_app();
    }

    /// Plays a level or a pack, or verifies a replay and shows it.
    pub fn open_files(&mut self, files: Vec<GivenFile>) {
        self.app.forget_notices();
        self.show_title();
        match files.iter().find(|file| file.is_a_replay()) {
            Some(replay) => self.verify_and_watch(replay),
            None => self.app.open_files(files),
        }
        self.follow_the_app();
    }

    fn verify_and_watch(&mut self, file: &GivenFile) {
        let mut playback = match Playback::read(&file.name, &file.bytes) {
            Ok(playback) => playback,
            Err(why) => return self.app.say(Tone::Bad.says(why.to_string())),
        };
        self.remark = Some(format!("{}.", capitalise(&playback.verify())));
        playback.seek(0);
        self.open(ReplayViewer::new(playback, self.app.now()));
    }

    pub fn warn(&mut self, warning: &str) {
        self.app.say(Tone::Bad.says(warning));
    }

    /// It tells one run from the next. `None` outside a run.
    pub fn run_number(&self) -> Option<u64> {
        self.app.game().map(|_| self.app.opening().number)
    }

    /// Whether the editor's map takes the keys and the pointer, with no dialog over it.
    pub fn is_painting(&self) -> bool {
        let editor = self.workshop.as_ref().map(|open| &open.screen.editor);
        self.is_editing() && editor.is_some_and(|it| it.prompt().is_none() && it.panel().is_none())
    }

    /// Whether a function key is the game's just now, and not the browser's.
    pub fn has_a_use_for(&mut self, key: Key) -> bool {
        let is_bound = self.app.settings.keys.intent(key).is_some();
        is_bound || self.has_an_editor() || self.stack.top().takes_any_key()
    }

    /// The key that a button of a touch screen stands for. In the editor, a letter would paint.
    pub fn key_for(&self, intent: Intent) -> Option<Key> {
        if self.is_editing() {
            return (intent == Intent::Undo).then_some(Key::Control('z'));
        }
        self.app.settings.keys.keys(intent).first().copied()
    }
}
