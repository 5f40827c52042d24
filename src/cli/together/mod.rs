//! The flags for playing someone at another terminal.

mod host;
mod join;

pub use host::HostFlags;
pub use join::JoinFlags;

/// A port with no address is on this machine.
fn with_loopback(text: &str) -> String {
    match text.trim().trim_start_matches(':').parse::<u16>() {
        Ok(port) => format!("127.0.0.1:{port}"),
        Err(_) => text.trim().into(),
    }
}
