//! A duellist's name, numbers and health.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::narration::duel::marks;
use crate::rules::duel::{Class, Duel};
use crate::rules::player::Player;
use crate::rules::points::Points;
use crate::screens::paint::theme::{ACCENT, BAD, FAINT, MAGIC, NOTICE, PLAIN};
use crate::screens::paint::{Canvas, Cut, width};
use crate::screens::widgets::contest::gauge::Gauge;
use crate::screens::widgets::contest::wording::fitting;

/// One duellist's corner of the screen.
pub struct Plate<'a> {
    pub duel: &'a Duel,
    pub player: Player,
    pub class: Option<&'a Class>,
    pub gauge: Gauge,
    /// The health that the plan would leave him with.
    pub coming: Option<Points>,
}

pub fn style_of(player: Player) -> Style {
    match player {
        Player::One => MAGIC,
        Player::Two => BAD,
    }
}

impl Plate<'_> {
    pub fn draw(&self, frame: &mut Buffer, area: Rect) {
        let fighter = &self.duel.line().fighters[self.player];
        let (name, style) = (self.duel.name(self.player), style_of(self.player));
        let titled = match self.class {
            Some(class) => format!("{name}, {}", class.name),
            None => name.to_string(),
        };
        if !self.duel.has_class(self.player) {
            frame.put(area, &titled, style.bold());
            frame.put(area.row(1), "has yet to pick a class", FAINT);
            return;
        }
        let numbers = format!(" dmg {} def {}", fighter.damage(), fighter.defence());
        let mut heading = area.row(0);
        if area.height > 2 {
            let rest = frame.put_right(area.row(2), &numbers, FAINT);
            frame.put(rest, &marks(fighter), NOTICE);
        } else if fighter.marks().next().is_some() {
            // Marks matter more than the class, and the numbers follow from them.
            let (_, end) = heading.cut_right(area.width.saturating_sub(width(name).min(8)));
            let marks = format!(" {}", marks(fighter));
            heading.width -= end.width - frame.put_right(end, &marks, NOTICE).width;
        } else {
            heading = frame.put_right(heading, &numbers, FAINT);
        }
        let name = fitting(heading.width, [titled, name.to_string()]);
        frame.put(heading, &name, style.bold());

        let health = fighter.health;
        let mut rest = frame.put(area.row(1), &format!("Health {health} "), PLAIN);
        if let Some(coming) = self.coming.filter(|&coming| coming != health.now()) {
            rest = frame.put_right(rest, &format!(" →{coming}"), ACCENT);
        }
        self.gauge.draw(frame, rest);
    }
}
