//! Counts and lists.

/// `1 key`, `2 keys`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    let plural = match noun {
        _ if count == "1" => return format!("1 {noun}"),
        "life" => "lives".to_owned(),
        _ => format!("{noun}s"),
    };
    format!("{count} {plural}")
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

#[test]
fn counts_and_lists_read_as_english() {
    assert_eq!(
        [counted(1, "key"), counted(0, "key"), counted(2, "life")],
        ["1 key", "0 keys", "2 lives"]
    );
    assert_eq!(
        [listed(["a"]), listed(["a", "b"]), listed(["a", "b", "c"])],
        ["a", "a and b", "a, b and c"]
    );
}
