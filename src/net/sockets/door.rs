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

/// A socket that is bound, and has yet to take its first connection.
pub struct Door {
    accept: Box<dyn Fn() -> io::Result<Call> + Send>,
    interval: Duration,
    /// What a guest types to get in.
    pub command: String,
    bound: Bound,
}

impl Door {
    /// For any user of this machine.
    pub fn local(table: &Table) -> io::Result<Self> {
        let path = local::path_of(table.number());
        let accept = Box::new(local::listen(&path)?);
        let command = join_command(table.host().as_str());
        Ok(Self { accept, interval: LOCAL_INTERVAL, command, bound: Bound(Address::Local(path)) })
    }

    pub fn tcp(address: &[SocketAddr], code: &Code) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        let address = listener.local_addr()?;
        let public = match local::machine_name() {
            Some(name) if address.ip().is_unspecified() => format!("{name}:{}", address.port()),
            _ => address.to_string(),
        };
        Ok(Self {
            accept: Box::new(move || tcp_call(listener.accept()?.0)),
            interval: TCP_INTERVAL,
            command: format!("blockgames join {public} --code {code}"),
            bound: Bound(Address::Tcp(address.to_string())),
        })
    }

    /// Starts to take connections, on a thread that wakes the loop for each.
    pub fn open(self, workers: &Workers) -> io::Result<Box<dyn Source>> {
        let Self { accept, interval, bound, .. } = self;
        let (arrivals, connections) = sync_channel(1);
        let (life, workers) = (Arc::new(()), workers.clone());
        let listener_life = Arc::downgrade(&life);
        thread::Builder::new().spawn(move || {
            while listener_life.strong_count() > 0 {
                if let Ok((socket, peer)) = accept()
                    && let Ok(connection) = threaded::start(socket, &workers)
                    && arrivals.send((connection, peer)).is_ok()
                {
                    workers.wake();
                }
                thread::sleep(interval);
            }
        })?;
        Ok(Box::new(Listener { connections, _life: life, _bound: bound }))
    }
}

/// Its fields are dropped in order, so the thread is woken only once it has reason to end.
struct Listener {
    connections: Receiver<(Box<dyn Connection>, Peer)>,
    _life: Arc<()>,
    _bound: Bound,
}

impl Source for Listener {
    fn connection(&mut self) -> Option<(Box<dyn Connection>, Peer)> {
        self.connections.try_recv().ok()
    }
}

struct Bound(Address);

impl Drop for Bound {
    fn drop(&mut self) {
        // A thread that waits for a connection can only be woken by one.
        _ = self.0.connect();
        if let Address::Local(path) = &self.0 {
            _ = fs::remove_file(path);
        }
    }
}
