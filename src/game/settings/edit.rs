//! Making one change in the text of the settings.

use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::values::{Change, Settings};
use crate::content::fold;
use crate::game::keys::Key;

/// `text`, which reads as `before`, with `change` made and every comment kept. `None` if it is not TOML.
pub fn edited(text: &str, before: &Settings, change: Change) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let root = document.as_table_mut();
    match change {
        Change::UsualKeys => return without_keys(text),
        Change::Look(look) => set(root, "look", look.name().into()),
        Change::Animation(on) => set(root, "animation", on.into()),
        Change::Ascii(on) => set(root, "ascii", on.into()),
        Change::Mouse(on) => set(root, "mouse", on.into()),
        Change::Bind(..) => {
            let mut after = before.clone();
            after.apply(change);
            let keys = entry(root, "keys", toml_edit::table()).as_table_like_mut()?;
            for (intent, bound) in &after.keys.rebound {
                if before.keys.rebound.get(intent) != Some(bound) {
                    set(
                        keys,
                        intent.binding().name,
                        bound.iter().map(Key::to_string).collect(),
                    );
                }
            }
        }
    }
    Some(document.to_string())
}

/// The entry for `key` however the player spelt it, which is `blank` if it is new.
fn entry<'a>(table: &'a mut dyn TableLike, key: &str, blank: Item) -> &'a mut Item {
    let own_spelling = table
        .iter()
        .map(|(spelt, _)| spelt)
        .find(|spelt| fold(spelt) == fold(key));
    let spelt = own_spelling.unwrap_or(key).to_owned();
    table.entry(&spelt).or_insert(blank)
}

/// Keeps any comment beside the old value.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let item = entry(table, key, Item::None);
    if let Some(old) = item.as_value() {
        value.decor_mut().clone_from(old.decor());
    }
    *item = Item::Value(value);
}

/// Cuts the bindings out of the text itself: removing their table would take the comments above it too.
fn without_keys(text: &str) -> Option<String> {
    let document = Document::parse(text).ok()?;
    let Some((name, keys)) = document.iter().find(|(name, _)| fold(name) == "keys") else {
        return Some(text.to_owned());
    };
    let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |end| end + 1);
    let mut cuts: Vec<(Range<usize>, String)> = Vec::new();
    let mut cut_value = |value: &Value| {
        let span = value.span()?;
        cuts.push((
            line_start(span.start)..span.end,
            comments_within(text, value),
        ));
        Some(())
    };
    match keys {
        Item::Table(table) => {
            for (_, binding) in table {
                cut_value(binding.as_value()?)?;
            }
            if !table.is_dotted() {
                let name = document.key(name)?.span()?;
                let header_end = name.end + text[name.end..].find(']')? + 1;
                cuts.insert(0, (line_start(name.start)..header_end, String::new()));
            }
        }
        other => cut_value(other.as_value()?)?,
    }

    let mut text = text.to_owned();
    for (span, comments) in cuts.into_iter().rev() {
        // With the spaces after it, and the end of its line unless a comment is left there.
        let after = text[span.end..].trim_start_matches([' ', '\t']);
        let after = after.strip_prefix('\n').unwrap_or(after);
        text = format!("{}{comments}{after}", &text[..span.start]);
    }
    Some(text)
}

/// The comments between the items of a list, a line each.
fn comments_within(text: &str, value: &Value) -> String {
    let (Some(items), Some(whole)) = (value.as_array(), value.span()) else {
        return String::new();
    };
    let mut between = String::new();
    let mut from = whole.start;
    for item in items.iter().filter_map(Value::span) {
        between += &text[from..item.start];
        from = item.end;
    }
    between += &text[from..whole.end];
    let comments = between
        .lines()
        .filter_map(|line| Some(&line[line.find('#')?..]));
    comments.flat_map(|comment| [comment, "\n"]).collect()
}
