//! The screens of a match with a person at another terminal, and the menu that leads to them.

mod lounge;
mod notice;
mod party;
mod play;
mod watch;

pub use self::lounge::Lounge;
use self::party::Party;
use self::play::MatchScreen;
use self::watch::WatchScreen;
use super::games::OnScreen;
use super::{Destination, Env, Outbox, Screen};
use crate::engine::Name;
use crate::net::{Door, Guest, Host, Invitation, Linked, Table, Watcher, dialler};
use crate::store::GameName;
use crate::tetris::Tetris;
use crate::twenty48::Twenty48;

/// How a match with someone else comes about.
pub enum Meeting {
    Host { table: Box<Table>, door: Door },
    Join { invitation: Invitation, name: Name, is_bot: bool },
    Watch { invitation: Invitation, name: Name },
}

impl From<Meeting> for Destination {
    fn from(meeting: Meeting) -> Self {
        Self::Together(Box::new(meeting))
    }
}

impl Meeting {
    /// `None` if the system has no thread to listen on.
    pub fn open(self, env: &Env, out: &mut Outbox) -> Option<Box<dyn Screen>> {
        let game = match &self {
            Self::Host { table, .. } => table.game(),
            Self::Join { invitation, .. } | Self::Watch { invitation, .. } => invitation.game(),
        };
        match game {
            GameName::Twenty48 => self.open_as::<Twenty48>(env, out),
            GameName::Tetris => self.open_as::<Tetris>(env, out),
        }
    }

    fn open_as<G: OnScreen + Linked>(self, env: &Env, out: &mut Outbox) -> Option<Box<dyn Screen>> {
        Some(match self {
            Self::Host { table, door } => {
                let command = door.command.clone();
                let source = door
                    .open(&env.workers)
                    .map_err(|cause| out.notices.push(cannot_host(&cause)))
                    .ok()?;
                Box::new(MatchScreen::<G>::new(table.host(), table.is_bot, env, |entrant| {
                    Party::Host { host: Host::new(entrant, *table, source, env.now), command }
                }))
            }
            Self::Join { invitation, name, is_bot } => {
                let source = dialler(invitation.address.clone(), &env.workers);
                Box::new(MatchScreen::<G>::new(name, is_bot, env, |entrant| {
                    Party::Guest(Guest::new(entrant, invitation, source, env.now))
                }))
            }
            Self::Watch { invitation, name } => {
                let source = dialler(invitation.address.clone(), &env.workers);
                Box::new(WatchScreen::<G>::new(Watcher::new(name, invitation, source, env.now)))
            }
        })
    }
}

fn cannot_host(cause: &std::io::Error) -> String {
    format!("The game cannot be hosted: {cause}.")
}
