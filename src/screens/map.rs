//! The map screen: its layout, and the map itself.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, Cut, width};
use super::panels::{self, LogView};
use super::theme::{BAD, EXIT, FAINT, FRIEND, GOLD, GOOD, MAGIC, NOTICE, PLAIN, SELECTED, STRONG};
use crate::game::{Clash, Game, MapView, OddsCache};
use crate::rules::crawl::{Crawl, Direction, Forecast, Outcome, Pos, Price, Tile};

const LARGEST_SCALE: u16 = 4;
/// The side panels need this many rows.
const LEAST_MAP_ROWS: u16 = 14;
/// The view jumps when what it follows comes this near its edge.
const SCROLL_MARGIN: u16 = 4;

/// Which tiles are on screen, and where. A tile is `scale` rows high and twice as many columns wide.
#[derive(Clone, Debug, Default)]
pub struct Viewport {
    corner: Position,
    scale: u16,
    pub rows: Range<u16>,
    pub columns: Range<u16>,
}

impl Viewport {
    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        let row = self.rows.start + cell.y.checked_sub(self.corner.y)?.checked_div(self.scale)?;
        let column = self.columns.start + cell.x.checked_sub(self.corner.x)? / (2 * self.scale);
        (self.rows.contains(&row) && self.columns.contains(&column)).then_some(Pos { row, column })
    }

    fn cells(&self, pos: Pos) -> Option<Rect> {
        (self.rows.contains(&pos.row) && self.columns.contains(&pos.column)).then(|| Rect {
            x: self.corner.x + (pos.column - self.columns.start) * 2 * self.scale,
            y: self.corner.y + (pos.row - self.rows.start) * self.scale,
            width: 2 * self.scale,
            height: self.scale,
        })
    }

    /// The cell that holds a tile's glyph.
    fn spot(&self, pos: Pos) -> Option<Position> {
        self.cells(pos)
            .map(|cells| Position::new(cells.x + self.scale - 1, cells.y + (self.scale - 1) / 2))
    }

    fn follow(&mut self, focus: Pos, crawl: &Crawl, area: Rect, scale: u16) {
        let scroll = |seen: &Range<u16>, focus: u16, room: u16, size: u16| {
            let (room, margin) = (room.min(size), SCROLL_MARGIN.min(room / 3));
            let is_comfortable = focus >= seen.start + margin && focus + margin < seen.start + room;
            let is_at_an_end = (seen.start == 0 && focus < margin)
                || (seen.start + room == size && focus + margin >= size);
            let start = if is_comfortable || is_at_an_end {
                seen.start
            } else {
                focus.saturating_sub(room / 2)
            }
            .min(size - room);
            start..start + room
        };
        self.rows = scroll(
            &self.rows,
            focus.row,
            area.height / scale,
            crawl.map().height(),
        );
        self.columns = scroll(
            &self.columns,
            focus.column,
            area.width / (2 * scale),
            crawl.map().width(),
        );
        self.corner = area
            .middle(
                self.columns.len() as u16 * 2 * scale,
                self.rows.len() as u16 * scale,
            )
            .as_position();
        self.scale = scale;
    }
}

/// What is shown besides the game itself.
#[derive(Default)]
pub struct Overlay<'a> {
    /// The tile being looked at. The view follows it, unless it is only under the mouse.
    pub cursor: Option<Pos>,
    pub hover: Option<Pos>,
    pub hinted: Option<Pos>,
    pub clash: Option<Clash>,
    pub odds_cache: Option<&'a OddsCache>,
    pub status: &'a str,
}

/// Gives the areas of the map panel and of the side panels.
pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    game: &Game,
    viewport: &mut Viewport,
    log: &mut LogView,
    overlay: &Overlay,
) -> (Rect, Rect) {
    let Some(map_view) = game.map_view() else {
        return (area, area);
    };
    let (crawl, side_width) = (map_view.adventure.crawl(), (area.width / 5).clamp(30, 44));
    let room = area
        .cut_right(side_width)
        .0
        .cut_bottom((area.height / 5).max(6))
        .0
        .inner(Margin::new(1, 1));
    let scale = (room.height / crawl.map().height())
        .min(room.width / 2 / crawl.map().width())
        .clamp(1, LARGEST_SCALE);
    // Rows that the map has no use for go to the log.
    let map_rows = (crawl.map().height() * scale)
        .max(LEAST_MAP_ROWS.max(area.height * 3 / 5) - 2)
        .min(room.height);
    let (top, log_area) = area.cut_top(map_rows + 2);
    let (map_area, side) = top.cut_right(side_width);

    frame.frame(map_area, &game.heading());
    viewport.follow(
        overlay.cursor.unwrap_or(crawl.at()),
        crawl,
        map_area.inner(Margin::new(1, 1)),
        scale,
    );
    let things = map_view.things(viewport.rows.clone(), viewport.columns.clone());
    let things: Vec<(Pos, Option<Forecast>)> = things
        .into_iter()
        .map(|pos| (pos, map_view.forecast(pos)))
        .collect();
    let looked_at = overlay.cursor.or(overlay.hover);
    let mut painter = Painter {
        frame,
        viewport,
        map_view,
    };
    painter.ground();
    painter.casting_range();
    things
        .iter()
        .for_each(|(pos, forecast)| painter.thing(*pos, forecast.as_ref()));
    let in_mind = |(pos, forecast): &&(Pos, Option<Forecast>)| {
        forecast.as_ref().is_some_and(|forecast| {
            looked_at.map_or(forecast.in_reach, |looked_at| looked_at == *pos)
        })
    };
    let stands = things
        .iter()
        .find(in_mind)
        .and_then(|(_, forecast)| forecast.as_ref())
        .map_or(&[][..], Forecast::best_stands);
    painter.marks(
        overlay,
        stands
            .iter()
            .copied()
            .min_by_key(|stand| stand.distance(crawl.at())),
        looked_at,
    );
    painter.more_beyond(map_area);
    let par = map_view
        .adventure
        .level()
        .par
        .map(|par| format!(" par {par} health "))
        .unwrap_or_default();
    let rest = frame.put_right(map_area.cut_bottom(1).1.cut_right(2).0, &par, FAINT);
    frame.put_right(rest, overlay.status, NOTICE);

    let nearby = panels::hero(frame, side, map_view.adventure);
    log.draw(frame, log_area, game.log(), game.log().len());
    match looked_at {
        Some(pos) => panels::look(
            frame,
            [nearby, side, log_area],
            map_view,
            pos,
            overlay.odds_cache,
        ),
        None => panels::nearby(frame, nearby, map_view, &things, overlay.odds_cache),
    }
    (map_area, side)
}

pub fn style_of(crawl: &Crawl, pos: Pos) -> Style {
    match crawl.tile(pos) {
        Tile::Enemy(_) if crawl.map().spoils(pos).boss => BAD.bold().underlined(),
        Tile::Enemy(_) => BAD.bold(),
        Tile::Challenger(_) => NOTICE.bold(),
        Tile::Friend(_) => FRIEND,
        Tile::Pickup(_) | Tile::Door => GOLD,
        Tile::Gateway if crawl.living_bosses().next().is_none() => EXIT,
        Tile::Gateway | Tile::Spawn => GOOD.bold(),
        Tile::Sign(_) | Tile::Floor => MAGIC.bold(),
        Tile::Wall => FAINT,
    }
}

struct Painter<'a> {
    frame: &'a mut Buffer,
    viewport: &'a Viewport,
    map_view: MapView<'a>,
}

impl Painter<'_> {
    fn ground(&mut self) {
        let (crawl, Viewport { rows, columns, .. }) =
            (self.map_view.adventure.crawl(), self.viewport);
        for pos in rows
            .clone()
            .flat_map(|row| columns.clone().map(move |column| Pos { row, column }))
        {
            match (crawl.tile(pos), self.viewport.cells(pos)) {
                _ if !self.map_view.knows(pos) => {}
                (Tile::Wall, Some(cells)) => cells
                    .positions()
                    .for_each(|cell| _ = self.frame[cell].set_symbol("█").set_style(FAINT)),
                _ => self.glyph(pos, '·', FAINT),
            }
        }
    }

    fn glyph(&mut self, pos: Pos, glyph: char, style: Style) {
        let Some(spot) = self.viewport.spot(pos) else {
            return;
        };
        self.frame[spot].reset();
        self.frame[spot].set_char(glyph).set_style(style);
    }

    /// A glyph with its background carried a cell to each side, where there is room.
    fn badge(&mut self, pos: Pos, glyph: char, style: Style) {
        self.glyph(pos, glyph, style);
        let is_filled = style.bg.is_some()
            || style
                .add_modifier
                .contains(ratatui::style::Modifier::REVERSED);
        if is_filled && self.viewport.scale > 1 {
            self.flank(pos, [' ', ' '], style);
        }
    }

    fn flank(&mut self, pos: Pos, sides: [char; 2], style: Style) {
        let Some(spot) = self.viewport.spot(pos) else {
            return;
        };
        for (x, side) in [spot.x - 1, spot.x + 1].into_iter().zip(sides) {
            self.frame[(x, spot.y)].reset();
            self.frame[(x, spot.y)].set_char(side).set_style(style);
        }
    }

    fn casting_range(&mut self) {
        let crawl = self.map_view.adventure.crawl();
        let range = crawl
            .hero()
            .fighter
            .spell
            .as_ref()
            .filter(|_| crawl.hero().can_cast())
            .map_or(0, |spell| spell.cast_range);
        for (_, pos) in Direction::ALL
            .into_iter()
            .flat_map(|towards| crawl.free_line(crawl.at(), towards, range))
        {
            if self.map_view.knows(pos) {
                self.glyph(pos, '+', MAGIC);
            }
        }
    }

    fn thing(&mut self, pos: Pos, forecast: Option<&Forecast>) {
        let crawl = self.map_view.adventure.crawl();
        let is_target = forecast.is_some_and(|forecast| forecast.here.is_some());
        self.badge(
            pos,
            crawl.glyph(pos),
            if is_target {
                style_of(crawl, pos).reversed()
            } else {
                style_of(crawl, pos)
            },
        );
        if let Some(forecast) = forecast {
            self.price_tag(pos, forecast);
        }
    }

    /// Under the enemy; or where tiles are too small for that, written on the wall beside it.
    fn price_tag(&mut self, pos: Pos, forecast: &Forecast) {
        // An enemy in range is one key from a fight, so its tag is what that key would cost.
        let price = forecast.here.unwrap_or(forecast.unhurried().best());
        let (tag, Some(cells)) = (panels::short_price(price), self.viewport.cells(pos)) else {
            return;
        };
        let style = match price {
            _ if !forecast.in_reach => FAINT,
            Price::Health(lost) if lost.is_zero() => GOOD,
            _ => BAD,
        };
        if self.viewport.scale > 1 {
            let below = cells
                .row((self.viewport.scale - 1) / 2 + 1)
                .cut_left(self.viewport.scale - 2)
                .1;
            self.frame.put(below, &tag, style);
            return;
        }
        let length = width(&tag);
        let places = [
            (-1, 1),
            (0, 1),
            (-1, -1),
            (0, -1),
            (2, 0),
            (-(length as i16), 0),
            (2, 1),
            (2, -1),
        ];
        let is_bare_wall = |cell: Position| {
            self.viewport.tile_at(cell).is_some() && self.frame[cell].symbol() == "█"
        };
        let place = |(across, down): (i16, i16)| {
            Some(Rect::new(
                cells.x.checked_add_signed(across)?,
                cells.y.checked_add_signed(down)?,
                length,
                1,
            ))
        };
        if let Some(wall) = places
            .into_iter()
            .filter_map(place)
            .find(|wall| wall.positions().all(is_bare_wall))
        {
            self.frame.put(wall, &tag, style.reversed());
        }
    }

    fn marks(&mut self, overlay: &Overlay, best_stand: Option<Pos>, looked_at: Option<Pos>) {
        let crawl = self.map_view.adventure.crawl();

        if let Some(Clash { from, at }) = overlay.clash {
            let line = Direction::ALL.into_iter().map(|towards| {
                from.line(towards)
                    .take(from.distance(at) as usize)
                    .collect::<Vec<_>>()
            });
            line.filter(|line| line.last().is_some_and(|&(_, end)| end == at))
                .flatten()
                .for_each(|(_, pos)| self.glyph(pos, '*', BAD.bold()));
            self.badge(at, '*', BAD.reversed());
        }
        match crawl.outcome() {
            Outcome::Dead => self.glyph(crawl.at(), '%', BAD.bold()),
            Outcome::Playing | Outcome::Won => self.badge(crawl.at(), 'H', SELECTED.bold()),
        }
        best_stand
            .into_iter()
            .for_each(|pos| self.flank(pos, ['(', ')'], MAGIC.bold()));
        overlay
            .hinted
            .into_iter()
            .for_each(|pos| self.flank(pos, ['>', '<'], GOOD.bold()));
        looked_at
            .into_iter()
            .for_each(|pos| self.flank(pos, ['[', ']'], STRONG));
    }

    /// Arrows on the border, where the map goes on past it.
    fn more_beyond(&mut self, panel: Rect) {
        let (map, Viewport { rows, columns, .. }) =
            (self.map_view.adventure.crawl().map(), self.viewport);
        let (across, down) = (panel.right() - 4, panel.y + panel.height / 2);
        let edges = [
            (rows.start > 0, (across, panel.y), '▴'),
            (
                rows.end < map.height(),
                (panel.x + 3, panel.bottom() - 1),
                '▾',
            ),
            (columns.start > 0, (panel.x, down), '◂'),
            (columns.end < map.width(), (panel.right() - 1, down), '▸'),
        ];
        for (_, cell, arrow) in edges.into_iter().filter(|&(goes_on, ..)| goes_on) {
            self.frame[cell].reset();
            self.frame[cell].set_char(arrow).set_style(PLAIN);
        }
    }
}
