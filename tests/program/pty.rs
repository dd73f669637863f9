//! The program in a pseudo-terminal, and the screen that it draws there.

use std::fs::File;
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use filedescriptor::{FileDescriptor, POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::scratch::{BINARY, Scratch};

pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const CTRL_Z: &str = "\x1a";
/// What the program writes to switch to the alternate screen.
pub const TAKE_THE_SCREEN: &str = "\x1b[?1049h";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const A_GLANCE: Duration = Duration::from_millis(10);

/// A terminal of 80 × 24 with a program running in it.
pub struct Window {
    /// `None` once the window is closed.
    line: Option<Line>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    modes_before: String,
}

/// The terminal's end of the line to the program.
struct Line {
    master: Box<dyn MasterPty + Send>,
    /// It can be polled: a thread blocked in a read would keep the window from closing.
    file: File,
}

impl Line {
    fn modes(&self) -> String {
        let modes = self.master.get_termios().unwrap();
        let flags = (modes.input_flags, modes.output_flags, modes.local_flags);
        format!("{flags:?}")
    }

    fn has_output(&self) -> bool {
        let watched = pollfd {
            fd: self.master.as_raw_fd().unwrap(),
            events: POLLIN,
            revents: 0,
        };
        matches!(poll(&mut [watched], Some(A_GLANCE)), Ok(1))
    }
}

impl Window {
    pub fn open(scratch: &Scratch, arguments: &[&str]) -> Self {
        Self::launch(scratch, &[&[BINARY], arguments].concat(), &[])
    }

    pub fn launch(scratch: &Scratch, command_line: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::from_argv(command_line.iter().map(Into::into).collect());
        command.cwd(scratch.path(""));
        for (name, value) in scratch.environment() {
            command.env(name, value);
        }
        for (name, value) in variables {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let copy = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap();
        let line = Line {
            master: pair.master,
            file: copy.as_file().unwrap(),
        };
        Self {
            modes_before: line.modes(),
            line: Some(line),
            child: pair.slave.spawn_command(command).unwrap(),
            parser: vt100::Parser::new(24, 80, 0),
            bytes: Vec::new(),
        }
    }

    fn line(&self) -> &Line {
        self.line.as_ref().expect("the window is open")
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        (&self.line().file).write_all(keys.as_ref()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let size = PtySize {
            rows,
            cols: columns,
            ..PtySize::default()
        };
        self.line().master.resize(size).unwrap();
        let screen = self.parser.screen_mut();
        screen.set_size(rows.max(24), columns.max(80));
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn close(&mut self) {
        self.line = None;
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The first process of the job that has the terminal.
    pub fn foreground_job(&self) -> Pid {
        Pid::from_raw(self.line().master.process_group_leader().unwrap()).unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Takes in what is written within a glance, and says whether there was any.
    fn read(&mut self) -> bool {
        let mut chunk = [0; 1 << 14];
        let length = match &self.line {
            Some(line) if line.has_output() => (&line.file).read(&mut chunk).unwrap_or(0),
            _ => 0,
        };
        self.parser.process(&chunk[..length]);
        self.bytes.extend(&chunk[..length]);
        length > 0
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while self.read() || !holds(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "never saw {what} in\n{}",
                self.screen().contents()
            );
        }
        self
    }

    /// Whether `words` are on the screen, as far as it has been read.
    pub fn has(&self, words: &str) -> bool {
        self.screen().contents().contains(words)
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |window| window.has(words))
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.until("the end", |window| {
            window.child.try_wait().unwrap().is_some()
        });
        while self.read() {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the screen, the cursor and the mouse are as a shell needs them.
    pub fn shows_the_main_screen(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    /// Whether every mode is as it was before the program started.
    pub fn is_restored(&self) -> bool {
        self.shows_the_main_screen()
            && !self.screen().bracketed_paste()
            && self.line().modes() == self.modes_before
    }

    /// How often the program has written `text`.
    pub fn count(&self, text: &str) -> usize {
        String::from_utf8_lossy(&self.bytes).matches(text).count()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}
