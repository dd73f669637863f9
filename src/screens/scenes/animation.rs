//! Showing a contest's latest moves one at a time. They have already happened; this only paces them.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::contest::is_choosing;
use crate::game::keys::Intent;
use crate::game::{App, Beat, Game};
use crate::rules::adventure::Event;
use crate::rules::player::Player;
use crate::rules::{cards, duel};
use crate::screens::held_key::Protection;
use crate::screens::input::{Mouse, Press};
use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::{Canvas, Cut, TerminalCaps, Timeline};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::contest::{self, Motion, Scene};
use crate::screens::widgets::key_bar::{Hint, LEFT_RIGHT};
use crate::screens::widgets::log_view::LogView;

const A_MOVE: Duration = Duration::from_millis(640);
/// However many moves answer one of the player's, they are hurried to take no more than this.
const AT_MOST: Duration = Duration::from_secs(5);

/// Some moves of a contest, and which of them is showing.
pub struct Animation {
    beats: Vec<Beat>,
    showing: usize,
    progress: f32,
    /// `None` while it waits for a key.
    timeline: Option<Timeline<usize>>,
    next_frame: Option<Duration>,
    /// Whether the player asked to see it, and so may step through it.
    is_a_review: bool,
    log: LogView,
}

impl Animation {
    /// Moves that have just been made. `None` if there is nothing to show.
    pub fn of(mut beats: Vec<Beat>, app: &App) -> Option<Self> {
        beats.retain(is_worth_seeing);
        let mut timeline = Timeline::starting(app.now());
        for place in 0..beats.len() {
            timeline.then(place, A_MOVE);
        }
        timeline.fit_into(AT_MOST);
        let next_frame = timeline.next_frame(app.now())?;
        Some(Self {
            beats,
            showing: 0,
            progress: 0.0,
            timeline: Some(timeline),
            next_frame: Some(next_frame),
            is_a_review: false,
            log: LogView::default(),
        })
    }

    /// Moves that are watched again. With animation turned off, they go on only by keys.
    pub fn review(beats: Vec<Beat>, app: &App) -> Option<Self> {
        let mut review = Self::of(beats, app)?;
        review.is_a_review = true;
        if !app.settings.animation {
            review.step(0);
        }
        Some(review)
    }

    /// `game` is the one whose moves they are.
    pub fn draw_in(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        game: &Game,
        viewer: Option<Player>,
        caps: TerminalCaps,
    ) {
        let Some(beat) = self.beats.get(self.showing) else {
            return;
        };
        let before = beat.before.as_ref().unwrap_or(&beat.contest);
        let mut scene = Scene::still(game, before, viewer, caps);
        scene.motion = Some(Motion {
            events: &beat.events,
            after: &beat.contest,
            progress: self.progress,
        });
        let panels = contest::draw(frame, area, &scene);
        let mut news = game.log().since(beat.told.start);
        news.truncate(beat.told.len());
        panels.draw_news(frame, "Now", &news);
        self.log
            .draw_until(frame, panels.log, game.log(), beat.told.start);
    }

    /// Stepping by hand pauses it.
    fn step(&mut self, by: isize) {
        self.showing = self.showing.saturating_add_signed(by);
        self.progress = Motion::STILL;
        (self.timeline, self.next_frame) = (None, None);
    }
}

/// Not the start of a contest, a round or a turn, in which nothing moves.
fn is_worth_seeing(beat: &Beat) -> bool {
    match beat.events.first() {
        Some(Event::Duel(event)) => matches!(event, duel::Event::Acted { .. }),
        Some(Event::Cards(event)) => !matches!(
            event,
            cards::Event::TurnBegan { .. } | cards::Event::Conceded(_) | cards::Event::Ended(_)
        ),
        Some(Event::Battle(_)) => true,
        _ => false,
    }
}

impl Screen for Animation {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, View { app, caps, .. }: View) -> Rect {
        if let Some(game) = app.game() {
            self.draw_in(frame, area, game, app.viewer(), caps);
        }
        if self.is_a_review {
            let position = format!(" step {} of {} ", self.showing + 1, self.beats.len());
            frame.put_right(area.last_row().skip_right(2), &position, NOTICE);
        }
        area
    }

    fn key_bar(&self, _: &App) -> Vec<Hint> {
        if !self.is_a_review {
            return vec![Hint::drawn("Any key", "plays on")];
        }
        vec![
            Hint::drawn(LEFT_RIGHT, "rewind or step"),
            Hint::of(Intent::Confirm, "skip"),
        ]
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        match press.intent {
            // It must not answer the ending, or a change of seats, before that has been seen.
            Some(Intent::Confirm) if !is_choosing(app) => return Reply::Close,
            _ if !self.is_a_review => return Reply::CloseAndPass,
            Some(Intent::Left) => self.step(-1),
            Some(Intent::Right) => self.step(1),
            Some(Intent::Help) => return Reply::CloseAndPass,
            _ => return Reply::Close,
        }
        Reply::Done
    }

    /// A click is not passed on, as what it would land on has not been seen.
    fn point(&mut self, mouse: Mouse, cell: Position, _: &App) -> Reply {
        if mouse == Mouse::Click {
            return Reply::Close;
        }
        self.log.point(mouse, cell);
        Reply::Done
    }

    fn protection(&self, _: Press, _: &App) -> Protection {
        Protection::None
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        if let Some(timeline) = &self.timeline {
            let Some((&showing, progress)) = timeline.at(app.now()) else {
                return Presence::Leaves;
            };
            (self.showing, self.progress) = (showing, progress);
            self.next_frame = timeline.next_frame(app.now());
        }
        Presence::stays_if(self.showing < self.beats.len())
    }

    fn deadline(&self) -> Option<Duration> {
        self.next_frame
    }
}
