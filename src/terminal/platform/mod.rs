//! The terminal, the folders and the clock of each operating system.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// By the player's own clock, so that the day does not turn in their afternoon.
pub fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}

pub fn data_folder() -> Option<PathBuf> {
    own_folder("XDG_DATA_HOME", ".local/share", "LOCALAPPDATA")
}

pub fn config_folder() -> Option<PathBuf> {
    own_folder("XDG_CONFIG_HOME", ".config", "APPDATA")
}

pub fn home_folder() -> Option<PathBuf> {
    absolute_path_in(HOME_VARIABLE)
}

/// On Windows a new folder goes where that system keeps such things, but one that an earlier
/// release made under the home folder stays in use.
fn own_folder(variable: &str, under_home: &str, on_windows: &str) -> Option<PathBuf> {
    let name = env!("CARGO_PKG_NAME");
    if let Some(base) = absolute_path_in(variable) {
        return Some(base.join(name));
    }
    let usual = home_folder().map(|home| home.join(under_home).join(name));
    if cfg!(windows) && !usual.as_ref().is_some_and(|folder| folder.exists()) {
        return absolute_path_in(on_windows).map(|base| base.join(name)).or(usual);
    }
    usual
}

/// The XDG specification has a relative path ignored.
fn absolute_path_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute())
}
