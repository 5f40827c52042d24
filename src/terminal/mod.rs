//! The terminal and the operating system: modes, input, output and signals.

mod abilities;
mod event;
mod input;
mod key;
mod key_tracker;
mod layouts;
mod modes;
mod multiplexer;
mod painter;
mod pen;
pub mod platform;
mod rejoin;
mod sequence;
mod session;

pub use abilities::{Colours, Glyphs};
pub use event::{Event, KeyEvent, KeyState, Waker};
pub use key::{Key, UnknownKey};
pub use modes::Modes;
pub use multiplexer::tmux_lacks_focus_events;
pub use session::{Session, require_terminal};
