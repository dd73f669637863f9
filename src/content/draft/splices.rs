//! The least change to TOML text that adds or removes something, in the style of what is there.
//!
//! Every line of the text ends in `\n`. A `chain` is the nodes from the root to the one at hand.

use std::ops::Range;

use super::Refusal;
use super::outline::{Node, Shape};
use crate::content::schema::{KeyPath, Literal, Section, Step, written_key};

/// New text for some bytes. The splices of one edit do not overlap.
pub struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Splice {
    fn at(at: usize, text: String) -> Self {
        Self {
            bytes: at..at,
            text,
        }
    }
}

/// Writes `value` at `path`, over another value or where there is none.
pub fn write(
    toml: &str,
    chain: &[&Node],
    path: &KeyPath,
    value: Literal,
) -> Result<Vec<Splice>, Refusal> {
    let reached = chain[chain.len() - 1];
    match &path.steps()[chain.len() - 1..] {
        [Step::Key(key), rest @ ..] if reached.is_a_table() => {
            Ok(add_key(toml, chain, key, &nested(rest, value)?))
        }
        rest if reached.is_a_value() => Ok(vec![Splice {
            bytes: reached.span.clone(),
            text: nested(rest, value)?.to_string(),
        }]),
        _ => Err(Refusal::NoSuchPlace),
    }
}

/// `value` inside a table for each of `steps`.
fn nested(steps: &[Step], value: Literal) -> Result<Literal, Refusal> {
    steps.iter().try_rfold(value, |value, step| match step {
        Step::Key(key) => Ok(Literal::table([(key.as_str(), value)])),
        Step::Item(_) => Err(Refusal::NoSuchPlace),
    })
}

/// Two items of a list change places. Those with a line to themselves take their comments along.
pub fn swap(toml: &str, one: &Node, other: &Node) -> Vec<Splice> {
    let mut pairs = vec![(one.span.clone(), other.span.clone())];
    pairs.extend(rest_of_its_line(toml, one).zip(rest_of_its_line(toml, other)));
    let fill = |bytes: &Range<usize>, from: &Range<usize>| Splice {
        bytes: bytes.clone(),
        text: toml[from.clone()].into(),
    };
    let both = pairs
        .iter()
        .flat_map(|(one, other)| [fill(one, other), fill(other, one)]);
    both.collect()
}

/// What follows an item and its comma, if nothing but space and a comment shares their line.
fn rest_of_its_line(toml: &str, item: &Node) -> Option<Range<usize>> {
    let line_end = next_line(toml, item.span.end) - 1;
    let comma = comma_after(toml, item).filter(|&comma| comma < line_end);
    let rest = comma.map_or(item.span.end, |comma| comma + 1)..line_end;
    let before = &toml[line_start(toml, item.span.start)..item.span.start];
    let after = toml[rest.clone()].trim();
    (before.trim().is_empty() && (after.is_empty() || after.starts_with('#'))).then_some(rest)
}

/// Gives the table that ends `chain` a `key` that it lacks.
fn add_key(toml: &str, chain: &[&Node], key: &str, value: &Literal) -> Vec<Splice> {
    let table = chain[chain.len() - 1];
    let mut keys = keys_of(chain);
    if has_tables(value) && writes_headers(chain) {
        keys.push(key);
        return vec![add_sections(toml, chain, &sections(&keys, value))];
    }
    if table.shape == Shape::Implied {
        let table = Literal::table([(key, value.clone())]);
        return vec![add_sections(toml, chain, &sections(&keys, &table))];
    }

    let host = host_of(chain);
    let mut dotted = keys_of(&chain[host + 1..]);
    dotted.push(key);
    let statement = format!("{} = {value}", joined(&dotted));
    if chain[host].is_a_value() {
        return add_inside(toml, chain[host], &statement);
    }
    let splice = match table.statements().last() {
        Some(last) => {
            let indent = indent_at(toml, last.start);
            Splice::at(
                next_line(toml, last.span.end),
                format!("{indent}{statement}\n"),
            )
        }
        None if chain.len() > 1 => Splice::at(next_line(toml, table.span.end), statement + "\n"),
        None => add_at_the_top(toml, &statement),
    };
    vec![splice]
}

/// Adds to the end of the list that ends `chain`.
pub fn add_item(toml: &str, chain: &[&Node], item: &Literal) -> Vec<Splice> {
    let list = chain[chain.len() - 1];
    if list.is_a_value() {
        return add_inside(toml, list, &item.to_string());
    }
    let text = sections(&keys_of(chain), &Literal::List(vec![item.clone()]));
    vec![add_sections(toml, chain, &text)]
}

/// Takes out the node that ends `chain`, and leaves any comments.
pub fn remove(toml: &str, chain: &[&Node]) -> Vec<Splice> {
    let (node, above) = chain.split_last().expect("a chain has its root");
    let host = above[host_of(above)];
    let pieces = node.pieces();
    let cuts = if host.is_a_value() {
        cuts_inside(toml, host, &pieces)
    } else {
        let statement = |piece: &&Node| {
            let start = line_start(toml, piece.start) + indent_at(toml, piece.start).len();
            start..skip_spaces(toml, piece.span.end)
        };
        pieces.iter().map(statement).collect()
    };
    let cuts = merged(cuts).into_iter().map(|cut| with_its_line(toml, cut));
    let cuts = merged(cuts.collect())
        .into_iter()
        .map(|cut| with_its_blank_line(toml, cut));
    let splice = |bytes| Splice {
        bytes,
        text: String::new(),
    };
    merged(cuts.collect()).into_iter().map(splice).collect()
}

/// The place in `chain` of the last node with brackets, braces or a header of its own.
fn host_of(chain: &[&Node]) -> usize {
    let host = chain.iter().rposition(|node| node.shape != Shape::Dotted);
    host.expect("the root is not dotted")
}

fn keys_of<'a>(chain: &[&'a Node]) -> Vec<&'a str> {
    chain
        .iter()
        .filter_map(|node| node.key.as_deref())
        .collect()
}

fn joined(keys: &[&str]) -> String {
    let keys: Vec<String> = keys.iter().map(|key| written_key(key)).collect();
    keys.join(".")
}

/// Whether it could be written under headers.
fn has_tables(value: &Literal) -> bool {
    match value {
        Literal::List(items) => !items.is_empty() && items.iter().all(is_a_table),
        _ => is_a_table(value),
    }
}

fn is_a_table(value: &Literal) -> bool {
    matches!(value, Literal::Table(_))
}

/// Whether the tables in the one that ends `chain` have headers. At the root they do, unless the
/// file has only the other sort.
fn writes_headers(chain: &[&Node]) -> bool {
    let children = || chain[chain.len() - 1].children.iter();
    let has_headers = children().any(|child| !child.is_a_value() && child.shape != Shape::Dotted);
    has_headers || (chain.len() == 1 && !children().any(Node::is_a_table))
}

/// `value` under headers, each after a blank line.
fn sections(keys: &[&str], value: &Literal) -> String {
    let body = |table: &Literal| -> String {
        let Literal::Table(entries) = table else {
            return format!("{table}\n");
        };
        let line = |(key, value): &(String, Literal)| format!("{} = {value}\n", written_key(key));
        entries.iter().map(line).collect()
    };
    let header = joined(keys);
    let holds_entries = matches!(keys, [key] if Section::called(key).is_some());
    match value {
        Literal::List(items) => items
            .iter()
            .map(|item| format!("\n[[{header}]]\n{}", body(item)))
            .collect(),
        Literal::Table(entries)
            if holds_entries && matches!(&entries[..], [(_, entry)] if is_a_table(entry)) =>
        {
            let (key, entry) = &entries[0];
            sections(&[keys[0], key], entry)
        }
        _ => format!("\n[{header}]\n{}", body(value)),
    }
}

/// After all that belongs to the node that ends `chain`, and to the section that that ends in.
fn add_sections(toml: &str, chain: &[&Node], text: &str) -> Splice {
    let host = chain[host_of(chain)];
    let end = host.pieces().iter().map(|piece| piece.span.end).max();
    let at = match end {
        Some(end) if host_of(chain) > 0 => next_line(toml, end),
        _ => toml.len(),
    };
    let before = &toml[..at];
    let is_set_apart = before.trim().is_empty() || before.ends_with("\n\n");
    let text = if is_set_apart {
        text.trim_start()
    } else {
        text
    };
    Splice::at(at, text.into())
}

fn add_at_the_top(toml: &str, statement: &str) -> Splice {
    match toml.find(|c: char| !c.is_whitespace()) {
        Some(first) => Splice::at(line_start(toml, first), format!("{statement}\n\n")),
        None => Splice::at(toml.len(), format!("{statement}\n")),
    }
}

/// Adds to the end of braces or brackets, on a line of its own if the last item has one.
fn add_inside(toml: &str, host: &Node, text: &str) -> Vec<Splice> {
    let Some(&last) = host.statements().last() else {
        let inside = host.span.start + 1..host.span.end - 1;
        let text = if host.shape == Shape::Braces {
            format!(" {text} ")
        } else {
            text.into()
        };
        let is_bare = toml[inside.clone()].trim().is_empty();
        let bytes = if is_bare {
            inside
        } else {
            inside.start..inside.start
        };
        return vec![Splice { bytes, text }];
    };
    let comma = comma_after(toml, last);
    let below = next_line(toml, comma.unwrap_or(last.span.end));
    if below >= host.span.end || line_start(toml, last.start) <= host.span.start {
        return vec![Splice::at(last.span.end, format!(", {text}"))];
    }
    let indent = indent_at(toml, last.start);
    match comma {
        Some(_) => vec![Splice::at(below, format!("{indent}{text},\n"))],
        None => vec![
            Splice::at(last.span.end, ",".into()),
            Splice::at(below, format!("{indent}{text}\n")),
        ],
    }
}

/// The `doomed` items of braces or brackets, and a comma for each.
fn cuts_inside(toml: &str, host: &Node, doomed: &[&Node]) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    let mut from = host.span.start + 1;
    let mut last_kept_comma = None;
    for item in host.statements() {
        let start = skip_filler(toml, from);
        let comma = comma_after(toml, item);
        from = comma.map_or(item.span.end, |comma| comma + 1);
        if !doomed.iter().any(|doomed| doomed.start == item.start) {
            last_kept_comma = comma;
        } else if let Some(comma) = comma {
            cuts.extend([start..item.span.end, comma..skip_spaces(toml, comma + 1)]);
        } else {
            cuts.push(toml[..start].trim_end_matches([' ', '\t']).len()..item.span.end);
            cuts.extend(last_kept_comma.map(|comma| comma..comma + 1));
        }
    }
    cuts
}

fn comma_after(toml: &str, item: &Node) -> Option<usize> {
    let next = skip_filler(toml, item.span.end);
    toml[next..].starts_with(',').then_some(next)
}

/// In order, with those that touch made one.
fn merged(mut cuts: Vec<Range<usize>>) -> Vec<Range<usize>> {
    cuts.sort_by_key(|cut| cut.start);
    cuts.dedup_by(|later, earlier| {
        let touches = later.start <= earlier.end;
        if touches {
            earlier.end = earlier.end.max(later.end);
        }
        touches
    });
    cuts
}

/// The whole line, if `cut` would leave it blank.
fn with_its_line(toml: &str, cut: Range<usize>) -> Range<usize> {
    let line = line_start(toml, cut.start)..next_line(toml, cut.end);
    let rest = [&toml[line.start..cut.start], &toml[cut.end..line.end]];
    if rest.iter().all(|text| text.trim().is_empty()) {
        line
    } else {
        cut
    }
}

/// A paragraph that goes takes one of the blank lines round it.
fn with_its_blank_line(toml: &str, cut: Range<usize>) -> Range<usize> {
    let (before, after) = (&toml[..cut.start], &toml[cut.end..]);
    if !toml[cut.clone()].ends_with('\n') {
        cut
    } else if before.ends_with("\n\n") && (after.is_empty() || after.starts_with('\n')) {
        cut.start - 1..cut.end
    } else if before.trim().is_empty() && after.starts_with('\n') {
        cut.start..cut.end + 1
    } else {
        cut
    }
}

fn line_start(toml: &str, at: usize) -> usize {
    toml[..at].rfind('\n').map_or(0, |end| end + 1)
}

fn next_line(toml: &str, at: usize) -> usize {
    toml[at..].find('\n').map_or(toml.len(), |end| at + end + 1)
}

fn indent_at(toml: &str, at: usize) -> &str {
    let start = line_start(toml, at);
    &toml[start..skip_spaces(toml, start)]
}

fn skip_spaces(toml: &str, from: usize) -> usize {
    toml.len() - toml[from..].trim_start_matches([' ', '\t']).len()
}

/// Past space, line ends and comments.
fn skip_filler(toml: &str, mut at: usize) -> usize {
    loop {
        at = toml.len() - toml[at..].trim_start().len();
        if !toml[at..].starts_with('#') {
            return at;
        }
        at = next_line(toml, at);
    }
}
