//! What each typed line does.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Asked, Plain, describe, tell_replay};
use crate::content::moves::{self, Word};
use crate::content::{fold, nearest};
use crate::game::keys::{BINDINGS, Intent, Key};
use crate::game::menus::Form;
use crate::game::settings::Change;
use crate::game::{Act, FrontEndTask, Request};

const COMMANDS: &str = "On the map, type moves: up, down, left, right, cast, cast-up (and so on), rest, swap, yield, undo, redo. \
    Also look, map, travel, explore, hint, party, log, menu, help and quit. In a menu, type a choice's number or name; 0 goes back.";

impl Plain {
    pub fn take(&mut self, line: &str) -> ControlFlow<()> {
        let line = line.trim();
        let is_one_choice = self.asked.is_some() || self.find_choice(line).is_some();
        let words: Vec<&str> = if is_one_choice {
            vec![line]
        } else {
            line.split([' ', ','])
                .filter(|word| !word.is_empty())
                .collect()
        };
        for word in words {
            let flow = self.take_word(word);
            self.report();
            // The rest of the line was typed before a question could be read, or after a word that made no sense.
            if !flow?
                || self
                    .app
                    .menu()
                    .is_some_and(|menu| menu.form == Form::Question)
            {
                break;
            }
        }
        if self.asked.is_none() {
            self.prompt();
        }
        Continue(())
    }

    fn find_choice(&self, typed: &str) -> Option<usize> {
        let (choices, typed) = (&self.app.menu()?.choices, fold(typed));
        if let Ok(number) = typed.parse::<usize>() {
            return number.checked_sub(1).filter(|&index| index < choices.len());
        }
        let find = |matches: &dyn Fn(&str) -> bool| {
            choices
                .iter()
                .position(|choice| !typed.is_empty() && matches(&fold(&choice.label)))
        };
        find(&|label| label == typed)
            .or_else(|| find(&|label| label.starts_with(&typed)))
            .or_else(|| find(&|label| typed.len() >= 5 && label.contains(&typed)))
    }

    /// Goes on with whether the word was understood.
    fn take_word(&mut self, word: &str) -> ControlFlow<(), bool> {
        let task = match (
            self.asked.take(),
            self.find_choice(word),
            word.to_lowercase().as_str(),
        ) {
            (Some(Asked::NewKey(intent)), ..) => Key::parse(word)
                .filter(|key| !key.is_fixed())
                .and_then(|key| self.app.act(Act::Change(Change::Bind(intent, key)))),
            (_, _, "quit" | "exit" | "q") => return Break(()),
            (Some(Asked::Destination(places)), _, number) => number
                .parse::<usize>()
                .ok()
                .and_then(|number| places.get(number.checked_sub(1)?))
                .and_then(|&goal| self.app.act(Act::Travel(goal))),
            (_, _, "help" | "?") => {
                self.say(COMMANDS);
                self.app.act(Act::Intent(Intent::Help))
            }
            (_, Some(index), _) => self.app.choose(index),
            (_, _, "0" | "back") => self.app.act(Act::Back),
            (_, _, "menu") => self.app.act(Act::Intent(Intent::Confirm)),
            (_, _, "map") => {
                self.said.extend(
                    self.app
                        .game()
                        .and_then(|game| game.map_view())
                        .map(describe::map)
                        .unwrap_or_default(),
                );
                None
            }
            (_, _, name) => match self.act_named(word, name) {
                Some(act) => self.app.act(act),
                None => {
                    let names = BINDINGS
                        .iter()
                        .map(|binding| binding.name)
                        .chain(["yield", "auto", "map", "menu"]);
                    let guess = nearest(word, names)
                        .filter(|_| self.app.menu().is_none())
                        .map(|name| format!(" Did you mean {name}?"));
                    self.say(format!(
                        "{:.60} is not a choice here.{} Type help for the commands.",
                        word,
                        guess.unwrap_or_default()
                    ));
                    return Continue(false);
                }
            },
        };
        self.perform(task)?;
        Continue(true)
    }

    /// A move, the name of an action, or its key.
    fn act_named(&self, word: &str, name: &str) -> Option<Act> {
        self.app.game()?;
        match moves::parse(name).ok().as_deref() {
            Some(&[Word::Crawl(command)]) => Some(Act::Try(command)),
            Some(&[Word::Auto]) => Some(Act::Request(Request::Auto)),
            _ => {
                let named = BINDINGS
                    .iter()
                    .find(|binding| binding.name == name)
                    .map(|binding| binding.intent);
                named
                    .or_else(|| self.app.settings.keys.intent(Key::Char(word.parse().ok()?)))
                    .map(Act::Intent)
            }
        }
    }

    fn perform(&mut self, task: Option<FrontEndTask>) -> ControlFlow<()> {
        let (game, map_view) = (
            self.app.game(),
            self.app.game().and_then(|game| game.map_view()),
        );
        let log_since = |bookmark: usize| {
            let lines = game
                .map(|game| game.log().since(bookmark))
                .unwrap_or_default();
            lines.into_iter().map(|line| line.text.clone())
        };
        match task {
            None => {}
            Some(FrontEndTask::Quit) => return Break(()),
            Some(FrontEndTask::Look) => self
                .said
                .extend(map_view.map(describe::everything).unwrap_or_default()),
            Some(FrontEndTask::ShowLog) => self.said.extend(log_since(0)),
            Some(FrontEndTask::Rewatch) => {
                let round_began = game.map_or(0, |game| game.cues().round_began);
                self.said.extend(log_since(round_began));
            }
            Some(FrontEndTask::PickDestination) => {
                let (places, lines) = map_view.map(describe::destinations).unwrap_or_default();
                self.said.extend(lines);
                self.asked = Some(Asked::Destination(places));
            }
            Some(FrontEndTask::Rebind(intent)) => {
                self.say("Type the new key, or its name.");
                self.asked = Some(Asked::NewKey(intent));
            }
            Some(FrontEndTask::Watch(path)) => {
                self.said.extend(self.app.open_replay(&path).map_or_else(
                    |why| vec![why.to_string()],
                    |mut playback| tell_replay(&mut playback),
                ));
            }
        }
        Continue(())
    }
}
