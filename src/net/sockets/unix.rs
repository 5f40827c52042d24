//! Hosts on this machine: a socket each, in a folder that all users share.
//!
//! Anyone can put anything in that folder, so nothing there is trusted. A socket's name is random,
//! links are never followed, and who is at the other end is asked of the kernel.

use std::cmp::Reverse;
use std::fs::{self, Permissions};
use std::io;
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::os::unix::net::{UnixDatagram, UnixListener, UnixStream};
use std::path::{Path, PathBuf};

use nix::sys::socket::{self, AddressFamily, SockFlag, SockType, UnixAddr};
use nix::unistd::gethostname;
use rustix::io::{FdFlags, fcntl_setfd};

use super::{Connected, Socket, WRITE_TIME};
use crate::net::peer::Credentials;
use crate::users::{login_of, own_user};

const PREFIX: &str = "blockgames-";
const SUFFIX: &str = ".sock";

/// `$TMPDIR` will not do, since it often differs between users.
fn folder() -> PathBuf {
    let chosen = std::env::var_os("BLOCKGAMES_SOCKETS").filter(|folder| !folder.is_empty());
    chosen.map_or_else(|| "/tmp".into(), PathBuf::from)
}

pub fn path_of(id: u64) -> PathBuf {
    folder().join(format!("{PREFIX}{id:016x}{SUFFIX}"))
}

/// The sockets that may be hosts', newest first. This user's dead ones are removed.
pub fn sockets() -> Vec<PathBuf> {
    let mut sockets = Vec::new();
    for entry in fs::read_dir(folder()).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_named_so =
            name.to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        if is_named_so
            && let Ok(metadata) = entry.metadata()
            && metadata.file_type().is_socket()
        {
            if metadata.uid() == own_user() && is_dead(&entry.path()) {
                _ = fs::remove_file(entry.path());
            } else {
                sockets.push((Reverse(metadata.modified().ok()), entry.path()));
            }
        }
    }
    sockets.sort();
    sockets.into_iter().map(|(_, path)| path).collect()
}

/// macOS and the BSDs refuse a stream to a live host too, if its backlog is full. A datagram socket
/// is refused only where nothing is bound, and is otherwise told that it is of the wrong type.
fn is_dead(path: &Path) -> bool {
    let outcome = UnixDatagram::unbound().and_then(|probe| probe.connect(path));
    outcome.is_err_and(|error| error.kind() == io::ErrorKind::ConnectionRefused)
}

/// Returns the function that waits for the next connection.
pub(super) fn listen(path: &Path) -> io::Result<impl Fn() -> io::Result<Connected> + use<>> {
    // This clears away the socket of a host that was killed, perhaps under this very name.
    sockets();
    let listener = UnixListener::bind(path)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
    fs::set_permissions(path, Permissions::from_mode(0o666))?;
    Ok(move || connected(listener.accept()?.0))
}

/// The standard library's `connect` would wait for ever on a socket that accepts nothing.
pub(super) fn connect(path: &Path) -> io::Result<Connected> {
    if !path.symlink_metadata()?.file_type().is_socket() {
        return Err(io::ErrorKind::NotFound.into());
    }
    let unconnected =
        socket::socket(AddressFamily::Unix, SockType::Stream, SockFlag::empty(), None)?;
    // A program that this one starts must not keep the link open. macOS has no flag for it above.
    fcntl_setfd(&unconnected, FdFlags::CLOEXEC)?;
    let stream = UnixStream::from(unconnected);
    stream.set_nonblocking(true)?;
    socket::connect(stream.as_raw_fd(), &UnixAddr::new(path)?)?;
    stream.set_nonblocking(false)?;
    connected(stream)
}

fn connected(stream: UnixStream) -> io::Result<Connected> {
    stream.set_write_timeout(Some(WRITE_TIME))?;
    let user = user_at(&stream)?;
    let login = login_of(user);
    let credentials = if user == own_user() {
        Credentials::SameUser(login)
    } else {
        Credentials::OtherUser(login)
    };
    Ok((Box::new(stream), credentials))
}

#[cfg(any(target_os = "linux", target_os = "android"))]
fn user_at(stream: &UnixStream) -> nix::Result<u32> {
    Ok(socket::getsockopt(stream, socket::sockopt::PeerCredentials)?.uid())
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn user_at(stream: &UnixStream) -> nix::Result<u32> {
    Ok(nix::unistd::getpeereid(stream)?.0.as_raw())
}

pub fn machine_name() -> Option<String> {
    gethostname().ok()?.into_string().ok()
}

impl Socket for UnixStream {
    fn duplicate(&self) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(self.try_clone()?))
    }

    fn hang_up(&self) {
        _ = self.shutdown(Shutdown::Both);
    }
}
