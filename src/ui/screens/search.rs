//! A look for hosts, taken again and again on a thread, since each may take seconds.

use super::Env;
use crate::play::{Millis, Worker};

const INTERVAL: Millis = 1500;

pub struct Search<T> {
    /// It is asked with the time, so that each look is a new question.
    worker: Worker<Millis, T>,
    /// `None` while a look is under way.
    next: Option<Millis>,
}

impl<T: Clone + Send + Sync + 'static> Search<T> {
    pub fn new(env: &Env, find: impl Fn() -> T + Send + 'static) -> Self {
        Self { worker: Worker::new(&env.workers, move |_| find()), next: Some(env.now) }
    }

    /// The same, with a wait before the first look too.
    pub fn unhurried(env: &Env, find: impl Fn() -> T + Send + 'static) -> Self {
        Self { next: Some(env.now + INTERVAL), ..Self::new(env, find) }
    }

    /// What the latest look has found, once.
    pub fn advance(&mut self, now: Millis) -> Option<T> {
        if self.next.take_if(|due| now >= *due).is_some() {
            self.worker.ask(now);
        }
        let (_, found) = self.worker.answer().filter(|_| self.next.is_none())?;
        self.next = Some(now + INTERVAL);
        Some(found.clone())
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.next
    }
}
