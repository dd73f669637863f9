//! Opening forms, and putting what is typed into the level's TOML.

use super::action::{Action, Dialog, Question};
use super::floors;
use super::line_editor::LineEditor;
use super::panel::Prompt;
use super::state::Editor;
use crate::content::clean;
use crate::content::draft::{Field, Refusal};
use crate::content::schema::{KeyPath, Literal, Section, Step, Type};
use crate::narration::Tone;
use crate::rules::crawl::Direction;

/// How a new line is typed in one line of text.
const NEW_LINE: &str = "\\n";

/// The section and the glyph of the entry that `path` is in.
pub fn glyph_of(path: &KeyPath) -> Option<(Section, char)> {
    let [Step::Key(section), Step::Key(glyph), ..] = path.steps() else {
        return None;
    };
    let section = Section::called(section).filter(|section| section.has_glyphs())?;
    Some((section, glyph.parse().ok()?))
}

fn has_lines(holds: Type) -> bool {
    matches!(holds, Type::Text | Type::Paragraphs)
}

impl Editor {
    pub(super) fn field(&self, path: &KeyPath) -> Option<Field> {
        let fields = self.draft.fields(&path.parent()?);
        fields.into_iter().find(|field| field.path == *path)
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
        let is_none = matches!(self.draft.get(&path), Some(Literal::Text(_)));
        if !is_none || self.edit(|draft| draft.add(&path)).is_some() {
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
        if self.edit(|draft| draft.remove(path)).is_some() {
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
        if self
            .edit(|draft| draft.set(&path, Literal::number(health)))
            .is_some()
        {
            self.say(
                Tone::Good,
                format!("The {key} is now {health}, the best finish found."),
            );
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

    pub(super) fn ask(&mut self, question: Question) {
        let (width, height) = self.draft.size(self.floor());
        let mut wants_a_number = matches!(question, Question::Size(_));
        let (title, help, text) = match &question {
            Question::Value(path) => {
                let Some(field) = self.field(path) else {
                    return;
                };
                wants_a_number = matches!(
                    field.holds,
                    Type::Points | Type::Health | Type::Count { .. } | Type::Seed
                );
                let text = field
                    .value
                    .as_ref()
                    .map(Literal::as_typed)
                    .unwrap_or_default();
                let more = if has_lines(field.holds) {
                    " Type \\n\\n for a new paragraph."
                } else {
                    ""
                };
                (
                    path.to_string(),
                    format!("{}{more}", field.meaning),
                    text.replace('\n', NEW_LINE),
                )
            }
            Question::FloorName => {
                let name = self.draft.floor_name(self.floor()).unwrap_or_default();
                (
                    "The floor's name".into(),
                    "It is shown over the map.".into(),
                    name,
                )
            }
            Question::Size(Direction::Left | Direction::Right) => (
                "Width".into(),
                "In tiles. The right edge moves.".into(),
                width.to_string(),
            ),
            Question::Size(_) => (
                "Height".into(),
                "In tiles. The lower edge moves.".into(),
                height.to_string(),
            ),
            Question::Line(number) => {
                let help = "Just as it is in the file. Ctrl-N splits it in two.";
                (
                    format!("Line {number}"),
                    help.into(),
                    self.draft.line(*number).unwrap_or_default(),
                )
            }
            Question::PackName => (
                "A new pack".into(),
                "Its title, which names its folder too.".into(),
                String::new(),
            ),
        };
        let mut line = LineEditor::of(&text);
        line.is_selected &= !matches!(question, Question::Line(_));
        self.prompt = Some(Prompt {
            question,
            title: clean(&title),
            help,
            line,
            refusal: None,
            wants_a_number,
        });
    }

    /// Takes what has been typed. If it will not do, the prompt stays and says why.
    pub(super) fn answer(&mut self) {
        let Some(prompt) = self.prompt.take() else {
            return;
        };
        if let Err(why) = self.take_the_answer(&prompt.question, &prompt.line.text()) {
            self.prompt = Some(Prompt {
                refusal: Some(clean(&why)),
                ..prompt
            });
        }
    }

    /// Ends the line of the file at the caret, and goes on with the rest of it.
    pub(super) fn split_the_line(&mut self) {
        let Some(Prompt {
            question: Question::Line(number),
            line,
            ..
        }) = self.prompt.clone()
        else {
            return;
        };
        let text = format!("{}\n{}", line.before, line.after);
        if self
            .edit(|draft| draft.replace_line(number, &text))
            .is_some()
        {
            self.select(number);
            self.ask(Question::Line(number + 1));
        }
    }

    fn take_the_answer(&mut self, question: &Question, typed: &str) -> Result<(), String> {
        let floor = self.hand.cursor.floor;
        let edited = match question {
            Question::Value(path) => {
                let typed = match self.field(path) {
                    Some(field) if has_lines(field.holds) => typed.replace(NEW_LINE, "\n"),
                    _ => typed.into(),
                };
                let entered = self.try_edit(|draft| draft.enter(path, &typed));
                self.dialogs
                    .pop_if(|top| entered.is_ok() && top.dialog == Dialog::Pick(path.clone()));
                entered
            }
            Question::FloorName => {
                self.try_edit(|draft| draft.rename_floor(floor.into(), typed.trim()))
            }
            &Question::Size(edge) => {
                let wanted: u16 = typed
                    .trim()
                    .parse()
                    .map_err(|_| "Type a whole number of tiles, such as 15.")?;
                let (width, height) = self.draft.size(floor.into());
                let now = if edge == Direction::Right {
                    width
                } else {
                    height
                };
                let by = i32::from(wanted) - i32::from(now);
                self.try_edit(|draft| floors::resize(draft, floor, edge, by))
            }
            &Question::Line(number) => self.try_edit(|draft| draft.replace_line(number, typed)),
            Question::PackName => return self.start_a_pack(typed.trim()),
        };
        edited.map_err(|why| why.to_string())
    }
}
