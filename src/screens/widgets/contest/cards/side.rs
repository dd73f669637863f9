//! Beside the table: the two heroes, and buttons for the choices that are not cards.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::aims::Aims;
use super::face::{Frame, Portrait, Stamp};
use crate::content::art::{Figure, Rgb};
use crate::game::menus::Focus;
use crate::narration::cards::hero_ability;
use crate::rules::adventure::ActiveEncounter;
use crate::rules::cards::Match;
use crate::rules::player::Player;
use crate::rules::points::Pool;
use crate::screens::paint::theme::{BAD, FAINT, MAGIC, PLAIN, SELECTED, exactly};
use crate::screens::paint::{BACKDROP, Canvas, Cut, Pixels, Point, Pose};
use crate::screens::widgets::contest::gauge::Gauge;
use crate::screens::widgets::contest::panels::Spot;
use crate::screens::widgets::contest::scene::Scene;
use crate::screens::widgets::contest::wording::fitting;
use crate::screens::widgets::touch;

const BUTTON: Rgb = Rgb(36, 34, 52);

pub fn hero(
    frame: &mut Buffer,
    area: Rect,
    scene: &Scene,
    table: &Match,
    player: Player,
    aims: &Aims,
) {
    let is_selected = scene.focus() == Some(Focus::CardHero(player));
    let border = if is_selected {
        Frame::Selected
    } else if player == scene.viewer.unwrap_or(table.turn()) {
        Frame::Ours
    } else {
        Frame::Theirs
    };
    let (band, mut body) = area.cut_top(1);
    let is_painted = scene.caps.is_painted();
    if is_painted {
        frame.set_style(band, Style::new().bg(exactly(border.colour())));
    } else {
        frame.put(band, &"─".repeat(band.width.into()), border.style());
    }
    let marker = if is_selected { "▸" } else { " " };
    let name = format!("{marker}{} ", scene.game.seats().hero(player));
    frame.put(band, &name, border.lettering(is_painted));

    if scene.caps.draws_pictures()
        && let Some(figure) = figure(scene, table, player)
    {
        let (window, rest) = body.cut_left((2 * body.height).min(body.width / 3));
        let mut pixels = Pixels::new(window, BACKDROP);
        let portrait = Portrait {
            figure,
            pose: Pose::PLAIN,
            is_drawn: true,
        };
        let whole = (pixels.width(), pixels.height());
        portrait.paint(&mut pixels, Point::default(), whole);
        pixels.blit(frame);
        body = rest;
    }
    let left = aims.on_the_other_hero().filter(|_| player != table.turn());
    let margin = u16::from(body.width > 13);
    numbers(
        frame,
        body.skip_left(margin).skip_right(margin),
        table,
        player,
        left,
    );
}

/// In a dungeon the people themselves, and in the arena the heroes of their decks.
fn figure<'a>(scene: &Scene<'a>, table: &Match, player: Player) -> Option<Figure<'a>> {
    let gallery = scene.gallery();
    let Some(adventure) = scene.game.run().adventure() else {
        return Some(gallery.deck_hero(table.side(player).hero?.kind));
    };
    match (player, adventure.active_encounter()?) {
        (Player::One, _) => Some(gallery.hero(adventure.level())),
        (_, ActiveEncounter::Contest { at, .. }) => {
            Some(gallery.encounter(adventure.encounter_at(*at)?))
        }
        (_, ActiveEncounter::Recruit(_)) => None,
    }
}

/// `left` is the health that a blow would leave.
fn numbers(frame: &mut Buffer, area: Rect, table: &Match, player: Player, left: Option<u64>) {
    let side = table.side(player);
    let mut health = Pool::new(table.full_health(player).into());
    health.set(side.health.into());
    let area = area.skip_top(u16::from(area.height > 6));
    let bar = frame
        .put(area, &format!("Health {health}"), PLAIN)
        .skip_left(1);
    let (bar, area) = match area.height {
        5.. => (area.row(1), area.skip_top(2)),
        _ => (bar, area.skip_top(1)),
    };
    let coming = left.unwrap_or(side.health).into();
    Gauge::towards(health, (coming, coming)).draw(frame, bar);

    // The other side of a riddle never gets a turn.
    let mut mana = area.row(0);
    if !table.is_a_riddle() || player == Player::One {
        mana = frame.put(area, &format!("Mana {}", side.mana), MAGIC.bold());
    }
    let mut below = area.skip_top(1);
    if !table.is_a_riddle() {
        let (hand, deck) = (side.hand.len(), side.deck.len());
        let cards = [
            format!("Hand {hand}  Deck {deck}"),
            format!("Hand {hand} Deck {deck}"),
            format!("Hand {hand}"),
        ];
        frame.put(below, &fitting(area.width, cards), FAINT);
        below = below.skip_top(1);
    }
    if let Some(hero) = side.hero {
        let (ability, _) = hero_ability(hero.kind);
        let price = match side.hero_acted {
            true => "spent".into(),
            false => format!("◆{}", hero.mana),
        };
        let words = [format!("{ability} {price}"), price];
        if below.height > 0 {
            frame.put(below, &fitting(below.width, words), FAINT);
        } else if left.is_none() {
            let room = mana.skip_left(1);
            frame.put_right(room, &fitting(room.width, words), FAINT);
        }
    }
    if let Some(left) = left {
        let stamp = Stamp {
            words: format!("♥{}→{left}", side.health).into(),
            style: BAD,
        };
        let row = if mana.width > 8 { mana } else { area.row(1) };
        frame.erase(row);
        stamp.draw(frame, row);
    }
}

/// The indices of the choices that no card stands for, or else of those that share the selected one's target.
pub fn buttons(scene: &Scene) -> Vec<usize> {
    let Some(menu) = scene.pick.map(|pick| pick.menu) else {
        return Vec::new();
    };
    let wanted = scene.focus().filter(|_| menu.is_of_targets());
    (0..menu.choices.len())
        .filter(|&index| menu.choices[index].focus == wanted)
        .collect()
}

pub fn draw_buttons(
    frame: &mut Buffer,
    area: Rect,
    scene: &Scene,
    buttons: &[usize],
) -> Vec<(Rect, Spot)> {
    let Some(pick) = scene.pick else {
        return Vec::new();
    };
    let mut spots = Vec::new();
    let bands = touch::bands(area, touch::pitch(frame, area.height, buttons.len()));
    for (band, &index) in bands.zip(buttons) {
        let choice = &pick.menu.choices[index];
        let (marker, style) = match (index == pick.selected, &choice.barred) {
            (true, _) => ("▸ ", PLAIN.patch(SELECTED)),
            (_, Some(_)) => ("- ", FAINT),
            _ => ("  ", PLAIN),
        };
        frame.set_style(touch::lit_part(band), style.bg(exactly(BUTTON)));
        frame.put(
            touch::middle_row(band),
            &format!("{marker}{}", choice.label),
            style,
        );
        spots.push((band, Spot::Button(index)));
    }
    spots
}
