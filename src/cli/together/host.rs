//! Hosting a match with `--host`.

use std::io;
use std::net::ToSocketAddrs;

use anyhow::Context;

use super::with_loopback;
use crate::cli::common::store;
use crate::cli::failure::UsageError;
use crate::cli::values::{OutOfRange, whole_number};
use crate::engine::{Deal, Name, Origin};
use crate::net::{Code, FIRST_TO, HostConfig, Identity, Listener};
use crate::store::{Request, Stored};
use crate::terminal::require_terminal;
use crate::ui::{Destination, Start};
use crate::users::login_name;

#[derive(clap::Args)]
#[command(next_help_heading = "Playing a colleague", next_display_order = 50)]
pub struct HostFlags {
    /// Host a match, for someone on this machine who runs 'blockgames join'
    ///
    /// You can play alone until they do.
    #[arg(long, group = "company")]
    pub host: bool,
    /// The rounds that win the match [default: 1]
    #[arg(long, value_name = "N", requires = "host", allow_negative_numbers = true, value_parser = first_to)]
    #[arg(hide_short_help = true)]
    first_to: Option<u32>,
    /// Wait on a TCP port instead; without an address, on loopback alone
    #[arg(long, value_name = "[ADDRESS:]PORT", requires = "host", value_parser = port_to_listen_on)]
    #[arg(hide_short_help = true)]
    listen: Option<String>,
    /// The code that a guest must give over TCP [default: a random one, kept for a day]
    #[arg(long, value_name = "WORD", requires = "listen", hide_short_help = true)]
    code: Option<Code>,
    /// Your name, or on one keyboard the second player's [default: your login name]
    #[arg(long, requires = "company", value_parser = Name::typed, hide_short_help = true)]
    pub name: Option<Name>,
}

impl HostFlags {
    /// Who the opponent is, as a guest will see it.
    pub fn remote(&self) -> Option<Name> {
        self.host.then(|| self.own_name())
    }

    fn own_name(&self) -> Name {
        self.name.unwrap_or_else(login_name)
    }

    /// Binds the socket, for a match of the game that is asked for. Where no flag has set that up,
    /// `is_plain`, any unfinished match of the game is offered first.
    pub fn listen<G: Stored>(
        &self,
        request: &Request<G>,
        start: Start,
        is_plain: bool,
    ) -> anyhow::Result<Destination> {
        if let Deal::Daily(_) = request.deal {
            let message = "--daily does not go with --host, since the match would be a rehearsal";
            return Err(UsageError(message.into()).into());
        }
        require_terminal()?;
        let identity = Identity { name: self.own_name(), is_bot: request.origin == Origin::Bot };
        let mut config = HostConfig::new::<G>(
            identity,
            &request.setup,
            self.first_to.unwrap_or(*FIRST_TO.start()),
        );
        config.seed = request.deal.seed();
        let store = store();
        let code = || self.code.clone().unwrap_or_else(|| Code::of_the_day(&store));
        config.tcp = self.listen.clone().map(|address| (address, code()));
        let is_plain = is_plain && self.first_to.is_none() && config.seed.is_none();
        match start {
            // A bot cannot be asked whether that is the match that it wants.
            Start::Resume if is_plain && !identity.is_bot => config.take_up_any_unfinished(&store),
            Start::Resume => config.take_up_unfinished(&store),
            Start::Replace | Start::Begin => {}
        }
        if let (Some((_, code)), Some(given)) = (&mut config.tcp, &self.code) {
            code.clone_from(given);
        }
        let listener = Listener::bind(&mut config).context("cannot listen")?;
        Ok(Destination::host(config, listener))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}; give a port such as 7777, or an address and a port such as 0.0.0.0:7777")]
struct ListenError(#[from] io::Error);

fn port_to_listen_on(text: &str) -> Result<String, ListenError> {
    let address = with_loopback(text);
    address.to_socket_addrs()?;
    Ok(address)
}

fn first_to(text: &str) -> Result<u32, OutOfRange> {
    let range = u64::from(*FIRST_TO.start())..=u64::from(*FIRST_TO.end());
    whole_number(text, range).map(|rounds| rounds as u32)
}
