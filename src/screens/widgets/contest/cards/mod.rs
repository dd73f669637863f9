//! The card table: four rows of minions and the hand, with the heroes and the log beside them.

mod aims;
mod face;
mod felt;
mod flight;
mod hand;
mod layout;
mod legend;
mod side;
mod steps;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::panels::{Panels, Spot};
use super::scene::Scene;
use super::wording::BOON;
use crate::game::menus::Focus;
use crate::rules::RuleSet;
use crate::rules::cards::{Event, Match, ROWS, Slot, owner};
use crate::rules::player::Player;
use crate::screens::paint::theme::{BAD, BORDER, HEADING};
use crate::screens::paint::{Canvas, Cut};
use aims::Aims;
use face::{Face, Frame, Stamp};
use layout::Layout;

pub use steps::step;

pub fn draw(frame: &mut Buffer, area: Rect, scene: &Scene, table: &Match) -> Panels {
    let near = scene.viewer.unwrap_or(table.turn());
    let buttons = side::buttons(scene);
    let layout = Layout::of(area, near, scene.caps);
    let happening = flight::events(scene);
    let aims = Aims::of(scene, &happening);
    let in_flight = scene
        .motion
        .and_then(|motion| flight::lifted(&happening, motion));
    let mut spots = Vec::new();

    felt::draw(frame, &layout, scene, table);
    divider(frame, layout.divider, scene, table);
    for row in 0..ROWS {
        spots.push((layout.row(row), Spot::Thing(Focus::Row(row))));
        if scene.focus() == Some(Focus::Row(row)) {
            layout.mark(frame, layout.row(row));
        }
    }
    for player in Player::BOTH {
        for (slot, _) in table.minions(player) {
            if Some(slot) != in_flight {
                minion(frame, &layout, scene, table, slot, &aims);
            }
            spots.push((layout.slot(slot), Spot::Thing(Focus::Minion(slot))));
        }
        let area = layout.hero(player);
        side::hero(frame, area, scene, table, player, &aims);
        spots.push((area, Spot::Thing(Focus::CardHero(player))));
    }
    if let Some(&Event::Placed { minion, .. }) = aims.selected_events().first() {
        let face = Face {
            frame: Frame::Faded,
            stamp: Some(Stamp::good("goes here")),
            ..Face::of(minion.card)
        };
        face.draw(frame, layout.slot(minion.slot), scene);
    }
    spots.extend(hand::draw(frame, &layout, scene, table));
    spots.extend(side::draw_buttons(frame, layout.buttons, scene, &buttons));
    if let Some(motion) = scene.motion {
        flight::draw(frame, &layout, scene, table, &happening, motion);
    }
    if scene.pick.is_some() {
        // A caption that needs this row covers it.
        legend::draw(frame, layout.caption.last_row().skip_left(1));
    }
    Panels {
        board: layout.table,
        caption: layout.caption,
        menu: None,
        log: layout.log,
        spots,
    }
}

fn divider(frame: &mut Buffer, row: Rect, scene: &Scene, table: &Match) {
    frame.put(row, &"─".repeat(row.width.into()), BORDER);
    if table.is_a_riddle() {
        let left = table.side(Player::Two).health;
        let task = match table.ending() {
            None => format!(" Riddle: take {left} health in this one turn "),
            Some(_) => " Riddle ".into(),
        };
        frame.put(row.skip_left(1), &task, HEADING);
        return;
    }
    let title = format!(" GwentStone, round {} ", table.round());
    let rest = frame.put(row.skip_left(1), &title, HEADING);
    if table.ending().is_some() {
        return;
    }
    let player = table.turn();
    let name = scene.game.seats().name(player);
    let (arrow, style) = match scene.viewer {
        Some(viewer) if viewer != player => ('▴', BAD),
        _ => ('▾', BOON),
    };
    let words = format!(" {arrow} {name} to play {arrow} ");
    frame.put_right(rest.skip_right(1), &words, style.bold().reversed());
}

fn minion(
    frame: &mut Buffer,
    layout: &Layout,
    scene: &Scene,
    table: &Match,
    slot: Slot,
    aims: &Aims,
) {
    let Some(minion) = table.minion(slot) else {
        return;
    };
    let focus = Focus::Minion(slot);
    let is_selected = scene.focus() == Some(focus);
    let is_in_the_row = scene.focus() == Some(Focus::Row(slot.row));
    let state = match (minion.frozen, minion.acted) {
        (true, _) => Some(Stamp::FROZEN),
        (_, true) => Some(Stamp::SPENT),
        _ => None,
    };
    let result = aims.on_minion(slot, minion.card);
    let is_passed_over = aims.is_choosing_a_target() && result.is_none() && !aims.is_by(slot);
    let face = Face {
        frame: if is_selected || is_in_the_row || aims.is_by(slot) {
            Frame::Selected
        } else if is_passed_over || minion.acted {
            Frame::Faded
        } else if owner(slot.row) == layout.near {
            Frame::Ours
        } else {
            Frame::Theirs
        },
        is_frozen: minion.frozen,
        faces_left: owner(slot.row) != layout.near,
        stamp: result.or(state),
        ..Face::of(minion.card)
    };
    let area = layout.slot(slot);
    face.draw(frame, area, scene);
    if is_selected {
        layout.mark(frame, area);
    }
}
