//! Showing several of one thing as one choice.

use std::fmt::Display;

use crate::rules::cards::Card;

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

/// The cheapest first, so that what can be played is together.
pub fn hand_in_order(hand: &[Card]) -> Vec<Group<&Card>> {
    let mut groups = grouped(hand);
    groups.sort_by_key(|group| (group.item.mana, *group.item));
    groups
}
