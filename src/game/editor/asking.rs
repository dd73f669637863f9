//! Asking for a line of text, and taking the answer to where it belongs.

use super::action::{Dialog, Question};
use super::floors;
use super::line_editor::LineEditor;
use super::panel::Prompt;
use super::state::Editor;
use crate::content::clean;
use crate::content::files;
use crate::content::schema::{CHAPTER_TITLE, KeyPath, Literal, PACK, Type};
use crate::rules::crawl::Direction;

/// How a new line is typed in one line of text.
const NEW_LINE: &str = "\\n";

fn has_lines(holds: Type) -> bool {
    matches!(holds, Type::Text | Type::Paragraphs)
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        let (width, height) = self.draft.size(self.floor());
        let mut wants_a_number = matches!(question, Question::Size(_));
        let stem = self
            .path()
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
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
            Question::SaveAs => {
                let help = "A name for the new file, or a path to it. The old file stays as it was last saved.";
                ("Save as".into(), help.into(), stem)
            }
            Question::Rename => {
                let help =
                    "The file's new name. Its loot, its proof and its place in a pack go with it.";
                ("Rename".into(), help.into(), stem)
            }
            Question::FolderTitle => {
                let help = "The levels of this folder make a pack. Its title goes into a new pack.toml beside them.";
                let name = self.own_pack().map(files::name_of_the_pack_in);
                (
                    "The pack's title".into(),
                    help.into(),
                    name.unwrap_or_default(),
                )
            }
            &Question::Cover(key) => {
                let help = PACK.key(key).map_or("", |key| key.meaning);
                (
                    format!("The pack's {key}"),
                    help.into(),
                    self.in_the_pack(&KeyPath::of(&[key])),
                )
            }
            &Question::Chapter(number) => {
                let title = self.in_the_pack(&KeyPath::of(&["chapters"]).item(number).key("title"));
                (
                    format!("Chapter {}", number + 1),
                    CHAPTER_TITLE.meaning.into(),
                    title,
                )
            }
            Question::LevelTitle => (
                "The level's title".into(),
                format!("Players see it in the pack. Without one, they see `{stem}`."),
                String::new(),
            ),
            Question::NewLevel => (
                "A new level".into(),
                "Its title, which names its file too. The level that you leave is saved.".into(),
                String::new(),
            ),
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

    fn in_the_pack(&self, path: &KeyPath) -> String {
        let value = self
            .pack_on_disk()
            .ok()
            .and_then(|pack| pack.draft.get(path));
        value.as_ref().map(Literal::as_typed).unwrap_or_default()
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
