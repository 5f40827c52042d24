//! A socket as a stream that never blocks: one thread reads it, and another writes it.

use std::io;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread;

use super::Socket;
use crate::net::LinkError;
use crate::net::connection::Stream;
use crate::play::Workers;

const READ_BYTES: usize = 4096;
/// With this many reads untaken the reader waits, and so in the end does the other side.
const MAX_READS: usize = 16;
/// With this many writes undone the other side is too slow to keep.
const MAX_WRITES: usize = 1024;

struct Threaded {
    reads: Receiver<Vec<u8>>,
    /// `None` once a write has been lost, after which none may follow.
    writes: Option<SyncSender<String>>,
}

pub(super) fn start(mut reader: Box<dyn Socket>, workers: &Workers) -> io::Result<Box<dyn Stream>> {
    let mut writer = reader.duplicate()?;
    let (writes, unwritten) = sync_channel::<String>(MAX_WRITES);
    thread::Builder::new().spawn(move || {
        _ = unwritten.iter().try_for_each(|text| writer.write_all(text.as_bytes()));
        // This ends the reader too.
        writer.hang_up();
    })?;

    let (arrivals, reads) = sync_channel(MAX_READS);
    let workers = workers.clone();
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; READ_BYTES];
        loop {
            match reader.read(&mut buffer) {
                Ok(count @ 1..) if arrivals.send(buffer[..count].to_vec()).is_ok() => {
                    workers.wake()
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
        drop(arrivals);
        workers.wake();
    })?;
    Ok(Box::new(Threaded { reads, writes: Some(writes) }))
}

impl Stream for Threaded {
    fn send(&mut self, text: String) {
        self.writes.take_if(|writes| writes.try_send(text).is_err());
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, LinkError> {
        match self.reads.try_recv() {
            Ok(bytes) => Ok(Some(bytes)),
            Err(TryRecvError::Empty) if self.writes.is_some() => Ok(None),
            Err(_) => Err(LinkError::Closed),
        }
    }
}
