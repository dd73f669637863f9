//! Carrying a dialogue on over standard input and output.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::dialogue::Dialogue;
use crate::game::{App, JobResult, Post};

/// In bytes. Anything longer is taken as several lines.
const LONGEST_LINE: u64 = 1 << 20;

/// Odds that take longer than this are told whenever they come.
const WAIT_FOR_ODDS: Duration = Duration::from_millis(400);

/// What the loop wakes for.
enum Input {
    Line(Vec<u8>),
    End,
    Job(JobResult),
}

/// Plays until `quit`, or the end of standard input. `open` is given the way to reach this loop from other threads.
pub fn run(open: impl FnOnce(Post) -> anyhow::Result<App>) -> anyhow::Result<()> {
    let (sender, inbox) = mpsc::channel();
    let jobs = sender.clone();
    let app = open(Arc::new(move |result| _ = jobs.send(Input::Job(result))))?;

    // The reader is kept a line ahead, so that an endless pipe cannot fill the memory.
    let (offer, accept) = mpsc::sync_channel(1);
    thread::spawn(move || read_lines(&sender, &offer));

    let mut dialogue = Dialogue::new(app);
    let ending = converse(&mut dialogue, &inbox, &accept);
    for input in inbox.try_iter() {
        if let Input::Job(result @ JobResult::Saving(_)) = input {
            dialogue.receive(result);
        }
    }
    // The run is saved even if the output has been closed.
    let last_words = dialogue.close();
    ending?;
    Ok(print(&last_words)?)
}

/// `accept` lets the reader go on to the next line.
fn converse(
    dialogue: &mut Dialogue,
    inbox: &Receiver<Input>,
    accept: &Receiver<()>,
) -> io::Result<()> {
    let is_a_script = !io::stdin().is_terminal();
    let mut latest_line = Instant::now();
    let mut put_off = VecDeque::new();
    loop {
        let printed = print(&dialogue.take_answer());
        dialogue.save();
        printed?;

        let patience = patience(dialogue, latest_line, is_a_script);
        let input = match patience {
            Some(patience) => match inbox.recv_timeout(patience) {
                Err(RecvTimeoutError::Timeout) => continue,
                received => received.ok(),
            },
            None => put_off.pop_front().or_else(|| inbox.recv().ok()),
        };
        match input {
            Some(Input::Job(result)) => dialogue.receive(result),
            Some(input) if patience.is_some() => put_off.push_back(input),
            Some(Input::Line(line)) => {
                if dialogue.take_line(&line).is_break() {
                    return Ok(());
                }
                latest_line = Instant::now();
                _ = accept.recv();
            }
            Some(Input::End) | None => return Ok(()),
        }
    }
}

/// How long the next line is put off. A script's is, so that its answers come in the order of its
/// questions. A person's is only on the stairs, since it is for the floor below.
fn patience(dialogue: &Dialogue, latest_line: Instant, is_a_script: bool) -> Option<Duration> {
    let app = dialogue.app();
    if app.waiting_on_the_stairs().is_some() || (is_a_script && app.is_searching()) {
        return Some(Duration::MAX);
    }
    let left = WAIT_FOR_ODDS.checked_sub(latest_line.elapsed());
    left.filter(|_| is_a_script && dialogue.owes_odds())
}

fn read_lines(inbox: &Sender<Input>, offer: &SyncSender<()>) {
    let mut stdin = io::stdin().lock();
    while let Some(line) = read_line(&mut stdin) {
        if offer.send(()).is_err() || inbox.send(Input::Line(line)).is_err() {
            return;
        }
    }
    _ = inbox.send(Input::End);
}

/// `None` at the end of the input, or if it cannot be read.
fn read_line(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    match input.take(LONGEST_LINE).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => None,
        Ok(_) => Some(line),
    }
}

fn print(lines: &[String]) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in lines {
        writeln!(out, "{line}")?;
    }
    out.flush()
}
