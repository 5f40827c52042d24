//! `blockgames join`.

use std::io::{self, Write};
use std::net::IpAddr;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use textwrap::core::display_width;

use super::with_loopback;
use crate::cli::common::{CommonFlags, store};
use crate::cli::failure::UsageError;
use crate::cli::values::names;
use crate::engine::text::{capitalised, quoted};
use crate::engine::{Name, Strength};
use crate::net::{
    Address, Code, ConnectError, HostInfo, Hosts, Identity, JoinCommand, local_hosts,
};
use crate::ui::{Destination, FindHost, Part};
use crate::users::login_name;

/// The least width of the commands in a list of games.
const COMMAND_WIDTH: usize = 32;
const TO_WAIT: &str = "'blockgames join --wait' waits";
const IF_UNSEEN: &str = "If someone is hosting, your /tmp may be private: both set BLOCKGAMES_SOCKETS \
                         to a folder that you share, or host with --listen";

#[derive(clap::Args)]
pub struct JoinFlags {
    /// Who is hosting on this machine, or where [default: the one game that is waiting]
    #[arg(value_name = "NAME|ADDRESS:PORT")]
    host: Option<String>,
    /// The code that the host's screen shows, for a game over TCP
    #[arg(long, value_name = "WORD", requires = "host")]
    code: Option<Code>,
    /// Watch the match, and do not play
    #[arg(long)]
    watch: bool,
    /// If nobody is hosting yet, wait until someone does
    #[arg(long)]
    wait: bool,
    /// Your name [default: your login name]
    #[arg(long, value_parser = Name::typed)]
    name: Option<Name>,
    /// Have the bot play for you
    #[arg(long, conflicts_with = "watch")]
    bot: bool,
    /// How hard the bot thinks
    #[arg(long, value_name = "S", default_value_t, value_parser = names::<Strength>())]
    strength: Strength,
}

/// How well a word names a host, from worst to best. What the system vouches for counts for more
/// than what a host has only claimed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NameMatch {
    Alias,
    Login,
    LoginAndAlias,
    Id,
}

/// How well a host suits, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    InLine,
    Newcomer,
    Returning,
}

impl JoinFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let config = common.config()?;
        let strength = self.strength;
        let part = match self.watch {
            true => Part::Watcher(self.own_name()),
            false => Part::Guest(self.identity()),
        };
        let first = match (self.wanted(), self.code.clone()) {
            (Some(wanted), Some(code)) => {
                let address = tcp_address(wanted)?;
                match address.clone().query(Some(code.clone())) {
                    Err(ConnectError::Io(_) | ConnectError::NoAnswer) if self.wait => {
                        Destination::wait(over_tcp(address, code), part)
                    }
                    found => {
                        let failure = || format!("cannot join {}", quoted(wanted));
                        Destination::visit(found.with_context(failure)?, part)
                    }
                }
            }
            (wanted, _) => {
                let hosts = local_hosts();
                match self.choices(&hosts.answering, wanted).as_slice() {
                    [] if wanted.is_some_and(is_address) => {
                        bail!(UsageError(
                            "a game over TCP needs --code; the host's screen shows it".into()
                        ))
                    }
                    [] if self.wait => Destination::wait(self.on_this_machine(), part),
                    [] => return Err(why_none(&hosts, wanted)),
                    [only] => Destination::visit((*only).clone(), part),
                    several => return Ok(self.list(several, &hosts.answering)?),
                }
            }
        };
        common.show(config, strength, first)
    }

    fn wanted(&self) -> Option<&str> {
        self.host.as_deref().map(str::trim)
    }

    /// Of hosts that turn up together, it finds the newest.
    fn on_this_machine(self) -> FindHost {
        Arc::new(move || {
            let (hosts, wanted) = (local_hosts(), self.wanted());
            let found = self.choices(&hosts.answering, wanted).first().copied().cloned();
            found.ok_or_else(|| match (who_is_away(&hosts, wanted), wanted) {
                (Some(login), _) => format!("{login} is away."),
                (None, Some(wanted)) => format!("{} is not hosting yet.", quoted(wanted)),
                (None, None) => "Nobody is hosting yet.".into(),
            })
        })
    }

    fn own_name(&self) -> Name {
        self.name.unwrap_or_else(login_name)
    }

    fn identity(&self) -> Identity {
        Identity { name: self.own_name(), is_bot: self.bot }
    }

    /// The hosts that `join` may mean, with or without a host's name.
    fn choices<'a>(&self, hosts: &'a [HostInfo], wanted: Option<&str>) -> Vec<&'a HostInfo> {
        let merit = |host| {
            let name_match =
                wanted.map_or(Some(NameMatch::Id), |wanted| name_match(host, wanted))?;
            Some((name_match, self.prospect_at(host)))
        };
        let merits: Vec<_> = hosts.iter().filter_map(|it| Some((merit(it)?, it))).collect();
        let best = merits.iter().map(|&(merit, _)| merit).max();
        merits.into_iter().filter(|&(merit, _)| Some(merit) == best).map(|(_, it)| it).collect()
    }

    fn prospect_at(&self, host: &HostInfo) -> Prospect {
        if !self.watch && host.saved_session(self.identity(), &store()).is_some() {
            Prospect::Returning
        } else if self.watch || host.offer.open {
            Prospect::Newcomer
        } else {
            Prospect::InLine
        }
    }

    fn list(&self, choices: &[&HostInfo], hosts: &[HostInfo]) -> io::Result<()> {
        let commands: Vec<_> = choices.iter().map(|host| self.command_for(host, hosts)).collect();
        let width = commands.iter().map(|it| display_width(it)).fold(COMMAND_WIDTH, usize::max);
        let mut out = io::stdout();
        writeln!(out, "There are {} games to choose from:", choices.len())?;
        for (host, command) in choices.iter().zip(commands) {
            let gap = " ".repeat(width - display_width(&command));
            writeln!(out, "  {command}{gap}  {}, with {}", host.offer.describe(), host.peer)?;
        }
        Ok(())
    }

    /// The command that joins this one of the hosts, in the part that was asked for.
    fn command_for(&self, host: &HostInfo, hosts: &[HostInfo]) -> String {
        let command = match self.choices(hosts, Some(host.offer.host.as_str())).as_slice() {
            [only] if only.address == host.address => JoinCommand::by_name(&host.offer),
            _ => JoinCommand::by_id(&host.offer),
        };
        let command = command.with_flag("--watch", self.watch).with_flag("--bot", self.bot);
        command.with_guest_name(self.name).to_string()
    }
}

fn is_login(login: Name, word: &str) -> bool {
    login.is_meant_by(word) || Name::of_login(word).is_some_and(|it| login.is_meant_by(it.as_str()))
}

fn name_match(host: &HostInfo, word: &str) -> Option<NameMatch> {
    let names_its_bot = host.offer.bot && host.peer.name.is_meant_by(word);
    let is_alias = host.offer.host.is_meant_by(word) || names_its_bot;
    match (is_login(host.peer.login(), word), is_alias) {
        _ if word.eq_ignore_ascii_case(&host.offer.short_id()) => Some(NameMatch::Id),
        (true, true) => Some(NameMatch::LoginAndAlias),
        (true, false) => Some(NameMatch::Login),
        (false, true) => Some(NameMatch::Alias),
        (false, false) => None,
    }
}

fn is_address(text: &str) -> bool {
    with_loopback(text).contains(':') || text.parse::<IpAddr>().is_ok()
}

/// A host that does not answer has claimed no name, so on this account it may be anyone.
fn who_is_away(hosts: &Hosts, wanted: Option<&str>) -> Option<Name> {
    let may_be_wanted =
        |&login: &Name| login == login_name() || wanted.is_none_or(|word| is_login(login, word));
    hosts.away.iter().copied().find(may_be_wanted)
}

/// Why none of the hosts on this machine will do.
fn why_none(hosts: &Hosts, wanted: Option<&str>) -> anyhow::Error {
    let waiting: Vec<_> = hosts.waiting().iter().map(Name::to_string).collect();
    let no_game = |wanted| format!("{} has no game waiting on this machine", quoted(wanted));
    match (who_is_away(hosts, wanted), wanted) {
        (Some(login), _) => anyhow!("{login} is hosting, but is away; {TO_WAIT} for them"),
        (None, None) => anyhow!(
            "nobody is waiting on this machine; {TO_WAIT} for a host, \
             and 'blockgames tetris --host' starts a game. {IF_UNSEEN}"
        ),
        (None, Some(wanted)) if waiting.is_empty() => {
            anyhow!("{}; {TO_WAIT} for one. {IF_UNSEEN}", no_game(wanted))
        }
        (None, Some(wanted)) => {
            anyhow!("{}; try {}, or add --wait", no_game(wanted), waiting.join(" or "))
        }
    }
}

fn tcp_address(wanted: &str) -> Result<Address, UsageError> {
    let address = with_loopback(wanted);
    if address.rsplit_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_err()) {
        return Err(UsageError("--code goes with ADDRESS:PORT, such as 192.0.2.7:7777".into()));
    }
    Ok(Address::Tcp(address))
}

fn over_tcp(address: Address, code: Code) -> FindHost {
    Arc::new(move || {
        address.clone().query(Some(code.clone())).map_err(|error| match error {
            ConnectError::Io(_) => "Nobody is hosting there yet.".into(),
            ConnectError::NoAnswer => "The host is away.".into(),
            ConnectError::Link(error) => capitalised(error) + ".",
        })
    })
}
