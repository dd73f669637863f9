//! The frame that battles, duels and card matches share: the board above, choices and the log below.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Cut, wrap, wrap_all};
use super::menu::Cursor;
use super::panels::LogView;
use super::theme::FAINT;
use super::{battle, cards, duel};
use crate::game::Game;
use crate::game::menus::Menu;
use crate::narration::cards::Seats;
use crate::rules::adventure::Contest;
use crate::rules::player::Player;

/// On a large window the contest keeps to this much in the middle, so that the eye has not far to go.
const LARGEST: (u16, u16) = (132, 44);

pub struct Scene<'a> {
    pub game: &'a Game,
    pub contest: &'a Contest,
    /// Whose hand or plan may be shown.
    pub viewer: Option<Player>,
    /// How much of the log has happened.
    pub told: usize,
    /// With no menu, the log takes the whole width.
    pub menu: Option<(&'a Menu, &'a mut Cursor)>,
}

pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    Scene {
        game,
        contest,
        viewer,
        told,
        menu,
    }: Scene,
    log: &mut LogView,
) {
    let area = area.middle(LARGEST.0, LARGEST.1);
    let focus = menu
        .as_ref()
        .and_then(|(menu, cursor)| menu.choices.get(cursor.selected)?.focus);
    let below = match contest {
        Contest::Battle(fight) => battle::draw(frame, area, fight.field(), focus),
        Contest::Duel(fight) => duel::draw(frame, area, fight, viewer),
        Contest::Cards(table) => {
            cards::draw(frame, area, table, Seats::of(game.run()), viewer, focus)
        }
    };
    let Some((menu, cursor)) = menu else {
        return log.draw(frame, below, game.log(), told);
    };
    let (choices, beside) = below.cut_left(below.width * 9 / 20);
    let inside = frame.frame(choices, &menu.title);
    frame.put_right(
        inside.offset(ratatui::layout::Offset { x: -1, y: -1 }),
        menu.columns,
        FAINT,
    );
    let text = wrap_all(&menu.text, inside.width);
    frame.put_lines(inside, &text);
    cursor.draw_choices(
        frame,
        inside
            .cut_top(text.len() as u16 + u16::from(!text.is_empty()))
            .1,
        menu,
    );

    let has_details = menu
        .choices
        .iter()
        .any(|choice| !choice.detail.is_empty() || choice.barred.is_some());
    let detail_rows = wrap(&cursor.detail(menu), beside.width - 4)
        .len()
        .clamp(3, usize::from(beside.height) - 5);
    let (detail, log_area) = beside.cut_top(if has_details {
        detail_rows as u16 + 2
    } else {
        0
    });
    if let Some(choice) = menu.choices.get(cursor.selected).filter(|_| has_details) {
        let inside = frame.frame(detail, &choice.label);
        frame.put_lines(inside, &wrap(&cursor.detail(menu), inside.width));
    }
    log.draw(frame, log_area, game.log(), told);
}
