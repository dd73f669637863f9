//! Finding the move that a hint gave among a contest's choices.

use super::act::Act;
use super::menu::{Choice, Menu};
use super::page::Page;
use crate::game::request::Request;
use crate::rules::adventure::{Command, Contest, Move};
use crate::rules::{battle, cards};

/// One choice on the way to a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoint {
    pub index: usize,
    pub label: String,
}

/// A hinted move, and how to `open` the pages that may lead to it.
pub(super) struct Pointer<'a, F> {
    pub contest: &'a Contest,
    pub hinted: &'a Move,
    pub open: F,
}

impl<F: Fn(&Page) -> Option<Menu>> Pointer<'_, F> {
    pub fn mark(&self, choices: &mut [Choice]) {
        if let Some([first, ..]) = self.way(choices).as_deref() {
            let choice = &mut choices[first.index];
            choice.is_hinted = true;
            self.mark(&mut choice.targets);
        }
    }

    /// The shortest that starts among `choices`.
    pub fn way(&self, choices: &[Choice]) -> Option<Vec<Waypoint>> {
        let by_way_of = |(index, choice): (usize, &Choice)| {
            let label = choice.label.clone();
            Some([vec![Waypoint { index, label }], self.way_on_from(choice)?].concat())
        };
        let ways = choices.iter().enumerate().filter_map(by_way_of);
        ways.min_by_key(Vec::len)
    }

    fn way_on_from(&self, choice: &Choice) -> Option<Vec<Waypoint>> {
        match &choice.act {
            _ if choice.barred.is_some() => None,
            Act::Request(Request::Play(Command::Contest(play))) => {
                are_alike(self.contest, play, self.hinted).then(Vec::new)
            }
            Act::Open(page) if page.is_part_of_a_move() => self.way(&(self.open)(page)?.choices),
            _ => None,
        }
    }
}

/// A menu offers only one of several like cards or items.
fn are_alike(contest: &Contest, one: &Move, other: &Move) -> bool {
    use battle::Command::Item;
    use cards::Command::{Environment, Place};
    match (contest, one, other) {
        (Contest::Battle(fight), Move::Battle(Item(a, at)), Move::Battle(Item(b, on))) => {
            let items = &fight.field().items;
            items[*a] == items[*b] && at == on
        }
        (Contest::Cards(table), Move::Cards(one), Move::Cards(other)) => {
            let held = &table.side(table.turn()).hand;
            match (*one, *other) {
                (Place { hand: a }, Place { hand: b }) => held[a] == held[b],
                (Environment { hand: a, row }, Environment { hand: b, row: on }) => {
                    held[a] == held[b] && row == on
                }
                _ => one == other,
            }
        }
        _ => one == other,
    }
}
