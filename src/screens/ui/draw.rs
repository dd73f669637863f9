//! Putting the right screens together for the state of play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Mode, Ui};
use crate::content::Problems;
use crate::game::keys::Intent;
use crate::game::menus::{Focus, Form, Menu};
use crate::narration::{Line, Tone, counted};
use crate::rules::adventure::Contest;
use crate::rules::player::Player::One;
use crate::screens::canvas::{Canvas, Cut, wrap};
use crate::screens::contest::{self, Scene};
use crate::screens::key_bar::{self, ARROWS, BACK, Hint, Keys, LEFT_RIGHT, UP_DOWN};
use crate::screens::map::{self, Overlay};
use crate::screens::menu::{Cursor, fits};
use crate::screens::theme::NOTICE;
use crate::screens::{replay_viewer, title};

const SMALLEST: (u16, u16) = (80, 24);

impl Ui {
    pub fn draw(&mut self, frame: &mut Buffer) {
        let whole = frame.area;
        self.is_too_small = whole.width < SMALLEST.0 || whole.height < SMALLEST.1;
        if self.is_too_small {
            let need = format!(
                "Needs {}x{}. This window is too small, at {}x{}.",
                SMALLEST.0, SMALLEST.1, whole.width, whole.height
            );
            frame.put_lines(whole, &wrap(&Tone::Plain.says(need), whole.width));
        } else {
            let (area, bar) = whole.cut_bottom(1);
            let hints = self.draw_screen(frame, area);
            key_bar::draw(frame, bar, &self.app.settings.keys, &hints);
        }
        self.caps.apply(frame);
    }

    fn draw_screen(&mut self, frame: &mut Buffer, area: Rect) -> Vec<Hint> {
        if let Some(replay_viewer) = &self.replay_viewer {
            replay_viewer.draw(frame, area, &mut self.viewport, &mut self.log);
            if replay_viewer.shows_help {
                aside(frame, area, "Help: replays", replay_viewer::help());
            }
            return replay_viewer::HINTS.to_vec();
        }
        let Some(game) = self.app.game() else {
            return self.draw_title(frame, area);
        };
        if self.mode == Mode::Log {
            self.log.draw(frame, area, game.log(), game.log().len());
            return vec![
                (UP_DOWN, "scroll"),
                (Keys::For(Intent::ScrollUp), "page"),
                (Keys::Drawn("Home"), "start"),
                BACK,
            ];
        }
        let (viewer, menu) = (self.app.viewer(), self.app.menu());
        if let Some(beat) = self.animation.beat() {
            contest::draw(
                frame,
                area,
                Scene {
                    game,
                    contest: &beat.contest,
                    viewer,
                    told: beat.told,
                    menu: None,
                },
                &mut self.log,
            );
            frame.put_right(
                area.cut_bottom(1).1.cut_right(2).0,
                &format!(" {} ", self.animation.position()),
                NOTICE,
            );
            return vec![
                (LEFT_RIGHT, "rewind or step"),
                (Keys::For(Intent::Confirm), "skip"),
            ];
        }
        let mut stage = area;
        if let Some(contest) = self.app.contest() {
            let docked = menu
                .filter(|menu| menu.form == Form::Docked)
                .map(|menu| (menu, self.cursors.of(menu)));
            contest::draw(
                frame,
                area,
                Scene {
                    game,
                    contest,
                    viewer,
                    told: game.log().len(),
                    menu: docked,
                },
                &mut self.log,
            );
        } else {
            let target =
                menu.and_then(|menu| menu.choices.get(self.cursors.of(menu).selected)?.focus);
            let cursor = match (self.mode, target) {
                (Mode::Look(pos), _) | (_, Some(Focus::Tile(pos))) => Some(pos),
                _ => None,
            };
            let overlay = Overlay {
                cursor,
                hover: self.hover.filter(|_| menu.is_none()),
                hinted: self.app.hinted(),
                clash: self.flash.map(|(clash, _)| clash),
                odds_cache: Some(self.app.odds_cache()),
                status: if self.app.is_searching() {
                    " solving… "
                } else {
                    ""
                },
            };
            let (map_area, side) = map::draw(
                frame,
                area,
                game,
                &mut self.viewport,
                &mut self.log,
                &overlay,
            );
            // A question leaves the hero and the log in view, and a choice of target leaves the map.
            stage = match menu {
                Some(_) if target.is_some() => area.cut_top(side.height).1,
                Some(menu)
                    if (menu.form == Form::Question || !self.app.can_go_back())
                        && fits(menu, map_area) =>
                {
                    map_area
                }
                _ => area,
            };
        }
        if let Some(problems) = self.app.file_problems() {
            draw_problems(frame, area, problems);
        }
        match (menu, self.mode) {
            (None, Mode::Look(_)) => vec![
                (ARROWS, "look"),
                (Keys::For(Intent::Travel), "next thing"),
                (Keys::For(Intent::Confirm), "travel there"),
                BACK,
            ],
            (None, _) => key_bar::on_the_map(game),
            (Some(_), _) => self.draw_menu(frame, stage),
        }
    }

    fn draw_title(&mut self, frame: &mut Buffer, area: Rect) -> Vec<Hint> {
        match self.app.menu().filter(|menu| menu.form == Form::Title) {
            Some(menu) => title::draw(frame, area, menu, self.cursors.of(menu), self.app.notices()),
            None => {
                // The logo stays above a page that is short enough to leave it whole.
                let is_short = self.app.menu().is_some_and(|menu| {
                    !menu.choices.is_empty() && menu.choices.len() + 2 * menu.text.len() <= 7
                });
                let area = if is_short && self.app.notices().is_empty() {
                    title::backdrop(frame, area)
                } else {
                    area
                };
                return self.draw_menu(frame, area);
            }
        }
        self.menu_hints()
    }

    fn draw_menu(&mut self, frame: &mut Buffer, area: Rect) -> Vec<Hint> {
        if let Some(menu) = self.app.menu().filter(|menu| menu.form != Form::Docked) {
            self.cursors
                .of(menu)
                .draw_popup(frame, area, menu, self.app.notices());
        }
        if let Mode::Rebind(intent) = self.mode {
            aside(
                frame,
                area,
                "Press the new key",
                vec![Tone::Plain.says(intent.binding().help)],
            );
            return vec![BACK];
        }
        self.menu_hints()
    }

    fn menu_hints(&self) -> Vec<Hint> {
        let mut hints = match self.app.menu() {
            Some(menu) if menu.choices.is_empty() => vec![(UP_DOWN, "scroll")],
            _ => vec![(UP_DOWN, "select"), (Keys::For(Intent::Confirm), "choose")],
        };
        if self.app.can_go_back() {
            hints.push(BACK);
            return hints;
        }
        let is_choosing = self
            .app
            .contest()
            .and_then(Contest::chooser)
            .is_some_and(|chooser| self.app.viewer() == Some(chooser));
        match self.app.contest().filter(|_| is_choosing) {
            Some(Contest::Duel(duel)) if duel.has_class(One) => {
                hints.extend([
                    (Keys::For(Intent::Commit), "fight"),
                    (Keys::For(Intent::Undo), "take back"),
                ]);
            }
            Some(Contest::Cards(_)) => hints.extend([
                (Keys::For(Intent::Commit), "end turn"),
                (Keys::For(Intent::Look), "inspect"),
            ]),
            _ => {}
        }
        hints.extend(self.app.game().map(|_| (Keys::For(Intent::Back), "menu")));
        hints
    }
}

/// A note over everything else.
fn aside(frame: &mut Buffer, area: Rect, title: &str, text: Vec<Line>) {
    Cursor::default().draw_popup(
        frame,
        area,
        &Menu {
            title: title.into(),
            text,
            ..Menu::default()
        },
        &[],
    );
}

/// Over the bottom of the screen, so that the old level stays in view and in play.
fn draw_problems(frame: &mut Buffer, area: Rect, problems: &Problems) {
    let shown = problems.shown();
    let columns = area.width - 4;
    let mut lines = Vec::new();
    for problem in &shown {
        lines.extend(wrap(&Tone::Bad.says(problem.brief()), columns));
        lines.extend(
            problem
                .quoted(columns.into())
                .into_iter()
                .flatten()
                .map(|row| Tone::Plain.says(row)),
        );
    }
    let panel = area
        .cut_bottom((lines.len() as u16 + 2).clamp(6, area.height / 2))
        .1;
    let inside = frame.popup(
        panel,
        &format!("Not reloaded: {}", counted(shown.len(), "problem")),
    );
    frame.put_lines(inside, &lines);
}
