//! A health bar that shows a change.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::motion::Motion;
use crate::rules::points::{Points, Pool};
use crate::screens::paint::Canvas;
use crate::screens::paint::theme::{self, ACCENT, MAGIC, STRONG, TRACK};

/// Someone's health, and what it may come to.
#[derive(Clone, Copy)]
pub struct Gauge {
    health: Pool,
    least: Points,
    most: Points,
}

impl Gauge {
    pub fn steady(health: Pool) -> Self {
        Self::towards(health, (health.now(), health.now()))
    }

    pub fn towards(health: Pool, (least, most): (Points, Points)) -> Self {
        Self {
            health,
            least,
            most,
        }
    }

    /// What was lost or gained shrinks away as the move ends.
    pub fn draining(before: Pool, after: Pool, motion: Motion) -> Self {
        let (from, to) = (before.now().approximate(), after.now().approximate());
        let mut health = after;
        health.set((from + (to - from) * f64::from(motion.aftermath())).into());
        Self::towards(health, (after.now(), after.now()))
    }

    /// `━` stays, `═` changes for certain, and `╍` is up to the dice.
    pub fn draw(self, frame: &mut Buffer, row: Rect) {
        let cells = |points: Points| {
            let mut pool = self.health;
            pool.set(points);
            (pool.fraction() * f64::from(row.width)).ceil() as u16
        };
        let (now, least, most) = (
            cells(self.health.now()),
            cells(self.least),
            cells(self.most),
        );
        let changed = if most > now { MAGIC } else { STRONG };
        let mut rest = row;
        for cell in 0..row.width {
            let (symbol, style) = if cell < now.min(least) {
                ("━", theme::of_health(self.health.fraction()))
            } else if (least..most).contains(&cell) {
                ("╍", ACCENT)
            } else if cell < now.max(most) {
                ("═", changed)
            } else {
                ("─", TRACK)
            };
            rest = frame.put(rest, symbol, style);
        }
    }
}

#[test]
fn a_bar_tells_what_stays_from_what_goes_and_what_may_go() {
    let drawn = |now: u32, left: (u32, u32)| {
        let mut health = Pool::new(100.into());
        health.set(now.into());
        let mut frame = Buffer::empty(Rect::new(0, 0, 10, 1));
        let area = frame.area;
        Gauge::towards(health, (left.0.into(), left.1.into())).draw(&mut frame, area);
        let symbols = frame.content.iter().map(|cell| cell.symbol());
        symbols.collect::<String>()
    };
    assert_eq!(drawn(80, (80, 80)), "━━━━━━━━──");
    assert_eq!(drawn(80, (20, 50)), "━━╍╍╍═══──");
    assert_eq!(drawn(80, (0, 0)), "════════──");
    assert_eq!(drawn(20, (50, 70)), "━━═══╍╍───");
}
