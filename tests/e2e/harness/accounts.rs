//! Other users of this machine, which only root or sudo can act as.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::home::program;
use super::{Home, Terminal, Value};

/// A folder like /tmp, with a copy of the program that anyone can run.
pub struct Machine(pub Home);

/// One of the accounts that every Debian has, with a home in the machine's folder.
pub struct Account<'a> {
    machine: &'a Home,
    login: &'static str,
}

impl Machine {
    pub fn new(config: &str) -> Self {
        let shared = Home::new();
        fs::set_permissions(shared.path(""), Permissions::from_mode(0o1777)).unwrap();
        fs::copy(program(), shared.path("blockgames")).unwrap();
        shared.write("config.toml", config);
        Self(shared)
    }

    pub fn accounts(&self) -> [Account<'_>; 3] {
        ["daemon", "games", "nobody"].map(|login| {
            let account = Account { machine: &self.0, login };
            let folder = format!("{login}/.config/blockgames");
            account.stdout(&format!("sh -c 'mkdir -p {folder} && cp config.toml {folder}'"));
            account
        })
    }
}

impl Account<'_> {
    /// A command line that runs as this user.
    pub fn line(&self, line: &str) -> String {
        let sudo = if rustix::process::geteuid().is_root() { "" } else { "sudo -n" };
        let (login, shared) = (self.login, self.machine.path(""));
        let shared = shared.display();
        format!(
            "{sudo} setpriv --reuid {login} --regid nogroup --clear-groups env \
             HOME={shared}{login} BLOCKGAMES_SOCKETS={shared} PATH={shared}:/usr/bin:/bin {line}"
        )
    }

    #[track_caller]
    pub fn stdout(&self, line: &str) -> String {
        self.machine.stdout(&self.line(line))
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        self.machine.json(&self.line(line))
    }

    #[track_caller]
    pub fn play(&self, line: &str) -> Terminal {
        self.machine.play(&self.line(line))
    }
}
