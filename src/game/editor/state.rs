//! What the editor holds, and what follows from an edit.

use std::path::Path;
use std::sync::Arc;

use super::action::{Action, Dialog, Tool, Wish};
use super::judge::Judge;
use super::keeper::Keeper;
use super::pack_keeper::PackHistory;
use super::panel::{Panel, Prompt};
use super::sketch::Sketch;
use super::surroundings::Surroundings;
use super::trial::{Outset, Player};
use crate::content::art::Gallery;
use crate::content::draft::{Brush, Draft, Refusal};
use crate::content::files::shown;
use crate::content::{Data, Problem, clean};
use crate::formats::Snapshot;
use crate::game::host::Host;
use crate::narration::{Line, Tone};
use crate::rules::adventure::Seed;
use crate::rules::crawl::Pos;

/// One level that is being edited.
pub struct Editor {
    pub(super) host: Arc<dyn Host>,
    pub(super) keeper: Keeper,
    pub(super) surroundings: Arc<Surroundings>,
    pub(super) draft: Draft,
    /// The revision of the draft that the spare copy is of.
    pub(super) kept_revision: u64,
    pub(super) is_modified: bool,
    pub(super) pack_history: PackHistory,
    pub sketch: Sketch,
    pub judge: Judge,
    pub(super) palette: Vec<Brush>,

    pub(super) hand: Hand,
    pub(super) shows_the_solution: bool,
    pub(super) player: Player,
    /// How the trial that is being played began, if a win of it would be a proof.
    pub(super) provable_trial: Option<Snapshot>,

    pub(super) dialogs: Vec<OpenDialog>,
    /// Of the dialog on top.
    pub(super) panel: Option<Panel>,
    pub(super) prompt: Option<Prompt>,
    pub(super) message: Option<Line>,
    /// What was asked for before the background could answer.
    pub(super) awaited: Option<Action>,
    /// Where the hero who is on his way through the pack is to start.
    pub(super) awaited_arrival: Option<Outset>,
    pub(super) wish: Option<Wish>,
}

/// Where the author is on the map, and what is in his hand.
pub struct Hand {
    pub cursor: Pos,
    /// What the view keeps in sight. The mouse leaves it alone, or the map would jump from under it.
    pub focus: Pos,
    pub brush: char,
    pub tool: Tool,
    /// The tool to go back to, after one that was taken up for a single use.
    pub(super) usual_tool: Option<Tool>,
    /// The first end of a shape.
    pub(super) anchor: Option<Pos>,
    /// While the mouse is down: how many steps the draft's history had when it went down.
    pub(super) stroke: Option<usize>,
    /// Rows of glyphs, all of one length.
    pub(super) clipboard: Vec<Vec<char>>,
}

/// A dialog, and the author's place in it.
pub struct OpenDialog {
    pub dialog: Dialog,
    /// `None` until it is first built.
    pub row: Option<usize>,
    pub search: String,
}

impl Editor {
    /// Opens the level at `path`, or starts a new one if nothing is there.
    pub fn open(host: Arc<dyn Host>, path: &Path, seed: Seed) -> Result<Self, Problem> {
        let keeper = Keeper::open(host.clone(), path)?;
        let surroundings = Surroundings::of(&*host, keeper.path());
        let (name, setting) = (surroundings.name(), surroundings.setting());
        let draft = match keeper.saved() {
            Some(bytes) => Draft::open(name, bytes, setting),
            None => Draft::new(name, setting),
        };
        let mut editor = Self {
            sketch: Sketch::of(&draft, &surroundings),
            judge: Judge::new(host.clone(), seed, surroundings.before.clone()),
            pack_history: PackHistory::default(),
            palette: draft.palette(),
            kept_revision: draft.revision(),
            is_modified: draft.is_modified(),
            surroundings: Arc::new(surroundings),
            host,
            keeper,
            draft,
            hand: Hand {
                cursor: Pos::default(),
                focus: Pos::default(),
                brush: '#',
                tool: Tool::Pen,
                usual_tool: None,
                anchor: None,
                stroke: None,
                clipboard: Vec::new(),
            },
            shows_the_solution: true,
            player: Player::default(),
            provable_trial: None,
            dialogs: Vec::new(),
            panel: None,
            prompt: None,
            message: None,
            awaited: None,
            awaited_arrival: None,
            wish: None,
        };
        editor.judge.start_over();
        if let Some(folder) = editor.path().parent()
            && !editor.host.is_folder(folder)
        {
            let warning = format!(
                "There is no folder {}. Make it, or save elsewhere with F12.",
                shown(folder)
            );
            editor.say(Tone::Bad, warning);
        }
        // A phone reloads its tabs unasked, and unsaved work is found only by way of its file.
        let is_new = editor.keeper.saved().is_none() && editor.keeper.recovered().is_none();
        if is_new && editor.host.web_page().is_some() {
            editor.save();
        }
        if editor.keeper.recovered().is_some() {
            editor.show(Dialog::Recovery);
        }
        editor.refresh();
        Ok(editor)
    }

    pub fn path(&self) -> &Path {
        self.keeper.path()
    }

    /// Its pack's, or its own. `None` while it goes by its file's name.
    pub fn title(&self) -> Option<&str> {
        let title = &*self.sketch.level().title;
        (self.path().file_stem() != Some(title.as_ref())).then_some(title)
    }

    pub fn is_modified(&self) -> bool {
        self.is_modified
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn palette(&self) -> &[Brush] {
        &self.palette
    }

    pub fn shows_the_solution(&self) -> bool {
        self.shows_the_solution
    }

    pub fn data(&self) -> &Data {
        &self.draft.setting().data
    }

    pub fn gallery(&self) -> Gallery<'_> {
        Gallery::new(self.data(), &[])
    }

    /// As the file has it, so it may be any character at all.
    pub fn glyph_at(&self, pos: Pos) -> char {
        self.draft.glyph_at(pos).unwrap_or('#')
    }

    /// The dialog on top, as it is to be drawn.
    pub fn panel(&self) -> Option<(&Panel, &OpenDialog)> {
        self.panel.as_ref().zip(self.dialogs.last())
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    pub fn take_wish(&mut self) -> Option<Wish> {
        self.wish.take()
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.message = Some(tone.says(clean(text.as_ref())));
    }

    pub(super) fn tell_if_refused(&mut self, result: Result<(), String>) {
        if let Err(why) = result {
            self.say(Tone::Bad, why);
        }
    }

    pub(super) fn is_showing(&self, dialog: &Dialog) -> bool {
        self.dialogs.last().is_some_and(|top| top.dialog == *dialog)
    }

    pub(super) fn show(&mut self, dialog: Dialog) {
        if !self.is_showing(&dialog) {
            self.dialogs.push(OpenDialog {
                dialog,
                row: None,
                search: String::new(),
            });
        }
    }

    /// Makes an edit that may change anything.
    pub(super) fn try_edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Draft) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let revision = self.draft.revision();
        let result = edit(&mut self.draft);
        if self.draft.revision() != revision {
            self.take_in_a_change();
        }
        result
    }

    /// The same, and says why if it is refused.
    pub(super) fn edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Draft) -> Result<T, Refusal>,
    ) -> Option<T> {
        let result = self.try_edit(edit);
        result
            .map_err(|why| self.say(Tone::Bad, why.to_string()))
            .ok()
    }

    pub(super) fn paint(&mut self, tiles: Vec<(Pos, char)>) {
        let revision = self.draft.revision();
        if let Err(why) = self.draft.paint(tiles.iter().copied()) {
            self.say(Tone::Bad, why.to_string());
        }
        if self.draft.revision() != revision {
            let places = tiles.into_iter().map(|(pos, _)| pos);
            self.sketch.touch_up(&self.draft, places);
            self.judge_afresh();
        }
    }

    pub(super) fn take_in_a_change(&mut self) {
        self.sketch.redraw(&self.draft, &self.surroundings);
        self.palette = self.draft.palette();
        self.hand.cursor = self.nearest_tile(self.hand.cursor);
        self.hand.focus = self.nearest_tile(self.hand.focus);
        self.hand.anchor = None;
        self.judge_afresh();
    }

    fn judge_afresh(&mut self) {
        self.is_modified = self.draft.is_modified();
        self.awaited = None;
        self.judge.start_over();
    }

    pub(super) fn nearest_tile(&self, pos: Pos) -> Pos {
        let map = &self.sketch.level().map;
        let floor = usize::from(pos.floor).min(map.floors().len() - 1) as u8;
        Pos {
            floor,
            row: pos.row.min(map.floor(floor).height() - 1),
            column: pos.column.min(map.floor(floor).width - 1),
        }
    }
}
