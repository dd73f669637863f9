//! Both queues on one line of time: player one's above it, and player two's below.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::moments::{self, Entry, Moments, lane};
use super::plate::style_of;
use crate::narration::duel::{after_the_coming_rounds, coming_rounds, untimed};
use crate::rules::duel::{Duel, Phase, Preview};
use crate::rules::player::Player;
use crate::screens::paint::theme::{ACCENT, BORDER, FAINT, HEADING, PLAIN};
use crate::screens::paint::{Canvas, Cut, width};
use crate::screens::widgets::contest::scene::Scene;

/// The two lanes, and the axis between them.
const QUEUE_ROWS: u16 = 3;
const FEWEST_NAME_COLUMNS: u16 = 10;

/// A routine is shown from the start, with a row for its later rounds.
pub fn rows(duel: &Duel) -> u16 {
    match duel.phase() {
        _ if duel.terms().has_a_routine() => QUEUE_ROWS + 1,
        Phase::Picking(_) => 0,
        _ => QUEUE_ROWS,
    }
}

pub fn draw(frame: &mut Buffer, area: Rect, duel: &Duel, scene: &Scene, preview: Option<&Preview>) {
    if rows(duel) == 0 {
        return;
    }
    let area = area.skip_left(1).skip_right(1);
    let longest = width(duel.name(Player::One)).max(width(duel.name(Player::Two)));
    let (names, area) = area.cut_left(longest.min(area.width / 6).max(FEWEST_NAME_COLUMNS) + 1);
    frame.put(names.row(1), "time", FAINT);
    let mut moments = Moments::new();
    for player in Player::BOTH {
        let name = lane(names, player).skip_right(1);
        frame.put(name, duel.name(player), style_of(player));
        let known = known(duel, scene, player);
        let added = preview.filter(|preview| preview.by == player);
        enter(&mut moments, duel, player, known, added);
        if known.is_empty() && added.is_none() {
            frame.put(lane(area, player), &why_empty(duel, scene, player), FAINT);
        }
    }
    let mut axis = area.row(1);
    if let Some(me) = planner(duel, scene) {
        let class = duel.class(me);
        let left = class.energy - class.cost(duel.plan(me));
        axis = frame.put_right(axis, &format!(" energy {left}/{}", class.energy), HEADING);
    }
    frame.put(axis, &"─".repeat(axis.width.into()), BORDER);
    frame.put_right(axis, "▸", BORDER);
    moments::draw(frame, area, axis.width.saturating_sub(1), &moments);
    if duel.terms().has_a_routine() && !matches!(duel.phase(), Phase::Over(_)) {
        frame.put(names.row(QUEUE_ROWS), "then", FAINT);
        later_rounds(frame, area.row(QUEUE_ROWS), duel);
    }
}

/// `round 2 Arrow, Kick  round 3 Volley  Then the same again.`
fn later_rounds(frame: &mut Buffer, mut row: Rect, duel: &Duel) {
    for (round, plan) in coming_rounds(duel).skip(1) {
        row = frame.put(row, &format!("round {round}: "), FAINT);
        row = frame.put(row, &untimed(duel.class(Player::Two), plan), PLAIN);
        row = row.skip_left(2);
    }
    let afterwards = after_the_coming_rounds(duel);
    if width(&afterwards) <= row.width {
        frame.put(row, &afterwards, FAINT);
    }
}

fn planner(duel: &Duel, scene: &Scene) -> Option<Player> {
    scene
        .viewer
        .filter(|&me| duel.phase() == Phase::Planning(me))
}

/// As much of a queue as may be seen: all of one's own and of a routine, and of a secret one only
/// what has been played.
fn known<'a>(duel: &'a Duel, scene: &Scene, player: Player) -> &'a [usize] {
    if let Some(foretold) = duel.foretold(player) {
        return foretold;
    }
    let plan = duel.plan(player);
    match duel.phase() {
        Phase::Over(_) => plan,
        _ if scene.viewer == Some(player) => plan,
        Phase::Playing(played) => &plan[..played[player]],
        Phase::Picking(_) | Phase::Planning(_) => &[],
    }
}

fn why_empty(duel: &Duel, scene: &Scene, player: Player) -> String {
    let last = duel.last_plan(player);
    match duel.phase() {
        _ if duel.foretold(player).is_some() => "waits".into(),
        Phase::Over(_) => "nothing queued".into(),
        _ if scene.viewer == Some(player) => "nothing queued".into(),
        Phase::Planning(_) if !last.is_empty() => {
            format!("hidden. Last round: {}", untimed(duel.class(player), last))
        }
        _ => "hidden until it is played".into(),
    }
}

fn enter(
    moments: &mut Moments,
    duel: &Duel,
    player: Player,
    known: &[usize],
    added: Option<&Preview>,
) {
    let class = duel.class(player);
    let actions = known.iter().copied();
    let mut moment = (0, 0);
    for (place, action) in actions.chain(added.map(|added| added.action)).enumerate() {
        let action = &class.actions[action];
        moment = match action.priority {
            0 => (moment.0, moment.1 + 1),
            priority => (moment.0 + priority, 0),
        };
        let name = &action.name;
        let acted_last = duel.line().acted_last == Some(player);
        let (words, style, is_latest) = match duel.phase() {
            _ if place == known.len() => (format!("+{name}?"), ACCENT, true),
            Phase::Playing(played) if place >= played[player] => {
                (format!(" {name} "), FAINT, false)
            }
            Phase::Playing(played) if place + 1 == played[player] && acted_last => {
                (format!("▸{name} "), HEADING.reversed(), true)
            }
            Phase::Playing(_) => (format!(" {name} "), style_of(player), false),
            // It is the planner's own queue that he must see the end of.
            _ => (
                format!(" {name} "),
                style_of(player).reversed(),
                duel.foretold(player).is_none(),
            ),
        };
        moments.entry(moment).or_default()[player] = Some(Entry {
            words,
            style,
            is_latest,
        });
    }
}
