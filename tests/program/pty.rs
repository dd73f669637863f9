//! The program in a pseudo-terminal, and the screen that it draws there.

use std::fs::File;
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};

use crate::scratch::{BINARY, Scratch};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Window {
    /// `None` once the window is closed.
    ends: Option<(Box<dyn MasterPty + Send>, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    pub bytes: Vec<u8>,
    modes_before: String,
}

impl Window {
    pub fn open(scratch: &Scratch, arguments: &[&str]) -> Self {
        Self::launch(scratch, &[&[BINARY], arguments].concat(), &[])
    }

    pub fn launch(scratch: &Scratch, command_line: &[&str], variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::from_argv(command_line.iter().map(Into::into).collect());
        command.cwd(scratch.path(""));
        scratch
            .environment()
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        variables
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let modes_before = line_modes(&*pair.master);
        // A file that can be polled: a thread blocked in a read would keep the window from closing.
        let file = filedescriptor::FileDescriptor::dup(&pair.master.as_raw_fd().unwrap())
            .unwrap()
            .as_file()
            .unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            ends: Some((pair.master, file)),
            child,
            parser: vt100::Parser::new(24, 80, 0),
            bytes: Vec::new(),
            modes_before,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.ends
            .as_mut()
            .unwrap()
            .1
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.ends
            .as_ref()
            .unwrap()
            .0
            .resize(PtySize {
                rows,
                cols: columns,
                ..PtySize::default()
            })
            .unwrap();
        self.parser
            .screen_mut()
            .set_size(rows.max(24), columns.max(80));
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn close(&mut self) {
        self.ends = None;
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Takes in what is written within 10 ms.
    fn read(&mut self) -> bool {
        let mut chunk = [0; 1 << 14];
        let ready = |file: &File| {
            poll(
                &mut [PollFd::new(file, PollFlags::IN)],
                Some(&Timespec {
                    tv_sec: 0,
                    tv_nsec: 10_000_000,
                }),
            ) == Ok(1)
        };
        let file = self
            .ends
            .as_mut()
            .map(|(_, file)| file)
            .filter(|file| ready(file));
        let length = file
            .and_then(|file| file.read(&mut chunk).ok())
            .unwrap_or(0);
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

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |window| window.screen().contents().contains(words))
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.until("the end", |window| {
            window.child.try_wait().unwrap().is_some()
        });
        while self.read() {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether line mode, the main screen, the cursor and the mouse are as a shell needs them.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        line_modes(&*self.ends.as_ref().unwrap().0) == self.modes_before
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    pub fn count(&self, text: &str) -> usize {
        String::from_utf8_lossy(&self.bytes).matches(text).count()
    }
}

fn line_modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!(
        "{:?}",
        (modes.input_flags, modes.output_flags, modes.local_flags)
    )
}

impl Drop for Window {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}
