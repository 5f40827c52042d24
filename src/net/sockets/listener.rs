//! The socket that a host listens on. Nothing is left of it once it is dropped.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;
use std::{fs, io, thread};

use super::{Address, Connected, local, tcp_connected, threaded};
use crate::net::connection::{Stream, Transport};
use crate::net::peer::Credentials;
use crate::net::{Code, HostConfig, JoinCommand};
use crate::play::Workers;

/// The wait after each connection. Over TCP it sets how fast a code can be guessed.
const TCP_INTERVAL: Duration = Duration::from_millis(10);
const LOCAL_INTERVAL: Duration = Duration::from_millis(1);

type Accept = dyn Fn() -> io::Result<Connected> + Send + Sync;

/// A socket that is bound, and takes connections once it is started.
pub struct Listener {
    /// The thread that accepts ends once this is gone.
    accept: Arc<Accept>,
    interval: Duration,
    streams: Option<Receiver<(Box<dyn Stream>, Credentials)>>,
    /// What a guest types to get in.
    pub command: String,
    address: Address,
}

impl Listener {
    /// At the config's TCP address, which becomes the one that was bound. Without one, it is for
    /// any user of this machine.
    pub fn bind(config: &mut HostConfig) -> io::Result<Self> {
        match &mut config.tcp {
            Some((address, code)) => Self::tcp(address, code),
            None => Self::local(config),
        }
    }

    fn local(config: &HostConfig) -> io::Result<Self> {
        let path = local::path_of(config.offer.id);
        let accept = Arc::new(local::listen(&path)?);
        let command = JoinCommand::by_name(&config.offer).to_string();
        Ok(Self {
            accept,
            interval: LOCAL_INTERVAL,
            streams: None,
            command,
            address: Address::Local(path),
        })
    }

    fn tcp(place: &mut String, code: &Code) -> io::Result<Self> {
        let listener = TcpListener::bind(&*place)?;
        let address = listener.local_addr()?;
        *place = address.to_string();
        Ok(Self {
            accept: Arc::new(move || tcp_connected(listener.accept()?.0)),
            interval: TCP_INTERVAL,
            command: JoinCommand::over_tcp(address, local::machine_name(), code).to_string(),
            streams: None,
            address: Address::Tcp(from_this_machine(address).to_string()),
        })
    }
}

impl Transport for Listener {
    fn start(&mut self, workers: &Workers) -> io::Result<()> {
        let (arrivals, streams) = sync_channel(1);
        let (accept, interval, workers) =
            (Arc::downgrade(&self.accept), self.interval, workers.clone());
        self.streams = Some(streams);
        let listen = move || {
            while let Some(accepted) = accept.upgrade().map(|accept| accept()) {
                if let Ok((socket, credentials)) = accepted
                    && let Ok(stream) = threaded::start(socket, &workers)
                    && arrivals.send((stream, credentials)).is_ok()
                {
                    workers.wake();
                }
                thread::sleep(interval);
            }
        };
        thread::Builder::new().spawn(listen).map(drop)
    }

    fn next_stream(&mut self) -> Option<(Box<dyn Stream>, Credentials)> {
        self.streams.as_ref()?.try_recv().ok()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // A thread that waits for a connection can only be woken by one, and must then find that
        // it has nothing more to wait on.
        self.accept = Arc::new(|| Err(io::ErrorKind::NotConnected.into()));
        _ = self.address.connect();
        if let Address::Local(path) = &self.address {
            _ = fs::remove_file(path);
        }
    }
}

/// Windows connects to no unspecified address, where other systems take it for loopback.
fn from_this_machine(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}
