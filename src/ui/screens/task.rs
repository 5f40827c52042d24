//! Work on the store that takes as long as a history or a record is, done where no key waits for it.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::{Env, Outbox};
use crate::store::{Notices, Store};

/// Most tasks are done within this, and then no frame is ever drawn without their result.
const MOMENT: Duration = Duration::from_millis(8);

/// The loop is woken when it is done. One that is dropped runs on, for as long as the process does.
pub struct Task<T> {
    early: Option<(T, Notices)>,
    late: Receiver<(T, Notices)>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(env: &Env, work: impl FnOnce(&Store, &mut Notices) -> T + Send + 'static) -> Self {
        let (store, (sender, late)) = (env.store.clone(), mpsc::channel());
        env.workers.run(move || {
            let mut notices = Notices::new();
            let result = work(&store, &mut notices);
            _ = sender.send((result, notices));
        });
        Self { early: late.recv_timeout(MOMENT).ok(), late }
    }

    /// The result, once. What the work had to say is passed on with it.
    pub fn take(&mut self, out: &mut Outbox) -> Option<T> {
        let (result, notices) = self.early.take().or_else(|| self.late.try_recv().ok())?;
        out.notices.extend(notices);
        Some(result)
    }

    /// Waits for work that must not end with the process.
    pub fn finish(self) {
        _ = self.late.recv();
    }
}

/// The result of the task in this place, which is left empty, if there is one and it is done.
pub fn take_done<T: Send + 'static>(place: &mut Option<Task<T>>, out: &mut Outbox) -> Option<T> {
    place.as_mut()?.take(out).inspect(|_| *place = None)
}
