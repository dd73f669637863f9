//! Taking a key, a click or a paste to the screen that it is for.

use super::state::{Flow, Ui};
use std::ops::ControlFlow::{Break, Continue};

use ratatui::layout::Position;

use crate::game::keys::{Intent, Key};
use crate::screens::caps_lock::Reading;
use crate::screens::held_key::PageId;
use crate::screens::input::{Input, Mouse, Press};
use crate::screens::paint::TerminalCaps;
use crate::screens::screen::Reply;
use crate::screens::stack::Tier;
use crate::screens::workshop::Routing;

impl Ui {
    fn is_a_step(&self, input: &Input) -> bool {
        let &Input::Key(key) = input else {
            return false;
        };
        let intent = Press::of(key, &self.app).intent;
        matches!(
            intent,
            Some(Intent::Up | Intent::Down | Intent::Left | Intent::Right)
        )
    }

    pub fn handle(&mut self, input: Input) -> Flow {
        if !self.is_a_step(&input) || !self.is_bare() {
            self.walking_bar = None;
        }
        let Some(workshop) = &mut self.workshop else {
            return self.handle_in_the_game(input);
        };
        match workshop.route(input, &mut self.app, self.stack.has(Tier::Warning)) {
            Routing::Taken => {}
            Routing::Copied(text) => self.copied = Some(text),
            Routing::Left if workshop.is_by_itself => return Break(()),
            Routing::Left => self.close_the_editor(),
            Routing::Passed(input) => {
                if self.handle_in_the_game(input).is_break()
                    && let Some(workshop) = &mut self.workshop
                {
                    workshop.end_trial(&mut self.app);
                }
            }
        }
        if !self.app.is_a_trial() {
            self.stack.clear(Tier::Opened);
            self.remark = None;
        }
        self.follow_the_app();
        Continue(())
    }

    fn handle_in_the_game(&mut self, input: Input) -> Flow {
        let next_key = match input {
            Input::Key(Key::Control(_)) | Input::Mouse(Mouse::Drag | Mouse::Release, _) => {
                return Continue(());
            }
            Input::Key(key) => Some(key),
            _ => None,
        };
        if matches!(input, Input::Key(_) | Input::Mouse(Mouse::Click, _)) {
            self.stack.skip_motion();
        }
        if let Some(key) = self.held_key.release(next_key, self.app.now(), self.page()) {
            self.press(key)?;
            self.follow_the_app();
        }
        match input {
            Input::Key(key) => self.press_unless_held(key)?,
            Input::Mouse(mouse, cell) => self.point(mouse, cell)?,
            Input::Paste(text) => {
                let reply = self.stack.offer(|screen| screen.paste(&text, &self.app));
                self.obey(reply)?;
            }
            Input::Job(result) => self.app.receive(result),
            Input::Tick => {}
        }
        self.follow_the_app();
        Continue(())
    }

    fn page(&self) -> PageId {
        PageId {
            menu: self.app.menu().map(|menu| menu.id),
            open_screens: self.stack.height(),
        }
    }

    fn press_unless_held(&mut self, key: Key) -> Flow {
        let protection = self
            .stack
            .top()
            .protection(Press::of(key, &self.app), &self.app);
        if self
            .held_key
            .admits(key, self.app.now(), self.page(), protection)
        {
            self.press(key)?;
        }
        Continue(())
    }

    fn press(&mut self, key: Key) -> Flow {
        let takes_any_key = self.stack.top().takes_any_key();
        let Reading { press, remark } = if takes_any_key {
            Reading::plain(Press::of(key, &self.app))
        } else {
            self.caps_lock.read(key, &self.app)
        };
        if press.intent == Some(Intent::Quit) && !takes_any_key {
            return Break(());
        }
        let reply = self.stack.offer(|screen| screen.press(press, &self.app));
        self.remark = match reply {
            Reply::Unused => Some(format!("{key} does nothing here.")),
            _ => remark,
        };
        self.obey(reply)
    }

    fn point(&mut self, mouse: Mouse, cell: Position) -> Flow {
        if mouse == Mouse::Click {
            if let Some(key) = self.buttons.key_at(cell) {
                return self.press(key);
            }
            self.remark = None;
        }
        let reply = self
            .stack
            .offer(|screen| screen.point(mouse, cell, &self.app));
        self.obey(reply)
    }

    fn obey(&mut self, reply: Reply) -> Flow {
        let task = match reply {
            Reply::Act(act) | Reply::CloseAndAct(act) => self.app.act(act),
            Reply::Choose(index) => self.app.choose(index),
            Reply::Open(screen) => {
                self.stack.push(Tier::Opened, screen);
                None
            }
            Reply::Quit => return Break(()),
            Reply::Done | Reply::Unused | Reply::Pass | Reply::Close | Reply::CloseAndPass => None,
        };
        // The settings can change only in a menu.
        if self.app.menu().is_some() {
            self.caps = TerminalCaps::new(self.caps.depth, &self.app);
        }
        match task {
            Some(task) => self.perform(task),
            None => Continue(()),
        }
    }
}
