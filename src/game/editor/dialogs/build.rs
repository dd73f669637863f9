//! Which function builds each dialog.

use super::{forms, lists, packs, questions, tuning};
use crate::content::fold;
use crate::game::editor::action::Dialog;
use crate::game::editor::panel::Panel;
use crate::game::editor::state::Editor;

impl Editor {
    /// Builds the dialog on top afresh.
    pub(in crate::game::editor) fn refresh(&mut self) {
        self.panel = self.dialogs.last().map(|top| build(&top.dialog, self));
        let (Some(panel), Some(top)) = (&mut self.panel, self.dialogs.last_mut()) else {
            return;
        };
        if !top.search.is_empty() {
            let search = fold(&top.search);
            panel.rows.retain(|row| fold(&row.label).contains(&search));
        }
        // In a page with no rows it is the line to read from, which only the screen can bound.
        let last = panel.rows.len().checked_sub(1).unwrap_or(usize::MAX);
        top.row = Some(top.row.unwrap_or(panel.first).min(last));
    }
}

fn build(dialog: &Dialog, editor: &Editor) -> Panel {
    match dialog {
        Dialog::Menu => lists::menu(editor),
        Dialog::Help => lists::help(editor),
        Dialog::Palette => lists::palette(editor),
        Dialog::Floors => lists::floors(editor),
        Dialog::Problems => lists::problems(editor),
        Dialog::Lines => lists::lines(editor),
        Dialog::Form(path) => forms::form(editor, path),
        Dialog::Pick(path) => forms::pick(editor, path),
        Dialog::Claim(glyph) => forms::claim(*glyph),
        Dialog::Tune => tuning::tune(editor),
        Dialog::Advice => tuning::advice(),
        Dialog::Explanation => tuning::explanation(editor),
        Dialog::Try => questions::trial(editor),
        Dialog::Naming => questions::naming(editor),
        Dialog::Share => packs::share(editor),
        Dialog::Pack(level) => packs::pack(editor, level),
        Dialog::Chapters(level) => packs::chapters(editor, level),
        Dialog::Code { code, file } => questions::code(code, file),
        Dialog::Link(link) => questions::link(link),
        Dialog::Proof(words) => questions::proof(editor, words),
        Dialog::Leaving => questions::leaving(editor),
        Dialog::Conflict => questions::conflict(editor),
        Dialog::Recovery => questions::recovery(editor),
    }
}
