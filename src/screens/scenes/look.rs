//! Looking round the map, and picking a place to travel to.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::{Intent, Key};
use crate::game::menus::{Focus, Page};
use crate::game::{Act, App, MapView};
use crate::rules::crawl::{Direction, Pos, Tile};
use crate::screens::input::{Mouse, Press};
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::key_bar::{ARROWS, BACK, Hint};

/// How far Tab looks for things to look at, in tiles.
const LOOK_RADIUS: u16 = 60;

/// Why the cursor is out, which decides where Tab takes it.
#[derive(Clone, Copy)]
enum Purpose {
    Looking,
    Travelling,
}

/// A cursor on the map. The map under it draws the cursor, and tells what is there.
pub struct LookScreen {
    at: Pos,
    purpose: Purpose,
}

impl LookScreen {
    pub fn at(at: Pos) -> Self {
        Self {
            at,
            purpose: Purpose::Looking,
        }
    }

    pub fn at_the_hero(map_view: MapView) -> Self {
        Self::at(map_view.adventure.crawl().at())
    }

    /// `None` if there is nowhere to go.
    pub fn at_the_nearest_destination(map_view: MapView) -> Option<Self> {
        let at = *map_view.destinations().first()?;
        Some(Self {
            at,
            purpose: Purpose::Travelling,
        })
    }

    fn go_to_next(&mut self, map_view: MapView) {
        let map_view = map_view.of_floor(self.at.floor).unwrap_or(map_view);
        let places = match self.purpose {
            Purpose::Looking => map_view.things_near(LOOK_RADIUS),
            Purpose::Travelling => map_view.destinations(),
        };
        let current = places.iter().position(|&place| place == self.at);
        let next = current.map_or(0, |index| (index + 1) % places.len());
        if let Some(&place) = places.get(next) {
            self.at = place;
        }
    }

    fn go_to_the_floor_before(&mut self, map_view: MapView) {
        let mut floors = map_view.seen_floors().into_iter();
        if let Some(floor) = floors.rfind(|&floor| floor < self.at.floor) {
            self.go_to_floor(floor, map_view);
        }
    }

    fn go_to_the_next_floor(&mut self, map_view: MapView) {
        let mut floors = map_view.seen_floors().into_iter();
        if let Some(floor) = floors.find(|&floor| floor > self.at.floor) {
            self.go_to_floor(floor, map_view);
        }
    }

    fn go_to_floor(&mut self, floor: u8, map_view: MapView) {
        if let Some(landing) = self.landing_on(floor, map_view) {
            self.at = landing;
        }
    }

    /// The hero if he is on `floor`, or else the stairs that lead there from here.
    fn landing_on(&self, floor: u8, map_view: MapView) -> Option<Pos> {
        let crawl = map_view.adventure.crawl();
        if crawl.at().floor == floor {
            return Some(crawl.at());
        }
        let seen = || {
            crawl
                .map()
                .places_on(floor)
                .filter(|&pos| map_view.knows(pos))
        };
        let leads_here = |&pos: &Pos| {
            crawl
                .map()
                .other_end(pos)
                .is_some_and(|end| end.floor == self.at.floor)
        };
        seen()
            .find(leads_here)
            .or_else(|| seen().find(|&pos| crawl.tile(pos) != Tile::Wall))
    }

    fn step(&mut self, towards: Direction, map_view: MapView) {
        let next = self.at.step(towards);
        if map_view.adventure.crawl().map().index(next).is_some() {
            self.at = next;
        }
    }
}

fn has_several_floors(map_view: MapView) -> bool {
    map_view.adventure.crawl().map().floors().len() > 1
}

impl Screen for LookScreen {
    fn draw(&mut self, _: &mut Buffer, area: Rect, _: View) -> Rect {
        area
    }

    fn key_bar(&self, app: &App) -> Vec<Hint> {
        let map_view = app.game().and_then(|game| game.map_view());
        if map_view.is_some_and(has_several_floors) {
            return vec![
                Hint::drawn(ARROWS, "look"),
                Hint::drawn("< >", "floor"),
                Hint::of(Intent::Travel, "next"),
                Hint::of(Intent::Confirm, "travel"),
                BACK,
            ];
        }
        vec![
            Hint::drawn(ARROWS, "look"),
            Hint::of(Intent::Travel, "next thing"),
            Hint::of(Intent::Confirm, "travel there"),
            BACK,
        ]
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        let Some(map_view) = app.game().and_then(|game| game.map_view()) else {
            return Reply::Close;
        };
        let has_floors = has_several_floors(map_view);
        match press.intent {
            Some(Intent::ScrollUp) if has_floors => self.go_to_the_floor_before(map_view),
            Some(Intent::ScrollDown) if has_floors => self.go_to_the_next_floor(map_view),
            None if has_floors && press.key == Key::Char('<') => {
                self.go_to_the_floor_before(map_view)
            }
            None if has_floors && press.key == Key::Char('>') => {
                self.go_to_the_next_floor(map_view)
            }
            Some(Intent::Up) => self.step(Direction::Up, map_view),
            Some(Intent::Down) => self.step(Direction::Down, map_view),
            Some(Intent::Left) => self.step(Direction::Left, map_view),
            Some(Intent::Right) => self.step(Direction::Right, map_view),
            Some(Intent::Travel) => self.go_to_next(map_view),
            Some(Intent::Confirm) => return Reply::CloseAndAct(Act::Travel(self.at)),
            Some(Intent::Bestiary) if self.at.floor != map_view.floor() => {
                return Reply::CloseAndAct(Act::Open(Page::BestiaryOf(self.at.floor)));
            }
            Some(Intent::Back | Intent::Look) => return Reply::Close,
            Some(Intent::ZoomIn | Intent::ZoomOut | Intent::Prices) => return Reply::Pass,
            Some(Intent::Commit) | None => return Reply::Unused,
            Some(_) => return Reply::CloseAndPass,
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, _: Position, _: &App) -> Reply {
        match mouse {
            Mouse::Hover | Mouse::Drag | Mouse::Release => Reply::Done,
            Mouse::Click => Reply::CloseAndPass,
            Mouse::WheelUp | Mouse::WheelDown => Reply::Pass,
        }
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        let Some(adventure) = app.game().and_then(|game| game.adventure()) else {
            return Presence::Leaves;
        };
        // A reload can make the map smaller.
        let is_on_the_map = adventure.crawl().map().index(self.at).is_some();
        Presence::stays_if(is_on_the_map && app.menu().is_none())
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn focus(&mut self, _: &App) -> Option<Focus> {
        Some(Focus::Tile(self.at))
    }
}
