//! The hero's panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::glyph::Symbol;
use crate::narration::places::door_colours;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Colour, Crawl, Outcome};
use crate::rules::points::Points;
use crate::screens::paint::theme::{self, FAINT, MAGIC, PLAIN, STRONG};
use crate::screens::paint::{Canvas, Cut, width};

/// The top border, health and mana.
pub const VITAL_ROWS: u16 = 3;

/// One row under the bars.
struct Row {
    text: String,
    style: Style,
    damage: Option<Points>,
}

impl Row {
    fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            style: PLAIN,
            damage: None,
        }
    }

    fn faint(text: String) -> Self {
        Self {
            style: FAINT,
            ..Self::plain(text)
        }
    }

    fn attack(name: &str, damage: Points) -> Self {
        Self {
            damage: Some(damage),
            ..Self::plain(name)
        }
    }
}

/// Gives the part of `area` below it, which starts with the row that divides them.
pub fn draw(frame: &mut Buffer, area: Rect, adventure: &Adventure) -> Rect {
    let crawl = adventure.crawl();
    let inside = frame.frame(area, &crawl.hero().known_as());
    draw_bars(frame, inside, crawl);

    let mut rows = attacks(crawl);
    rows.extend(defences(adventure));
    rows.extend(counts(crawl, inside.width));
    for (mut cells, row) in inside.skip_top(2).rows().zip(&rows) {
        if let Some(damage) = row.damage {
            cells = frame.put_right(cells, &format!(" {damage}"), STRONG);
        }
        frame.put(cells, &row.text, row.style);
    }
    let mut used = rows.len() as u16;

    if has_coloured_keys(crawl) {
        draw_keys(frame, inside.skip_top(2 + used).row(0), crawl);
        used += 1;
    }
    area.skip_top(VITAL_ROWS + used)
}

fn draw_bars(frame: &mut Buffer, area: Rect, crawl: &Crawl) {
    let fighter = &crawl.hero().fighter;
    let health = format!("Health {}", fighter.health);
    let mana = format!("Mana {}", fighter.mana);
    frame.put(area.row(0), &health, PLAIN);
    frame.put(area.row(1), &mana, PLAIN);

    let label_columns = width(&health).max(width(&mana)).max(14);
    let bars = area.skip_left(label_columns + 1);
    let health_style = theme::of_health(fighter.health.fraction());
    frame.bar(bars.row(0), fighter.health, health_style);
    if fighter.health.now() > fighter.health.full() {
        frame.put_right(bars.row(0), "++", STRONG);
    }
    frame.bar(bars.row(1), fighter.mana, MAGIC);
}

fn attacks(crawl: &Crawl) -> Vec<Row> {
    let fighter = &crawl.hero().fighter;
    let weapon = match &fighter.weapon {
        Some(weapon) => Row::attack(&weapon.name, weapon.damage),
        None => Row::plain("No weapon"),
    };
    match &fighter.spell {
        Some(spell) => vec![
            weapon,
            Row::attack(&spell.name, spell.damage),
            Row::faint(format!(
                "  {} mana, range {}",
                spell.mana_cost, spell.cast_range
            )),
        ],
        None => vec![weapon, Row::plain("No spell")],
    }
}

/// `None` for a hero who has none.
fn defences(adventure: &Adventure) -> Option<Row> {
    let fighter = &adventure.crawl().hero().fighter;
    let allies = adventure.company().party.len();
    let mut parts = Vec::new();
    if !fighter.armour.is_zero() {
        parts.push(format!("Armour {}", fighter.armour));
    }
    if !fighter.ward.is_zero() {
        parts.push(format!("Ward {}", fighter.ward));
    }
    if allies > 0 {
        parts.push(format!("Allies {allies}"));
    }
    if parts.is_empty() {
        return None;
    }
    Some(Row::plain(parts.join("  ")))
}

/// As many to a row as fit.
fn counts(crawl: &Crawl, columns: u16) -> Vec<Row> {
    let mut lives = crawl.spare_spawns().len();
    if crawl.outcome() != Outcome::Dead {
        lives += 1;
    }
    let mut counts = Vec::new();
    if !has_coloured_keys(crawl) {
        counts.push(format!("Keys {}", crawl.keys()));
    }
    let gold = crawl.purse().gold;
    if !gold.is_zero() || !crawl.map().legend().shops.is_empty() {
        counts.push(format!("Gold {gold}"));
    }
    counts.push(format!("Steps {}", crawl.steps()));

    let mut rows = Vec::new();
    let mut row = format!("Lives {lives}");
    for count in counts {
        let longer = format!("{row}  {count}");
        if width(&longer) <= columns {
            row = longer;
        } else {
            rows.push(Row::plain(row));
            row = count;
        }
    }
    rows.push(Row::plain(row));
    rows
}

/// Those that he holds a key of, or that the level has a door of.
fn key_colours(crawl: &Crawl) -> Vec<Colour> {
    let doors = door_colours(crawl.map());
    let mut colours = Colour::ALL.to_vec();
    colours.retain(|&colour| doors[colour] || crawl.purse().keys[colour] > 0);
    colours
}

fn has_coloured_keys(crawl: &Crawl) -> bool {
    key_colours(crawl)
        .iter()
        .any(|&colour| colour != Colour::Yellow)
}

/// Each key as the map draws it, with its count.
fn draw_keys(frame: &mut Buffer, row: Rect, crawl: &Crawl) {
    let mut rest = frame.put(row, "Keys", PLAIN);
    for colour in key_colours(crawl) {
        let key = Symbol::key(colour);
        rest = frame.put(rest.skip_left(1), &key.text(), key.style);
        rest = frame.put(rest, &format!("×{}", crawl.purse().keys[colour]), PLAIN);
    }
}
