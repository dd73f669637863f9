//! A party battle: the order of turns, the two sides face to face, and a plate under each fighter.

mod intent;
mod order;
mod plate;
mod script;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::gauge::Gauge;
use super::panels::{Panels, Spot};
use super::scene::Scene;
use super::stage::{self, Actor, Stage, Stance};
use super::wording::BOON;
use crate::content::art::{Figure, Rgb};
use crate::game::menus::{Focus, Preview};
use crate::narration::battle::name;
use crate::rules::adventure::Contest;
use crate::rules::battle::{Fate, Field, Seat, Team};
use crate::screens::paint::theme::{ACCENT, BAD, GOOD, WARNING};
use crate::screens::paint::{Cut, ink_of};
use plate::Plate;

/// Over each head: a row for the mark of a target, and one for what an enemy means to do.
const ROWS_OVERHEAD: u16 = 2;
const ROWS_A_SCALE: u16 = 4;
/// The fewest columns between the two sides.
const NO_MANS_LAND: u16 = 3;
/// Eight choices, with room for a finger on each.
const UPRIGHT_MENU_ROWS: u16 = 26;
const POISON: Rgb = Rgb(150, 230, 60);

pub fn draw(frame: &mut Buffer, area: Rect, scene: &Scene, field: &Field) -> Panels {
    let shown = match scene.outcome() {
        Some(Contest::Battle(after)) => after.field(),
        _ => field,
    };
    let fates = match scene.preview() {
        Some(Preview::Battle(fates)) => &fates[..],
        _ => &[],
    };
    let layout = Layout::of(area, scene, field);
    let figures: Vec<Figure> = (0..field.fighters.len())
        .map(|seat| figure(scene, field, seat))
        .collect();
    let portraits = scene.caps.draws_pictures().then_some(&figures[..]);
    order::draw(frame, layout.order, field, portraits);

    let mut stage = Stage::new(layout.stage, layout.headroom, layout.scale);
    for (seat, &figure) in figures.iter().enumerate() {
        let column = layout.columns[seat];
        let x = column.x - area.x + column.width / 2;
        stage.actors.push(actor(shown, seat, figure, x.into()));
    }
    let acting = field.ending().is_none().then(|| field.actor());
    let mut rows_taken = vec![0; figures.len()];
    if scene.motion.is_none() {
        for seat in field.seats(Team::Enemies) {
            let columns = layout.columns[seat].width.saturating_sub(1);
            rows_taken[seat] = intent::show(&mut stage, shown, seat, columns);
        }
    }
    for fate in fates {
        mark_target(&mut stage, shown, fate, rows_taken[fate.seat]);
    }
    if let Some(seat) = acting {
        stage.foremost = seat;
        stage.actors[seat].spotlight = Some(ink_of(ACCENT));
    }
    if let Some(motion) = scene.motion {
        script::of(field, motion.events).perform(&mut stage, motion);
    }
    stage::draw(frame, &stage, scene);

    let mut spots = Vec::new();
    for (seat, &column) in layout.columns.iter().enumerate() {
        let fate = fates.iter().find(|fate| fate.seat == seat);
        let health = shown.fighters[seat].health;
        let gauge = match (fate, scene.motion) {
            (Some(fate), _) => Gauge::towards(health, fate.left),
            (_, Some(motion)) => Gauge::draining(field.fighters[seat].health, health, motion),
            _ => Gauge::steady(health),
        };
        let plate = Plate {
            field: shown,
            seat,
            is_acting: acting == Some(seat),
            gauge,
            fate,
            name_rows: layout.name_rows,
        };
        plate.draw(frame, column.intersection(layout.plates));
        spots.push((column, Spot::Thing(Focus::Fighter(seat))));
    }
    Panels {
        spots,
        ..Panels::under_a_board(area, layout.below, UPRIGHT_MENU_ROWS)
    }
}

/// Where everything goes.
struct Layout {
    order: Rect,
    stage: Rect,
    headroom: u16,
    scale: u16,
    plates: Rect,
    name_rows: u16,
    /// For each seat, its figure and its plate.
    columns: Vec<Rect>,
    below: Rect,
}

impl Layout {
    fn of(area: Rect, scene: &Scene, field: &Field) -> Self {
        let room = Panels::room_above(area);
        let is_tall = room >= 30;
        let has_portraits = is_tall && scene.caps.draws_pictures();
        let (order, rest) = area.cut_top(if has_portraits { 3 } else { 1 });

        let count = field.fighters.len() as u16;
        let widest = area.width.saturating_sub(NO_MANS_LAND + 1) / count;
        let name_rows = plate::name_rows(field, widest.saturating_sub(1));
        let plate_rows = name_rows + 3 + u16::from(room >= 16) + u16::from(is_tall);
        let floor_rows = if is_tall { 3 } else { 1 };
        let spare = room.saturating_sub(order.height + plate_rows);
        let tallest = spare.saturating_sub(ROWS_OVERHEAD + floor_rows) / ROWS_A_SCALE;
        let largest = if scene.caps.draws_pictures() { 4 } else { 2 };
        let scale = tallest.min((widest + 2) / 8).clamp(1, largest);
        // A wall much higher than the figures would only be empty.
        let highest = match scene.caps.is_painted() {
            true => 3 * scale * ROWS_A_SCALE + ROWS_OVERHEAD + floor_rows,
            false => scale * ROWS_A_SCALE + 2 * ROWS_OVERHEAD + floor_rows,
        };
        let (stage, rest) = rest.cut_top(spare.min(highest));
        let (plates, below) = rest.cut_top(plate_rows);
        let lowest_head = scale * ROWS_A_SCALE + 1;
        Self {
            order,
            stage,
            headroom: stage.height.saturating_sub(floor_rows).max(lowest_head),
            scale,
            plates,
            name_rows,
            columns: columns(stage.union(plates).skip_left(1), field, scale),
            below,
        }
    }
}

/// The sides face each other across the middle, with the leader of the party nearest to it.
fn columns(area: Rect, field: &Field, scale: u16) -> Vec<Rect> {
    let count = field.fighters.len() as u16;
    let pitch = (area.width.saturating_sub(NO_MANS_LAND) / count).min((8 * scale + 6).max(18));
    let gap = (area.width - pitch * count).min(pitch);
    let line = area.middle(pitch * count + gap, area.height);
    let column = |seat: Seat| {
        let start = match field.team(seat) {
            Team::Allies => (field.allies - 1 - seat) as u16 * pitch,
            Team::Enemies => seat as u16 * pitch + gap,
        };
        line.skip_left(start).first_columns(pitch)
    };
    (0..field.fighters.len()).map(column).collect()
}

fn figure<'a>(scene: &Scene<'a>, field: &Field, seat: Seat) -> Figure<'a> {
    match scene.game.adventure() {
        Some(adventure) if seat == 0 => scene.gallery().hero(adventure.level()),
        _ => scene.gallery().fighter(&field.fighters[seat].profile),
    }
}

fn actor<'a>(field: &Field, seat: Seat, figure: Figure<'a>, x: i32) -> Actor<'a> {
    let fighter = &field.fighters[seat];
    let team = field.team(seat);
    let initial = stage::initial(&name(field, seat));
    let mut actor = Actor::new(figure, initial, plate::style_of(team), x);
    actor.faces_left = team == Team::Enemies;
    if !fighter.is_alive() {
        actor.stance = Stance::Fallen;
    } else if fighter.poison_turns > 0 {
        actor.motes = Some(POISON);
    } else if fighter.buffed {
        actor.motes = Some(ink_of(ACCENT));
    }
    actor
}

/// Over his head if a row is free there, and otherwise under his feet.
fn mark_target(stage: &mut Stage, field: &Field, fate: &Fate, rows_taken: i32) {
    let tag_of = |team| match team {
        Team::Allies => BOON,
        Team::Enemies => WARNING,
    };
    let (words, style) = match (fate.fall_chance, field.team(fate.seat)) {
        (0, team) if stage.scale > 1 => ("target ".into(), tag_of(team)),
        (0, team) => (String::new(), tag_of(team)),
        (100, _) => ("kill ".into(), BAD),
        (chance, _) if stage.scale > 1 => (format!("kills {chance}% "), BAD),
        (chance, _) => (format!("{chance}% "), BAD),
    };
    let style = style.bold().reversed();
    if rows_taken < stage.rows_overhead() || stage.headroom >= stage.area.height {
        stage.label(fate.seat, 1 + rows_taken, format!(" ▼ {words}"), style);
    } else {
        stage.label_underfoot(fate.seat, format!(" ▲ {words}"), style);
    }
    stage.actors[fate.seat].spotlight = Some(ink_of(match field.team(fate.seat) {
        Team::Allies => GOOD,
        Team::Enemies => BAD,
    }));
}
