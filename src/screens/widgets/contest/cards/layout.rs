//! Where everything on the card table goes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::rules::cards::{ROW_LENGTH, ROWS, Slot, mirror};
use crate::rules::player::Player;
use crate::screens::paint::theme::HEADING;
use crate::screens::paint::{Canvas, Cut, TerminalCaps};
use crate::screens::widgets::contest::panels::CAPTION_ROWS;

const PLACES: u16 = ROW_LENGTH as u16;
/// The four rows, and the hand.
const LANES: u16 = ROWS as u16 + 1;
const FEWEST_SIDE_COLUMNS: u16 = 19;
const BUTTON_ROWS: u16 = 5;
const MOST_GAP: u16 = 2;
const FEWEST_LOG_ROWS: u16 = 7;
const STACKED_HERO_ROWS: u16 = 6;
/// From the largest. The last is for the smallest window.
const CARD_SIZES: [Size; 6] = [
    Size::new(30, 14),
    Size::new(22, 10),
    Size::new(16, 7),
    Size::new(14, 6),
    Size::new(14, 5),
    Size::new(11, 4),
];

/// The table, seen from the side of the `near` player.
pub struct Layout {
    pub near: Player,
    pub card: Size,
    /// From one card in a row to the next.
    pub pitch: u16,
    pub table: Rect,
    /// From the top.
    lanes: [Rect; ROWS],
    pub divider: Rect,
    pub hand: Rect,
    /// The far one, and the near one.
    heroes: [Rect; 2],
    pub log: Rect,
    pub buttons: Rect,
    pub caption: Rect,
}

/// The table and what lies round it.
struct Regions {
    table: Rect,
    heroes: [Rect; 2],
    log: Rect,
    buttons: Rect,
}

impl Regions {
    /// With the size of a card.
    fn side_by_side(area: Rect, caps: TerminalCaps) -> (Size, Self) {
        let card = largest_card(area.skip_right(FEWEST_SIDE_COLUMNS), caps);
        let narrowest = PLACES * (card.width + 1) + 1;
        let side_columns = (area.width * 3 / 10).min(area.width.saturating_sub(narrowest));
        let (table, side) = area.cut_right(side_columns);
        let gap = gap_in(table, card);
        let hero_rows = card.height.min(9);
        let (far_hero, side) = side.cut_top(hero_rows);
        let (side, buttons) = side.cut_bottom(BUTTON_ROWS + 2 * gap);
        let (log, near_hero) = side.cut_bottom(hero_rows);
        (
            card,
            Self {
                table,
                heroes: [far_hero, near_hero],
                log,
                buttons: buttons.skip_top(gap),
            },
        )
    }

    /// From the top: the log, the far hero, the table, and the near hero beside the buttons.
    fn stacked(area: Rect, caps: TerminalCaps) -> (Size, Self) {
        let (rest, foot) = area.cut_bottom(2 * BUTTON_ROWS);
        let card = largest_card(rest.skip_top(FEWEST_LOG_ROWS + STACKED_HERO_ROWS), caps);
        let at_its_ease = LANES * card.height + 1 + (LANES + 1) * MOST_GAP;
        let room = rest
            .height
            .saturating_sub(FEWEST_LOG_ROWS + STACKED_HERO_ROWS);
        let (head, table) = rest.cut_bottom(at_its_ease.min(room));
        let (log, far_hero) = head.cut_bottom(STACKED_HERO_ROWS);
        let (near_hero, buttons) = foot.cut_right(foot.width * 2 / 5);
        (
            card,
            Self {
                table,
                heroes: [far_hero, near_hero],
                log,
                buttons,
            },
        )
    }
}

fn largest_card(room: Rect, caps: TerminalCaps) -> Size {
    let fits = |card: &Size| {
        let has_art_to_fill_it = caps.draws_pictures() || card.height <= 10;
        has_art_to_fill_it
            && LANES * card.height < room.height
            && PLACES * (card.width + 1) < room.width
    };
    CARD_SIZES.into_iter().find(fits).unwrap_or(CARD_SIZES[5])
}

/// The rows between one lane and the next.
fn gap_in(table: Rect, card: Size) -> u16 {
    let spare = table.height.saturating_sub(LANES * card.height + 1);
    (spare / (LANES + 1)).min(MOST_GAP)
}

impl Layout {
    pub fn of(area: Rect, near: Player, caps: TerminalCaps) -> Self {
        let is_upright = area.is_upright();
        let (area, caption) = area.cut_bottom(CAPTION_ROWS);
        let (card, regions) = if is_upright {
            Regions::stacked(area, caps)
        } else {
            Regions::side_by_side(area, caps)
        };
        let Regions {
            table,
            heroes,
            log,
            buttons,
        } = regions;
        let pitch = (table.width.saturating_sub(1) / PLACES).min(card.width + 4);
        let spare = table.height.saturating_sub(LANES * card.height + 1);
        let gap = gap_in(table, card);
        let mut rest = table.skip_top((spare - gap * LANES) / 2);
        let mut take = |rows: u16| {
            let (taken, after) = rest.cut_top(rows);
            rest = after.skip_top(gap);
            taken
        };
        let (their_back, their_front) = (take(card.height), take(card.height));
        let divider = take(1);
        let (our_front, our_back) = (take(card.height), take(card.height));
        let hand = take(card.height);
        Self {
            near,
            card,
            pitch,
            table,
            lanes: [their_back, their_front, our_front, our_back],
            divider,
            hand,
            heroes,
            log,
            buttons,
            caption,
        }
    }

    /// From its first place to its last.
    pub fn row(&self, row: usize) -> Rect {
        let lane = match self.near {
            Player::One => self.lanes[row],
            Player::Two => self.lanes[mirror(row)],
        };
        lane.middle((PLACES - 1) * self.pitch + self.card.width, lane.height)
    }

    pub fn slot(&self, slot: Slot) -> Rect {
        let from_here = self.row(slot.row).skip_left(slot.place as u16 * self.pitch);
        from_here.first_columns(self.card.width)
    }

    pub fn hero(&self, player: Player) -> Rect {
        self.heroes[usize::from(player == self.near)]
    }

    /// Points at what is selected, from either side.
    pub fn mark(&self, frame: &mut Buffer, area: Rect) {
        let cell = |x| Rect::new(x, area.y + area.height / 2, 1, 1).intersection(self.table);
        frame.put(cell(area.x.saturating_sub(1)), "▸", HEADING);
        frame.put(cell(area.right()), "◂", HEADING);
    }
}
