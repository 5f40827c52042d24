//! A match over a slow link: what it costs a key, how far behind the other well is, and the bytes.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::Result;
use tempfile::{TempDir, tempdir};

use crate::keys::{LEFT, RIGHT};
use crate::pane::{Pane, Queries};
use crate::programs::{Program, Programs};
use crate::table::{Unit, median_millis, print_head, print_row};

const ONE_WAY: Duration = Duration::from_millis(100);
const MOST_SLOWDOWN: f64 = 1.2;
const MOST_EXTRA_LAG: Duration = Duration::from_millis(50);
const MOST_BYTES_A_SECOND: f64 = 1000.0;
const KEYS: usize = 120;
const COUNTDOWN: Duration = Duration::from_millis(3500);
/// Faster than any terminal repeats a held key.
const FASTEST_KEYS: Duration = Duration::from_millis(15);
/// In the host's pane, only the guest's well is to the right of this.
const GUESTS_COLUMN: u16 = 56;

static BYTES_FROM_GUEST: AtomicUsize = AtomicUsize::new(0);

pub fn report(_: &Programs) -> Result<()> {
    let host_port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
    let hosting = format!("tetris --host --delay 60 --listen {host_port} --code bench");
    let (mut host, _hosts_home) = open(hosting, "Waiting", GUESTS_COLUMN)?;
    let joining = format!("join 127.0.0.1:{} --code bench", start_slow_link(host_port)?);
    let (mut guest, _guests_home) = open(joining, "ready", 0)?;
    let (mut solo, _solo_home) = open("tetris --delay 60".into(), "quit", 0)?;
    guest.press("\r")?;
    host.await_text("asks to play")?;
    host.type_in("\r")?;
    guest.watch(COUNTDOWN + ONE_WAY)?;

    let keys = || [LEFT, LEFT, RIGHT, RIGHT].into_iter().cycle().take(KEYS);
    let (mut solo_delays, mut delays, mut lags) = (Vec::new(), Vec::new(), Vec::new());
    // A key each in turn, after a like rest, so that the machine's load falls on both alike.
    for key in keys() {
        solo.watch(ONE_WAY / 2)?;
        solo_delays.push(solo.press(key)?);
        guest.watch(ONE_WAY / 2)?;
        let (delay, lag) = guest.press_and_follow(key, &mut host)?;
        delays.push(delay);
        lags.push(lag);
    }
    let (began, bytes_before) = (Instant::now(), BYTES_FROM_GUEST.load(Ordering::Relaxed));
    for key in keys() {
        guest.type_in(key)?;
        guest.watch(FASTEST_KEYS)?;
    }
    let bytes = BYTES_FROM_GUEST.load(Ordering::Relaxed) - bytes_before;

    let solo_delay = median_millis(&solo_delays);
    let longest_lag = Some((ONE_WAY + MOST_EXTRA_LAG).as_secs_f64() * 1000.0);
    let worst_lag = lags.iter().max().map_or(f64::NAN, |lag| lag.as_secs_f64() * 1000.0);
    let rate = bytes as f64 / began.elapsed().as_secs_f64();
    let millis = Unit::Milliseconds;
    print_head(&["Tetris, with 200 ms of round trip", "Measured"]);
    for (name, cell) in [
        ("Key to output, solo", millis.judged(solo_delay, None)),
        (
            "Key to output, in a match",
            millis.judged(median_millis(&delays), Some(MOST_SLOWDOWN * solo_delay)),
        ),
        ("Key to the other side's output", millis.judged(median_millis(&lags), longest_lag)),
        ("The same, at worst", millis.judged(worst_lag, longest_lag)),
        (
            "Sent, at over 60 keys a second",
            Unit::BytesPerSecond.judged(rate, Some(MOST_BYTES_A_SECOND)),
        ),
    ] {
        print_row(name, &[cell]);
    }
    Ok(())
}

fn open(line: String, first_words: &'static str, clock_columns: u16) -> Result<(Pane, TempDir)> {
    let home = tempdir()?;
    // The host presses no key, which would otherwise pause the match.
    let config = home.path().join("config.toml");
    fs::write(&config, "pause_when_idle = false")?;
    let line = format!("{line} --config config.toml").leak();
    let arguments = line.split(' ').collect::<Vec<_>>().leak();
    let program = Program { clock_columns, ..Program::ours("", arguments, first_words) };
    Ok((Pane::open(&program, home.path(), Queries::Answered)?, home))
}

/// Passes each connection on to the host's port, and returns its own.
fn start_slow_link(host_port: u16) -> Result<u16> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let port = listener.local_addr()?.port();
    thread::spawn(move || -> Result<()> {
        for guest in listener.incoming() {
            let (guest, host) = (guest?, TcpStream::connect(("127.0.0.1", host_port))?);
            delay(guest.try_clone()?, host.try_clone()?, Some(&BYTES_FROM_GUEST))?;
            delay(host, guest, None)?;
        }
        Ok(())
    });
    Ok(port)
}

fn delay(
    mut from: TcpStream,
    mut to: TcpStream,
    count: Option<&'static AtomicUsize>,
) -> Result<()> {
    to.set_nodelay(true)?;
    let (sender, in_flight) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if let Some(count) = count {
                count.fetch_add(length, Ordering::Relaxed);
            }
            _ = sender.send((Instant::now() + ONE_WAY, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in in_flight {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&bytes);
        }
    });
    Ok(())
}
