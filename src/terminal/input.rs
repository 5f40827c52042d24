//! The thread that reads the terminal.
//!
//! It is never joined: on a dead terminal crossterm's read may not return.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{self as raw, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::key_tracker::KeyTracker;
use super::rejoin::Rejoiner;
use super::{Event, platform};

pub fn forward_events(events: &Sender<Event>) {
    let (mut rejoiner, mut tracker) = (Rejoiner::default(), KeyTracker::default());
    while let Ok(batch) = read(&mut rejoiner) {
        for event in batch.into_iter().filter_map(|event| translate(event, &mut tracker)) {
            _ = events.send(event);
        }
    }
    _ = events.send(Event::End);
}

fn read(rejoiner: &mut Rejoiner) -> io::Result<Vec<raw::Event>> {
    if let Some(timeout) = rejoiner.timeout()
        && !raw::poll(timeout)?
    {
        return Ok(rejoiner.flush());
    }
    Ok(rejoiner.push(raw::read()?))
}

fn translate(event: raw::Event, tracker: &mut KeyTracker) -> Option<Event> {
    match event {
        raw::Event::Key(key) => tracker.translate(key).map(Event::Key),
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Event::MouseDown(at)),
                MouseEventKind::Up(MouseButton::Left) => Some(Event::MouseUp(at)),
                _ => None,
            }
        }
        raw::Event::Resize(..) => (!platform::WATCHES_SIZE).then_some(Event::Resized),
        raw::Event::FocusLost => {
            tracker.forget();
            Some(Event::FocusLost)
        }
        raw::Event::FocusGained | raw::Event::Paste(_) => None,
    }
}
