//! The same game, a line at a time: for screen readers and pipes.

mod describe;
mod respond;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;

use crate::content::{Problems, clean};
use crate::game::keys::Intent;
use crate::game::{Act, App, JobResult, Opening, Playback, Post};
use crate::narration;
use crate::rules::crawl::Pos;

const LONGEST_LINE: u64 = 1 << 20;
/// Enough to push one player's hand or plan off the screen before the other sits down.
const BLANK_LINES_BETWEEN_PLAYERS: usize = 60;

/// How much of its old log a continued run begins with.
const LINES_RECALLED: usize = 8;

enum Input {
    Line(String),
    End,
    Job(JobResult),
}

/// What the next line is an answer to, if it is not a move or a choice.
enum Asked {
    Destination(Vec<Pos>),
    NewKey(Intent),
}

struct Plain {
    app: App,
    said: Vec<String>,
    /// The run that has been told of, and how much of its log.
    opening: Opening,
    told: usize,
    asked: Option<Asked>,
    last_notices: Vec<narration::Line>,
    has_told_problems: Option<Problems>,
}

/// Plays until `quit`, or the end of standard input. `open` is given the way to reach this loop from other threads.
pub fn run(open: impl FnOnce(Post) -> anyhow::Result<App>) -> anyhow::Result<()> {
    let (sender, inbox) = mpsc::channel();
    let jobs = sender.clone();
    let app = open(Arc::new(move |result| _ = jobs.send(Input::Job(result))))?;

    // The reader is kept a line ahead, so that an endless pipe cannot fill the memory.
    let (offer, accept) = mpsc::sync_channel(1);
    thread::spawn(move || read_lines(&sender, &offer));

    let mut plain = Plain {
        app,
        said: Vec::new(),
        opening: Opening::default(),
        told: 0,
        asked: None,
        last_notices: Vec::new(),
        has_told_problems: None,
    };
    let ending = plain.play(&inbox, &accept);

    for input in inbox.try_iter() {
        if let Input::Job(result @ JobResult::Saving(_)) = input {
            plain.app.receive(result);
        }
    }
    plain.report();
    let ascii = plain.app.draws_ascii();
    let mut last_words = plain.said;
    last_words.extend(plain.app.close().into_iter().map(|line| line.text));
    ending?;
    Ok(print(last_words, ascii)?)
}

fn print(lines: Vec<String>, ascii: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in lines {
        let line = if ascii {
            line.chars().map(narration::ascii).collect()
        } else {
            line
        };
        writeln!(out, "{line}")?;
    }
    out.flush()
}

fn read_lines(inbox: &Sender<Input>, offer: &SyncSender<()>) {
    let mut stdin = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let input = match stdin
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
        {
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
    let log = playback
        .game()
        .log()
        .since(0)
        .into_iter()
        .map(|line| line.text.clone());
    log.chain(playback.desync().map(ToString::to_string))
        .collect()
}

impl Plain {
    fn say(&mut self, line: impl Into<String>) {
        self.said.push(line.into());
    }

    /// `accept` lets the reader go on to the next line.
    fn play(&mut self, inbox: &Receiver<Input>, accept: &Receiver<()>) -> io::Result<()> {
        self.say("Undercoil. Type help for the commands.");
        self.report();
        self.prompt();
        // A hint is waited for, so that through a pipe it comes before the next move's answer.
        let mut put_off = VecDeque::new();
        loop {
            let printed = print(std::mem::take(&mut self.said), self.app.draws_ascii());
            self.app.save();
            printed?;
            let next = if self.app.is_searching() {
                None
            } else {
                put_off.pop_front()
            };
            match next.or_else(|| inbox.recv().ok()) {
                Some(Input::Job(result)) => self.receive(result),
                Some(input) if self.app.is_searching() => put_off.push_back(input),
                Some(Input::Line(line)) if self.take(&line).is_continue() => _ = accept.recv(),
                _ => return Ok(()),
            }
        }
    }

    fn receive(&mut self, result: JobResult) {
        let recorded = |app: &App| app.game().map(|game| game.recorded());
        let before = recorded(&self.app);
        self.app.receive(result);
        self.report();
        if recorded(&self.app) != before {
            self.prompt();
        }
    }

    /// Says what has happened since this was last called.
    fn report(&mut self) {
        if self.app.notices() != self.last_notices {
            self.last_notices = self.app.notices().to_vec();
            self.said
                .extend(self.last_notices.iter().map(|notice| notice.text.clone()));
        }
        let Some(game) = self.app.game() else { return };
        if self.opening != self.app.opening() {
            self.opening = self.app.opening();
            self.told = self.opening.old_lines.saturating_sub(LINES_RECALLED);
        }
        let new_lines = game.log().since(self.told);
        self.said
            .extend(new_lines.into_iter().map(|line| line.text.clone()));
        self.told = game.log().len();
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
        if let Some((game, contest)) = game
            .zip(self.app.contest())
            .filter(|_| !self.app.can_go_back())
        {
            match self.app.viewer() {
                None if contest.ending().is_none() => self
                    .said
                    .extend(vec![String::new(); BLANK_LINES_BETWEEN_PLAYERS]),
                viewer => self.said.extend(describe::contest(game, contest, viewer)),
            }
        }
        match (menu, game.and_then(|game| game.map_view())) {
            (Some(menu), _) => self
                .said
                .extend(describe::menu(menu, self.app.can_go_back())),
            (None, Some(map_view)) => self.said.extend(describe::surroundings(map_view)),
            (None, None) => {}
        }
        // A page with nothing to choose has now been read.
        if self.app.menu().is_some_and(|menu| menu.choices.is_empty()) && self.app.can_go_back() {
            self.app.act(Act::Back);
        }
    }
}
