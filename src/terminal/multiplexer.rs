//! tmux and GNU screen, which show the name of the program in a window.
//!
//! By default tmux ignores the escape sequence that renames a window, so both are told by their
//! own commands. Where a command fails, nothing is changed.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use super::{platform, quoting};

/// The longest that the loop waits for a server, which may be busy or stopped.
pub const PATIENCE: Duration = Duration::from_secs(1);
const INNOCENT_NAME: &str = "cargo";
const GAME_NAMES: [&str; 3] = [env!("CARGO_PKG_NAME"), "tetris", "2048"];

/// A window that goes by an innocent name, and the command that gives it its own back.
#[derive(Debug)]
pub struct Renamed {
    undo: Command,
}

impl Renamed {
    /// Renames this program's window, unless the player has given it an innocent name.
    pub fn window() -> Option<Self> {
        Self::in_tmux().or_else(Self::in_screen)
    }

    /// Starts to put the name back.
    pub fn restore(mut self) -> Option<Child> {
        self.undo.stdout(Stdio::null()).spawn().ok()
    }

    fn in_tmux() -> Option<Self> {
        let answer = ask_tmux("#{window_id} #{automatic-rename} #{window_name}")?;
        let [window, is_automatic, name] = answer.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let undo = if is_automatic == "1" {
            // Renaming turns this option off for the window, which may only have inherited it.
            let option = "automatic-rename";
            match text(tmux(&["show-options", "-wv", "-t", window, option]))?.as_str() {
                "" => tmux(&["set-option", "-wu", "-t", window, option]),
                own => tmux(&["set-option", "-w", "-t", window, option, own]),
            }
        } else if names_the_game(name) {
            tmux(&["rename-window", "-t", window, "--", &quoting::for_tmux(name)])
        } else {
            return None;
        };
        output(tmux(&["rename-window", "-t", window, INNOCENT_NAME]))?;
        Some(Self { undo })
    }

    fn in_screen() -> Option<Self> {
        let window = env::var("WINDOW").ok().filter(|_| is_in_screen())?;
        let screen = |words: &[&str]| command("screen", &[&["-p", &window], words].concat());
        // The `@` keeps the answer off the screen's message line.
        let name = output(screen(&["-Q", "@title"]))
            .filter(|name| names_the_game(&String::from_utf8_lossy(name)))?;
        output(screen(&["-X", "title", INNOCENT_NAME]))?;
        let title = quoting::for_screen(&name);
        // While it obeys C1 controls, screen drops these bytes of UTF-8 from a new title.
        let undo = if name.iter().any(|byte| (0x80..0xa0).contains(byte)) {
            let command = quoting::for_screen(format!("title \"{title}\"").as_bytes());
            screen(&["-X", "eval", "c1 off", &command, "c1 on"])
        } else {
            screen(&["-X", "title", &title])
        };
        Some(Self { undo })
    }
}

pub fn is_in_screen() -> bool {
    env::var_os("STY").is_some()
}

pub fn is_in_tmux() -> bool {
    ask_tmux("#{pane_id}").is_some()
}

/// Puts text in tmux's paste buffer, and returns whether that worked.
pub fn load_tmux_buffer(text: &str) -> bool {
    let load = |flags: &[&str]| pipe_to(tmux(&[&["load-buffer"], flags, &["-"]].concat()), text);
    // The flag offers it to the terminal too. tmux has it from version 3.2.
    load(&["-w"]) || load(&[])
}

/// Returns whether the program took all of the text.
pub(super) fn pipe_to(mut command: Command, text: &str) -> bool {
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = command.spawn() else { return false };
    let written = child.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
    child.wait().is_ok_and(|status| status.success()) && matches!(written, Some(Ok(())))
}

/// Whether this is a tmux that does not say when the player switches to another pane.
pub fn tmux_lacks_focus_events() -> bool {
    let (sender, answer) = mpsc::channel();
    _ = thread::Builder::new().spawn(move || sender.send(ask_tmux("#{focus-events}")));
    answer.recv_timeout(PATIENCE).ok().flatten().is_some_and(|is_on| is_on == "0")
}

/// Has tmux expand a format for this program's pane.
fn ask_tmux(format: &str) -> Option<String> {
    let pane = env::var("TMUX_PANE").ok()?;
    let format = format!("#{{pane_tty}} {format}");
    let answer = text(tmux(&["display-message", "-p", "-t", &pane, &format]))?;
    // A terminal that was started from inside tmux inherits its variables, but is not that pane.
    let (device, answer) = answer.split_once(' ')?;
    (device == platform::terminal_device()?).then(|| answer.into())
}

fn names_the_game(name: &str) -> bool {
    GAME_NAMES.iter().any(|word| name.to_lowercase().contains(word))
}

/// With `-u`, a name that is not ASCII is reported as it is, whatever the locale.
fn tmux(words: &[&str]) -> Command {
    command("tmux", &[&["-u"], words].concat())
}

fn command(program: &str, words: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(words).stdin(Stdio::null()).stderr(Stdio::null());
    // It must finish even if this program is interrupted or stopped meanwhile.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}

/// What a command prints, if it succeeds.
fn output(mut command: Command) -> Option<Vec<u8>> {
    Some(command.output().ok().filter(|finished| finished.status.success())?.stdout)
}

/// The same as text, without the last line end.
fn text(command: Command) -> Option<String> {
    Some(String::from_utf8_lossy(&output(command)?).trim_end_matches('\n').into())
}
