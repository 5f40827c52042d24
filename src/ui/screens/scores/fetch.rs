//! A colleague's game on its way from the league's folder. No key waits for it, since the folder
//! may never answer.

use std::io;

use crate::league::Membership;
use crate::store::AnyRecord;
use crate::ui::screens::task::Task;
use crate::ui::screens::{Destination, Env, Outbox};

pub struct Fetch {
    id: String,
    task: Task<io::Result<AnyRecord>>,
    destination: fn(AnyRecord) -> Destination,
}

impl Fetch {
    pub fn start(
        membership: Membership,
        id: &str,
        destination: fn(AnyRecord) -> Destination,
        env: &Env,
    ) -> Self {
        let wanted = id.to_owned();
        let task = Task::start(env, move |_, _| {
            AnyRecord::parse(&membership.fetch(&wanted)?).map_err(io::Error::other)
        });
        Self { id: id.into(), task, destination }
    }

    /// Returns whether it is done. A game that is no longer the `selected` one is not opened.
    pub fn advance(&mut self, selected: Option<&str>, out: &mut Outbox) -> bool {
        match self.task.take(out) {
            None => return false,
            Some(_) if selected != Some(&self.id) => {}
            Some(Ok(record)) => out.open_over((self.destination)(record)),
            Some(Err(cause)) => out.notices.push(format!("The game cannot be opened: {cause}.")),
        }
        true
    }
}
