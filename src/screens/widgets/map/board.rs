//! The whole map screen: the floor, the panels beside it, and the log.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::{Buffer, Cell as BufferCell};
use ratatui::layout::{Position, Rect};

use super::border::{self, Legend};
use super::floor_view::FloorView;
use super::hero::HealthBar;
use super::layout::{self, Layout};
use super::lens::Lens;
use super::marks::Marks;
use super::moments::{self, Moment};
use super::scene::{Mark, Scene};
use super::side_panel::SidePanel;
use super::survey::Survey;
use super::{acting, staging};
use crate::game::Game;
use crate::game::keys::Intent;
use crate::rules::adventure::{Adventure, Level};
use crate::rules::crawl::{Event, Outcome, Pos, Price};
use crate::rules::points::Points;
use crate::screens::paint::{Canvas, TerminalCaps, Timeline};
use crate::screens::widgets::log_view::{self, LogView};

/// What the map screen keeps from one frame to the next.
#[derive(Default)]
pub struct MapBoard {
    view: FloorView,
    lens: Rc<Cell<Lens>>,
    /// With the level that it is of, which a reload or a gateway may take away.
    motion: Option<(Timeline<Moment>, Arc<Level>)>,
    faces_left: bool,
    /// That of the last frame, if nothing moved in it and nothing was looked at.
    still_legend: Option<Legend>,
}

/// All that one frame shows.
struct Contents<'a> {
    scene: Scene<'a>,
    legend: Legend,
    /// Whether this frame and the last are still, and have the same border.
    follows_on: bool,
    side_panel: SidePanel<'a>,
    health_bar: HealthBar,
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
        let map_panel = self.compose(area, game, marks, caps, |view, contents| {
            let SidePanel { layout, survey, .. } = contents.side_panel;
            border::draw(frame, layout, game, survey, &contents.legend);
            view.viewport.draw_arrows(frame, layout.map);
            view.draw(frame, &contents.scene, caps);
            log.draw(frame, layout.log, game.log());
            contents.side_panel.draw(frame, contents.health_bar);
            Some(layout.map)
        });
        map_panel.unwrap_or(area)
    }

    /// Brings the last frame up to date after a step, if that can be done, and gives what it drew on.
    pub fn retouch(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        game: &Game,
        marks: &Marks,
        caps: TerminalCaps,
    ) -> Option<Vec<Rect>> {
        if !self.view.can_be_retouched() {
            return None;
        }
        self.compose(area, game, marks, caps, |view, contents| {
            if !contents.follows_on {
                return None;
            }
            let mut touched = view.retouch(frame, &contents.scene, caps)?;
            let side = contents.side_panel.layout.side;
            for row in side.rows() {
                frame.cells_of(row).iter_mut().for_each(BufferCell::reset);
            }
            contents.side_panel.draw(frame, contents.health_bar);
            touched.push(side);
            Some(touched)
        })
    }

    /// Works out what there is to show, and has `draw` draw it.
    fn compose<T>(
        &mut self,
        area: Rect,
        game: &Game,
        marks: &Marks,
        caps: TerminalCaps,
        draw: impl FnOnce(&mut FloorView, Contents) -> Option<T>,
    ) -> Option<T> {
        let map_view = game.map_view()?;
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
            tolls: border::tolls_next_door(crawl),
            is_searching: marks.is_searching,
            has_bands: shows_bands && !lens.is_flipped,
            stand: has_a_stand.then(|| size.sprites().map_or("( )", |_| "○")),
        };
        let is_still = moment.is_none() && marks.looked_at().is_none();
        let follows_on = is_still && self.still_legend.as_ref() == Some(&legend);
        self.still_legend = is_still.then(|| legend.clone());

        let is_whole = viewport.shows_the_whole_floor();
        let side_panel = SidePanel {
            survey,
            layout: &layout,
            caps,
            list_title: if is_whole { "On this floor" } else { "In view" },
            is_list_needed: shows_bands,
        };
        let contents = Contents {
            scene,
            legend,
            follows_on,
            side_panel,
            health_bar: health_bar(survey, moment),
        };
        draw(&mut self.view, contents)
    }
}

/// In a fight it drains. Otherwise it shows what the enemy in the side panel would take.
fn health_bar(survey: Survey, moment: Option<(&Moment, f32)>) -> HealthBar {
    if let Some((
        Moment {
            fight: Some(fight), ..
        },
        progress,
    )) = moment
    {
        let [before, after] = fight.health;
        let (health, at_stake) = if progress < 0.6 {
            (before, before.now() - after.now())
        } else {
            (after, Points::ZERO)
        };
        return HealthBar { health, at_stake };
    }
    let health = survey.crawl().hero().fighter.health;
    let is_playing = survey.crawl().outcome() == Outcome::Playing;
    let subject = if is_playing { survey.subject() } else { None };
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
