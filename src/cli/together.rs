//! Hosting a match with `--host`, and `blockgames join`.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};

use anyhow::{Context, bail};

use super::common::{CommonFlags, store};
use super::failure::UsageError;
use super::values::{OutOfRange, names, whole_number};
use crate::engine::{Name, Strength};
use crate::net::{
    Address, Code, Door, FIRST_TO, Invitation, Linked, Proposal, Table, invitations_here,
    login_name,
};
use crate::terminal::require_terminal;
use crate::ui::Meeting;

#[derive(clap::Args)]
#[command(next_help_heading = "Playing a colleague", next_display_order = 50)]
pub struct HostFlags {
    /// Wait for someone on this machine to run 'blockgames join'
    #[arg(long, group = "company")]
    pub host: bool,
    /// The rounds that win the match [default: 1]
    #[arg(long, value_name = "N", requires = "host", allow_negative_numbers = true, value_parser = first_to)]
    first_to: Option<u32>,
    /// Wait on a TCP port instead; without an address, on loopback alone
    #[arg(long, value_name = "[ADDRESS:]PORT", requires = "host", value_parser = port_to_listen_on)]
    listen: Option<Listen>,
    /// The code that a guest must give over TCP [default: a random one]
    #[arg(long, value_name = "WORD", requires = "listen")]
    code: Option<Code>,
    /// Your name, or on one keyboard the second player's [default: your login name]
    #[arg(long, requires = "company")]
    pub name: Option<Name>,
}

#[derive(Clone)]
struct Listen(Vec<SocketAddr>);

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
    #[arg(long)]
    name: Option<Name>,
    /// Have the bot play for you
    #[arg(long, conflicts_with = "watch")]
    bot: bool,
    /// How hard the bot thinks
    #[arg(long, value_name = "S", default_value_t, value_parser = names::<Strength>())]
    strength: Strength,
}

impl HostFlags {
    /// Who the opponent is, as a guest will see it.
    pub fn remote(&self) -> Option<Name> {
        self.host.then(|| self.own_name())
    }

    fn own_name(&self) -> Name {
        self.name.unwrap_or_else(login_name)
    }

    /// Binds the socket. Unless the match must be new, one left unfinished is taken up again.
    pub fn meeting<G: Linked>(
        &self,
        setup: G::Setup,
        seed: Option<u64>,
        is_bot: bool,
        must_be_new: bool,
    ) -> anyhow::Result<Meeting> {
        require_terminal()?;
        let first_to = self.first_to.unwrap_or(*FIRST_TO.start());
        let proposal = Proposal::<G> { name: self.own_name(), is_bot, setup, seed, first_to };
        let mut table = Table::new(&proposal, self.listen.as_ref().map(|_| Code::random()));
        if !must_be_new {
            table = table.or_unfinished(&store());
        }
        table.code = self.code.clone().or(table.code);
        let door = match (&self.listen, &table.code) {
            (Some(Listen(addresses)), Some(code)) => Door::tcp(addresses, code),
            _ => Door::local(&table),
        };
        Ok(Meeting::Host { door: door.context("cannot listen")?, table: Box::new(table) })
    }
}

impl JoinFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let config = common.config()?;
        let name = self.name.unwrap_or_else(login_name);
        let invitation = match (self.host.as_deref().map(str::trim), self.code.clone()) {
            (Some(host), Some(code)) => call(host, code)?,
            (Some(host), None) if host.contains(':') => {
                bail!(UsageError("a game over TCP needs --code; the host's screen shows it".into()))
            }
            (Some(host), None) => self.find(host, name)?,
            (None, _) => match self.best_of(invitations_here(), name).as_slice() {
                [] => bail!(NOBODY_WAITS),
                [only] => only.clone(),
                several => return self.list(several),
            },
        };
        let meeting = match self.watch {
            true => Meeting::Watch { invitation, name },
            false => Meeting::Join { invitation, name, is_bot: self.bot },
        };
        common.show(config, self.strength, meeting.into())
    }

    /// A name that the system vouches for comes before one that a host has only claimed.
    fn find(&self, host: &str, name: Name) -> anyhow::Result<Invitation> {
        let all = invitations_here();
        let called = |name_of: fn(&Invitation) -> Name| {
            let is_called =
                |table: &&Invitation| name_of(table).as_str().eq_ignore_ascii_case(host);
            self.best_of(all.iter().filter(is_called).cloned().collect(), name).into_iter().next()
        };
        called(Invitation::login)
            .or_else(|| called(Invitation::alias))
            .with_context(|| format!("'{host}' has no game waiting on this machine"))
    }

    /// Those of the tables that suit best: a match to come back to, or else a free seat.
    fn best_of(&self, tables: Vec<Invitation>, name: Name) -> Vec<Invitation> {
        let store = store();
        let merit = |table: &Invitation| match self.watch {
            true => Some(0),
            false if table.has_seat_for(name, &store) => Some(1),
            false => table.is_open().then_some(0),
        };
        let best = tables.iter().filter_map(merit).max();
        tables.into_iter().filter(|table| best.is_some() && merit(table) == best).collect()
    }

    fn list(&self, tables: &[Invitation]) -> anyhow::Result<()> {
        let flag = if self.watch { " --watch" } else { "" };
        let mut out = io::stdout();
        writeln!(out, "There are {} games to choose from:", tables.len())?;
        for table in tables {
            let command = format!("{}{flag}", table.command());
            writeln!(out, "  {command:<32}  {}, with {}", table.describe(), table.host)?;
        }
        Ok(())
    }
}

const NOBODY_WAITS: &str =
    "nobody is waiting on this machine; 'blockgames tetris --host' starts a game";

fn call(host: &str, code: Code) -> anyhow::Result<Invitation> {
    let address = with_loopback(host);
    if address.rsplit_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_err()) {
        bail!(UsageError("--code goes with ADDRESS:PORT, such as 192.0.2.7:7777".into()));
    }
    Address::Tcp(address).invitation(Some(code)).with_context(|| format!("cannot join {host}"))
}

/// A port with no address is on this machine.
fn with_loopback(text: &str) -> String {
    match text.trim().trim_start_matches(':').parse::<u16>() {
        Ok(port) => format!("127.0.0.1:{port}"),
        Err(_) => text.trim().into(),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}; give a port such as 7777, or an address and a port such as 0.0.0.0:7777")]
struct ListenError(#[from] io::Error);

fn port_to_listen_on(text: &str) -> Result<Listen, ListenError> {
    Ok(Listen(with_loopback(text).to_socket_addrs()?.collect()))
}

fn first_to(text: &str) -> Result<u32, OutOfRange> {
    let range = u64::from(*FIRST_TO.start())..=u64::from(*FIRST_TO.end());
    whole_number(text, range).map(|rounds| rounds as u32)
}
