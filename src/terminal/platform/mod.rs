//! All that differs between operating systems.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::*;
#[cfg(unix)]
pub use unix::*;

/// In UTC, so that it is the same day for everyone.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

pub fn data_folder() -> Option<PathBuf> {
    own_folder("XDG_DATA_HOME", ".local/share")
}

pub fn config_folder() -> Option<PathBuf> {
    own_folder("XDG_CONFIG_HOME", ".config")
}

pub fn home_folder() -> Option<PathBuf> {
    absolute_path_in(HOME_VARIABLE)
}

fn own_folder(variable: &str, under_home: &str) -> Option<PathBuf> {
    let base = absolute_path_in(variable).or_else(|| Some(home_folder()?.join(under_home)))?;
    Some(base.join(env!("CARGO_PKG_NAME")))
}

/// The XDG specification has a relative path ignored.
fn absolute_path_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute())
}
