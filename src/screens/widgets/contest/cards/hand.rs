//! The viewer's hand: the cheapest first, narrowed if it is large, and scrolled if it is very large.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::face::{Face, Frame};
use super::layout::Layout;
use crate::game::menus::{Focus, hand_in_order};
use crate::rules::cards::Match;
use crate::screens::paint::theme::{FAINT, NOTICE};
use crate::screens::paint::{Canvas, Cut};
use crate::screens::widgets::contest::panels::Spot;
use crate::screens::widgets::contest::scene::Scene;

/// At each end of a hand that scrolls, for the number of cards that are out of sight.
const COUNT_COLUMNS: u16 = 3;

pub fn draw(
    frame: &mut Buffer,
    layout: &Layout,
    scene: &Scene,
    table: &Match,
) -> Vec<(Rect, Spot)> {
    let side = table.side(layout.near);
    let middle_row = layout.hand.row(layout.hand.height / 2);
    if scene.viewer.is_none() || side.hand.is_empty() {
        let why = scene
            .viewer
            .map_or("The hand is hidden", |_| "No cards in hand");
        frame.put_centred(middle_row, why, FAINT);
        return Vec::new();
    }
    let groups = hand_in_order(&side.hand);
    let focus = |place: usize| Focus::Hand(groups[place].place);
    let selected = (0..groups.len()).find(|&place| scene.focus() == Some(focus(place)));
    let spread = Spread::of(layout, groups.len(), selected.unwrap_or(0));

    let mut spots = Vec::new();
    for place in spread.shown.clone() {
        let card = *groups[place].item;
        let face = Face {
            frame: if selected == Some(place) {
                Frame::Selected
            } else if is_playable(scene, focus(place)).unwrap_or(card.mana <= side.mana) {
                Frame::Held
            } else {
                Frame::Faded
            },
            copies: Some(groups[place].count),
            ..Face::of(card)
        };
        let area = spread.area_of(place);
        face.draw(frame, area, scene);
        if selected == Some(place) {
            layout.mark(frame, area);
        }
        spots.push((area, Spot::Thing(focus(place))));
    }
    if let Some(before) = spread.shown.start.checked_sub(1) {
        let end = layout.hand.first_columns(COUNT_COLUMNS);
        frame.put(end, &format!("◂{}", before + 1), NOTICE);
        spots.push((end, Spot::More(focus(before))));
    }
    if spread.shown.end < groups.len() {
        let (_, end) = layout.hand.cut_right(COUNT_COLUMNS);
        frame.put_right(
            end,
            &format!("{}▸", groups.len() - spread.shown.end),
            NOTICE,
        );
        spots.push((end, Spot::More(focus(spread.shown.end))));
    }
    spots
}

/// `None` if the menu says nothing of this card.
fn is_playable(scene: &Scene, card: Focus) -> Option<bool> {
    let mut choices = scene.pick?.menu.choices.iter();
    let choice = choices.find(|choice| choice.focus == Some(card))?;
    Some(choice.barred.is_none())
}

/// Which cards are in view, and how far apart.
struct Spread {
    shown: std::ops::Range<usize>,
    first: Rect,
    step: u16,
}

impl Spread {
    /// A hand that scrolls goes a page at a time, so that cards stay put under the mouse.
    fn of(layout: &Layout, count: usize, selected: usize) -> Self {
        // A card may be narrowed until it is square, and has a column beside it.
        let least_step = 2 * layout.card.height + 1;
        let mut room = layout.hand.width.saturating_sub(1);
        if count > usize::from(room / least_step) {
            room = room.saturating_sub(2 * COUNT_COLUMNS - 2);
        }
        let page = count.min(usize::from(room / least_step).max(1));
        let start = (selected / page * page).min(count - page);
        let step = (room / page as u16).clamp(1, layout.pitch.max(1));
        let card = layout.card.width.min(step - 1);
        let whole = layout
            .hand
            .middle((page as u16 - 1) * step + card, layout.hand.height);
        Self {
            shown: start..start + page,
            first: whole.first_columns(card),
            step,
        }
    }

    fn area_of(&self, place: usize) -> Rect {
        Rect {
            x: self.first.x + (place - self.shown.start) as u16 * self.step,
            ..self.first
        }
    }
}
