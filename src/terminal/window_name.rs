//! Renames the window of tmux or GNU screen on a thread, since a server may be slow to answer.

use std::process::Child;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::multiplexer::{PATIENCE, Renamed};

/// A static, because the panic hook must restore the name too.
static REQUESTS: OnceLock<Sender<Request>> = OnceLock::new();

enum Request {
    Hide,
    Restore,
    /// Answer once the earlier requests are under way.
    Confirm(Sender<()>),
}

pub fn hide() {
    let start = || {
        let (sender, requests) = mpsc::channel();
        _ = thread::Builder::new().spawn(move || obey(requests));
        sender
    };
    _ = REQUESTS.get_or_init(start).send(Request::Hide);
}

pub fn restore() {
    send(Request::Restore);
}

/// Waits briefly until the name is on its way back. A program that is about to end should wait no
/// longer, or tmux would name the window after it once more.
pub fn settle() {
    let (sender, confirmation) = mpsc::channel();
    send(Request::Confirm(sender));
    _ = confirmation.recv_timeout(PATIENCE);
}

fn send(request: Request) {
    if let Some(requests) = REQUESTS.get() {
        _ = requests.send(request);
    }
}

fn obey(requests: Receiver<Request>) {
    let (mut renamed, mut restoring) = (None, None);
    for request in requests {
        match request {
            Request::Hide => {
                // Until that has ended, the window may still have the innocent name.
                _ = restoring.take().as_mut().map(Child::wait);
                renamed = Renamed::window();
            }
            Request::Restore => restoring = renamed.take().and_then(Renamed::restore),
            Request::Confirm(sender) => _ = sender.send(()),
        }
    }
}
