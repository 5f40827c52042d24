//! The command that brings a guest to a host, spelt so that it can be pasted into any shell.
//!
//! Nobody knows which shell the guest has. Only double quotes mean the same in sh, bash, zsh, fish,
//! cmd and PowerShell, and no name, code or address holds anything that is special inside them.

use std::fmt;
use std::net::SocketAddr;

use super::Code;
use super::protocol::Offer;
use crate::engine::Name;

pub struct JoinCommand(Vec<String>);

impl JoinCommand {
    /// For a host on this machine. A name that would be taken for a flag gives way to the id,
    /// since after `--` the guest could add no flag of their own.
    pub fn by_name(offer: &Offer) -> Self {
        match offer.host.as_str() {
            name if name.starts_with('-') => Self::by_id(offer),
            name => Self(vec![shell_word(name)]),
        }
    }

    pub fn by_id(offer: &Offer) -> Self {
        Self(vec![offer.short_id()])
    }

    /// A host that listens on all of its addresses goes by the name of its machine.
    pub(super) fn over_tcp(address: SocketAddr, machine: Option<String>, code: &Code) -> Self {
        let place = match machine.filter(|name| is_host_name(name)) {
            Some(name) if address.ip().is_unspecified() => format!("{name}:{}", address.port()),
            _ => address.to_string(),
        };
        // A code's dashes do not count, and one at its start would make a flag of it.
        let code = shell_word(code.to_string().trim_start_matches('-'));
        Self(vec![shell_word(&place), "--code".into(), code])
    }

    pub fn with_flag(mut self, flag: &str, is_given: bool) -> Self {
        self.0.extend(is_given.then(|| flag.into()));
        self
    }

    pub fn with_guest_name(mut self, name: Option<Name>) -> Self {
        self.0.extend(name.map(|name| shell_word(&format!("--name={name}"))));
        self
    }
}

impl fmt::Display for JoinCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "blockgames join {}", self.0.join(" "))
    }
}

/// A system lets a machine be called anything.
fn is_host_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}

fn shell_word(word: &str) -> String {
    // PowerShell expands a word that begins with `@`, and splits a flag at a dot.
    let upsets_powershell = word.starts_with('@') || (word.starts_with('-') && word.contains('.'));
    if upsets_powershell || word.contains([' ', '\'', '[']) {
        format!("\"{word}\"")
    } else {
        word.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_goes_by_its_name_only_if_that_is_a_host_name() {
        let command = |machine: &str| {
            let (address, code) = ("[::]:7".parse().unwrap(), "fox".parse().unwrap());
            JoinCommand::over_tcp(address, Some(machine.into()), &code).to_string()
        };
        assert_eq!(command("desk.local"), "blockgames join desk.local:7 --code fox");
        for machine in ["", "-desk", "(none)", "a$b", "a\x1b"] {
            assert_eq!(command(machine), "blockgames join \"[::]:7\" --code fox");
        }
    }

    #[test]
    fn what_only_powershell_would_change_is_quoted_too() {
        assert_eq!(["@ann", "--name=a.b"].map(shell_word), ["\"@ann\"", "\"--name=a.b\""]);
        assert_eq!(["a.b@c", "--name=ann"].map(shell_word), ["a.b@c", "--name=ann"]);
    }
}
