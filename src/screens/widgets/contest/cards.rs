//! The card table.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::menus::Focus;
use crate::narration::cards::{Seats, hero_name, kind_name};
use crate::rules::RuleSet;
use crate::rules::cards::{HERO_HEALTH, Match, Minion, ROW_LENGTH, ROWS, Slot, owner};
use crate::rules::player::Player;
use crate::rules::points::Pool;
use crate::screens::paint::theme::{self, BAD, FAINT, GOOD, MAGIC, PLAIN, SELECTED, STRONG};
use crate::screens::paint::{Canvas, Cut, width};

/// Player two is always at the top. Gives the area under it.
pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    table: &Match,
    seats: Seats,
    viewer: Option<Player>,
    focus: Option<Focus>,
) -> Rect {
    let row_height = if area.height >= 32 { 3 } else { 2 };
    let (board, rest) = area.cut_top(row_height * ROWS as u16 + 5);
    let inside = frame.frame(board, &format!("GwentStone, round {}", table.round()));
    let (top, inside) = inside.cut_top(1);
    let (inside, bottom) = inside.cut_bottom(1);
    hero(frame, top, table, Player::Two, focus);
    hero(frame, bottom, table, Player::One, focus);

    let (upper_half, inside) = inside.cut_top(2 * row_height);
    let (middle, lower_half) = inside.cut_top(1);
    whose_turn(frame, middle, table, seats, viewer);
    for row in 0..ROWS {
        let half = match owner(row) {
            Player::One => lower_half,
            Player::Two => upper_half,
        };
        let cells = half.skip_top(row as u16 % 2 * row_height).first_rows(2);
        minions(frame, cells, table, row, focus);
    }
    rest
}

fn whose_turn(frame: &mut Buffer, row: Rect, table: &Match, seats: Seats, viewer: Option<Player>) {
    frame.put(row, &"─".repeat(row.width.into()), FAINT);
    if table.ending().is_some() {
        return;
    }
    let player = table.turn();
    let arrow = match player {
        Player::One => '▾',
        Player::Two => '▴',
    };
    let style = if viewer == Some(player) { GOOD } else { BAD };
    let text = format!(" {arrow} {} to play {arrow} ", seats.name(player));
    frame.put_centred(row, &text, style);
}

fn hero(frame: &mut Buffer, row: Rect, table: &Match, player: Player, focus: Option<Focus>) {
    let side = table.side(player);
    let is_target = focus == Some(Focus::CardHero(player));
    let name_style = if is_target { SELECTED } else { STRONG };
    frame.put(row, hero_name(side.hero.kind), name_style);

    let cards = format!("  Hand {:<2} Deck {:<2}", side.hand.len(), side.deck.len());
    let rest = frame.put_right(row.skip_left(18), &cards, FAINT);
    let rest = frame.put_right(rest, &format!("  Mana {:<3}", side.mana), MAGIC.bold());
    let mut health = Pool::new(HERO_HEALTH.into());
    health.set(side.health.into());
    let rest = frame.put(rest, &format!("Health {health:<6}"), PLAIN);
    frame.bar(rest, health, theme::of_health(health.fraction()));
}

fn minions(frame: &mut Buffer, area: Rect, table: &Match, row: usize, focus: Option<Focus>) {
    let (label_cells, slots) = area.cut_left(6);
    let label = if matches!(row, 1 | 2) {
        "front"
    } else {
        "back"
    };
    let label_style = if focus == Some(Focus::Row(row)) {
        SELECTED
    } else {
        FAINT
    };
    frame.put(label_cells, label, label_style);

    let slot_width = slots.width / ROW_LENGTH as u16;
    for place in 0..ROW_LENGTH {
        let slot = Slot { row, place };
        let cells = slots
            .skip_left(place as u16 * slot_width)
            .first_columns(slot_width - 1);
        if let Some(standing) = table.minion(slot) {
            let is_target = focus == Some(Focus::Minion(slot));
            minion(frame, cells, standing, owner(row), is_target);
        } else {
            frame.put(cells, "·", FAINT);
        }
    }
}

fn minion(frame: &mut Buffer, cells: Rect, minion: &Minion, owner: Player, is_target: bool) {
    let (state, colour) = match owner {
        _ if minion.frozen => (" frozen", MAGIC),
        _ if minion.acted => (" acted", FAINT),
        Player::One => ("", GOOD),
        Player::Two => ("", BAD),
    };
    for row in cells.rows() {
        frame.put(row, "│", colour);
    }
    let inside = cells.skip_left(1);
    let card = minion.card;
    let name = kind_name(card.kind).trim_start_matches("The ");
    let as_a_tank = format!("{name} tank");
    let says_tank = card.kind.is_tank() && width(&as_a_tank) <= inside.width;
    let heading = if says_tank { &as_a_tank } else { name };
    frame.put(inside, heading, theme::stressed(colour));

    let numbers = format!("{}/{}", card.attack, card.health);
    let rest = frame.put(inside.row(1), &numbers, PLAIN);
    frame.put(rest, state, colour);
    if is_target {
        frame.set_style(inside, SELECTED);
    }
}
