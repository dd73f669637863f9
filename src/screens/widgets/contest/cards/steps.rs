//! Moving about the card table by the arrow keys.

use crate::game::menus::{Focus, hand_in_order};
use crate::rules::cards::{Match, ROW_LENGTH, ROWS, mirror};
use crate::rules::crawl::Direction;
use crate::rules::player::Player;
use crate::screens::widgets::contest::scene::Pick;

/// Roughly where a choice is drawn. The order is that of reading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    lane: usize,
    column: usize,
    /// In the menu. A minion can be the target of two choices.
    index: usize,
}

/// The choice that a step leads to. Left and right go through them all; up and down go by lanes. Both wrap round.
pub fn step(pick: Pick, table: &Match, towards: Direction) -> usize {
    let Pick { menu, selected } = pick;
    let place = |index: usize| place_of(table, menu.choices[index].focus, index);
    let is_passed_over =
        |index: usize| menu.is_of_targets() && menu.choices[index].barred.is_some();
    let mut others: Vec<Place> = (0..menu.choices.len())
        .filter(|&index| index != selected && !is_passed_over(index))
        .map(place)
        .collect();
    if others.is_empty() {
        return selected;
    }
    let here = place(selected);
    others.sort_by_key(|&other| (other < here, other));
    if matches!(towards, Direction::Left | Direction::Up) {
        others.reverse();
    }
    let next_lane = others.iter().find(|other| other.lane != here.lane);
    let found = match (towards, next_lane) {
        (Direction::Up | Direction::Down, Some(next)) => others
            .iter()
            .filter(|other| other.lane == next.lane)
            .min_by_key(|other| (other.column.abs_diff(here.column), other.index)),
        _ => others.first(),
    };
    found.map_or(selected, |place| place.index)
}

fn place_of(table: &Match, focus: Option<Focus>, index: usize) -> Place {
    let near = table.turn();
    let lane_of = |row| match near {
        Player::One => row,
        Player::Two => mirror(row),
    };
    let (lane, column) = match focus {
        Some(Focus::Minion(slot)) => (lane_of(slot.row), slot.place),
        Some(Focus::Row(row)) => (lane_of(row), 0),
        Some(Focus::CardHero(player)) if player == near => (ROWS - 1, ROW_LENGTH),
        Some(Focus::CardHero(_)) => (0, ROW_LENGTH),
        Some(Focus::Hand(place)) => {
            let groups = hand_in_order(&table.side(near).hand);
            let column = groups.iter().position(|group| group.place == place);
            (ROWS, column.unwrap_or(0))
        }
        // Each button is a lane of its own, under the hand.
        _ => (ROWS + 1 + index, 0),
    };
    Place {
        lane,
        column,
        index,
    }
}
