//! The panels round the map: the hero, what is nearby, and the combat log.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Cut, width, wrap, wrap_all};
use super::map::style_of;
use super::theme::{self, FAINT, MAGIC, NOTICE, PLAIN, STRONG};
use crate::game::{Log, MapView, OddsCache};
use crate::narration::crawl::bearing;
use crate::narration::look::{self, Sight};
use crate::narration::{Line, Tone};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Forecast, Outcome, Pos, Price, Reward, Tile};

/// Gives the part of `area` below it, which starts with the row that divides them.
pub fn hero(frame: &mut Buffer, area: Rect, adventure: &Adventure) -> Rect {
    let (crawl, hero) = (adventure.crawl(), adventure.crawl().hero());
    let (own, inside) = (&hero.fighter, frame.frame(area, &hero.known_as()));
    let labels = [
        format!("Health {}", own.health),
        format!("Mana {}", own.mana),
    ];
    let label_width = labels
        .iter()
        .map(|label| width(label) + 1)
        .fold(15, u16::max);
    for (row, label, pool, style) in [
        (
            0,
            &labels[0],
            own.health,
            theme::of_health(own.health.fraction()),
        ),
        (1, &labels[1], own.mana, MAGIC),
    ] {
        frame.put(inside.row(row), label, PLAIN);
        frame.bar(inside.row(row).cut_left(label_width).1, pool, style);
    }
    let weapon = own
        .weapon
        .as_ref()
        .map_or(("No weapon", String::new()), |weapon| {
            (&weapon.name, format!(" {}", weapon.damage))
        });
    let mut rows = vec![(weapon.0.to_owned(), weapon.1)];
    match &own.spell {
        Some(spell) => rows.extend([
            (spell.name.to_string(), format!(" {}", spell.damage)),
            (
                format!("  {} mana, range {}", spell.mana_cost, spell.cast_range),
                String::new(),
            ),
        ]),
        None => rows.push(("No spell".into(), String::new())),
    }
    let guards = [("Armour", own.armour), ("Ward", own.ward)]
        .into_iter()
        .filter(|(_, amount)| !amount.is_zero());
    let mut extras: Vec<String> = guards
        .map(|(guard, amount)| format!("{guard} {amount}"))
        .collect();
    extras.extend(
        Some(adventure.company().party.len())
            .filter(|&allies| allies > 0)
            .map(|allies| format!("Allies {allies}")),
    );

    rows.extend((!extras.is_empty()).then(|| (extras.join("  "), String::new())));

    let lives = crawl.spare_spawns().len() + usize::from(crawl.outcome() != Outcome::Dead);
    let (purse, steps) = (
        format!("Lives {lives}  Keys {}", crawl.keys()),
        format!("Steps {}", crawl.steps()),
    );
    match width(&purse) + width(&steps) + 2 <= inside.width {
        true => rows.push((format!("{purse}  {steps}"), String::new())),
        false => rows.extend([(purse, String::new()), (steps, String::new())]),
    }
    for (row, (left, right)) in (2..).zip(&rows) {
        let rest = frame.put_right(inside.row(row), right, STRONG);
        frame.put(
            rest,
            left,
            if left.starts_with(' ') { FAINT } else { PLAIN },
        );
    }
    area.cut_top(rows.len() as u16 + 3).1
}

/// Draws the divider at the top of `area`, and gives the space under it.
fn divide(frame: &mut Buffer, area: Rect, title: &str) -> Rect {
    let rule = "─".repeat(area.width.saturating_sub(width(title) + 4).into());
    let rest = frame.put(area, "├", FAINT);
    let rest = frame.put(rest, &format!(" {title} "), STRONG);
    frame.put(rest, &format!("{rule}┤"), FAINT);
    area.inner(Margin::new(2, 1))
}

fn sight(
    map_view: MapView,
    pos: Pos,
    forecast: Option<&Forecast>,
    odds_cache: Option<&OddsCache>,
) -> Sight {
    look::describe(
        map_view.adventure,
        pos,
        forecast,
        odds_cache.and_then(|odds_cache| odds_cache.odds(map_view.adventure, pos)),
    )
}

fn put_name(frame: &mut Buffer, row: Rect, map_view: MapView, pos: Pos, name: &str) {
    let crawl = map_view.adventure.crawl();
    let glyph = crawl.ground_glyph(pos);
    let rest = frame.put(row, glyph.encode_utf8(&mut [0; 4]), style_of(crawl, pos));
    frame.put(rest.cut_left(1).1, name, PLAIN);
}

/// What can be fought now comes first. Each thing gets a row while they last, and then its facts.
pub fn nearby(
    frame: &mut Buffer,
    area: Rect,
    map_view: MapView,
    things: &[(Pos, Option<Forecast>)],
    odds_cache: Option<&OddsCache>,
) {
    let (inside, crawl) = (divide(frame, area, "Nearby"), map_view.adventure.crawl());
    let rank = |(pos, forecast): &&(Pos, Option<Forecast>)| match (forecast, crawl.tile(*pos)) {
        (Some(forecast), _) if forecast.in_reach => 0,
        (_, Tile::Challenger(_)) if pos.distance(crawl.at()) <= 3 => 0,
        (_, Tile::Pickup(Reward::Fixed(_)) | Tile::Friend(_)) if pos.distance(crawl.at()) <= 1 => 0,
        (Some(_), _) | (_, Tile::Challenger(_)) => 2,
        (None, _) => 1,
    };
    let mut ranked: Vec<&(Pos, Option<Forecast>)> = things.iter().collect();
    ranked.sort_by_key(rank);
    let mut entries: Vec<(Pos, Sight, Option<&Forecast>)> = Vec::new();
    for (pos, forecast) in ranked.into_iter().take(8 * usize::from(inside.height)) {
        let sight = sight(map_view, *pos, forecast.as_ref(), odds_cache);
        if entries.iter().all(|(other, seen, _)| {
            crawl.glyph(*other) != crawl.glyph(*pos)
                || (&seen.name, &seen.facts) != (&sight.name, &sight.facts)
        }) {
            entries.push((*pos, sight, forecast.as_ref()));
        }
    }
    let mut rest = inside;
    for (place, (pos, sight, forecast)) in entries.iter().enumerate() {
        let enemies_to_come = entries[place + 1..]
            .iter()
            .filter(|(.., forecast)| forecast.is_some_and(|forecast| forecast.in_reach))
            .count();
        let is_whole =
            place == 0 || 1 + sight.facts.len() + enemies_to_come <= usize::from(rest.height);
        let mut row = rest.row(0);
        if let Some(forecast) = forecast.filter(|_| !is_whole) {
            let ways = [
                forecast.unhurried().cast.as_ref().map(|cast| cast.0),
                Some(forecast.unhurried().walk_in),
            ];
            let prices: Vec<String> = ways.into_iter().flatten().map(short_price).collect();
            row = frame.put_right(
                row,
                &format!(" {}", prices.join("/")),
                if forecast.in_reach { PLAIN } else { FAINT },
            );
        }
        let short_name = crawl
            .enemy(*pos)
            .filter(|_| !is_whole)
            .map(|enemy| &*enemy.name);
        let columns = rest.width.saturating_sub(2);
        let name = wrap(&Tone::Plain.says(&sight.name), columns);
        put_name(
            frame,
            row,
            map_view,
            *pos,
            short_name.unwrap_or(&name[0].text),
        );
        let facts = if is_whole {
            wrap_all(name[1..].iter().chain(&sight.facts), columns)
        } else {
            Vec::new()
        };
        frame.put_lines(rest.cut_top(1).1.cut_left(2).1, &facts);
        rest = rest.cut_top(1 + facts.len() as u16).1;
    }
}

pub fn short_price(price: Price) -> String {
    match price {
        Price::Health(lost) => format!("-{lost}"),
        Price::Life(_) => "die".into(),
        Price::Endless => "no".into(),
    }
}

/// One tile in full, `below` the hero. What does not fit there takes the `log`'s place, and then his part of the `side`.
pub fn look(
    frame: &mut Buffer,
    [below, side, log]: [Rect; 3],
    map_view: MapView,
    pos: Pos,
    odds_cache: Option<&OddsCache>,
) {
    let title = format!("Look: {}", bearing(map_view.adventure.crawl().at(), pos));
    if !map_view.knows(pos) {
        let inside = divide(frame, below, &title);
        frame.put(inside, "Not seen yet.", FAINT);
        return;
    }
    let forecast = map_view.forecast(pos);
    let mut sight = sight(map_view, pos, forecast.as_ref(), odds_cache);
    let has_a_stand = forecast.is_some_and(|forecast| !forecast.best_stands().is_empty());
    sight
        .more
        .extend(has_a_stand.then(|| Tone::Plain.says("( ) marks the best tile to cast from.")));
    let columns = side.width.saturating_sub(4);
    let name = wrap(&Tone::Plain.says(sight.name), columns.saturating_sub(2));
    let (mut lines, more) = (
        wrap_all(name[1..].iter().chain(&sight.facts), columns),
        wrap_all(&sight.more, columns),
    );
    if lines.len() + more.len() + 3 <= below.height.into() {
        lines.extend(more);
    } else if !more.is_empty() {
        let inside = frame.popup(log, &name[0].text);
        frame.put_lines(inside, &wrap_all(&sight.more, inside.width));
    }
    // Health and mana stay in view either way.
    let area = if lines.len() + 3 <= below.height.into() {
        below
    } else {
        side.cut_top(3).1
    };
    ratatui::widgets::Widget::render(
        ratatui::widgets::Clear,
        area.cut_bottom(1).0.inner(Margin::new(1, 0)),
        frame,
    );
    let inside = divide(frame, area, &title);
    put_name(frame, inside, map_view, pos, &name[0].text);
    frame.put_lines(inside.cut_top(1).1, &lines);
}

/// How far the log is scrolled back.
#[derive(Clone, Copy, Debug, Default)]
pub struct LogView {
    rows_back: usize,
    page: usize,
    /// The log's length when it was last drawn. A new line brings the view back to the end.
    told: usize,
}

impl LogView {
    /// Positive is back in time.
    pub fn scroll(&mut self, rows: isize) {
        self.rows_back = self.rows_back.saturating_add_signed(rows);
    }

    pub fn page(&self) -> isize {
        self.page.saturating_sub(1).max(1) as isize
    }

    /// Shows the log as it was when it had `told` lines.
    pub fn draw(&mut self, frame: &mut Buffer, area: Rect, log: &Log, told: usize) {
        let inside = frame.frame(area, "Combat log");
        self.page = inside.height.into();
        if std::mem::replace(&mut self.told, told) != told {
            self.rows_back = 0;
        }
        let newest_first = log
            .folded_before(told)
            .flat_map(|line| wrap(&line, inside.width).into_iter().rev());
        let mut rows: Vec<Line> = newest_first
            .take(self.rows_back.saturating_add(self.page + 1))
            .collect();
        self.rows_back = self.rows_back.min(rows.len().saturating_sub(self.page));
        let has_older = rows.len() > self.rows_back + self.page;
        rows = rows
            .into_iter()
            .skip(self.rows_back)
            .take(self.page)
            .rev()
            .collect();
        frame.put_lines(inside, &rows);
        if has_older {
            frame.put_right(area.row(0).cut_right(2).0, " ▴ more ", FAINT);
        }
        if self.rows_back > 0 {
            frame.put_right(
                area.cut_bottom(1).1.cut_right(2).0,
                &format!(" ▾ {} newer ", self.rows_back),
                NOTICE,
            );
        }
    }
}
