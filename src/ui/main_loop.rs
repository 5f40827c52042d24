//! The one loop: draw, wait for an event or the next deadline, update.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::bail;
use ratatui::widgets::Widget;

use super::app::{App, Flow};
use super::screens::{Destination, Env, Startup};
use crate::play::{Millis, Workers};
use crate::terminal::{TerminalEvent, Tty, tmux_lacks_focus_events};

/// Time moves on and a frame is drawn after this many events, however many more are waiting.
const BATCH: usize = 512;
const FOCUS_ADVICE: &str =
    "To pause as soon as you switch pane, put 'set -g focus-events on' in ~/.tmux.conf.";

pub fn run(startup: Startup, first: Destination) -> anyhow::Result<()> {
    let mut tty = Tty::open()?;
    let waker = tty.waker();
    let workers = Workers::Threads(Arc::new(move || waker.wake()));
    let env = Env::new(startup, workers);
    // Declared later, so dropped first: the game is saved before the terminal is touched.
    let mut app = App::new(env, first, tty.size());
    run_until_quit(&mut app, &mut tty)?;
    if let Some(text) = app.boss_text() {
        // The prompt would otherwise come back under the command that names the game.
        drop(app);
        tty.close_showing(|frame| text.render(frame.area, frame));
    }
    Ok(())
}

fn run_until_quit(app: &mut App, tty: &mut Tty) -> anyhow::Result<()> {
    let mut may_advise = true;
    let began = Instant::now();
    let now = || began.elapsed().as_millis() as Millis;
    let mut next_frame = 0;
    loop {
        let is_frame_due = now() >= next_frame;
        if is_frame_due {
            next_frame = now() + app.frame_interval();
            if tty.draw(app.modes(), |frame| app.render(frame)).is_err() {
                app.handle(TerminalEvent::End);
                return Ok(());
            }
        }
        if app.take_bell() {
            tty.ring();
        }
        let deadline =
            app.deadline().into_iter().chain((!is_frame_due).then_some(next_frame)).min();
        let timeout = deadline.map(|at| Duration::from_millis(at).saturating_sub(began.elapsed()));
        let events: Vec<_> =
            tty.wait(timeout).into_iter().chain(tty.waiting()).take(BATCH).collect();
        // What the player does is shown at once.
        if events.iter().any(|&event| event != TerminalEvent::Woken) {
            next_frame = 0;
        }
        app.advance(now());
        if app.found_nobody() && std::mem::take(&mut may_advise) && tmux_lacks_focus_events() {
            app.notify(FOCUS_ADVICE);
        }
        while let Some(key) = app.next_typed_ahead() {
            if !dispatch(&[key], app, tty)? {
                return Ok(());
            }
        }
        if !dispatch(&events, app, tty)? {
            return Ok(());
        }
    }
}

/// Returns whether to go on.
fn dispatch(events: &[TerminalEvent], app: &mut App, tty: &mut Tty) -> anyhow::Result<bool> {
    let ending = events.iter().copied().find(|event| event.is_ending());
    for (index, &event) in events.iter().enumerate() {
        let event = match event {
            TerminalEvent::Continued => ending.or_else(|| tty.resume()).unwrap_or(event),
            _ => event,
        };
        match (event, app.handle(event)) {
            (TerminalEvent::Panicked, _) => {
                bail!("stopped after an internal error; the game is saved")
            }
            (_, Flow::Go) => {}
            (_, Flow::Repaint) => {
                tty.refresh();
                app.resize(tty.size());
            }
            (_, Flow::Suspend) => {
                await_release(event, &events[index + 1..], app, tty);
                tty.suspend();
            }
            (_, Flow::Quit) => {
                await_release(event, &events[index + 1..], app, tty);
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// `later` are the events that have already come after this one.
fn await_release(event: TerminalEvent, later: &[TerminalEvent], app: &App, tty: &Tty) {
    if let TerminalEvent::Key(pressed) = event
        && app.expects_release()
        && !later.iter().any(|event| event.releases(pressed.key))
    {
        tty.swallow_release(pressed.key);
    }
}
