//! A network in memory. Like TCP it keeps bytes in order, but it delays them, stalls, and can be cut.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use super::name;
use crate::net::connection::{Stream, Transport};
use crate::net::peer::Credentials;
use crate::net::{Address, HostConfig, HostInfo, LinkError};
use crate::play::{Millis, Workers};

#[derive(Clone)]
pub struct Network(Arc<Mutex<Wires>>);

#[derive(Default)]
struct Wires {
    now: Millis,
    /// Toward the host, and from it.
    delays: [Millis; 2],
    stalled_until: [Millis; 2],
    /// Two for each connection: at an even index the one toward the host, and then its way back.
    pipes: Vec<Pipe>,
    /// The connections that the host has yet to take.
    backlog: VecDeque<(usize, Credentials)>,
}

#[derive(Default)]
struct Pipe {
    /// Each with the time of its arrival. `None` is the end of the stream.
    chunks: VecDeque<(Millis, Option<Vec<u8>>)>,
    is_cut: bool,
    bytes_sent: usize,
}

impl Network {
    pub fn new(delay: Millis) -> Self {
        Self(Arc::new(Mutex::new(Wires { delays: [delay; 2], ..Wires::default() })))
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    pub fn now(&self) -> Millis {
        self.wires().now
    }

    pub fn set_time(&self, now: Millis) {
        self.wires().now = now;
    }

    pub fn set_delays(&self, delays: [Millis; 2]) {
        self.wires().delays = delays;
    }

    /// What is sent in one direction is held up for this long.
    pub fn stall(&self, direction: usize, millis: Millis) {
        let mut wires = self.wires();
        wires.stalled_until[direction] = wires.now + millis;
    }

    /// Loses all that is in flight, but for the first half of what was about to arrive. The ends
    /// that are not `told`, the host's and the guest's, only find that nothing comes any more.
    pub fn cut(&self, told: [bool; 2]) {
        let mut wires = self.wires();
        let now = wires.now;
        for (index, pipe) in wires.pipes.iter_mut().enumerate().filter(|(_, pipe)| !pipe.is_cut) {
            pipe.is_cut = true;
            pipe.chunks.truncate(1);
            if let Some((_, Some(bytes))) = pipe.chunks.front_mut() {
                bytes.truncate(bytes.len() / 2);
            }
            pipe.chunks.extend(told[index % 2].then_some((now + 1, None)));
        }
    }

    pub fn next_arrival(&self) -> Option<Millis> {
        let wires = self.wires();
        let arrivals = wires.pipes.iter().filter_map(|pipe| pipe.chunks.front().map(|&(at, _)| at));
        arrivals.filter(|&at| at > wires.now).min()
    }

    /// The most that has been sent in one direction of one connection.
    pub fn most_bytes_sent(&self) -> usize {
        self.wires().pipes.iter().map(|pipe| pipe.bytes_sent).max().unwrap_or(0)
    }

    pub fn listener(&self) -> Box<dyn Transport> {
        Box::new(Listener(self.clone()))
    }

    pub fn connector(&self, user: &'static str) -> Box<dyn Transport> {
        Box::new(Connector { network: self.clone(), user })
    }

    /// What a guest would be told by Ann, who hosts with this config.
    pub fn host_info(config: &HostConfig) -> HostInfo {
        let peer = Credentials::OtherUser(name("ann")).claiming(name("ann"));
        HostInfo {
            address: Address::Tcp(String::new()),
            code: None,
            peer,
            offer: config.offer.clone(),
        }
    }

    /// Takes the latest call in the host's place.
    pub fn answer(&self) -> Option<End> {
        let (outgoing, _) = self.wires().backlog.pop_back()?;
        Some(End { network: self.clone(), outgoing })
    }

    /// Calls the host as this user.
    pub fn connect(&self, user: &str) -> End {
        let mut wires = self.wires();
        let outgoing = wires.pipes.len();
        wires.pipes.extend([Pipe::default(), Pipe::default()]);
        wires.backlog.push_back((outgoing + 1, Credentials::OtherUser(name(user))));
        End { network: self.clone(), outgoing }
    }
}

/// One end of a connection.
pub struct End {
    network: Network,
    outgoing: usize,
}

impl End {
    pub fn send_bytes(&mut self, bytes: impl Into<Vec<u8>>) {
        self.put(Some(bytes.into()));
    }

    /// All that has arrived, and whether the other end has hung up.
    pub fn read(&mut self) -> (String, bool) {
        let mut text = String::new();
        loop {
            match self.receive() {
                Ok(Some(bytes)) => text += str::from_utf8(&bytes).unwrap(),
                outcome => return (text, outcome.is_err()),
            }
        }
    }

    fn put(&mut self, bytes: Option<Vec<u8>>) {
        let (mut wires, direction) = (self.network.wires(), self.outgoing % 2);
        let arrival = wires.now.max(wires.stalled_until[direction]) + wires.delays[direction];
        let pipe = &mut wires.pipes[self.outgoing];
        if !pipe.is_cut {
            pipe.bytes_sent += bytes.as_ref().map_or(0, Vec::len);
            pipe.chunks.push_back((arrival, bytes));
        }
    }
}

impl Stream for End {
    fn send(&mut self, text: String) {
        self.send_bytes(text);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, LinkError> {
        let mut wires = self.network.wires();
        let now = wires.now;
        let chunks = &mut wires.pipes[self.outgoing ^ 1].chunks;
        match chunks.front() {
            Some(&(at, None)) if at <= now => Err(LinkError::Closed),
            Some(&(at, _)) if at <= now => Ok(chunks.pop_front().and_then(|(_, bytes)| bytes)),
            _ => Ok(None),
        }
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.put(None);
    }
}

struct Listener(Network);

impl Transport for Listener {
    fn start(&mut self, _: &Workers) -> std::io::Result<()> {
        Ok(())
    }

    fn next_stream(&mut self) -> Option<(Box<dyn Stream>, Credentials)> {
        let (outgoing, peer) = self.0.wires().backlog.pop_front()?;
        Some((Box::new(End { network: self.0.clone(), outgoing }), peer))
    }
}

struct Connector {
    network: Network,
    user: &'static str,
}

impl Transport for Connector {
    fn start(&mut self, _: &Workers) -> std::io::Result<()> {
        Ok(())
    }

    fn next_stream(&mut self) -> Option<(Box<dyn Stream>, Credentials)> {
        Some((Box::new(self.network.connect(self.user)), Credentials::OtherUser(name("ann"))))
    }
}
