//! The editor's one table of commands. Its keys, its menu, its help and the manual all read it.
//!
//! A letter paints its glyph, so no command is a letter.

use super::action::{Action, Dialog, Tool};
use super::trial::Outset;
use crate::content::schema::KeyPath;
use crate::game::host::Host;
use crate::game::keys::Key::{self, Char, Control, Function};

/// Something that the menu lists.
pub struct Command {
    pub group: &'static str,
    pub name: &'static str,
    pub keys: Vec<Key>,
    pub help: &'static str,
    pub action: Action,
}

type Entry = (&'static str, &'static [Key], Action, &'static str);

/// A page is never given these: they open or close a tab or a window.
const KEPT_BY_BROWSERS: [Key; 4] = [Control('n'), Control('q'), Control('t'), Control('w')];

/// Those that can be used on `host`, with the keys that reach it.
pub fn commands_on(host: &dyn Host) -> Vec<Command> {
    let mut all = commands();
    if host.web_page().is_none() {
        all.retain(|command| command.action != Action::Download);
        return all;
    }
    for command in &mut all {
        command.keys.retain(|key| !KEPT_BY_BROWSERS.contains(key));
    }
    all
}

fn commands() -> Vec<Command> {
    let groups = [
        ("File", file()),
        ("Define and tune", level()),
        ("Paint", paint()),
        ("See", see()),
    ];
    let in_group = |(group, entries): (&'static str, Vec<Entry>)| {
        entries
            .into_iter()
            .map(move |(name, keys, action, help)| Command {
                group,
                name,
                keys: keys.to_vec(),
                help,
                action,
            })
    };
    groups.into_iter().flat_map(in_group).collect()
}

pub fn action_for(key: Key) -> Option<Action> {
    let mut all = commands().into_iter();
    all.find(|command| command.keys.contains(&key))
        .map(|command| command.action)
}

#[rustfmt::skip]
fn file() -> Vec<Entry> {
    vec![
        ("Keys and help", &[Char('?'), Function(1)], Action::Open(Dialog::Help), "Every key, and how a level is made"),
        ("Save", &[Control('s')], Action::Save, "Writes only what was edited"),
        ("Save as or rename", &[Function(12)], Action::Open(Dialog::Naming), "Neither writes over any file"),
        ("Download", &[], Action::Download, "In a browser: the level as a file on your own disk"),
        ("Packs and codes", &[Function(8)], Action::Open(Dialog::Share), "Put the level into a pack, arrange the pack, or share either as a code"),
        ("Leave", &[Control('q'), Control('c')], Action::Leave, "It asks first if there is unsaved work"),
    ]
}

#[rustfmt::skip]
fn level() -> Vec<Entry> {
    vec![
        ("Define this tile", &[Key::Enter], Action::DefineHere, "The form of the enemy, treasure, shop or tile under the cursor"),
        ("Define the level", &[Control('e'), Function(2)], Action::OpenForm(KeyPath::root()), "Its title, story, hero and loot, and all that it defines"),
        ("Floors and size", &[Control('o'), Function(4)], Action::Open(Dialog::Floors), "Resize, name, add, move and remove floors"),
        ("Tune", &[Control('w'), Function(7)], Action::Open(Dialog::Tune), "Health along the best route, and how simple players do"),
        ("Set par", &[Control('p')], Action::SetPar, "To the health of the best finish found"),
        ("Try", &[Control('t'), Function(5)], Action::Try(Outset::Spawn), "Play from the start, with no save or score"),
        ("Try from the cursor", &[Control('g')], Action::Try(Outset::Cursor), "Play from the tile under the cursor"),
        ("Try another hero", &[Function(6)], Action::Open(Dialog::Try), "The default hero, or the one who arrives in its pack"),
        ("The file as text", &[Function(9)], Action::Open(Dialog::Lines), "Change any one line, such as a comment or broken TOML"),
    ]
}

#[rustfmt::skip]
fn paint() -> Vec<Entry> {
    vec![
        ("Palette", &[Key::Tab], Action::Open(Dialog::Palette), "Every tile, enemy and treasure"),
        ("Paint with the brush", &[Char(' ')], Action::Apply, "The brush is the glyph that was last typed or picked"),
        ("Erase", &[Key::Delete, Key::Backspace], Action::Cut, "Paints floor"),
        ("Line", &[Control('d')], Action::Begin(Tool::Line), "From the cursor: move to its other end, and type a glyph"),
        ("Box", &[Control('r')], Action::Begin(Tool::Outline), "A rectangle's outline: move to the far corner, and type a glyph"),
        ("Block", &[Control('b')], Action::Begin(Tool::Block), "A solid rectangle, in the same way"),
        ("Fill", &[Control('f')], Action::Begin(Tool::Fill), "Then type a glyph, for all the like tiles that touch this one"),
        ("Copy or cut", &[Control('k'), Control('x')], Action::Begin(Tool::Copy), "Move to the far corner; Enter copies, and Delete cuts"),
        ("Paste", &[Control('v')], Action::Begin(Tool::Paste), "Move it into place, and press Enter"),
        ("Undo", &[Control('z'), Control('u')], Action::Undo, "Any edit, as far back as the opening of the file"),
        ("Redo", &[Control('y')], Action::Redo, "What was undone"),
    ]
}

#[rustfmt::skip]
fn see() -> Vec<Entry> {
    vec![
        ("Problems", &[Function(3)], Action::Open(Dialog::Problems), "Every error and warning, with the way to each"),
        ("Next problem", &[Control('n')], Action::NextProblem, "Goes to the next one on the map"),
        ("Solution", &[Control('a')], Action::ToggleSolution, "Shows or hides the best route on the floor"),
        ("Prices", &[Char('*')], Action::FlipPrices, "Draws each price in place of its enemy"),
        ("Floor before", &[Key::PageUp], Action::TurnFloor(-1), "Where `<` leads"),
        ("Next floor", &[Key::PageDown], Action::TurnFloor(1), "Where `>` leads"),
        ("Zoom in", &[Char('+'), Char('=')], Action::Zoom(1), "Larger tiles"),
        ("Zoom out", &[Char('-')], Action::Zoom(-1), "Smaller tiles"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        for command in commands() {
            for &key in &command.keys {
                assert_eq!(action_for(key).as_ref(), Some(&command.action), "{key}");
            }
        }
    }

    #[test]
    fn the_manual_lists_the_keys_as_they_are() {
        let row = |command: &Command| {
            let keys: Vec<String> = command.keys.iter().map(|key| format!("`{key}`")).collect();
            format!(
                "| {} | {} | {} |\n",
                keys.join(" "),
                command.name,
                command.help
            )
        };
        let table: String = commands().iter().map(row).collect();
        let manual = include_str!("../../../docs/workshop.md").replace("\r\n", "\n");
        assert!(
            manual.contains(&table),
            "docs/workshop.md should have:\n\n{table}"
        );
    }
}
