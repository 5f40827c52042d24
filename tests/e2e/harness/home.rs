//! A home folder of a test's own, and the commands that run in it.
//!
//! A command is one line of `sh`, such as `NO_COLOR=1 blockgames 2048 --board '2 2 0/0 0 0/0 0 0'`.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use portable_pty::CommandBuilder;
use serde_json::Value;
use tempfile::TempDir;

use super::{Process, Terminal, eventually};

/// The build that `BLOCKGAMES` names, or else the one that Cargo has just made.
pub fn program() -> PathBuf {
    let named = std::env::var_os("BLOCKGAMES").map(|name| fs::canonicalize(name).unwrap());
    named.unwrap_or_else(|| env!("CARGO_BIN_EXE_blockgames").into())
}

pub fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub struct Home(TempDir);

impl Home {
    pub const CONFIG: &str = ".config/blockgames/config.toml";
    pub const DATA: &str = ".local/share/blockgames";

    pub fn new() -> Self {
        // Not under TMPDIR, which may be too long a path for a socket.
        Self(TempDir::with_prefix_in("blockgames-", "/tmp").unwrap())
    }

    pub fn with_config(text: &str) -> Self {
        let home = Self::new();
        home.write(Self::CONFIG, text);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// All that a command inherits.
    pub fn environment(&self) -> [(&str, String); 5] {
        let program = program();
        let programs = program.parent().unwrap();
        [
            ("HOME", self.0.path().display().to_string()),
            ("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap())),
            ("TERM", "xterm-256color".into()),
            ("LANG", "C.UTF-8".into()),
            // No test may find the games of another, or of a person.
            ("BLOCKGAMES_SOCKETS", self.0.path().display().to_string()),
        ]
    }

    /// A command without a terminal, not yet started.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &in_place_of_the_shell(line)]).stdin(Stdio::null());
        command.env_clear().envs(self.environment()).current_dir(&self.0);
        command
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> Finished {
        let files = [(); 2].map(|()| tempfile::tempfile().unwrap());
        let [stdout, stderr] = files.each_ref().map(|file| file.try_clone().unwrap());
        let mut child = self.command(line).stdout(stdout).stderr(stderr).spawn().unwrap();
        Process::with_id(child.id()).wait_until_gone();
        let code = child.wait().unwrap().code();
        let [stdout, stderr] = files.map(|mut file: File| {
            file.rewind().unwrap();
            io::read_to_string(file).unwrap()
        });
        Finished { code, stdout, stderr }
    }

    /// What a command prints, which must succeed without a warning.
    #[track_caller]
    pub fn stdout(&self, line: &str) -> String {
        let Finished { code, stdout, stderr } = self.run(line);
        assert_eq!((code, stderr.as_str()), (Some(0), ""), "{line}");
        stdout
    }

    /// The message of a command, which must fail with this code and print nothing else.
    #[track_caller]
    pub fn refusal(&self, line: &str, expected: i32) -> String {
        let Finished { code, stdout, stderr } = self.run(line);
        assert_eq!((code, stdout.as_str()), (Some(expected), ""), "{line}: {stderr}");
        stderr
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.stdout(line)).unwrap()
    }

    /// Starts a command on a terminal of this many columns and rows.
    pub fn open_sized(&self, line: &str, size: (u16, u16)) -> Terminal {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", &in_place_of_the_shell(line)]);
        command.env_clear();
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        command.cwd(self.0.path());
        Terminal::start(command, size)
    }

    pub fn open(&self, line: &str) -> Terminal {
        self.open_sized(line, Terminal::STANDARD_SIZE)
    }

    /// As [`Self::open`], and waits for the first frame.
    #[track_caller]
    pub fn play(&self, line: &str) -> Terminal {
        let mut terminal = self.open(line);
        terminal.wait_for_a_frame();
        terminal
    }

    /// The start of a command line under which this C takes the place of the system's functions.
    pub fn preloading(&self, source: &str) -> String {
        self.write("preloaded.c", source);
        self.stdout("cc -shared -fPIC -o preloaded.so preloaded.c");
        format!("LD_PRELOAD={}", self.path("preloaded.so").display())
    }

    /// Every game, as `scores --json` lists it.
    #[track_caller]
    pub fn games(&self) -> Vec<Value> {
        serde_json::from_value(self.json("blockgames scores --json")).unwrap()
    }

    /// Where the last game stands.
    #[track_caller]
    pub fn position(&self) -> Value {
        self.json("blockgames replay last --json")
    }

    /// The words of the record of the only game.
    #[track_caller]
    pub fn actions(&self) -> Vec<String> {
        let [game] = &self.games()[..] else { panic!("not one game: {:?}", self.games()) };
        let record = self.read(game["file"].as_str().unwrap());
        record.split_once("actions:").unwrap().1.split_whitespace().map(String::from).collect()
    }

    /// The actions of the only game, without the passing of time.
    #[track_caller]
    pub fn moves(&self) -> String {
        let mut actions = self.actions();
        actions.retain(|action| action.parse::<u64>().is_err());
        actions.join(" ")
    }

    /// The process whose id a command writes to this file.
    #[track_caller]
    pub fn process_in(&self, name: &str) -> Process {
        let id = || fs::read_to_string(self.path(name)).ok()?.strip_suffix('\n')?.parse().ok();
        Process::with_id(eventually(name, id))
    }
}

/// So that signals and the exit code are the program's own.
fn in_place_of_the_shell(line: &str) -> String {
    format!("exec env {line}")
}
