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
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&name) = known().get(&user) {
        return name;
    }
    // A directory service may be slow, so the lock is not held meanwhile.
    let name = look_up(user).and_then(|login| Name::of_login(&login));
    *known().entry(user).or_insert(name.unwrap_or(Name::numbered("user", user)))
}

#[cfg(unix)]
fn look_up(user: u32) -> Option<String> {
    Some(nix::unistd::User::from_uid(user.into()).ok()??.name)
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
