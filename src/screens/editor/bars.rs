//! The toolbar above the map, and the verdict and the keys below it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::hotspots::Hotspots;
use crate::content::schema::KeyPath;
use crate::game::editor::{Action, Dialog, Editor, Outset, Tool};
use crate::game::keys::{Key, Keymap};
use crate::screens::paint::theme::{BORDER, HEADING, PLAIN, SELECTED};
use crate::screens::paint::{Canvas, Cut, width, wrap};
use crate::screens::widgets::key_bar::{self, Hint, LEFT_RIGHT, UP_DOWN};

const WAY_BACK: &str = " Back to the editor ";
/// In a toolbar this wide, its words have more room.
const ROOMY: u16 = 112;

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
    let buttons = key_bar::draw_hints(frame, row.skip_left(1), &Keymap::default(), &hints(editor));
    for (area, key) in buttons.0 {
        hotspots.add(area, Action::Press(key));
    }
}

fn hints(editor: &Editor) -> Vec<Hint> {
    let back = Hint::key(Key::Esc, "back");
    let help = Hint::key(Key::Char('?'), "keys");
    if editor.prompt().is_some() {
        let clear = Hint::key(Key::Control('u'), "clear");
        return vec![Hint::key(Key::Enter, "done"), back, clear];
    }
    let Some((panel, place)) = editor.panel() else {
        let mut hints = vec![help, Hint::key(Key::Esc, "menu")];
        hints.extend(hints_on_the_map(editor));
        return hints;
    };
    let Some(row) = place.row.and_then(|row| panel.rows.get(row)) else {
        return vec![Hint::drawn(UP_DOWN, "scroll"), back];
    };
    let mut hints = vec![
        Hint::drawn(UP_DOWN, "move"),
        Hint::key(Key::Enter, "choose"),
    ];
    if row.steps.is_some() {
        hints.push(Hint::drawn(LEFT_RIGHT, "change"));
    }
    if row.clear.is_some() {
        hints.push(Hint::key(Key::Delete, "remove"));
    }
    if !row.group.is_empty() {
        hints.push(Hint::key(Key::Tab, "next group"));
    }
    if panel.is_searchable {
        hints.push(Hint::drawn("Type", "to find"));
    }
    hints.extend([back, help]);
    hints
}
fn hints_on_the_map(editor: &Editor) -> impl Iterator<Item = Hint> {
    let actions = [
        (Action::Save, "save"),
        (Action::Undo, "undo"),
        (Action::Try(Outset::Spawn), "try"),
        (Action::Leave, "leave"),
        (Action::Open(Dialog::Tune), "tune"),
        (Action::Open(Dialog::Floors), "floors"),
        (Action::OpenForm(KeyPath::root()), "level"),
    ];
    let hint = |(action, does)| Some(Hint::key(editor.key_for(&action)?, does));
    actions.into_iter().filter_map(hint)
}

/// At the end of the key bar of a trial. Gives the rest of the bar, and the button.
pub fn draw_way_back(frame: &mut Buffer, bar: Rect) -> (Rect, Rect) {
    let (rest, button) = bar.cut_right(width(WAY_BACK));
    frame.put(button, WAY_BACK, HEADING.patch(SELECTED));
    (rest, button)
}
