//! Playing on the map.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::look::LookScreen;
use crate::game::keys::Intent;
use crate::game::menus::{self, Focus, Form, Menu, Page};
use crate::game::{Act, App, Game, Opening, Request};
use crate::narration::{Ink, Tone};
use crate::rules::crawl::{Command, Event, Pos};
use crate::screens::held_key::Protection;
use crate::screens::input::{Mouse, Press};
use crate::screens::paint::{Canvas, Cut};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::{self, ARROWS, Buttons, Hint, MENU};
use crate::screens::widgets::log_view::LogView;
use crate::screens::widgets::map::{Lens, MapBoard, Marks, under_the_hero};
use crate::screens::widgets::{backdrop, menu_box, problems};

/// The end of the key bar. An upright window is too narrow to show it there, and gives it a row of its own.
const EXTRAS: [Hint; 4] = [
    Hint::of_either([Intent::ZoomOut, Intent::ZoomIn], "zoom"),
    Hint::of(Intent::Log, "log"),
    Hint::of(Intent::Bestiary, "bestiary"),
    Hint::of(Intent::Prices, "prices"),
];

/// The map, the panels beside it and the log under it.
pub struct MapScreen {
    board: MapBoard,
    log: LogView,
    hover: Option<Pos>,
    /// The tile that was being looked at in the last frame.
    cursor: Option<Pos>,
    /// Those of the second key bar.
    buttons: Buttons,
    /// The run that it last followed. What happened before it was opened is not acted out.
    opening: Option<Opening>,
    next_frame: Option<Duration>,
}

impl MapScreen {
    pub fn new(lens: Rc<Cell<Lens>>) -> Self {
        Self {
            board: MapBoard::through(lens),
            log: LogView::default(),
            hover: None,
            cursor: None,
            buttons: Buttons::default(),
            opening: None,
            next_frame: None,
        }
    }

    fn marks<'a>(&self, app: &'a App, cursor: Option<Pos>) -> Marks<'a> {
        Marks {
            cursor,
            hover: self.hover,
            hinted: app.hinted(),
            keys: Some(&app.settings.keys),
            now: app.now(),
            odds_cache: Some(app.odds_cache()),
            is_searching: app.is_searching(),
        }
    }

    /// Gives the place for the box of `menu`, with no panel left there for it to cut through.
    /// A choice of target leaves the map in view, and any other menu leaves the hero and the log if it can.
    fn make_room_for(
        &mut self,
        menu: &Menu,
        frame: &mut Buffer,
        area: Rect,
        map_panel: Rect,
        view: View,
    ) -> Rect {
        let (column, side) = area.cut_left(map_panel.width);
        let below = area.skip_top(map_panel.height);
        let is_a_bestiary_in = |place: Rect| {
            menu.id.is_of(&Page::Bestiary)
                && !place.is_empty()
                && menu_box::is_short_in(menu, place, view)
        };
        let place = if self.cursor.is_some() {
            if below.is_empty() { side } else { below }
        } else if is_a_bestiary_in(side) {
            self.move_the_log(frame, column.intersection(below), view.app);
            side
        } else if side.is_empty() && is_a_bestiary_in(below) {
            below
        } else {
            menu_box::place_by_the_map(menu, map_panel, area, view)
        };
        if place == column
            && place != map_panel
            && let Some(adventure) = view.app.game().and_then(Game::adventure)
        {
            self.move_the_log(frame, under_the_hero(side, adventure), view.app);
        }
        if place != map_panel {
            backdrop::draw(frame, place, view);
        }
        place
    }

    fn move_the_log(&mut self, frame: &mut Buffer, to: Rect, app: &App) {
        if let Some(game) = app.game()
            && !to.is_empty()
        {
            frame.erase(to);
            self.log.draw(frame, to, game.log());
        }
    }
}

/// The area for the board, and that for a second key bar, which is empty unless the window is upright.
fn cut_off_the_extras(area: Rect) -> (Rect, Rect) {
    area.cut_bottom(if area.is_upright() { 2 } else { 0 })
}

/// For where a walk ends: a shop that he only crosses is just named.
fn invite_into_the_shop(app: &mut App) {
    let how = match app.settings.keys.first_name(Intent::Swap) {
        key if key.is_empty() => Tone::Notice.says("Click it"),
        key => Tone::Notice.says("Press ") + Ink::Key.on(key) + " or click it",
    };
    app.say(how + " to see its wares.");
}

impl Screen for MapScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let View { app, caps, focus } = view;
        let Some(game) = app.game() else {
            return area;
        };
        self.cursor = match focus {
            Some(Focus::Tile(pos)) => Some(pos),
            _ => None,
        };
        let marks = self.marks(app, self.cursor);
        let (area, extras) = cut_off_the_extras(area);
        let map_panel = self
            .board
            .draw(frame, area, game, &mut self.log, &marks, caps);
        self.log.offer_to_read_on(frame, &app.settings.keys);
        problems::draw(frame, area, app);
        if !extras.is_empty() && app.menu().is_none() {
            self.buttons = key_bar::draw_hints(
                frame,
                extras.row(0).skip_left(1),
                &app.settings.keys,
                &EXTRAS,
            );
        } else {
            self.buttons = Buttons::default();
        }
        match app.menu() {
            Some(menu) if !self.holds_back_the_menu(app) => {
                self.make_room_for(menu, frame, area, map_panel, view)
            }
            _ => area,
        }
    }

    fn retouch(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Option<Vec<Rect>> {
        let View { app, caps, .. } = view;
        let game = app.game()?;
        if !self.log.is_up_to_date(game.log()) || app.file_problems().is_some() {
            return None;
        }
        let marks = self.marks(app, None);
        let (area, _) = cut_off_the_extras(area);
        self.board.retouch(frame, area, game, &marks, caps)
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
            MENU,
            Hint::of(Intent::Look, "look"),
            Hint::of(Intent::Hint, "hint"),
            Hint::of(Intent::Travel, "travel"),
        ]);
        hints.extend(EXTRAS);
        hints
    }

    fn press(&mut self, press: Press, _: &App) -> Reply {
        self.hover = None;
        match press.intent {
            Some(Intent::ScrollUp) => self.log.page_up(),
            Some(Intent::ScrollDown) => self.log.page_down(),
            Some(intent) if self.board.obey(intent) => {}
            Some(Intent::Commit) | None => return Reply::Unused,
            Some(intent) => return Reply::Act(Act::Intent(intent)),
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, cell: Position, app: &App) -> Reply {
        if mouse == Mouse::Click
            && let Some(key) = self.buttons.key_at(cell)
        {
            return self.press(Press::of(key, app), app);
        }
        match (mouse, self.board.tile_at(cell)) {
            (Mouse::Hover, tile) => self.hover = tile,
            // A finger cannot hover, so while he looks round, only a click on the cursor travels.
            (Mouse::Click, Some(tile)) if self.cursor.is_some_and(|cursor| cursor != tile) => {
                return Reply::Open(Box::new(LookScreen::at(tile)));
            }
            (Mouse::Click, Some(goal)) => {
                self.hover = None;
                return Reply::Act(Act::TravelOrFight(goal));
            }
            _ => self.log.point(mouse, cell),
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
        let events = app.take_map_events();
        let is_the_same_run = self.opening.replace(app.opening()) == Some(app.opening());
        self.board.face(&events);
        if let Some(adventure) = app.game().and_then(Game::adventure)
            && !events.is_empty()
            && is_the_same_run
            && app.settings.animation
        {
            self.board.act_out(&events, adventure, app.now());
        }
        let has_walked = events.iter().any(|it| matches!(it, Event::Stepped { .. }));
        if has_walked && is_the_same_run && app.game().is_some_and(menus::is_at_a_shop) {
            invite_into_the_shop(app);
        }
        self.next_frame = self.board.next_frame(app.now());
        if app.menu().is_some() {
            self.hover = None;
        }
        Presence::stays_if(app.game().is_some() && app.contest().is_none())
    }

    /// A question about his next move is put at once, so that he cannot answer it unread.
    fn holds_back_the_menu(&self, app: &App) -> bool {
        let is_asking =
            app.can_go_back() && app.menu().is_some_and(|menu| menu.form == Form::Question);
        self.next_frame.is_some() && !is_asking
    }

    fn skip_motion(&mut self) {
        self.board.stand_still();
    }

    fn deadline(&self) -> Option<Duration> {
        self.next_frame
    }
}
