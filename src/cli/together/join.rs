//! `blockgames join`.

use std::io::{self, Write};
use std::net::IpAddr;

use anyhow::{Context, anyhow, bail};
use textwrap::core::display_width;

use super::with_loopback;
use crate::cli::common::{CommonFlags, store};
use crate::cli::failure::UsageError;
use crate::cli::values::names;
use crate::engine::text::quoted;
use crate::engine::{Name, Strength};
use crate::net::{Address, Code, HostInfo, Identity, JoinCommand, local_hosts, login_name};
use crate::ui::Destination;

/// The least width of the commands in a list of games.
const COMMAND_WIDTH: usize = 32;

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
enum Likeness {
    Alias,
    Login,
    LoginAndAlias,
    Id,
}

/// How well a host suits, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Welcome {
    Newcomer,
    Returning,
}

impl JoinFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let config = common.config()?;
        let name = self.own_name();
        let found = match (self.host.as_deref().map(str::trim), self.code.clone()) {
            (Some(wanted), Some(code)) => query_over_tcp(wanted, code)?,
            (wanted, _) => {
                let hosts = local_hosts();
                match self.choices(&hosts, wanted).as_slice() {
                    [] => return Err(why_none(&hosts, wanted)),
                    [only] => (*only).clone(),
                    several => return Ok(self.list(several, &hosts)?),
                }
            }
        };
        let first = match self.watch {
            true => Destination::watch(found, name),
            false => Destination::join(found, Identity { name, is_bot: self.bot }),
        };
        common.show(config, self.strength, first)
    }

    fn own_name(&self) -> Name {
        self.name.unwrap_or_else(login_name)
    }

    /// The hosts that `join` may mean, with or without a host's name.
    fn choices<'a>(&self, hosts: &'a [HostInfo], wanted: Option<&str>) -> Vec<&'a HostInfo> {
        let merit = |host| {
            let likeness = wanted.map_or(Some(Likeness::Id), |wanted| likeness(host, wanted))?;
            Some((likeness, self.welcome_at(host)?))
        };
        let merits: Vec<_> = hosts.iter().filter_map(|it| Some((merit(it)?, it))).collect();
        let best = merits.iter().map(|&(merit, _)| merit).max();
        merits.into_iter().filter(|&(merit, _)| Some(merit) == best).map(|(_, it)| it).collect()
    }

    fn welcome_at(&self, host: &HostInfo) -> Option<Welcome> {
        if !self.watch && host.saved_session(self.own_name(), &store()).is_some() {
            Some(Welcome::Returning)
        } else {
            (self.watch || host.offer.open).then_some(Welcome::Newcomer)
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

fn likeness(host: &HostInfo, word: &str) -> Option<Likeness> {
    let login = host.peer.login();
    let is_login = login.is_meant_by(word)
        || Name::of_login(word).is_some_and(|user| login.is_meant_by(user.as_str()));
    match (is_login, host.offer.host.is_meant_by(word)) {
        _ if word.eq_ignore_ascii_case(&host.offer.short_id()) => Some(Likeness::Id),
        (true, true) => Some(Likeness::LoginAndAlias),
        (true, false) => Some(Likeness::Login),
        (false, true) => Some(Likeness::Alias),
        (false, false) => None,
    }
}

/// Why none of the hosts on this machine will do.
fn why_none(hosts: &[HostInfo], wanted: Option<&str>) -> anyhow::Error {
    let is_address =
        |text: &str| with_loopback(text).contains(':') || text.parse::<IpAddr>().is_ok();
    let waiting: Vec<_> =
        hosts.iter().filter(|it| it.offer.open).map(|it| it.peer.name.as_str()).collect();
    match wanted {
        None if hosts.is_empty() => {
            anyhow!("nobody is waiting on this machine; 'blockgames tetris --host' starts a game")
        }
        None => anyhow!("every game on this machine has two players; add --watch to watch"),
        Some(wanted) if hosts.iter().any(|host| likeness(host, wanted).is_some()) => {
            anyhow!("the game of {} has two players; add --watch to watch", quoted(wanted))
        }
        Some(wanted) if is_address(wanted) => {
            UsageError("a game over TCP needs --code; the host's screen shows it".into()).into()
        }
        Some(wanted) if waiting.is_empty() => {
            anyhow!("{} has no game waiting on this machine", quoted(wanted))
        }
        Some(wanted) => {
            anyhow!(
                "{} has no game waiting on this machine; try {}",
                quoted(wanted),
                waiting.join(" or ")
            )
        }
    }
}

fn query_over_tcp(wanted: &str, code: Code) -> anyhow::Result<HostInfo> {
    let address = with_loopback(wanted);
    if address.rsplit_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_err()) {
        bail!(UsageError("--code goes with ADDRESS:PORT, such as 192.0.2.7:7777".into()));
    }
    Address::Tcp(address)
        .query(Some(code))
        .with_context(|| format!("cannot join {}", quoted(wanted)))
}
