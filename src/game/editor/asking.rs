//! Asking for a line of text, and taking the answer to where it belongs.

use super::action::{Dialog, Question};
use super::floors;
use super::line_editor::LineEditor;
use super::panel::Prompt;
use super::state::Editor;
use crate::content::clean;
use crate::content::files;
use crate::content::schema::{CHAPTER_TITLE, KeyPath, PACK, Type};
use crate::rules::crawl::Direction;

/// How a new line is typed in one line of text.
const NEW_LINE: &str = "\\n";

fn has_lines(holds: Type) -> bool {
    matches!(holds, Type::Text | Type::Paragraphs)
}

fn is_a_number(holds: Type) -> bool {
    matches!(
        holds,
        Type::Points | Type::Health | Type::Count { .. } | Type::Seed
    )
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        let Some((title, help)) = self.title_and_help(&question) else {
            return;
        };
        let mut line = LineEditor::of(&self.answer_so_far(&question));
        // A line of the file is more often mended than replaced.
        line.is_selected &= !matches!(question, Question::Line(_));
        let wants_a_number = match &question {
            Question::Value(path) => self.field(path).is_some_and(|it| is_a_number(it.holds)),
            other => matches!(other, Question::Size(_)),
        };
        self.prompt = Some(Prompt {
            question,
            title: clean(&title),
            help,
            line,
            refusal: None,
            wants_a_number,
        });
    }

    /// `None` for a key that the level cannot have.
    fn title_and_help(&self, question: &Question) -> Option<(String, String)> {
        let (title, help): (&str, &str) = match question {
            Question::Value(path) => {
                let field = self.field(path)?;
                let mut help = field.meaning.to_owned();
                if has_lines(field.holds) {
                    help += " Type \\n\\n for a new paragraph.";
                }
                return Some((path.to_string(), help));
            }
            Question::FloorName => ("The floor's name", "It is shown over the map."),
            Question::Size(Direction::Left | Direction::Right) => {
                ("Width", "In tiles. The right edge moves.")
            }
            Question::Size(_) => ("Height", "In tiles. The lower edge moves."),
            Question::Line(number) => (
                &format!("Line {number}"),
                "Just as it is in the file. Ctrl-O splits it in two.",
            ),
            Question::SaveAs if self.host.web_page().is_some() => (
                "Save as",
                "A name for the new file. The old one stays as it was last saved.",
            ),
            Question::SaveAs => (
                "Save as",
                "A name for the new file, or a path to it. The old file stays as it was last saved.",
            ),
            Question::Rename => (
                "Rename",
                "The file's new name. Its loot, its proof and its place in a pack go with it.",
            ),
            Question::FolderTitle => (
                "The pack's title",
                "The levels of this folder make a pack. Its title goes into a new pack.toml beside them.",
            ),
            Question::Cover(key) => (&format!("The pack's {key}"), PACK.key(key)?.meaning),
            Question::Chapter(number) => {
                (&format!("Chapter {}", number + 1), CHAPTER_TITLE.meaning)
            }
            Question::LevelTitle => (
                "The level's title",
                &format!(
                    "Players see it in the pack. Without one, they see `{}`.",
                    self.stem()
                ),
            ),
            Question::NewLevel => (
                "A new level",
                "Its title, which names its file too. The level that you leave is saved.",
            ),
            Question::PackName => ("A new pack", "Its title, which names its folder too."),
        };
        Some((title.into(), help.into()))
    }

    /// What the line holds before anything is typed.
    fn answer_so_far(&self, question: &Question) -> String {
        let (width, height) = self.draft.size(self.floor());
        let answer = match question {
            Question::Value(path) => {
                let value = self.field(path).and_then(|field| field.value);
                value.map(|value| value.as_typed().replace('\n', NEW_LINE))
            }
            Question::FloorName => self.draft.floor_name(self.floor()),
            Question::Size(Direction::Left | Direction::Right) => Some(width.to_string()),
            Question::Size(_) => Some(height.to_string()),
            Question::Line(number) => self.draft.line(*number),
            Question::SaveAs | Question::Rename => Some(self.stem()),
            Question::FolderTitle => self.own_pack().map(files::name_of_the_pack_in),
            Question::Cover(key) => self.in_the_pack(&KeyPath::of(&[key])),
            Question::Chapter(number) => {
                self.in_the_pack(&KeyPath::of(&["chapters"]).item(*number).key("title"))
            }
            Question::LevelTitle | Question::NewLevel | Question::PackName => None,
        };
        answer.unwrap_or_default()
    }

    fn stem(&self) -> String {
        let stem = self.path().file_stem().unwrap_or_default();
        stem.to_string_lossy().into_owned()
    }

    fn in_the_pack(&self, path: &KeyPath) -> Option<String> {
        Some(self.pack_on_disk().ok()?.draft.get(path)?.as_typed())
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
                let entered = self.enter(path, &typed);
                self.dialogs
                    .pop_if(|top| entered.is_ok() && top.dialog == Dialog::Pick(path.clone()));
                return entered;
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
            Question::SaveAs => return self.save_as(typed.trim()),
            Question::Rename => return self.rename(typed.trim()),
            Question::FolderTitle => return self.make_the_folder_a_pack(typed.trim()),
            Question::Cover(key) => return self.write_on_the_cover(key, typed),
            &Question::Chapter(number) => return self.name_a_chapter(number, typed),
            Question::LevelTitle => return self.give_a_title(typed.trim()),
            Question::NewLevel => return self.start_a_level(typed.trim()),
            Question::PackName => return self.start_a_pack(typed.trim()),
        };
        edited.map_err(|why| why.to_string())
    }
}
