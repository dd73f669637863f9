//! What is written under a fighter: his name, his health, his conditions and his mana.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::narration::Tone;
use crate::narration::battle::{conditions, name, range};
use crate::rules::battle::{Fate, Field, Fighter, Seat, Team};
use crate::screens::paint::theme::{ACCENT, BAD, FAINT, GOOD, HEADING, MAGIC, NOTICE, PLAIN};
use crate::screens::paint::{Canvas, Cut, width, wrap};
use crate::screens::widgets::contest::gauge::Gauge;
use crate::screens::widgets::contest::wording::fitting;

/// One fighter's plate.
pub struct Plate<'a> {
    pub field: &'a Field,
    pub seat: Seat,
    pub is_acting: bool,
    pub gauge: Gauge,
    /// What the selected choice would do to him.
    pub fate: Option<&'a Fate>,
    pub name_rows: u16,
}

pub fn style_of(team: Team) -> Style {
    match team {
        Team::Allies => GOOD,
        Team::Enemies => BAD,
    }
}

/// Two, if any name is too long for `columns`.
pub fn name_rows(field: &Field, columns: u16) -> u16 {
    let is_long = |seat| width(&name(field, seat)) > columns.min(17);
    1 + u16::from((0..field.fighters.len()).any(is_long))
}

impl Plate<'_> {
    pub fn draw(&self, frame: &mut Buffer, column: Rect) {
        let margin = if column.width >= 22 { 2 } else { 0 };
        let area = column.skip_left(margin).skip_right(margin.max(1));
        let (heading, area) = area.cut_top(self.name_rows);
        self.heading(frame, heading);
        let fighter = self.fighter();
        if !fighter.is_alive() {
            frame.put_centred(area, "fallen", FAINT);
            return;
        }
        self.gauge.draw(frame, area.row(0));
        let lines = [
            self.health(area.width),
            (ailments(fighter, area.width), NOTICE),
            (mana(fighter, area.width), MAGIC),
            (armour(fighter, area.width), FAINT),
        ];
        let lines = lines.iter().filter(|(words, _)| !words.is_empty());
        for (row, (words, style)) in area.skip_top(1).rows().zip(lines) {
            frame.put_centred(row, words, *style);
        }
    }

    fn fighter(&self) -> &Fighter {
        &self.field.fighters[self.seat]
    }

    fn heading(&self, frame: &mut Buffer, area: Rect) {
        let style = match (self.is_acting, self.fighter().is_alive()) {
            (true, _) => HEADING.reversed(),
            (_, false) => FAINT,
            _ if self.fate.is_some() => style_of(self.field.team(self.seat)).bold(),
            _ => PLAIN,
        };
        let name = name(self.field, self.seat);
        let marked = if self.is_acting {
            format!("▸ {name}")
        } else {
            name.clone()
        };
        let name = fitting(area.width, [marked, name]);
        let mut rows: Vec<String> = wrap(&Tone::Plain.says(name), area.width.max(1))
            .into_iter()
            .map(|row| row.text)
            .collect();
        let room = usize::from(area.height.max(1));
        if rows.len() > room {
            let rest = rows.split_off(room - 1);
            rows.push(rest.join(" "));
        }
        let (_, area) = area.cut_bottom(rows.len() as u16);
        if self.is_acting {
            frame.set_style(area, style);
        }
        for (row, words) in area.rows().zip(rows) {
            frame.put_centred(row, &words, style);
            // However a name is cut, it keeps the number that tells it from its namesakes.
            let number = words.chars().last().filter(char::is_ascii_digit);
            if let Some(number) = number.filter(|_| width(&words) > row.width) {
                frame.erase(row);
                let rest = frame.put_right(row, &number.to_string(), style);
                frame.put(rest, &words, style);
            }
        }
    }

    fn health(&self, columns: u16) -> (String, Style) {
        let health = self.fighter().health;
        let now = health.now();
        match self.fate.filter(|fate| fate.left != (now, now)) {
            Some(fate) => {
                let left = range(fate.left);
                let wordings = [
                    format!("{now} → {left}"),
                    format!("{now}→{left}"),
                    format!("→{left}"),
                ];
                (fitting(columns, wordings), ACCENT)
            }
            None => (
                fitting(
                    columns,
                    [health.to_string(), now.to_string(), now.floor().to_string()],
                ),
                PLAIN,
            ),
        }
    }
}

fn ailments(fighter: &Fighter, columns: u16) -> String {
    let turns = fighter.poison_turns;
    let brief = match (turns > 0, fighter.buffed) {
        (true, true) => format!("psn{turns} buff"),
        (true, false) => format!("poison {turns}"),
        (false, _) => conditions(fighter),
    };
    fitting(columns, [conditions(fighter), brief])
}

fn mana(fighter: &Fighter, columns: u16) -> String {
    let mana = fighter.mana;
    if mana.full().is_zero() {
        return String::new();
    }
    fitting(
        columns,
        [format!("mana {mana}"), format!("mana {}", mana.now())],
    )
}

fn armour(fighter: &Fighter, columns: u16) -> String {
    let armour = fighter.profile.armour;
    if armour.is_zero() {
        return String::new();
    }
    fitting(
        columns,
        [format!("armour {armour}"), format!("arm {armour}")],
    )
}
