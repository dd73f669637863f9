//! Explaining text that is not TOML, in the words of its cure.

use std::ops::Range;

use crate::content::LONGEST_NAME;

const CONFLICT_MARKERS: [&str; 3] = ["<<<<<<<", "=======", ">>>>>>>"];
/// What people put between the digits of a number.
const DIGIT_SEPARATORS: [char; 7] = [',', '.', ' ', '\'', '\u{a0}', '\u{202f}', '\u{2009}'];
/// How far the end of a runaway string is looked for.
const LONGEST_TEXT_LINES: usize = 200;

/// One slip in the TOML.
pub struct Slip {
    pub help: String,
    /// The whole lines that it spoils. Whatever else trips the parser there has the same cause.
    pub lines: Range<usize>,
}

/// The slip that tripped the parser at byte `at`.
pub fn slip_at(toml: &str, at: usize) -> Slip {
    let before = toml.get(..at).unwrap_or_default();
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = toml[start..].split('\n').next().unwrap_or_default();
    let end = start + line.len() + 1;
    let later = toml.get(end..).unwrap_or_default();
    if let Some(length) = unclosed_quote(line).and_then(|quote| rest_of_text(later, quote)) {
        return Slip {
            help: "text of several lines goes between three quotes: use `\"\"\"` at both ends"
                .into(),
            lines: start..end + length,
        };
    }
    Slip {
        help: help_for(line, before.len() - start),
        lines: start..end,
    }
}

/// `at` is the byte of `line` at which the parser tripped.
fn help_for(line: &str, at: usize) -> String {
    if let Some(number) = meant_number(line, at) {
        return format!("write {number}");
    }
    if let Some(help) = bare_glyph_help(line, at) {
        return help;
    }
    let is_a_conflict = CONFLICT_MARKERS.iter().any(|mark| line.starts_with(mark));
    let help = if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes (\") in place of curly ones"
    } else if line.contains('\u{a0}') {
        "this line has a no-break space, as text from a web page does: retype its spaces"
    } else if line.trim_start().starts_with("```") {
        "this is a Markdown fence: delete the line"
    } else if is_a_conflict {
        "this is a merge conflict marker: keep one version and delete the markers"
    } else if unclosed_quote(line).is_some() {
        "end the text with the quote that it begins with"
    } else {
        "write `key = value` or `[section]`, each once, with text in double quotes and notes after a `#`"
    };
    help.into()
}

/// The quote that opens this line's value, if the line does not close it.
fn unclosed_quote(line: &str) -> Option<char> {
    let (_, value) = line.split_once('=')?;
    let mut letters = value.trim_start().chars();
    let quote = letters.next().filter(|c| matches!(c, '"' | '\''))?;
    let is_closed = letters.as_str().replace("\\\"", "").contains(quote);
    (!is_closed).then_some(quote)
}

/// How many bytes of `later` go on with a text, up to the end of the line that closes its `quote`.
fn rest_of_text(later: &str, quote: char) -> Option<usize> {
    let mut length = 0;
    for line in later.split('\n').take(LONGEST_TEXT_LINES) {
        if begins_a_statement(line) {
            return None;
        }
        length += line.len() + 1;
        let before_a_note = line.split(" #").next().unwrap_or_default();
        if line.trim_end().ends_with(quote) || before_a_note.trim_end().ends_with(quote) {
            return Some(length);
        }
    }
    None
}

fn begins_a_statement(line: &str) -> bool {
    let line = line.trim();
    let is_a_key = |key: &str| !key.trim_end().contains(' ');
    let is_a_header = line.starts_with('[') && line.ends_with(']');
    is_a_header || line.split_once('=').is_some_and(|(key, _)| is_a_key(key))
}

/// `1000` for a line that trips at its `1,000`, and `12.5` for its `12,5`.
fn meant_number(line: &str, at: usize) -> Option<String> {
    let value_start = line.get(..at)?.rfind('=')? + 1;
    let value = &line[value_start..];
    let is_of_a_number = |c: char| c.is_ascii_digit() || DIGIT_SEPARATORS.contains(&c);
    let length = value.find(|c| !is_of_a_number(c)).unwrap_or(value.len());
    if at > value_start + length || length > LONGEST_NAME {
        return None;
    }
    let typed = value[..length].trim().trim_end_matches(',');
    let (whole, decimals) = match typed.rsplit_once([',', '.']) {
        Some((whole, decimals)) if are_digits(decimals, 1..3) => (whole, Some(decimals)),
        _ => (typed, None),
    };
    let mut number = ungrouped(whole)?;
    if let Some(decimals) = decimals {
        number = format!("{number}.{decimals}");
    }
    (number != typed).then_some(number)
}

/// The digits of a whole number, if any separators in it part thousands.
fn ungrouped(whole: &str) -> Option<String> {
    let groups: Vec<&str> = whole.split(DIGIT_SEPARATORS).collect();
    let is_a_number = match &groups[..] {
        [] => false,
        [only] => are_digits(only, 1..usize::MAX),
        [first, rest @ ..] => {
            let are_thousands = rest.iter().all(|group| are_digits(group, 3..4));
            are_digits(first, 1..4) && !first.starts_with('0') && are_thousands
        }
    };
    is_a_number.then(|| groups.concat())
}

fn are_digits(text: &str, lengths: Range<usize>) -> bool {
    lengths.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// For a line that trips at a glyph such as `!`, which TOML takes only in quotes.
fn bare_glyph_help(line: &str, at: usize) -> Option<String> {
    let (before, rest) = line.split_at_checked(at)?;
    let after = rest.strip_prefix(['!', '?', '$', '%', '&'])?;
    let glyph = &rest[..1];
    let is_first = before.trim().is_empty() || before.trim_end().ends_with(['.', '{', ',', '=']);
    let is_last = after.trim().is_empty() || after.trim_start().starts_with(['.', ']', '=', '}']);
    if !is_first || !is_last {
        return None;
    }
    if line.len() > LONGEST_NAME {
        return Some(format!("quote the `{glyph}`"));
    }
    let mended = format!("{before}\"{glyph}\"{after}");
    Some(format!("quote the `{glyph}`: write `{}`", mended.trim()))
}
