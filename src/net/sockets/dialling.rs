//! Finding a table, and calling it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{Address, Call, local, threaded};
use crate::net::link::{Connection, Link, Loss, Source};
use crate::net::peer::Peer;
use crate::net::protocol::{Fault, Handshake, Message};
use crate::net::{Code, Invitation};
use crate::play::{Millis, Workers};

/// How long a host has to say what it offers.
const TCP_ANSWER_TIME: Duration = Duration::from_secs(10);
const LOCAL_ANSWER_TIME: Duration = Duration::from_secs(3);
const REDIAL_INTERVAL: Duration = Duration::from_millis(500);
const MAX_TABLES: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum CallError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Link(#[from] Loss),
    #[error("the other side does not answer")]
    NoAnswer,
}

impl Address {
    /// Asks what is played there, and waits for the answer. The host's player sees nothing of it.
    pub fn invitation(self, code: Option<Code>) -> Result<Invitation, CallError> {
        ask(self.connect()?, self, code)
    }
}

/// The tables on this machine that answer, newest first.
pub fn invitations_here() -> Vec<Invitation> {
    let calls = local::tables().into_iter().map(Address::Local).filter_map(|address| {
        let call = address.connect().ok()?;
        // All are asked at once, so that those that never answer hold up the rest only once.
        thread::Builder::new().spawn(move || ask(call, address, None)).ok()
    });
    let calls: Vec<_> = calls.take(MAX_TABLES).collect();
    calls.into_iter().filter_map(|call| call.join().ok()?.ok()).collect()
}

fn ask(
    (socket, peer): Call,
    address: Address,
    code: Option<Code>,
) -> Result<Invitation, CallError> {
    let (wake, woken) = channel();
    let workers = Workers::Threads(Arc::new(move || _ = wake.send(())));
    let mut link = Link::open(threaded::start(socket, &workers)?, 0);
    link.send(Handshake::Hello { code: code.clone() });
    let limit =
        if matches!(address, Address::Tcp(_)) { TCP_ANSWER_TIME } else { LOCAL_ANSWER_TIME };
    let began = Instant::now();
    while let Some(time_left) = limit.checked_sub(began.elapsed()) {
        match link.receive(began.elapsed().as_millis() as Millis)? {
            Some(Message::Handshake(Handshake::Offer(offer))) => {
                return Ok(Invitation { address, code, host: peer.claiming(offer.host), offer });
            }
            Some(_) => return Err(Loss::Fault(Fault::OutOfTurn).into()),
            None => _ = woken.recv_timeout(time_left),
        }
    }
    Err(CallError::NoAnswer)
}

pub fn dialler(address: Address) -> Box<dyn Source> {
    Box::new(Dialler { address, workers: Workers::Inline, answer: None, life: Arc::new(()) })
}

/// Calls on a thread, again and again until the call is taken or the dialler is dropped.
struct Dialler {
    address: Address,
    workers: Workers,
    answer: Option<Receiver<(Box<dyn Connection>, Peer)>>,
    life: Arc<()>,
}

impl Dialler {
    fn dial(&self) -> Receiver<(Box<dyn Connection>, Peer)> {
        let (answered, answer) = channel();
        let (address, workers) = (self.address.clone(), self.workers.clone());
        let dialler_life = Arc::downgrade(&self.life);
        // If there is no thread to be had, the next request tries again.
        _ = thread::Builder::new().spawn(move || {
            while dialler_life.strong_count() > 0 {
                if let Ok((socket, peer)) = address.connect()
                    && let Ok(connection) = threaded::start(socket, &workers)
                {
                    _ = answered.send((connection, peer));
                    return workers.wake();
                }
                thread::sleep(REDIAL_INTERVAL);
            }
        });
        answer
    }
}

impl Source for Dialler {
    fn start(&mut self, workers: &Workers) -> io::Result<()> {
        self.workers = workers.clone();
        Ok(())
    }

    fn connection(&mut self) -> Option<(Box<dyn Connection>, Peer)> {
        let answer = self.answer.take().unwrap_or_else(|| self.dial());
        let outcome = answer.try_recv();
        if matches!(outcome, Err(TryRecvError::Empty)) {
            self.answer = Some(answer);
        }
        outcome.ok()
    }
}
