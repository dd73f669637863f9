//! The board of a duel: the two fighters, the line, and the queues.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Cut};
use super::theme::{self, BAD, FAINT, FRIEND, MAGIC, NOTICE, PLAIN, SELECTED, STRONG};
use crate::narration::duel::{marks, outlook};
use crate::rules::RuleSet;
use crate::rules::duel::{Duel, LENGTH, Phase};
use crate::rules::player::Player;

/// Gives the area under it.
pub fn draw(frame: &mut Buffer, area: Rect, duel: &Duel, viewer: Option<Player>) -> Rect {
    let (board, rest) = area.cut_top(10);
    let inside = frame.frame(board, &format!("Duel, round {}", duel.round()));
    let (left, right) = inside.cut_left(inside.width / 2);
    fighter(frame, left.cut_right(2).0, duel, Player::One);
    fighter(frame, right.cut_left(2).1, duel, Player::Two);
    line(frame, inside.cut_top(3).1, duel, viewer);

    let queues = inside.cut_top(6).1;
    match duel.phase() {
        Phase::Planning(me) if viewer == Some(me) => {
            let class = duel.class(me);
            let energy = format!(
                " energy left {}/{}",
                class.energy - class.cost(duel.plan(me)),
                class.energy
            );
            let row = frame.put_right(queues.row(0), &energy, STRONG);
            queue(frame, row, duel, me, None);
            frame.put(queues.row(1), &outlook(duel, me), MAGIC);
        }
        Phase::Playing(played) => (0..).zip(Player::BOTH).for_each(|(row, player)| {
            queue(frame, queues.row(row), duel, player, Some(played[player]))
        }),
        Phase::Over(_) => (0..)
            .zip(Player::BOTH)
            .for_each(|(row, player)| queue(frame, queues.row(row), duel, player, None)),
        Phase::Picking(_) | Phase::Planning(_) => {}
    }
    rest
}

fn fighter(frame: &mut Buffer, area: Rect, duel: &Duel, player: Player) {
    let fighter = &duel.line().fighters[player];
    if !duel.has_class(player) {
        frame.put(area, duel.name(player), STRONG);
        frame.put(area.row(1), "has yet to pick a class", FAINT);
        return;
    }
    let rest = frame.put_right(
        area,
        &format!(" dmg {} def {}", fighter.damage(), fighter.defence()),
        FAINT,
    );
    frame.put(
        rest,
        &format!("{}, {}", duel.name(player), duel.class(player).name),
        STRONG,
    );
    let rest = frame.put(area.row(1), &format!("Health {:<8}", fighter.health), PLAIN);
    frame.bar(
        rest,
        fighter.health,
        theme::of_health(fighter.health.fraction()),
    );
    frame.put(area.row(2), &marks(fighter), NOTICE);
}

fn line(frame: &mut Buffer, area: Rect, duel: &Duel, viewer: Option<Player>) {
    let tile_width = area.width / LENGTH as u16;
    let strip = area.middle(tile_width * LENGTH as u16, area.height);
    let tile = |position: i32| {
        strip
            .cut_left(position as u16 * tile_width)
            .1
            .cut_left(tile_width - 1)
            .0
    };
    (0..LENGTH).for_each(|position| {
        _ = frame.put(
            tile(position).row(1),
            &"█".repeat((tile_width - 1).into()),
            FAINT,
        )
    });
    // Where the planner's own queue would leave him.
    if let Some(me) = viewer.filter(|&me| duel.phase() == Phase::Planning(me)) {
        frame.put_centred(
            tile(duel.view(me).imagine(duel.plan(me), &[]).fighters[me].position),
            "( )",
            MAGIC,
        );
    }
    for (player, style) in [(Player::One, FRIEND), (Player::Two, BAD.reversed())] {
        let fighter = &duel.line().fighters[player];
        let initial = duel
            .name(player)
            .chars()
            .last()
            .filter(char::is_ascii_digit)
            .or(duel.name(player).chars().next())
            .unwrap_or('?');
        let figure = match (fighter.health.is_empty(), player) {
            (true, _) => " % ".into(),
            (_, Player::One) => format!(" {initial}>"),
            (_, Player::Two) => format!("<{initial} "),
        };
        frame.put_centred(tile(fighter.position), &figure, style);
    }
    frame.put_centred(
        area.row(2),
        &format!("distance {}", duel.line().distance()),
        FAINT,
    );
}

/// With `played`, the latest action is marked and those to come are faint.
fn queue(frame: &mut Buffer, row: Rect, duel: &Duel, player: Player, played: Option<usize>) {
    let (class, plan) = (duel.class(player), duel.plan(player));
    let mut rest = frame.put(row, &format!("{}: ", duel.name(player)), STRONG);
    if plan.is_empty() {
        frame.put(rest, "nothing queued", FAINT);
    }
    let entries: Vec<String> = (0..plan.len())
        .map(|place| {
            format!(
                "{} @{}",
                class.actions[plan[place]].name,
                class.time(&plan[..=place])
            )
        })
        .collect();
    // A queue too long for the row is shown around its latest action.
    let latest = played.unwrap_or(plan.len()).min(plan.len());
    let fits = |first: &usize| {
        entries[*first..latest]
            .iter()
            .map(|entry| entry.len() + 3)
            .sum::<usize>()
            <= rest.width.into()
    };
    let first = (0..latest).find(fits).unwrap_or(0);
    for (place, entry) in entries.iter().enumerate().skip(first) {
        let style = match played {
            Some(played) if place + 1 == played && duel.line().acted_last() == Some(player) => {
                SELECTED
            }
            Some(played) if place >= played => FAINT,
            _ => PLAIN,
        };
        rest = frame.put(
            rest,
            if place == 0 {
                ""
            } else if place == first {
                "… "
            } else {
                ", "
            },
            FAINT,
        );
        rest = frame.put(rest, entry, style);
    }
}
