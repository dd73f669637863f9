//! A move at cards, as what is seen: a card flies to its place or at its target, and the blow flashes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::face::{Face, Frame};
use super::layout::Layout;
use crate::content::art::{Prop, Size};
use crate::rules::adventure;
use crate::rules::cards::{Card, Event, Match, OnTable, ROW_LENGTH, Slot};
use crate::screens::paint::theme::{HEADING, exactly};
use crate::screens::paint::{Canvas, Cut};
use crate::screens::widgets::contest::motion::{Motion, between};
use crate::screens::widgets::contest::scene::Scene;
use crate::screens::widgets::contest::stage::glyph_of;

/// Those of the move that is being shown.
pub fn events(scene: &Scene) -> Vec<Event> {
    let events = scene.motion.map_or(&[][..], |motion| motion.events);
    let of_cards = |event: &adventure::Event| match *event {
        adventure::Event::Cards(event) => Some(event),
        _ => None,
    };
    events.iter().filter_map(of_cards).collect()
}

/// The place of the minion that is in the air, and so is not to be drawn on the table.
pub fn lifted(events: &[Event], motion: Motion) -> Option<Slot> {
    events.iter().find_map(|event| match *event {
        Event::Attacked { by, .. } | Event::UsedAbility { by, .. } | Event::HeroHit { by, .. } => {
            (motion.recoil() < 1.0).then_some(by.slot)
        }
        Event::Stolen { from, .. } => motion.has_landed().then_some(from),
        _ => None,
    })
}

/// `table` is as it was before the `events`.
pub fn draw(
    frame: &mut Buffer,
    layout: &Layout,
    scene: &Scene,
    table: &Match,
    events: &[Event],
    motion: Motion,
) {
    let player = table.turn();
    let hand = if player == layout.near {
        layout.hand
    } else {
        layout.hero(player)
    };
    let fly = |frame: &mut Buffer, card: Card, from: Rect, to: Rect, share: f32| {
        let face = Face {
            frame: if player == layout.near {
                Frame::Ours
            } else {
                Frame::Theirs
            },
            ..Face::of(card)
        };
        face.draw(frame, on_the_way(layout, from, to, share), scene);
    };
    let strike = |frame: &mut Buffer, by: OnTable, at: Rect| {
        // It stops short, so that what it does can be seen.
        let share = 0.7 * (motion.approach().powi(2) - motion.recoil());
        if motion.recoil() < 1.0 {
            fly(frame, by.card, layout.slot(by.slot), at, share);
        }
    };
    let middle_of = |row| {
        layout.slot(Slot {
            row,
            place: ROW_LENGTH / 2,
        })
    };
    for event in events {
        match *event {
            Event::Placed { minion, .. } => {
                fly(
                    frame,
                    minion.card,
                    hand,
                    layout.slot(minion.slot),
                    motion.approach(),
                );
            }
            Event::UsedEnvironment { card, row, .. } if !motion.has_landed() => {
                fly(frame, card, hand, middle_of(row), motion.approach());
            }
            Event::UsedHero { row, .. } if !motion.has_landed() => {
                let at = on_the_way(
                    layout,
                    layout.hero(player),
                    middle_of(row),
                    motion.approach(),
                );
                flash(frame, at, Prop::Bolt, scene);
            }
            Event::Attacked { by, target } | Event::UsedAbility { by, target } => {
                strike(frame, by, layout.slot(target.slot));
            }
            Event::HeroHit { by, .. } => strike(frame, by, layout.hero(player.other())),
            Event::Stolen { card, from, to } if motion.has_landed() => {
                fly(
                    frame,
                    card,
                    layout.slot(from),
                    layout.slot(to),
                    motion.recoil(),
                );
            }
            _ if motion.has_landed() && motion.recoil() < 1.0 => {
                if let Some((slot, prop)) = struck(event) {
                    flash(frame, layout.slot(slot), prop, scene);
                }
            }
            _ => {}
        }
    }
}

fn struck(event: &Event) -> Option<(Slot, Prop)> {
    match *event {
        Event::Changed { slot, from, to } if to.health < from.health => Some((slot, Prop::Slash)),
        Event::Changed { slot, .. } => Some((slot, Prop::Glint)),
        Event::Froze(minion) => Some((minion.slot, Prop::Spark)),
        Event::Destroyed(minion) => Some((minion.slot, Prop::Burst)),
        _ => None,
    }
}

/// A card's worth of cells, `share` of the way from the middle of one area to that of another.
fn on_the_way(layout: &Layout, from: Rect, to: Rect, share: f32) -> Rect {
    let [from, to] = [from, to].map(|area| area.middle(layout.card.width, layout.card.height));
    let along = |from: u16, to: u16| between(from.into(), to.into(), share).max(0) as u16;
    let corner = Position::new(along(from.x, to.x), along(from.y, to.y));
    Rect::from((corner, layout.card)).clamp(layout.table)
}

/// Over whatever is drawn there, a cell at a time, as that may be writing.
fn flash(frame: &mut Buffer, area: Rect, prop: Prop, scene: &Scene) {
    if !scene.caps.draws_pictures() {
        frame.put_centred(area.row(1), glyph_of(prop, false), HEADING);
        return;
    }
    let picture = scene.gallery().prop(prop).picture(Size::Large);
    let scale = usize::from(area.height / 4).max(1);
    let side = (Size::Large.side() * scale) as u16;
    let cells = area.middle(side, side / 2);
    for at in cells.positions() {
        let (x, y) = (usize::from(at.x - cells.x), 2 * usize::from(at.y - cells.y));
        let [upper, lower] = [y, y + 1].map(|y| picture.pixel(x / scale, y / scale).map(exactly));
        if let Some(cell) = frame.cell_mut(at).filter(|_| upper.or(lower).is_some()) {
            let paper = cell.bg;
            cell.reset();
            cell.set_symbol("▄").fg = lower.unwrap_or(paper);
            cell.bg = upper.unwrap_or(paper);
        }
    }
}
