//! Runs the program on pipes, with the user's own games and settings shut out.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_minetape");
/// Two openings, and one cell between them: digs at 1 1, 1 5 and 2 3 win.
pub(crate) const TWO_ROOMS: &str = "..*..\n.....\n..*..\n";

pub(crate) struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    pub(crate) fn json(self) -> Vec<Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub(crate) fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.err.lines().count() == 1 && self.err.contains(cause),
            "{self:?}"
        );
    }
}

impl Sandbox {
    /// A folder that holds [`TWO_ROOMS`] as `board.txt`.
    pub(crate) fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("board.txt", TWO_ROOMS);
        fs::create_dir(sandbox.path("tmp")).unwrap();
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn environment(&self) -> [(&'static str, PathBuf); 12] {
        [
            ("MINETAPE_HOME", self.path("home")),
            ("TMPDIR", self.path("tmp")),
            ("USER", "tester".into()),
            ("LC_ALL", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
            ("NO_COLOR", "".into()),
            ("TZ", "UTC".into()),
            // As if over ssh, so that the clipboard of whoever runs the tests is left alone.
            ("SSH_CONNECTION", "test".into()),
            ("TERM_PROGRAM", "".into()),
            ("LC_TERMINAL", "".into()),
            ("WT_SESSION", "".into()),
            ("ZELLIJ", "".into()),
        ]
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args.split_whitespace()).current_dir(self.path("")).envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    pub(crate) fn feed(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Plays `moves` on [`TWO_ROOMS`], saving a copy as `name`.
    pub(crate) fn play(&self, name: &str, moves: &str) {
        self.feed(&format!("play --text --board board.txt --save {name}"), moves).ok();
    }

    /// The files of a folder, as paths for [`Self::run`].
    pub(crate) fn files(&self, folder: &str) -> Vec<String> {
        let names = fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().file_name().into_string().unwrap());
        let mut files: Vec<_> = names
            .filter(|name| !name.starts_with('.'))
            .map(|name| format!("{folder}/{name}"))
            .collect();
        files.sort();
        files
    }

    pub(crate) fn games(&self) -> Vec<String> {
        self.files("home/replays")
    }

    #[track_caller]
    pub(crate) fn info(&self, file: &str) -> Value {
        self.run(&format!("info --json {file}")).json().remove(0)
    }

    /// The facts of the library's only game.
    #[track_caller]
    pub(crate) fn only_game(&self) -> Value {
        let games = self.games();
        assert_eq!(games.len(), 1, "{games:?}");
        self.info(&games[0])
    }
}
