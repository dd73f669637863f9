//! Playing a battle, a duel or a card match.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::keys::Intent;
use crate::game::menus::{Focus, Form, Menu, MenuId};
use crate::game::{Act, App, Request};
use crate::rules::adventure::Contest;
use crate::rules::cards::Match;
use crate::rules::crawl::Direction;
use crate::rules::player::Player;
use crate::screens::held_key::Protection;
use crate::screens::input::{Mouse, Press};
use crate::screens::menu_control::{MenuControl, direction_of};
use crate::screens::paint::Cut;
use crate::screens::screen::{Presence, Reply, Screen, View};
use crate::screens::widgets::contest::{self, Panels, Pick, Scene, Spot};
use crate::screens::widgets::key_bar::{ARROWS, Hint, LEFT_RIGHT};
use crate::screens::widgets::log_view::LogView;
use crate::screens::widgets::{backdrop, menu_box, problems};

const TARGET: Hint = Hint::drawn(LEFT_RIGHT, "target");

/// The board, with the choices and the log round it.
#[derive(Default)]
pub struct ContestScreen {
    control: MenuControl,
    log: LogView,
    /// The fighter at whom a battle's choices are aimed, and the menu in which he was last seen to be worth it.
    aim: Option<(Focus, MenuId)>,
    /// As they were last drawn.
    panels: Panels,
}

/// Whether the contest goes on, with the player whose turn it is at the keyboard.
pub fn is_choosing(app: &App) -> bool {
    let chooser = app.contest().and_then(Contest::chooser);
    chooser.is_some() && chooser == app.viewer()
}

/// The card table, while choices are made on it and not from a list.
fn table_in_play(app: &App) -> Option<&Match> {
    match app.contest() {
        Some(Contest::Cards(table)) if is_choosing(app) => Some(table),
        _ => None,
    }
}

fn is_in_battle(app: &App) -> bool {
    matches!(app.contest(), Some(Contest::Battle(_))) && is_choosing(app)
}

/// What the key that commits is called now, if it has a use.
fn commit_name(app: &App) -> Option<&'static str> {
    match app.contest().filter(|_| is_choosing(app))? {
        Contest::Duel(duel) if duel.has_class(Player::One) => Some("fight"),
        Contest::Cards(_) => Some("end turn"),
        _ => None,
    }
}

/// The arrows and Enter share a place, so that the smallest window has room for all up to the menu.
fn turn_bar(app: &App) -> Vec<Hint> {
    let is_at_cards = table_in_play(app).is_some();
    let arrows = if is_at_cards {
        "←↑↓→ Enter"
    } else {
        "↑↓ Enter"
    };
    let mut hints = vec![Hint::drawn(arrows, "pick")];
    hints.extend(is_in_battle(app).then_some(TARGET));
    hints.extend(commit_name(app).map(|name| Hint::of(Intent::Commit, name)));
    hints.extend(second_thoughts(app));
    hints.push(Hint::of(Intent::Back, "menu"));
    hints.extend(is_at_cards.then_some(Hint::of(Intent::Look, "inspect")));
    hints
}

/// Undo, leave, hint and redo, as far as each can be had now.
fn second_thoughts(app: &App) -> Vec<Hint> {
    let can = |request| app.game().is_some_and(|game| game.check(&request).is_ok());
    let offers = [
        (can(Request::Undo), Hint::of(Intent::Undo, "undo")),
        (
            is_choosing(app) && can(Request::Rewind),
            Hint::of(Intent::Rewind, "leave"),
        ),
        (is_choosing(app), Hint::of(Intent::Hint, "hint")),
        (can(Request::Redo), Hint::of(Intent::Redo, "redo")),
    ];
    offers
        .into_iter()
        .filter_map(|(is_offered, hint)| is_offered.then_some(hint))
        .collect()
}

fn has_a_use_for(intent: Intent, app: &App) -> bool {
    match intent {
        Intent::Back | Intent::Help | Intent::Log | Intent::Undo | Intent::Redo | Intent::Hint => {
            true
        }
        Intent::Party | Intent::Rewind => app.game().is_some_and(|game| game.adventure().is_some()),
        Intent::Commit => !app.can_go_back() && commit_name(app).is_some(),
        Intent::Look => matches!(app.contest(), Some(Contest::Cards(_))) && app.viewer().is_some(),
        _ => false,
    }
}

/// An aimed menu's choices are not the app's own, so they are taken by their acts.
fn taken(reply: Reply, menu: &Menu) -> Reply {
    let Reply::Choose(index) = reply else {
        return reply;
    };
    match menu.choices.get(index) {
        Some(choice) if choice.barred.is_none() => Reply::Act(choice.act.clone()),
        _ => reply,
    }
}

impl ContestScreen {
    /// In a battle, an action and its target are picked together.
    fn menu<'a>(&self, app: &'a App) -> Option<Cow<'a, Menu>> {
        let menu = app.menu().filter(|menu| menu.form == Form::Docked)?;
        Some(if is_in_battle(app) {
            Cow::Owned(menu.aimed_at(self.aim.map(|(aim, _)| aim)))
        } else {
            Cow::Borrowed(menu)
        })
    }

    /// `None` for a key that does not move about the board.
    fn step(&mut self, towards: Direction, menu: &Menu, app: &App) -> Option<Reply> {
        let cursor = self.control.cursor(menu);
        if let Some(table) = table_in_play(app) {
            let selected = cursor.selected();
            cursor.select(contest::step(Pick { menu, selected }, table, towards));
            return Some(Reply::Done);
        }
        let choice = cursor.choice(menu)?;
        let mut targets: Vec<Focus> = choice.targets.iter().filter_map(|it| it.focus).collect();
        self.panels.sort_from_the_left(&mut targets);
        let here = targets.iter().position(|&it| Some(it) == choice.focus)?;
        let there = match towards {
            Direction::Left => here + targets.len() - 1,
            Direction::Right => here + 1,
            Direction::Up | Direction::Down => return None,
        };
        self.aim = Some((targets[there % targets.len()], menu.id));
        Some(Reply::Done)
    }

    /// `None` if the cell is on no target of the selected choice.
    fn point_at_a_fighter(&mut self, mouse: Mouse, cell: Position, menu: &Menu) -> Option<Reply> {
        let Some(Spot::Thing(fighter)) = self.panels.spots_at(cell).next() else {
            return None;
        };
        let mut targets = self.control.cursor(menu).choice(menu)?.targets.iter();
        let target = targets.find(|it| it.focus == Some(fighter) && it.barred.is_none())?;
        self.aim = Some((fighter, menu.id));
        Some(match mouse {
            Mouse::Click => Reply::Act(target.act.clone()),
            _ => Reply::Done,
        })
    }

    fn point_at_the_table(
        &mut self,
        mouse: Mouse,
        cell: Position,
        menu: &Menu,
        app: &App,
    ) -> Reply {
        let cursor = self.control.cursor(menu);
        let choice_on = |spot| match spot {
            Spot::Button(index) => Some((spot, index)),
            Spot::Thing(focus) | Spot::More(focus) => {
                Some((spot, menu.choice_on(focus, cursor.selected())?))
            }
        };
        let found = self.panels.spots_at(cell).find_map(choice_on);
        match (found, mouse) {
            (Some((Spot::More(_), _)), Mouse::Hover) => {}
            (Some((Spot::More(_), index)), _) | (Some((_, index)), Mouse::Hover) => {
                cursor.select(index)
            }
            (Some((_, index)), _) => {
                cursor.select(index);
                return Reply::Choose(index);
            }
            (None, Mouse::Click) if app.can_go_back() => return Reply::Act(Act::Back),
            (None, _) => {}
        }
        Reply::Done
    }

    /// Gives the place for the open menu's box. It leaves the board in view, or else the log, if it can.
    fn make_room_for_a_box(&self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let Some(menu) = view.app.menu() else {
            return area;
        };
        let Panels {
            board, menu: list, ..
        } = self.panels;
        let least = if list.is_some() {
            area.skip_top(board.height)
        } else {
            board
        };
        let place = if menu_box::fits(menu, least, view) {
            least
        } else {
            area
        };
        backdrop::draw(frame, place, view);
        place
    }

    /// The aim is kept from turn to turn only where the first choice would do something to him,
    /// and no hint points elsewhere.
    fn review_the_aim(&mut self, menu: &Menu) {
        let Some((aim, _)) = self.aim.filter(|&(_, seen_in)| seen_in != menu.id) else {
            return;
        };
        let mut targets = menu.choices.iter().take(1).flat_map(|first| &first.targets);
        let is_worth_it = targets.any(|target| target.focus == Some(aim) && !target.is_idle);
        self.aim = (is_worth_it && menu.hinted().is_none()).then_some((aim, menu.id));
    }
}

impl Screen for ContestScreen {
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect {
        let View { app, caps, .. } = view;
        let (Some(game), Some(contest)) = (app.game(), app.contest()) else {
            return area;
        };
        let mut scene = Scene::still(game, contest, app.viewer(), caps);
        let Some(menu) = self.menu(app) else {
            self.panels = contest::draw(frame, area, &scene);
            self.log.draw(frame, self.panels.wide_log(), game.log());
            problems::draw(frame, area, app);
            return self.make_room_for_a_box(frame, area, view);
        };
        let cursor = self.control.cursor(&menu);
        scene.pick = is_choosing(app).then(|| Pick {
            menu: &menu,
            selected: cursor.selected(),
        });
        self.panels = contest::draw(frame, area, &scene);
        self.log.draw(frame, self.panels.log, game.log());
        match (self.panels.menu, scene.pick) {
            (Some(panel), _) => {
                Panels::draw_menu(frame, panel, &menu, cursor);
                self.panels.draw_caption(frame, &cursor.detail(&menu));
            }
            (None, Some(pick)) => self.panels.draw_caption(frame, &pick.in_full()),
            (None, None) => {
                menu_box::draw(frame, self.panels.board, &menu, cursor, view);
            }
        }
        problems::draw(frame, area, app);
        area
    }

    fn key_bar(&self, app: &App) -> Vec<Hint> {
        if is_choosing(app) && !app.can_go_back() {
            return turn_bar(app);
        }
        let mut hints = MenuControl::key_bar(app, &second_thoughts(app));
        if is_in_battle(app) {
            hints.insert(1, TARGET);
        } else if table_in_play(app).is_some() {
            hints[0] = Hint::drawn(ARROWS, "select");
        }
        hints
    }

    fn press(&mut self, press: Press, app: &App) -> Reply {
        let Some(menu) = self.menu(app) else {
            return Reply::Unused;
        };
        let towards = match press.intent {
            Some(Intent::Travel) if table_in_play(app).is_some() => Some(Direction::Right),
            intent => intent.and_then(direction_of),
        };
        if let Some(reply) = towards.and_then(|towards| self.step(towards, &menu, app)) {
            return reply;
        }
        if let Some(reply) = self.control.press(press, &menu, app) {
            return taken(reply, &menu);
        }
        match press.intent {
            Some(Intent::ScrollUp) => self.log.page_up(),
            Some(Intent::ScrollDown) => self.log.page_down(),
            Some(Intent::Left) if app.can_go_back() => return Reply::Act(Act::Back),
            Some(intent) if has_a_use_for(intent, app) => return Reply::Act(Act::Intent(intent)),
            _ => return Reply::Unused,
        }
        Reply::Done
    }

    fn point(&mut self, mouse: Mouse, cell: Position, app: &App) -> Reply {
        let Some(menu) = self.menu(app) else {
            return Reply::Done;
        };
        let is_on_the_menu = self.panels.menu.is_some_and(|panel| panel.contains(cell));
        let is_for_the_log = match mouse {
            Mouse::Click => self.panels.log.contains(cell),
            _ => mouse.rows_scrolled().is_some() && !is_on_the_menu,
        };
        if is_for_the_log {
            self.log.point(mouse, cell);
            Reply::Done
        } else if table_in_play(app).is_some() {
            self.point_at_the_table(mouse, cell, &menu, app)
        } else if let Some(reply) = self.point_at_a_fighter(mouse, cell, &menu) {
            reply
        } else {
            taken(self.control.point(mouse, cell, &menu), &menu)
        }
    }

    /// Turns can be hurried through, but not the contest's end or a change of seats.
    fn protection(&self, press: Press, app: &App) -> Protection {
        if is_choosing(app) || press.moves_in_time() {
            Protection::None
        } else {
            Protection::Full
        }
    }

    fn follow(&mut self, app: &mut App) -> Presence {
        self.control.follow(app);
        if let Some(menu) = app.menu().filter(|_| !app.can_go_back()) {
            self.review_the_aim(menu);
        }
        Presence::stays_if(app.contest().is_some())
    }
}
