//! The same game, a line at a time: for screen readers and pipes.

mod describe;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use crate::content::moves::{self, Word};
use crate::content::{clean, fold, nearest};
use crate::narration;
use crate::play::menus::Form;
use crate::play::{Act, App, FrontEndTask, Inbox, Playback, Request, Wake, word_news};
use crate::rules::crawl::Pos;
use crate::store::keys::{BINDINGS, Intent, Key};
use crate::store::settings::Change;

const LONGEST_LINE: u64 = 1 << 20;
/// Enough to push one player's hand or plan off the screen before the other sits down.
const BLANK_LINES_BETWEEN_PLAYERS: usize = 60;

const COMMANDS: &str = "On the map, type moves: up, down, left, right, cast, cast-up (and so on), rest, swap, yield, undo, redo. \
    Also look, map, travel, explore, hint, party, log, menu, help and quit. In a menu, type a choice's number or name; 0 goes back.";

pub enum Input {
    Line(String),
    End,
    Wake(Wake),
}

impl From<Wake> for Input {
    fn from(wake: Wake) -> Self {
        Self::Wake(wake)
    }
}

/// What the next line is an answer to, if it is not a move or a choice.
enum Asked {
    Destination(Vec<Pos>),
    NewKey(Intent),
}

struct Plain {
    app: App,
    said: Vec<String>,
    /// How much of the log has been said, and of which run.
    told: (usize, u64),
    asked: Option<Asked>,
    last_notices: Vec<narration::Line>,
    has_told_problems: Option<crate::content::Problems>,
}

/// Plays until `quit`, or the end of standard input.
pub fn run(app: App, Inbox { sender, receiver }: Inbox<Input>) -> io::Result<()> {
    // The reader is kept a line ahead, so that an endless pipe cannot fill the memory.
    let (offer, accept) = mpsc::sync_channel(1);
    thread::spawn(move || read_lines(&sender, &offer));
    let mut plain = Plain {
        app,
        said: Vec::new(),
        told: (0, 0),
        asked: None,
        last_notices: Vec::new(),
        has_told_problems: None,
    };
    plain.say("Undercoil. Type help for the commands.");
    plain.report();
    plain.prompt();
    let mut waiting = VecDeque::new();
    let ending = loop {
        if let Err(error) = plain.flush() {
            break Err(error);
        }
        // A hint is waited for, so that through a pipe it comes before the next move's answer.
        let input = if plain.app.is_searching() { None } else { waiting.pop_front() };
        match input.or_else(|| receiver.recv().ok()) {
            Some(Input::Wake(wake)) => {
                let moves = plain.app.game().map(|game| game.recorded());
                plain.app.wake(wake);
                plain.report();
                if moves != plain.app.game().map(|game| game.recorded()) {
                    plain.prompt();
                }
            }
            Some(input) if plain.app.is_searching() => waiting.push_back(input),
            Some(Input::Line(line)) if plain.take(&line).is_continue() => _ = accept.recv(),
            _ => break Ok(()),
        }
    };
    // Leaving the run waits for the saver, which may yet have bad news.
    plain.app.show_title();
    for input in receiver.try_iter() {
        if let Input::Wake(Wake::Saver(news)) = input {
            plain.say(word_news(&news).text);
        }
    }
    ending.and_then(|()| plain.flush())
}

fn read_lines(inbox: &Sender<Input>, offer: &SyncSender<()>) {
    let mut stdin = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let input = match stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            Ok(1..) => Input::Line(clean(&String::from_utf8_lossy(&line))),
            _ => return drop(inbox.send(Input::End)),
        };
        if offer.send(()).is_err() || inbox.send(input).is_err() {
            return;
        }
    }
}

/// A whole replay as its log.
pub fn tell_replay(playback: &mut Playback) -> Vec<String> {
    playback.seek(usize::MAX);
    let log = playback.game().log().since(0).into_iter().map(|line| line.text.clone());
    log.chain(playback.parting().map(ToString::to_string)).collect()
}

impl Plain {
    fn say(&mut self, line: impl Into<String>) {
        self.said.push(line.into());
    }

    fn flush(&mut self) -> io::Result<()> {
        let (mut out, ascii) = (io::BufWriter::new(io::stdout().lock()), self.app.draws_ascii());
        for line in self.said.drain(..) {
            writeln!(out, "{}", if ascii { line.chars().map(narration::ascii).collect() } else { line })?;
        }
        self.app.save();
        out.flush()
    }

    /// Says what has happened since this was last called.
    fn report(&mut self) {
        if self.app.notices() != self.last_notices {
            self.last_notices = self.app.notices().to_vec();
            self.said.extend(self.last_notices.iter().map(|notice| notice.text.clone()));
        }
        let Some(game) = self.app.game() else { return };
        let since = if self.told.1 == self.app.runs_begun() { self.told.0 } else { 0 };
        self.said.extend(game.log().since(since).into_iter().map(|line| line.text.clone()));
        self.told = (game.log().len(), self.app.runs_begun());
        if self.app.file_problems() != self.has_told_problems.as_ref() {
            self.has_told_problems = self.app.file_problems().cloned();
            self.said.extend(
                self.has_told_problems
                    .iter()
                    .flat_map(|problems| problems.shown())
                    .map(|problem| problem.brief()),
            );
        }
        // The log has told how it ended, so there is no banner to dismiss.
        if game.run().contest().is_none() && self.app.contest().is_some() {
            self.app.act(Act::LeaveContest);
        }
    }

    /// Says how things stand, and what can be chosen.
    fn prompt(&mut self) {
        let (menu, game) = (self.app.menu(), self.app.game());
        if let Some((game, contest)) = game.zip(self.app.contest()).filter(|_| !self.app.can_go_back()) {
            match self.app.viewer() {
                None if contest.ending().is_none() => {
                    self.said.extend(vec![String::new(); BLANK_LINES_BETWEEN_PLAYERS])
                }
                viewer => self.said.extend(describe::contest(game, contest, viewer)),
            }
        }
        match (menu, game.and_then(|game| game.survey())) {
            (Some(menu), _) => self.said.extend(describe::menu(menu, self.app.can_go_back())),
            (None, Some(survey)) => self.said.extend(describe::surroundings(survey)),
            (None, None) => {}
        }
        // A page with nothing to choose has now been read.
        if self.app.menu().is_some_and(|menu| menu.choices.is_empty()) && self.app.can_go_back() {
            self.app.act(Act::Back);
        }
    }

    fn take(&mut self, line: &str) -> ControlFlow<()> {
        let line = line.trim();
        let is_one_choice = self.asked.is_some() || self.find_choice(line).is_some();
        let words: Vec<&str> = if is_one_choice {
            vec![line]
        } else {
            line.split([' ', ',']).filter(|word| !word.is_empty()).collect()
        };
        for word in words {
            let flow = self.take_word(word);
            self.report();
            // The rest of the line was typed before a question could be read, or after a word that made no sense.
            if !flow? || self.app.menu().is_some_and(|menu| menu.form == Form::Question) {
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
            choices.iter().position(|choice| !typed.is_empty() && matches(&fold(&choice.label)))
        };
        find(&|label| label == typed)
            .or_else(|| find(&|label| label.starts_with(&typed)))
            .or_else(|| find(&|label| typed.len() >= 5 && label.contains(&typed)))
    }

    /// Goes on with whether the word was understood.
    fn take_word(&mut self, word: &str) -> ControlFlow<(), bool> {
        let task = match (self.asked.take(), self.find_choice(word), word.to_lowercase().as_str()) {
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
                    self.app.game().and_then(|game| game.survey()).map(describe::map).unwrap_or_default(),
                );
                None
            }
            (_, _, name) => match self.act_named(word, name) {
                Some(act) => self.app.act(act),
                None => {
                    let names =
                        BINDINGS.iter().map(|binding| binding.name).chain(["yield", "auto", "map", "menu"]);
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
                let named =
                    BINDINGS.iter().find(|binding| binding.name == name).map(|binding| binding.intent);
                named
                    .or_else(|| self.app.settings.keys.intent(Key::Char(word.parse().ok()?)))
                    .map(Act::Intent)
            }
        }
    }

    fn perform(&mut self, task: Option<FrontEndTask>) -> ControlFlow<()> {
        let (game, survey) = (self.app.game(), self.app.game().and_then(|game| game.survey()));
        let log = |lines: usize| {
            game.into_iter()
                .flat_map(move |game| game.log().since(game.log().len().saturating_sub(lines)))
                .map(|line| line.text.clone())
        };
        match task {
            None => {}
            Some(FrontEndTask::Quit) => return Break(()),
            Some(FrontEndTask::Look) => {
                self.said.extend(survey.map(describe::everything).unwrap_or_default())
            }
            Some(FrontEndTask::ShowLog) => self.said.extend(log(usize::MAX)),
            Some(FrontEndTask::Rewatch) => {
                let lines: Vec<String> = log(200).collect();
                let start = lines.iter().rposition(|line| line.starts_with("Round ")).unwrap_or(0);
                self.said.extend_from_slice(&lines[start..]);
            }
            Some(FrontEndTask::PickDestination) => {
                let (places, lines) = survey.map(describe::destinations).unwrap_or_default();
                self.said.extend(lines);
                self.asked = Some(Asked::Destination(places));
            }
            Some(FrontEndTask::Rebind(intent)) => {
                self.say("Type the new key, or its name.");
                self.asked = Some(Asked::NewKey(intent));
            }
            Some(FrontEndTask::Watch(path)) => {
                self.said.extend(
                    Playback::open(&path)
                        .map_or_else(|why| vec![why.to_string()], |mut playback| tell_replay(&mut playback)),
                );
            }
        }
        Continue(())
    }
}
