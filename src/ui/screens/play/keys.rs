//! Tells a match which moves are held, from the terminal's presses, repeats and releases.

use crate::config::Scope;
use crate::play::{History, Match, Millis};
use crate::terminal::{Key, KeyEvent, KeyState};
use crate::ui::screens::Env;
use crate::ui::screens::games::OnScreen;

/// The keys of moves that have been pressed and not released, each with the time of its press.
#[derive(Debug, Default)]
pub struct KeysDown(Vec<(Key, Millis)>);

impl KeysDown {
    /// Returns whether the event is used up, as the terminal's own repeat of a move is.
    pub fn track<G: OnScreen>(
        &mut self,
        KeyEvent { key, state }: KeyEvent,
        scope: Scope,
        play: &mut Match<G, impl History<Game = G>>,
        env: &Env,
    ) -> bool {
        let move_of = |key| {
            let command = env.config.keymap.command(scope, key)?;
            Some((command.side(), G::move_of(command)?))
        };
        if state == KeyState::Press {
            play.note_key_down(move_of(key).map(|(_, step)| step));
        }
        let Some((side, step)) = move_of(key) else { return false };
        let pressed_at = self.0.iter().find(|&&(down, _)| down == key).map(|&(_, at)| at);
        self.0.retain(|&(down, _)| down != key);
        match state {
            KeyState::Press | KeyState::Repeat => {
                // A repeat may be the first sign that this terminal reports releases.
                let since = pressed_at.filter(|_| state == KeyState::Repeat).unwrap_or(env.now);
                self.0.push((key, since));
                if env.reports_release(key) {
                    play.hold(side, step, since);
                }
            }
            KeyState::Release => {
                let is_held_by =
                    |&(key, _): &_| env.reports_release(key) && move_of(key) == Some((side, step));
                if !self.0.iter().any(is_held_by) {
                    play.release(side, step);
                }
            }
        }
        state == KeyState::Repeat && env.reports_release(key)
    }
}
