//! The dialogs of packs: sharing, a pack's cover and order of play, and a level's chapter.

use std::path::Path;

use crate::content::draft::{ChapterDraft, PackDraft};
use crate::content::files::{self, file_name};
use crate::content::schema::{KeyPath, PACK};
use crate::content::{PACK_FILE, clean};
use crate::game::editor::action::{Action, Dialog, Move, Question};
use crate::game::editor::panel::{Panel, Row};
use crate::game::editor::state::Editor;
use crate::narration::{Ink, Line, Tone, counted};

const ORDER: &str = "Order of play";

pub fn share(editor: &Editor) -> Panel {
    let help = match editor.host.web_page() {
        Some(_) => {
            "An address that holds the level, with its loot and art. A friend only opens it."
        }
        None => {
            "One line that holds the level, with its loot and art. A friend pastes it into My dungeons."
        }
    };
    let mut rows = vec![
        Row::new(sharing(editor, "this level"), Action::ShareLevel)
            .under("Share")
            .help(help),
    ];
    if let Some(folder) = editor.own_pack() {
        rows.extend(rows_of_its_pack(editor, folder));
    }
    let help = match editor.own_pack() {
        Some(_) => "A copy goes in after the others, and is edited there from now on.",
        None => "It moves in after the others, and is edited there from now on.",
    };
    let into = |label: String, action| {
        Row::new(label, action)
            .under("Put it into a pack")
            .help(help)
    };
    rows.push(into("+ A new pack".into(), Action::Ask(Question::PackName)));
    for folder in editor.other_packs() {
        rows.push(into(clean(&file_name(&folder)), Action::PutInPack(folder)));
    }
    Panel::new("Packs and codes", rows)
        .says("A pack is levels that one hero plays in order, and he keeps his gear from each.")
}

fn sharing(editor: &Editor, what: &str) -> String {
    match editor.host.web_page() {
        Some(_) => format!("Copy a link to {what}"),
        None => format!("The code of {what}"),
    }
}

fn rows_of_its_pack(editor: &Editor, folder: &Path) -> Vec<Row> {
    let level = file_name(editor.path());
    let pack = editor.pack_on_disk().ok().map(|pack| pack.draft);
    let title = pack
        .as_ref()
        .and_then(|pack| pack.get(&KeyPath::of(&["title"])));
    let title = title.map_or_else(|| files::name_of_the_pack_in(folder), |it| it.as_typed());
    let has_a_file = files::pack_file_of(&*editor.host, editor.path()).is_some();
    let (whole, group) = if has_a_file {
        ("its pack", "Its pack")
    } else {
        ("its folder", "Its folder, as a pack")
    };
    let help = match editor.host.web_page() {
        Some(_) => "Every level in its folder, in one address.",
        None => "Every level in its folder, in one line, which is also written to pack.coil.",
    };
    let mut rows = vec![
        Row::new(sharing(editor, whole), Action::SharePack)
            .under("Share")
            .value(Ink::Aside.on(clean(&title)))
            .help(help),
    ];
    let (action, help) = if has_a_file {
        let help = "Name the pack, move its levels, and part them into chapters.";
        (Action::Open(Dialog::Pack(level.clone())), help)
    } else {
        let help = "Its folder's levels are played in the order of their names, until it is given a title and an order.";
        (Action::Ask(Question::FolderTitle), help)
    };
    rows.push(
        Row::new("Title, order and chapters", action)
            .under(group)
            .help(help),
    );
    if let Some(pack) = pack.filter(|_| has_a_file)
        && let Some(slot) = pack.slot_of(&level)
    {
        let row = Row::new(
            "This level's chapter",
            Action::Open(Dialog::Chapters(level)),
        )
        .value(title_of(&pack.chapters()[slot.chapter]))
        .help("Put it into another chapter, or a new one.");
        rows.push(row.under("Its pack"));
    }
    rows
}

/// It starts at the row of `level`.
pub fn pack(editor: &Editor, level: &str) -> Panel {
    from_the_disk(editor, "The pack", |pack| {
        let (mut rows, mut first) = (cover(pack), 0);
        let chapters = pack.chapters();
        for (number, chapter) in chapters.iter().enumerate() {
            rows.push(heading(number, chapter));
            for name in &chapter.levels {
                if name == level {
                    first = rows.len();
                }
                rows.push(shelved(name, *name == file_name(editor.path())));
            }
        }
        let new_level = Row::new("+ A new level", Action::Ask(Question::NewLevel))
            .help("An empty room, after the others. You go on to edit it.");
        rows.extend([new_level, new_chapter(chapters.len())].map(|row| row.under(ORDER)));
        Panel {
            first,
            ..Panel::new("", rows).says(format!("Each change is saved at once, in {PACK_FILE}."))
        }
    })
}

pub fn chapters(editor: &Editor, level: &str) -> Panel {
    from_the_disk(editor, &clean(&format!("The chapter of {level}")), |pack| {
        let chapters = pack.chapters();
        let row = |(number, chapter): (usize, &ChapterDraft)| {
            let action = Action::MoveInPack(level.into(), Move::Into(number));
            Row::new(format!("Chapter {}", number + 1), action)
                .value(
                    title_of(chapter)
                        + Ink::Aside.on(format!(" · {}", counted(chapter.levels.len(), "level"))),
                )
                .help("The level goes to the end of it.")
        };
        let rows = chapters.iter().enumerate().map(row);
        Panel {
            first: pack.slot_of(level).map_or(0, |slot| slot.chapter),
            ..Panel::new("", rows.chain([new_chapter(chapters.len())]))
        }
    })
}

fn from_the_disk(editor: &Editor, title: &str, build: impl FnOnce(&PackDraft) -> Panel) -> Panel {
    let panel = match editor.pack_on_disk() {
        Ok(pack) => build(&pack.draft),
        Err(why) => Panel::default().says(clean(&why)),
    };
    Panel {
        title: title.into(),
        ..panel
    }
}

fn cover(pack: &PackDraft) -> Vec<Row> {
    let keys = PACK.keys.iter().filter(|key| !key.holds.opens());
    keys.map(|key| {
        let value = match pack.get(&KeyPath::of(&[key.name])) {
            Some(value) => Tone::Plain.says(clean(&value.as_typed())),
            None => Ink::Aside.on("-"),
        };
        let row = Row::new(key.name, Action::Ask(Question::Cover(key.name)));
        row.under("Cover").value(value).help(key.meaning)
    })
    .collect()
}

fn heading(number: usize, chapter: &ChapterDraft) -> Row {
    let row = Row::new(
        format!("Chapter {}", number + 1),
        Action::Ask(Question::Chapter(number)),
    )
    .under(ORDER)
    .value(title_of(chapter))
    .help("Choose it to give it a title. An empty chapter can be removed.");
    Row {
        clear: chapter
            .levels
            .is_empty()
            .then_some(Action::RemoveChapter(number)),
        ..row
    }
}

fn shelved(level: &str, is_being_edited: bool) -> Row {
    let shift = |to| Action::MoveInPack(level.into(), to);
    let mark = if is_being_edited { '*' } else { ' ' };
    Row::new(clean(&format!("{mark} {level}")), Action::Open(Dialog::Chapters(level.into())))
        .under(ORDER)
        .value(Ink::Aside.on("earlier, later"))
        .steps(shift(Move::Earlier), shift(Move::Later))
        .help("The arrows move it up and down. Choose it to put it into another chapter. * is the one being edited.")
}

fn new_chapter(number: usize) -> Row {
    Row::new("+ A new chapter", Action::Ask(Question::Chapter(number)))
        .help("It comes after the others.")
}

fn title_of(chapter: &ChapterDraft) -> Line {
    match &chapter.title {
        Some(title) => Ink::Thing.on(clean(title)),
        None => Ink::Aside.on("no title"),
    }
}
