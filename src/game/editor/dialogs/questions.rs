//! The dialogs of a few choices: trying, naming, a code, and whatever would lose work.

use std::path::PathBuf;

use crate::content::files::{file_name, shown};
use crate::content::moves::Word;
use crate::content::{PROOF_EXTENSION, clean};
use crate::game::editor::action::{Action, Question};
use crate::game::editor::panel::{Panel, Row};
use crate::game::editor::state::Editor;
use crate::game::editor::trial::{Outset, Player};
use crate::narration::{Line, Tone, counted};

/// A longer code is of no use on a screen.
const MOST_CODE_SHOWN: usize = 20_000;

const PLAYERS: [(Player, &str); 3] = [
    (Player::LevelsOwn, "the level's own"),
    (Player::Default, "the default hero"),
    (Player::Arriving, "the one who arrives in its pack"),
];

fn name(editor: &Editor) -> String {
    clean(&file_name(editor.path()))
}

pub fn trial(editor: &Editor) -> Panel {
    let place = PLAYERS
        .iter()
        .position(|&(player, _)| player == editor.player)
        .unwrap_or(0);
    let cast = |by: usize| Action::Cast(PLAYERS[(place + by) % PLAYERS.len()].0);
    let rows = [
        Row::new("From the start", Action::Try(Outset::Spawn))
            .help("A win with the level's own hero can be kept as its proof."),
        Row::new("From the cursor", Action::Try(Outset::Cursor))
            .help("He starts there, with nothing yet taken."),
        Row::new("Hero", cast(1))
            .value(Tone::Plain.says(PLAYERS[place].1))
            .steps(cast(PLAYERS.len() - 1), cast(1))
            .help(
                "The one who arrives has won the levels before this one, with all the gear that he could fetch.",
            ),
    ];
    Panel::new("Try", rows).says("It touches no save or score, and q comes back here.")
}

pub fn naming(editor: &Editor) -> Panel {
    let rows = [
        Row::new("Save as", Action::Ask(Question::SaveAs))
            .help("Writes a new file, which is edited from then on."),
        Row::new("Rename", Action::Ask(Question::Rename)).help(
            "Gives this file another name. The title that players see is in the level's form.",
        ),
    ];
    Panel::new("Save as or rename", rows).says(format!("This is {}.", shown(editor.path())))
}

pub fn code(code: &str, file: &Result<PathBuf, String>) -> Panel {
    let kept = match file {
        Ok(file) => Tone::Good.says(format!("It is written to {}", shown(file))),
        Err(error) => Tone::Bad.says(clean(&format!(
            "It could not be written to a file: {error}."
        ))),
    };
    long_line("code", code, kept)
}

pub fn link(link: &str) -> Panel {
    let news =
        Tone::Good.says("It is on the clipboard. It also opens in the terminal game, as a code.");
    long_line("link", link, news)
}

fn long_line(kind: &str, code: &str, news: Line) -> Panel {
    let mut text = vec![news, Line::default()];
    if code.len() <= MOST_CODE_SHOWN {
        text.push(Tone::Plain.says(code));
    }
    Panel {
        text,
        ..Panel::new(
            format!("A {kind} of {}", counted(code.len(), "character")),
            [],
        )
    }
}

pub fn proof(editor: &Editor, words: &[Word]) -> Panel {
    let path = editor.path().with_extension(PROOF_EXTENSION);
    let verb = if editor.host.exists(&path) {
        "Replace"
    } else {
        "Keep it as"
    };
    let rows = [
        Row::new("Back to editing", Action::Back),
        Row::new(
            clean(&format!("{verb} {}", file_name(&path))),
            Action::KeepProof(words.to_vec()),
        ),
    ];
    Panel::new("You won", rows).says(format!(
        "Your {} can be kept as the level's proof, for `check` and for hints.",
        counted(words.len(), "move")
    ))
}

pub fn leaving(editor: &Editor) -> Panel {
    let rows = [
        Row::new("Save and leave", Action::SaveAndLeave),
        Row::new("Leave, and keep the changes for next time", Action::Leave),
        Row::new("Discard the changes and leave", Action::Abandon),
        Row::new("Go on editing", Action::Back),
    ];
    Panel::new("Unsaved changes", rows)
        .says(format!("{} has changes that are not saved.", name(editor)))
}

pub fn conflict(editor: &Editor) -> Panel {
    let rows = [
        Row::new("Go on with mine", Action::Back).help("Saving will ask again."),
        Row::new("Reload the file", Action::Reload).help("Undo brings yours back."),
        Row::new("Save mine over it", Action::Overwrite)
            .help("The other program's changes are lost."),
    ];
    Panel::new("Changed on disk", rows).says(format!(
        "{} has changed on disk, and you have changed it here too.",
        name(editor)
    ))
}

pub fn recovery(editor: &Editor) -> Panel {
    let rows = [
        Row::new("Recover it", Action::Recover).help("The file stays as it is until you save."),
        Row::new("Discard it", Action::DropRecovered).help("Go on with the file as it was saved."),
    ];
    let panel = Panel::new("Unsaved work", rows).says(format!(
        "There is unsaved work on {} from an earlier sitting.",
        name(editor)
    ));
    if editor.keeper.is_newer_than_the_spare() {
        panel.says("The file has been changed since then.")
    } else {
        panel
    }
}
