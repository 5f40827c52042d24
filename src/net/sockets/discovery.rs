//! Finding the hosts, and asking what they offer.

use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{Address, Connected, local, threaded};
use crate::engine::Name;
use crate::net::connection::Connection;
use crate::net::protocol::{Handshake, LinkError, Message};
use crate::net::{Code, HostInfo};
use crate::play::{Millis, Workers};

/// How long a host has to say what it offers.
const TCP_ANSWER_TIME: Duration = Duration::from_secs(10);
const LOCAL_ANSWER_TIME: Duration = Duration::from_secs(3);
const MAX_HOSTS: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("the other side does not answer")]
    NoAnswer,
}

impl Address {
    /// Asks what is played there, and waits for the answer. The host's player sees nothing of it.
    pub fn query(self, code: Option<Code>) -> Result<HostInfo, ConnectError> {
        query(self.connect()?, self, code)
    }
}

/// The hosts on this machine, newest first.
#[derive(Clone, Default)]
pub struct Hosts {
    pub answering: Vec<HostInfo>,
    /// The logins of those that take a call and say nothing, as one does after Ctrl-Z.
    pub away: Vec<Name>,
}

impl Hosts {
    /// The names of those whose seat is free.
    pub fn waiting(&self) -> Vec<Name> {
        self.answering.iter().filter(|host| host.offer.open).map(|host| host.peer.name).collect()
    }
}

pub fn local_hosts() -> Hosts {
    let queries = local::sockets().into_iter().map(Address::Local).filter_map(|address| {
        let (socket, credentials) = address.connect().ok()?;
        // All are asked at once, so that those that never answer hold up the rest only once.
        let query =
            thread::Builder::new().spawn(move || query((socket, credentials), address, None));
        Some((credentials, query.ok()?))
    });
    let mut hosts = Hosts::default();
    for (credentials, query) in Vec::from_iter(queries.take(MAX_HOSTS)) {
        match query.join() {
            Ok(Ok(host)) => hosts.answering.push(host),
            Ok(Err(ConnectError::NoAnswer)) => hosts.away.extend(credentials.login()),
            _ => {}
        }
    }
    hosts
}

impl HostInfo {
    /// Another game that the same person is hosting by now, here or among `local_hosts`.
    pub fn successor(&self, local_hosts: fn() -> Hosts) -> Option<Self> {
        let hosts = match self.address {
            Address::Local(_) => local_hosts().answering,
            Address::Tcp(_) => Vec::from_iter(self.address.clone().query(self.code.clone())),
        };
        let person = |host: &Self| (host.peer.credentials, host.offer.host);
        let is_this =
            |host: &Self| (host.offer.id, &host.address) == (self.offer.id, &self.address);
        let is_back = hosts.iter().any(is_this);
        hosts.into_iter().find(|host| !is_back && person(host) == person(self))
    }
}

fn query(
    (socket, credentials): Connected,
    address: Address,
    code: Option<Code>,
) -> Result<HostInfo, ConnectError> {
    let (wake, woken) = channel();
    let workers = Workers::Threads(Arc::new(move || _ = wake.send(())));
    let mut connection = Connection::open(threaded::start(socket, &workers)?, 0);
    connection.send(Handshake::Hello { code: code.clone() });
    let limit =
        if matches!(address, Address::Tcp(_)) { TCP_ANSWER_TIME } else { LOCAL_ANSWER_TIME };
    let began = Instant::now();
    while let Some(time_left) = limit.checked_sub(began.elapsed()) {
        match connection.receive(began.elapsed().as_millis() as Millis)? {
            Some(Message::Handshake(Handshake::Offer(offer))) => {
                return Ok(HostInfo {
                    address,
                    code,
                    peer: credentials.claiming(offer.host).played_by_bot(offer.bot),
                    offer,
                });
            }
            Some(_) => return Err(LinkError::OutOfTurn.into()),
            None => _ = woken.recv_timeout(time_left),
        }
    }
    Err(ConnectError::NoAnswer)
}
