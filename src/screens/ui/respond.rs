//! What each key and click does.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use ratatui::layout::Position;

use super::{Mode, Ui};
use crate::content::clean;
use crate::game::keys::{Intent, Key};
use crate::game::menus::Form;
use crate::game::settings::Change;
use crate::game::{Act, FrontEndTask};
use crate::narration::Tone;
use crate::rules::crawl::{Direction, Pos};
use crate::screens::Input;
use crate::screens::input::Mouse;
use crate::screens::replay_viewer::ReplayViewer;

/// How far Tab looks for places to go, in tiles.
const TRAVEL_RADIUS: u16 = 60;
const PAGE: isize = 10;

/// `Break` ends the program.
type Flow = ControlFlow<()>;

impl Ui {
    pub fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(key) => self.press(key, self.app.now())?,
            Input::Mouse(mouse, cell) => self.point(mouse, cell)?,
            Input::Job(wake) => self.app.wake(wake),
            Input::Tick => {
                let now = self.app.now();
                self.flash.take_if(|(_, until)| *until <= now);
                self.animation.tick(now);
                self.replay_viewer
                    .iter_mut()
                    .for_each(|replay_viewer| replay_viewer.tick(now));
            }
        }
        self.catch_up();
        Continue(())
    }

    fn press(&mut self, key: Key, read_at: Duration) -> Flow {
        (self.flash, self.hover) = (None, None);
        let intent = self.app.settings.keys.intent(key);
        if let Mode::Rebind(rebound) = self.mode {
            self.mode = Mode::Play;
            return if key.is_fixed() {
                Continue(())
            } else {
                self.act(Act::Change(Change::Bind(rebound, key)))
            };
        }
        if intent == Some(Intent::Quit) {
            return Break(());
        }
        if self.is_too_small {
            return Continue(());
        }
        if let Some(replay_viewer) = &mut self.replay_viewer {
            match intent {
                _ if std::mem::take(&mut replay_viewer.shows_help) => {}
                Some(Intent::Help) => replay_viewer.shows_help = true,
                Some(Intent::Back) if self.is_only_a_replay => return Break(()),
                Some(Intent::Back) => self.replay_viewer = None,
                _ => replay_viewer.press(key, read_at),
            }
            return Continue(());
        }
        if self.animation.beat().is_some() {
            match intent {
                Some(Intent::Left) => self.animation.step(-1),
                Some(Intent::Right) => self.animation.step(1),
                _ => self.animation.skip(),
            }
            return if intent == Some(Intent::Help) {
                self.act(Act::Intent(Intent::Help))
            } else {
                Continue(())
            };
        }
        match (self.mode, intent) {
            _ if self.is_guarded_at(read_at) => Continue(()),
            (Mode::Log, _) => self.press_in_log(key, intent),
            (Mode::Look(pos), Some(intent)) => self.press_looking(pos, intent),
            _ if self.app.menu().is_some() => self.press_in_menu(key, intent),
            (_, Some(intent)) => self.intend(intent),
            (_, None) => Continue(()),
        }
    }

    fn intend(&mut self, intent: Intent) -> Flow {
        match intent {
            Intent::ScrollUp => self.log.scroll(self.log.page()),
            Intent::ScrollDown => self.log.scroll(-self.log.page()),
            _ => return self.act(Act::Intent(intent)),
        }
        Continue(())
    }

    fn press_in_log(&mut self, key: Key, intent: Option<Intent>) -> Flow {
        match (intent, key) {
            (Some(Intent::Up), _) => self.log.scroll(1),
            (Some(Intent::Down), _) => self.log.scroll(-1),
            (Some(intent @ (Intent::ScrollUp | Intent::ScrollDown)), _) => {
                return self.intend(intent);
            }
            (_, Key::Home) => self.log.scroll(isize::MAX),
            (_, Key::End) => self.log.scroll(isize::MIN),
            (Some(intent @ (Intent::Back | Intent::Confirm | Intent::Log | Intent::Help)), _) => {
                self.mode = Mode::Play;
                self.log.scroll(isize::MIN);
                if intent == Intent::Help {
                    return self.intend(intent);
                }
            }
            _ => {}
        }
        Continue(())
    }

    fn press_looking(&mut self, pos: Pos, intent: Intent) -> Flow {
        let towards = match intent {
            Intent::Up => Direction::Up,
            Intent::Down => Direction::Down,
            Intent::Left => Direction::Left,
            Intent::Right => Direction::Right,
            Intent::Travel => return self.perform(Some(FrontEndTask::PickDestination)),
            other => {
                self.mode = Mode::Play;
                return match other {
                    Intent::Confirm => self.act(Act::Travel(pos)),
                    Intent::Back | Intent::Look => Continue(()),
                    _ => self.intend(other),
                };
            }
        };
        let map = self
            .app
            .game()
            .and_then(|game| game.adventure())
            .map(|adventure| adventure.crawl().map());
        self.mode = Mode::Look(
            Some(pos.step(towards))
                .filter(|&next| map.and_then(|map| map.index(next)).is_some())
                .unwrap_or(pos),
        );
        Continue(())
    }

    fn press_in_menu(&mut self, key: Key, intent: Option<Intent>) -> Flow {
        let Some(menu) = self.app.menu() else {
            return Continue(());
        };
        let (cursor, is_opened) = (self.cursors.of(menu), self.app.can_go_back());
        let shortcut = menu.choices.iter().position(|choice| {
            menu.form == Form::Question && choice.note == key.to_string().to_lowercase()
        });
        // An open popup takes only its own keys, and those of the actions that it lists.
        let is_listed = |intent| {
            menu.choices
                .iter()
                .any(|choice| choice.act == Act::Intent(intent) || choice.key == Some(intent))
        };
        let by = match (intent, key) {
            _ if shortcut.is_some() => return self.choose(shortcut),
            (Some(Intent::Confirm), _) if menu.choices.is_empty() => return self.act(Act::Back),
            (Some(Intent::Confirm), _) => {
                let selected = cursor.selected;
                return self.choose(Some(selected));
            }
            (Some(Intent::Up), _) => -1,
            (Some(Intent::Down | Intent::Travel), _) => 1,
            (Some(Intent::ScrollUp), _) if is_opened => -PAGE,
            (Some(Intent::ScrollDown), _) if is_opened => PAGE,
            (None, Key::Home) => isize::MIN + 1,
            (None, Key::End) => isize::MAX,
            (Some(Intent::Left), _) if is_opened && menu.form == Form::Docked => {
                return self.act(Act::Back);
            }
            (Some(Intent::Left | Intent::Right) | None, _) => return Continue(()),
            (Some(intent), _)
                if matches!(intent, Intent::Back | Intent::Help)
                    || !is_opened
                    || menu.form == Form::Docked
                    || is_listed(intent) =>
            {
                return self.intend(intent);
            }
            _ => return Continue(()),
        };
        cursor.shift(menu, by);
        Continue(())
    }

    fn point(&mut self, mouse: Mouse, cell: Position) -> Flow {
        if self.is_too_small
            || self.is_guarded_at(self.app.now())
            || matches!(self.mode, Mode::Rebind(_))
        {
            return Continue(());
        }
        let is_covered = self.replay_viewer.is_some()
            || self.mode == Mode::Log
            || self.animation.beat().is_some();
        let menu = self.app.menu().filter(|_| !is_covered);
        match (mouse, menu) {
            (Mouse::WheelUp | Mouse::WheelDown, _) => {
                let by = if mouse == Mouse::WheelUp { -1 } else { 1 };
                match menu.filter(|menu| menu.form != Form::Docked) {
                    Some(menu) => self.cursors.of(menu).shift(menu, 2 * by),
                    None => self.log.scroll(-2 * by),
                }
            }
            (Mouse::Click, _) if is_covered => self.animation.skip(),
            _ if is_covered => {}
            (_, Some(menu)) => {
                let cursor = self.cursors.of(menu);
                let under = cursor.choice_at(menu, cell);
                cursor.selected = under.unwrap_or(cursor.selected);
                return self.choose(under.filter(|_| mouse == Mouse::Click));
            }
            (Mouse::Hover, None) => self.hover = self.viewport.tile_at(cell),
            (Mouse::Click, None) => {
                if let Some(goal) = self.viewport.tile_at(cell) {
                    (self.mode, self.hover) = (Mode::Play, None);
                    return self.act(Act::Travel(goal));
                }
            }
        }
        Continue(())
    }

    fn choose(&mut self, index: Option<usize>) -> Flow {
        let task = index.and_then(|index| self.app.choose(index));
        self.perform(task)
    }

    fn act(&mut self, act: Act) -> Flow {
        let task = self.app.act(act);
        self.perform(task)
    }

    fn perform(&mut self, task: Option<FrontEndTask>) -> Flow {
        let map_view = self.app.game().and_then(|game| game.map_view());
        match task {
            None if self.app.menu().is_some() => self.caps.ascii = self.app.draws_ascii(),
            None => {}
            Some(FrontEndTask::Quit) => return Break(()),
            Some(FrontEndTask::ShowLog) => self.mode = Mode::Log,
            Some(FrontEndTask::Rebind(intent)) => self.mode = Mode::Rebind(intent),
            Some(FrontEndTask::Look) => {
                self.mode = map_view.map_or(Mode::Play, |map_view| {
                    Mode::Look(map_view.adventure.crawl().at())
                })
            }
            Some(FrontEndTask::PickDestination) => {
                let places = map_view
                    .map(|map_view| map_view.things_near(TRAVEL_RADIUS))
                    .unwrap_or_default();
                let next = places
                    .iter()
                    .position(|&place| Mode::Look(place) == self.mode)
                    .map_or(0, |place| place + 1);
                let here = map_view.map(|map_view| map_view.adventure.crawl().at());
                self.mode = places
                    .get(next)
                    .or(places.first())
                    .copied()
                    .or(here)
                    .map_or(Mode::Play, Mode::Look);
            }
            Some(FrontEndTask::Rewatch) if self.animation.has_a_round() => self
                .animation
                .rewatch(self.app.settings.animation, self.app.now()),
            Some(FrontEndTask::Rewatch) => self.app.say(
                Tone::Notice.says("That round was not played on this screen. The log tells it."),
            ),
            Some(FrontEndTask::Watch(path)) => match self.app.open_replay(&path) {
                Ok(playback) => {
                    self.replay_viewer = Some(ReplayViewer::new(playback, self.app.now()))
                }
                Err(why) => self.app.say(Tone::Bad.says(clean(&why.to_string()))),
            },
        }
        Continue(())
    }
}
