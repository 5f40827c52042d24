//! `blockgames join`.

use std::io::{self, Write};
use std::net::IpAddr;

use anyhow::{Context, anyhow, bail};

use super::with_loopback;
use crate::cli::common::{CommonFlags, store};
use crate::cli::failure::UsageError;
use crate::cli::values::names;
use crate::engine::text::quoted;
use crate::engine::{Name, Strength};
use crate::net::{Address, Code, Invitation, invitations_here, join_command, login_name};
use crate::ui::Meeting;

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

/// How well a word names a table, from worst to best. What the system vouches for counts for more
/// than what a host has only claimed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Alias,
    Login,
    LoginAndAlias,
    Id,
}

/// How well a table suits, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Welcome {
    Newcomer,
    Returning,
}

impl JoinFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let config = common.config()?;
        let name = self.own_name();
        let invitation = match (self.host.as_deref().map(str::trim), self.code.clone()) {
            (Some(host), Some(code)) => call(host, code)?,
            (host, _) => {
                let tables = invitations_here();
                match self.choices(&tables, host).as_slice() {
                    [] => return Err(why_none(&tables, host)),
                    [only] => (*only).clone(),
                    several => return Ok(self.list(several, &tables)?),
                }
            }
        };
        let meeting = match self.watch {
            true => Meeting::watch(invitation, name),
            false => Meeting::join(invitation, name, self.bot),
        };
        common.show(config, self.strength, meeting.into())
    }

    fn own_name(&self) -> Name {
        self.name.unwrap_or_else(login_name)
    }

    /// The tables that `join` may mean, with or without a host's name.
    fn choices<'a>(&self, tables: &'a [Invitation], host: Option<&str>) -> Vec<&'a Invitation> {
        let merit = |table| {
            let likeness = host.map_or(Some(Likeness::Id), |host| likeness(table, host))?;
            Some((likeness, self.welcome_at(table)?))
        };
        let merits: Vec<_> = tables.iter().filter_map(|it| Some((merit(it)?, it))).collect();
        let best = merits.iter().map(|&(merit, _)| merit).max();
        merits.into_iter().filter(|&(merit, _)| Some(merit) == best).map(|(_, it)| it).collect()
    }

    fn welcome_at(&self, table: &Invitation) -> Option<Welcome> {
        if !self.watch && table.has_seat_for(self.own_name(), &store()) {
            Some(Welcome::Returning)
        } else {
            (self.watch || table.is_open()).then_some(Welcome::Newcomer)
        }
    }

    fn list(&self, choices: &[&Invitation], tables: &[Invitation]) -> io::Result<()> {
        let flag = if self.watch { " --watch" } else { "" };
        let mut out = io::stdout();
        writeln!(out, "There are {} games to choose from:", choices.len())?;
        for table in choices {
            let word = match self.choices(tables, Some(table.alias().as_str())).as_slice() {
                [only] if only.address == table.address => table.alias().into(),
                _ => table.short_id(),
            };
            let command = join_command(&word) + flag;
            writeln!(out, "  {command:<32}  {}, with {}", table.describe(), table.host)?;
        }
        Ok(())
    }
}

fn likeness(table: &Invitation, word: &str) -> Option<Likeness> {
    let is = |name: &str| name.to_lowercase() == word.to_lowercase();
    match (is(table.login().as_str()), is(table.alias().as_str())) {
        _ if is(&table.short_id()) => Some(Likeness::Id),
        (true, true) => Some(Likeness::LoginAndAlias),
        (true, false) => Some(Likeness::Login),
        (false, true) => Some(Likeness::Alias),
        (false, false) => None,
    }
}

/// Why none of the tables on this machine will do.
fn why_none(tables: &[Invitation], host: Option<&str>) -> anyhow::Error {
    let is_address =
        |text: &str| with_loopback(text).contains(':') || text.parse::<IpAddr>().is_ok();
    let waiting: Vec<_> =
        tables.iter().filter(|it| it.is_open()).map(|it| it.host.name.as_str()).collect();
    match host {
        None if tables.is_empty() => {
            anyhow!("nobody is waiting on this machine; 'blockgames tetris --host' starts a game")
        }
        None => anyhow!("every game on this machine has two players; add --watch to watch"),
        Some(host) if tables.iter().any(|table| likeness(table, host).is_some()) => {
            anyhow!("the game of {} has two players; add --watch to watch", quoted(host))
        }
        Some(host) if is_address(host) => {
            UsageError("a game over TCP needs --code; the host's screen shows it".into()).into()
        }
        Some(host) if waiting.is_empty() => {
            anyhow!("{} has no game waiting on this machine", quoted(host))
        }
        Some(host) => {
            anyhow!(
                "{} has no game waiting on this machine; try {}",
                quoted(host),
                waiting.join(" or ")
            )
        }
    }
}

fn call(host: &str, code: Code) -> anyhow::Result<Invitation> {
    let address = with_loopback(host);
    if address.rsplit_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_err()) {
        bail!(UsageError("--code goes with ADDRESS:PORT, such as 192.0.2.7:7777".into()));
    }
    let invitation = Address::Tcp(address).invitation(Some(code));
    invitation.with_context(|| format!("cannot join {}", quoted(host)))
}
