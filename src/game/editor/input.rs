//! What a key means: on the map, in a dialog, and in a line of text.

use super::action::{Action, Dialog, Tool};
use super::commands::{action_for, commands_on};
use super::panel::Row;
use super::state::Editor;
use crate::game::keys::Key;
use crate::narration::Tone;
use crate::rules::crawl::Direction;

/// How many rows of a dialog PageUp and PageDown go.
const PAGE: isize = 10;

impl Editor {
    /// Text goes into the line that is being typed. On the map, its rows are tiles to put down.
    /// The first key for `action` that reaches this host.
    pub fn key_for(&self, action: &Action) -> Option<Key> {
        let mut all = commands_on(&*self.host).into_iter();
        let command = all.find(|command| command.action == *action)?;
        command.keys.first().copied()
    }

    pub fn paste(&mut self, text: &str) {
        match (&mut self.prompt, self.dialogs.is_empty()) {
            (Some(prompt), _) => prompt.line.insert(&text.trim_end().replace('\n', "\\n")),
            (None, true) => self.paste_tiles(text),
            (None, false) => {
                self.begin_to_answer();
                if self.prompt.is_some() {
                    self.paste(text);
                }
            }
        }
        self.refresh();
    }

    pub(super) fn press(&mut self, key: Key) {
        // The offer of recovered work is answered first: an edit would write over that work.
        let command = action_for(key)
            .filter(|action| !self.is_showing(&Dialog::Recovery) || *action == Action::Leave);
        if self.prompt.is_some() {
            self.press_in_a_prompt(key, command);
        } else if self.dialogs.is_empty() {
            self.press_on_the_map(key, command);
        } else {
            self.press_in_a_dialog(key, command);
        }
    }

    fn press_on_the_map(&mut self, key: Key, command: Option<Action>) {
        let is_in_the_middle_of_something =
            self.hand.usual_tool.is_some() || self.hand.anchor.is_some();
        let action = match (key, command) {
            (Key::Up, _) => Action::Move(Direction::Up, 1),
            (Key::Down, _) => Action::Move(Direction::Down, 1),
            (Key::Left, _) => Action::Move(Direction::Left, 1),
            (Key::Right, _) => Action::Move(Direction::Right, 1),
            (Key::Home, _) => self.leap(Direction::Left, Direction::Up),
            (Key::End, _) => self.leap(Direction::Right, Direction::Down),
            (Key::Esc, _) if is_in_the_middle_of_something => return self.put_the_tool_down(),
            (Key::Esc | Key::Function(10), _) => Action::Open(Dialog::Menu),
            (Key::Enter, _) if is_in_the_middle_of_something => Action::Apply,
            (Key::Control('x'), _) if self.is_marking() => Action::Cut,
            (_, Some(Action::Begin(tool)))
                if is_in_the_middle_of_something && tool == self.hand.tool =>
            {
                Action::Apply
            }
            (_, Some(action)) => action,
            (Key::Char(glyph), None) => Action::Type(glyph),
            (_, None) => {
                return self.say(
                    Tone::Notice,
                    format!("{key} does nothing here. ? lists the keys."),
                );
            }
        };
        self.perform(action);
    }

    pub(super) fn is_marking(&self) -> bool {
        self.hand.tool == Tool::Copy && self.hand.anchor.is_some()
    }

    /// To the end of the row; or from there, to the end of the column.
    fn leap(&self, along: Direction, then: Direction) -> Action {
        let is_at_the_end = self.draft.glyph_at(self.hand.cursor.step(along)).is_none();
        Action::Move(if is_at_the_end { then } else { along }, u16::MAX)
    }

    fn press_in_a_prompt(&mut self, key: Key, command: Option<Action>) {
        match (key, command) {
            (Key::Esc, _) => self.prompt = None,
            (Key::Enter | Key::Tab, _) => self.answer(),
            (Key::Control('o' | 'n'), _) => self.split_the_line(),
            (_, Some(action @ (Action::Save | Action::Leave))) => {
                self.answer();
                if self.prompt.is_none() || action == Action::Leave {
                    self.prompt = None;
                    self.perform(action);
                }
            }
            _ => self.type_into_the_prompt(key),
        }
    }

    fn type_into_the_prompt(&mut self, key: Key) {
        if let Some(prompt) = &mut self.prompt {
            prompt.line.press(key);
        }
    }

    fn press_in_a_dialog(&mut self, key: Key, command: Option<Action>) {
        let is_searchable = self.panel.as_ref().is_some_and(|panel| panel.is_searchable);
        let is_searching = self
            .dialogs
            .last()
            .is_some_and(|top| !top.search.is_empty());
        match key {
            Key::Esc => self.go_back(),
            Key::Up => self.move_by_rows(-1),
            Key::Down => self.move_by_rows(1),
            Key::PageUp => self.move_by_rows(-PAGE),
            Key::PageDown => self.move_by_rows(PAGE),
            Key::Home => self.select(0),
            Key::End => self.select(usize::MAX),
            Key::Left => self.step(Direction::Left),
            Key::Right => self.step(Direction::Right),
            Key::Tab => self.go_to_the_next_group(),
            Key::Backspace if is_searching => self.search(|search| _ = search.pop()),
            Key::Char(' ') if is_searching => self.search(|search| search.push(' ')),
            Key::Enter | Key::Char(' ') => self.choose(self.row_number()),
            Key::Delete | Key::Backspace => {
                if let Some(clear) = self.row().and_then(|row| row.clear.clone()) {
                    self.perform(clear);
                }
            }
            Key::Char('?') if self.is_showing(&Dialog::Help) => self.go_back(),
            Key::Char(typed) if typed != '?' && is_searchable => {
                self.search(|search| search.push(typed))
            }
            Key::Char(typed) if typed != '?' => {
                self.begin_to_answer();
                self.type_into_the_prompt(key);
            }
            _ => {
                if let Some(action) = command {
                    self.perform_over_a_dialog(action);
                }
            }
        }
    }

    /// A command for the map closes the dialogs. The others leave them open, so that a form can be tuned in place.
    fn perform_over_a_dialog(&mut self, action: Action) {
        if matches!(
            action,
            Action::Begin(_) | Action::Hold(_) | Action::NextProblem
        ) {
            self.dialogs.clear();
        } else if self.is_showing(&Dialog::Menu) {
            self.dialogs.pop();
        }
        self.perform(action);
    }

    /// Typing on a row of text is taken for its new value.
    fn begin_to_answer(&mut self) {
        if let Some(Action::Ask(question)) = self.row().map(|row| row.action.clone()) {
            self.ask(question);
        }
    }

    fn rows(&self) -> &[Row] {
        self.panel.as_ref().map_or(&[], |panel| &panel.rows)
    }

    fn row_number(&self) -> usize {
        self.dialogs.last().and_then(|top| top.row).unwrap_or(0)
    }

    fn row(&self) -> Option<&Row> {
        self.rows().get(self.row_number())
    }

    pub(super) fn select(&mut self, row: usize) {
        if let Some(top) = self.dialogs.last_mut() {
            top.row = Some(row);
        }
    }

    pub(super) fn choose(&mut self, row: usize) {
        self.select(row);
        if let Some(action) = self.row().map(|row| row.action.clone()) {
            self.perform_over_a_dialog(action);
        }
    }

    pub(super) fn go_back(&mut self) {
        if self.prompt.take().is_some() {
            return;
        }
        if self.is_showing(&Dialog::Recovery) {
            return self.say(
                Tone::Notice,
                "Choose one first, so that no work is lost by a slip.",
            );
        }
        self.dialogs.pop();
    }

    /// One row goes round the ends, and a page stops at them.
    fn move_by_rows(&mut self, by: isize) {
        let count = self.rows().len();
        let row = self.row_number();
        self.select(match by {
            -1 if count > 0 => (row + count - 1) % count,
            1 if count > 0 => (row + 1) % count,
            _ => row.saturating_add_signed(by),
        });
    }

    /// Changes the row's value. In a list with none to change, it goes to another group.
    fn step(&mut self, towards: Direction) {
        match (self.row().and_then(|row| row.steps.clone()), towards) {
            (Some([less, _]), Direction::Left) => self.perform(less),
            (Some([_, more]), _) => self.perform(more),
            (None, Direction::Left) => self.go_to_the_group_before(),
            (None, _) => self.go_to_the_next_group(),
        }
    }

    fn group_starts(&self) -> Vec<usize> {
        let rows = self.rows();
        let is_a_start = |&row: &usize| row == 0 || rows[row].group != rows[row - 1].group;
        (0..rows.len()).filter(is_a_start).collect()
    }

    fn go_to_the_next_group(&mut self) {
        let starts = self.group_starts();
        if starts.len() > 1 {
            let next = starts.into_iter().find(|&start| start > self.row_number());
            self.select(next.unwrap_or(0));
        }
    }

    fn go_to_the_group_before(&mut self) {
        let starts = self.group_starts();
        if starts.len() > 1 {
            let before = starts.iter().rfind(|&&start| start < self.row_number());
            self.select(*before.unwrap_or(&starts[starts.len() - 1]));
        }
    }

    fn search(&mut self, change: impl FnOnce(&mut String)) {
        if let Some(top) = self.dialogs.last_mut() {
            change(&mut top.search);
            top.row = Some(0);
        }
    }
}
