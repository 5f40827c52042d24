//! Connecting to a host, and again whenever the connection is lost.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;
use std::{io, thread};

use super::{Address, threaded};
use crate::net::connection::{Stream, Transport};
use crate::net::peer::Credentials;
use crate::play::Workers;

const RETRY_INTERVAL: Duration = Duration::from_millis(500);

/// Connects on a thread, again and again until it succeeds or is dropped.
pub struct Connector {
    address: Address,
    workers: Workers,
    answer: Option<Receiver<(Box<dyn Stream>, Credentials)>>,
    life: Arc<()>,
}

impl Connector {
    pub fn new(address: Address) -> Self {
        Self { address, workers: Workers::Inline, answer: None, life: Arc::new(()) }
    }

    fn connect(&self) -> Receiver<(Box<dyn Stream>, Credentials)> {
        let (answered, answer) = channel();
        let (address, workers) = (self.address.clone(), self.workers.clone());
        let life = Arc::downgrade(&self.life);
        // If there is no thread to be had, the next request tries again.
        _ = thread::Builder::new().spawn(move || {
            while life.strong_count() > 0 {
                if let Ok((socket, credentials)) = address.connect()
                    && let Ok(stream) = threaded::start(socket, &workers)
                {
                    _ = answered.send((stream, credentials));
                    return workers.wake();
                }
                thread::sleep(RETRY_INTERVAL);
            }
        });
        answer
    }
}

impl Transport for Connector {
    fn start(&mut self, workers: &Workers) -> io::Result<()> {
        self.workers = workers.clone();
        Ok(())
    }

    fn next_stream(&mut self) -> Option<(Box<dyn Stream>, Credentials)> {
        let answer = self.answer.take().unwrap_or_else(|| self.connect());
        let outcome = answer.try_recv();
        if matches!(outcome, Err(TryRecvError::Empty)) {
            self.answer = Some(answer);
        }
        outcome.ok()
    }
}
