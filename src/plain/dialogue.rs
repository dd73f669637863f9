//! A line in, and lines out. It knows no pipe or thread.

use std::ops::ControlFlow::{self, Break, Continue};

use super::reporter::Reporter;
use super::why_not::how_to_edit;
use super::words::{self, Question, Word};
use super::{describe, why_not};
use crate::content::{clean, files};
use crate::game::keys::Intent;
use crate::game::menus::{Form, MenuId};
use crate::game::settings::Change;
use crate::game::{Act, App, FrontEndTask, Game, JobResult, Launch, Request};
use crate::narration;
use crate::rules::crawl::Pos;

const COMMANDS: &str = "On the map, type moves: up, down, left, right, cast, cast-up (and so on), rest, swap, yield, buy-1 (and so on), undo, rewind, redo. \
    Also look, map, bestiary, travel, explore, hint, party, log, menu, help and quit. In a battle, duel or card match: undo, redo, hint and leave. In a menu, type a choice's number or name; 0 goes back. \
    In map, # is a wall, . is floor and ~ is water.";

/// The game as typed lines and their answers.
pub struct Dialogue {
    app: App,
    reporter: Reporter,
    /// What has been said, and not yet taken.
    answer: Vec<String>,
    question: Option<Question>,
    /// The encounters that he has looked at, whose odds are still being worked out.
    owed_odds: Vec<Pos>,
}

/// Enough of the game to tell whether a word did anything.
#[derive(PartialEq)]
struct Standing {
    moves: Option<usize>,
    menu: Option<MenuId>,
}

impl Standing {
    fn of(app: &App) -> Self {
        Self {
            moves: app.game().map(Game::recorded),
            menu: app.menu().map(|menu| menu.id),
        }
    }
}

impl Dialogue {
    /// Its first answer is a greeting, and how things stand.
    pub fn new(app: App) -> Self {
        let mut dialogue = Self {
            app,
            reporter: Reporter::default(),
            answer: Vec::new(),
            question: None,
            owed_odds: Vec::new(),
        };
        dialogue.say("Undercoil. Type help for the commands.");
        dialogue.report();
        dialogue.prompt();
        dialogue
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn owes_odds(&self) -> bool {
        !self.owed_odds.is_empty()
    }

    /// `line` may be any bytes at all. `Break` if it quits the game.
    pub fn take_line(&mut self, line: &[u8]) -> ControlFlow<()> {
        let line = clean(&String::from_utf8_lossy(line));
        if self.app.game().is_none() && files::has_a_code(&line) {
            self.act(Act::OpenCode(line))?;
            self.report();
            self.prompt();
            return Continue(());
        }
        let all_typed = words::split(&line, self.question.as_ref(), &self.app);
        for (place, &typed) in all_typed.iter().enumerate() {
            let word = words::read(typed, self.question.take().as_ref(), &self.app);
            let before = Standing::of(&self.app);
            let flow = self.take_word(word, typed);
            self.report();
            if Standing::of(&self.app) == before {
                self.answer
                    .extend(why_not::cast_and_a_step(&all_typed[place..]));
            }
            flow?;
            // The rest of the line follows a word that made no sense, or was typed before a question or a floor could be read.
            let is_asking = self
                .app
                .menu()
                .is_some_and(|menu| menu.form == Form::Question);
            if matches!(word, Word::Mistake(_))
                || is_asking
                || self.app.waiting_on_the_stairs().is_some()
            {
                break;
            }
        }
        if self.question.is_none() {
            self.prompt();
        }
        Continue(())
    }

    pub fn receive(&mut self, result: JobResult) {
        let moves = self.app.game().map(Game::recorded);
        let is_advice = matches!(result, JobResult::Advice(..));
        self.app.receive(result);
        if self.report() && is_advice {
            self.answer.extend(describe::what_to_type(&self.app));
        }
        self.tell_the_odds_that_have_come();
        if self.app.game().map(Game::recorded) != moves {
            self.prompt();
        }
    }

    /// What has been said since this was last called.
    pub fn take_answer(&mut self) -> Vec<String> {
        printable(std::mem::take(&mut self.answer), self.app.draws_ascii())
    }

    /// Hands any new moves to the saver.
    pub fn save(&mut self) {
        self.app.save();
    }

    /// Waits for the last save, and gives the last answer.
    pub fn close(mut self) -> Vec<String> {
        self.report();
        let ascii = self.app.draws_ascii();
        for line in self.app.close() {
            self.answer.push(line.text);
        }
        printable(self.answer, ascii)
    }

    fn take_word(&mut self, word: Word, typed: &str) -> ControlFlow<()> {
        match word {
            Word::Quit => return Break(()),
            Word::Help => {
                self.say(COMMANDS);
                self.act(Act::Intent(Intent::Help))?;
            }
            Word::Back if self.app.can_go_back() => self.act(Act::Back)?,
            Word::Back => self.say(why_not::NO_WAY_BACK),
            Word::Menu if self.app.game().is_some() => self.act(Act::Intent(Intent::Confirm))?,
            Word::Menu => self.say(why_not::NO_RUN),
            Word::Map => match self.app.game().and_then(Game::map_view) {
                Some(view) => self.answer.extend(describe::map(view)),
                None => self.say(why_not::NO_MAP),
            },
            Word::Choice(index) => self.choose(index)?,
            Word::Move(command) => self.act(Act::Try(command))?,
            Word::Auto => self.act(Act::Request(Request::Auto))?,
            Word::Action(intent) => self.take_action(intent, typed)?,
            Word::Travel(goal) => self.travel(goal),
            Word::Bind(intent, key) => self.act(Act::Change(Change::Bind(intent, key)))?,
            Word::Seed(seed) => self.act(Act::Start(Launch::Descent(Some(seed))))?,
            Word::Cancel => {}
            Word::Mistake(mistake) => self.say(why_not::mistake(mistake, typed, &self.app)),
        }
        Continue(())
    }

    fn act(&mut self, act: Act) -> ControlFlow<()> {
        match self.app.act(act) {
            Some(task) => self.perform(task),
            None => Continue(()),
        }
    }

    fn choose(&mut self, index: usize) -> ControlFlow<()> {
        let is_barred = self
            .app
            .menu()
            .is_some_and(|menu| menu.choices[index].barred.is_some());
        if is_barred {
            self.reporter.forget_notices();
        }
        match self.app.choose(index) {
            Some(task) => self.perform(task),
            None => Continue(()),
        }
    }

    /// The screen passes over a key that does nothing. Here there is nothing else to show it by.
    fn take_action(&mut self, intent: Intent, typed: &str) -> ControlFlow<()> {
        let before = Standing::of(&self.app);
        if let Some(task) = self.app.act(Act::Intent(intent)) {
            return self.perform(task);
        }
        let is_under_way = intent == Intent::Hint && self.app.is_searching();
        if is_under_way || Standing::of(&self.app) != before {
            return Continue(());
        }
        let has_been_refused = self.report();
        if !has_been_refused {
            self.say(why_not::of_no_use(intent, typed, &self.app));
        }
        if let Some(remark) = why_not::caps_lock(typed, &self.app.settings.keys) {
            self.say(remark);
        }
        Continue(())
    }

    fn travel(&mut self, goal: Pos) {
        let before = Standing::of(&self.app);
        self.app.act(Act::Travel(goal));
        let has_news = self.report();
        if !has_news && Standing::of(&self.app) == before {
            self.say(why_not::ALREADY_THERE);
        }
    }

    fn perform(&mut self, task: FrontEndTask) -> ControlFlow<()> {
        // What led to it is told first, such as the file that it is about.
        self.report();
        let game = self.app.game();
        let lines = match task {
            FrontEndTask::Quit => return Break(()),
            FrontEndTask::Look => self.look(),
            FrontEndTask::Edit(path) => Some(vec![how_to_edit(&path)]),
            FrontEndTask::ShowLog => game.map(describe::log),
            FrontEndTask::Rewatch => {
                game.map(|game| game.log().text_since(game.cues().round_began))
            }
            FrontEndTask::PickDestination => self.ask_for_a_destination(),
            FrontEndTask::Rebind(intent) => {
                self.question = Some(Question::NewKey(intent));
                Some(vec!["Type the new key, or its name.".into()])
            }
            FrontEndTask::AskForSeed => {
                self.question = Some(Question::Seed);
                Some(vec!["Type the seed, a whole number.".into()])
            }
            FrontEndTask::Copy(text) => Some(vec![text]),
            FrontEndTask::AskForCode => Some(vec!["Paste the code, all on one line.".into()]),
            FrontEndTask::Watch(path) => Some(match self.app.open_replay(&path) {
                Ok(mut playback) => describe::replay(&mut playback),
                Err(why) => vec![why.to_string()],
            }),
        };
        self.answer.extend(lines.unwrap_or_default());
        Continue(())
    }

    fn look(&mut self) -> Option<Vec<String>> {
        let (view, odds) = (self.app.game()?.map_view()?, self.app.odds_cache());
        let lines = describe::everything(view, odds);
        self.owed_odds = describe::everything_seen(view);
        self.owed_odds
            .retain(|&pos| odds.is_awaited(view.adventure, pos));
        Some(lines)
    }

    fn tell_the_odds_that_have_come(&mut self) {
        let Some(view) = self.app.game().and_then(Game::map_view) else {
            return self.owed_odds.clear();
        };
        let odds = self.app.odds_cache();
        self.owed_odds.retain(|&pos| {
            let line = view
                .adventure
                .encounter_at(pos)
                .map(|_| describe::in_full(view, pos, odds));
            let is_awaited = odds.is_awaited(view.adventure, pos);
            self.answer.extend(line.filter(|_| !is_awaited));
            is_awaited
        });
    }

    fn ask_for_a_destination(&mut self) -> Option<Vec<String>> {
        let view = self.app.game()?.map_view()?;
        let places = describe::destinations(view);
        let lines = describe::travel_question(view, &places);
        self.question = Some(Question::Destination(places));
        Some(lines)
    }

    fn say(&mut self, line: impl Into<String>) {
        self.answer.push(line.into());
    }

    /// Says what has happened, and gives whether there was anything to say.
    fn report(&mut self) -> bool {
        let news = self.reporter.news(&self.app);
        let has_news = !news.is_empty();
        self.answer.extend(news);

        // The log has told how a contest ended, so there is no banner to dismiss.
        let is_back_on_the_map = self
            .app
            .game()
            .is_some_and(|game| game.run().contest().is_none());
        if is_back_on_the_map && self.app.contest().is_some() {
            self.app.act(Act::LeaveContest);
        }
        has_news
    }

    /// Says how things stand, and what can be chosen.
    fn prompt(&mut self) {
        // The floor below is the answer, and is told when it comes.
        if self.app.waiting_on_the_stairs().is_some() {
            return;
        }
        self.answer.extend(describe::situation(&self.app));
        // A page with nothing to choose has now been read.
        let is_read = self.app.menu().is_some_and(|menu| menu.choices.is_empty());
        if is_read && self.app.can_go_back() {
            self.app.act(Act::Back);
        }
    }
}

fn printable(lines: Vec<String>, ascii: bool) -> Vec<String> {
    if !ascii {
        return lines;
    }
    let in_ascii = |line: &String| line.chars().map(narration::ascii).collect();
    lines.iter().map(in_ascii).collect()
}
