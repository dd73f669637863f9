//! The board of a party battle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Cut, width};
use super::theme::{self, BAD, FAINT, GOOD, MAGIC, NOTICE, PLAIN, SELECTED, STRONG};
use crate::game::menus::Focus;
use crate::narration::battle::{conditions, name};
use crate::rules::battle::{Field, MAX_PER_SIDE, Order, Seat, Team};

/// Gives the area under it.
pub fn draw(frame: &mut Buffer, area: Rect, field: &Field, focus: Option<Focus>) -> Rect {
    let rows_each = if area.height >= 32 { 3 } else { 2 };
    let (turns, rest) = area.cut_top(2);
    let (sides, rest) = rest.cut_top(rows_each * MAX_PER_SIDE as u16 + 2);
    coming_turns(frame, turns.cut_left(1).1, field);
    let (allies, enemies) = sides.cut_left(sides.width / 2);
    for (panel, title, team) in [
        (allies, "Party", Team::Allies),
        (enemies, "Enemies", Team::Enemies),
    ] {
        let inside = frame.frame(panel, title);
        for (place, seat) in (0..).zip(field.seats(team)) {
            fighter(
                frame,
                inside.cut_top(place * rows_each).1,
                field,
                seat,
                focus == Some(Focus::Fighter(seat)),
            );
        }
    }
    rest
}

fn coming_turns(frame: &mut Buffer, area: Rect, field: &Field) {
    let order = match field.order() {
        Order::Initiative => "by d20 + initiative",
        Order::Alternating => "with the sides alternating",
        Order::Speed => "by the lowest clock",
    };
    let rest = frame.put(area, &format!("Battle, round {}", field.round()), STRONG);
    if field.ending().is_some() {
        return;
    }
    frame.put(rest, &format!("   Coming turns, {order}:"), FAINT);
    let mut rest = area.row(1);
    for (place, turn) in field.coming_turns(2 * MAX_PER_SIDE).into_iter().enumerate() {
        let roll = turn.roll.map(|roll| format!(" {roll}")).unwrap_or_default();
        let (name, style) = (
            name(field, turn.seat),
            if field.team(turn.seat) == Team::Allies {
                GOOD
            } else {
                BAD
            },
        );
        if width(&name) + width(&roll) + 3 > rest.width {
            frame.put(rest, " …", FAINT);
            return;
        }
        rest = frame.put(rest, if place == 0 { "" } else { " ▸ " }, FAINT);
        rest = frame.put(
            rest,
            &name,
            if place == 0 {
                style.bold().underlined()
            } else {
                style
            },
        );
        rest = frame.put(rest, &roll, FAINT);
    }
}

fn fighter(frame: &mut Buffer, area: Rect, field: &Field, seat: Seat, is_target: bool) {
    let fighter = &field.fighters[seat];
    let is_acting = seat == field.actor() && field.ending().is_none();
    let style = match (is_target, fighter.is_alive(), is_acting) {
        (true, ..) => SELECTED,
        (_, false, _) => FAINT,
        (.., true) => STRONG,
        _ => PLAIN,
    };
    let rest = frame.put(area, if is_acting { "▸ " } else { "  " }, STRONG);
    let rest = frame.put_right(
        rest,
        &conditions(fighter),
        if fighter.is_alive() { NOTICE } else { FAINT },
    );
    let rest = frame.put(rest, &name(field, seat), style);
    let armour = Some(fighter.profile.armour)
        .filter(|armour| !armour.is_zero())
        .map(|armour| format!(" armour {armour}"))
        .unwrap_or_default();
    frame.put(
        rest,
        if width(&armour) < rest.width {
            &armour
        } else {
            ""
        },
        FAINT,
    );

    let bars = area.row(1).cut_left(2).1;
    let (health, mana) = bars.cut_left(bars.width * 11 / 20);
    for (part, label, pool, style) in [
        (
            health,
            "hp",
            fighter.health,
            theme::of_health(fighter.health.fraction()),
        ),
        (mana, " mp", fighter.mana, MAGIC),
    ] {
        if !pool.full().is_zero() {
            let rest = frame.put(part, label, FAINT);
            let rest = frame.put(
                rest,
                &format!(" {pool:<7} "),
                if fighter.is_alive() { PLAIN } else { FAINT },
            );
            frame.bar(rest, pool, style);
        }
    }
}
