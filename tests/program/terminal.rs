//! Drives the program through a pseudo-terminal, and reads its screen through an emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::sandbox::{PROGRAM, Sandbox};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) struct Terminal {
    master: Option<File>,
    child: Child,
    pub parser: vt100::Parser,
    pub received: Vec<u8>,
    /// What it answers whenever it is asked for its attributes.
    pub answer: &'static str,
}

/// The answer of a terminal that shows only text.
pub(crate) const PLAIN: &str = "\x1b[?62;22c";
const ASK_ATTRIBUTES: &[u8] = b"\x1b[c";

fn side(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

impl Terminal {
    /// Starts the program at 80x24, and waits for its first frame.
    pub(crate) fn start(sandbox: &Sandbox, args: &str) -> Self {
        let mut terminal = Self::shell(sandbox, &format!("exec minetape {args}"), 80, 24);
        terminal.wait_for("? help");
        terminal
    }

    /// Runs a shell script in which `minetape` is the program under test.
    pub(crate) fn shell(sandbox: &Sandbox, script: &str, width: u16, height: u16) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(height, width)).unwrap();
        let folder = std::path::Path::new(PROGRAM).parent().unwrap();
        let child = pty_process::blocking::Command::new("sh")
            .args(["-c", script])
            .current_dir(sandbox.path(""))
            .envs(sandbox.environment())
            .env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()))
            .spawn(pts)
            .unwrap();
        let master = Some(File::from(OwnedFd::from(pty)));
        Self {
            master,
            child,
            parser: vt100::Parser::new(side(height), side(width), 0),
            received: Vec::new(),
            answer: PLAIN,
        }
    }

    fn master(&self) -> &File {
        self.master.as_ref().unwrap()
    }

    pub(crate) fn send(&mut self, input: &str) {
        self.master().write_all(input.as_bytes()).unwrap();
    }

    /// Takes in what arrives within `wait`. False if nothing did.
    pub(crate) fn pump(&mut self, wait: Duration) -> bool {
        let mut master = self.master();
        let mut buffer = [0; 1 << 16];
        let ready = poll(
            &mut [PollFd::new(&master, PollFlags::IN)],
            Some(&Timespec::try_from(wait).unwrap()),
        );
        let len = if ready == Ok(1) { master.read(&mut buffer).unwrap_or(0) } else { 0 };
        self.parser.process(&buffer[..len]);
        let unread = self.received.len().saturating_sub(ASK_ATTRIBUTES.len() - 1);
        self.received.extend(&buffer[..len]);
        let windows = self.received[unread..].windows(ASK_ATTRIBUTES.len());
        for _ in windows.filter(|&window| window == ASK_ATTRIBUTES) {
            // The program may have been killed since it asked.
            let _ = self.master().write_all(self.answer.as_bytes());
        }
        len > 0
    }

    pub(crate) fn settle(&mut self) {
        while self.pump(Duration::from_millis(60)) {}
    }

    pub(crate) fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        self.check_every(Duration::from_millis(20), done);
    }

    /// For a moment that nothing on screen announces.
    #[track_caller]
    pub(crate) fn wait_closely_until(&mut self, done: impl Fn(&Self) -> bool) {
        self.check_every(Duration::from_micros(50), done);
    }

    #[track_caller]
    fn check_every(&mut self, interval: Duration, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            assert!(Instant::now() < deadline, "still waiting at:\n{}", self.screen());
            self.pump(interval);
        }
    }

    /// Waits for `text`, in which a space stands for any run of spaces.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) {
        self.wait_until(|terminal| terminal.shows(text));
    }

    /// Waits until this many mines are left, by the scoreboard of one row.
    #[track_caller]
    pub(crate) fn wait_for_counter(&mut self, mines: u32) {
        let counter = format!(" {mines}  ");
        self.wait_until(|terminal| {
            terminal
                .screen()
                .lines()
                .any(|line| line.trim_end().ends_with(" s") && line.contains(&counter))
        });
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    /// The left, top and width of a text board in play, which lies right under its counters.
    pub(crate) fn board_area(&self) -> [u16; 3] {
        let screen = self.screen();
        let mut lines = (0..).zip(screen.lines().map(str::trim_end));
        let (y, counters) = lines.find(|(_, line)| line.ends_with(" s")).unwrap();
        let width = counters.trim_start().chars().count() as u16;
        [counters.chars().count() as u16 - width, y + 1, width]
    }

    /// Where a mouse report has to point for ROW COL of a board with this many columns.
    pub(crate) fn spot(&self, row: u16, col: u16, cols: u16) -> (u16, u16) {
        let [left, top, width] = self.board_area();
        let middle = |place: u16, pitch: u16| (place - 1) * pitch + (pitch - 1) / 2;
        // A character is twice as high as wide.
        (left + middle(col, width / cols) + 1, top + middle(row, width / cols / 2) + 1)
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) {
        self.parser.screen_mut().set_size(side(height), side(width));
        tcsetwinsize(
            self.master(),
            Winsize { ws_row: height, ws_col: width, ws_xpixel: 0, ws_ypixel: 0 },
        )
        .unwrap();
    }

    pub(crate) fn pid(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub(crate) fn hang_up(&mut self) {
        self.master = None;
    }

    /// Waits for the end, and returns the exit status unless a signal killed it.
    pub(crate) fn finish(&mut self) -> Option<i32> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let ended = self.child.try_wait().unwrap();
            while self.master.is_some() && self.pump(Duration::ZERO) {}
            if let Some(status) = ended {
                return status.code();
            }
            assert!(Instant::now() < deadline, "still running:\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub(crate) fn quit(&mut self) {
        self.send("\x03");
        assert_eq!(self.finish(), Some(0), "{}", self.screen());
    }

    pub(crate) fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let cooked = tcgetattr(self.master())
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO);
        let no_mouse = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
        cooked
            && no_mouse
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(crate) const LEFT: u8 = 0;
pub(crate) const MIDDLE: u8 = 1;
pub(crate) const RIGHT: u8 = 2;
pub(crate) const HOVER: u8 = 35;

pub(crate) fn press(button: u8, (x, y): (u16, u16)) -> String {
    format!("\x1b[<{button};{x};{y}M")
}

pub(crate) fn release(button: u8, (x, y): (u16, u16)) -> String {
    format!("\x1b[<{button};{x};{y}m")
}

pub(crate) fn click(button: u8, spot: (u16, u16)) -> String {
    press(button, spot) + &release(button, spot)
}
