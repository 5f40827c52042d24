//! The screens of a match with a person at another terminal, and the menu that leads to them.

mod menu;
mod play;
mod prompt;
mod watch;

pub use self::menu::TwoPlayersMenu;
use self::play::RemoteMatch;
use self::watch::Watching;
use super::{AnyScreen, Env, Meeting, Outbox, Part};
use crate::games::dispatch;
use crate::net::Watcher;

/// `None` if the system has no thread to listen on.
pub fn open(meeting: Meeting, env: &Env, out: &mut Outbox) -> Option<Box<dyn AnyScreen>> {
    let Meeting { part, mut transport } = meeting;
    transport.start(&env.workers).map_err(|cause| out.notices.push(cannot_host(&cause))).ok()?;
    let game = match &part {
        Part::Host(config, _) => config.offer.game,
        Part::Guest(host, _) | Part::Watcher(host, _) => host.offer.game,
    };
    Some(dispatch!(game, G => match part {
        Part::Host(config, command) => {
            Box::new(RemoteMatch::<G>::host(*config, command, transport, env))
        }
        Part::Guest(host, identity) => {
            Box::new(RemoteMatch::<G>::join(host, identity, transport, env))
        }
        Part::Watcher(host, name) => {
            Box::new(Watching::<G>::new(Watcher::new(name, host, transport, env.now)))
        }
    }))
}

fn cannot_host(cause: &std::io::Error) -> String {
    format!("The game cannot be hosted: {cause}.")
}
