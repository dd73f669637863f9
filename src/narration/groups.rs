//! Telling several of one thing as one.

use std::fmt::Display;

use super::english::listed;

/// All the copies of one item in a list.
pub struct Group<T> {
    pub item: T,
    /// Where in the list the first copy is.
    pub place: usize,
    pub count: usize,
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

/// `Drummer ×2 and Piper`
pub(super) fn tallied(names: impl IntoIterator<Item = impl ToString>) -> String {
    let groups = grouped(names.into_iter().map(|name| name.to_string()));
    listed(groups.iter().map(|group| group.label(&group.item)))
}
