//! The terminal and the operating system: modes, input, output and signals.

mod abilities;
mod event;
mod input;
mod key;
mod modes;
mod painter;
pub mod platform;
mod rejoin;
mod session;

pub use abilities::{Colours, Glyphs};
pub use event::{Event, Motion, Stroke, Waker};
pub use key::Key;
pub use session::{Session, Wishes, require_terminal};
