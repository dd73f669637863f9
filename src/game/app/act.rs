//! Doing what the player chose.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use crate::content::{Pack, Problems, builtin, files};
use crate::game::home::{create_new, no_home};
use crate::game::keys::Intent;
use crate::game::menus::{Page, Topic, casts};
use crate::game::settings::{Change, Settings};
use crate::game::{Game, Launch, Request};
use crate::narration::Tone;
use crate::rules::adventure::{Command, Contest, Move};
use crate::rules::cards;
use crate::rules::crawl::{self, Direction, Pos, Price};
use crate::rules::duel::{self, Phase};
use crate::rules::player::Player;

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Open(Page),
    /// Shows a changed version of the open page.
    Revise(Page),
    Back,
    /// Closes every menu.
    Close,
    /// As if its key were pressed.
    Intent(Intent),
    /// A move on the map, with a question first if it is lethal.
    Try(crawl::Command),
    Request(Request),
    /// A request that leaves the menu open.
    Adjust(Request),
    Travel(Pos),
    Start(Launch),
    Resume(PathBuf),
    TakeFiles(Arc<Pack>),
    LeaveContest,
    Seat(Player),
    Change(Change),
    NewDungeon,
    KeepFloor,
    Title,
    Ask(FrontEndTask),
}

/// What only a front end can do.
#[derive(Clone, Debug, PartialEq)]
pub enum FrontEndTask {
    Look,
    PickDestination,
    ShowLog,
    /// Show the last round of a duel again.
    Rewatch,
    Watch(PathBuf),
    Rebind(Intent),
    Quit,
}

impl App {
    pub fn act(&mut self, act: Act) -> Option<FrontEndTask> {
        let task = self.perform(act);
        self.refresh();
        task
    }

    /// Takes the open menu's choice at `index`, or says why it cannot be taken.
    pub fn choose(&mut self, index: usize) -> Option<FrontEndTask> {
        let choice = self.menu()?.choices.get(index)?.clone();
        match choice.barred {
            Some(why) => {
                self.say(Tone::Notice.says(why));
                None
            }
            None => self.act(choice.act),
        }
    }

    fn perform(&mut self, act: Act) -> Option<FrontEndTask> {
        match act {
            Act::Open(page) => self.pages.push(page),
            Act::Revise(page) => {
                self.pages.pop();
                self.pages.push(page);
            }
            Act::Back => _ = self.pages.pop(),
            Act::Close => self.pages.clear(),
            Act::Intent(intent) => return self.act_for(intent).and_then(|act| self.perform(act)),
            Act::Try(command) => {
                let is_lethal = |game: &Game| {
                    game.adventure().is_some_and(|adventure| {
                        matches!(adventure.crawl().price(command), Some(Price::Life(_)))
                    })
                };
                let asks = self
                    .game()
                    .is_some_and(|game| game.check(&command.into()).is_ok() && is_lethal(game));
                self.pages.clear();
                return self.perform(if asks {
                    Act::Open(Page::Lethal(command))
                } else {
                    Act::Request(command.into())
                });
            }
            Act::Request(request) => {
                self.pages.clear();
                self.play(|game| _ = game.request(request));
            }
            Act::Adjust(request) => self.play(|game| _ = game.request(request)),
            Act::Travel(goal) => self.play(|game| game.travel(goal)),
            Act::Start(launch) => {
                if let Err(problems) = self.start(&launch) {
                    self.pages.push(Page::Problems(problems));
                }
            }
            Act::Resume(folder) => {
                if let Err(why) = self.resume(Some(folder)) {
                    self.say(Tone::Bad.says(why.to_string()));
                }
            }
            Act::TakeFiles(pack) => {
                self.pages.clear();
                self.session
                    .as_mut()?
                    .revise(Ok((pack, Problems::default())));
            }
            Act::LeaveContest => self.session.as_mut()?.finished = None,
            Act::Seat(player) => self.session.as_mut()?.seated = Some(player),
            Act::Change(change) => {
                self.settings.apply(change);
                self.options.ascii &= !matches!(change, Change::Ascii(_));
                if let Err(error) = Settings::save(&self.home, change) {
                    self.say(Tone::Bad.says(format!(
                        "The change holds until you quit, but is not saved: {error}."
                    )));
                }
            }
            Act::NewDungeon => self.write_level("my-dungeon", builtin::STARTER_LEVEL),
            Act::KeepFloor => {
                let game = self.game()?;
                let floor = game.pack().levels[game.adventure()?.depth()].level.clone();
                self.pages.clear();
                self.write_level(floor.stem(), &floor.text);
            }
            Act::Title => self.show_title(),
            Act::Ask(task) => {
                if !matches!(task, FrontEndTask::Rebind(_) | FrontEndTask::Watch(_)) {
                    self.pages.clear();
                }
                return Some(task);
            }
        }
        None
    }

    fn play(&mut self, change: impl FnOnce(&mut Game)) {
        if let Some(session) = &mut self.session {
            session.play(&self.home, change);
        }
    }

    /// What a key does in the present state of play. Moving about a menu is the front end's own business.
    fn act_for(&mut self, intent: Intent) -> Option<Act> {
        let step = |towards| Some(Act::Try(crawl::Command::Step(towards)));
        match intent {
            Intent::Quit => return Some(Act::Ask(FrontEndTask::Quit)),
            Intent::Help if matches!(self.pages.last(), Some(Page::Help(_))) => {
                return Some(Act::Back);
            }
            Intent::Help => return Some(Act::Open(Page::Help(self.topic()))),
            Intent::Back if self.can_go_back() => return Some(Act::Back),
            _ => {}
        }
        let (game, contest) = (self.game()?, self.contest());
        match (intent, contest) {
            (Intent::Confirm | Intent::Back, _) => Some(Act::Open(Page::Pause)),
            (Intent::Log, _) => Some(Act::Ask(FrontEndTask::ShowLog)),
            (Intent::Party, _) => game.adventure().map(|_| Act::Open(Page::Party)),
            (Intent::Undo, Some(Contest::Duel(fight)))
                if self.viewer().is_some_and(|me| {
                    fight.phase() == Phase::Planning(me) && !fight.plan(me).is_empty()
                }) =>
            {
                let (_, kept) = fight.plan(self.viewer()?).split_last()?;
                Some(Act::Request(Request::Play(Command::Contest(Move::Duel(
                    duel::Command::Plan(kept.to_vec()),
                )))))
            }
            (Intent::Undo, _) => Some(Act::Request(Request::Undo)),
            (Intent::Redo, _) => Some(Act::Request(Request::Redo)),
            (Intent::Commit, Some(contest)) if self.viewer().is_some() && !self.can_go_back() => {
                let play = match contest {
                    Contest::Duel(_) => Move::Duel(duel::Command::Commit),
                    Contest::Cards(_) => Move::Cards(cards::Command::EndTurn),
                    Contest::Battle(_) => return None,
                };
                contest
                    .check(&play)
                    .ok()
                    .map(|()| Act::Request(Request::Play(Command::Contest(play))))
            }
            (Intent::Look, Some(Contest::Cards(_))) => {
                self.viewer().map(|_| Act::Open(Page::Inspector))
            }
            (Intent::Hint, _) => {
                self.pages.clear();
                self.session.as_mut()?.ask_for_hint();
                None
            }
            (_, Some(_)) => None,
            (Intent::Up, _) => step(Direction::Up),
            (Intent::Down, _) => step(Direction::Down),
            (Intent::Left, _) => step(Direction::Left),
            (Intent::Right, _) => step(Direction::Right),
            (Intent::Cast, _) => Some(match casts(game)[..] {
                [] => Act::Try(crawl::Command::Cast(None)),
                [only] => Act::Try(only),
                _ => Act::Open(Page::CastAt),
            }),
            (Intent::Rest, _) => Some(Act::Try(crawl::Command::Rest)),
            (Intent::Swap, _) => Some(Act::Try(crawl::Command::Swap)),
            (Intent::Look, _) => Some(Act::Ask(FrontEndTask::Look)),
            (Intent::Travel, _) => Some(Act::Ask(FrontEndTask::PickDestination)),
            (Intent::Explore, _) => {
                self.pages.clear();
                self.play(Game::explore);
                None
            }
            (
                Intent::Commit
                | Intent::ScrollUp
                | Intent::ScrollDown
                | Intent::Help
                | Intent::Quit,
                _,
            ) => None,
        }
    }

    fn topic(&self) -> Topic {
        match self.contest() {
            Some(Contest::Battle(_)) => Topic::Battle,
            Some(Contest::Duel(_)) => Topic::Duel,
            Some(Contest::Cards(_)) => Topic::Cards,
            None => Topic::Map,
        }
    }

    /// Writes a level among the player's own, under a name that is free.
    fn write_level(&mut self, stem: &str, text: &str) {
        let free_path = |folder: &Path| {
            let named = |copy| {
                folder.join(if copy == 1 {
                    format!("{stem}.txt")
                } else {
                    format!("{stem}-{copy}.txt")
                })
            };
            (1..).map(named).find(|path| !path.exists())
        };
        let path = self
            .home
            .levels()
            .as_deref()
            .and_then(free_path)
            .ok_or_else(no_home);
        self.say(
            match path.and_then(|path| create_new(&path, text).map(|()| path)) {
                Ok(path) => Tone::Good.says(format!(
                    "Saved as {}. Edit it as you play.",
                    files::shown(&path)
                )),
                Err(error) => Tone::Bad.says(format!("The level cannot be saved: {error}.")),
            },
        );
    }
}
