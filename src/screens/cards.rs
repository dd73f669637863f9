//! The card table.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Cut, width};
use super::theme::{self, BAD, FAINT, GOOD, MAGIC, PLAIN, SELECTED, STRONG};
use crate::game::menus::Focus;
use crate::narration::cards::{Seats, hero_name, kind_name};
use crate::rules::RuleSet;
use crate::rules::cards::{HERO_HEALTH, Match, Minion, ROW_LENGTH, ROWS, Slot, owner};
use crate::rules::player::Player;
use crate::rules::points::Pool;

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
    for (row, player) in [(top, Player::Two), (bottom, Player::One)] {
        hero(
            frame,
            row,
            table,
            player,
            focus == Some(Focus::CardHero(player)),
        );
    }
    let (theirs, ours) = inside.cut_top(2 * row_height);
    let rule = ours.row(0);
    frame.put(rule, &"─".repeat(rule.width.into()), FAINT);
    if table.ending().is_none() {
        let towards = if table.turn() == Player::One {
            '▾'
        } else {
            '▴'
        };
        frame.put_centred(
            rule,
            &format!(" {towards} {} to play {towards} ", seats.name(table.turn())),
            if viewer == Some(table.turn()) {
                GOOD
            } else {
                BAD
            },
        );
    }
    for row in 0..ROWS {
        let half = if owner(row) == Player::Two {
            theirs
        } else {
            ours.cut_top(1).1
        };
        let (label, slots) = half
            .cut_top(row as u16 % 2 * row_height)
            .1
            .cut_top(row_height)
            .0
            .cut_left(6);
        frame.put(
            label,
            if matches!(row, 1 | 2) {
                "front"
            } else {
                "back"
            },
            if focus == Some(Focus::Row(row)) {
                SELECTED
            } else {
                FAINT
            },
        );
        for place in 0..ROW_LENGTH {
            let slot_width = slots.width / ROW_LENGTH as u16;
            let cells = slots
                .cut_left(place as u16 * slot_width)
                .1
                .cut_left(slot_width - 1)
                .0
                .cut_top(2)
                .0;
            match table.minion(Slot { row, place }) {
                Some(standing) => minion(
                    frame,
                    cells,
                    standing,
                    owner(row),
                    focus == Some(Focus::Minion(Slot { row, place })),
                ),
                None => _ = frame.put(cells, "·", FAINT),
            }
        }
    }
    rest
}

fn hero(frame: &mut Buffer, row: Rect, table: &Match, player: Player, is_target: bool) {
    let side = table.side(player);
    let mut health = Pool::new(HERO_HEALTH.into());
    health.set(side.health.into());
    frame.put(
        row,
        hero_name(side.hero.kind),
        if is_target { SELECTED } else { STRONG },
    );
    let rest = frame.put_right(
        row.cut_left(18).1,
        &format!("  Hand {:<2} Deck {:<2}", side.hand.len(), side.deck.len()),
        FAINT,
    );
    let rest = frame.put_right(rest, &format!("  Mana {:<3}", side.mana), MAGIC.bold());
    let rest = frame.put(rest, &format!("Health {health:<6}"), PLAIN);
    frame.bar(rest, health, theme::of_health(health.fraction()));
}

fn minion(frame: &mut Buffer, cells: Rect, minion: &Minion, owner: Player, is_target: bool) {
    let colour = match (minion.frozen, minion.acted, owner) {
        (true, ..) => MAGIC,
        (_, true, _) => FAINT,
        (.., Player::One) => GOOD,
        (.., Player::Two) => BAD,
    };
    let (name, card) = (
        kind_name(minion.card.kind).trim_start_matches("The "),
        minion.card,
    );
    let heading = if card.kind.is_tank() {
        format!("{name} tank")
    } else {
        name.to_owned()
    };
    let state = [(minion.frozen, " frozen"), (minion.acted, " acted")]
        .into_iter()
        .find(|&(holds, _)| holds)
        .map_or("", |(_, state)| state);
    for row in cells.rows() {
        frame.put(row, "│", colour);
    }
    let inside = cells.cut_left(1).1;
    frame.put(
        inside,
        if width(&heading) <= inside.width {
            &heading
        } else {
            name
        },
        colour.bold(),
    );
    let rest = frame.put(
        inside.row(1),
        &format!("{}/{}", card.attack, card.health),
        PLAIN,
    );
    frame.put(rest, state, colour);
    if is_target {
        frame.set_style(inside, SELECTED);
    }
}
