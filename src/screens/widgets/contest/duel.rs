//! The board of a duel: the two fighters, the line, and the queues.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::narration::duel::{marks, outlook};
use crate::rules::RuleSet;
use crate::rules::duel::{Duel, LENGTH, Phase};
use crate::rules::player::Player;
use crate::screens::paint::theme::{
    self, BAD, FAINT, FRIEND, MAGIC, NOTICE, PLAIN, SELECTED, STONE, STRONG,
};
use crate::screens::paint::{Canvas, Cut, width};

/// Gives the area under it.
pub fn draw(frame: &mut Buffer, area: Rect, duel: &Duel, viewer: Option<Player>) -> Rect {
    let (board, rest) = area.cut_top(10);
    let inside = frame.frame(board, &format!("Duel, round {}", duel.round()));
    let (left, right) = inside.cut_left(inside.width / 2);
    fighter(frame, left.skip_right(2), duel, Player::One);
    fighter(frame, right.skip_left(2), duel, Player::Two);
    line(frame, inside.skip_top(3), duel, viewer);

    let queues = inside.skip_top(6);
    match duel.phase() {
        Phase::Planning(planner) if viewer == Some(planner) => plan(frame, queues, duel, planner),
        Phase::Playing(played) => {
            for (row, player) in queues.rows().zip(Player::BOTH) {
                queue(frame, row, duel, player, Some(played[player]));
            }
        }
        Phase::Over(_) => {
            for (row, player) in queues.rows().zip(Player::BOTH) {
                queue(frame, row, duel, player, None);
            }
        }
        Phase::Picking(_) | Phase::Planning(_) => {}
    }
    rest
}

fn fighter(frame: &mut Buffer, area: Rect, duel: &Duel, player: Player) {
    if !duel.has_class(player) {
        frame.put(area, duel.name(player), STRONG);
        frame.put(area.row(1), "has yet to pick a class", FAINT);
        return;
    }
    let fighter = &duel.line().fighters[player];
    let numbers = format!(" dmg {} def {}", fighter.damage(), fighter.defence());
    let rest = frame.put_right(area, &numbers, FAINT);
    let name = format!("{}, {}", duel.name(player), duel.class(player).name);
    frame.put(rest, &name, STRONG);

    let health = fighter.health;
    let rest = frame.put(area.row(1), &format!("Health {health:<8}"), PLAIN);
    frame.bar(rest, health, theme::of_health(health.fraction()));
    frame.put(area.row(2), &marks(fighter), NOTICE);
}

fn line(frame: &mut Buffer, area: Rect, duel: &Duel, viewer: Option<Player>) {
    let tile_width = area.width / LENGTH as u16;
    let strip = area.middle(tile_width * LENGTH as u16, area.height);
    let tile = |position: i32| {
        strip
            .skip_left(position as u16 * tile_width)
            .first_columns(tile_width - 1)
    };
    let ground = STONE.to_string().repeat((tile_width - 1).into());
    for position in 0..LENGTH {
        frame.put(tile(position).row(1), &ground, PLAIN);
    }
    // Where the planner's own queue would leave him.
    if let Phase::Planning(planner) = duel.phase()
        && viewer == Some(planner)
    {
        let imagined = duel.view(planner).imagine(duel.plan(planner), &[]);
        frame.put_centred(tile(imagined.fighters[planner].position), "( )", MAGIC);
    }
    for (player, style) in [(Player::One, FRIEND), (Player::Two, BAD.reversed())] {
        let position = duel.line().fighters[player].position;
        frame.put_centred(tile(position), &figure(duel, player), style);
    }
    let distance = format!("distance {}", duel.line().distance());
    frame.put_centred(area.row(2), &distance, FAINT);
}

/// A fighter on the line, facing the other.
fn figure(duel: &Duel, player: Player) -> String {
    if duel.line().fighters[player].health.is_empty() {
        return " % ".into();
    }
    // Two numbered players have the same initial.
    let name = duel.name(player);
    let number = name.chars().last().filter(char::is_ascii_digit);
    let letter = number.or(name.chars().next()).unwrap_or('?');
    match player {
        Player::One => format!(" {letter}>"),
        Player::Two => format!("<{letter} "),
    }
}

fn plan(frame: &mut Buffer, area: Rect, duel: &Duel, planner: Player) {
    let class = duel.class(planner);
    let left = class.energy - class.cost(duel.plan(planner));
    let energy = format!(" energy left {left}/{}", class.energy);
    let row = frame.put_right(area.row(0), &energy, STRONG);
    queue(frame, row, duel, planner, None);
    frame.put(area.row(1), &outlook(duel, planner), MAGIC);
}

/// With `played`, the latest action is marked and those to come are faint.
fn queue(frame: &mut Buffer, row: Rect, duel: &Duel, player: Player, played: Option<usize>) {
    let mut rest = frame.put(row, &format!("{}: ", duel.name(player)), STRONG);
    let entries = entries(duel, player);
    if entries.is_empty() {
        frame.put(rest, "nothing queued", FAINT);
    }
    // A queue too long for the row is shown up to its latest action.
    let done = played.unwrap_or(entries.len()).min(entries.len());
    let first = (0..done)
        .find(|&first| fits(&entries[first..done], rest))
        .unwrap_or(0);
    let acted_last = duel.line().acted_last() == Some(player);
    for (place, entry) in entries.iter().enumerate().skip(first) {
        if place > first {
            rest = frame.put(rest, ", ", FAINT);
        } else if place > 0 {
            rest = frame.put(rest, "… ", FAINT);
        }
        let style = match played {
            Some(played) if place + 1 == played && acted_last => SELECTED,
            Some(played) if place >= played => FAINT,
            _ => PLAIN,
        };
        rest = frame.put(rest, entry, style);
    }
}

/// Each queued action, with its time: `Advance 1 @1`.
fn entries(duel: &Duel, player: Player) -> Vec<String> {
    let class = duel.class(player);
    let plan = duel.plan(player);
    let mut entries = Vec::new();
    for (place, &action) in plan.iter().enumerate() {
        let time = class.time(&plan[..=place]);
        entries.push(format!("{} @{time}", class.actions[action].name));
    }
    entries
}

fn fits(entries: &[String], row: Rect) -> bool {
    let columns: usize = entries
        .iter()
        .map(|entry| usize::from(width(entry)) + 3)
        .sum();
    columns <= row.width.into()
}
