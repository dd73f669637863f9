//! The whole map screen: the floor, the panels beside it, and the log.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::floor_view::FloorView;
use super::glyph::arrow;
use super::hero::HealthBar;
use super::layout::{self, Layout};
use super::lens::Lens;
use super::marks::Marks;
use super::moments::{self, Moment};
use super::scene::Mark;
use super::side_panel::SidePanel;
use super::survey::Survey;
use super::{acting, price_tag, staging};
use crate::game::Game;
use crate::game::keys::Intent;
use crate::narration::places::floor_title;
use crate::rules::adventure::{Adventure, Level};
use crate::rules::crawl::{Crawl, Direction, Event, Pos, Price, Walk};
use crate::rules::points::Points;
use crate::screens::paint::theme::{BAD, FAINT, MAGIC, NOTICE};
use crate::screens::paint::{Canvas, Cut, TerminalCaps, Timeline, width};
use crate::screens::widgets::log_view::{self, LogView};

/// What the map screen keeps from one frame to the next.
#[derive(Default)]
pub struct MapBoard {
    view: FloorView,
    lens: Rc<Cell<Lens>>,
    /// With the level that it is of, which a reload or a gateway may take away.
    motion: Option<(Timeline<Moment>, Arc<Level>)>,
    faces_left: bool,
}

impl MapBoard {
    /// The lens is shared, so that a zoom outlasts a battle.
    pub fn through(lens: Rc<Cell<Lens>>) -> Self {
        Self {
            lens,
            ..Self::default()
        }
    }

    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        self.view.viewport.tile_at(cell)
    }

    /// Gives whether `intent` is one of the map's own: to zoom, or to flip the prices.
    pub fn obey(&mut self, intent: Intent) -> bool {
        let mut lens = self.lens.get();
        match intent {
            Intent::ZoomIn => lens.zoom(1),
            Intent::ZoomOut => lens.zoom(-1),
            Intent::Prices => lens.is_flipped = !lens.is_flipped,
            _ => return false,
        }
        self.lens.set(lens);
        true
    }

    /// Turns the hero the way that he last went.
    pub fn face(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Stepped { from, to } | Event::Fought { from, at: to, .. } = event
                && from.column != to.column
            {
                self.faces_left = to.column < from.column;
            }
        }
    }

    pub fn act_out(&mut self, events: &[Event], adventure: &Adventure, now: Duration) {
        let timeline = moments::timeline(events, adventure.crawl(), now);
        self.motion = timeline.map(|timeline| (timeline, adventure.level().clone()));
    }

    pub fn stand_still(&mut self) {
        self.motion = None;
    }

    /// When to draw again. `None` while nothing moves.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let (timeline, _) = self.motion.as_ref()?;
        timeline.next_frame(now)
    }

    /// Gives the area of the map's own panel.
    pub fn draw(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        game: &Game,
        log: &mut LogView,
        marks: &Marks,
        caps: TerminalCaps,
    ) -> Rect {
        let Some(map_view) = game.map_view() else {
            return area;
        };
        let crawl = map_view.adventure.crawl();
        self.motion
            .take_if(|(_, level)| !Arc::ptr_eq(level, map_view.adventure.level()));
        let moment = self
            .motion
            .as_ref()
            .and_then(|(timeline, _)| timeline.at(marks.now));
        let moment = moment.filter(|_| marks.cursor.is_none());
        let hero = moment.map_or(crawl.at(), |(moment, _)| moment.hero);
        let followed = marks.cursor.unwrap_or(hero);
        let map_view = map_view.of_floor(followed.floor).unwrap_or(map_view);
        let floor = crawl.map().floor(followed.floor);

        let mut lens = self.lens.get();
        let size = lens.size(layout::fitted_size(area, floor, caps.look), caps.look);
        self.lens.set(lens);
        let layout = Layout::of(area, floor, size, log_view::rows_wanted(game, area.width));
        let viewport = &mut self.view.viewport;
        viewport.follow(followed, crawl.map(), layout.ground, size);
        let survey = Survey {
            map_view,
            gallery: game.levels().gallery(),
            things: &map_view.visible(viewport.rows(), viewport.columns()),
            marks,
        };
        let shows_bands = survey.tags().any(|(pos, tag)| {
            let cells = viewport.cells(pos);
            i32::from(cells.width) == size.width()
                && size.sprites().is_none()
                && tag.band_shown_in(cells).is_some()
        });
        let known = game.known_tiles().map(|known| &**known);
        let mut scene = staging::scene(survey, viewport, known);
        scene.is_flipped = lens.is_flipped;
        match moment {
            Some((moment, progress)) => {
                acting::act_out(&mut scene, crawl, moment, progress, self.faces_left)
            }
            None if hero.floor == followed.floor => {
                scene
                    .actors
                    .push(staging::hero(&scene, crawl, self.faces_left));
            }
            None => {}
        }
        let has_a_stand = scene.marks.iter().any(|&(_, mark)| mark == Mark::Stand);
        let legend = Legend {
            has_bands: shows_bands && !lens.is_flipped,
            stand: has_a_stand.then(|| size.sprites().map_or("( )", |_| "○")),
        };
        draw_frame(frame, &layout, game, survey, legend);
        viewport.draw_arrows(frame, layout.map);
        let is_whole = viewport.shows_the_whole_floor();
        self.view.draw(frame, &scene, caps);

        log.draw(frame, layout.log, game.log());
        let side_panel = SidePanel {
            survey,
            layout: &layout,
            caps,
            list_title: if is_whole { "On this floor" } else { "In view" },
            is_list_needed: shows_bands,
        };
        side_panel.draw(frame, health_bar(survey, moment));
        layout.map
    }
}

/// The marks on the floor that its border explains.
struct Legend {
    has_bands: bool,
    /// How the best tile to cast from is marked, if one is.
    stand: Option<&'static str>,
}

fn draw_frame(frame: &mut Buffer, layout: &Layout, game: &Game, survey: Survey, legend: Legend) {
    let title = match floor_title(survey.crawl().map(), survey.map_view.floor()) {
        Some(floor_title) => format!("{floor_title} · {}", game.heading()),
        None => game.heading(),
    };
    let panel = layout.map;
    frame.frame(panel, &title);
    let mut beside_the_title = panel.row(0).skip_right(2).skip_left(width(&title) + 4);
    let has_a_lower_border = layout.ground.bottom() < panel.bottom();
    let mut border = if has_a_lower_border {
        // The arrow for more rows has the left end.
        panel.last_row().skip_right(2).skip_left(4)
    } else {
        beside_the_title
    };
    if let Some(tolls) = tolls_next_door(survey.crawl()) {
        border = frame.put(border, &tolls, BAD);
    }
    let par = survey.map_view.adventure.level().par;
    let par = par.map(|par| format!(" par: keep {par} health "));
    let stand = legend
        .stand
        .map(|mark| format!(" {mark} best place to cast "));
    // The bands need most of the lower border.
    let place = if legend.has_bands && has_a_lower_border {
        &mut beside_the_title
    } else {
        &mut border
    };
    let stand = stand.filter(|stand| width(stand) <= place.width);
    let room = place.width - stand.as_deref().map_or(0, width);
    if let Some(par) = par.filter(|par| width(par) <= room) {
        *place = frame.put_right(*place, &par, FAINT);
    }
    if let Some(stand) = stand {
        *place = frame.put_right(*place, &stand, MAGIC);
    }
    if survey.marks.is_searching {
        frame.put_right(border, " solving… ", NOTICE);
    } else if legend.has_bands {
        price_tag::draw_legend(frame, border);
    }
}

/// What spikes and gazes would take from his next step, such as ` → costs 5 `. On a tile, it would be taken for a price.
fn tolls_next_door(crawl: &Crawl) -> Option<String> {
    let mut tolls = String::new();
    for towards in Direction::ALL {
        let toll = match crawl.walk(crawl.at(), towards) {
            Ok(Walk::Pass(way)) => crawl.toll(crawl.map().landing(way.onto)),
            Ok(Walk::Clear(onto)) => crawl.toll(onto),
            _ => continue,
        };
        if !toll.is_zero() {
            tolls += &format!(" {} costs {toll} ", arrow(towards));
        }
    }
    (!tolls.is_empty()).then_some(tolls)
}

/// In a fight it drains. Otherwise it shows what the enemy in the side panel would take.
fn health_bar(survey: Survey, moment: Option<(&Moment, f32)>) -> HealthBar {
    if let Some((
        Moment {
            bout: Some(bout), ..
        },
        progress,
    )) = moment
    {
        let [before, after] = bout.health;
        let (health, at_stake) = if progress < 0.6 {
            (before, before.now() - after.now())
        } else {
            (after, Points::ZERO)
        };
        return HealthBar { health, at_stake };
    }
    let health = survey.crawl().hero().fighter.health;
    let subject = survey.subject();
    let tag = survey
        .tags()
        .find(|&(pos, tag)| Some(pos) == subject && !tag.is_a_guess());
    let at_stake = match tag.map(|(_, tag)| tag.price) {
        Some(Price::Health(lost)) => lost,
        Some(Price::Life(_)) => health.now(),
        Some(Price::Endless) | None => Points::ZERO,
    };
    HealthBar { health, at_stake }
}
