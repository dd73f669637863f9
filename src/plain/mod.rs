//! The same game, a line at a time: for screen readers and pipes.

mod describe;
mod respond;

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;

use crate::content::{Problems, clean};
use crate::game::keys::Intent;
use crate::game::{Act, App, Inbox, JobResult, Playback, word_save_status};
use crate::narration;
use crate::rules::crawl::Pos;

const LONGEST_LINE: u64 = 1 << 20;
/// Enough to push one player's hand or plan off the screen before the other sits down.
const BLANK_LINES_BETWEEN_PLAYERS: usize = 60;

pub enum Input {
    Line(String),
    End,
    JobResult(JobResult),
}

impl From<JobResult> for Input {
    fn from(wake: JobResult) -> Self {
        Self::JobResult(wake)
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
    has_told_problems: Option<Problems>,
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
        let input = if plain.app.is_searching() {
            None
        } else {
            waiting.pop_front()
        };
        match input.or_else(|| receiver.recv().ok()) {
            Some(Input::JobResult(wake)) => {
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
        if let Input::JobResult(JobResult::Saver(status)) = input {
            plain.say(word_save_status(&status).text);
        }
    }
    ending.and_then(|()| plain.flush())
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

    fn flush(&mut self) -> io::Result<()> {
        let (mut out, ascii) = (
            io::BufWriter::new(io::stdout().lock()),
            self.app.draws_ascii(),
        );
        for line in self.said.drain(..) {
            writeln!(
                out,
                "{}",
                if ascii {
                    line.chars().map(narration::ascii).collect()
                } else {
                    line
                }
            )?;
        }
        self.app.save();
        out.flush()
    }

    /// Says what has happened since this was last called.
    fn report(&mut self) {
        if self.app.notices() != self.last_notices {
            self.last_notices = self.app.notices().to_vec();
            self.said
                .extend(self.last_notices.iter().map(|notice| notice.text.clone()));
        }
        let Some(game) = self.app.game() else { return };
        let since = if self.told.1 == self.app.runs_begun() {
            self.told.0
        } else {
            0
        };
        self.said.extend(
            game.log()
                .since(since)
                .into_iter()
                .map(|line| line.text.clone()),
        );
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
