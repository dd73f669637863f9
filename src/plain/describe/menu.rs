//! A menu, with its choices numbered.

use crate::game::menus::{Choice, Menu, Section};

pub fn menu(menu: &Menu, can_go_back: bool) -> Vec<String> {
    let mut lines = vec![menu.title.clone()];
    for line in menu.story.iter().chain(&menu.text) {
        if !line.text.is_empty() {
            lines.push(line.text.clone());
        }
    }
    lines.extend(menu.sections.iter().flat_map(section));
    for (number, choice) in (1..).zip(&menu.choices) {
        lines.push(format!("{number}. {}", in_full(choice)));
    }
    if can_go_back && !menu.choices.is_empty() {
        lines.push("0. Back".into());
    }
    lines
}

fn section(section: &Section) -> Vec<String> {
    let mut entries = Vec::from_iter(section.entries_for(false));
    entries.retain(|entry| !entry.needs_a_screen);
    if entries.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![section.heading.to_owned()];
    for entry in entries {
        let mut mark = Some(&entry.mark.text).filter(|mark| !mark.is_empty());
        for line in &entry.lines {
            lines.push(match mark.take() {
                Some(mark) => format!("{mark:<13} {}", line.text),
                None => line.text.clone(),
            });
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// `Label (note): detail`
fn in_full(choice: &Choice) -> String {
    let mut text = choice.label.trim().to_owned();
    let note = choice.spoken_note.as_ref().unwrap_or(&choice.note);
    if !note.is_empty() {
        text += &format!(" ({note})");
    }
    if choice.is_hinted {
        text += " (hinted)";
    }
    if let Some(why) = &choice.barred {
        text += &format!(": Not now. {why}");
    } else if !choice.detail.is_empty() {
        text += &format!(": {}", choice.detail);
    }
    text
}
