//! The thread that reads the terminal. It is never joined, since its wait has no end.

use std::sync::mpsc::Sender;

use crossterm::event::{self as raw, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::{Key, KeyEvent, KeyState, TerminalEvent, platform};

pub fn forward_events(events: &Sender<TerminalEvent>) {
    let (mut reader, mut tracker) = (platform::Reader::new(), KeyTracker::default());
    while let Ok(batch) = reader.read() {
        for event in batch.into_iter().filter_map(|event| translate(event, &mut tracker)) {
            _ = events.send(event);
        }
    }
    // This may be the only sign of a hang-up: SIGHUP comes only if the shell passes it on.
    platform::end(events, TerminalEvent::End);
}

fn translate(event: raw::Event, tracker: &mut KeyTracker) -> Option<TerminalEvent> {
    match event {
        raw::Event::Key(key) => tracker.translate(key).map(TerminalEvent::Key),
        raw::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(TerminalEvent::MouseDown(at)),
                MouseEventKind::Up(MouseButton::Left) => Some(TerminalEvent::MouseUp(at)),
                _ => None,
            }
        }
        raw::Event::Resize(..) => Some(TerminalEvent::Resized),
        raw::Event::FocusLost => {
            tracker.forget();
            Some(TerminalEvent::FocusLost)
        }
        raw::Event::FocusGained | raw::Event::Paste(_) => None,
    }
}

/// Where no release is ever reported, only this many of the latest presses are remembered.
const MOST_KEYS_DOWN: usize = 16;

/// Knows which keys are down, so that a key repeats and comes up as the key that went down.
///
/// Terminals report a repeat or a release with the modifiers of that moment, so Left could go down
/// and Ctrl-Left come up, or `,` go down and `<` come up.
#[derive(Debug, Default)]
struct KeyTracker {
    /// Each key without its modifiers, and as it was pressed. The latest comes first.
    down: Vec<(Key, Key)>,
}

impl KeyTracker {
    fn translate(&mut self, event: raw::KeyEvent) -> Option<KeyEvent> {
        let reported = Key::of(event)?;
        // With Ctrl, some letters are other keys, such as Backspace for H.
        let place = Key::of(event.code.into())?;
        let index = self.down.iter().position(|(known, _)| known.shares_place(place));
        let pressed = index.map(|index| self.down.remove(index).1);
        let (key, state) = match (event.kind, pressed) {
            (KeyEventKind::Release, _) => (pressed.unwrap_or(reported), KeyState::Release),
            (KeyEventKind::Repeat, Some(key)) => (key, KeyState::Repeat),
            // Windows reports every release, but sends repeats as presses.
            (KeyEventKind::Press, Some(key)) if cfg!(windows) => (key, KeyState::Repeat),
            // Chords with these belong to the desktop.
            _ if event.modifiers.intersects(KeyModifiers::SUPER | KeyModifiers::HYPER) => {
                return None;
            }
            (KeyEventKind::Repeat, None) => (reported, KeyState::Repeat),
            (KeyEventKind::Press, _) => (reported, KeyState::Press),
        };
        if state != KeyState::Release {
            self.down.insert(0, (place, key));
            self.down.truncate(MOST_KEYS_DOWN);
        }
        Some(KeyEvent { key, state })
    }

    /// No release comes for a key that is let go while another window has the focus.
    fn forget(&mut self) {
        self.down.clear();
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode;

    use super::*;

    #[test]
    fn a_key_comes_up_as_it_went_down_whatever_modifier_came_between() {
        for (down, up, modifiers) in [
            (KeyCode::Left, KeyCode::Left, KeyModifiers::CONTROL),
            (KeyCode::Left, KeyCode::Left, KeyModifiers::SUPER),
            (KeyCode::Char('a'), KeyCode::Char('A'), KeyModifiers::ALT),
            (KeyCode::Char('h'), KeyCode::Char('h'), KeyModifiers::CONTROL),
            (KeyCode::Char(','), KeyCode::Char('<'), KeyModifiers::NONE),
        ] {
            let mut tracker = KeyTracker::default();
            let key = tracker.translate(down.into()).unwrap().key;
            let release = raw::KeyEvent::new_with_kind(up, modifiers, KeyEventKind::Release);
            assert_eq!(
                tracker.translate(release),
                Some(KeyEvent { key, state: KeyState::Release })
            );
        }
    }
}
