//! Work on the store that takes as long as a history or a record is, done where no key waits for it.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Env, Outbox};
use crate::store::{Notices, Store};

/// Most tasks are done within this, and then no frame is ever drawn without their result.
const MOMENT: Duration = Duration::from_millis(8);

/// The loop is woken when it is done. One that is dropped runs on, for as long as the process does.
pub struct Task<T> {
    result: Arc<Mutex<Option<(T, Notices)>>>,
    /// It closes when the work is done. A channel for each type of result would enlarge the program.
    done: Receiver<()>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(env: &Env, work: impl FnOnce(&Store, &mut Notices) -> T + Send + 'static) -> Self {
        let (working, done) = mpsc::channel();
        let task = Self { result: Arc::default(), done };
        let (store, place) = (env.store.clone(), Arc::clone(&task.result));
        env.workers.run(Box::new(move || {
            let mut notices = Notices::new();
            let result = work(&store, &mut notices);
            _ = place.lock().map(|mut place| *place = Some((result, notices)));
            drop((place, working));
        }));
        _ = task.done.recv_timeout(MOMENT);
        task
    }

    /// The result, once. What the work had to say is passed on with it.
    pub fn take(&mut self, out: &mut Outbox) -> Option<T> {
        let (result, notices) = self.result.lock().ok()?.take()?;
        out.notices.extend(notices);
        Some(result)
    }

    /// Waits for work that must not end with the process.
    pub fn finish(self) {
        _ = self.done.recv();
    }
}

/// The result of the task in this place, which is left empty, if there is one and it is done.
pub fn take_done<T: Send + 'static>(place: &mut Option<Task<T>>, out: &mut Outbox) -> Option<T> {
    place.as_mut()?.take(out).inspect(|_| *place = None)
}
