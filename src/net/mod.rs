//! Playing a person at another terminal. `docs/together.md` specifies the protocol.
//!
//! Each player writes numbered lines, and a match is what both streams of lines add up to: a
//! [`Series`]. A [`Session`] plays one side of it. A [`Host`] has a session, a gate and watchers; a
//! [`Guest`] has a session, and a [`Watcher`] only a series.
//!
//! None of these reads a clock or touches a socket. They are handed the time, and connections that
//! `sockets` makes, so the tests can run them over a simulated link.

mod allowance;
mod audience;
mod caller;
mod code;
mod gate;
mod guest;
mod host;
mod invitation;
mod link;
mod linked;
mod peer;
mod protocol;
mod seat;
mod series;
mod session;
mod sockets;
mod table;
#[cfg(test)]
pub mod tests;
mod watcher;

pub use code::Code;
pub use gate::{Knock, Wish};
pub use guest::Guest;
pub use host::Host;
pub use invitation::{Invitation, join_command};
pub use link::Source;
pub use linked::Linked;
pub use protocol::{FIRST_TO, Fault, Presence};
pub use series::Series;
pub use session::{Entrant, Obstacle, Session};
pub use sockets::{Address, Door, dialler, invitations_here, login_name};
pub use table::{Proposal, Table};
pub use watcher::Watcher;
