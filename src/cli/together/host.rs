//! Hosting a match with `--host`.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};

use anyhow::Context;

use super::with_loopback;
use crate::cli::common::store;
use crate::cli::values::{OutOfRange, whole_number};
use crate::engine::{Name, Origin};
use crate::net::{Code, FIRST_TO, HostConfig, Identity, Listener, login_name};
use crate::store::{Request, Stored};
use crate::terminal::require_terminal;
use crate::ui::{Destination, Start};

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
    #[arg(long, requires = "company", value_parser = Name::typed)]
    pub name: Option<Name>,
}

#[derive(Clone)]
struct Listen(Vec<SocketAddr>);

impl HostFlags {
    /// Who the opponent is, as a guest will see it.
    pub fn remote(&self) -> Option<Name> {
        self.host.then(|| self.own_name())
    }

    fn own_name(&self) -> Name {
        self.name.unwrap_or_else(login_name)
    }

    /// Binds the socket, for a match of the game that is asked for.
    pub fn listen<G: Stored>(
        &self,
        request: &Request<G>,
        start: Start,
    ) -> anyhow::Result<Destination> {
        require_terminal()?;
        let identity = Identity { name: self.own_name(), is_bot: request.origin == Origin::Bot };
        let mut config = HostConfig::new::<G>(
            identity,
            &request.setup,
            self.first_to.unwrap_or(*FIRST_TO.start()),
        );
        config.seed = request.deal.seed();
        config.code = self.listen.as_ref().map(|_| Code::random());
        if start == Start::Resume {
            config.take_up_unfinished(&store());
        }
        config.code = self.code.clone().or(config.code);
        let listener = match (&self.listen, &config.code) {
            (Some(Listen(addresses)), Some(code)) => Listener::tcp(addresses, code),
            _ => Listener::local(&config),
        };
        Ok(Destination::host(config, listener.context("cannot listen")?))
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
