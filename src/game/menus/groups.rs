//! Showing several of one thing as one choice.

use std::fmt::Display;

/// All the copies of one item in a list.
pub struct Group<T> {
    pub item: T,
    /// Where in the list the first copy is.
    pub place: usize,
    count: usize,
}

impl<T> Group<T> {
    /// `Salve`, or `Salve ×2`.
    pub fn label(&self, name: impl Display) -> String {
        match self.count {
            1 => name.to_string(),
            count => format!("{name} ×{count}"),
        }
    }
}

/// Each different item once, in order.
pub fn grouped<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<Group<T>> {
    let mut groups: Vec<Group<T>> = Vec::new();
    for (place, item) in items.into_iter().enumerate() {
        match groups.iter_mut().find(|group| group.item == item) {
            Some(group) => group.count += 1,
            None => groups.push(Group {
                item,
                place,
                count: 1,
            }),
        }
    }
    groups
}
