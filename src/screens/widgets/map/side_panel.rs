//! The panels beside the map: the hero, one tile in full, and all that is on the floor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::card::{self, Card};
use super::hero::{self, HealthBar};
use super::layout::{Layout, TWO_COLUMNS};
use super::roster;
use super::row::{Row, draw_rows};
use super::survey::Survey;
use crate::content::art::Size;
use crate::narration::places::{bearing, floor_number};
use crate::narration::{Line, Tone};
use crate::rules::crawl::Pos;
use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::{
    BACKDROP, Canvas, Cut, Pixels, Point, Pose, TerminalCaps, width, wrap_all,
};

/// A side that is lower than this has two columns, if it is wide enough.
const ROOMY: u16 = 28;
/// With fewer rows than this under the hero, the card and the list share a frame.
const TWO_FRAMES: u16 = 18;
const LEAST_LIST: u16 = 6;
/// The rows inside a card, and the columns, from which its portrait is doubled.
const LARGE_CARD: (u16, u16) = (18, 32);

/// Draws the side of one frame.
pub struct SidePanel<'a> {
    pub survey: Survey<'a>,
    pub layout: &'a Layout,
    pub caps: TerminalCaps,
    pub list_title: &'static str,
    /// Whether the map lacks room for the numbers, so that the list must give them.
    pub is_list_needed: bool,
}

impl SidePanel<'_> {
    pub fn draw(&self, frame: &mut Buffer, bar: HealthBar) {
        let side = self.layout.side;
        let adventure = self.survey.map_view.adventure;
        let Some(subject) = self.survey.subject() else {
            let rest = hero::draw(frame, side, adventure, bar);
            return self.draw_list(frame, rest);
        };
        if side.width >= TWO_COLUMNS && side.height < ROOMY {
            let (left, right) = side.cut_left(side.width.div_ceil(2).max(28));
            let rest = hero::draw(frame, left, adventure, bar);
            self.draw_list(frame, rest);
            self.draw_card(frame, right, subject, true);
            return;
        }
        let rest = hero::draw(frame, side, adventure, bar);
        if rest.height >= TWO_FRAMES {
            let (card, list) = rest.cut_bottom((rest.height * 2 / 5).max(LEAST_LIST));
            self.draw_card(frame, card, subject, true);
            return self.draw_list(frame, list);
        }
        let is_looking = self.survey.marks.looked_at().is_some();
        let spare = self.draw_card(frame, rest, subject, is_looking || !self.is_list_needed);
        if spare.height > 2 || self.is_list_needed && !is_looking {
            let spare = spare.skip_top((spare.height > 2).into());
            roster::draw(frame, spare, self.survey, self.caps, !is_looking);
        }
    }

    fn draw_list(&self, frame: &mut Buffer, area: Rect) {
        let inside = frame.frame(area, self.list_title);
        roster::draw(frame, inside, self.survey, self.caps, true);
    }

    /// Gives the rows of its frame that it leaves empty. Without `is_full`, it says only what it must.
    fn draw_card(&self, frame: &mut Buffer, area: Rect, pos: Pos, is_full: bool) -> Rect {
        let card = Card::of(self.survey, pos);
        let inside = frame.frame(area, &card.name);
        let is_looking = self.survey.marks.looked_at().is_some();
        if is_looking {
            frame.put_right(
                area.last_row().skip_right(2),
                &self.whereabouts(pos),
                NOTICE,
            );
        }
        let (mut rest, facts_left) = self.draw_head(frame, inside, &card, is_full);
        // Each part is drawn whole or not at all, with a row before it if there is one to spare.
        let mut add = |rest: &mut Rect, rows: &[Row]| {
            let spare = usize::from(rest.height).checked_sub(rows.len());
            if let Some(spare) = spare.filter(|_| !rows.is_empty()) {
                let has_a_gap = is_full && spare > 0 && rest.y > inside.y && inside.height > 8;
                *rest = draw_rows(frame, rest.skip_top(has_a_gap.into()), rows);
            }
            spare.is_some()
        };
        add(
            &mut rest,
            &card.prices[..card.prices.len().min(usize::from(inside.height))],
        );
        let mut untold = Vec::new();
        if !add(&mut rest, &Row::wrapped(&facts_left, inside.width)) {
            untold.extend(facts_left);
        }
        if is_full && rest.height >= 4 && self.survey.crawl().enemy(pos).is_some() {
            add(&mut rest, &card::breakpoints(self.survey, pos));
        }
        if !is_full || !add(&mut rest, &Row::wrapped(&card.more, inside.width)) {
            untold.extend(card.more);
        }
        if is_looking && !untold.is_empty() {
            self.draw_over_the_log(frame, &card.name, &untold);
        }
        rest
    }

    /// It grows upwards if it must, to twice the log's height.
    fn draw_over_the_log(&self, frame: &mut Buffer, title: &str, text: &[Line]) {
        let log = self.layout.log;
        let rows = wrap_all(text, log.width.saturating_sub(4));
        let height = (rows.len() + 2).clamp(log.height.into(), usize::from(2 * log.height));
        let column = Rect {
            y: 0,
            height: log.bottom(),
            ..log
        };
        let (_, area) = column.cut_bottom(height as u16);
        let inside = frame.popup(area, title);
        frame.put_lines(inside, &rows);
    }

    /// The portrait and the facts beside it, above room for the prices. Gives the area below, and the facts left over.
    fn draw_head(
        &self,
        frame: &mut Buffer,
        area: Rect,
        card: &Card,
        is_full: bool,
    ) -> (Rect, Vec<Line>) {
        let room = area.skip_bottom(card.prices.len() as u16);
        let scale = if area.height >= LARGE_CARD.0 && area.width >= LARGE_CARD.1 {
            2
        } else {
            1
        };
        let side = scale * Size::Large.side() as u16;
        let can_paint = self.caps.is_painted() && !self.caps.ascii;
        let figure = card
            .figure
            .filter(|_| is_full && can_paint && room.height >= side / 2);
        let Some(figure) = figure else {
            let rows = wrap_all(&[in_one_line(&card.facts)], area.width);
            let rows = &rows[..if card.facts.is_empty() { 0 } else { rows.len() }];
            frame.put_lines(room, rows);
            let left_over = if rows.len() > room.height.into() {
                card.facts.clone()
            } else {
                Vec::new()
            };
            return (area.skip_top(room.height.min(rows.len() as u16)), left_over);
        };
        let (head, rest) = area.cut_top(side / 2);
        let (portrait, beside) = head.cut_left(side);
        let mut pixels = Pixels::new(portrait, BACKDROP.towards(figure.colour, 9));
        let picture = figure.picture(Size::Large);
        pixels.stamp(&picture, Point::default(), Pose::scaled(scale.into()));
        pixels.blit(frame);

        let mut beside = beside.skip_left(2);
        let mut facts = card.facts.iter().peekable();
        let columns = beside.width;
        while let Some(fact) =
            facts.next_if(|&fact| hanging(fact, columns).len() <= beside.height.into())
        {
            beside = draw_rows(frame, beside, &hanging(fact, columns));
        }
        (rest, facts.cloned().collect())
    }

    fn whereabouts(&self, pos: Pos) -> String {
        let hero = self.survey.crawl().at();
        if pos.floor == hero.floor {
            format!(" Look: {} ", bearing(hero, pos))
        } else {
            format!(" Look: floor {} ", floor_number(pos.floor))
        }
    }
}

/// Its later rows are indented, so that they are not read as facts of their own.
fn hanging(fact: &Line, columns: u16) -> Vec<Row> {
    if width(&fact.text) <= columns {
        return vec![Row::of(fact.clone())];
    }
    let rows = wrap_all([fact], columns.saturating_sub(1).max(1))
        .into_iter()
        .enumerate();
    let indented = |(place, row)| {
        if place == 0 {
            row
        } else {
            Tone::Plain.says(" ") + row
        }
    };
    rows.map(indented).map(Row::of).collect()
}

fn in_one_line(facts: &[Line]) -> Line {
    let joined = facts
        .iter()
        .cloned()
        .reduce(|line, fact| line + ", " + fact);
    joined.unwrap_or_default()
}
