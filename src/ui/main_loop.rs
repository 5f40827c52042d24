//! The one loop: draw, wait for an event or the next deadline, update.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::bail;

use super::app::{App, Flow};
use super::screens::{Destination, Env, Options};
use crate::play::{Millis, Workers};
use crate::terminal::{Event, Session};

/// Time moves on and a frame is drawn after this many events, however many more are waiting.
const BATCH: usize = 512;

pub fn run(options: Options, first: Destination) -> anyhow::Result<()> {
    let mut session = Session::open()?;
    let waker = session.waker();
    let env = Env::new(options, Workers::Threads(Arc::new(move || waker.wake())));
    // Declared later, so dropped first: the game is saved before the terminal is touched.
    let mut app = App::new(env, first, session.size());
    let began = Instant::now();
    let now = || began.elapsed().as_millis() as Millis;
    let mut next_frame = 0;
    loop {
        let is_frame_due = now() >= next_frame;
        if is_frame_due {
            next_frame = now() + app.frame_interval();
            if session.draw(app.modes(), |frame| app.render(frame)).is_err() {
                return Ok(());
            }
        }
        let deadline =
            app.deadline().into_iter().chain((!is_frame_due).then_some(next_frame)).min();
        let timeout = deadline.map(|at| Duration::from_millis(at).saturating_sub(began.elapsed()));
        let events: Vec<_> =
            session.wait(timeout).into_iter().chain(session.waiting()).take(BATCH).collect();
        // What the player does is shown at once.
        if events.iter().any(|&event| event != Event::Woken) {
            next_frame = 0;
        }
        app.advance(now());
        if !dispatch(&events, &mut app, &mut session)? {
            return Ok(());
        }
    }
}

/// Returns whether to go on.
fn dispatch(events: &[Event], app: &mut App, session: &mut Session) -> anyhow::Result<bool> {
    let is_ending = events.contains(&Event::End);
    for (index, &event) in events.iter().enumerate() {
        match (event, app.handle(event)) {
            (Event::Panicked, _) => bail!("stopped after an internal error; the game is saved"),
            (Event::Continued, _) if is_ending || !session.resume() => return Ok(false),
            (_, Flow::Go) => {}
            (_, Flow::Repaint) => {
                session.refresh();
                app.resize(session.size());
            }
            (_, Flow::Suspend) => {
                await_release(event, &events[index + 1..], app, session);
                session.suspend();
            }
            (_, Flow::Quit) => {
                await_release(event, &events[index + 1..], app, session);
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// `later` are the events that have already come after this one.
fn await_release(event: Event, later: &[Event], app: &App, session: &Session) {
    if let Event::Key(stroke) = event
        && app.sees_releases()
        && !later.iter().any(|event| event.releases(stroke.key))
    {
        session.swallow_release(stroke.key);
    }
}
