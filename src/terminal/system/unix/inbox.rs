//! One sleep that ends for a key, a signal or a job's result.

use std::collections::VecDeque;
use std::ffi::c_int;
use std::io::{self, ErrorKind, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};
use nix::errno::Errno;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::job_control;
use crate::game::Post;
use crate::terminal::decoder::Decoder;
use crate::terminal::event::{Event, HUNG_UP};

const SIGNALS: [c_int; 6] = [SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGCONT, SIGWINCH];
/// A shell gives this and the signal's number as the exit code for death by a signal.
const KILLED: u8 = 128;
/// At most this much input is handled between two frames.
const LONGEST_READ: usize = 4_096;
/// `kill %1` sends a stopped job two signals, to end and to continue. Both are in by this time.
const TIME_FOR_SIGNALS: Duration = Duration::from_millis(150);

/// Where everything that can wake the event loop arrives.
pub struct Inbox {
    /// It holds the end of the bell that is heard. Signals ring it, and so do other threads.
    signals: SignalDelivery<UnixStream, SignalOnly>,
    courier: Courier,
    delivered: Receiver<Event>,
    decoder: Decoder,
    events: VecDeque<Event>,
}

/// How another thread leaves an event and rings the bell.
#[derive(Clone)]
struct Courier {
    sender: Sender<Event>,
    bell: Arc<UnixStream>,
}

/// What has something to be read.
struct Ready {
    bell: bool,
    terminal: bool,
}

impl Courier {
    fn deliver(&self, event: Event) {
        _ = self.sender.send(event);
        // A bell too full to take this byte is ringing already.
        _ = self.bell.as_ref().write(&[0]);
    }
}

impl Inbox {
    /// To be made before any thread is started.
    pub fn new() -> io::Result<Self> {
        job_control::block_stop_signals()?;
        let (heard, bell) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        let none_yet: [c_int; 0] = [];
        let signals = SignalDelivery::with_pipe(heard, bell.try_clone()?, SignalOnly, none_yet)?;
        let (sender, delivered) = mpsc::channel();
        let bell = Arc::new(bell);
        Ok(Self {
            signals,
            courier: Courier { sender, bell },
            delivered,
            decoder: Decoder::default(),
            events: VecDeque::new(),
        })
    }

    pub fn post(&self) -> Post {
        let courier = self.courier.clone();
        Arc::new(move |result| courier.deliver(Event::Job(result)))
    }

    /// Starts to hear signals. Until then, Ctrl-C ends a game that is slow to open.
    pub fn listen(&mut self) -> io::Result<()> {
        for signal in SIGNALS {
            self.signals.handle().add_signal(signal)?;
        }
        let courier = self.courier.clone();
        job_control::on_request_to_stop(move || courier.deliver(Event::AskedToStop))
    }

    /// Sleeps until there is an event to take, or until `deadline`.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        while self.events.is_empty() {
            let soonest = [deadline, self.decoder.deadline()].into_iter().flatten();
            let ready = match self.sleep(soonest.min()) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                other => other?,
            };
            if ready.bell {
                self.answer_bell();
            }
            if ready.terminal {
                self.read_terminal();
            } else {
                // Only now is it sure that the rest of a sequence is late, and not merely unread.
                let gestures = self.decoder.silence(Instant::now());
                self.events.extend(gestures.into_iter().map(Event::Gesture));
            }
            if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                break;
            }
        }
        Ok(())
    }

    pub fn take(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Stays stopped while the terminal is another job's. Breaks with an exit code if the end comes first.
    pub fn wait_for_foreground(&mut self) -> ControlFlow<u8> {
        let mut has_tried_to_stop = false;
        while job_control::is_in_background() {
            thread::sleep(TIME_FOR_SIGNALS);
            let was_continued = self.take_continuations();
            for event in &self.events {
                if let Event::End(code) = event {
                    return Break(*code);
                }
            }
            if has_tried_to_stop && !was_continued {
                // The system would not stop it, so no shell is left to give it the terminal.
                return Break(HUNG_UP);
            }
            if job_control::is_in_background() {
                job_control::stop_for_the_terminal();
                has_tried_to_stop = true;
            }
        }
        self.take_continuations();
        Continue(())
    }

    /// Whether the program has been continued since this was last asked.
    fn take_continuations(&mut self) -> bool {
        self.answer_bell();
        let before = self.events.len();
        self.events
            .retain(|event| !matches!(event, Event::Continued));
        self.events.len() < before
    }

    fn sleep(&self, deadline: Option<Instant>) -> io::Result<Ready> {
        let sources = [self.signals.get_read().as_raw_fd(), io::stdin().as_raw_fd()];
        let mut watched = sources.map(|fd| pollfd {
            fd,
            events: POLLIN,
            revents: 0,
        });
        // This `poll` is `select` on macOS, which cannot poll a terminal.
        match filedescriptor::poll(&mut watched, deadline.map(whole_milliseconds_until)) {
            Ok(_) => {
                // A hang-up or an error counts too: the read will say which.
                let [bell, terminal] = watched.map(|source| source.revents != 0);
                Ok(Ready { bell, terminal })
            }
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
                Err(error)
            }
            Err(other) => Err(io::Error::other(other)),
        }
    }

    fn answer_bell(&mut self) {
        // This silences the bell first, so whatever comes later rings it again.
        for signal in self.signals.pending() {
            self.events.push_back(match signal {
                SIGWINCH => Event::Resized,
                SIGCONT => Event::Continued,
                _ => Event::End(KILLED + signal as u8),
            });
        }
        self.events.extend(self.delivered.try_iter());
    }

    fn read_terminal(&mut self) {
        let mut bytes = [0; LONGEST_READ];
        // Not through `Stdin`'s buffer, where `poll` would not see what is left.
        match nix::unistd::read(io::stdin(), &mut bytes) {
            Ok(length @ 1..) => {
                let gestures = self.decoder.read(&bytes[..length], Instant::now());
                self.events.extend(gestures.into_iter().map(Event::Gesture));
            }
            Err(Errno::EINTR | Errno::EAGAIN) => {}
            Err(_) if job_control::is_in_background() => self.events.push_back(Event::Continued),
            // A closed window need not bring a SIGHUP.
            Ok(0) | Err(_) => self.events.push_back(Event::End(HUNG_UP)),
        }
    }
}

/// Rounded up: `poll` would round down, and spin through the last millisecond.
fn whole_milliseconds_until(deadline: Instant) -> Duration {
    let time_left = deadline.saturating_duration_since(Instant::now());
    Duration::from_millis(time_left.as_nanos().div_ceil(1_000_000) as u64)
}
