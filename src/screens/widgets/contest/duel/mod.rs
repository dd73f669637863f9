//! A duel: the two on their line, with their health above, the ground below, and then the queues.

mod ground;
mod moments;
mod plate;
mod script;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::gauge::Gauge;
use super::panels::Panels;
use super::scene::Scene;
use super::stage::{self, Actor, Label, Stage, Stance};
use crate::content::art::{Figure, Rgb};
use crate::game::menus::{Focus, Preview};
use crate::rules::RuleSet;
use crate::rules::adventure::Contest;
use crate::rules::duel::{self, Class, Duel, Line, Phase};
use crate::rules::player::Player;
use crate::screens::paint::theme::{FAINT, HEADING, exactly};
use crate::screens::paint::{BACKDROP, Canvas, Cut, Point};
use ground::Ground;
use plate::{Plate, style_of};

const PLATE_ROWS: u16 = 2;
const ROWS_A_SCALE: u16 = 4;
const TITLE_COLUMNS: u16 = 18;
/// Two rows for each action of a class, and for the choices after them.
const UPRIGHT_MENU_ROWS: u16 = 40;
/// For the second of two who would look the same.
const OTHER_COLOUR: Rgb = Rgb(232, 64, 60);

pub fn draw(frame: &mut Buffer, area: Rect, scene: &Scene, duel: &Duel) -> Panels {
    let shown = match scene.outcome() {
        Some(Contest::Duel(after)) => after,
        _ => duel,
    };
    let preview = match scene.preview() {
        Some(Preview::Duel(preview)) => Some(&**preview),
        _ => None,
    };
    let foreseen = foreseen(scene, duel, preview);
    let layout = Layout::of(area, scene, duel);
    let classes = Player::BOTH.map(|player| class_shown(scene, duel, player));
    heading(frame, layout.plates, duel);
    for player in Player::BOTH {
        let health = |line: &Line| line.fighters[player].health;
        let now = health(shown.line());
        let coming = foreseen.as_ref().map(|line| health(line).now());
        let gauge = match (coming, scene.motion) {
            (Some(left), _) => Gauge::towards(now, (left, left)),
            (_, Some(motion)) => Gauge::draining(health(duel.line()), now, motion),
            _ => Gauge::steady(now),
        };
        let plate = Plate {
            duel: shown,
            player,
            class: classes[player],
            gauge,
            coming,
        };
        plate.draw(frame, layout.plate(player));
    }

    let ground = Ground::on(layout.stage, layout.headroom, layout.scale);
    let mut stage = Stage::new(layout.stage, layout.headroom, layout.scale);
    let figures = figures(scene, duel, classes);
    for player in Player::BOTH {
        let initial = stage::initial(duel.name(player));
        let x = ground.place_of(duel.line(), player);
        let mut actor = Actor::new(figures[player], initial, style_of(player), x);
        let is_a_question_mark = classes[player].is_none() && scene.caps.draws_pictures();
        actor.faces_left = player == Player::Two && !is_a_question_mark;
        if shown.line().fighters[player].health.is_empty() {
            actor.stance = Stance::Fallen;
        }
        stage.actors.push(actor);
    }
    if let Some(line) = &foreseen {
        add_ghosts(&mut stage, &ground, duel.line(), line);
    }
    if let Some(motion) = scene.motion {
        script::of(duel, motion, &ground).perform(&mut stage, motion);
    }
    stage::draw(frame, &stage, scene);
    let line = foreseen.as_ref().unwrap_or(shown.line());
    ground.draw(frame, scene, line, preview);

    let timed = match scene.motion.map(|motion| motion.after) {
        Some(Contest::Duel(after)) if matches!(after.phase(), Phase::Playing(_)) => after,
        _ => duel,
    };
    timeline::draw(frame, layout.timeline, timed, scene, preview);
    Panels::under_a_board(area, layout.below, UPRIGHT_MENU_ROWS)
}

/// Where everything goes.
struct Layout {
    plates: Rect,
    stage: Rect,
    headroom: u16,
    scale: u16,
    timeline: Rect,
    below: Rect,
}

impl Layout {
    fn of(area: Rect, scene: &Scene, duel: &Duel) -> Self {
        let room = Panels::room_above(area);
        let is_tall = room >= 30;
        let (plates, rest) = area.cut_top(PLATE_ROWS + u16::from(room >= 16));
        let floor_rows = if is_tall { 4 } else { 2 };
        let timeline_rows = timeline::rows(duel);
        let spare = room.saturating_sub(plates.height + timeline_rows);
        let tallest = spare.saturating_sub(floor_rows + 1) / ROWS_A_SCALE;
        let largest = if scene.caps.draws_pictures() { 4 } else { 2 };
        let scale = tallest.min(Ground::scale_for(area)).clamp(1, largest);
        let highest = match scene.caps.is_painted() {
            true => 2 * scale * ROWS_A_SCALE + 2 + floor_rows,
            false => scale * ROWS_A_SCALE + 3 + floor_rows,
        };
        let (stage, rest) = rest.cut_top(spare.min(highest));
        let (timeline, below) = rest.cut_top(timeline_rows + u16::from(is_tall));
        Self {
            plates,
            stage,
            headroom: stage.height.saturating_sub(floor_rows),
            scale,
            timeline,
            below,
        }
    }

    fn plate(&self, player: Player) -> Rect {
        let inside = self.plates.skip_left(1).skip_right(1);
        let columns = inside.width.saturating_sub(TITLE_COLUMNS) / 2;
        match player {
            Player::One => inside.first_columns(columns),
            Player::Two => inside.last_columns(columns),
        }
    }
}

fn heading(frame: &mut Buffer, area: Rect, duel: &Duel) {
    frame.put_centred(area, &format!("Duel, round {}", duel.round()), HEADING);
    let stage = match duel.phase() {
        Phase::Picking(_) => "pick",
        Phase::Planning(_) => "plan",
        Phase::Playing(_) => "fight",
        Phase::Over(_) => "over",
    };
    frame.put_centred(area.row(1), stage, FAINT);
}

/// The line as the round would leave it, with the selected action at the end of the planner's queue.
fn foreseen(scene: &Scene, duel: &Duel, preview: Option<&duel::Preview>) -> Option<Line> {
    let me = scene
        .viewer
        .filter(|&me| duel.phase() == Phase::Planning(me))?;
    Some(match preview {
        Some(preview) => preview.after.clone(),
        None => duel.view(me).foresee(duel.plan(me)),
    })
}

/// Before he has one, the picker is shown in the class that he is looking at.
fn class_shown<'a>(scene: &Scene, duel: &'a Duel, player: Player) -> Option<&'a Class> {
    match scene.focus() {
        Some(Focus::Class(place)) if duel.phase() == Phase::Picking(player) => {
            duel.classes().get(place)
        }
        _ => duel.has_class(player).then(|| duel.class(player)),
    }
}

/// The hero looks like himself once he has picked a class, and so does a rival whose level has drawn him.
fn figures<'a>(scene: &Scene<'a>, duel: &Duel, classes: [Option<&Class>; 2]) -> [Figure<'a>; 2] {
    let gallery = scene.gallery();
    let [mut ours, mut theirs] = classes.map(|class| match class {
        Some(class) => gallery.class(class),
        None => gallery.art().sprite("unknown").figure(),
    });
    if let Some(level) = scene.game.adventure().map(|adventure| adventure.level()) {
        if duel.has_class(Player::One) {
            ours = gallery.hero(level);
        }
        let mut encounters = level.encounters.iter();
        let rival = encounters.find(|met| met.name == *duel.name(Player::Two));
        if let Some(rival) = rival.filter(|rival| rival.appearance.sprite.is_some()) {
            theirs = gallery.encounter(rival);
        }
    }
    if ours == theirs {
        theirs = theirs.tinted(OTHER_COLOUR);
    }
    [ours, theirs]
}

/// Each who would move is shown where he would end up. The first has a label that says so.
fn add_ghosts(stage: &mut Stage, ground: &Ground, now: &Line, then: &Line) {
    for (place, player) in Player::BOTH.into_iter().enumerate() {
        if now.fighters[player].position != then.fighters[player].position {
            stage.actors.push(Actor {
                x: ground.place_of(then, player),
                stance: Stance::Ghost,
                ..stage.actors[place]
            });
        }
    }
    if let Some(ghost) = stage.actors.get(Player::BOTH.len()) {
        stage.labels.push(Label {
            middle: Point::new(ghost.x, stage.ground() - stage.side() - 1),
            text: "after your plan".into(),
            style: ghost.style.bg(exactly(BACKDROP)),
        });
    }
}
