//! Doing what the author asked, and taking in what the background has found.

use super::action::{Action, Wish};
use super::findings::News;
use super::state::Editor;
use crate::narration::Tone;

impl Editor {
    pub fn act(&mut self, action: Action) {
        if !matches!(action, Action::Drag(_) | Action::Lift) {
            self.message = None;
            self.awaited = None;
        }
        self.perform(action);
        self.refresh();
    }

    pub fn receive(&mut self, news: News) {
        match news {
            News::Read(version, reading) => self.judge.take_reading(version, *reading),
            News::Solved(version, start, ruling) => {
                self.judge.take_ruling(version, *start, *ruling)
            }
            News::Explained(version, explanation, trail) => {
                self.judge.take_explanation(version, *explanation, trail);
            }
            News::Arrived(version, above) => self.welcome(version, above),
            News::Carried(version, carried) => self.judge.take_carried(version, carried),
            News::Disk(surroundings) => self.follow_the_disk(*surroundings),
            News::CannotKeep(error) => self.say(
                Tone::Bad,
                format!("Unsaved work would not survive a crash: {error}."),
            ),
        }
        if let Some(action) = self.awaited.take() {
            self.message = None;
            self.perform(action);
        }
        self.refresh();
    }

    /// Starts what the author should not have to wait for. A front end calls this after each frame.
    pub fn work_in_the_background(&mut self) {
        self.keep_unsaved_work();
        self.keeper.watch();
        if self.judge.wants_to_read() {
            let (draft, sketch) = (self.draft.without_history(), self.sketch.level().clone());
            self.judge.read(draft, self.surroundings.clone(), sketch);
        }
    }

    /// Does `action` again when the background next has news.
    pub(super) fn wait_to(&mut self, action: Action, why: &str) {
        self.awaited = Some(action);
        self.say(Tone::Notice, why);
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Press(key) => self.press(key),

            Action::Move(towards, tiles) => self.move_the_cursor(towards, tiles),
            Action::Show(pos) => {
                self.dialogs.clear();
                self.go_to(pos);
            }
            Action::TurnFloor(by) => self.turn_floor(by),
            Action::Type(glyph) => self.type_glyph(glyph),
            Action::Apply => self.apply(),
            Action::Touch(pos) => self.touch(pos),
            Action::Drag(pos) => self.drag(pos),
            Action::Lift => self.lift(),
            Action::Hold(tool) => self.hold(tool),
            Action::Begin(tool) => self.begin(tool),
            Action::Cut => self.cut(),
            Action::Dip(glyph) => self.dip(glyph),
            Action::Take(place) => self.take_from_the_palette(place),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),

            Action::Resize(edge, by) => self.resize(edge, by),
            Action::AddFloor => self.add_floor(),
            Action::RemoveFloor => self.remove_floor(),
            Action::MoveFloor(by) => self.move_floor(by),

            Action::Define(glyph) => self.define(glyph),
            Action::DefineHere => self.define(self.glyph_at(self.hand.cursor)),
            Action::Claim(section, glyph) => self.claim(section, glyph),
            Action::OpenForm(path) => self.open_form(path),
            Action::Add(path) => self.add(&path),
            Action::Enter(path, typed) => {
                let entered = self.enter(&path, &typed);
                self.tell_if_refused(entered);
            }
            Action::Settle(path, typed) => {
                self.dialogs.pop();
                self.perform(Action::Enter(path, typed));
            }
            Action::Remove(path) => self.remove(&path),
            Action::RemoveLine(number) => _ = self.edit(|draft| draft.remove_line(number)),
            Action::SetPar => self.set_to_the_best_finish("par", action),
            Action::SetMedal => self.set_to_the_best_finish("medal", action),
            Action::NextProblem => self.go_to_the_next_problem(),

            Action::Open(dialog) => self.show(dialog),
            Action::Ask(question) => self.ask(question),
            Action::Select(row) => self.select(row),
            Action::Choose(row) => self.choose(row),
            Action::OnRow(row, action) => {
                self.select(row);
                self.perform(*action);
            }
            Action::Back => self.go_back(),

            Action::Save => _ = self.save(),
            Action::Overwrite => self.overwrite(),
            Action::Reload => self.reload(),
            Action::Recover => self.recover(),
            Action::DropRecovered => {
                self.dialogs.pop();
                self.keeper.drop_the_spare();
            }
            Action::Leave => self.leave(),
            Action::SaveAndLeave => {
                self.dialogs.pop();
                if self.save() {
                    self.wish = Some(Wish::Leave);
                }
            }
            Action::Abandon => self.abandon(),

            Action::Try(outset) => self.try_out(outset),
            Action::Cast(player) => self.player = player,
            Action::KeepProof(words) => self.keep_proof(&words),
            Action::PutInPack(folder) => self.put_in_pack(&folder, None),
            Action::MoveInPack(level, to) => self.move_in_the_pack(level, to),
            Action::RemoveChapter(chapter) => self.remove_a_chapter(chapter),
            Action::ShareLevel => self.share_the_level(),
            Action::SharePack => self.share_the_pack(),
            Action::Download => self.download(),

            Action::ToggleSolution => self.shows_the_solution = !self.shows_the_solution,
            Action::FlipPrices => self.wish = Some(Wish::FlipPrices),
            Action::Zoom(by) => self.wish = Some(Wish::Zoom(by)),
        }
    }

    fn undo(&mut self) {
        if let Some(made) = self.pack_history.undo(self.draft.steps(), &*self.host) {
            self.take_in_a_rewrite(made, "undone");
        } else if self.edit(|draft| Ok(draft.undo())) == Some(false) {
            self.say(Tone::Notice, "There is nothing to undo.");
        }
    }

    fn redo(&mut self) {
        if let Some(made) = self.pack_history.redo(self.draft.steps(), &*self.host) {
            self.take_in_a_rewrite(made, "made again");
        } else if self.edit(|draft| Ok(draft.redo())) == Some(false) {
            self.say(Tone::Notice, "There is nothing to redo.");
        }
    }
}
