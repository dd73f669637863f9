//! Both queues on one line of time: player one's above it, and player two's below.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::plate::style_of;
use crate::rules::duel::{Duel, Phase, Preview};
use crate::rules::player::Player;
use crate::screens::paint::theme::{ACCENT, BORDER, FAINT, HEADING};
use crate::screens::paint::{Canvas, Cut, width};
use crate::screens::widgets::contest::scene::Scene;

pub const ROWS: u16 = 3;
/// The most that a fighter's name or an action's may take.
const NAME_COLUMNS: u16 = 10;
const ACTION_COLUMNS: u16 = 16;

/// One action on the line.
struct Entry {
    words: String,
    style: Style,
    /// Whether it must stay in view.
    is_latest: bool,
}

/// What each player does, by the time, and then by how many actions he has already had at that time.
type Moments = BTreeMap<(u32, usize), [Option<Entry>; 2]>;

pub fn draw(frame: &mut Buffer, area: Rect, duel: &Duel, scene: &Scene, preview: Option<&Preview>) {
    if matches!(duel.phase(), Phase::Picking(_)) {
        return;
    }
    let area = area.skip_left(1).skip_right(1);
    let (names, area) = area.cut_left(NAME_COLUMNS + 1);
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
    draw_moments(frame, area.first_columns(axis.width), &moments);
}

fn lane(area: Rect, player: Player) -> Rect {
    match player {
        Player::One => area.row(0),
        Player::Two => area.row(2),
    }
}

fn planner(duel: &Duel, scene: &Scene) -> Option<Player> {
    scene
        .viewer
        .filter(|&me| duel.phase() == Phase::Planning(me))
}

/// As much of a queue as may be seen: all of one's own, and of the other's only what has been played.
fn known<'a>(duel: &'a Duel, scene: &Scene, player: Player) -> &'a [usize] {
    let plan = duel.plan(player);
    match duel.phase() {
        Phase::Over(_) => plan,
        _ if scene.viewer == Some(player) => plan,
        Phase::Playing(played) => &plan[..played[player]],
        Phase::Picking(_) | Phase::Planning(_) => &[],
    }
}

fn why_empty(duel: &Duel, scene: &Scene, player: Player) -> String {
    let last = duel.last_plan(player).iter();
    let last: Vec<&str> = last
        .map(|&action| &*duel.class(player).actions[action].name)
        .collect();
    match duel.phase() {
        Phase::Over(_) => "nothing queued".into(),
        _ if scene.viewer == Some(player) => "nothing queued".into(),
        Phase::Planning(_) if !last.is_empty() => {
            format!("hidden. Last round: {}", last.join(", "))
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
        let acted_last = duel.line().acted_last() == Some(player);
        let (words, style, is_latest) = match duel.phase() {
            _ if place == known.len() => (format!("+{name}?"), ACCENT, true),
            Phase::Playing(played) if place >= played[player] => {
                (format!(" {name} "), FAINT, false)
            }
            Phase::Playing(played) if place + 1 == played[player] && acted_last => {
                (format!("▸{name} "), HEADING.reversed(), true)
            }
            Phase::Playing(_) => (format!(" {name} "), style_of(player), false),
            _ => (format!(" {name} "), style_of(player).reversed(), true),
        };
        moments.entry(moment).or_default()[player] = Some(Entry {
            words,
            style,
            is_latest,
        });
    }
}

fn draw_moments(frame: &mut Buffer, area: Rect, moments: &Moments) {
    let columns = |entries: &[Option<Entry>; 2]| {
        let widths = entries.iter().flatten().map(|entry| width(&entry.words));
        widths.max().unwrap_or(0).min(ACTION_COLUMNS) + 1
    };
    let widths: Vec<u32> = moments.values().map(|both| columns(both).into()).collect();
    let has_latest = |both: &[Option<Entry>; 2]| both.iter().flatten().any(|it| it.is_latest);
    let end = moments
        .values()
        .rposition(has_latest)
        .map_or(0, |at| at + 1);
    let fits = |&first: &usize| widths[first..end].iter().sum::<u32>() + 2 <= area.width.into();
    let first = (0..end).find(fits).unwrap_or(0);

    let mut rest = area;
    if first > 0 {
        frame.put(rest.row(1), "…", FAINT);
        rest = rest.skip_left(2);
    }
    for (&(time, _), both) in moments.iter().skip(first) {
        let (cells, after) = rest.cut_left(columns(both));
        let cells = cells.skip_right(1);
        frame.put_centred(cells.row(1), &format!(" at {time} "), FAINT);
        for player in Player::BOTH {
            if let Some(entry) = &both[player] {
                frame.put_centred(lane(cells, player), &entry.words, entry.style);
            }
        }
        rest = after;
    }
}
