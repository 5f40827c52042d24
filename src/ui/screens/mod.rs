//! The screens. Each keeps its own state, has a table of keys that change it, and renders widgets.

mod boss;
mod call;
mod copy;
mod cursor;
mod destination;
mod disk_retry;
mod env;
mod help;
mod keys;
mod launcher;
mod live;
mod loading;
mod open;
mod play;
mod playhead;
mod preview;
mod replay;
mod review;
mod reviewer;
mod scores;
mod screen;
mod search;
mod settings;
mod speed;
mod task;
mod together;
mod training;

pub use boss::{Boss, BossText};
pub use call::{Answer, Call, CallKind};
pub use destination::{Destination, FindHost, Meeting, Part, Start};
pub use disk_retry::DiskRetry;
pub use env::{Env, Releases, Startup};
pub use help::Help;
pub use keys::{AS_HELP, Keys, Legend, Place};
pub use launcher::Launcher;
pub use open::open;
pub use screen::{
    AnyScreen, ConfigChange, FRAME, Interruption, LeagueNeed, Outbox, Screen, Transition,
};
pub use settings::next_theme;
