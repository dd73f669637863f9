//! The board of a party battle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::menus::Focus;
use crate::narration::battle::{conditions, name};
use crate::rules::battle::{Field, Fighter, MAX_PER_SIDE, Order, Seat, Team};
use crate::rules::points::Pool;
use crate::screens::paint::theme::{
    self, BAD, FAINT, GOOD, MAGIC, NOTICE, PLAIN, SELECTED, STRONG,
};
use crate::screens::paint::{Canvas, Cut, width};

/// Gives the area under it.
pub fn draw(frame: &mut Buffer, area: Rect, field: &Field, focus: Option<Focus>) -> Rect {
    let rows_each = if area.height >= 32 { 3 } else { 2 };
    let (turns, rest) = area.cut_top(2);
    let (sides, rest) = rest.cut_top(rows_each * MAX_PER_SIDE as u16 + 2);
    coming_turns(frame, turns.skip_left(1), field);
    let mut draw_side = |panel: Rect, title: &str, team: Team| {
        let mut rows = frame.frame(panel, title);
        for seat in field.seats(team) {
            let is_target = focus == Some(Focus::Fighter(seat));
            heading(frame, rows.row(0), field, seat, is_target);
            bars(frame, rows.row(1).skip_left(2), &field.fighters[seat]);
            rows = rows.skip_top(rows_each);
        }
    };
    let (allies, enemies) = sides.cut_left(sides.width / 2);
    draw_side(allies, "Party", Team::Allies);
    draw_side(enemies, "Enemies", Team::Enemies);
    rest
}

fn coming_turns(frame: &mut Buffer, area: Rect, field: &Field) {
    let rest = frame.put(area, &format!("Battle, round {}", field.round()), STRONG);
    if field.ending().is_some() {
        return;
    }
    let order = match field.order() {
        Order::Initiative => "by d20 + initiative",
        Order::Alternating => "with the sides alternating",
        Order::Speed => "by the lowest clock",
    };
    frame.put(rest, &format!("   Coming turns, {order}:"), FAINT);
    let mut rest = area.row(1);
    for (place, turn) in field.coming_turns(2 * MAX_PER_SIDE).into_iter().enumerate() {
        let name = name(field, turn.seat);
        let roll = turn.roll.map(|roll| format!(" {roll}")).unwrap_or_default();
        if width(&format!("{name}{roll} ▸ ")) > rest.width {
            frame.put(rest, " …", FAINT);
            return;
        }
        let mut style = match field.team(turn.seat) {
            Team::Allies => GOOD,
            Team::Enemies => BAD,
        };
        if place == 0 {
            style = theme::stressed(style).underlined();
        } else {
            rest = frame.put(rest, " ▸ ", FAINT);
        }
        rest = frame.put(rest, &name, style);
        rest = frame.put(rest, &roll, FAINT);
    }
}

fn heading(frame: &mut Buffer, row: Rect, field: &Field, seat: Seat, is_target: bool) {
    let fighter = &field.fighters[seat];
    let is_acting = seat == field.actor() && field.ending().is_none();
    let name_style = if is_target {
        SELECTED
    } else if is_acting {
        while_alive(fighter, STRONG)
    } else {
        while_alive(fighter, PLAIN)
    };
    let marker = if is_acting { "▸ " } else { "  " };
    let rest = frame.put(row, marker, STRONG);
    let rest = frame.put_right(rest, &conditions(fighter), while_alive(fighter, NOTICE));
    let rest = frame.put(rest, &name(field, seat), name_style);
    let armour = format!(" armour {}", fighter.profile.armour);
    if !fighter.profile.armour.is_zero() && width(&armour) < rest.width {
        frame.put(rest, &armour, FAINT);
    }
}

fn bars(frame: &mut Buffer, row: Rect, fighter: &Fighter) {
    let mut draw_pool = |cells: Rect, label: &str, pool: Pool, style: Style| {
        if pool.full().is_zero() {
            return;
        }
        let rest = frame.put(cells, label, FAINT);
        let rest = frame.put(rest, &format!(" {pool:<7} "), while_alive(fighter, PLAIN));
        frame.bar(rest, pool, style);
    };
    let (left, right) = row.cut_left(row.width * 11 / 20);
    draw_pool(
        left,
        "hp",
        fighter.health,
        theme::of_health(fighter.health.fraction()),
    );
    draw_pool(right, " mp", fighter.mana, MAGIC);
}

/// The fallen are faint.
fn while_alive(fighter: &Fighter, style: Style) -> Style {
    if fighter.is_alive() { style } else { FAINT }
}
