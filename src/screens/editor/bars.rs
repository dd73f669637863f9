//! The toolbar above the map, and the verdict and the keys below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::hotspots::Hotspots;
use crate::content::schema::KeyPath;
use crate::game::editor::{Action, Dialog, Editor, Tool};
use crate::game::keys::Key;
use crate::screens::paint::theme::{BORDER, FAINT, HEADING, PLAIN, SELECTED};
use crate::screens::paint::{Canvas, Cut, width, wrap};

const WAY_BACK: &str = " Back to the editor ";
/// In a toolbar this wide, its words have more room.
const ROOMY: u16 = 112;

/// A key's name, what it does, and the key that a click on them presses.
type Hint = (&'static str, &'static str, Option<Key>);

const BACK: Hint = ("Esc", "back", Some(Key::Esc));
const HELP: Hint = ("?", "keys", Some(Key::Char('?')));

pub fn draw_toolbar(frame: &mut Buffer, row: Rect, editor: &Editor, hotspots: &mut Hotspots) {
    let file = vec![
        ("Menu", Action::Open(Dialog::Menu)),
        ("Save", Action::Save),
        ("Undo", Action::Undo),
    ];
    let tools = Tool::ALL
        .map(|tool| (tool.name(), Action::Hold(tool)))
        .to_vec();
    let level = vec![
        ("Level", Action::OpenForm(KeyPath::root())),
        ("Floors", Action::Open(Dialog::Floors)),
        ("Tune", Action::Open(Dialog::Tune)),
        ("Try", Action::Open(Dialog::Try)),
    ];
    let pad = if row.width >= ROOMY { " " } else { "" };
    let held = Action::Hold(editor.hand().tool);
    let mut rest = row;
    for (place, group) in [file, tools, level].into_iter().enumerate() {
        for (index, (name, action)) in group.into_iter().enumerate() {
            let gap = if place > 0 && index == 0 { "│" } else { " " };
            rest = frame.put(rest, gap, BORDER);
            let style = match action {
                _ if action == held => HEADING.patch(SELECTED),
                Action::Hold(_) => PLAIN,
                _ => HEADING,
            };
            rest = hotspots.button(frame, rest, &format!("{pad}{name}{pad}"), style, action);
        }
    }
}

pub fn draw_status(frame: &mut Buffer, area: Rect, editor: &Editor, hotspots: &mut Hotspots) {
    let area = area.skip_left(1);
    let columns = area.width.max(1);
    let verdict = editor.verdict();
    let remark = editor.remark().filter(|remark| {
        !verdict
            .text
            .to_lowercase()
            .ends_with(&remark.text.to_lowercase())
    });
    let lines = match remark {
        Some(remark) if width(&remark.text) <= columns => vec![verdict, remark],
        Some(remark) if editor.has_a_message() => wrap(&remark, columns),
        Some(remark) => vec![verdict, remark],
        None => wrap(&verdict, columns),
    };
    frame.put_lines(area, &lines);
    let dialog = if editor.judge.flaws().is_empty() {
        Dialog::Tune
    } else {
        Dialog::Problems
    };
    hotspots.add(area, Action::Open(dialog));
}

pub fn draw_keys(frame: &mut Buffer, row: Rect, editor: &Editor, hotspots: &mut Hotspots) {
    let mut rest = row.skip_left(1);
    for (keys, does, key) in hints(editor) {
        let columns = width(keys) + 1 + width(does);
        if columns > rest.width {
            break;
        }
        if let Some(key) = key {
            hotspots.add(rest.first_columns(columns), Action::Press(key));
        }
        rest = frame.put(rest, keys, HEADING);
        rest = frame.put(rest.skip_left(1), does, FAINT).skip_left(2);
    }
}

fn hints(editor: &Editor) -> Vec<Hint> {
    let control = |name, does, letter| (name, does, Some(Key::Control(letter)));
    if editor.prompt().is_some() {
        return vec![
            ("Enter", "done", Some(Key::Enter)),
            BACK,
            control("Ctrl-U", "clear", 'u'),
        ];
    }
    let Some((panel, place)) = editor.panel() else {
        return vec![
            HELP,
            ("Esc", "menu", Some(Key::Esc)),
            control("Ctrl-S", "save", 's'),
            control("Ctrl-Z", "undo", 'z'),
            control("Ctrl-T", "try", 't'),
            control("Ctrl-Q", "leave", 'q'),
            control("Ctrl-W", "tune", 'w'),
            control("Ctrl-O", "floors", 'o'),
            control("Ctrl-E", "level", 'e'),
        ];
    };
    let Some(row) = place.row.and_then(|row| panel.rows.get(row)) else {
        return vec![("↑↓", "scroll", None), BACK];
    };
    let mut hints = vec![("↑↓", "move", None), ("Enter", "choose", Some(Key::Enter))];
    hints.extend(row.steps.as_ref().map(|_| ("←→", "change", None)));
    hints.extend(
        row.clear
            .as_ref()
            .map(|_| ("Delete", "remove", Some(Key::Delete))),
    );
    hints.extend((!row.group.is_empty()).then_some(("Tab", "next group", Some(Key::Tab))));
    hints.extend(panel.is_searchable.then_some(("Type", "to find", None)));
    hints.extend([BACK, HELP]);
    hints
}

/// At the end of the key bar of a trial. Gives the rest of the bar, and the button.
pub fn draw_way_back(frame: &mut Buffer, bar: Rect) -> (Rect, Rect) {
    let (rest, button) = bar.cut_right(width(WAY_BACK));
    frame.put(button, WAY_BACK, HEADING.patch(SELECTED));
    (rest, button)
}
