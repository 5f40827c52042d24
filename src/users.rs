//! The accounts of this machine. Where the system has no numbers for them, there is just the one.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::sync::{Mutex, PoisonError};

use crate::engine::Name;

pub fn login_name() -> Name {
    login_of(own_user())
}

/// Each user is looked up once.
pub fn login_of(user: u32) -> Name {
    static KNOWN: Mutex<BTreeMap<u32, Name>> = Mutex::new(BTreeMap::new());
    let name = || look_up(user).and_then(|login| Name::of_login(&login));
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    *known.entry(user).or_insert_with(|| name().unwrap_or(Name::numbered("user", user)))
}

/// A statically linked program cannot safely load the system's modules for this, so it asks `id`.
#[cfg(unix)]
fn look_up(user: u32) -> Option<String> {
    let output = std::process::Command::new("id").args(["-nu", &user.to_string()]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

#[cfg(not(unix))]
fn look_up(_: u32) -> Option<String> {
    std::env::var("USERNAME").ok()
}

#[cfg(unix)]
pub fn own_user() -> u32 {
    rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
pub fn own_user() -> u32 {
    1
}

#[cfg(unix)]
pub fn owner_of(file: &Metadata) -> u32 {
    std::os::unix::fs::MetadataExt::uid(file)
}

#[cfg(not(unix))]
pub fn owner_of(_: &Metadata) -> u32 {
    own_user()
}
