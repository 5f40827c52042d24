//! Real connections: Unix sockets on one machine, and TCP between machines.

mod connector;
mod discovery;
mod listener;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod local;
mod threaded;

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::time::Duration;

pub use connector::Connector;
pub use discovery::{ConnectError, Hosts, local_hosts};
pub use listener::Listener;

use super::Address;
use super::peer::Credentials;

const CONNECT_TIME: Duration = Duration::from_secs(5);
/// A side that takes nothing for this long is hung up on, which frees the thread that writes to it.
const WRITE_TIME: Duration = Duration::from_secs(15);

/// A blocking stream that one thread can read while another writes.
trait Socket: Read + Write + Send {
    fn duplicate(&self) -> io::Result<Box<dyn Socket>>;
    fn hang_up(&self);
}

type Connected = (Box<dyn Socket>, Credentials);

impl Address {
    fn connect(&self) -> io::Result<Connected> {
        let name = match self {
            Self::Local(path) => return local::connect(path),
            Self::Tcp(name) => name,
        };
        let mut failure = io::ErrorKind::AddrNotAvailable.into();
        for address in name.to_socket_addrs()? {
            match TcpStream::connect_timeout(&address, CONNECT_TIME) {
                Ok(stream) => return tcp_connected(stream),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }
}

fn tcp_connected(stream: TcpStream) -> io::Result<Connected> {
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(WRITE_TIME))?;
    let credentials = Credentials::Machine(stream.peer_addr()?.ip().to_canonical());
    Ok((Box::new(stream), credentials))
}

impl Socket for TcpStream {
    fn duplicate(&self) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(self.try_clone()?))
    }

    fn hang_up(&self) {
        _ = self.shutdown(Shutdown::Both);
    }
}
