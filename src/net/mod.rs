//! Playing a person at another terminal. `docs/together.md` specifies the protocol.
//!
//! Each player sends numbered lines, and a match is what both streams of lines add up to: a
//! [`Series`]. A [`Session`] plays one side of it. A [`Host`] takes connections into its lobby, and
//! accepts the requests of one guest and some watchers. Other guests wait there in line. A [`Guest`]
//! and a [`Watcher`] each have a client, which makes the handshake.
//!
//! Only `sockets` touches a socket. The rest is handed a [`Transport`] and the time that its
//! timers go by, so the tests can run it over a simulated network.

mod client;
mod code;
mod connection;
mod endpoint;
mod full_name;
mod guest;
mod host;
mod host_config;
mod join_command;
mod kept_code;
mod lobby;
mod peer;
mod protocol;
mod rate_limit;
mod series;
mod session;
mod session_file;
mod sockets;
#[cfg(test)]
pub mod tests;
mod watcher;

pub use client::{Address, HostInfo, JoinStage};
pub use code::Code;
pub use connection::Transport;
pub use endpoint::{Endpoint, LinkPhase, Unsettled};
pub use guest::Guest;
pub use host::Host;
pub use host_config::HostConfig;
pub use join_command::JoinCommand;
pub use peer::{Identity, Peer};
pub use protocol::{FIRST_TO, LinkError, Presence};
pub use series::Series;
pub use session::{LocalPlayer, Obstacle, Session};
pub use session_file::{PlayerRole, SavedSession};
pub use sockets::{ConnectError, Connector, Hosts, Listener, local_hosts};
pub use watcher::Watcher;
