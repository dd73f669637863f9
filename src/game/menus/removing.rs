//! Removing a run or a dungeon. Only a browser offers it: it has little room, and no other way to its files.

use std::path::Path;

use super::page::Unwanted;
use super::{Act, Choice, Context, Form, Menu, Page, editing};
use crate::content::clean;
use crate::content::files::file_name;

pub fn dungeons(context: &Context) -> Menu {
    let choice = |path: &Path| {
        let question = Page::Removal(Unwanted::Dungeon(path.into()));
        Choice::page(clean(&file_name(path)), question)
    };
    let paths = editing::own_dungeons(context);
    Menu::new("Remove a dungeon", paths.iter().map(|path| choice(path)))
        .says("Its saved runs and its scores stay.")
}

pub fn question(unwanted: &Unwanted) -> Menu {
    let name = match unwanted {
        Unwanted::Run(run) => run.about.clone(),
        Unwanted::Dungeon(path) => clean(&file_name(path)),
    };
    let choices = [
        Choice::new("No, keep it", Act::Back).shortcut('n'),
        Choice::new("Yes, remove it", Act::Remove(unwanted.clone())).shortcut('y'),
    ];
    Menu::new("Remove it for good?", choices)
        .says(format!("{name} cannot be brought back."))
        .form(Form::Question)
}
