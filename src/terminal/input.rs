//! The thread that reads the terminal.
//!
//! It is never joined: on a dead terminal crossterm's read may not return.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self as raw, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::rejoin::Rejoiner;
use super::{Event, Key, KeyEvent, KeyState, platform};

/// How long the rest of an escape sequence may take to arrive.
const SEQUENCE_GAP: Duration = Duration::from_millis(50);

pub fn forward_events(events: &Sender<Event>) {
    let mut rejoiner = Rejoiner::default();
    while let Ok(batch) = read(&mut rejoiner) {
        for event in batch.into_iter().filter_map(translate) {
            _ = events.send(event);
        }
    }
    _ = events.send(Event::End);
}

fn read(rejoiner: &mut Rejoiner) -> io::Result<Vec<raw::Event>> {
    if rejoiner.is_waiting() && !raw::poll(SEQUENCE_GAP)? {
        return Ok(rejoiner.rest());
    }
    Ok(rejoiner.push(raw::read()?))
}

fn translate(event: raw::Event) -> Option<Event> {
    match event {
        raw::Event::Key(key) => {
            let state = match key.kind {
                KeyEventKind::Press => KeyState::Press,
                KeyEventKind::Repeat => KeyState::Repeat,
                KeyEventKind::Release => KeyState::Release,
            };
            Some(Event::Key(KeyEvent { key: Key::of(key)?, state }))
        }
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Event::MouseDown(at)),
                MouseEventKind::Up(MouseButton::Left) => Some(Event::MouseUp(at)),
                _ => None,
            }
        }
        raw::Event::Resize(..) => (!platform::WATCHES_SIZE).then_some(Event::Resized),
        raw::Event::FocusLost => Some(Event::FocusLost),
        raw::Event::FocusGained | raw::Event::Paste(_) => None,
    }
}
