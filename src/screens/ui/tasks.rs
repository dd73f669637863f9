//! What a menu can ask of the front end.

use super::state::{Flow, Ui};
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use crate::content::clean;
use crate::game::editor::Editor;
use crate::game::menus::Page;
use crate::game::{Act, FrontEndTask};
use crate::narration::Tone;
use crate::screens::scenes::{
    Animation, CodeEntry, LogScreen, LookScreen, Rebind, ReplayViewer, SeedEntry,
};
use crate::screens::stack::Tier;
use crate::screens::workshop::Workshop;

impl Ui {
    fn open_the_editor(&mut self, path: &Path) {
        match self.app.open_editor(path) {
            Ok(editor) => self.workshop = Some(Workshop::new(editor, false)),
            Err(problem) => self.app.say(Tone::Bad.says(problem.brief())),
        }
    }

    pub(super) fn close_the_editor(&mut self) {
        self.show_title();
        self.app.act(Act::Open(Page::Dungeons));
    }

    /// Leaves the run or the editor, and loses nothing.
    pub fn show_title(&mut self) {
        let editor = self.workshop.take().map(|open| open.screen.editor);
        let unsaved = editor.and_then(Editor::close);
        self.app.show_title();
        if let Some(line) = unsaved {
            self.app.say(line);
        }
        self.stack.clear(Tier::Opened);
        self.remark = None;
        self.follow_the_app();
    }

    pub(super) fn perform(&mut self, task: FrontEndTask) -> Flow {
        let map_view = self.app.game().and_then(|game| game.map_view());
        match (task, map_view) {
            (FrontEndTask::Quit, _) => return Break(()),
            (FrontEndTask::ShowLog, _) => self.open(LogScreen::default()),
            (FrontEndTask::Rebind(intent), _) => self.open(Rebind::new(intent)),
            (FrontEndTask::AskForCode, _) => self.open(CodeEntry::default()),
            (FrontEndTask::AskForSeed, _) => self.open(SeedEntry::default()),
            (FrontEndTask::Copy(text), _) => {
                self.copied = Some(text);
                self.remark = Some("Copied, if the clipboard allows it.".into());
            }
            (FrontEndTask::Rewatch, _) => self.watch_the_last_round(),
            (FrontEndTask::Edit(path), _) => self.open_the_editor(&path),
            (FrontEndTask::Watch(path), _) => self.watch_replay(&path),
            (FrontEndTask::Look, Some(map_view)) => self.open(LookScreen::at_the_hero(map_view)),
            (FrontEndTask::PickDestination, Some(map_view)) => {
                match LookScreen::at_the_nearest_destination(map_view) {
                    Some(look) => self.open(look),
                    None => self
                        .app
                        .say(Tone::Notice.says("Nothing in view can be reached from here.")),
                }
            }
            (FrontEndTask::Look | FrontEndTask::PickDestination, None) => {}
        }
        Continue(())
    }

    fn watch_the_last_round(&mut self) {
        match Animation::review(self.last_round.beats(), &self.app) {
            Some(animation) => self.open(animation),
            None => {
                let why = "That round was not played on this screen. The log tells it.";
                self.app.say(Tone::Notice.says(why));
            }
        }
    }

    fn watch_replay(&mut self, path: &Path) {
        match self.app.open_replay(path) {
            Ok(playback) => self.open(ReplayViewer::new(playback, self.app.now())),
            Err(why) => self.app.say(Tone::Bad.says(clean(&why.to_string()))),
        }
    }
}
