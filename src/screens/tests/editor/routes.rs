//! A way to each of the editor's dialogs and questions, for the random tests to start from.

use std::mem::discriminant;

use ratatui::layout::Size;

use super::desk::MINE;
use crate::content::schema::KeyPath;
use crate::game::App;
use crate::game::editor::{Action, Dialog, Editor};
use crate::game::testing::Bench;
use crate::screens::tests::rig::Rig;
use crate::screens::{ColourDepth, Ui};

/// How many variants `Dialog` and `Question` have.
const DIALOGS: usize = 22;
const QUESTIONS: usize = 12;

/// Files beside the level, by name.
type Folder = &'static [(&'static str, &'static str)];
const LOOSE: Folder = &[
    ("adit.txt", "SG"),
    ("salt/pack.toml", ONLY_THE_ADIT),
    ("salt/adit.txt", "SG"),
];
const IN_A_PACK: Folder = &[("adit.txt", "SG"), ("pack.toml", PACK)];
const LEFT_OUT: Folder = &[("adit.txt", "SG"), ("pack.toml", ONLY_THE_ADIT)];
const ONLY_THE_ADIT: &str = "[[chapters]]\nlevels = ['adit.txt']";
const PACK: &str =
    "title = 'Salt'\n[[chapters]]\ntitle = 'Above'\nlevels = ['adit.txt', 'mine.txt']";

/// What is done to a level that has just been opened.
#[derive(Clone, Debug)]
pub struct Route {
    folder: Folder,
    actions: Vec<Action>,
}

impl Route {
    pub fn rig(&self, depth: ColourDepth) -> Rig {
        let (bench, app, editor) = self.follow();
        Rig {
            ui: Ui::of_an_editor(app, depth, editor),
            size: Size::new(80, 24),
            bench,
        }
    }

    fn follow(&self) -> (Bench, App, Editor) {
        let bench = Bench::new();
        for (name, text) in self.folder {
            bench.write(name, text);
        }
        let app = bench.app();
        let mut editor = app.open_editor(&bench.write(MINE, "S.EG\n")).unwrap();
        for action in &self.actions {
            editor.act(action.clone());
        }
        (bench, app, editor)
    }
}

/// Those that the menu leads to, row by row, and those that open by themselves.
pub fn routes_to_every_dialog() -> Vec<Route> {
    let by_themselves = [
        Dialog::Claim('z'),
        Dialog::Proof(Vec::new()),
        Dialog::Leaving,
        Dialog::Conflict,
        Dialog::Recovery,
        Dialog::Advice,
        Dialog::Explanation,
    ];
    let starts = by_themselves
        .map(|dialog| (LOOSE, dialog))
        .into_iter()
        .chain([
            (LOOSE, Dialog::Share),
            (LOOSE, Dialog::Form(KeyPath::root())),
            (LEFT_OUT, Dialog::Share),
            (IN_A_PACK, Dialog::Menu),
        ]);
    let route = |(folder, dialog)| Route {
        folder,
        actions: vec![Action::Open(dialog)],
    };
    let mut waiting: Vec<Route> = starts.map(route).collect();
    waiting.push(Route {
        folder: LOOSE,
        actions: vec![Action::PutInPack(Bench::new().path("salt"))],
    });
    let (mut dialogs, mut questions, mut found) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(route) = waiting.pop() {
        let (.., editor) = route.follow();
        if let Some(prompt) = editor.prompt() {
            if is_new(&mut questions, discriminant(&prompt.question)) {
                found.push(route);
            }
        } else if let Some((panel, open)) = editor.panel() {
            let is_first = is_new(&mut dialogs, discriminant(&open.dialog));
            if is_first || route.actions.len() == 1 {
                for row in 0..panel.rows.len() {
                    let mut further = route.clone();
                    further.actions.push(Action::Choose(row));
                    waiting.push(further);
                }
            }
            found.extend(is_first.then_some(route));
        }
    }
    assert_eq!(
        (dialogs.len(), questions.len()),
        (DIALOGS, QUESTIONS),
        "{dialogs:?} {questions:?}"
    );
    found
}

fn is_new<T: PartialEq>(seen: &mut Vec<T>, one: T) -> bool {
    let is_new = !seen.contains(&one);
    if is_new {
        seen.push(one);
    }
    is_new
}
