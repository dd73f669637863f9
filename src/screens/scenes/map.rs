//! Playing on the map.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::Intent;
use crate::game::menus::{self, Focus, Form};
use crate::game::{Act, App, Clash, Request};
use crate::rules::crawl::{Command, Pos};
use crate::screens::held_key::Protection;
use crate::screens::input::{Mouse, Press};
use crate::screens::paint::Cut;
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::{ARROWS, Hint};
use crate::screens::widgets::log_view::LogView;
use crate::screens::widgets::map::{self, Marks, Viewport};
use crate::screens::widgets::{menu_box, problems};

const FLASH: Duration = Duration::from_millis(180);

/// The map, the panels beside it and the log under it.
#[derive(Default)]
pub struct MapScreen {
    viewport: Viewport,
    log: LogView,
    hover: Option<Pos>,
    flash: Option<Flash>,
}

/// The mark of a fight that has just happened.
#[derive(Clone, Copy)]
struct Flash {
    clash: Clash,
    until: Duration,
}

impl Screen for MapScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let View { app, focus, .. } = view;
        let Some(game) = app.game() else {
            return area;
        };
        let cursor = match focus {
            Some(Focus::Tile(pos)) => Some(pos),
            _ => None,
        };
        let marks = Marks {
            cursor,
            hover: self.hover,
            hinted: app.hinted(),
            clash: self.flash.map(|flash| flash.clash),
            odds_cache: Some(app.odds_cache()),
            is_searching: app.is_searching(),
        };
        let map_panel = map::draw(frame, area, game, &mut self.viewport, &mut self.log, &marks);
        self.log.offer_to_read_on(frame, &app.settings.keys);
        problems::draw(frame, area, app);

        // A choice of target leaves the map in view, and a question leaves the hero and the log.
        let Some(menu) = app.menu() else {
            return area;
        };
        let is_asked = menu.form == Form::Question || !app.can_go_back();
        if cursor.is_some() {
            area.skip_top(map_panel.height)
        } else if is_asked {
            menu_box::place_by_the_map(menu, map_panel, area, view)
        } else {
            area
        }
    }

    fn key_bar(&self, app: &App) -> Vec<Hint> {
        let mut hints = vec![Hint::drawn(ARROWS, "move")];
        let Some(game) = app.game() else {
            return hints;
        };
        let can = |request: Request| game.check(&request).is_ok();
        if !menus::casts(game).is_empty() {
            hints.push(Hint::of(Intent::Cast, "cast"));
        }
        if can(Command::Swap.into()) {
            hints.push(Hint::of(Intent::Swap, "swap"));
        }
        if menus::is_at_a_shop(game) {
            hints.push(Hint::of(Intent::Swap, "shop"));
        }
        if can(Command::Rest.into()) {
            hints.push(Hint::of(Intent::Rest, "rest"));
        }
        if game
            .adventure()
            .is_some_and(|adventure| adventure.level().fog)
        {
            hints.push(Hint::of(Intent::Explore, "explore"));
        }
        // Shown from the start, so that the bar does not jump at the first step.
        if !game.is_ironman() {
            hints.push(Hint::of(Intent::Undo, "undo"));
        }
        if can(Request::Redo) {
            hints.push(Hint::of(Intent::Redo, "redo"));
        }
        hints.extend([
            Hint::of(Intent::Confirm, "menu"),
            Hint::of(Intent::Look, "look"),
            Hint::of(Intent::Hint, "hint"),
            Hint::of(Intent::Travel, "travel"),
            Hint::of(Intent::Log, "log"),
            Hint::of(Intent::Bestiary, "bestiary"),
        ]);
        hints
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        self.flash = None;
        self.hover = None;
        match press.intent {
            Some(Intent::ScrollUp) => self.log.page_up(),
            Some(Intent::ScrollDown) => self.log.page_down(),
            Some(Intent::Commit) | None => return Reply::Unused,
            Some(intent) => return Reply::Act(Act::Intent(intent)),
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, cell: Position, _: &App) -> Reply {
        match (mouse, self.viewport.tile_at(cell)) {
            (Mouse::Hover, tile) => self.hover = tile,
            (Mouse::Click, Some(goal)) => {
                self.hover = None;
                return Reply::Act(Act::Travel(goal));
            }
            _ => self.log.turn_wheel(mouse),
        }
        Reply::Done
    }

    fn protection(&self, press: Press, _: &App) -> Protection {
        if press.moves_in_time() {
            Protection::None
        } else {
            Protection::Usual
        }
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        let now = app.now();
        self.flash.take_if(|flash| flash.until <= now);
        if let Some(clash) = app.take_clash()
            && app.settings.animation
        {
            self.flash = Some(Flash {
                clash,
                until: now + FLASH,
            });
        }
        if app.menu().is_some() {
            self.hover = None;
        }
        Presence::stays_if(app.game().is_some() && app.contest().is_none())
    }

    fn deadline(&self) -> Option<Duration> {
        self.flash.map(|flash| flash.until)
    }
}
