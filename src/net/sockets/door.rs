//! The socket that a host listens on. Nothing is left of it once it is dropped.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;
use std::{fs, io, thread};

use super::{Address, Call, local, tcp_call, threaded};
use crate::net::link::{Connection, Source};
use crate::net::peer::Peer;
use crate::net::{Code, Table, join_command};
use crate::play::Workers;

/// The wait after each connection. Over TCP it sets how fast a code can be guessed.
const TCP_INTERVAL: Duration = Duration::from_millis(10);
const LOCAL_INTERVAL: Duration = Duration::from_millis(1);

type Accept = dyn Fn() -> io::Result<Call> + Send + Sync;

/// A socket that is bound, and takes connections once it is started.
pub struct Door {
    /// The thread that accepts ends once this is gone.
    accept: Arc<Accept>,
    interval: Duration,
    connections: Option<Receiver<(Box<dyn Connection>, Peer)>>,
    /// What a guest types to get in.
    pub command: String,
    address: Address,
}
impl Door {
    /// For any user of this machine.
    pub fn local(table: &Table) -> io::Result<Self> {
        let path = local::path_of(table.number());
        let accept = Arc::new(local::listen(&path)?);
        let command = join_command(table.host().as_str());
        Ok(Self {
            accept,
            interval: LOCAL_INTERVAL,
            connections: None,
            command,
            address: Address::Local(path),
        })
    }

    pub fn tcp(address: &[SocketAddr], code: &Code) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        let address = listener.local_addr()?;
        let public = match local::machine_name() {
            Some(name) if address.ip().is_unspecified() => format!("{name}:{}", address.port()),
            _ => address.to_string(),
        };
        Ok(Self {
            accept: Arc::new(move || tcp_call(listener.accept()?.0)),
            interval: TCP_INTERVAL,
            command: format!("blockgames join {public} --code {code}"),
            connections: None,
            address: Address::Tcp(address.to_string()),
        })
    }
}

impl Source for Door {
    fn start(&mut self, workers: &Workers) -> io::Result<()> {
        let (arrivals, connections) = sync_channel(1);
        let (accept, interval, workers) =
            (Arc::downgrade(&self.accept), self.interval, workers.clone());
        self.connections = Some(connections);
        let listen = move || {
            while let Some(accepted) = accept.upgrade().map(|accept| accept()) {
                if let Ok((socket, peer)) = accepted
                    && let Ok(connection) = threaded::start(socket, &workers)
                    && arrivals.send((connection, peer)).is_ok()
                {
                    workers.wake();
                }
                thread::sleep(interval);
            }
        };
        thread::Builder::new().spawn(listen).map(drop)
    }

    fn connection(&mut self) -> Option<(Box<dyn Connection>, Peer)> {
        self.connections.as_ref()?.try_recv().ok()
    }
}

impl Drop for Door {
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
