//! Deciding where the hero, the gateway, guards, chests and a vault stand.

use super::contents::{Contents, Guard, VAULT_CHEST};
use super::layout::{Layout, RoomId};
use crate::rules::dice::Dice;

/// An ally is twice as likely as a band, a rival or a card table.
const ENCOUNTERS: [char; 5] = ['A', 'A', 'B', 'R', 'C'];

/// What each room is for.
struct Roles {
    start: RoomId,
    goal: RoomId,
    /// A dead end, behind a door.
    vault: Option<RoomId>,
    /// In a random order. Every layout has a few.
    others: Vec<RoomId>,
}

pub fn fill(layout: &mut Layout, contents: &Contents, guards: &[Guard], dice: &mut Dice) {
    let roles = place_start_and_goal(layout, dice);
    block_corridors(layout, &roles, guards, contents.guard_chance(), dice);
    if let Some(vault) = roles.vault {
        layout.place(vault, VAULT_CHEST, dice);
        layout.place(vault, 'T', dice);
        layout.place(roles.others[0], 'K', dice);
    }
    for &room in roles.others.iter().chain([&roles.start]) {
        if dice.percent(contents.numbers.chest_chance) {
            layout.place(room, 'T', dice);
        }
    }
    if dice.percent(contents.numbers.encounter_chance) {
        let encounter = ENCOUNTERS[dice.index(ENCOUNTERS.len())];
        layout.place(roles.others[roles.others.len() - 1], encounter, dice);
    }
}

/// The hero starts anywhere, and the gateway is as far from him as can be.
fn place_start_and_goal(layout: &mut Layout, dice: &mut Dice) -> Roles {
    let rooms = 0..layout.room_count();
    let start = dice.index(rooms.len());
    let distances = layout.distances_from(start);
    let goal = rooms
        .clone()
        .max_by_key(|&room| distances[room])
        .unwrap_or(start);
    layout.place(start, 'S', dice);
    layout.place(goal, 'G', dice);

    let mut others: Vec<RoomId> = rooms
        .filter(|&room| room != start && room != goal)
        .collect();
    dice.shuffle(&mut others);
    let dead_end = others.iter().position(|&room| layout.is_dead_end(room));
    Roles {
        start,
        goal,
        vault: dead_end.map(|place| others.remove(place)),
        others,
    }
}

/// The vault gets a door, every way to the gateway gets a guard, and other corridors may.
fn block_corridors(
    layout: &mut Layout,
    roles: &Roles,
    guards: &[Guard],
    guard_chance: u32,
    dice: &mut Dice,
) {
    for corridor in layout.corridors().to_vec() {
        let spot = corridor.spots[dice.index(corridor.spots.len())];
        if roles.vault.is_some_and(|vault| corridor.joins(vault)) {
            layout.put(spot, 'D');
            continue;
        }
        let is_guarded = corridor.joins(roles.goal) || dice.percent(guard_chance);
        if is_guarded && let Some(guard) = dice.pick(guards.iter()) {
            layout.put(spot, guard.glyph);
        }
    }
}
