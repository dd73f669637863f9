//! Opening forms, and adding to and taking from the level's TOML.

use super::action::{Action, Dialog, Question};
use super::state::Editor;
use crate::content::draft::{Field, Refusal};
use crate::content::schema::{KeyPath, Literal, Section, Step};
use crate::narration::Tone;

/// The section and the glyph of the entry that `path` is in.
pub fn glyph_of(path: &KeyPath) -> Option<(Section, char)> {
    let [Step::Key(section), Step::Key(glyph), ..] = path.steps() else {
        return None;
    };
    let section = Section::called(section).filter(|section| section.has_glyphs())?;
    Some((section, glyph.parse().ok()?))
}

impl Editor {
    pub(super) fn field(&self, path: &KeyPath) -> Option<Field> {
        let fields = self.fields(&path.parent()?);
        fields.into_iter().find(|field| field.path == *path)
    }

    /// With the values that the level's pack gives in place of its own.
    pub(super) fn fields(&self, path: &KeyPath) -> Vec<Field> {
        let mut fields = self.draft.fields(path);
        for field in &mut fields {
            if let Some((_, value)) = self.billed(&field.path) {
                field.value = Some(value);
            }
        }
        fields
    }

    pub(super) fn define(&mut self, glyph: char) {
        match self.draft.entry_of(glyph) {
            Some(path) => self.open_form(path),
            None if glyph == 'S' => self.open_form(KeyPath::of(&["hero"])),
            None if Section::Signs.can_define(glyph) => self.show(Dialog::Claim(glyph)),
            None => {
                self.say(
                    Tone::Notice,
                    format!("`{glyph}` has no keys of its own, so this is the level's form."),
                );
                self.open_form(KeyPath::root());
            }
        }
    }

    pub(super) fn claim(&mut self, section: Section, glyph: char) {
        self.dialogs.pop();
        if let Some(path) = self.edit(|draft| draft.add_entry(section, &glyph.to_string())) {
            self.open_form(path);
        }
    }

    /// Forms need TOML that parses. Until it does, they lead to the line to mend.
    pub(super) fn open_form(&mut self, path: KeyPath) {
        if let Err(why) = self.draft.check_toml() {
            self.say(Tone::Bad, why.to_string());
            if let Refusal::BrokenToml { line } = why {
                self.show(Dialog::Lines);
                self.select(line.saturating_sub(1));
            }
            return;
        }
        // Where the word `none` stands in place of a table, the table is made first.
        let is_a_word = matches!(self.draft.get(&path), Some(Literal::Text(_)));
        if !is_a_word || self.edit(|draft| draft.add(&path)).is_some() {
            self.show(Dialog::Form(path));
        }
    }

    pub(super) fn add(&mut self, to: &KeyPath) {
        let Some(path) = self.edit(|draft| draft.add(to)) else {
            return;
        };
        if let (Some((_, glyph)), 2) = (glyph_of(&path), path.steps().len()) {
            self.dialogs.pop_if(|top| top.dialog == Dialog::Palette);
            self.hand.brush = glyph;
            self.say(
                Tone::Good,
                format!("Its glyph is `{glyph}`, which is now on the brush."),
            );
        }
        match self.field(&path) {
            Some(field) if field.holds.opens() => self.open_form(path),
            _ if self.draft.choices(&path).is_empty() => self.ask(Question::Value(path)),
            _ => self.show(Dialog::Pick(path)),
        }
    }

    pub(super) fn remove(&mut self, path: &KeyPath) {
        if self.billed(path).is_some() {
            let removed = self.enter(path, "");
            self.tell_if_refused(removed);
        } else if self.edit(|draft| draft.remove(path)).is_some() {
            self.dialogs
                .pop_if(|top| top.dialog == Dialog::Form(path.clone()));
            self.say(
                Tone::Notice,
                format!("`{path}` is removed. Undo brings it back."),
            );
        }
    }

    /// `again` is what to do once the search has ended, if it has not yet.
    pub(super) fn set_to_the_best_finish(&mut self, key: &str, again: Action) {
        let Some(health) = self.judge.explanation().map(|found| found.best.health) else {
            if self.judge.is_busy() {
                return self.wait_to(again, "Looking for the best finish…");
            }
            return self.say(
                Tone::Notice,
                format!("There is no win to take a {key} from."),
            );
        };
        let path = KeyPath::of(&[key]);
        let whose = if self.billed(&path).is_some() {
            " in its pack"
        } else {
            ""
        };
        match self.enter(&path, &health.to_string()) {
            Ok(()) => self.say(
                Tone::Good,
                format!("The {key}{whose} is now {health}, the best finish found."),
            ),
            Err(why) => self.say(Tone::Bad, why),
        }
    }

    pub(super) fn go_to_the_next_problem(&mut self) {
        let mut places: Vec<_> = self
            .judge
            .flaws()
            .iter()
            .filter_map(|flaw| flaw.pos)
            .collect();
        places.sort();
        let next = places.iter().find(|&&pos| pos > self.hand.cursor);
        match next.or(places.first()) {
            Some(&pos) => self.go_to(pos),
            None => self.show(Dialog::Problems),
        }
    }
}
