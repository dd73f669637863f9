//! Showing several of one thing as one choice.

/// Each different item once, in order, with its first place and how many there are.
pub fn tallied<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize, usize)> {
    let mut kinds: Vec<(T, usize, usize)> = Vec::new();
    for (place, item) in items.into_iter().enumerate() {
        match kinds.iter_mut().find(|(kind, ..)| *kind == item) {
            Some((.., count)) => *count += 1,
            None => kinds.push((item, place, 1)),
        }
    }
    kinds
}

/// `Salve ×2`
pub fn with_count(name: impl ToString, count: usize) -> String {
    if count == 1 {
        name.to_string()
    } else {
        format!("{} ×{count}", name.to_string())
    }
}
