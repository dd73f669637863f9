//! The hero's panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::glyph::Symbol;
use crate::narration::places::door_colours;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Colour, Crawl, Outcome};
use crate::rules::points::{Points, Pool};
use crate::screens::paint::theme::{self, ACCENT, FAINT, MAGIC, PLAIN, STRONG, WARNING};
use crate::screens::paint::{Canvas, Cut, width};

/// The bars, the weapon, the spell and the counts.
const FIXED_ROWS: u16 = 5;
const GAP: &str = "  ";

/// Words that stay together, each in its style.
type Phrase = Vec<(String, Style)>;

/// What the health bar shows.
#[derive(Clone, Copy)]
pub struct HealthBar {
    pub health: Pool,
    /// The part of it that the fight in the side panel would take, or that is draining away.
    pub at_stake: Points,
}

/// What his panel leaves of `area`.
pub fn under_the_hero(area: Rect, adventure: &Adventure) -> Rect {
    let belongings = in_rows(belongings(adventure), area.width.saturating_sub(4));
    area.skip_top(rows_with(&belongings))
}

/// With the border.
fn rows_with(belongings: &[Phrase]) -> u16 {
    FIXED_ROWS + belongings.len() as u16 + 2
}

/// Takes the top of `area`, and gives the rest.
pub fn draw(frame: &mut Buffer, area: Rect, adventure: &Adventure, bar: HealthBar) -> Rect {
    let crawl = adventure.crawl();
    let belongings = in_rows(belongings(adventure), area.width.saturating_sub(4));
    let (panel, rest) = area.cut_top(rows_with(&belongings));
    let inside = frame.frame(panel, &crawl.hero().known_as());
    draw_bars(frame, inside, crawl, bar);
    draw_attacks(frame, inside.skip_top(2), crawl);
    for (mut row, phrase) in inside.skip_top(4).rows().zip(&belongings) {
        for (words, style) in phrase {
            row = frame.put(row, words, *style);
        }
    }
    let lives = crawl.spare_spawns().len() + usize::from(crawl.outcome() != Outcome::Dead);
    let counts = format!("Lives {lives}{GAP}Steps {}", crawl.steps());
    frame.put(inside.last_row(), &counts, FAINT);
    rest
}

fn draw_bars(frame: &mut Buffer, area: Rect, crawl: &Crawl, bar: HealthBar) {
    let fighter = &crawl.hero().fighter;
    let health = format!("Health {}", fighter.health);
    let mana = format!("Mana {}", crawl.hero().usable_mana());
    frame.put(area.row(0), &health, PLAIN);
    frame.put(area.row(1), &mana, PLAIN);

    let label_columns = width(&health).max(width(&mana)).max(14);
    let bars = area.skip_left(label_columns + 1);
    let style = theme::of_health(bar.health.fraction());
    frame.bar(bars.row(0), bar.health, WARNING);
    let mut safe = bar.health;
    safe.lose(bar.at_stake);
    let safe_columns = (safe.fraction() * f64::from(bars.width)).ceil() as u16;
    frame.set_style(bars.row(0).first_columns(safe_columns), style);
    if fighter.health.now() > fighter.health.full() {
        frame.put_right(bars.row(0), "++", STRONG);
    }
    frame.bar(bars.row(1), crawl.hero().usable_mana(), MAGIC);
}

fn draw_attacks(frame: &mut Buffer, area: Rect, crawl: &Crawl) {
    let fighter = &crawl.hero().fighter;
    match &fighter.weapon {
        Some(weapon) => _ = put_attack(frame, area.row(0), &weapon.name, weapon.damage),
        None => _ = frame.put(area.row(0), "No weapon", FAINT),
    }
    let Some(spell) = &fighter.spell else {
        frame.put(area.row(1), "No spell", FAINT);
        return;
    };
    let rest = put_attack(frame, area.row(1), &spell.name, spell.damage);
    let (cost, range) = (spell.mana_cost, spell.cast_range);
    let details = [
        format!("  {cost} mana, range {range}"),
        format!(" {cost}mp range {range}"),
        format!(" range {range}"),
    ];
    if let Some(details) = details.iter().find(|text| width(text) <= rest.width) {
        frame.put(rest, details, FAINT);
    }
}

/// A long name gives way to its number.
fn put_attack(frame: &mut Buffer, row: Rect, name: &str, damage: Points) -> Rect {
    let damage = format!(" {damage}");
    let named = frame.put(row.skip_right(width(&damage)), name, PLAIN);
    frame.put(row.skip_left(named.x - row.x), &damage, ACCENT)
}

/// Only what he has, or could have use for.
fn belongings(adventure: &Adventure) -> Vec<Phrase> {
    let crawl = adventure.crawl();
    let fighter = &crawl.hero().fighter;
    let counted = |name: &str, count: String| vec![(format!("{name} "), PLAIN), (count, ACCENT)];
    let mut phrases = Vec::new();
    for (name, amount) in [("Armour", fighter.armour), ("Ward", fighter.ward)] {
        if !amount.is_zero() {
            phrases.push(counted(name, amount.to_string()));
        }
    }
    let allies = adventure.company().party.len();
    if allies > 0 {
        phrases.push(counted("Allies", allies.to_string()));
    }
    let gold = crawl.purse().gold;
    if !gold.is_zero() || !crawl.map().legend().shops.is_empty() {
        phrases.push(counted("Gold", gold.to_string()));
    }
    let colours = key_colours(crawl);
    if colours.iter().any(|&colour| colour != Colour::Yellow) {
        phrases.push(coloured_keys(crawl, &colours));
    } else if crawl.keys() > 0 {
        phrases.push(counted("Keys", crawl.keys().to_string()));
    }
    phrases
}

/// As many to a row as fit.
fn in_rows(phrases: Vec<Phrase>, columns: u16) -> Vec<Phrase> {
    let columns_of = |phrase: &Phrase| phrase.iter().map(|(words, _)| width(words)).sum::<u16>();
    let mut rows: Vec<Phrase> = Vec::new();
    for phrase in phrases {
        match rows.last_mut() {
            Some(row) if columns_of(row) + width(GAP) + columns_of(&phrase) <= columns => {
                row.push((GAP.into(), PLAIN));
                row.extend(phrase);
            }
            _ => rows.push(phrase),
        }
    }
    rows
}

/// Those that he holds a key of, or that the level has a door of.
fn key_colours(crawl: &Crawl) -> Vec<Colour> {
    let doors = door_colours(crawl.map());
    let mut colours = Colour::ALL.to_vec();
    colours.retain(|&colour| doors[colour] || crawl.purse().keys[colour] > 0);
    colours
}

/// Each key as the map writes it, with its count.
fn coloured_keys(crawl: &Crawl, colours: &[Colour]) -> Phrase {
    let mut phrase = vec![("Keys".to_owned(), PLAIN)];
    for &colour in colours {
        let key = Symbol::key(colour);
        let count = format!("×{}", crawl.purse().keys[colour]);
        phrase.extend([(" ".into(), PLAIN), (key.text(), key.style), (count, PLAIN)]);
    }
    phrase
}
