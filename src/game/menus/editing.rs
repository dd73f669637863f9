//! The pages of "My dungeons" that lead into the editor.

use std::path::{Path, PathBuf};

use super::{Act, Beginning, Choice, Context, FrontEndTask, Menu, Page};
use crate::content::files::{self, shown};
use crate::content::{Pack, builtin};

/// Where "My dungeons" looks.
pub fn folders(context: &Context) -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from("levels")];
    folders.extend(context.host.home().levels());
    folders
}

/// In each of those folders: its level files, and then its folders that hold any.
pub fn own_dungeons(context: &Context) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in folders(context) {
        paths.extend(files::files_in(context.host, &folder, "txt"));
        let entries = context.host.entries(&folder).into_iter();
        paths.extend(entries.filter(|entry| files::looks_like_a_pack(context.host, entry)));
    }
    paths
}

pub fn ways_in() -> [Choice; 4] {
    [
        Choice::new("Make a new dungeon", Act::NewDungeon(Beginning::Starter))
            .detail("Writes a starter level, with notes, for you to edit."),
        Choice::new(
            "Start from an empty room",
            Act::NewDungeon(Beginning::EmptyRoom),
        )
        .detail("Four walls, a spawn point and a gateway, in the editor."),
        Choice::page("Edit a dungeon", Page::Edit).detail("Any level here, or in a pack here."),
        Choice::page("Copy a built-in level", Page::CopyBuiltIn)
            .detail("With its story, par and loot, to change as you like."),
    ]
}

pub fn own_levels(context: &Context) -> Menu {
    let mut choices = Vec::new();
    for folder in folders(context) {
        let packs = context.host.entries(&folder).into_iter();
        let inner = packs.flat_map(|pack| [pack.clone(), pack.join("levels")]);
        for place in [folder.clone()].into_iter().chain(inner) {
            let levels = files::files_in(context.host, &place, "txt");
            let pack = levels
                .first()
                .and_then(|first| files::pack_file_of(context.host, first));
            let pack = pack.and_then(|_| files::open(context.host, &place).ok());
            choices.extend(
                levels
                    .iter()
                    .map(|path| edit(context, path, &folder, pack.as_ref())),
            );
        }
    }
    let menu = Menu::new("Edit a dungeon", choices);
    if menu.choices.is_empty() {
        menu.says("There are none yet. Make a new one, or copy a built-in level.")
    } else {
        menu
    }
}

fn edit(context: &Context, path: &Path, folder: &Path, pack: Option<&Pack>) -> Choice {
    let name = shown(path.strip_prefix(folder).unwrap_or(path));
    let loaded = files::open(context.host, path).and_then(|pack| pack.load(0));
    let mut listed = pack.iter().flat_map(|pack| &pack.levels);
    let listed = listed.find(|source| Path::new(&*source.level.name) == path);
    let title = listed.and_then(|source| source.billing.title.clone());
    let title = title.or_else(|| Some(loaded.ok()?.level.title.clone()));
    Choice::new(name, Act::Ask(FrontEndTask::Edit(path.into())))
        .note(title.unwrap_or_default().to_string())
        .detail(shown(path))
}

pub fn built_in_levels() -> Menu {
    let campaign = builtin::campaign();
    let copy = |depth: usize| {
        let title = campaign.load(depth).ok()?.level.title.clone();
        let choice = Choice::new(
            format!("{:>2}  {title}", depth + 1),
            Act::NewDungeon(Beginning::BuiltIn(depth)),
        );
        Some(choice.detail("The copy goes under My dungeons, and opens in the editor."))
    };
    Menu::new(
        "Copy a built-in level",
        (0..campaign.levels.len()).filter_map(copy),
    )
}
