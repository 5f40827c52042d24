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
use crate::net::{Door, Guest, Host, Invitation, Linked, Source, Table, Watcher, dialler};
use crate::store::GameName;
use crate::tetris::Tetris;
use crate::twenty48::Twenty48;

/// How a match with someone else comes about.
pub struct Meeting {
    pub role: Role,
    pub source: Box<dyn Source>,
}

pub enum Role {
    Host { table: Box<Table>, command: String },
    Join { invitation: Invitation, name: Name, is_bot: bool },
    Watch { invitation: Invitation, name: Name },
}

impl From<Meeting> for Destination {
    fn from(meeting: Meeting) -> Self {
        Self::Together(Box::new(meeting))
    }
}

impl Meeting {
    pub fn host(table: Table, door: Door) -> Self {
        let role = Role::Host { table: Box::new(table), command: door.command.clone() };
        Self { role, source: Box::new(door) }
    }

    pub fn join(invitation: Invitation, name: Name, is_bot: bool) -> Self {
        let source = dialler(invitation.address.clone());
        Self { role: Role::Join { invitation, name, is_bot }, source }
    }

    pub fn watch(invitation: Invitation, name: Name) -> Self {
        let source = dialler(invitation.address.clone());
        Self { role: Role::Watch { invitation, name }, source }
    }

    /// `None` if the system has no thread to listen on.
    pub fn open(self, env: &Env, out: &mut Outbox) -> Option<Box<dyn Screen>> {
        let game = match &self.role {
            Role::Host { table, .. } => table.game(),
            Role::Join { invitation, .. } | Role::Watch { invitation, .. } => invitation.game(),
        };
        match game {
            GameName::Twenty48 => self.open_as::<Twenty48>(env, out),
            GameName::Tetris => self.open_as::<Tetris>(env, out),
        }
    }

    fn open_as<G: OnScreen + Linked>(self, env: &Env, out: &mut Outbox) -> Option<Box<dyn Screen>> {
        let Self { role, mut source } = self;
        source.start(&env.workers).map_err(|cause| out.notices.push(cannot_host(&cause))).ok()?;
        Some(match role {
            Role::Host { table, command } => {
                Box::new(MatchScreen::<G>::new(table.host(), table.is_bot, env, |entrant| {
                    Party::Host { host: Host::new(entrant, *table, source, env.now), command }
                }))
            }
            Role::Join { invitation, name, is_bot } => {
                Box::new(MatchScreen::<G>::new(name, is_bot, env, |entrant| {
                    Party::Guest(Guest::new(entrant, invitation, source, env.now))
                }))
            }
            Role::Watch { invitation, name } => {
                Box::new(WatchScreen::<G>::new(Watcher::new(name, invitation, source, env.now)))
            }
        })
    }
}

fn cannot_host(cause: &std::io::Error) -> String {
    format!("The game cannot be hosted: {cause}.")
}
